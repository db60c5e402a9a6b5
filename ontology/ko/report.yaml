# The texts of an exported conversation, beside those of window_belief.yaml.
format: 1

texts:
  report.title: "{house} 대화 기록"
  report.guide: 어시스턴트는 사용자가 원할 만한 모든 목표에 확률(신뢰도)을 매기고, 묻는 것보다 실행하는 편이 나을 때 실행해요. 아래에서 턴마다 그 선택의 근거를 볼 수 있어요.
  report.empty: 나눈 말이 없어요.
  report.summary: 요약
  report.span: "{first}부터 {last}까지"
  report.turns: 전체 턴
  report.acted: 집을 바꾼 턴
  report.asked: 되물은 턴
  report.offered: 제안한 턴
  report.declined: 거절한 턴
  report.policy: "정책 — {name}"
  report.policy_in: "정책 — {name} (턴: {turns})"
  report.policy.heuristic: 직접 정한 보상
  report.policy.planned: 가치 반복으로 계획
  report.policy.examples: 예제 대화 기반
  report.policy.1-best: 1순위 후보만 쓰는 기준 시스템 (1-best)
  report.policy.per-slot: 슬롯별로 추적하는 기준 시스템 (per-slot)
  report.policy.unknown: 기록되지 않음
  report.noise: "모의 잡음이 일부러 잘못 들은 턴이 {count}개 있어요. 아래에서 사용자가 실제로 한 말 옆에 표시했어요."
  report.misheard: "들린 말(모의): “{words}”"
  report.unheard: "들린 말(모의): 없음"
  report.on_a_copy: 나란히 비교 중, 집의 복사본에서
  report.outcome: "처음과 달라진 것 — {settings}"
  report.same: 집은 처음 그대로예요.
  report.dialog: 대화
  report.chart: 막대 하나가 결정 하나이고, 가능성이 높은 목표들로 나뉘어 있어요. 빈 부분은 그 밖의 목표예요.
  report.by_hand: "턴 사이 — {settings}"
  report.changed: "바뀐 것 — {settings}"
  report.where: "{time} · {room}"
  report.plan: "{number}번째 턴이 끝난 뒤의 평면도"

  power.true: 켜짐
  power.false: 꺼짐
  muted.true: 음소거
  muted.false: 음소거 해제
  locked.true: 잠김
  locked.false: 잠금 해제
  open.true: 열림
  open.false: 닫힘
