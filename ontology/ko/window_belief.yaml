# The belief pane's texts, which the report of a conversation shares. Words in braces are filled in.
format: 1

texts:
  belief.title: 신뢰 상태
  belief.turn: "{number}번째 턴"
  belief.turn_of: "턴 {number} / {count}"
  belief.earlier: 이전 턴
  belief.later: 다음 턴
  belief.latest: 최신
  belief.presenter: 발표 모드
  belief.presenter_tip: 세부 내용을 숨기고 나머지를 크게 보여 줘요
  belief.clauses: 이 턴의 절
  belief.clause: "{number}번째 절"
  belief.pages: 이 턴의 보기
  belief.page_decision: 결정
  belief.page_tree: 파티션
  belief.page_pipeline: 처리 과정
  belief.said: "“{words}”"
  belief.misheard: "{heard} (모의 오인식)"
  belief.drawn: 평면도에 그리셨어요
  belief.silence: 들린 말이 없어요
  belief.pressed: 버튼을 누르셨어요
  belief.direct: 정해진 규칙으로 답해서 따져 볼 것이 없었어요.
  belief.set_aside: 화제를 말씀하셔서 하려던 질문은 접어 두었어요.
  belief.undecided: 결정할 것이 없어서 아무것도 바꾸지 않았어요.

  belief.welcome: 추측 하나만 믿고 움직이지 않아요.
  belief.welcome_note: 말을 걸고, 어떻게 판단하는지 지켜보세요
  belief.steps: 여기에서 볼 수 있는 것
  belief.step_hear: 그럴듯한 해석은 모두 남겨 둬요
  belief.step_hear_note: “침실”과 “욕실”은 비슷하게 들리고 터치도 빗나갈 수 있어서, 둘 다 기억해요.
  belief.step_weigh: 무엇을 원하시는지 따져 봐요
  belief.step_weigh_note: 말과 펜, 앞선 대화를 바탕으로 목표마다 확률을 매겨요. 이것이 신뢰도예요.
  belief.step_choose: 확실하면 실행하고, 아니면 물어봐요
  belief.step_choose_note: 질문은 조금 번거롭고 실수는 훨씬 곤란하니, 가장 이로운 행동을 골라요.
  belief.step_look: 지난 턴도 돌아볼 수 있어요
  belief.step_look_note: 이전 턴을 고르면 그때의 신뢰 상태와 이유가 나와요.
  belief.example: 예를 들면
  belief.example_one: 침실 조명 켜기
  belief.example_other: 욕실 조명 켜기
  belief.example_question: "그래서 물어봐요: “침실인가요, 욕실인가요?”"
  belief.likely: 높음
  belief.unlikely: 낮음

  belief.goals: 원하실 만한 것
  belief.unit: 신뢰도
  belief.rest: 그 밖의 목표
  belief.candidates: 할 수 있는 행동
  belief.reward: 기대 보상
  belief.chosen: 선택됨
  belief.chart: 턴에 따른 신뢰도
  belief.tree: 목표가 나뉜 과정
  belief.tree_hint: 가지마다 사전 확률과 분할 규칙이 있어요. 나머지는 기울임꼴이에요.
  belief.new: 새 분할
  belief.remainder: "나머지 파티션의 합: {p}"
  belief.hypotheses: 상위 가설
  belief.hypotheses_hint: 목표 아래에 사용자 화행과 확인 상태가 있어요.
  belief.page_what_if: "만약에"
  belief.page_trial: "실험"

  factor.prior: "사전 확률: 이 턴 전의 신뢰도"
  factor.heard: "들은 말과 펜 입력"
  factor.user: "사용자 모델: 사람들이 답하는 방식"
  factor.belief: "신뢰도"
  offer.title: "제안"
  offer.made: "제안함: {what}"
  offer.withheld: "제안하지 않았어요"
  offer.topic: "화제: {topic}"

  # The terms of a reward, and the sliders.
  number.success: "목표 달성"
  number.questions.confirm: "먼저 확인하기"
  number.questions.select: "어느 쪽인지 묻기"
  number.questions.request: "빠진 내용 되묻기"
  number.questions.repeat: "다시 말해 달라고 하기"
  number.further: "이어질 질문"
  number.onward: "이런 질문 뒤의 기대 보상"
  number.start_over: "처음부터 다시"
  number.repeat_settles: "다시 들어 해결될 확률"
  number.wrong_change: "잘못된 동작"
  number.wrong_words: "잘못된 답변"
  number.wrong_plan: "잘못된 예약"
  number.wrong_risky_change: "문을 잘못 열기"
  number.each_further_device: "기기가 늘 때마다"
  number.goal_change: "마음을 바꿀 확률"
  number.max_boost: "앞선 턴의 최대 배율"
  number.max_prior_ratio: "사전 확률의 최대 배율"
  number.impossible: "불가능한 요청"
  number.already_so: "이미 그런 상태인 요청"
  number.chatter: "다른 이야기"
  number.unlisted: "목록에 없는 말"
  number.unlisted_beside_a_name: "목록에 없는 말 (이름이 분명할 때)"
  number.habit: "습관에 맞는 요청"
  number.inform: "원하는 것을 말함"
  number.affirm: "그렇다고 함"
  number.negate: "아니라고 함"
  number.mixed: "여러 종류"
  group.rewards: "비용과 보상"
  group.rewards.wrong_change: "비용: 종류별 잘못된 동작"
  group.user: "사용자 모델: 한계값"
  group.plausibility: "사용자 모델: 인식 결과의 가중치"
  group.user.base_rates: "사용자 모델: 묻지 않았을 때"
  group.user.reactions.confirm.agrees: "사용자 모델: 맞게 확인했을 때"
  group.user.reactions.confirm.disagrees: "사용자 모델: 틀리게 확인했을 때"
  group.user.reactions.select.agrees: "사용자 모델: 선택지가 맞을 때"
  group.user.reactions.select.disagrees: "사용자 모델: 선택지가 틀릴 때"
  group.user.reactions.request.agrees: "사용자 모델: 맞게 되물었을 때"
  group.user.reactions.request.disagrees: "사용자 모델: 엉뚱하게 되물었을 때"
  group.task: "사전 확률: 과제"
  group.type: "사전 확률: 기기 종류"
  group.actions: "사전 확률: {type} 동작"

  bench.menu_what_if: "만약에…"
  bench.menu_trial: "잡음 대화 실험…"
  bench.groups: "바꿀 수치"
  bench.knob_tip: "온톨로지의 {key} 값: {value}"
  bench.idle: "슬라이더를 움직여 보세요"
  bench.hint: "이 대화를 복사본에서 다시 판단해요. 집은 그대로예요."
  bench.hint_first: "먼저 말을 걸어 보세요. 그 뒤로는 움직일 때마다 대화를 복사본에서 다시 판단해요."
  bench.changes: "결정 {total}개 중 {count}개가 달라져요"
  bench.would_change: "달라짐"
  bench.with_sliders: "슬라이더 값이라면"
  bench.turn_again: "슬라이더 값으로 본 {number}번째 턴"
  bench.instead: "이렇게 답했을 거예요: “{reply}”"
  bench.moot: "하지 않았을 질문에 대한 답이에요."
  bench.replay_failed: "대화를 다시 판단하지 못했어요"
  bench.reset: "처음 값으로"
  bench.save: "온톨로지로 저장…"
  bench.save_where: "온톨로지를 저장할 폴더 선택"
  bench.replace_question: "{name}에 이미 온톨로지가 있어요. 대화 설정 파일과 규칙 파일을 바꿀까요?"
  bench.replace_yes: "바꾸기"
  bench.saved: "저장했어요. 사용하려면 이 옵션으로 시작하세요: {option} {name}"
  bench.reloaded: "온톨로지가 저장되어 다시 불러왔어요."
  bench.reload_failed: "온톨로지에 오류가 있어서 쓰던 것을 그대로 두었어요.\n{cause}"

  manager.left: "첫째 대화 관리자"
  manager.right: "둘째 대화 관리자"
  manager.heuristic: "smarthome: 모든 후보를 따져 봄"
  manager.planned: "smarthome: 앞을 내다보고 계획"
  manager.examples: "smarthome: 예제 대화를 따름"
  manager.1-best: "기준 시스템: 1순위 후보만 사용"
  manager.per-slot: "기준 시스템: 슬롯별로 추적"
  side.on: "켜짐"
  side.alike: "두 집의 상태가 같아요."
  side.differ: "두 집이 달라요 — {what}"
  trial.run: "잡음 대화 {count}번 실행"
  trial.stop: "중지"
  trial.title: "같은 사용자, 같은 잡음"
  trial.hint: "모의 사용자가 {house}의 복사본에서 한 가지씩 영어로 요청하고, 그중 {percent}%는 잘못 인식돼요. 그동안에도 대화를 계속할 수 있어요."
  trial.with_sliders: "양쪽 모두 슬라이더 값을 써요."
  trial.failed: "실험을 계속하지 못했어요"
  trial.wrong: "잘못된 동작이 있던 대화"
  trial.questions: "대화당 질문 수"
  trial.met: "결국 이루어진 요청"
  trial.interval: "95% 구간"
  trial.safer: "잘못된 동작이 더 적음 — {name}"
  trial.level: "잘못된 동작에 뚜렷한 차이가 없어요"
  trial.paired: "첫째만 틀린 대화 {left}개, 둘째만 틀린 대화 {right}개. 맥니마 검정 유의 확률: {p}."

  pipeline.unit: 확률
  pipeline.by_clause: "절별 {title}"
  pipeline.heard: 들은 말
  pipeline.unlisted: 그 밖의 말
  pipeline.domains: 도메인
  pipeline.concepts: 개념 태그
  pipeline.pen: 말과 펜 입력
  pipeline.word_times: 말한 시점
  pipeline.seconds: "{number}초"
  pipeline.untimed: 이 말에는 시간 정보가 없어서 펜 입력과 순서대로 짝지어요.
  pipeline.nothing: 없음
  pipeline.acts: 통합된 화행
  pipeline.devices: "기기 {count}개"
  pipeline.among: "{what} 중 하나 이상"
  pipeline.lacking: "“{what}” (집에 없음)"
  pipeline.like: "{what}처럼"
  pipeline.by: "{value}만큼"
  pipeline.option: "선택지 {number}"
  pipeline.topic: 화제
  pipeline.time: 단계별 시간
  pipeline.time_unit: 밀리초
  pipeline.total: 합계

  # The engine's ids. One that is not listed here or in replies.yaml is shown as it is spelt.
  action.execute: 실행
  action.inform: 답하기
  action.schedule: 예약하기
  action.request: 되묻기
  action.select: 어느 쪽인지 묻기
  action.confirm: 먼저 확인
  action.repeat: 다시 말해 달라고 하기
  action.decline: 거절
  action.none: 그대로 두기
  outcome.execute: 실행
  outcome.inform: 답변
  outcome.schedule: 예약
  outcome.request: 질문
  outcome.select: 질문
  outcome.confirm: 확인
  outcome.repeat: 질문
  outcome.decline: 거절
  outcome.none: 동작 없음
  grounding.fresh: 언급 전
  grounding.mentioned: 언급됨
  grounding.queried: 확인 중
  grounding.confirmed: 확인됨
  grounding.denied: 부인됨
  stage.speech: 음성 인식
  stage.pen: 펜
  stage.language: 언어 이해
  stage.fusion: 통합
  stage.topic: 화제
  stage.dialog: 대화 관리
  gesture.tap: 탭
  gesture.loop: 올가미
  gesture.tick: 체크
  gesture.cross: 가위표
  gesture.up: 위로 긋기
  gesture.down: 아래로 긋기
  gesture.question: 물음표
  gesture.doodle: 낙서
  domain.dialog: 대화
  domain.errands: 용무
  domain.out_of_scope: 범위 밖
  role.target: 대상
  role.place: 장소
  role.pointer: 지시어
  role.all: 전체
  role.exception: 제외
  role.operation: 기능
  role.limit: 제한
  role.rest: 나머지
  role.aside: 덧붙인 말
  role.model: 본보기
  role.value: 값
  role.amount: 변화량
  role.time: 시간
  role.ordinal: 순서
  role.mode: 모드
  role.zone: 구역
  role.label: 이름
  role.retracted: 철회
  role.address: 호칭
  act.command: 명령
  act.question: 질문
  act.fragment: 단답
  act.also: 추가
  act.correct: 정정
  act.reject: 배제
  act.affirm: 긍정
  act.negate: 부정
  act.cancel: 취소
  act.undo: 되돌리기
  act.prohibit: 금지
  act.help: 도움말
  act.repeat: 다시 말하기
  act.why: 이유 묻기
  act.thanks: 감사
  act.redo: 다시 실행
  act.manage: 용무
  act.define: 가르치기
  act.chatter: 다른 이야기
  intent.turn_on: 켜기
  intent.turn_off: 끄기
  intent.toggle: 전환
  intent.open: 열기
  intent.close: 닫기
  intent.lock: 잠그기
  intent.unlock: 잠금 해제
  intent.mute: 음소거
  intent.unmute: 음소거 해제
  intent.set: 설정
  intent.set_brightness: 밝기 설정
  intent.set_color: 색 설정
  intent.set_volume: 음량 설정
  intent.set_channel: 채널 설정
  intent.set_speed: 속도 설정
  intent.set_temperature: 온도 설정
  intent.up: 올리기
  intent.down: 내리기
  intent.brighter: 더 밝게
  intent.dimmer: 더 어둡게
  intent.louder: 소리 크게
  intent.quieter: 소리 작게
  intent.faster: 더 빠르게
  intent.slower: 더 느리게
  intent.warmer: 더 따뜻하게
  intent.cooler: 더 시원하게
  intent.next_channel: 다음 채널
  intent.previous_channel: 이전 채널
  intent.guide_what: 방송 내용
  intent.guide_when: 방송 시간
  intent.stop: 멈추기
  intent.clean: 청소
  intent.dock: 충전대로 보내기
  intent.oscillate: 회전 켜기
  intent.stop_oscillating: 회전 끄기
  intent.set_humidity: 습도 설정
  intent.more_humid: 습도 올리기
  intent.less_humid: 습도 내리기
  intent.humidify: 가습
  intent.warmer_light: 따뜻한 색으로
  intent.cooler_light: 차가운 색으로
  intent.set_mode: 모드 설정
  intent.next_track: 다음 곡
  intent.previous_track: 이전 곡
  intent.water: 물 주기
  intent.stop_watering: 물 끄기
  intent.scene: 장면
  intent.other: 그 밖의 동작
  intent.ask_other: 그 밖의 질문
  intent.ask_abilities: 할 수 있는 일
  intent.ask_which: 어느 것
  intent.ask_when: 언제
  intent.ask_since: 언제부터
  intent.ask_why: 왜
  intent.timer_start: 타이머 시작
  intent.timer_cancel: 타이머 취소
  intent.timer_pause: 타이머 멈춤
  intent.timer_resume: 타이머 재개
  intent.timer_add: 타이머 늘리기
  intent.timer_reduce: 타이머 줄이기
  intent.timer_left: 남은 시간
  intent.ask_time: 시각
  intent.ask_date: 날짜
  intent.agenda_list: 예약 목록
  intent.agenda_cancel: 예약 취소
  intent.agenda_move: 예약 변경
  intent.taught_list: 배운 것 목록
  intent.name: 이름 붙이기
  intent.routine: 루틴 가르치기
  intent.forget: 잊기
  intent.presence: 현재 위치
  intent.stop_listening: 그만 듣기
  operator.any: 하나라도
  operator.all: 모두
  operator.count: 몇 개
  operator.which: 어느 것
  operator.most: 가장 높은 것
  operator.least: 가장 낮은 것
  value.all: 모든 방
  topic.none: 화제 없음
  topic.film: 영화
  topic.sport: 스포츠
  topic.bedtime: 취침
  topic.waking: 기상
  topic.reading: 독서
  topic.leaving: 외출
  topic.arriving: 귀가
  topic.cooking: 요리
  topic.dining: 식사
