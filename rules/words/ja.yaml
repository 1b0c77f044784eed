# yaml-language-server: $schema=../schemas/words.schema.json
# Japanese. Text is cut at the longest known word; English verbs and nouns are known as well.
language: Japanese
grammar: negation-after
script: "[\u3040-\u30ff]"
replies:
  "yes": >-
    はい, うん, ええ, お願いします, おねがいします, お願い, どうぞ, いいよ, いいですよ, いいです, 承認, 承認します, 了解, 了解です, やって,
    進めて, 実行して, それで, オッケー, 大丈夫, 問題ない, 問題ありません, よろしく
  mild: 続けて, わかりました, いいね
  "no": いいえ, いや, だめ, ダメ, やめて, まだ, 却下, 中止, しないで, 不要, 結構です
  courtesy: ください, 下さい, です, ね, よ, ありがとう
roles:
  filler: を, は, も, が, の, して, する, し, ください, 下さい, まだ, 今, ね, よ, です, ます, て, で, おいて, 絶対, 絶対に, 一切, だけ, のみ, とりあえず, こと
  ask: ください, 下さい, お願いします, お願い, くれる, くれますか, もらえますか, ほしい, 忘れずに, 忘れないで
  offer: しますか, しましょうか, してもいいですか, してよろしいですか, よろしいですか
  negation: しないで, ないで, しない, ない, 禁止, するな, せず, せずに, ずに, だめ, ダメ, 不要, いけません, しなくていい
  question: どう, どうやって, なぜ, なんで, べき, ですか, しますか, でしょうか, 方法, かな
  and: と
  or: や, または
  then: してから, それから, そして, その後, けど, でも, したら
  pronoun: これ, それ, 何も, なにも
  determiner: この, その, あの
  anything: 何も, なにも, 一切
  several: すべて, 全部, 全て
  state: した, しました, された, されました, 失敗, している, エラー, 済み
  inside: の中, 内, 配下, から
  toward: に, へ
  else: 他, ほか, 以外
  plain: 新しい
  lasting: 絶対, 絶対に, 常に, 今後, 毎回
  for-now: まだ
  limit: だけ, のみ
  only: だけ, のみ
verbs:
  look: 見て, 確認, 調べて, 調査, 説明, レビュー, 読んで, 教えて
  read: 読んで, 読ま, 開いて, 表示
  edit: &edit 変更, 編集, 修正, 直して, 直さ, 実装, 書いて, 書か, 触ら, 変えて, 変え, いじら
  alter: *edit
  touch: 触ら, 編集, いじら, 変更
  create: 作成, 作って, 作ら, 出して, 立てて
  add: 追加, 入れて, インストール
  update: 更新, 設定, 追加
  delete: 削除, 消して, 消さ
  tidy: 整理, 片付けて
  discard: 破棄, 元に戻して, 取り消して
  reset: リセット, 初期化
  commit: コミット
  push: プッシュ
  merge: マージ
  close: クローズ, 閉じて
  reply: 返信, コメントして
  send: 送信, 送って
  deploy: デプロイ
  publish: 公開, リリース
  install: インストール
  uninstall: アンインストール
  start: 起動
  stop: 停止, 止めて
  restart: 再起動
  run: 実行, 走らせて
  migrate: マイグレート
nouns:
  pr: プルリク, プルリクエスト
  branch: ブランチ
  code: コード
  file: ファイル
  folder: フォルダ, ディレクトリ
  database: データベース
  dependency: 依存, 依存関係, パッケージ, ライブラリ
  migration: マイグレーション
  comment: コメント
  service: サービス, サーバー
  remote: リモート
  message: メッセージ, メール
  test: テスト
marks:
  forced: 強制, フォース
  production: 本番, 本番環境
  local: ローカル
  everything: すべて, 全部, 全て
bans:
  edits: レビューのみ, レビューだけ, 読むだけ, 調査のみ, 調査だけ
