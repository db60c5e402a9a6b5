format: 1
name: Boathouse
listener: lounge
sun: {rises: "06:30", sets: "19:10"}

rooms:
  lounge: {names: {en: [lounge, living room], ko: [거실]}}
  kitchen: {names: {en: [kitchen], ko: [주방]}}
  bedroom: {names: {en: [bedroom], ko: [침실, 안방]}}
  hall: {names: {en: [hall], ko: [현관]}}
  garage: {names: {en: [garage], ko: [차고]}}
  deck: {names: {en: [deck], ko: [데크]}}

devices:
  lamp: {type: light, room: lounge, names: {en: [floor lamp], ko: [장 스탠드]}, state: {power: true, brightness: 50}}
  night_light: {type: light, room: bedroom, names: {en: [night light], ko: [수면등]}, state: {power: false}}
  tv: {type: tv, room: lounge, names: {en: [TV], ko: [티비]}, state: {power: true, volume: 10, channel: one, playback: playing}}
  aircon: {type: thermostat, room: lounge, names: {en: [air conditioner], ko: [에어컨]}, state: {power: false, temperature: 24, mode: cool, measured: 22}}
  boiler: {type: thermostat, room: hall, names: {en: [boiler], ko: [보일러]}, state: {power: true, temperature: 20, mode: heat}}
  fan: {type: fan, room: bedroom, names: {en: [fan], ko: [선풍기]}, state: {power: false}}
  purifier: {type: fan, room: lounge, names: {en: [purifier], ko: [공기청정기]}, state: {power: false}}
  vacuum: {type: vacuum, room: lounge, names: {en: [robot vacuum], ko: [로봇 청소기]}, state: {activity: docked, zone: all, battery: 70}}
  blind: {type: blind, room: bedroom, names: {en: [blinds], ko: [블라인드]}, state: {position: 0}}
  kettle: {type: plug, room: kitchen, names: {en: [kettle], ko: [주전자]}, state: {power: false}}
  lock: {type: lock, room: hall, names: {en: [front door lock], ko: [도어락]}, state: {locked: true}}
  front_door: {type: sensor, room: hall, names: {en: [front door], ko: [현관문]}, state: {contact: closed}}
  garage_door: {type: door, room: garage, names: {en: [garage door], ko: [차고 문]}, state: {open: false}}
  kitchen_window: {type: sensor, room: kitchen, names: {en: [kitchen window], ko: [주방 창문]}, state: {contact: closed, battery: 50}}
  bedroom_window: {type: sensor, room: bedroom, names: {en: [bedroom window], ko: [침실 창문]}, state: {contact: closed}}
  bedroom_air: {type: sensor, room: bedroom, names: {en: [humidity sensor], ko: [습도 센서]}, state: {temperature: 19, humidity: 45, co2: 500}}
  hall_motion: {type: sensor, room: hall, names: {en: [motion sensor], ko: [동작 센서]}, state: {motion: false}}
  garage_motion: {type: sensor, room: garage, names: {en: [garage sensor], ko: [차고 센서]}, state: {motion: false}}
  leak: {type: sensor, room: kitchen, names: {en: [leak sensor], ko: [누수 센서]}, state: {leak: false}}
  meter: {type: sensor, room: garage, names: {en: [meter], ko: [전력계]}, state: {watts: 200}}
  station: {type: sensor, room: deck, names: {en: [weather station], ko: [기상 센서]}, state: {temperature: 8, humidity: 80, weather: sunny}}

channels:
  one:
    number: 1
    names: {en: [Channel One], ko: [일번 방송]}
    guide:
      - {at: "19:00", id: harbour, names: {en: [Harbour Street], ko: [항구의 밤]}}
      - {at: "21:00", id: quiz, names: {en: [Quiz Night], ko: [퀴즈 대장]}}
