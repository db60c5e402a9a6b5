# A humidifier's set point.
format: 1

attributes:
  humidity:
    kind: number
    range: [20, 80]
    unit: percent
    steps: [5, 5, 15]
    home_assistant:
      humidifier:
        read: humidity
        limits_in: [min_humidity, max_humidity, target_humidity_step]
        service: set_humidity
        field: humidity
    words:
      en:
        name: humidity
        value: "{value}%"
        state: "set to {value}"
      ko:
        name: 목표 습도
        value: "{value}%"
        state: "목표 습도가 {value}~이에요"

actions:
  set_humidity:
    sets: humidity
    intents: [set, set_humidity]
    with_value: [up, down, more_humid, less_humid]
    words:
      en: {says: ["set {what} to {value}", "set {what} to {value}"]}
      ko: {says: ["{what} 습도 {value}", "{what} 습도를 {value}~으로 맞췄어요", "{what} 습도를 {value}~으로 맞출까요"]}
  humidify_to:
    sets: humidity
    wakes: true
    with_value: [turn_on, humidify]
    words:
      en: {says: ["turn on {what} at {value}", "turned on {what} at {value}"]}
      ko: {says: ["{what} {value}~으로 켜기", "{what}~을 {value}~으로 켰어요", "{what}~을 {value}~으로 켤까요"]}
  more_humid:
    raises: humidity
    intents: [up, more_humid]
    words:
      en: {says: ["turn up {what}", "turned up {what}"]}
      ko: {says: ["{what} 습도 올리기", "{what} 습도를 올렸어요", "{what} 습도를 올릴까요"]}
  less_humid:
    lowers: humidity
    intents: [down, less_humid]
    words:
      en: {says: ["turn down {what}", "turned down {what}"]}
      ko: {says: ["{what} 습도 내리기", "{what} 습도를 내렸어요", "{what} 습도를 내릴까요"]}
  humidify:
    gives: {power: true}
    types: [humidifier, plug]
    named: '(?<!de)(?<!de-)humidifier|가습기'
    starts: true
    intents: [humidify]
    words:
      en: {says: ["turn on {what}", "turned on {what}"]}
      ko: {says: ["{what} 켜기", "{what}~을 켰어요", "{what}~을 켤까요"]}

questions:
  ask_humidity:
    if_named: [humidity]
  ask_setpoint:
    about: [humidity]
