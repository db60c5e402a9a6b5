format: 1
rooms:
  living_room: {names: {en: [living room], ko: [거실]}, outline: [[0, 0], [6, 0], [6, 4.5], [0, 4.5]]}
  kitchen: {names: {en: [kitchen], ko: [주방]}, outline: [[0, 4.5], [3.5, 4.5], [3.5, 7], [0, 7]]}
  bathroom: {names: {en: [bathroom], ko: [욕실]}, outline: [[3.5, 4.5], [6, 4.5], [6, 7], [3.5, 7]]}
devices:
  living_light: {type: light, room: living_room, at: [3, 2.2], names: {en: [ceiling light], ko: [천장 등]}, state: {power: true, brightness: 80, color: white}}
  floor_lamp: {type: light, room: living_room, at: [0.7, 0.8], names: {en: [floor lamp], ko: [스탠드]}, state: {power: false, brightness: 60, color: warm white}}
  tv: {type: tv, room: living_room, at: [5.3, 2.2], names: {en: [TV], ko: [티비]}, state: {power: false, volume: 20, muted: false}}
  blinds: {type: blind, room: living_room, at: [3, 0.5], names: {en: [blinds], ko: [블라인드]}, state: {position: 100}}
  kitchen_light: {type: light, room: kitchen, at: [1.7, 5.7], names: {en: [ceiling light], ko: [천장 등]}, state: {power: false, brightness: 80}}
  bathroom_light: {type: light, room: bathroom, at: [4.7, 5.7], names: {en: [mirror light], ko: [거울 등]}, state: {power: false}}
