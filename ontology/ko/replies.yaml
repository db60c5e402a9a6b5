# Everything that the system says. Words in braces are filled in, and a particle after `~` is
# fitted to the syllable before it.
format: 1

grammar: {plural_ending: 들, is: "", are: ""}

sentences:
  and: "{first}~과 {last}"
  or: "{first}, 아니면 {last}"
  among: "{first}~과 {last}"
  state_and: "{first}. {last}"
  state_separator: ". "
  device: "{name}"
  device_in_room: "{room} {name}"
  group_in_place: "{place} {kinds}"
  group_everywhere: "모든 {kinds}"
  group_but: "{what}~을 뺀 모든 {kinds}"
  all_but: "{what}~을 뺀 나머지"
  counted: "{kinds} {count}개"
  devices: 기기
  something: 어떤 기기
  gone_device: 없어진 기기
  "yes": 네
  "no": 아니요

  greeting: "{name}. 지금 {room}에 계세요. “도움말”을 입력하면 예를 보여 드려요. 끝내려면 Ctrl+C를 누르세요."
  done_to: "{done}. 이제 {value}~이에요"
  by_amount: "{amount}만큼 {goal}"
  state: "{what}~은 {state}"
  already: "{what}~은 이미 {state}"
  no_response: "{what}~이 응답하지 않아요"
  unable: "{what}에는 그런 기능이 없어요"
  not_obeyed: "{what}~이 명령대로 바뀌지 않았어요"
  moving: "{what}~이 지금 움직이고 있어요"
  overtaken: "{what}~은 그사이 다른 곳에서 바뀌어서 그대로 두었어요"
  unreported: "{what}~이 그 상태를 알려 주지 않아요"
  sent: "{what}에 명령을 보냈지만 결과는 확인할 수 없어요"
  assumed: "{what}~은 상태를 알려 주지 않아서, 마지막으로 보낸 명령 기준이에요"
  left_on: "{what}~은 플러그라서 켜 둔 채로 뒀어요"
  repaired: "죄송해요, 방금 것은 되돌렸어요"
  undone: "되돌렸어요"
  undo: "마지막 명령 되돌리기"
  undo_asked: "마지막 명령을 되돌릴까요"
  undo_for: "{what} 되돌리기"
  undo_for_asked: "{what}~을 되돌릴까요"
  so_that: "{what}~이 열리게 돼요. {goal}"
  so_that_on: "{what}~이 켜지게 돼요. {goal}"
  nothing_to_undo: "되돌릴 명령이 없어요"

  copy: "{what}~을 {model}처럼 맞추기"
  copy_asked: "{what}~을 {model}처럼 맞출까요"
  offer: "{goal}, 어떠세요?"
  not_open: "이미 지나간 질문의 답이라서 아무것도 하지 않았어요"
  noted: "네, 알겠어요"
  no_offer_off: "제안 기능이 꺼져 있어서 제안은 드리지 않아요"
  no_offer_asking: "여쭤본 것이 남아 있어서 제안은 드리지 않아요"
  no_offer_planned: "어떻게 할지 직접 정해 주셔서 제안은 드리지 않아요"
  no_offer_declined: "말씀하신 일을 하지 못해서 제안은 드리지 않아요"
  no_offer_unsure: "대화 주제가 확실하지 않아서 제안은 드리지 않아요"
  no_offer_nothing: "따로 바꿀 것이 보이지 않아서 제안은 드리지 않아요"
  no_offer_just_set: "바꿀 만한 것은 방금 직접 정하신 것뿐이라 제안은 드리지 않아요"
  no_offer_made: "이미 한 번 제안을 드려서 당분간은 다시 여쭙지 않아요"
  confirm: "{goal}?"
  select: "{options} 중 어느 쪽인가요?"
  select_goal: "{options}?"
  select_room: "{options} 중 어느 쪽 {name}인가요?"
  select_value: "{what}~은 {options} 중 어느 쪽으로 맞출까요?"
  request_room: "어느 방 말씀이세요?"
  request_target: "어느 기기 말씀이세요?"
  request_kind: "어느 {kind} 말씀이세요?"
  request_action: "{what}~을 어떻게 할까요?"
  request_value: "{what} {attribute}~은 어떻게 맞출까요?"
  repeat: "죄송해요, 잘 못 알아들었어요"
  yes_or_no: "“네” 또는 “아니요”로만 답해 주세요"
  no_yes: "분명한 답을 듣지 못해서 그대로 뒀어요"
  dropped: "네, 그대로 둘게요"
  given_up: "죄송해요, 무엇을 원하시는지 확실하지 않아서 그대로 뒀어요"

  lacking: "이 집에서 “{words}”~을 찾을 수 없어요"
  nothing_left: "그러면 바꿀 기기가 없어요"
  nothing_able: "그렇게 할 수 있는 기기가 없어요"
  out_of_range: "{attribute}~은 {low}부터 {high}까지만 돼요"
  no_model: "어느 기기를 어느 기기에 맞출지 모르겠어요. 이름을 말하거나 둘 다 가리켜 주세요"
  operation: "“{words}” 기능은 아직 다룰 수 없어요"
  no_such_ability: "그 기능은 아직 다룰 수 없어요"
  limit: "“{words}” 부분을 판단할 수 없어서 그대로 뒀어요. 무엇을 어떻게 할지 정확히 말씀해 주세요"
  go_on: "“{words}”까지 들었어요. 이어서 말씀해 주시겠어요?"
  not_hands_free: "지금은 핸즈프리가 켜져 있지 않아서 끌 마이크가 없어요"
  unfinished: "“{words}”에서 말씀이 끊겨서 그대로 뒀어요. 처음부터 다시 말씀해 주세요"
  not_last: "마지막 명령은 {what}~을 바꾸지 않아서 되돌리지 않았어요"
  unmeasured: "그곳에는 그것을 알려 줄 기기가 없어요"
  no_notches: "{what}의 {words}단이 어느 속도인지 모르겠어요. 퍼센트나 약, 중, 강으로 말씀해 주세요"
  no_such_channel: "그런 채널은 없어요"
  unknown_value: "“{words}”~이 무엇인지 모르겠어요"

  guide_now: "{channel} 채널에서 지금 {programme}~을 하고 있어요"
  guide_at: "{channel} 채널에서 {time}에 {programme}~을 해요"
  guide_empty: "편성표에 그런 내용이 없어요"

  # Questions, abilities and scenes.
  either: "{first} 또는 {last}"
  it: ""
  whole_house: "집 전체"
  partly: "일부만 그래요"
  how_many: "모두 {count}개예요"
  none_low: "부족한 것은 없어요"
  in_room: "{room} {attribute}~은 {value}~이에요"
  abilities: "{what}~은 이런 것을 할 수 있어요: {options}"
  any_room: 원하는 방
  any_value: 지정
  readings: "{what}~은 {options}~을 알려 줘요"
  can_here: "이 집에는 {what}~이 있어요"
  can_also: "예약과 타이머도 되고, 이름과 루틴도 가르칠 수 있어요"
  only_measures: "{what}~은 센서라서 조작할 수 없어요"
  not_moving: "{what}~은 도중에 멈출 수 없어요. 원하는 위치를 말씀해 주세요"
  only_options: "{what}~은 {options}만 돼요"
  unmeasured_in: "{room}에는 {attribute}~을 알려 주는 기기가 없어요"
  unmeasured_by: "{what}~은 {attribute}~을 알려 주지 않아요"
  no_such_scene: "“{words}”~이라는 장면은 없어요"
  no_such_room: "“{words}”~이라는 방을 찾을 수 없어요"
  which_room: "어느 방인지 모르겠어요. “나 지금 주방이야”처럼 말씀해 주세요"
  run_scene: "“{label}” 실행"
  run_scene_asked: "“{label}”~을 실행할까요"
  ran_scene: "“{label}”~을 실행했어요"
  redo: "되돌린 것 다시 하기"
  redo_asked: "되돌린 것을 다시 할까요"
  nothing_to_redo: "다시 할 것이 없어요"
  put_back: "{what}~을 되살렸어요"
  dropped_record: "{what}~을 취소했어요"

  # Times.
  second: "{count}초"
  seconds: "{count}초"
  minute: "{count}분"
  minutes: "{count}분"
  hour: "{count}시간"
  hours: "{count}시간"
  day: "{count}일"
  days: "{count}일"
  am_sharp: "오전 {hour}시"
  pm_sharp: "오후 {hour}시"
  either_half_sharp: "{hour}시"
  am: "오전 {hour}시 {minute}분"
  pm: "오후 {hour}시 {minute}분"
  either_half: "{hour}시 {minute}분"
  at: "{time}에"
  until: "{time}까지"
  tomorrow: "내일 {time}"
  on_day: "{weekday} {time}"
  on_date: "{month} {day}일 {time}"
  every_day: "매일 {time}"
  on_days: "{weekday}마다 {time}"
  weekdays: "평일"
  weekends: "주말"
  in_length: "{length} 뒤에"
  for_length: "{length} 동안"
  later: "{length} 뒤로"
  earlier: "{length} 앞으로"
  rises: "해 뜰 때"
  sets: "해 질 때"
  after_sun: "{time}부터 {minute} 뒤"
  before_sun: "{time}의 {minute} 전"
  programme_ends: "{what}~이 끝날 때"
  this_programme: "이 방송"
  at_once: "지금"
  time_is: "지금은 {time}~이에요"
  date: "오늘은 {month} {day}일 {weekday}이에요"
  if: "{upon}"
  when: "{upon}"
  whenever: "{upon} 매번"
  any_of: "{what} 중 하나"
  upon: "{what}~이 {upon}"
  upon_state: "{what}~이 {upon}"
  upon_value: "{what}의 {attribute}~이 {value}~이 되면"
  above: "{what}의 {attribute}~이 {value}~을 넘으면"
  below: "{what}의 {attribute}~이 {value} 미만이면"
  at_least: "{what}의 {attribute}~이 {value} 이상이면"
  at_most: "{what}의 {attribute}~이 {value} 이하면"
  cue: "“{label}”~이라고 하시면"

  # The agenda, timers, history and teaching.
  timed: "{when} {goal}"
  scheduled: "{when} {goal}~을 예약했어요"
  restore: "{goal} 원래대로 되돌리기"
  will_end: "{goal}~을 예약했어요"
  nothing_ends: "나중에 되돌릴 것이 없어서 예약은 하지 않았어요"
  so_left: "그래서 그대로 뒀어요"
  request_time: "언제로 할까요?"
  request_length: "시간은 얼마나로 할까요?"
  never_later: "{goal}~은 그때 직접 확인해야 해서 예약으로는 하지 않아요"
  never_reopens: "{goal}~은 나중에 저절로 열지 않을게요"
  untimed: "“{words}” 부분은 알 수 없어서 아무것도 하지 않았어요"
  not_now: "“{words}”~은 알 수 없고, 지금 상태만 알려 드릴 수 있어요"
  which_sensor: "“{words}”~은 {what} 중 어느 것 기준인지 모르겠어요. 하나를 골라 다시 말씀해 주세요"
  past: "이미 지난 시간이라 아무것도 하지 않았어요"
  too_far: "1초부터 1년까지만 기다릴 수 있어요"
  no_sun: "이 집의 일출과 일몰 시간을 몰라요. 시간으로 말씀해 주세요"
  no_programme: "그 방송이 언제 끝나는지 몰라요. 시간으로 말씀해 주세요"
  fired: "예약한 일이에요. {result}"
  missed: "{goal} 예약은 때를 놓쳐서 실행하지 않았어요"
  uncertain: "{goal} 도중에 프로그램이 멈췄어요. 실행됐는지 확인해 주세요"
  gone: "대상 중에 집에서 없어진 것이 있어요"
  agenda: "예약은 이래요: {what}"
  nothing_scheduled: "예약된 것이 없어요"
  not_scheduled: "그런 예약은 없어요"
  not_scheduled_for: "{what}에는 그런 예약이 없어요"
  and_more: "그 밖에 {count}개"
  all_records: "{count}개 모두"
  timer: "{length} 타이머"
  timer_named: "{label} 타이머"
  timer_left: "{what}~은 {length} 남았어요"
  timer_paused: "{what}~은 {length} 남은 채 멈춰 있어요"
  timer_ringing: "{what}~이 울리고 있어요"
  rang: "{what}~이 끝났어요"
  rang_late: "{what}~은 제가 꺼져 있던 {length} 끝났어요"
  hushed: "네, 껐어요"
  too_many: "해당하는 것이 {words}개나 돼요. 기기나 이름, 시간을 넣어 다시 말씀해 주세요"
  no_timer: "맞춰 둔 타이머가 없어요"
  no_such_timer: "“{words}” 타이머는 없어요"
  a_moment: 조금
  history_when: "{what}~은 {length} 전인 {when} {became}"
  history_since: "{length} 전인 {when} {became}"
  history_why: "{what}~은 {when} {became}. {cause}"
  became_value: "{attribute}~이 {value}~으로 바뀌었어요"
  no_history: "{what}~은 그런 기록이 없어요"
  cause_asked: "그렇게 해 달라고 하셨어요"
  cause_by_hand: "화면에서 직접 바꾸셨어요"
  cause_outside: "제가 바꾼 것은 아니에요"
  cause_ending: "정해 두신 시간이 끝나서예요"
  cause_rule: "{goal} 예약 때문이에요"
  taught: "배운 것은 이래요: {what}"
  nothing_taught: "가르쳐 주신 것이 없어요"
  not_taught: "“{words}”~은 가르쳐 주신 적이 없어요"
  name_of: "{what}의 이름 “{label}”"
  scene_of: "{what}의 장면 “{label}”"
  routine_of: "{what} 루틴 “{label}”"
  habit: "습관"
  no_habits: "그런 습관은 배운 적이 없어요"
  habit_of: "{when}에는 주로 {goal}"
  habit_forming: "{when}에 {goal}, 연속 {count}번"
  habit_named: "{when}의 {goal} 습관"
  habit_morning: "아침"
  habit_afternoon: "오후"
  habit_evening: "저녁"
  why_habit: "이 시간대에 늘 고르시던 기기예요"
  routine_taught: "“{label}”~이라고 하시면 {what}~을 할게요"
  clash: "“{words}”~은 이미 쓰이는 이름이에요"
  reserved: "“{words}”~은 이름으로 쓸 수 없어요. 다른 이름을 골라 주세요"
  how_to_name: "“책상 램프를 반짝이라고 불러”처럼 기기 하나와 새 이름을 말씀해 주세요"
  how_to_save: "“지금 조명을 저녁 모드로 저장해”처럼 저장할 것과 이름을 말씀해 주세요"
  how_to_teach: "“잘 자라고 하면 티비 꺼 줘”처럼 한 문장으로 말씀해 주세요"
  memory_full: "더는 기억할 수 없어요. 먼저 예약이나 이름을 지워 주세요"
  not_kept: "저장할 수 없어서 아무것도 하지 않았어요"
  not_saved: "지금은 기록을 저장할 수 없어요"

  # Reasons, for the belief pane and for "why did you do that?".
  why_heard: "제가 들은 말은 “{words}”~이에요"
  why_commit: "{goal}~을 원하실 확률이 {percent}여서 그대로 했어요"
  why_confirmed: "{goal}~을 여쭤봤고, 그렇게 하라고 하셨어요"
  why_guide: "편성표를 물으셨을 확률이 {percent}여서 찾아봤어요"
  why_impossible: "이 집에서 할 수 없는 일일 확률이 {percent}여서 그대로 뒀어요"
  why_talk: "아무것도 바꾸지 않기를 원하실 확률이 {percent}였어요"
  why_confirm: "{goal}~을 원하실 확률이 {percent}뿐이어서 먼저 여쭤봤어요"
  why_risky: "문을 열거나 잠금을 풀거나 보호 기기를 켜기 전에는 항상 여쭤봐요"
  why_left_over: "“{words}”~이 어떤 뜻으로 쓰였는지 몰라서 먼저 여쭤봤어요"
  why_asking: "요청이 아니라 질문이나 혼잣말일 수도 있어서 먼저 여쭤봤어요"
  why_other_clause: "문장의 다른 부분이 확실하지 않아서 먼저 여쭤봤어요"
  why_second_opinion: "두 모델이 문장을 다르게 읽어서 먼저 여쭤봤어요"
  why_direction: "말씀하신 값이 지금보다 반대쪽에 있어서 먼저 여쭤봤어요"
  why_fahrenheit: "{words}도는 화씨일 때만 맞는 값이라 먼저 여쭤봤어요"
  why_request_timing: "시간을 알 수 없어서 여쭤봤어요"
  why_clash: "“{words}”~은 이미 쓰이는 이름이라 먼저 여쭤봤어요"
  why_erases: "기억해 둔 것을 지우는 일이라 먼저 여쭤봤어요"
  why_scope: "“{words}”~이 그 명령에도 해당하는지 몰라서 먼저 여쭤봤어요"
  why_wakes: "말씀하지 않은 기기를 켜야 해서 먼저 여쭤봤어요"
  why_misheard: "“{words}” 쪽을 말씀하셨을 수도 있어서, 여러 기기를 바꾸기 전에 여쭤봤어요"
  why_likeness: "그 기기의 기능과 비슷하기만 한 말이라 먼저 여쭤봤어요"
  why_equal: "{options}의 확률이 비슷해서 여쭤봤어요"
  why_select: "{options} 모두 가능성이 있어서 여쭤봤어요"
  why_request_target: "어느 기기인지 알 수 없어서 여쭤봤어요"
  why_request_action: "무엇을 할지 알 수 없어서 여쭤봤어요"
  why_request_value: "어떤 값으로 맞출지 알 수 없어서 여쭤봤어요"
  why_offer: "대화의 주제가 짐작되어 제안을 드렸어요"
  why_offer_again: "제안은 전부에 동의하셔야 실행하기 때문에 다시 여쭤봤어요"
  why_left_on: "플러그는 냉동고나 히터일 수 있어서 “전부”에 넣지 않아요"
  why_no_yes: "두 번 여쭤봤지만 분명한 답이 없었어요"
  why_dropped: "아니라고 하셨고 다른 가능성도 낮아서 그대로 뒀어요"
  why_given_up: "여러 번 여쭤봐도 확실하지 않아서 그대로 뒀어요"
  why_repeat: "여쭤볼 만큼 그럴듯한 해석이 없었어요"

  # Partitions, in the belief pane.
  anything: 모든 목표
  anything_else: 그 밖의 목표
  other: "그 밖의 {slot}"
  one_of: "{count}가지 중 하나"
  do_something: "{what} 조작하기"
  ask_about: "{what} 상태 묻기"
  unheard: 듣지 못함
  usual_step: 기본 폭
  unknown_setting: "…"
  instead: "대신 {goal}"

remarks:
  chatter: "저는 집 안 기기만 다룰 수 있어요. “도움말”이라고 하시면 예를 들어 드릴게요"
  cancel: "네, 취소할게요"
  prohibit: "네, 하지 않을게요"
  thanks: "천만에요"
  unasked: "지금 여쭤본 것이 없어서 그대로 뒀어요"
  help: "집 안 기기를 켜고 끄고 조절하거나 상태를 알려 드릴 수 있어요. “{what} 켜 줘”라고 하거나, 기기를 가리키며 “이거 꺼 줘”라고 해 보세요. “되돌려”라고 하면 원래대로 돌아가요"
  why: "아직 아무것도 하지 않았어요"
  already_done: "이미 실행했어요. 되돌리려면 “되돌려”라고 해 주세요"
  nothing_else: "대신 어느 것을 말씀하신 건지 모르겠어요. 이름을 말하거나 “되돌려”라고 해 주세요"
  repeat: "아직 아무 말도 하지 않았어요"

tasks: {control: 제어, status: 상태 확인, guide: 편성표, repair: 정정, undo: 되돌리기, copy: 똑같이 맞추기,
        offer: 제안, schedule: 예약, scene: 장면, errand: 심부름, redo: 다시 하기,
        impossible: 할 수 없는 일, talk: 그냥 하는 말}

slots: {task: 작업, type: 종류, target: 대상, action: 동작, value: 값, question: 질문,
        query: 검색, obstacle: 이유, remark: 말, steps: 제안, errand: 심부름, timing: 시간}

colors: {red: 빨간색, blue: 파란색, green: 초록색, yellow: 노란색, orange: 주황색, purple: 보라색,
         pink: 분홍색, white: 흰색, warm white: 전구색, cool white: 주광색, skyblue: 하늘색,
         teal: 청록색, gold: 금색, yellowgreen: 연두색, navy: 남색, aquamarine: 민트색,
         lavender: 연보라색, brown: 갈색, gray: 회색, magenta: 자홍색}

terms: {inform: 전달, affirm: 긍정, negate: 부정, mixed: 여러 종류, small: 조금, large: 많이,
        lacking: 집에 없음, nothing_left: 남는 기기 없음, unable: 기능 없음,
        out_of_range: 범위 밖, unknown_value: 모르는 값, no_model: 기준 없음, operation: 없는 기능,
        limit: 판단할 수 없는 조건, unfinished: 끊긴 문장, not_last: 마지막 명령 아님, unmeasured: 측정 안 됨,
        no_notches: 모르는 단계, reserved: 쓸 수 없는 이름, no_such_scene: 없는 장면, no_such_room: 없는 방,
        untimed: 알 수 없는 시간, not_now: 지금이 아님, which_sensor: 기준 기기 불분명, no_timer: 타이머 없음,
        too_many: 후보가 너무 많음,
        not_scheduled: 예약 없음, not_taught: 배운 적 없음, no_habits: 습관 없음, how_to_name: 이름 불분명, how_to_save: 장면 불분명,
        how_to_teach: 루틴 불분명, ask_when: 언제, ask_since: 언제부터, ask_why: 왜, ask_abilities: 기능,
        chatter: 다른 이야기, cancel: 취소, already_done: 늦은 취소, prohibit: 금지, thanks: 감사, unasked: 묻지 않은 답,
        help: 도움말, repeat: 다시 말하기}

# For each errand: its name, once it is done, and as a question if that differs.
errands:
  timer_start: ["{time} 타이머 맞추기", "{time} 타이머를 맞췄어요", "{time} 타이머를 맞출까요"]
  timer_start_named: ["{label} 타이머 {time} 맞추기", "{label} 타이머를 {time}~으로 맞췄어요", "{label} 타이머를 {time}~으로 맞출까요"]
  timer_cancel: ["{what} 취소", "{what}~을 취소했어요", "{what}~을 취소할까요"]
  timer_pause: ["{what} 멈추기", "네", "{what}~을 멈출까요"]
  timer_resume: ["{what} 다시 시작", "다시 시작했어요", "{what}~을 다시 시작할까요"]
  timer_add: ["{what} {time} 늘리기", "{time} 늘렸어요", "{what}~을 {time} 늘릴까요"]
  timer_reduce: ["{what} {time} 줄이기", "{time} 줄였어요", "{what}~을 {time} 줄일까요"]
  timer_left: ["{what} 남은 시간 묻기", "{what} 남은 시간 묻기"]
  ask_time: ["시간 묻기", "시간 묻기"]
  ask_date: ["날짜 묻기", "날짜 묻기"]
  agenda_list: ["예약 듣기", "예약 듣기"]
  taught_list: ["배운 것 듣기", "배운 것 듣기"]
  agenda_cancel: ["{what} 예약 취소", "{what} 예약을 취소했어요", "{what} 예약을 취소할까요"]
  agenda_move: ["{what} 예약을 {time} 옮기기", "예약을 옮겼어요", "{what} 예약을 {time} 실행하도록 옮길까요"]
  name: ["{what}~을 “{label}”~이라고 부르기", "이제 {what}~을 “{label}”~이라고 부르셔도 돼요", "{what}~을 “{label}”~이라고 부를까요"]
  scene: ["{what}~을 “{label}”~으로 저장하기", "{what}~을 “{label}”~으로 저장했어요", "{what}~을 “{label}”~으로 저장할까요"]
  forget: ["{what} 지우기", "{what}~을 지웠어요", "{what}~을 지울까요"]
  presence: ["{what}에 있다고 알리기", "네, {what}에 계시는군요", "지금 {what}에 계세요"]
  stop_listening: ["그만 듣기", "핸즈프리를 다시 켜실 때까지 듣지 않을게요", "그만 들을까요"]

weekdays: [월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일]
months: [1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월]
