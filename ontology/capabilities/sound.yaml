# Volume and muting.
format: 1

attributes:
  volume:
    kind: number
    range: [0, 100]
    unit: percent
    steps: [3, 5, 15]
    words:
      en:
        name: volume
        state: "at volume {value}"
        nouns: [volume]
        higher: [loud*]
        lower: [quiet*]
      ko:
        name: 음량
        parts: [오디오]
        state: "음량이 {value}~이에요"
        nouns: [음량*, 볼륨*, 소리*]
        higher: [큰, 커*, 시끄러*]
        lower: [작은, 작아*, 조용*]
  muted:
    kind: switch
    unremarkable: false
    words:
      en:
        name: muting
        special: {"true": muted, "false": not muted}
        means: {"true": [muted], "false": [unmuted]}
      ko:
        name: 음소거
        parts: [오디오]
        special: {"true": 음소거 상태예요, "false": 음소거가 풀려 있어요}
        means: {"true": [음소거*]}

actions:
  mute:
    gives: {muted: true}
    intents: [mute]
    words:
      en: {says: ["mute {what}", "muted {what}"]}
      ko: {says: ["{what} 음소거", "{what} 소리를 껐어요", "{what} 소리를 끌까요"]}
  unmute:
    gives: {muted: false}
    intents: [unmute]
    words:
      en: {says: ["unmute {what}", "unmuted {what}"]}
      ko: {says: ["{what} 음소거 해제", "{what} 소리를 켰어요", "{what} 소리를 켤까요"]}
  set_volume:
    sets: volume
    intents: [set, set_volume]
    with_value: [up, down, louder, quieter]
    words:
      en: {says: ["set {what} to volume {value}", "set {what} to volume {value}"]}
      ko: {says: ["{what} 음량 {value}", "{what} 음량을 {value}~으로 맞췄어요", "{what} 음량을 {value}~으로 맞출까요"]}
  louder:
    raises: volume
    intents: [up, louder]
    words:
      en: {says: ["turn up {what}", "turned up {what}"]}
      ko: {says: ["{what} 소리 키우기", "{what} 소리를 키웠어요", "{what} 소리를 키울까요"]}
  quieter:
    lowers: volume
    intents: [down, quieter]
    words:
      en: {says: ["turn down {what}", "turned down {what}"]}
      ko: {says: ["{what} 소리 줄이기", "{what} 소리를 줄였어요", "{what} 소리를 줄일까요"]}

questions:
  ask_volume:
    about: [volume]
    words: {en: {name: volume}, ko: {name: 음량}}
  ask_muted:
    about: [muted]
    words: {en: {name: muting}, ko: {name: 음소거}}
