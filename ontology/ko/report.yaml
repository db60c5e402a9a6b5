# The texts of an exported conversation, beside those of window_belief.yaml.
format: 1

texts:
  report.title: "{house} 대화 기록"
  report.guide: 어시스턴트는 사용자가 원할 만한 모든 목표에 확률(신뢰도)을 매기고, 묻는 것보다 실행하는 편이 나을 때 실행해요. 아래에서 턴마다 그 선택의 근거를 볼 수 있어요.
  report.empty: 나눈 말이 없어요.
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
