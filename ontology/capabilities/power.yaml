# Switching on and off. docs/ontology.md explains each key.
format: 1

attributes:
  power:
    kind: switch
    activates: true
    home_assistant:
      humidifier: {services: {"true": turn_on, "false": turn_off}}
    words:
      en:
        name: power
        became: {"true": came on, "false": went off}
        upon: {"true": comes on, "false": goes off}
        special: {"true": "on", "false": "off"}
        means:
          "true": ["on", running, starts, started, start]
          "false": ["off", stops, stopped, stop, out]
      ko:
        name: 전원
        became: {"true": 켜졌어요, "false": 꺼졌어요}
        upon: {"true": 켜지면, "false": 꺼지면}
        special: {"true": 켜져 있어요, "false": 꺼져 있어요}
        means:
          "true": [켜*, 켠*, 켰*, 켤*, 틀*, 튼*, 작동*]
          "false": [꺼*, 끄*, 끈*, 껐*, 끌*]

actions:
  turn_on:
    gives: {power: true}
    intents: [turn_on]
    starts: true
    words:
      en: {says: ["turn on {what}", "turned on {what}"]}
      ko: {says: ["{what} 켜기", "{what}~을 켰어요", "{what}~을 켤까요"]}
  turn_off: &turn_off
    gives: {power: false}
    intents: [turn_off]
    words:
      en: {says: ["turn off {what}", "turned off {what}"]}
      ko: {says: ["{what} 끄기", "{what}~을 껐어요", "{what}~을 끌까요"]}
  # An action of its own, so that a type can do something else instead.
  stop: {<<: *turn_off, intents: [stop]}
  toggle:
    flips: power
    intents: [toggle]
    words:
      en: {says: ["toggle {what}", "toggled {what}"]}
      ko: {says: ["{what} 전원 전환", "{what} 전원을 전환했어요", "{what} 전원을 전환할까요"]}

questions:
  ask_state: {words: {en: {name: state}, ko: {name: 상태}}}
  ask_on:
    about: [power]
    looks_for: {power: true}
    words: {en: {name: power}, ko: {name: 켜졌는지}}
  ask_off:
    about: [power]
    looks_for: {power: false}
    words: {en: {name: power}, ko: {name: 꺼졌는지}}
