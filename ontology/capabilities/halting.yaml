# Stopping a blind or a door on its way. A simulated one arrives at once, and so lacks this.
format: 1

attributes:
  moving:
    kind: switch
    passing: true
    unremarkable: false
    words:
      en:
        name: movement
        special: {"true": moving, "false": not moving}
      ko:
        name: 움직임
        special: {"true": 움직이고 있어요, "false": 멈춰 있어요}

actions:
  halt:
    gives: {moving: false}
    halts: true
    words:
      en: {says: ["stop {what}", "stopped {what}"]}
      ko: {says: ["{what} 멈추기", "{what}~을 멈췄어요", "{what}~을 멈출까요"]}
