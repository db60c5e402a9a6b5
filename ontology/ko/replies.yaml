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
  noted: "네, 알겠어요"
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
  later: "아직 예약은 할 수 없어서 그대로 뒀어요. 그때 다시 말씀해 주세요"
  out_of_range: "{attribute}~은 {low}부터 {high}까지만 돼요"
  no_model: "어느 기기를 어느 기기에 맞출지 모르겠어요. 이름을 말하거나 둘 다 가리켜 주세요"
  operation: "“{words}” 기능은 아직 다룰 수 없어요"
  no_such_ability: "그 기능은 아직 다룰 수 없어요"
  limit: "“{words}” 부분을 판단할 수 없어서 그대로 뒀어요. 무엇을 어떻게 할지 정확히 말씀해 주세요"
  unfinished: "“{words}”에서 말씀이 끊겨서 그대로 뒀어요. 처음부터 다시 말씀해 주세요"
  not_last: "마지막 명령은 {what}~을 바꾸지 않아서 되돌리지 않았어요"
  unmeasured: "그곳에는 그것을 알려 줄 기기가 없어요"
  no_notches: "{what}의 {words}단이 어느 속도인지 모르겠어요. 퍼센트나 약, 중, 강으로 말씀해 주세요"
  no_such_channel: "그런 채널은 없어요"
  unknown_value: "“{words}”~이 무엇인지 모르겠어요"

  guide_now: "{channel} 채널에서 지금 {programme}~을 하고 있어요"
  guide_at: "{channel} 채널에서 {time}에 {programme}~을 해요"
  guide_empty: "편성표에 그런 내용이 없어요"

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
  nothing_else: "대신 어느 것을 말씀하신 건지 모르겠어요. 이름을 말하거나 “되돌려”라고 해 주세요"
  repeat: "아직 아무 말도 하지 않았어요"

tasks: {control: 제어, status: 상태 확인, guide: 편성표, repair: 정정, undo: 되돌리기, copy: 똑같이 맞추기,
        offer: 제안,
        impossible: 할 수 없는 일, talk: 그냥 하는 말}

slots: {task: 작업, type: 종류, target: 대상, action: 동작, value: 값, question: 질문,
        query: 검색, obstacle: 이유, remark: 말, steps: 제안}

types:
  light: [조명, 조명]
  tv: [TV, TV]
  blind: [블라인드, 블라인드]
  fan: [선풍기, 선풍기]
  thermostat: [온도 조절기, 온도 조절기]
  plug: [플러그, 플러그]
  lock: [도어락, 도어락]
  door: [문, 문]

# For each action: its name, once it is done, and as a question.
actions:
  turn_on: ["{what} 켜기", "{what}~을 켰어요", "{what}~을 켤까요"]
  turn_off: ["{what} 끄기", "{what}~을 껐어요", "{what}~을 끌까요"]
  toggle: ["{what} 전원 전환", "{what} 전원을 전환했어요", "{what} 전원을 전환할까요"]
  open: ["{what} 열기", "{what}~을 열었어요", "{what}~을 열까요"]
  close: ["{what} 닫기", "{what}~을 닫았어요", "{what}~을 닫을까요"]
  lock: ["{what} 잠그기", "{what}~을 잠갔어요", "{what}~을 잠글까요"]
  unlock: ["{what} 잠금 풀기", "{what} 잠금을 풀었어요", "{what} 잠금을 풀까요"]
  mute: ["{what} 음소거", "{what} 소리를 껐어요", "{what} 소리를 끌까요"]
  unmute: ["{what} 음소거 해제", "{what} 소리를 켰어요", "{what} 소리를 켤까요"]
  set_brightness: ["{what} 밝기 {value}", "{what} 밝기를 {value}~으로 맞췄어요", "{what} 밝기를 {value}~으로 맞출까요"]
  set_color: ["{what} 색 {value}", "{what}~을 {value}~으로 바꿨어요", "{what}~을 {value}~으로 바꿀까요"]
  set_volume: ["{what} 음량 {value}", "{what} 음량을 {value}~으로 맞췄어요", "{what} 음량을 {value}~으로 맞출까요"]
  set_channel: ["{what} 채널 {value}", "{what}~을 {value} 채널로 돌렸어요", "{what}~을 {value} 채널로 돌릴까요"]
  set_position: ["{what} {value} 열기", "{what}~을 {value} 열린 위치로 맞췄어요", "{what}~을 {value} 열린 위치로 맞출까요"]
  set_speed: ["{what} 속도 {value}", "{what} 속도를 {value}~으로 맞췄어요", "{what} 속도를 {value}~으로 맞출까요"]
  set_temperature: ["{what} 온도 {value}", "{what}~을 {value}~으로 맞췄어요", "{what}~을 {value}~으로 맞출까요"]
  heat_to: ["{what} {value}~으로 켜기", "{what}~을 {value}~으로 켰어요", "{what}~을 {value}~으로 켤까요"]
  brighten: ["{what} 밝게 하기", "{what}~을 밝게 했어요", "{what}~을 밝게 할까요"]
  dim: ["{what} 어둡게 하기", "{what}~을 어둡게 했어요", "{what}~을 어둡게 할까요"]
  louder: ["{what} 소리 키우기", "{what} 소리를 키웠어요", "{what} 소리를 키울까요"]
  quieter: ["{what} 소리 줄이기", "{what} 소리를 줄였어요", "{what} 소리를 줄일까요"]
  raise: ["{what} 올리기", "{what}~을 올렸어요", "{what}~을 올릴까요"]
  lower: ["{what} 내리기", "{what}~을 내렸어요", "{what}~을 내릴까요"]
  faster: ["{what} 세게 하기", "{what} 속도를 높였어요", "{what} 속도를 높일까요"]
  slower: ["{what} 약하게 하기", "{what} 속도를 낮췄어요", "{what} 속도를 낮출까요"]
  warmer: ["{what} 온도 올리기", "{what} 온도를 올렸어요", "{what} 온도를 올릴까요"]
  cooler: ["{what} 온도 내리기", "{what} 온도를 내렸어요", "{what} 온도를 내릴까요"]
  next_channel: ["{what} 다음 채널", "{what} 채널을 올렸어요", "{what} 채널을 올릴까요"]
  previous_channel: ["{what} 이전 채널", "{what} 채널을 내렸어요", "{what} 채널을 내릴까요"]

# `value` writes a value, `state` says that a device has it, and `special` overrides `state`.
attributes:
  power: {name: 전원, special: {"true": 켜져 있어요, "false": 꺼져 있어요}}
  muted: {name: 음소거, special: {"true": 음소거 상태예요, "false": 음소거가 풀려 있어요}}
  locked: {name: 잠금, special: {"true": 잠겨 있어요, "false": 잠금이 풀려 있어요}}
  open: {name: 열림, special: {"true": 열려 있어요, "false": 닫혀 있어요}}
  brightness: {name: 밝기, value: "{value}%", state: "밝기가 {value}~이에요"}
  speed: {name: 속도, value: "{value}%", state: "속도가 {value}~이에요"}
  volume: {name: 음량, state: "음량이 {value}~이에요"}
  position: {name: 위치, value: "{value}%", state: "{value} 열려 있어요", special: {0: 닫혀 있어요, 100: 열려 있어요}}
  temperature: {name: 온도, value: "{value}도", state: "{value}~으로 맞춰져 있어요"}
  measured: {name: 실내 온도, value: "{value}도", state: "실내 온도가 {value}~이에요"}
  color: {name: 색, state: "{value}~이에요"}
  channel: {name: 채널, state: "{value} 채널에 맞춰져 있어요"}

colors: {red: 빨간색, blue: 파란색, green: 초록색, yellow: 노란색, orange: 주황색, purple: 보라색,
         pink: 분홍색, white: 흰색, warm white: 전구색, cool white: 주광색, skyblue: 하늘색,
         teal: 청록색, gold: 금색, yellowgreen: 연두색, navy: 남색, aquamarine: 민트색,
         lavender: 연보라색, brown: 갈색, gray: 회색, magenta: 자홍색}

terms: {inform: 전달, affirm: 긍정, negate: 부정, mixed: 여러 종류, small: 조금, large: 많이,
        lacking: 집에 없음, nothing_left: 남는 기기 없음, unable: 기능 없음, later: 예약,
        out_of_range: 범위 밖, unknown_value: 모르는 값, no_model: 기준 없음, operation: 없는 기능,
        limit: 판단할 수 없는 조건, unfinished: 끊긴 문장, not_last: 마지막 명령 아님, unmeasured: 측정 안 됨,
        no_notches: 모르는 단계,
        chatter: 다른 이야기, cancel: 취소, prohibit: 금지, thanks: 감사, unasked: 묻지 않은 답,
        help: 도움말, repeat: 다시 말하기,
        ask_state: 상태, ask_on: 켜졌는지, ask_off: 꺼졌는지, ask_open: 열렸는지, ask_closed: 닫혔는지,
        ask_locked: 잠겼는지, ask_unlocked: 풀렸는지, ask_brightness: 밝기, ask_color: 색,
        ask_volume: 음량, ask_muted: 음소거, ask_channel: 채널, ask_temperature: 온도, ask_speed: 속도}
