# A set point, and the room's temperature beside it.
format: 1

attributes:
  temperature:
    kind: number
    range: [5, 35]
    unit: celsius
    steps: [1, 1, 3]
    resolution: 0.5
    outranks: [speed]
    words:
      en:
        name: temperature
        value: "{value}°C"
        state: "set to {value}"
      ko:
        name: 온도
        value: "{value}도"
        state: "{value}~으로 맞춰져 있어요"
  measured:
    kind: number
    range: [-60, 160]
    unit: celsius
    resolution: 0.1
    read_only: true
    of_the_room: true
    words:
      en:
        name: temperature
        value: "{value}°C"
        state: "reading {value}"
        nouns: [temperature, temp]
        higher: [warm*, hot*]
        lower: [cold*, cool*, chill*]
      ko:
        name: 실내 온도
        value: "{value}도"
        state: "실내 온도가 {value}~이에요"
        nouns: [온도*, 기온*]
        higher: [더운*, 더워*, 덥*, 더우*, 따뜻*, 뜨거*]
        lower: [추운*, 추워*, 춥*, 추우*, 시원*, 서늘*, 차가*]

actions:
  set_temperature:
    sets: temperature
    intents: [set, set_temperature]
    with_value: [up, down, warmer, cooler]
    words:
      en: {says: ["set {what} to {value}", "set {what} to {value}"]}
      ko: {says: ["{what} 온도 {value}", "{what}~을 {value}~으로 맞췄어요", "{what}~을 {value}~으로 맞출까요"]}
  heat_to:
    sets: temperature
    wakes: true
    with_value: [turn_on]
    words:
      en: {says: ["turn on {what} at {value}", "turned on {what} at {value}"]}
      ko: {says: ["{what} {value}~으로 켜기", "{what}~을 {value}~으로 켰어요", "{what}~을 {value}~으로 켤까요"]}
  warmer:
    raises: temperature
    when_off: start_heating
    intents: [up, warmer]
    words:
      en: {says: ["turn up {what}", "turned up {what}"]}
      ko: {says: ["{what} 온도 올리기", "{what} 온도를 올렸어요", "{what} 온도를 올릴까요"]}
  cooler:
    lowers: temperature
    when_off: start_cooling
    intents: [down, cooler]
    words:
      en: {says: ["turn down {what}", "turned down {what}"]}
      ko: {says: ["{what} 온도 내리기", "{what} 온도를 내렸어요", "{what} 온도를 내릴까요"]}
  start_heating:
    raises: temperature
    wakes: true
    also: {mode: heat}
    words:
      en: {says: ["turn on {what} to heat", "turned on {what}, and set it"]}
      ko: {says: ["{what} 난방 켜기", "{what} 난방을 켰어요", "{what} 난방을 켤까요"]}
  start_cooling:
    lowers: temperature
    wakes: true
    also: {mode: cool}
    words:
      en: {says: ["turn on {what} to cool", "turned on {what}, and set it"]}
      ko: {says: ["{what} 냉방 켜기", "{what} 냉방을 켰어요", "{what} 냉방을 켤까요"]}

questions:
  ask_temperature:
    about: [measured]
    if_named: [temperature]
    or_else: [temperature]
    words: {en: {name: temperature}, ko: {name: 온도}}
  ask_setpoint:
    about: [temperature]
    words: {en: {name: set point}, ko: {name: 설정값}}
  ask_climate:
    about: [measured]
