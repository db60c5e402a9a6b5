# Modes. A device's `options` say which it has; one that is not listed here goes by its own spelling.
format: 1

attributes:
  mode:
    kind: choice
    wakes: true
    home_assistant:
      fan: {feature: 8, read: preset_mode, options_in: preset_modes, service: set_preset_mode, field: preset_mode}
      humidifier: {feature: 1, read: mode, options_in: available_modes, service: set_mode, field: mode}
    words:
      en:
        name: mode
        value: "{value} mode"
        state: "in {value}"
        nouns: [mode, setting, preset, function]
        means:
          heat: [heat, heating, warm]
          cool: [cool, cooling, cold]
          dry: [dry, drying, dehumidify, dehumidifying, dehumidifier, dehumidification]
          fan: [fan, fan only, ventilation]
          auto: [auto, automatic]
          away: [away, vacation, holiday]
          eco: [eco, economy, energy saving]
          sleep: [sleep, night, sleeping]
          turbo: [turbo, boost, powerful]
          quiet: [quiet, silent]
          manual: [manual]
          normal: [normal, standard]
      ko:
        name: 모드
        value: "{value} 모드"
        state: "{value}~이에요"
        nouns: [모드, 기능, 운전]
        options: {heat: 난방, cool: 냉방, dry: 제습, fan: 송풍, auto: 자동, away: 외출, eco: 절전, sleep: 수면, turbo: 터보,
                  quiet: 저소음, manual: 수동, normal: 일반}
        means:
          heat: [난방, 온풍, 히터, 실내]
          cool: [냉방, 냉풍, 쿨]
          dry: [제습, 건조]
          fan: [송풍, 선풍]
          auto: [자동, 오토]
          away: [외출, 부재]
          eco: [절전, 에코, 절약]
          sleep: [수면, 취침, 슬립, 야간]
          turbo: [터보, 파워, 강력, 쾌속]
          quiet: [저소음, 무소음, 정숙]
          manual: [수동]
          normal: [일반, 표준]

actions:
  set_mode:
    sets: mode
    intents: [set_mode]
    with_value: [set, turn_on]
    words:
      en: {says: ["put {what} in {value}", "put {what} in {value}"]}
      ko: {says: ["{what} {value}", "{what}~을 {value}~으로 바꿨어요", "{what}~을 {value}~으로 바꿀까요"]}

questions:
  ask_mode:
    about: [mode]
    words: {en: {name: mode}, ko: {name: 모드}}
