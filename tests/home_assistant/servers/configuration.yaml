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
input_boolean: !include crowd.yaml

template:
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
      - name: Vault Light
        unique_id: hidden
        turn_on: []
        turn_off: []
  - cover:
      - name: Side Gate
        unique_id: gate_of_no_class
        open_cover: []
        close_cover: []
