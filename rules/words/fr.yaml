# yaml-language-server: $schema=../schemas/words.schema.json
# French. Verbs are listed as orders and infinitives; English verbs and nouns are known as well.
language: French
grammar: negation-anywhere
replies:
  "yes": >-
    oui, ouais, vas-y, vas y, allez-y, allons-y, fais-le, fais le, faites-le, d'accord, approuvé, j'approuve, validé, je valide,
    je confirme, confirmé, bien sûr, ça marche, ça me va, c'est bon, c'est parti, fonce, volontiers, exactement
  mild: bien, très bien, parfait, super, entendu
  "no": non, pas encore, surtout pas, pas maintenant, pas question, refusé, annule, laisse tomber
  courtesy: s'il te plaît, s'il vous plaît, s'il te plait, stp, svp, merci
roles:
  filler: s'il te plaît, s'il vous plaît, stp, svp, maintenant, aussi, juste, d'abord, encore, toujours, oui, merci, pour l'instant, surtout, directement
  ask: peux-tu, tu peux, pourrais-tu, pouvez-vous, il faut, je veux que tu, merci de, n'oublie pas de, n'oublie pas d', on peut, veuillez
  offer: veux-tu que je, voulez-vous que je, dois-je, je peux, je vais, puis-je, tu veux que je
  negation: ne, n', pas, jamais, sans, aucun, aucune, rien, ni, évite de
  question: comment, pourquoi, quoi, où, quel, quelle, est-ce que, faut-il, dois-je, devrait-on, qu'est-ce
  and: et
  or: ou
  then: puis, ensuite, mais, alors, et puis
  condition: si, quand, lorsque, dès que, une fois que
  until: jusqu'à, tant que
  before: avant de, avant d', avant
  reason: parce que, car, pour que
  determiner: le, la, les, l', un, une, des, mon, ma, mes, ce, cet, cette, ces, tous, toutes
  pronoun: ça, cela, tout, le, la, les
  anything: rien, tout
  several: tous, toutes, tout, les
  state: je, j'ai, est, était, échoué, échoue, été, marche, fonctionne
  place: dans, de, d', du, sur, sous, depuis
  toward: à, au, aux, vers, avec, pour, en
  except: sauf, excepté
  else: autre, autres, d'autre
  qualifier: ancien, ancienne, anciens, anciennes, vieux, vieilles
  plain: nouveau, nouvelle, nouveaux, nouvelles, moi, tu
  lasting: jamais, toujours, désormais
  unasked: sans demander, sans me demander
  consult: demande, demande-moi
  for-now: encore, pour l'instant
  limit: seulement, uniquement, juste
  only: seulement, uniquement
  light: fais, faire, faites, fasse
  generic: je continue, on y va, procéder
verbs:
  look: lis, lire, regarde, vérifie, explique, montre, relis
  read: lis, lire, ouvre, montre, affiche
  edit: &edit modifie, modifier, modifiez, changer, changez, touche, toucher, touchez, corrige, corriger, implémente, écris, édite, répare
  alter: *edit
  touch: touche, toucher, touchez, modifie, modifier, édite
  create: crée, créer, créez, cree, ouvre, ouvrir, ouvrez
  add: ajoute, ajouter, ajoutez, installe, utilise
  update: mets à jour, mettre à jour, configure
  delete: supprime, supprimer, supprimez, supprime-le, supprime-la, efface, effacer, retire, enlève, détruis, détruire, vire
  tidy: nettoie, nettoyer
  discard: annule, annuler, abandonne
  reset: réinitialise, réinitialiser, vide, recrée, recréé, recréer
  commit: commite, commiter, committe, committer
  push: pousse, pousser, poussez, pousse-le, pousse-la, pusher, pushe
  merge: fusionne, fusionner, fusionnez, merger
  close: ferme, fermer
  reply: réponds, répondre, commente, commenter
  send: envoie, envoyer, envoyez
  deploy: déploie, déployer, déployez
  publish: publie, publier, publiez
  install: installe, installer
  uninstall: désinstalle, désinstaller
  start: démarre, démarrer
  stop: arrête, arrêter, tue
  restart: redémarre, redémarrer, relance
  run: lance, lancer, exécute, exécuter, applique
  migrate: migre, migrer
nouns:
  branch: branche
  changes: changement, changements
  file: fichier, fichiers
  folder: dossier, répertoire
  database: base de données, la base, bdd
  dependency: dépendance, dépendances, paquet
  comment: commentaire, commentaires
  service: serveur
  remote: distante, distant
marks:
  forced: forcé, de force, en force
  everything: tout, tous, toutes
  local: locale
bans:
  edits: lecture seule, relecture seulement, aucune modification
