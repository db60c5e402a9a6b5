# A second test house, with a device of every type, scenes and a sun.
format: 1
listener: parlour
sun: {rises: "06:50", sets: "18:10"}
floors:
  ground: {names: {en: [ground floor], ko: [아래층]}}
  top: {names: {en: [top floor], ko: [위층]}}
rooms:
  parlour: {floor: ground, names: {en: [parlour], ko: [응접실]}}
  galley: {floor: ground, names: {en: [galley], ko: [조리실]}}
  lobby: {floor: ground, names: {en: [lobby], ko: [로비]}}
  loft: {floor: top, names: {en: [loft], ko: [다락방]}}
  studio: {floor: top, names: {en: [studio], ko: [작업실]}}
devices:
  globe: {type: light, room: parlour, names: {en: [globe lamp], ko: [지구본 램프]}, state: {power: true, brightness: 50, kelvin: 4000}}
  sconce: {type: light, room: parlour, names: {en: [sconce], ko: [촛대 조명]}, state: {power: true, brightness: 50, color: white}}
  tv: {type: tv, room: parlour, names: {en: [TV], ko: [티비]}, state: {power: false, volume: 30, channel: arts}}
  shutters: {type: blind, room: parlour, names: {en: [shutters], ko: [롤스크린]}, state: {position: 100}}
  cooler: {type: thermostat, room: parlour, names: {en: [air conditioner], ko: [에어컨]}, options: {mode: [cool, dry, fan]}, state: {power: false, temperature: 25, mode: cool, speed: 40, measured: 22.5}}
  vacuum: {type: vacuum, room: parlour, names: {en: [robot vacuum], ko: [로봇 청소기]}, state: {activity: docked, zone: all, battery: 64}}
  galley_light: {type: light, room: galley, names: {en: [galley light], ko: [조리실 등]}, state: {power: true, brightness: 50}}
  speaker: {type: speaker, room: galley, names: {en: [speaker], ko: [스피커]}, state: {power: true, volume: 25, muted: false, playback: playing, track: 3}}
  toaster: {type: plug, room: galley, names: {en: [toaster], ko: [토스터]}, state: {power: false}}
  gas: {type: valve, room: galley, guarded: true, names: {en: [gas valve], ko: [가스 밸브]}, state: {position: 0}}
  galley_window: {type: sensor, room: galley, names: {en: [galley window], ko: [조리실 창문]}, state: {contact: open, battery: 9}}
  leak: {type: sensor, room: galley, names: {en: [leak sensor], ko: [누수 센서]}, state: {leak: false}}
  lobby_light: {type: light, room: lobby, names: {en: [lobby light], ko: [로비 등]}, state: {power: false}}
  side_lock: {type: lock, room: lobby, names: {en: [side door lock], ko: [옆문 도어락]}, state: {locked: true}}
  side_door: {type: sensor, room: lobby, names: {en: [side door], ko: [옆문]}, state: {contact: closed}}
  gate: {type: door, room: lobby, names: {en: [gate], ko: [대문]}, state: {open: false}}
  boiler: {type: thermostat, room: lobby, names: {en: [boiler], ko: [보일러]}, options: {mode: [heat]}, state: {power: true, temperature: 20, mode: heat}}
  motion: {type: sensor, room: lobby, names: {en: [motion sensor], ko: [동작 센서]}, state: {motion: false}}
  meter: {type: sensor, room: lobby, names: {en: [power meter], ko: [전력계]}, state: {watts: 310}}
  sprinkler: {type: valve, room: lobby, names: {en: [sprinkler], ko: [스프링클러]}, state: {position: 0}}
  loft_light: {type: light, room: loft, names: {en: [task lamp], ko: [작업등]}, state: {power: true, brightness: 50}}
  fan: {type: fan, room: loft, names: {en: [tower fan], ko: [타워 선풍기]}, options: {mode: [normal, sleep, turbo]}, state: {power: true, speed: 50, oscillating: false, mode: normal}}
  loft_blind: {type: blind, room: loft, names: {en: [blind], ko: [블라인드]}, state: {position: 100}}
  loft_window: {type: sensor, room: loft, names: {en: [loft window], ko: [다락방 창문]}, state: {contact: closed, battery: 80}}
  loft_air: {type: sensor, room: loft, names: {en: [thermometer], ko: [온습도계]}, state: {temperature: 24, humidity: 35}}
  humidifier: {type: humidifier, room: studio, names: {en: [humidifier], ko: [가습기]}, state: {power: false, humidity: 45}}
  studio_air: {type: sensor, room: studio, names: {en: [air monitor], ko: [공기 센서]}, state: {temperature: 17, humidity: 52, co2: 710}}
scenes:
  supper:
    names: {en: [supper], ko: [만찬 모드]}
    sets: {globe: {brightness: 20}, galley_light: {power: false}, shutters: {position: 0}}
  open_house:
    names: {en: [open house], ko: [집들이 모드]}
    sets: {lobby_light: {power: true}, side_lock: {locked: false}}
channels:
  arts:
    number: 2
    names: {en: [arts], ko: [예술]}
    guide:
      - {at: "09:00", id: still_life, names: {en: [Still Life], ko: [정물화 교실]}}
      - {at: "19:00", id: sketchbook, names: {en: [Sketchbook], ko: [스케치북]}}
      - {at: "21:00", id: opera_night, names: {en: [Opera Night], ko: [오페라의 밤]}}
