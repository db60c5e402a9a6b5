format: 1
name: Cottage
listener: kitchen
rooms:
  kitchen: {names: {en: [kitchen], ko: [주방]}}
  garden: {names: {en: [garden], ko: [정원]}}
devices:
  lamp: {type: light, room: kitchen, names: {en: [ceiling light], ko: [천장 등]}, state: {power: true, brightness: 50}}
  radio: {type: speaker, room: kitchen, names: {en: [speaker], ko: [스피커]}, state: {power: true, volume: 20, playback: playing}}
  robot: {type: vacuum, room: kitchen, names: {en: [vacuum], ko: [청소기]}, state: {activity: docked, zone: all}}
  dishwasher: {type: dishwasher, room: kitchen, names: {en: [dishwasher], ko: [식기세척기]}, state: {cycle: idle, course: eco, minutes_left: 35}}
  mower: {type: mower, room: garden, names: {en: [lawn mower], ko: [잔디깎이]}, state: {mowing: parked, cutting_height: 45, battery: 80}}
