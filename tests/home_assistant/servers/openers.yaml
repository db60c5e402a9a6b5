# A Home Assistant with ways in that look like something else, groups, and devices with no feedback.
api:
websocket_api:
config:
onboarding:
conversation:

input_boolean:
  shelly:
  driveway:
  tor:
  study_blind:
  gate_light:
  landing_a:
  landing_b:
  gate_motor: {name: Gate motor}
  freezer: {name: Freezer}

counter:
  radio_codes:

template:
  - cover:
      - name: Shelly 2PM
        unique_id: shelly
        device_class: shutter
        state: "{{ 'open' if is_state('input_boolean.shelly', 'on') else 'closed' }}"
        open_cover: {action: input_boolean.turn_on, entity_id: input_boolean.shelly}
        close_cover: {action: input_boolean.turn_off, entity_id: input_boolean.shelly}
      - name: Driveway
        unique_id: driveway
        state: "{{ 'open' if is_state('input_boolean.driveway', 'on') else 'closed' }}"
        open_cover: {action: input_boolean.turn_on, entity_id: input_boolean.driveway}
        close_cover: {action: input_boolean.turn_off, entity_id: input_boolean.driveway}
      - name: Garagentor
        unique_id: tor
        device_class: shade
        state: "{{ 'open' if is_state('input_boolean.tor', 'on') else 'closed' }}"
        open_cover: {action: input_boolean.turn_on, entity_id: input_boolean.tor}
        close_cover: {action: input_boolean.turn_off, entity_id: input_boolean.tor}
      - name: Study Blind
        unique_id: study_blind
        state: "{{ 'open' if is_state('input_boolean.study_blind', 'on') else 'closed' }}"
        open_cover: {action: input_boolean.turn_on, entity_id: input_boolean.study_blind}
        close_cover: {action: input_boolean.turn_off, entity_id: input_boolean.study_blind}
  - light:
      - name: Gate (Shelly)
        unique_id: gate_light
        state: "{{ is_state('input_boolean.gate_light', 'on') }}"
        turn_on: {action: input_boolean.turn_on, entity_id: input_boolean.gate_light}
        turn_off: {action: input_boolean.turn_off, entity_id: input_boolean.gate_light}
      - name: Sconce
        unique_id: landing_a
        state: "{{ is_state('input_boolean.landing_a', 'on') }}"
        turn_on: {action: input_boolean.turn_on, entity_id: input_boolean.landing_a}
        turn_off: {action: input_boolean.turn_off, entity_id: input_boolean.landing_a}
      - name: Night Light
        unique_id: landing_b
        state: "{{ is_state('input_boolean.landing_b', 'on') }}"
        turn_on: {action: input_boolean.turn_on, entity_id: input_boolean.landing_b}
        turn_off: {action: input_boolean.turn_off, entity_id: input_boolean.landing_b}
  - switch:
      - name: Fountain
        unique_id: fountain
        turn_on: {action: counter.increment, entity_id: counter.radio_codes}
        turn_off: {action: counter.increment, entity_id: counter.radio_codes}

cover:
  - {platform: group, name: North, entities: [cover.shelly_2pm]}
  - {platform: group, name: Ground Shades, entities: [cover.north, cover.study_blind]}

light:
  - {platform: group, name: Chandelier, entities: [light.sconce, light.night_light]}
  - {platform: group, name: Garden Lights, entities: [light.gate_shelly]}
