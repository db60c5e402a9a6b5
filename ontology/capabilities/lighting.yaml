# Brightness, colour and colour temperature.
format: 1

attributes:
  brightness:
    kind: number
    range: [1, 100]
    unit: percent
    steps: [10, 20, 40]
    wakes: true
    zero_is_off: true
    words:
      en:
        name: brightness
        value: "{value}%"
        state: "at {value}"
        nouns: [brightness]
        higher: [bright*]
        lower: [dim*, dark*]
      ko:
        name: 밝기
        value: "{value}%"
        state: "밝기가 {value}~이에요"
        nouns: [밝기*]
        higher: [밝은, 밝아*]
        lower: [어두*]
  color:
    kind: color
    wakes: true
    words:
      en:
        name: colour
      ko:
        name: 색
        state: "{value}~이에요"
  kelvin:
    kind: number
    range: [1500, 9000]
    unit: kelvin
    steps: [300, 700, 1500]
    wakes: true
    words:
      en:
        name: colour temperature
        value: "{value} K"
        state: "at {value}"
      ko:
        name: 색온도
        value: "{value}켈빈"
        state: "색온도가 {value}~이에요"

actions:
  set_brightness:
    sets: brightness
    intents: [set, set_brightness]
    with_value: [turn_on, up, down, brighter, dimmer]
    words:
      en: {says: ["set {what} to {value}", "set {what} to {value}"]}
      ko: {says: ["{what} 밝기 {value}", "{what} 밝기를 {value}~으로 맞췄어요", "{what} 밝기를 {value}~으로 맞출까요"]}
  brighten:
    raises: brightness
    intents: [up, brighter]
    words:
      en: {says: ["brighten {what}", "brightened {what}"]}
      ko: {says: ["{what} 밝게 하기", "{what}~을 밝게 했어요", "{what}~을 밝게 할까요"]}
  dim:
    lowers: brightness
    intents: [down, dimmer]
    words:
      en: {says: ["dim {what}", "dimmed {what}"]}
      ko: {says: ["{what} 어둡게 하기", "{what}~을 어둡게 했어요", "{what}~을 어둡게 할까요"]}
  set_color:
    sets: color
    or_else: kelvin
    intents: [set_color]
    with_value: [set, turn_on, set_brightness, warmer_light, cooler_light]
    words:
      en: {says: ["turn {what} {value}", "turned {what} {value}"]}
      ko: {says: ["{what} 색 {value}", "{what}~을 {value}~으로 바꿨어요", "{what}~을 {value}~으로 바꿀까요"]}
  set_kelvin:
    sets: kelvin
    or_else: color
    with_value: [set, set_color, turn_on, set_temperature, set_brightness, warmer_light, cooler_light]
    words:
      en: {says: ["set {what} to {value}", "set {what} to {value}"]}
      ko: {says: ["{what} 색온도 {value}", "{what} 색온도를 {value}~으로 맞췄어요", "{what} 색온도를 {value}~으로 맞출까요"]}
  warmer_light:
    lowers: kelvin
    or_else: color
    intents: [warmer_light]
    words:
      en: {says: ["make {what} warmer", "warmed {what}"]}
      ko: {says: ["{what} 따뜻한 색으로 하기", "{what}~을 더 따뜻한 색으로 했어요", "{what}~을 더 따뜻한 색으로 할까요"]}
  cooler_light:
    raises: kelvin
    or_else: color
    intents: [cooler_light]
    words:
      en: {says: ["make {what} cooler", "cooled {what}"]}
      ko: {says: ["{what} 차가운 색으로 하기", "{what}~을 더 차가운 색으로 했어요", "{what}~을 더 차가운 색으로 할까요"]}

questions:
  ask_brightness:
    about: [brightness]
    words: {en: {name: brightness}, ko: {name: 밝기}}
  ask_color:
    about: [color, kelvin]
    words: {en: {name: colour}, ko: {name: 색}}
