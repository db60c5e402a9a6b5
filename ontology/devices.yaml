# What devices can be and what can be done to them. docs/ontology.md explains each key.
format: 2

attributes:
  power: {kind: switch}
  muted: {kind: switch}
  locked: {kind: switch, risky: false}
  open: {kind: switch, risky: true}
  brightness: {kind: number, range: [1, 100], unit: percent, steps: [10, 20, 40], wakes: true, zero_is_off: true}
  speed: {kind: number, range: [1, 100], unit: percent, steps: [10, 25, 50], wakes: true, zero_is_off: true}
  volume: {kind: number, range: [0, 100], unit: percent, steps: [3, 5, 15]}
  position: {kind: number, range: [0, 100], unit: percent, steps: [20, 100, 50]}
  temperature: {kind: number, range: [5, 35], unit: celsius, steps: [1, 1, 3], resolution: 0.5}
  measured: {kind: number, range: [-60, 160], unit: celsius, resolution: 0.1, read_only: true}
  color: {kind: color, wakes: true}
  channel: {kind: channel, wakes: true}

types:
  light: {attributes: [power, brightness, color], in_everything: true, stands_for_room: true}
  tv: {attributes: [power, volume, muted, channel], in_everything: true}
  blind: {attributes: [position]}
  fan: {attributes: [power, speed], in_everything: true}
  thermostat: {attributes: [power, temperature, measured]}
  # A plug may be a freezer or a heater, so "everything" covers only those named as lights.
  plug:
    attributes: [power]
    offered_after_everything: true
    counts_as:
      light:
        # The noun ends the name, but for a number, a side or a word for the plug itself.
        named: '(?x)
          (\b((bed|down|flood|night|spot|up)?light(s|ing)?|lamps?|lanterns?|bulbs?|chandeliers?|sconces?|leds?)
           |\b(led|light)\ strips?|조명|램프|스탠드|전구|라이트|등|(?<!\w)불)
          (\W*(\d+번?|left|right|smart|plug|socket|outlet|switch|relay|플러그|콘센트|스위치))*\W*$'
        unless: '(?x) \b(heat\w*|warm\w*|infrared|uv|grow|pilot|sun|tanning|basking|brooder|terrarium|vivarium)\b
          |히터|난방|난로|온열|보온|적외선|자외선|살균|냉장고|에어컨|선풍기'
  lock: {attributes: [locked]}
  door: {attributes: [open]}

actions:
  turn_on: {gives: {power: true}, intents: [turn_on]}
  turn_off: {gives: {power: false}, intents: [turn_off, stop]}
  toggle: {flips: power, intents: [toggle]}
  open: {gives: {position: 100, open: true, locked: false}, intents: [open]}
  close: {gives: {position: 0, open: false, locked: true}, intents: [close]}
  lock: {gives: {locked: true}, intents: [lock]}
  unlock: {gives: {locked: false}, intents: [unlock]}
  mute: {gives: {muted: true}, intents: [mute]}
  unmute: {gives: {muted: false}, intents: [unmute]}

  set_brightness: {sets: brightness, intents: [set, set_brightness], with_value: [turn_on, up, down, brighter, dimmer]}
  set_color: {sets: color, intents: [set_color], with_value: [set, turn_on, set_brightness]}
  set_volume: {sets: volume, intents: [set, set_volume], with_value: [up, down, louder, quieter]}
  set_channel: {sets: channel, intents: [set, set_channel], with_value: [turn_on]}
  set_position: {sets: position, intents: [set], with_value: [open, close, up, down]}
  set_speed: {sets: speed, intents: [set, set_speed], with_value: [turn_on, up, down, faster, slower]}
  set_temperature: {sets: temperature, intents: [set, set_temperature], with_value: [up, down, warmer, cooler]}
  heat_to: {sets: temperature, wakes: true, with_value: [turn_on]}

  brighten: {raises: brightness, intents: [up, brighter]}
  dim: {lowers: brightness, intents: [down, dimmer]}
  louder: {raises: volume, intents: [up, louder]}
  quieter: {lowers: volume, intents: [down, quieter]}
  raise: {raises: position, intents: [up], with_value: [open]}
  lower: {lowers: position, intents: [down], with_value: [close]}
  faster: {raises: speed, intents: [up, faster]}
  slower: {lowers: speed, intents: [down, slower]}
  warmer: {raises: temperature, intents: [up, warmer]}
  cooler: {lowers: temperature, intents: [down, cooler]}
  next_channel: {raises: channel, intents: [next_channel]}
  previous_channel: {lowers: channel, intents: [previous_channel]}

questions:
  ask_state: {}
  ask_on: {about: [power], looks_for: {power: true}}
  ask_off: {about: [power], looks_for: {power: false}}
  ask_open: {about: [position, open, locked], looks_for: {position: 100, open: true, locked: false}}
  ask_closed: {about: [position, open, locked], looks_for: {position: 0, open: false, locked: true}}
  ask_locked: {about: [locked, open], looks_for: {locked: true, open: false}}
  ask_unlocked: {about: [locked, open], looks_for: {locked: false, open: true}}
  ask_brightness: {about: [brightness]}
  ask_color: {about: [color]}
  ask_volume: {about: [volume]}
  ask_muted: {about: [muted]}
  ask_channel: {about: [channel]}
  ask_temperature: {about: [measured, temperature]}
  ask_speed: {about: [speed]}

# "Kitchen off" means the lights, but "turn it down in the kitchen" could mean anything there.
whole_room_intents: [turn_on, turn_off, toggle, ask_on, ask_off]
# "Down" moves the highest level: "close the blinds all the way" is the bottom of the range.
downward_intents: [down, dimmer, quieter, slower, cooler, close]
# What an intent comes to for lights that lack its attribute.
otherwise: {brighter: turn_on}
