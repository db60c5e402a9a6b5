# A scene or a script that a real house keeps, and whose effect is not known here.
format: 1

attributes:
  running:
    kind: switch
    activates: true
    passing: true
    words:
      en:
        name: running
        special: {"true": started, "false": ready}
      ko:
        name: 실행
        special: {"true": 실행됐어요, "false": 대기 중이에요}

actions:
  run:
    gives: {running: true}
    intents: [scene]
    words:
      en: {says: ["run {what}", "ran {what}"]}
      ko: {says: ["{what} 실행", "{what}~을 실행했어요", "{what}~을 실행할까요"]}
