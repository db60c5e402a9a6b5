# The house that the tests talk to. Its names differ from the demo house's on purpose.
format: 1
listener: parlour
floors:
  ground: {names: {en: [ground floor], ko: [아래층]}}
  top: {names: {en: [top floor], ko: [위층]}}
rooms:
  parlour: {floor: ground, names: {en: [parlour], ko: [응접실]}, outline: [[0, 0], [8, 0], [8, 6], [0, 6]]}
  galley: {floor: ground, names: {en: [galley], ko: [조리실]}, outline: [[8, 0], [14, 0], [14, 6], [8, 6]]}
  lobby: {floor: ground, names: {en: [lobby], ko: [로비]}, outline: [[14, 0], [18, 0], [18, 6], [14, 6]]}
  loft: {floor: top, names: {en: [loft], ko: [다락방]}, outline: [[0, 6], [8, 6], [8, 12], [0, 12]]}
  studio: {floor: top, names: {en: [studio], ko: [작업실]}, outline: [[8, 6], [14, 6], [14, 12], [8, 12]]}
devices:
  globe: {type: light, room: parlour, at: [2, 2], names: {en: [globe lamp], ko: [지구본 램프]}, state: {power: true, brightness: 50, color: white}}
  sconce: {type: light, room: parlour, at: [2, 4], names: {en: [sconce], ko: [촛대 조명]}, state: {power: true, brightness: 50, color: white}}
  tv: {type: tv, room: parlour, at: [6, 2], names: {en: [TV], ko: [티비]}, state: {power: true, volume: 30, muted: false, channel: arts}}
  shutters: {type: blind, room: parlour, at: [4, 1], names: {en: [shutters], ko: [롤스크린]}, state: {position: 100}}
  fan: {type: fan, room: parlour, at: [6, 5], names: {en: [tower fan], ko: [타워 선풍기]}, state: {power: true, speed: 50}}
  galley_light: {type: light, room: galley, at: [10, 2], names: {en: [galley light], ko: [조리실 등]}, state: {power: true, brightness: 50}}
  hob_light: {type: light, room: galley, at: [12, 4], names: {en: [hob light], ko: [레인지 등]}, state: {power: true}}
  toaster: {type: plug, room: galley, at: [13, 1], names: {en: [toaster], ko: [토스터]}, state: {power: false}}
  freezer: {type: plug, room: galley, at: [9, 5], names: {en: [freezer], ko: [냉동고]}, state: {power: false}, available: false}
  side_door: {type: lock, room: lobby, at: [15, 1], names: {en: [side door], ko: [옆문]}, state: {locked: true}}
  gate: {type: door, room: lobby, at: [17, 3], names: {en: [gate], ko: [대문]}, state: {open: false}}
  heating: {type: thermostat, room: lobby, at: [15, 5], names: {en: [thermostat], ko: [온도 조절기]}, state: {power: false, temperature: 20}}
  loft_task: {type: light, room: loft, at: [2, 8], names: {en: [task lamp], ko: [작업등]}, state: {power: true, brightness: 50}}
  loft_tv: {type: tv, room: loft, at: [6, 10], names: {en: [TV], ko: [티비]}, state: {power: false, volume: 10, channel: arts}}
  studio_task: {type: light, room: studio, at: [10, 8], names: {en: [task lamp], ko: [작업등]}, state: {power: true, brightness: 50}}
  spot_1: {type: light, room: studio, at: [12, 8], names: {en: [spotlight 1], ko: [무대 조명 1]}, state: {power: false, brightness: 50}}
  spot_2: {type: light, room: studio, at: [12, 10], names: {en: [spotlight 2], ko: [무대 조명 2]}, state: {power: false, brightness: 50}}
channels:
  arts:
    number: 2
    names: {en: [arts], ko: [예술]}
    guide:
      - {at: "09:00", id: sketchbook, names: {en: [Sketchbook], ko: [스케치북]}}
      - {at: "21:00", id: opera_night, names: {en: [Opera Night], ko: [오페라의 밤]}}
  travel:
    number: 8
    names: {en: [travel], ko: [여행]}
    guide:
      - {at: "19:00", id: slow_trains, names: {en: [Slow Trains], ko: [느린 기차]}}
