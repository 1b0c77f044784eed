# yaml-language-server: $schema=../schemas/words.schema.json
# Portuguese. Verbs are listed as orders and infinitives; English verbs and nouns are known as well.
language: Portuguese
grammar: negation-before
replies:
  "yes": >-
    sim, claro, pode, pode sim, pode ir, pode fazer, pode seguir, manda, manda ver, manda bala, vai, vai em frente, vá em frente,
    faça isso, faz isso, aprovado, aprovo, confirmo, confirmado, de acordo, com certeza, isso, isso mesmo, prossiga, bora
  mild: beleza, blz, certo, tá, tá bom, tudo bem, ótimo, perfeito, continua
  "no": não, nao, ainda não, melhor não, agora não, de jeito nenhum, rejeitado, cancela, cancele
  courtesy: por favor, obrigado, obrigada, valeu
roles:
  filler: por favor, agora, também, só, apenas, primeiro, ainda, sempre, sim, obrigado, diretamente, por enquanto
  ask: pode, você pode, poderia, consegue, quero que, preciso que, vamos, não esqueça de, não se esqueça de, por favor, podemos
  offer: quer que eu, posso, devo, vou, deseja que eu
  negation: não, nao, nunca, jamais, sem, nem, evite
  question: como, o que, por que, onde, qual, será, devo, deveria, devemos
  and: e
  or: ou
  then: depois, mas, então, e depois, em seguida
  condition: se, quando, assim que
  until: até, a menos que
  before: antes de
  reason: porque, pois, para que
  determiner: o, a, os, as, um, uma, meu, minha, este, esta, esse, essa, esses, essas, todos, todas, nenhum, nenhuma
  pronoun: isso, isto, tudo, nada, ele, ela, todos
  anything: nada, tudo
  several: todos, todas, tudo, os, as
  state: eu, é, está, foi, falhou, falha, fiz, fez, já, deu, funciona
  place: em, no, na, nos, nas, de, do, da, dos, das, dentro de
  toward: para, pra, pro, ao, com
  except: exceto, menos
  else: outro, outra, outros, outras, mais
  qualifier: antigo, antiga, antigos, antigas, velhos
  plain: novo, nova, novos, novas, você
  lasting: nunca, jamais, sempre, a partir de agora
  unasked: sem perguntar, sem me perguntar
  consult: pergunte, me pergunte
  for-now: ainda, por enquanto
  limit: só, apenas, somente
  only: só, apenas, somente
  light: faça, faz, fazer, faca, dê, dá, dar
  generic: prossigo, prosseguir, continuo, seguir
verbs:
  look: leia, ler, revise, revisar, veja, olhe, explique, mostre, analise, investigue, verifique
  read: leia, ler, abra, mostre
  edit: &edit altere, alterar, altera, mude, mudar, muda, edite, editar, modifique, mexa, mexer, mexe, toque, corrija, corrigir, corrige, implemente, implementar, escreva, conserte, ajuste
  alter: *edit
  touch: mexa, mexer, mexe, toque, edite, modifique
  create: crie, criar, cria, abra, abrir, abre, gere
  add: adicione, adicionar, adiciona, instale
  update: atualize, atualizar, atualiza, configure
  delete: apague, apagar, apaga, exclua, excluir, remova, remover, deletar, deleta, destrua, destrói, destruir
  tidy: limpe, limpar, limpa
  discard: descarte, descartar, reverta, desfaça
  reset: resete, resetar, zere, recrie, recria, recriar, zera
  commit: commite, commitar, commita, comite, comitar
  push: suba, subir, sobe, empurre, pushar
  merge: mescle, mesclar, mergeie, mergear, mergeia
  close: feche, fechar, fecha
  reply: responda, responder, responde, comente, comentar
  address: resolva, resolver, trate, enderece
  send: envie, enviar, envia, mande
  deploy: implante, implantar
  publish: publique, publicar, publica
  install: instale, instalar, instala
  uninstall: desinstale, desinstalar
  start: inicie, iniciar
  stop: pare, parar, mate, encerre, cancele
  restart: reinicie, reiniciar, reinicia
  run: rode, rodar, roda, executar, executa, aplique
  migrate: migre, migrar
nouns:
  branch: ramo
  changes: alteração, alterações, mudança, mudanças
  code: código, codigo
  file: arquivo, arquivos, ficheiro
  folder: pasta, diretório
  database: banco, banco de dados, base de dados
  dependency: dependência, dependências, pacote, pacotes
  migration: migração, migrações
  comment: comentário, comentários
  service: serviço, servidor
  remote: remoto, remota
  message: mensagem
  test: testes
marks:
  forced: forçado, forçar
  production: produção
  everything: tudo, todos, todas
bans:
  edits: somente leitura, só leitura, apenas revise, só revise
