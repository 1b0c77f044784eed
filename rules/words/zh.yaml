# yaml-language-server: $schema=../schemas/words.schema.json
# Chinese, simplified and traditional. Text is cut at the longest known word; English verbs and nouns are known as well.
language: Chinese
grammar: negation-before
script: "[\u4e00-\u9fff]"
replies:
  "yes": >-
    是, 是的, 对, 對, 对的, 好, 好的, 好啊, 可以, 行, 同意, 批准, 确认, 確認, 没问题, 沒問題, 执行, 執行, 开始, 開始, 去做, 做, 就这样, 要, 当然, 通过
  mild: 嗯, 继续, 繼續
  "no": 不, 不要, 不行, 不用, 不可以, 别, 別, 先不, 先不要, 先别, 算了, 取消, 拒绝, 否, 不同意, 不是, 停
  courtesy: 吧, 了, 啊, 呀, 请, 請, 谢谢, 謝謝
roles:
  filler: 请, 請, 吧, 了, 一下, 先, 把, 将, 將, 的, 也, 都, 就, 直接, 现在, 現在, 给我, 掉, 啊, 呀, 哦, 还, 暂时, 暫時, 千万, 只, 上, 去, 来, 做, 进行, 上去, 可以
  ask: 请, 請, 帮我, 幫我, 帮忙, 麻烦, 你可以, 能不能, 能否, 可不可以, 别忘了, 不要忘记, 记得, 記得
  offer: 要我, 需要我, 是否需要, 要不要, 我可以, 我将, 我会, 是否
  negation: 不要, 别, 別, 不许, 不准, 不能, 禁止, 不用, 不得, 勿, 不, 不可以, 无需, 不需要, 没, 沒
  question: 怎么, 怎麼, 如何, 为什么, 為什麼, 什么, 什麼, 是否, 要不要, 应该, 應該, 吗, 嗎, 呢, 是不是, 有没有
  and: 并, 並, 并且, 和
  or: 或, 或者
  then: 然后, 然後, 再, 但, 但是, 接着, 之后, 后
  condition: 如果
  reason: 因为, 因為
  determiner: 任何, 一个, 一個, 个
  pronoun: 它, 这个, 這個, 那个, 这些, 這些, 东西, 東西, 内容
  anything: 任何, 东西, 東西, 所有
  several: 所有, 全部, 这些, 這些
  state: 已经, 已經, 刚才, 剛才, 失败, 失敗, 报错, 我, 昨天
  inside: 里, 裡, 中, 里面, 下, 下面
  toward: 到, 至
  except: 除了
  else: 其他, 别的, 別的, 其它
  plain: 新, 新的, 特别, 区别, 分别, 级别, 识别, 不错, 不同, 不过, 你, 后端, 最后, 当前
  lasting: 永远, 永遠, 总是, 以后, 以後, 每次, 绝对
  for-now: 先, 暂时, 暫時
  limit: 只
  only: 只
verbs:
  look: 看, 看看, 查看, 检查, 檢查, 解释, 分析, 审查, 读, 读取, 想想
  read: 读, 读取, 讀取, 查看, 打开
  edit: &edit 修改, 改, 改动, 更改, 编辑, 編輯, 动, 動, 碰, 写, 寫, 修复, 修復, 实现, 實現, 重构
  alter: *edit
  touch: 动, 動, 碰, 修改, 编辑
  create: 创建, 創建, 新建, 建, 开, 開, 提, 发起, 提交, 建立
  add: 添加, 加, 引入, 安装, 安裝, 使用
  update: 更新, 设置, 設置, 配置, 加, 添加
  delete: 删除, 刪除, 删, 刪, 移除, 清空, 销毁
  tidy: 清理
  discard: 丢弃, 撤销, 撤銷, 还原, 放弃, 回滚
  reset: 重置, 清空
  commit: 提交
  push: 推送, 推, 强推, 強推
  merge: 合并, 合併
  close: 关闭, 關閉
  reply: 回复, 回覆
  send: 发送, 發送
  deploy: 部署, 上线, 上線
  publish: 发布, 發布, 發佈
  install: 安装, 安裝
  uninstall: 卸载
  start: 启动, 啟動
  stop: 停止, 杀掉, 停掉, 终止
  restart: 重启, 重啟
  run: 运行, 運行, 执行, 執行, 跑
  migrate: 迁移, 遷移
nouns:
  pr: 合并请求, 拉取请求
  branch: 分支
  changes: 变更, 改动, 更改
  code: 代码, 代碼, 程式碼
  file: 文件, 檔案
  folder: 目录, 目錄, 文件夹
  database: 数据库, 資料庫
  dependency: 依赖, 依賴
  comment: 评论, 評論
  service: 服务, 服務, 服务器
  remote: 远程, 遠端, 远端
  message: 消息, 邮件
  test: 测试, 測試
  plan: 方案, 计划
marks:
  forced: 强制, 強制, 强推, 強推
  production: 生产, 生产环境, 线上
  default-branch: 主分支
  local: 本地
  everything: 所有, 全部
bans:
  edits: 只读, 只看不改, 只审查
