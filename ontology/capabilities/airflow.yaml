# A fan's speed and swing.
format: 1

attributes:
  speed:
    kind: number
    range: [1, 100]
    unit: percent
    steps: [10, 25, 50]
    wakes: true
    zero_is_off: true
    notched: true
    words:
      en:
        name: speed
        value: "{value}%"
        state: "at {value} speed"
        parts: [fan, blower]
        nouns: [speed]
        higher: [fast*]
        lower: [slow*]
      ko:
        name: 속도
        parts: [팬, 바람]
        value: "{value}%"
        state: "속도가 {value}~이에요"
        nouns: [속도*, 풍량*, 세기*]
  oscillating:
    kind: switch
    unremarkable: false
    home_assistant:
      fan: {feature: 2, read: oscillating, service: oscillate, field: oscillating}
    words:
      en:
        name: oscillation
        special: {"true": oscillating, "false": not oscillating}
        means: {"true": [oscillating, swinging]}
      ko:
        name: 회전
        special: {"true": 회전하고 있어요, "false": 회전이 꺼져 있어요}
        means: {"true": [회전*]}

actions:
  set_speed:
    sets: speed
    intents: [set, set_speed]
    with_value: [turn_on, up, down, faster, slower]
    words:
      en: {says: ["set {what} to {value}", "set {what} to {value}"]}
      ko: {says: ["{what} 속도 {value}", "{what} 속도를 {value}~으로 맞췄어요", "{what} 속도를 {value}~으로 맞출까요"]}
  faster:
    raises: speed
    intents: [up, faster]
    words:
      en: {says: ["speed up {what}", "sped up {what}"]}
      ko: {says: ["{what} 세게 하기", "{what} 속도를 높였어요", "{what} 속도를 높일까요"]}
  slower:
    lowers: speed
    intents: [down, slower]
    words:
      en: {says: ["slow down {what}", "slowed {what}"]}
      ko: {says: ["{what} 약하게 하기", "{what} 속도를 낮췄어요", "{what} 속도를 낮출까요"]}
  oscillate:
    gives: {oscillating: true}
    intents: [oscillate]
    words:
      en: {says: ["turn on oscillation for {what}", "turned on oscillation for {what}"]}
      ko: {says: ["{what} 회전 켜기", "{what} 회전을 켰어요", "{what} 회전을 켤까요"]}
  stop_oscillating:
    gives: {oscillating: false}
    intents: [stop_oscillating]
    words:
      en: {says: ["turn off oscillation for {what}", "turned off oscillation for {what}"]}
      ko: {says: ["{what} 회전 끄기", "{what} 회전을 껐어요", "{what} 회전을 끌까요"]}

questions:
  ask_speed:
    about: [speed]
    words: {en: {name: speed}, ko: {name: 속도}}
  ask_oscillating:
    about: [oscillating]
    words: {en: {name: oscillation}, ko: {name: 회전}}
