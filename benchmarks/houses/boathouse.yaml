# For measuring spoken dialogs only: nothing is fitted on this house, and its failures are not read.
format: 1
name: The Boathouse
listener: sitting_room

rooms:
  sitting_room: {names: {en: [sitting room]}}
  galley: {names: {en: [galley]}}
  chart_room: {names: {en: [chart room]}}
  main_bedroom: {names: {en: [main bedroom]}}
  marens_room: {names: {en: [Maren's room]}}
  washroom: {names: {en: [washroom]}}
  porch: {names: {en: [porch]}}
  boat_shed: {names: {en: [boat shed]}}

devices:
  arc_lamp: {type: light, room: sitting_room, names: {en: [arc lamp]}, state: {power: false, brightness: 50, color: white}}
  picture_light: {type: light, room: sitting_room, names: {en: [picture light]}, state: {power: false, brightness: 50, color: white}}
  corner_lamp: {type: light, room: sitting_room, names: {en: [corner lamp]}, state: {power: false, brightness: 50, color: white}}
  television: {type: tv, room: sitting_room, names: {en: [television]}, state: {power: true, volume: 20, muted: false}}
  bay_blind: {type: blind, room: sitting_room, names: {en: [bay blind]}, state: {position: 0}}
  radiator: {type: thermostat, room: sitting_room, names: {en: [radiator]}, state: {power: true, temperature: 20}}
  hob_light: {type: light, room: galley, names: {en: [hob light]}, state: {power: false, brightness: 50, color: white}}
  counter_strip: {type: light, room: galley, names: {en: [counter strip]}, state: {power: false, brightness: 50, color: white}}
  toaster: {type: plug, room: galley, names: {en: [toaster]}, state: {power: false}}
  rice_cooker: {type: plug, room: galley, names: {en: [rice cooker]}, state: {power: false}}
  extractor: {type: fan, room: galley, names: {en: [extractor]}, state: {power: false, speed: 50}}
  desk_lamp: {type: light, room: chart_room, names: {en: [desk lamp]}, state: {power: false, brightness: 50, color: white}}
  brass_lantern: {type: light, room: chart_room, names: {en: [brass lantern]}, state: {power: false, brightness: 50, color: white}}
  plotter: {type: plug, room: chart_room, names: {en: [plotter]}, state: {power: false}}
  skylight_shade: {type: blind, room: chart_room, names: {en: [skylight shade]}, state: {position: 0}}
  bedside_lamp: {type: light, room: main_bedroom, names: {en: [bedside lamp]}, state: {power: false, brightness: 50, color: white}}
  wardrobe_light: {type: light, room: main_bedroom, names: {en: [wardrobe light]}, state: {power: false, brightness: 50, color: white}}
  tower_fan: {type: fan, room: main_bedroom, names: {en: [tower fan]}, state: {power: false, speed: 50}}
  curtains: {type: blind, room: main_bedroom, names: {en: [curtains]}, state: {position: 0}}
  bedside_lamp_2: {type: light, room: marens_room, names: {en: [bedside lamp]}, state: {power: false, brightness: 50, color: white}}
  star_projector: {type: light, room: marens_room, names: {en: [star projector]}, state: {power: false, brightness: 50, color: white}}
  electric_blanket: {type: plug, room: marens_room, names: {en: [electric blanket]}, state: {power: false}}
  mirror_light: {type: light, room: washroom, names: {en: [mirror light]}, state: {power: false, brightness: 50, color: white}}
  towel_rail: {type: plug, room: washroom, names: {en: [towel rail]}, state: {power: false}}
  storm_lantern: {type: light, room: porch, names: {en: [storm lantern]}, state: {power: false, brightness: 50, color: white}}
  side_door: {type: lock, room: porch, names: {en: [side door]}, state: {locked: true}}
  bench_light: {type: light, room: boat_shed, names: {en: [bench light]}, state: {power: false, brightness: 50, color: white}}
  winch_light: {type: light, room: boat_shed, names: {en: [winch light]}, state: {power: false, brightness: 50, color: white}}
  bilge_pump: {type: plug, room: boat_shed, names: {en: [bilge pump]}, state: {power: false}}
  slipway_door: {type: door, room: boat_shed, names: {en: [slipway door]}, state: {open: false}}
