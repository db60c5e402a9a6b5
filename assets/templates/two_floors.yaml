format: 1
floors:
  downstairs: {names: {en: [downstairs], ko: [1층]}}
  upstairs: {names: {en: [upstairs], ko: [2층]}}
rooms:
  living_room: {floor: downstairs, names: {en: [living room], ko: [거실]}, outline: [[0, 0], [8, 0], [8, 4.5], [0, 4.5]]}
  kitchen: {floor: downstairs, names: {en: [kitchen], ko: [주방]}, outline: [[0, 4.5], [5, 4.5], [5, 8.5], [0, 8.5]]}
  hall: {floor: downstairs, names: {en: [hall], ko: [현관]}, outline: [[5, 4.5], [8, 4.5], [8, 8.5], [5, 8.5]]}
  bedroom: {floor: upstairs, names: {en: [bedroom], ko: [침실]}, outline: [[10, 0], [14.5, 0], [14.5, 4.5], [10, 4.5]]}
  study: {floor: upstairs, names: {en: [study], ko: [서재]}, outline: [[14.5, 0], [18, 0], [18, 4.5], [14.5, 4.5]]}
  bathroom: {floor: upstairs, names: {en: [bathroom], ko: [욕실]}, outline: [[10, 4.5], [13, 4.5], [13, 8.5], [10, 8.5]]}
  landing: {floor: upstairs, names: {en: [landing], ko: [복도]}, outline: [[13, 4.5], [18, 4.5], [18, 8.5], [13, 8.5]]}
devices:
  living_light: {type: light, room: living_room, at: [4, 2.2], names: {en: [ceiling light], ko: [천장 등]}, state: {power: true, brightness: 80, color: white}}
  tv: {type: tv, room: living_room, at: [7.3, 2.2], names: {en: [TV], ko: [티비]}, state: {power: false, volume: 20, muted: false}}
  thermostat: {type: thermostat, room: living_room, at: [0.8, 3.7], names: {en: [thermostat], ko: [보일러]}, state: {power: true, temperature: 21, measured: 20}}
  kitchen_light: {type: light, room: kitchen, at: [2.5, 6.5], names: {en: [ceiling light], ko: [천장 등]}, state: {power: false, brightness: 80}}
  hall_light: {type: light, room: hall, at: [6.5, 6], names: {en: [ceiling light], ko: [천장 등]}, state: {power: false}}
  front_door: {type: lock, room: hall, at: [6.5, 7.9], names: {en: [front door], ko: [현관문]}, state: {locked: true}}
  bedside_lamp: {type: light, room: bedroom, at: [10.8, 1.2], names: {en: [bedside lamp], ko: [침대 등]}, state: {power: false, brightness: 40, color: warm white}}
  curtains: {type: blind, room: bedroom, at: [12.3, 0.5], names: {en: [curtains], ko: [커튼]}, state: {position: 100}}
  desk_lamp: {type: light, room: study, at: [17, 1.2], names: {en: [desk lamp], ko: [책상 램프]}, state: {power: false, brightness: 70, color: white}}
  bathroom_light: {type: light, room: bathroom, at: [11.5, 6.5], names: {en: [mirror light], ko: [거울 등]}, state: {power: false}}
  landing_light: {type: light, room: landing, at: [15.5, 6.5], names: {en: [ceiling light], ko: [천장 등]}, state: {power: false}}
