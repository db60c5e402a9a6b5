format: 1
rooms:
  living_room: {names: {en: [living room], ko: [거실]}, outline: [[0, 0], [6, 0], [6, 4.5], [0, 4.5]]}
  bedroom: {names: {en: [bedroom], ko: [침실]}, outline: [[6, 0], [10.5, 0], [10.5, 4.5], [6, 4.5]]}
  kitchen: {names: {en: [kitchen], ko: [주방]}, outline: [[0, 4.5], [4.5, 4.5], [4.5, 8], [0, 8]]}
  hall: {names: {en: [hall], ko: [현관]}, outline: [[4.5, 4.5], [7.8, 4.5], [7.8, 8], [4.5, 8]]}
  bathroom: {names: {en: [bathroom], ko: [욕실]}, outline: [[7.8, 4.5], [10.5, 4.5], [10.5, 8], [7.8, 8]]}
devices:
  living_light: {type: light, room: living_room, at: [3, 2.2], names: {en: [ceiling light], ko: [천장 등]}, state: {power: true, brightness: 80, color: white}}
  floor_lamp: {type: light, room: living_room, at: [0.7, 0.8], names: {en: [floor lamp], ko: [스탠드]}, state: {power: false, brightness: 60, color: warm white}}
  tv: {type: tv, room: living_room, at: [5.3, 2.2], names: {en: [TV], ko: [티비]}, state: {power: false, volume: 20, muted: false}}
  bedside_lamp: {type: light, room: bedroom, at: [9.7, 1.2], names: {en: [bedside lamp], ko: [침대 등]}, state: {power: false, brightness: 40, color: warm white}}
  curtains: {type: blind, room: bedroom, at: [8.2, 0.5], names: {en: [curtains], ko: [커튼]}, state: {position: 100}}
  kitchen_light: {type: light, room: kitchen, at: [2.2, 6.2], names: {en: [ceiling light], ko: [천장 등]}, state: {power: false, brightness: 80}}
  hall_light: {type: light, room: hall, at: [6.1, 5.9], names: {en: [ceiling light], ko: [천장 등]}, state: {power: false}}
  front_door: {type: lock, room: hall, at: [6.1, 7.4], names: {en: [front door], ko: [현관문]}, state: {locked: true}}
  bathroom_light: {type: light, room: bathroom, at: [9.1, 6.2], names: {en: [mirror light], ko: [거울 등]}, state: {power: false}}
