# yaml-language-server: $schema=../schemas/words.schema.json
# German. Verbs are listed as orders and infinitives; English verbs and nouns are known as well.
language: German
grammar: negation-anywhere
replies:
  "yes": >-
    ja, jo, jup, jawohl, klar, ja klar, gerne, gern, genau, einverstanden, genehmigt, freigegeben, bestätigt, mach das,
    mach es, mach's, mach, mach mal, tu es, tu das, leg los, los, los geht's, nur zu, passt, klingt gut, sieht gut aus, natürlich
  mild: gut, in ordnung, alles klar, weiter, mach weiter, super, prima
  "no": nein, nee, nö, lieber nicht, noch nicht, bitte nicht, auf keinen fall, abgelehnt, stopp, abbrechen, lass es, lass das
  courtesy: bitte, danke, dann, so, jetzt
roles:
  filler: bitte, mal, jetzt, auch, noch, einfach, doch, nur, schon, erst, zuerst, gleich, direkt, ja, danke, immer, hier, auf, ab, aus, neu, durch
  ask: kannst du, könntest du, würdest du, können sie, lass uns, du kannst, du darfst, du sollst, bitte, vergiss nicht, ich möchte, ich will
  offer: soll ich, sollen wir, darf ich, kann ich, möchtest du dass ich, ich werde, ich kann, ich würde
  negation: nicht, nie, niemals, kein, keine, keinen, keinerlei, nichts, ohne, auf keinen fall
  question: wie, warum, wieso, weshalb, was, wann, wo, welche, welcher, soll ich, sollen wir, sollte, sollten, hast du, ob
  and: und
  or: oder
  then: dann, danach, aber, sondern, und dann, anschließend
  condition: wenn, falls, sobald, nachdem
  until: bis
  before: bevor
  reason: weil, da, damit, dass
  determiner: der, die, das, den, dem, des, ein, eine, einen, einem, mein, meine, meinen, diese, diesen, dieses, dieser, alle, beim
  pronoun: es, ihn, sie, alles, das, etwas
  anything: nichts, etwas, alles
  several: alle, alles, beide
  state: ich, ist, war, hat, habe, haben, wurde, sind, fehlgeschlagen, schlägt, funktioniert, geht
  place: in, im, aus, von, vom, unter, am, an
  toward: nach, zu, zum, zur, mit, für
  except: außer, ausser
  else: andere, anderen, anderes, sonst
  qualifier: alte, alten, alter, veralteten
  plain: neue, neuen, neuer, neues, du, mir
  lasting: nie, niemals, immer, ab jetzt, jedes mal
  unasked: ohne zu fragen, ohne nachfrage, ohne rückfrage
  consult: frag, frage, frag mich
  for-now: noch, vorerst, erstmal
  limit: nur
  only: nur
  light: mach, mache, machen
  generic: fortfahren, weitermachen, einverstanden
verbs:
  look: lies, lesen, schau, anschauen, prüfe, prüf, prüfen, erkläre, erklär, erklären, zeig, zeige, analysiere
  read: lies, lesen, öffne, öffnen, zeig, zeige
  edit: &edit ändere, änder, ändern, bearbeite, bearbeiten, schreib, schreibe, schreiben, behebe, beheben, implementiere, implementieren, korrigiere, anfassen, fass, repariere, verändern
  alter: *edit
  touch: anfassen, fass, bearbeite, bearbeiten
  create: erstelle, erstell, erstellen, öffne, öffnen, anlegen, lege, leg, eröffne, aufmachen
  add: füge, hinzufügen, installiere, installieren, verwende, nutze
  update: aktualisiere, aktualisieren, setze, setz, ändere, ändern
  delete: lösche, lösch, löschen, entferne, entfern, entfernen, wegwerfen, plattmachen, zerstöre, zerstören
  tidy: räum, räume, aufräumen
  discard: verwirf, verwerfe, verwerfen, rückgängig
  reset: zurücksetzen, neu aufsetzen, leere, leeren
  commit: committe, committen, commite, commiten, einchecken
  push: pushe, pushen, hochladen
  merge: mergen, zusammenführen
  close: schließe, schließ, schließen, schliesse
  reply: antworte, antworten, kommentiere, kommentieren, beantworte
  send: sende, senden, schick, schicke, schicken
  deploy: deploye, deployen, ausrollen
  publish: veröffentliche, veröffentlichen
  install: installiere, installier, installieren
  uninstall: deinstalliere, deinstallieren
  start: starte, starten
  stop: stoppe, stoppen, beende, beenden
  restart: neustarten, neu starten, starte
  run: führe, führ, ausführen
  migrate: migriere, migrieren
nouns:
  branch: zweig, branches, remote-branch
  changes: änderung, änderungen
  file: datei, dateien
  folder: ordner, verzeichnis
  database: datenbank
  dependency: abhängigkeit, abhängigkeiten, paket, pakete
  migration: migrationen
  comment: kommentar, kommentare
  service: dienst
  message: nachricht, e-mail
marks:
  forced: erzwinge, erzwingen, erzwungen
  production: produktion
  local: lokal, lokale, lokalen
  everything: alle, alles
bans:
  edits: nur lesen, nur ansehen, nur anschauen, nur prüfen, keine änderungen
