# The house that opens by default. docs/house-file.md describes the format.
format: 1
name: Linden Cottage
listener: living_room
sun: {rises: "06:45", sets: "18:40"}

rooms:
  living_room:
    names: {en: [living room, sitting room, lounge], ko: [거실]}
    outline: [[0, 0], [6.5, 0], [6.5, 5.5], [0, 5.5]]
    furniture:
      - {kind: rug, at: [2.9, 2.8], size: [3.4, 2.9]}
      - {kind: sofa, at: [0.65, 2.7], size: [2.5, 0.95], angle: 270}
      - {kind: table, at: [2, 2.75], size: [0.7, 1.3]}
      - {kind: armchair, at: [2.9, 4.75], size: [0.9, 0.85], angle: 180}
      - {kind: cabinet, at: [6.2, 2.8], size: [2.2, 0.45], angle: 90}
      - {kind: plant, at: [5.95, 1.25], size: [0.7, 0.7]}
      - {kind: window, at: [3.3, 0], size: [2.4, 0.2]}
      - {kind: window, at: [0, 2.7], size: [1.8, 0.2], angle: 90}
      - {kind: doorway, at: [6.5, 4.7], size: [1.2, 0.1], angle: 90}
      - {kind: doorway, at: [4.8, 5.5], size: [1.6, 0.1]}
  kitchen:
    names: {en: [kitchen], ko: [주방, 부엌]}
    outline: [[6.5, 0], [11.5, 0], [11.5, 5.5], [6.5, 5.5]]
    furniture:
      - {kind: counter, at: [9, 0.42], size: [4.8, 0.65]}
      - {kind: counter, at: [11.12, 1.7], size: [1.9, 0.65], angle: 90}
      - {kind: stove, at: [7.8, 0.42], size: [0.7, 0.55]}
      - {kind: sink, at: [9.3, 0.42], size: [0.9, 0.5]}
      - {kind: counter, at: [9, 3], size: [2.3, 0.95]}
      - {kind: chair, at: [8.25, 3.8], size: [0.45, 0.45], angle: 180}
      - {kind: chair, at: [9, 3.8], size: [0.45, 0.45], angle: 180}
      - {kind: chair, at: [9.75, 3.8], size: [0.45, 0.45], angle: 180}
      - {kind: plant, at: [11, 5], size: [0.65, 0.65]}
      - {kind: window, at: [9.3, 0], size: [1.6, 0.2]}
      - {kind: doorway, at: [9, 5.5], size: [1.6, 0.1]}
  garage:
    names: {en: [garage], ko: [차고]}
    outline: [[11.5, 0], [15, 0], [15, 5.5], [11.5, 5.5]]
    furniture:
      - {kind: car, at: [13.45, 2.6], size: [1.7, 3.7]}
      - {kind: shelf, at: [11.75, 2.6], size: [2.2, 0.35], angle: 270}
      - {kind: doorway, at: [13.25, 0], size: [2.6, 0.2]}
      - {kind: doorway, at: [12.2, 5.5], size: [0.85, 0.1], angle: 180}
  hallway:
    names: {en: [hallway, hall, corridor], ko: [복도, 현관]}
    outline: [[0, 5.5], [15, 5.5], [15, 7.2], [0, 7.2]]
    furniture:
      - {kind: rug, at: [7.5, 6.35], size: [5.4, 0.95]}
      - {kind: cabinet, at: [2.6, 5.78], size: [1.4, 0.38]}
      - {kind: plant, at: [4.15, 6.8], size: [0.65, 0.65]}
      - {kind: doorway, at: [0, 6.35], size: [1, 0.2], angle: 270}
      - {kind: window, at: [15, 6.35], size: [1, 0.2], angle: 90}
  bedroom:
    names: {en: [bedroom], ko: [침실, 안방]}
    outline: [[0, 7.2], [6, 7.2], [6, 11.8], [0, 11.8]]
    furniture:
      - {kind: rug, at: [2.4, 9.7], size: [3, 2.9]}
      - {kind: bed, at: [1.2, 9.6], size: [1.8, 2.15], angle: 270}
      - {kind: cabinet, at: [0.4, 8.3], size: [0.5, 0.5], angle: 270}
      - {kind: cabinet, at: [0.4, 10.9], size: [0.5, 0.5], angle: 270}
      - {kind: cabinet, at: [2.9, 7.55], size: [2.2, 0.55]}
      - {kind: cabinet, at: [5.72, 9.5], size: [1.6, 0.42], angle: 90}
      - {kind: armchair, at: [5.25, 11.1], size: [0.8, 0.8], angle: 135}
      - {kind: window, at: [3.4, 11.8], size: [2.2, 0.2]}
      - {kind: doorway, at: [5, 7.2], size: [0.85, 0.1]}
  bathroom:
    names: {en: [bathroom], ko: [욕실, 화장실]}
    outline: [[6, 7.2], [9.5, 7.2], [9.5, 11.8], [6, 11.8]]
    furniture:
      - {kind: bath, at: [7.75, 11.2], size: [2, 0.9], angle: 180}
      - {kind: rug, at: [7.75, 10.3], size: [1.2, 0.65]}
      - {kind: sink, at: [6.35, 9.2], size: [1.2, 0.55], angle: 270}
      - {kind: toilet, at: [9.08, 9.3], size: [0.45, 0.7], angle: 90}
      - {kind: window, at: [7.75, 11.8], size: [1.2, 0.2]}
      - {kind: doorway, at: [8.6, 7.2], size: [0.85, 0.1]}
  study:
    names: {en: [study, office], ko: [서재]}
    outline: [[9.5, 7.2], [15, 7.2], [15, 11.8], [9.5, 11.8]]
    furniture:
      - {kind: rug, at: [12.1, 10], size: [2.6, 2]}
      - {kind: desk, at: [14.5, 9.2], size: [2, 0.8], angle: 90}
      - {kind: chair, at: [13.7, 9.35], size: [0.55, 0.55], angle: 270}
      - {kind: shelf, at: [13, 7.47], size: [2.6, 0.38]}
      - {kind: armchair, at: [11.2, 10.95], size: [0.9, 0.85], angle: 200}
      - {kind: shelf, at: [9.77, 9.3], size: [1.6, 0.38], angle: 270}
      - {kind: plant, at: [14.4, 11.2], size: [0.8, 0.8]}
      - {kind: window, at: [12.6, 11.8], size: [2, 0.2]}
      - {kind: window, at: [15, 9.2], size: [1.6, 0.2], angle: 90}
      - {kind: doorway, at: [10.9, 7.2], size: [0.85, 0.1]}

devices:
  living_ceiling: {type: light, room: living_room, at: [3.3, 2.8], names: {en: [ceiling light], ko: [천장 조명]}, state: {power: false, brightness: 70, color: warm white}}
  arc_lamp: {type: light, room: living_room, at: [0.8, 0.8], names: {en: [arc lamp, floor lamp], ko: [스탠드, 아치 램프]}, state: {power: true, brightness: 80, color: warm white}}
  sofa_lamp: {type: light, room: living_room, at: [0.8, 4.6], names: {en: [sofa lamp], ko: [소파 램프]}, state: {power: true, brightness: 60, color: orange}}
  living_tv: {type: tv, room: living_room, at: [5.8, 2.8], names: {en: [TV], ko: [TV, 티비]}, state: {power: true, volume: 25, muted: false, channel: nature}}
  living_blinds: {type: blind, room: living_room, at: [3.3, 0.5], names: {en: [blinds], ko: [블라인드]}, state: {position: 100}}
  air_conditioner: {type: thermostat, room: living_room, at: [5.9, 0.6], names: {en: [air conditioner, aircon], ko: [에어컨]}, options: {mode: [cool, dry, fan, auto]}, state: {power: false, temperature: 24, mode: cool, speed: 50, measured: 21.5}}
  island_light: {type: light, room: kitchen, at: [9, 3.2], names: {en: [island light], ko: [식탁 조명]}, state: {power: true, brightness: 90, color: white}}
  worktop_light: {type: light, room: kitchen, at: [8, 1], names: {en: [worktop light], ko: [조리대 조명]}, state: {power: false, brightness: 60, color: cool white}}
  kettle: {type: plug, room: kitchen, at: [10.7, 1], names: {en: [kettle], ko: [전기 주전자, 전기 포트]}, state: {power: false}}
  gas_valve: {type: valve, room: kitchen, at: [10.85, 2.7], guarded: true, names: {en: [gas valve], ko: [가스 밸브]}, state: {position: 0}}
  kitchen_speaker: {type: speaker, room: kitchen, at: [7.1, 2.6], names: {en: [speaker], ko: [스피커]}, state: {power: false, volume: 30, muted: false, playback: stopped, track: 1}}
  garage_light: {type: light, room: garage, at: [13.2, 4.6], names: {en: [strip light], ko: [막대 조명]}, state: {power: false}}
  garage_door: {type: door, room: garage, at: [13.2, 0.5], names: {en: [garage door], ko: [차고 문]}, state: {open: false}}
  hall_light: {type: light, room: hallway, at: [7.7, 6.2], names: {en: [lantern], ko: [랜턴]}, state: {power: true, brightness: 40, color: warm white}}
  front_door: {type: lock, room: hallway, at: [0.6, 5.95], names: {en: [front door], ko: [현관문]}, state: {locked: true}}
  thermostat: {type: thermostat, room: hallway, at: [11.5, 6.2], names: {en: [thermostat, heating], ko: [보일러, 난방]}, state: {power: true, temperature: 20}}
  door_sensor: {type: sensor, room: hallway, at: [0.6, 6.75], names: {en: [door sensor, front door sensor], ko: [문 열림 센서, 현관문 센서]}, state: {contact: closed}}
  vacuum: {type: vacuum, room: hallway, at: [14.4, 6.7], names: {en: [vacuum, robot vacuum], ko: [로봇 청소기, 청소기]}, state: {activity: docked, zone: all, battery: 92}}
  bedroom_reading: {type: light, room: bedroom, at: [0.8, 8.45], names: {en: [reading lamp], ko: [독서등]}, state: {power: true, brightness: 45, color: warm white}}
  bedroom_fan: {type: fan, room: bedroom, at: [3.4, 9.4], names: {en: [ceiling fan, fan], ko: [실링팬, 선풍기]}, state: {power: false, speed: 50}}
  bedroom_tv: {type: tv, room: bedroom, at: [5.3, 9.5], names: {en: [TV], ko: [TV, 티비]}, state: {power: false, volume: 15, muted: false, channel: films}}
  bedroom_curtains: {type: blind, room: bedroom, at: [3.4, 11.1], names: {en: [bedroom curtains, curtains], ko: [커튼]}, state: {position: 0}}
  bedroom_air: {type: sensor, room: bedroom, at: [3.6, 7.75], names: {en: [thermometer], ko: [온습도계]}, state: {temperature: 18.5, humidity: 44, battery: 80}}
  humidifier: {type: humidifier, room: bedroom, at: [0.55, 10.9], names: {en: [humidifier], ko: [가습기]}, state: {power: false, humidity: 50}}
  vanity_light: {type: light, room: bathroom, at: [7.8, 9.2], names: {en: [vanity light], ko: [세면대 조명]}, state: {power: false, brightness: 100, color: cool white}}
  bathroom_air: {type: sensor, room: bathroom, at: [6.5, 10.65], names: {en: [leak sensor], ko: [누수 센서]}, state: {temperature: 22, humidity: 61, leak: false}}
  desk_lamp: {type: light, room: study, at: [14.1, 8.6], names: {en: [desk lamp], ko: [책상 램프]}, state: {power: false, brightness: 75, color: white}}
  study_reading: {type: light, room: study, at: [10.4, 10.8], names: {en: [reading lamp], ko: [독서등]}, state: {power: true, brightness: 55, color: warm white}}
  study_air: {type: sensor, room: study, at: [10.1, 9.1], names: {en: [air monitor], ko: [공기 센서]}, state: {temperature: 19.5, humidity: 36, co2: 620}}
  study_window: {type: sensor, room: study, at: [13.2, 11.25], names: {en: [window], ko: [창문]}, state: {contact: open}}

scenes:
  party:
    names: {en: [party time], ko: [파티 모드]}
    sets:
      living_ceiling: {power: true, color: purple}
      kitchen_speaker: {power: true, playback: playing}
  focus:
    names: {en: [focus time], ko: [집중 모드]}
    sets:
      desk_lamp: {power: true, brightness: 100, color: cool white}
      living_tv: {power: false}
      kitchen_speaker: {power: false}

channels:
  headlines:
    number: 1
    names: {en: [news], ko: [뉴스]}
    guide:
      - {at: "06:00", id: first_light, names: {en: [First Light], ko: [첫새벽]}}
      - {at: "12:00", id: midday_desk, names: {en: [The Midday Desk], ko: [정오 데스크]}}
      - {at: "18:00", id: evening_bulletin, names: {en: [Evening Bulletin], ko: [저녁 소식]}}
      - {at: "22:30", id: tomorrows_papers, names: {en: [Tomorrow's Papers], ko: [내일 신문]}}
  nature:
    number: 2
    names: {en: [nature], ko: [자연]}
    guide:
      - {at: "07:00", id: river_year, names: {en: [A River's Year], ko: [강의 사계절]}}
      - {at: "15:00", id: otter_island, names: {en: [Otter Island], ko: [수달의 섬]}}
      - {at: "20:00", id: deep_reef, names: {en: [Deep Reef], ko: [깊은 산호초]}}
  sport:
    number: 3
    names: {en: [sport], ko: [스포츠]}
    guide:
      - {at: "08:00", id: alpine_cycling, names: {en: [Alpine Cycling], ko: [알프스 사이클]}}
      - {at: "14:00", id: open_tennis, names: {en: [Harbour Tennis], ko: [항구 테니스]}}
      - {at: "19:45", id: league_night, names: {en: [League Night], ko: [리그의 밤]}}
  films:
    number: 4
    names: {en: [films, cinema], ko: [영화]}
    guide:
      - {at: "10:00", id: clockmakers_cat, names: {en: [The Clockmaker's Cat], ko: [시계공의 고양이]}}
      - {at: "17:00", id: salt_road, names: {en: [The Salt Road], ko: [소금길]}}
      - {at: "21:00", id: last_ferry, names: {en: [Last Ferry North], ko: [북으로 가는 마지막 배]}}
