# A television's channels.
format: 1

attributes:
  channel:
    kind: channel
    wakes: true
    words:
      en:
        name: channel
        state: "tuned to {value}"
      ko:
        name: 채널
        state: "{value} 채널에 맞춰져 있어요"

actions:
  set_channel:
    sets: channel
    intents: [set, set_channel]
    with_value: [turn_on, play]
    words:
      en: {says: ["switch {what} to {value}", "switched {what} to {value}"]}
      ko: {says: ["{what} 채널 {value}", "{what}~을 {value} 채널로 돌렸어요", "{what}~을 {value} 채널로 돌릴까요"]}
  next_channel:
    raises: channel
    intents: [next_channel]
    words:
      en: {says: ["switch {what} to the next channel", "switched {what}"]}
      ko: {says: ["{what} 다음 채널", "{what} 채널을 올렸어요", "{what} 채널을 올릴까요"]}
  previous_channel:
    lowers: channel
    intents: [previous_channel]
    words:
      en: {says: ["switch {what} to the previous channel", "switched {what}"]}
      ko: {says: ["{what} 이전 채널", "{what} 채널을 내렸어요", "{what} 채널을 내릴까요"]}

questions:
  ask_channel:
    about: [channel]
    words: {en: {name: channel}, ko: {name: 채널}}
