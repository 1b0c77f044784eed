# yaml-language-server: $schema=../schemas/words.schema.json
# Spanish. Verbs are listed as orders and infinitives; English verbs and nouns are known as well.
language: Spanish
grammar: negation-before
replies:
  "yes": >-
    sí, si, claro, claro que sí, dale, adelante, hazlo, hágalo, de acuerdo, aprobado, apruebo, confirmo, confirmado, procede,
    por supuesto, correcto, me parece bien, venga, va
  mild: vale, bien, bueno, perfecto, listo, continúa, sigue, está bien
  "no": todavía no, aún no, mejor no, no lo hagas, ni hablar, rechazado, cancela, para nada
  courtesy: por favor, porfa, gracias
roles:
  filler: por favor, porfa, ahora, también, solo, sólo, ya, primero, todavía, aún, siempre, sí, gracias, directamente, por ahora
  ask: puedes, podrías, podrias, puede, quiero que, necesito que, vamos a, hay que, no olvides, no te olvides de, por favor, podemos
  offer: quieres que, puedo, debo, voy a, te parece si, deseas que
  negation: no, nunca, jamás, sin, ni, evita
  question: cómo, qué, por qué, cuándo, dónde, cuál, debería, deberíamos, debo
  and: y, e
  or: o
  then: luego, después, despues, pero, entonces, y luego
  condition: si, cuando, una vez que
  until: hasta, hasta que, a menos que
  before: antes de, antes de que
  reason: porque, para que, ya que
  determiner: el, la, los, las, un, una, mi, mis, este, esta, estos, estas, ese, esa, todos, todas, ningún, ninguna, ningun
  pronoun: lo, eso, esto, todo, nada
  anything: nada, todo
  several: todos, todas, todo, los, las
  state: yo, es, está, fue, falló, falla, hice, ha, he, hizo, funciona
  place: en, de, del, desde, dentro de
  toward: a, al, con, para
  except: excepto, salvo, menos
  else: otro, otra, otros, otras, más
  qualifier: viejo, vieja, viejos, viejas, antiguos, antiguas
  plain: nuevo, nueva, nuevos, nuevas, me
  lasting: nunca, jamás, siempre, a partir de ahora
  unasked: sin preguntar, sin preguntarme
  consult: pregunta, pregúntame, preguntame
  for-now: todavía, aún, por ahora
  limit: solo, sólo, solamente
  only: solo, sólo, solamente
  light: haz, hacer, hagas, haga, hace
  generic: procedo, continúo, sigo
verbs:
  look: lee, leer, leas, revisa, revisar, mira, explica, explícame, muestra, analiza, investiga
  read: lee, leer, leas, abre, abras, muestra
  edit: &edit cambia, cambiar, cambies, edita, editar, edites, modifica, modificar, modifiques, toques, tocar, arregla, arreglar, arregles, corrige, implementa, implementes, escribe, escribas
  alter: *edit
  touch: toques, tocar, edites, modifiques
  create: crea, crear, crees, cree, abre, abrir, abras, abra, genera
  add: agrega, agregar, agregues, añade, añadir, añadas, instala, instales, usa
  update: actualiza, actualizar, actualices, cambia, configura
  delete: >-
    borra, borrar, borres, borre, bórralo, bórrala, elimina, eliminar, elimines, elimine, elimínalo, elimínala, quita,
    destruye, destruir, tira
  tidy: limpia, limpiar
  discard: descarta, descartar, descartes, revierte, deshaz
  reset: resetea, restablece, vacía, recrea, recrear, vaciar
  commit: commitea, commitear, commitees, comitea
  push: sube, subir, subas, suba, súbelo, súbela, pushea, pushear, pushees, empuja
  merge: fusiona, fusionar, fusiones, fusione, mergea, mergear, mergees
  close: cierra, cerrar, cierres
  reply: responde, responder, respondas, comenta, comentar, contesta
  send: envía, envia, enviar, envíes, manda, mandar
  deploy: despliega, desplegar, despliegues, despliegue
  publish: publica, publicar, publiques, publique
  install: instala, instalar, instales
  uninstall: desinstala, desinstalar
  start: inicia, iniciar, arranca
  stop: detén, detener, mata, cancela, apaga
  restart: reinicia, reiniciar, reinicies
  run: ejecuta, ejecutar, ejecutes, corre, correr, corras, lanza, aplica
  migrate: migra, migrar
nouns:
  branch: rama, ramas
  changes: cambio, cambios
  code: código, codigo
  file: archivo, archivos, fichero, ficheros
  folder: carpeta, directorio
  database: base de datos, la base, bd
  dependency: dependencia, dependencias, paquete, paquetes
  migration: migración, migracion, migraciones
  comment: comentario, comentarios
  service: servicio, servidor
  remote: remoto, remota
  message: mensaje, correo
  test: pruebas
marks:
  forced: forzado, fuerza, forzar
  production: producción, produccion
  everything: todo, todos, todas
bans:
  edits: solo lectura, solo revisa, sólo revisa, solo revisar
