# yaml-language-server: $schema=schemas/languages.schema.json
# How a message shows that it is in a language that has no file in words/. Such a message grants nothing, since remit
# would see "push" in it and miss the "don't". Any script but Latin and those of words/ shows it too.

unread-letters: ąęłńśźżğışčďěňřťůőűășțđơưạảấầẩậắặẹẻẽếềểễệỉịọỏốồổộớờởợụủứừửữự

# Negations and other small words that neither English nor a listed language has.
unread:
  Czech and Slovak: nech, nechci, nepushuj, zatim, prosim, smaz, udelej, nikdy
  Danish and Norwegian: ikke, ikkje, aldri, aldrig, ingen, nej, slett, kjør, venligst, endnu
  Dutch: niet, geen, nooit, niks, niets, nog, maar, naar, alleen, alsjeblieft, graag, verwijder, het, een, afblijven
  Finnish: älä, älkää, vielä, poista, kiitos
  Hindi: nahi, nahin, karo, kardo, abhi, mujhe, sirf, haan, chahiye, raha
  Hungarian: még, csak, soha, kérlek, töröld, szabad
  Indonesian: jangan, tidak, belum, dulu, tolong, hapus, saja, sekarang, nggak, sudah
  Italian: ancora, niente, nessun, nessuna, perché, grazie, questo, questa, della, cancella, adesso, però, fallo, farlo, toccare, eseguire, pushare
  Polish: jeszcze, tylko, nigdy, teraz, niczego, prosze, usun, pushuj, ruszaj, zrob, tego
  Romanian: deloc, doar, niciodata, acum, sterge
  Swedish: inte, ännu, bara, och, snälla, kör, pusha
  Tagalog: huwag, muna, paki
  Turkish: yapma, etme, atma, silme, dokunma, sakin, henüz, lütfen, sadece, degil, hayir
  Vietnamese: không, khong, đừng
