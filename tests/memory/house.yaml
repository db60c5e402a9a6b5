# The house whose memory and agenda are tested.
format: 1
name: Keep
listener: parlour
sun: {rises: "06:50", sets: "18:10"}
rooms:
  parlour: {names: {en: [parlour], ko: [응접실]}}
  galley: {names: {en: [galley], ko: [조리실]}}
devices:
  globe: {type: light, room: parlour, names: {en: [globe lamp]}, state: {power: true, brightness: 90}}
  sconce: {type: light, room: parlour, names: {en: [sconce]}, state: {power: true, brightness: 90}}
  task: {type: light, room: parlour, names: {en: [task lamp]}, state: {power: true, brightness: 90}}
  vacuum: {type: vacuum, room: parlour, names: {en: [robot vacuum]}, state: {activity: docked}}
  toaster: {type: plug, room: galley, names: {en: [toaster], ko: [토스터]}, state: {power: false}}
  kettle: {type: plug, room: galley, names: {en: [kettle]}, state: {power: false}}
  meter: {type: sensor, room: galley, names: {en: [power meter]}, state: {watts: 0}}
  side_door: {type: sensor, room: galley, names: {en: [side door]}, state: {contact: closed}}
  gas: {type: valve, room: galley, guarded: true, names: {en: [gas valve]}, state: {position: 0}}
  gate: {type: door, room: galley, names: {en: [gate]}, state: {open: false}}
  bolt: {type: lock, room: galley, names: {en: [bolt]}, state: {locked: true}}
scenes:
  welcome: {names: {en: [welcome]}, sets: {toaster: {power: true}, bolt: {locked: false}}}
