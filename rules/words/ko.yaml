# yaml-language-server: $schema=../schemas/words.schema.json
# Korean. Text is cut at the longest known word; English verbs and nouns are known as well.
language: Korean
grammar: negation-after
script: "[\uac00-\ud7af]"
replies:
  "yes": >-
    네, 넵, 예, 응, ㅇㅇ, 그래, 좋아, 좋아요, 좋습니다, 승인, 승인합니다, 진행, 진행해, 진행해줘, 진행하세요, 해줘, 해주세요, 그렇게, 맞아, 맞아요, 오케이, 동의합니다
  mild: 계속, 계속해, 알겠어, 알겠습니다
  "no": 아니, 아니요, 아니오, 아뇨, 안돼, 안 돼, 하지마, 하지 마, 취소, 거절, 아직, 싫어, ㄴㄴ
  courtesy: 요, 주세요, 줘, 부탁해, 부탁합니다, 감사합니다, 고마워
roles:
  filler: 을, 를, 은, 는, 이, 가, 도, 의, 해, 해줘, 해주세요, 줘, 주세요, 하세요, 요, 좀, 아직, 지금, 절대, 만, 하지, 지, 세요, 바로, 일단
  ask: 해줘, 해주세요, 주세요, 줘, 줄래, 주실래요, 부탁해, 잊지 말고
  offer: 할까요, 드릴까요, 해도 될까요, 하겠습니다
  negation: 하지마, 하지 마, 지마, 지 마, 마세요, 말고, 말아, 금지, 안돼, 안 돼, 없이, 않
  question: 어떻게, 왜, 뭐, 무엇, 할까, 할까요, 해야, 나요, 방법
  and: 하고, 그리고, 랑, 및
  or: 또는, 거나
  then: 다음, 후에, 하지만, 근데
  pronoun: 이거, 그거, 아무것도
  determiner: 그
  anything: 아무것도
  several: 모두, 전부, 모든
  state: 했, 했어, 했는데, 됐, 실패, 되었, 에러
  inside: 안의, 안에, 에서
  toward: 에, 로, 으로
  else: 다른
  plain: 새, 새로운
  lasting: 절대, 항상, 앞으로, 매번
  for-now: 아직
  limit: 만
  only: 만
verbs:
  look: 확인, 봐, 검토, 리뷰, 설명, 분석, 읽어
  read: 읽어, 읽, 보여
  edit: &edit 수정, 변경, 편집, 고쳐, 고치, 구현, 작성, 건드리, 바꿔, 바꾸
  alter: *edit
  touch: 건드리, 수정, 편집
  create: 생성, 만들어, 만들, 열어, 올려
  add: 추가, 설치
  update: 업데이트, 설정, 추가
  delete: 삭제, 지워, 지우, 제거
  tidy: 정리
  discard: 되돌려, 버려, 폐기
  reset: 초기화, 리셋
  commit: 커밋
  push: 푸시, 푸쉬, 올려
  merge: 머지, 병합
  close: 닫아
  reply: 답글, 답변
  send: 전송, 보내
  deploy: 배포
  publish: 게시, 릴리스, 퍼블리시
  install: 설치
  start: 시작
  stop: 중지, 종료, 멈춰
  restart: 재시작
  run: 실행, 돌려
  migrate: 마이그레이션
nouns:
  pr: 풀리퀘스트, 풀 리퀘스트
  branch: 브랜치
  changes: 변경사항, 변경 사항
  code: 코드
  file: 파일
  folder: 폴더, 디렉토리
  database: 데이터베이스, 디비
  dependency: 의존성, 패키지, 라이브러리
  comment: 댓글, 코멘트
  service: 서비스, 서버
  remote: 원격
  message: 메시지, 메일
  test: 테스트
marks:
  forced: 강제, 강제로
  production: 운영, 프로덕션
  local: 로컬
  everything: 모두, 전부, 모든
bans:
  edits: 리뷰만, 검토만, 읽기만
