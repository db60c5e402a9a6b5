# How far a blind or a valve is open.
format: 1

attributes:
  position:
    kind: number
    range: [0, 100]
    unit: percent
    steps: [20, 100, 50]
    activates: true
    is_travel: true
    words:
      en:
        name: position
        value: "{value}%"
        state: "{value} open"
        became: {100: opened, 0: closed}
        upon: {100: opens, 0: closes}
        special: {0: closed, 100: open}
        means: {100: [open, opens, opened], 0: [closed, closes, close, shut, shuts]}
      ko:
        name: 위치
        value: "{value}%"
        state: "{value} 열려 있어요"
        became: {100: 열렸어요, 0: 닫혔어요}
        upon: {100: 열리면, 0: 닫히면}
        special: {0: 닫혀 있어요, 100: 열려 있어요}
        means: {100: [열리*, 열려*, 열린*, 열렸*, 열릴*, 열면, 열었*, 연], 0: [닫*, 잠기*, 잠겨*, 잠긴*, 잠겼*]}

actions:
  open:
    gives: {position: 100}
    intents: [open]
    words:
      en: {says: ["open {what}", "opened {what}"]}
      ko: {says: ["{what} 열기", "{what}~을 열었어요", "{what}~을 열까요"]}
  close:
    gives: {position: 0}
    intents: [close]
    words:
      en: {says: ["close {what}", "closed {what}"]}
      ko: {says: ["{what} 닫기", "{what}~을 닫았어요", "{what}~을 닫을까요"]}
  set_position:
    sets: position
    intents: [set]
    with_value: [open, close, up, down]
    words:
      en: {says: ["set {what} to {value} open", "set {what} to {value} open"]}
      ko: {says: ["{what} {value} 열기", "{what}~을 {value} 열린 위치로 맞췄어요", "{what}~을 {value} 열린 위치로 맞출까요"]}
  raise:
    raises: position
    intents: [up]
    with_value: [open]
    words:
      en: {says: ["raise {what}", "raised {what}"]}
      ko: {says: ["{what} 올리기", "{what}~을 올렸어요", "{what}~을 올릴까요"]}
  lower:
    lowers: position
    intents: [down]
    with_value: [close]
    words:
      en: {says: ["lower {what}", "lowered {what}"]}
      ko: {says: ["{what} 내리기", "{what}~을 내렸어요", "{what}~을 내릴까요"]}
  water:
    gives: {position: 100}
    types: [valve]
    named: &waters 'watering|sprinkl|irrigat|drip|(화분|정원|텃밭|잔디|화단).*(급수|물)|관수|스프링클러'
    starts: true
    intents: [water]
    words:
      en: {says: ["open {what}", "opened {what}"]}
      ko: {says: ["{what} 열기", "{what}~을 열었어요", "{what}~을 열까요"]}
  stop_watering:
    gives: {position: 0}
    types: [valve]
    named: *waters
    intents: [stop_watering]
    words:
      en: {says: ["close {what}", "closed {what}"]}
      ko: {says: ["{what} 닫기", "{what}~을 닫았어요", "{what}~을 닫을까요"]}

questions:
  ask_open:
    about: [position]
    looks_for: {position: 100}
    words: {en: {name: opening}, ko: {name: 열렸는지}}
  ask_closed:
    about: [position]
    looks_for: {position: 0}
    words: {en: {name: opening}, ko: {name: 닫혔는지}}
  ask_locked:
    if_named: [position]
    looks_for: {position: 0}
  ask_unlocked:
    if_named: [position]
    looks_for: {position: 100}
  ask_on:
    if_named: [position]
    looks_for: {position: 100}
  ask_off:
    if_named: [position]
    looks_for: {position: 0}
