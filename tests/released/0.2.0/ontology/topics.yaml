# What a conversation can be about, and what is then worth offering. docs/topics.md explains each key.
format: 1

offer_at: 0.8
most_steps: 4

ranges:
  entertainment:
    tv: [turn_on, set_channel, next_channel, previous_channel, guide_what, guide_when]
  rest:
    light: [turn_on, turn_off, brighter, dimmer]
    blind: [open, close, up, down]
    lock: [lock, close, ask_locked]
    plug: [turn_on]
  coming_and_going:
    light: [turn_on, turn_off]
    lock: [lock, unlock, open, close]
    door: [open, close]
  meals:
    light: [turn_on, brighter, dimmer]
    fan: [turn_on, faster]
    plug: [turn_on]

topics:
  film:
    range: entertainment
    half_life: 75
    leans: {tv: 20, light: 1, blind: 1}
    ended_by: {tv: [turn_off]}
    offers:
      - {action: set_brightness, to: 20, only: lowering, type: light, where: [screen, here]}
      - {action: close, type: blind, where: [screen, here]}
      - {action: turn_on, type: tv, where: [screen]}
  sport:
    range: entertainment
    half_life: 75
    leans: {tv: 20}
    ended_by: {tv: [turn_off]}
    offers:
      - {action: set_channel, to: sport_channel, type: tv, where: [screen]}
      - {action: turn_on, type: tv, where: [screen]}
      - {action: unmute, type: tv, where: [screen]}
      - {action: set_brightness, to: 40, only: lowering, type: light, where: [screen, here]}
  bedtime:
    range: rest
    half_life: 20
    leans: {light: 2, lock: 1.5, blind: 1.5, thermostat: 1.2}
    ended_by: {blind: [raise]}
    offers:
      - {action: turn_off, type: light, where: [house], spare: [bedroom, other_bedroom, bathroom, night_light]}
      - {action: lock, type: lock, where: [house]}
      - {action: turn_off, type: tv, where: [house], spare: [bedroom, other_bedroom]}
      - {action: close, type: blind, where: [own_bedroom]}
      - {action: close, type: door, where: [house]}
  waking:
    range: rest
    half_life: 15
    leans: {blind: 2, light: 1.5, thermostat: 1.5, plug: 1.5}
    ended_by: {blind: [lower]}
    offers:
      - {action: open, type: blind, where: [here, own_bedroom]}
      - {action: turn_on, type: light, where: [here], spare: [night_light, reading_light]}
      - {action: turn_on, type: plug, where: [coffee_maker]}
  reading:
    range: rest
    half_life: 40
    leans: {light: 15}
    ended_by: {tv: [turn_on, set_channel]}
    offers:
      - {action: set_brightness, to: 80, only: raising, type: light, where: [here], prefer: reading_light, spare: [night_light]}
      - {action: turn_on, type: light, where: [here], prefer: reading_light, spare: [night_light]}
      - {action: turn_off, type: tv, where: [here]}
  leaving:
    range: coming_and_going
    half_life: 5
    leans: {lock: 2, door: 2, light: 1.5, thermostat: 1.5}
    ended_by: {tv: [turn_on, set_channel]}
    # No door is shut, since the car may be on its way through; no plug, since it may be a freezer.
    offers:
      - {action: turn_off, type: light, where: [house]}
      - {action: turn_off, type: tv, where: [house]}
      - {action: lock, type: lock, where: [house]}
      - {action: turn_off, type: fan, where: [house]}
      - {action: set_temperature, to: 17, only: lowering, type: thermostat, where: [house]}
  arriving:
    range: coming_and_going
    half_life: 5
    leans: {light: 2, lock: 1.5, door: 1.5, thermostat: 1.5}
    offers:
      - {action: turn_on, type: light, where: [entrance], spare: [night_light]}
      - {action: turn_on, type: light, where: [here], spare: [night_light, reading_light]}
      - {action: set_temperature, to: 21, only: raising, type: thermostat, where: [house]}
  cooking:
    range: meals
    half_life: 25
    leans: {light: 1.5, fan: 2, plug: 2}
    offers:
      - {action: set_brightness, to: 100, only: raising, type: light, where: [kitchen]}
      - {action: turn_on, type: light, where: [kitchen]}
      - {action: turn_on, type: fan, where: [kitchen]}
  dining:
    range: meals
    half_life: 25
    leans: {light: 5}
    offers:
      - {action: set_brightness, to: 60, type: light, where: [dining, kitchen, here]}
      - {action: turn_on, type: light, where: [dining, kitchen, here]}
      - {action: turn_off, type: tv, where: [dining, here]}
