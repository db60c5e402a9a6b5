# The Home Assistant that the tests talk to: its demo devices, and a few that misbehave.
homeassistant:
  customize:
    media_player.walkman: {device_class: tv}
    media_player.lounge_room: {device_class: tv}
api:
websocket_api:
config:
onboarding:
conversation:
demo:
sun:
input_boolean: !include crowd.yaml

scene:
  - {name: Cosy, entities: {light.reading_lamp: "on", light.desk_lamp: "off"}}
  - {name: Welcome, entities: {light.reading_lamp: "on", lock.kitchen_door: unlocked}}
  - {name: Alarming, entities: {light.reading_lamp: "on", select.speed: light_speed}}
script:
  chime: {alias: Chime, sequence: [{action: counter.increment, entity_id: counter.chimes}]}
counter:
  chimes:
input_number:
  skylight: {min: 0, max: 1}
  fuse: {min: 0, max: 1, initial: 1}

template:
  - binary_sensor:
      - name: Skylight
        unique_id: skylight
        device_class: window
        state: "{{ is_state('input_number.skylight', '1.0') }}"
  - sensor:
      - {name: Oven Draw, unique_id: oven, device_class: power, unit_of_measurement: kW, state: "1.25"}
  - light:
      - name: Reading Lamp
        unique_id: reading_lamp
        turn_on: []
        turn_off: []
        set_level: []
      - name: Desk Lamp
        unique_id: desk_lamp_den
        turn_on: []
        turn_off: []
      - name: Desk Lamp
        unique_id: desk_lamp_attic
        turn_on: []
        turn_off: []
      - name: Porch Lantern
        unique_id: unplugged
        availability: "{{ false }}"
        turn_on: []
        turn_off: []
      - name: Stubborn Lamp
        unique_id: stubborn
        state: "{{ false }}"
        turn_on: []
        turn_off: []
      - name: Shed Lamp
        unique_id: fused
        availability: "{{ is_state('input_number.fuse', '1.0') }}"
        turn_on: []
        turn_off: []
      - name: Vault Light
        unique_id: hidden
        turn_on: []
        turn_off: []
  - cover:
      - name: Side Gate
        unique_id: gate_of_no_class
        open_cover: []
        close_cover: []
