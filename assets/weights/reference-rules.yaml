# The rules under which the recognisers' confidences were calibrated. To change the prior, edit
# ontology/rules.yaml: the belief moves by the ratio of a rule there to its reference here.
format: 1
rules:
  - task -> control(type) 0.53
  - task -> status(any.target, question) 0.15
  - task -> schedule(type, timing) 0.03
  - task -> scene(value, timing) 0.015
  - task -> errand(errand, timing) 0.03
  - task -> redo 0.005
  - task -> guide(query) 0.03
  - task -> repair(type) 0.03
  - task -> copy(any.target, value) 0.01
  - task -> undo(any.target) 0.03
  - task -> offer(steps) 0.01
  - task -> impossible(obstacle) 0.04
  - task -> talk(remark) 0.09

  - type -> light(light.target, light.action) 0.50
  - type -> tv(tv.target, tv.action) 0.18
  - type -> blind(blind.target, blind.action) 0.07
  - type -> fan(fan.target, fan.action) 0.05
  - type -> thermostat(thermostat.target, thermostat.action) 0.06
  - type -> plug(plug.target, plug.action) 0.05
  - type -> lock(lock.target, lock.action) 0.03
  - type -> door(door.target, door.action) 0.02
  - type -> mixed(mixed.target, mixed.action, value) 0.04

  - light.action -> turn_on 0.32
  - light.action -> turn_off 0.34
  - light.action -> toggle 0.01
  - light.action -> set_brightness(value) 0.11
  - light.action -> brighten(value) 0.07
  - light.action -> dim(value) 0.08
  - light.action -> set_color(value) 0.07

  - tv.action -> turn_on 0.18
  - tv.action -> turn_off 0.18
  - tv.action -> toggle 0.01
  - tv.action -> mute 0.06
  - tv.action -> unmute 0.04
  - tv.action -> set_volume(value) 0.08
  - tv.action -> louder(value) 0.12
  - tv.action -> quieter(value) 0.14
  - tv.action -> set_channel(value) 0.14
  - tv.action -> next_channel(value) 0.03
  - tv.action -> previous_channel(value) 0.02

  - blind.action -> open 0.35
  - blind.action -> close 0.35
  - blind.action -> set_position(value) 0.14
  - blind.action -> raise(value) 0.08
  - blind.action -> lower(value) 0.08

  - fan.action -> turn_on 0.33
  - fan.action -> turn_off 0.33
  - fan.action -> toggle 0.01
  - fan.action -> set_speed(value) 0.13
  - fan.action -> faster(value) 0.10
  - fan.action -> slower(value) 0.10

  - thermostat.action -> turn_on 0.12
  - thermostat.action -> turn_off 0.12
  - thermostat.action -> toggle 0.01
  - thermostat.action -> set_temperature(value) 0.32
  - thermostat.action -> heat_to(value) 0.03
  - thermostat.action -> warmer(value) 0.22
  - thermostat.action -> cooler(value) 0.18

  - plug.action -> turn_on 0.50
  - plug.action -> turn_off 0.48
  - plug.action -> toggle 0.02

  - lock.action -> lock 0.55
  - lock.action -> unlock 0.30
  - lock.action -> close 0.05
  - lock.action -> open 0.10

  - door.action -> open 0.50
  - door.action -> close 0.50
