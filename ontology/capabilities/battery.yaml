# A battery.
format: 1

attributes:
  battery:
    kind: number
    range: [0, 100]
    unit: percent
    read_only: true
    low_below: 20
    home_assistant:
      sensor: {device_class: [battery]}
    words:
      en:
        name: battery
        value: "{value}%"
        state: "at {value} battery"
        nouns: [battery, battery level, charge, charged]
        higher: [full*]
        lower: [flat*, empt*, weak*]
      ko:
        name: 배터리
        value: "{value}%"
        state: "배터리가 {value} 남았어요"
        nouns: [배터리*, 잔량*]

questions:
  ask_battery:
    about: [battery]
    words: {en: {name: battery level}, ko: {name: 배터리}}
