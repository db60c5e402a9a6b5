# The floor plan's texts.
format: 1

texts:
  plan_legend: 제스처와 단축키
  plan_arrange: 방과 기기 배치하기
  plan_zoom_in: 확대
  plan_zoom_out: 축소
  plan_fit: 집 전체 보기

  # The strip under the plan, and the legend.
  plan_gestures: 기기 위에 그리기
  plan_key: 키
  plan_tap: 이거
  plan_loop: 이것들
  plan_tick: 켜기
  plan_cross: 끄기
  plan_up: 올리기
  plan_down: 내리기
  plan_question: 묻기
  plan_tap_means: "탭: “이거”, 바닥에서는 “여기”"
  plan_loop_means: "여러 기기에 동그라미: “이것들”"
  plan_tick_means: "체크: 켜기, 열기, 또는 네. 도어락, 문, 보호 기기는 “네”라고 답해야 열려요."
  plan_cross_means: "가위표: 끄기, 닫기, 또는 아니요"
  plan_up_means: "위로 긋기: 올리기"
  plan_down_means: "아래로 긋기: 내리기"
  plan_question_means: "물음표: 상태 묻기"
  plan_pending_means: "시계: 예약이 걸린 기기"
  plan_doodle_means: 그 밖의 낙서는 아무것도 바꾸지 않아요.
  plan_move_hint: 키를 쓰려면 탭 키로 평면도에 오세요. 화살표와 [, ]로 옮기고 쉼표로 묶어요.
  plan_open_hint: 오른쪽 클릭, 길게 누르기, 엔터 키로 기기를 직접 조절해요.
  plan_listener_hint: 사람 표시를 지금 있는 방으로 끌어 놓으세요.
  plan_zoom_hint: "확대와 축소: 휠, 핀치, +와 -. 이동: 가운데 버튼, 두 손가락, 시프트와 화살표. 홈 키는 전체 보기."
  plan_arrange_hint: 방과 기기를 끌거나 시프트와 화살표로 옮기세요.
  plan_no_space: 그 자리에는 방이 들어가지 않아요.
  plan_too_many: 한 번에 다루기에는 기기가 너무 많아요.
  plan_unknown: 알 수 없음
  plan_idle: 대기
  plan_pending: 예약 있음
  plan_grouped: 묶음에 있음
  plan_belief: "이 기기일 확률: {percent}%"

  # The panel. `plan_ATTRIBUTE_VALUE` names a switch's button, and `plan_label_ATTRIBUTE` a control.
  plan_power_true: 켜짐
  plan_power_false: 꺼짐
  plan_muted_true: 음소거
  plan_muted_false: 소리 켬
  plan_locked_true: 잠김
  plan_locked_false: 잠금 해제
  plan_open_true: 열림
  plan_open_false: 닫힘
  plan_oscillating_true: 회전
  plan_oscillating_false: 고정
  plan_moving_true: 움직이는 중
  plan_moving_false: 멈춤
  plan_running_true: 실행
  plan_running_false: 대기
  plan_motion_true: 움직임 감지
  plan_motion_false: 움직임 없음
  plan_leak_true: 누수
  plan_leak_false: 누수 없음
  plan_sure_running: "{device}~을 실행할까요?"
  plan_sure_locked: "{device} 잠금을 풀까요?"
  plan_sure_open: "{device}~을 열까요?"
  plan_sure_power: "{device}~을 켤까요?"
  plan_sure_position: "{device}~을 열까요?"
  plan_sure: "{device} 설정을 바꿀까요?"
  plan_less: 낮추기
  plan_more: 높이기
  plan_label_measured: 현재 온도
  plan_every_room: 모든 방
  plan_yes: 네
  plan_cancel: 취소
