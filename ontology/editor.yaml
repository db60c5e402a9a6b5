# How new things start out in the editor. Their names are in each language's editor.yaml.
format: 1

# Types that only Home Assistant has.
only_real: [scene]

# What a new device can do. A type that is not listed can do all that its capabilities allow.
abilities:
  light: [power, brightness, color]
  tv: [power, volume, muted, channel]
  speaker: [power, volume, muted, playback, track]
  blind: [position]
  fan: [power, speed]
  thermostat: [power, temperature, measured]
  humidifier: [power, humidity]
  door: [open]
  sensor: [temperature, humidity]

# By attribute. Otherwise a number starts at its lowest, and a choice at its first.
values: {brightness: 80, kelvin: 3500, volume: 20, speed: 50, temperature: 21, measured: 20, humidity: 45,
         battery: 100, air_temperature: 21, air_humidity: 45, co2: 500, watts: 0, weather: clear,
         playback: stopped, contact: closed, mode: auto}

# Width and depth in metres, in the order of the palette.
sizes: {doorway: [0.85, 0.1], window: [1.4, 0.2], sofa: [2.2, 0.9], armchair: [0.85, 0.85], table: [1.5, 0.9],
        chair: [0.45, 0.45], bed: [1.6, 2.05], desk: [1.4, 0.7], cabinet: [1.4, 0.5], shelf: [1.4, 0.35],
        counter: [2.4, 0.65], stove: [0.7, 0.55], sink: [0.85, 0.5], bath: [1.7, 0.8], toilet: [0.45, 0.7],
        rug: [2.2, 1.5], plant: [0.6, 0.6], car: [1.7, 3.6]}

# Common devices that can be asked for by name. With a `state`, one has only those abilities.
models:
  lamp: {type: light}
  ceiling_light: {type: light}
  air_conditioner: {type: thermostat, state: {power: false, temperature: 24, mode: cool, speed: 50}}
  air_purifier: {type: fan}
  garage_door: {type: door}
  gas_valve: {type: valve, guarded: true}
  kettle: {type: plug}
  coffee_maker: {type: plug}
  washing_machine: {type: plug}
  fridge: {type: plug, state: {power: true}}
  thermometer: {type: sensor}
  motion_sensor: {type: sensor, state: {motion: false}}
  window_sensor: {type: sensor, state: {contact: closed}}
  door_sensor: {type: sensor, state: {contact: closed}}
  leak_sensor: {type: sensor, state: {leak: false}}
