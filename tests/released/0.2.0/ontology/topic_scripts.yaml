# How commands show a topic, in any language. Only training reads this; docs/topics.md explains it.
format: 1

places: [lounge, kitchen, dining_room, bedroom, study, entrance, bathroom, garage, elsewhere]

things:
  light: {type: light, actions: &lit [turn_on, turn_off, brighten, dim, set_color], share: 8}
  reading_light: {type: light, actions: *lit, places: [lounge, bedroom, study]}
  bedside_light: {type: light, actions: *lit, places: [bedroom]}
  night_light: {type: light, actions: *lit, places: [bedroom, elsewhere]}
  worktop_light: {type: light, actions: *lit, places: [kitchen]}
  table_light: {type: light, actions: *lit, places: [kitchen, dining_room]}
  entrance_light: {type: light, actions: *lit, places: [entrance]}
  all_lights: {type: light, actions: [turn_on, turn_off, dim], places: []}
  everything: {type: light, actions: [turn_on, turn_off], places: []}
  tv: {type: tv, actions: [turn_on, turn_off, louder, quieter, mute, unmute], places: &seats [lounge, bedroom], share: 3, shows: other_channel}
  film_channel: {type: tv, actions: &shown [set_channel, guide_what, guide_when], places: *seats, shows: film_channel}
  sport_channel: {type: tv, actions: *shown, places: *seats, shows: sport_channel}
  other_channel: {type: tv, actions: *shown, places: *seats, shows: other_channel, share: 2}
  blind: {type: blind, actions: [raise, lower], places: [lounge, bedroom, dining_room, study, kitchen], share: 3}
  fan: {type: fan, actions: &blown [turn_on, turn_off, faster, slower], places: [lounge, bedroom, study], share: 2}
  extractor: {type: fan, actions: *blown, places: [kitchen]}
  heating: {type: thermostat, actions: [turn_on, turn_off, warmer, cooler], places: [lounge, entrance], share: 2}
  coffee: {type: plug, actions: &switched [turn_on, turn_off], places: [kitchen]}
  cooker: {type: plug, actions: *switched, places: [kitchen]}
  plug: {type: plug, actions: *switched, share: 2}
  lock: {type: lock, actions: [lock, unlock, ask_locked], places: [entrance, elsewhere], share: 2}
  door: {type: door, actions: [open, close], places: [garage, entrance]}

# Where several scripts fit, the first counts. The model knows the day as parts that begin at
# 4, 10, 16, 20 and 22.
scripts:
  - topic: film
    alone: 0.35
    key: [set_channel film_channel]
    also: &watching [lower blind, dim|turn_off light@lounge|bedroom, dim|turn_off all_lights|reading_light, louder|unmute|turn_on tv]
  - topic: film
    key: [set_channel film_channel]
    also: [guide_what|guide_when film_channel]
  - topic: sport
    alone: 0.35
    key: [set_channel sport_channel]
    also: *watching
  - topic: sport
    key: [set_channel sport_channel]
    also: [guide_what|guide_when sport_channel]
  - topic: reading
    key: [turn_on|brighten reading_light]
    also: [turn_off|mute|quieter tv, turn_on|brighten light@study, turn_off|dim light@lounge|bedroom]
  - topic: bedtime
    key: [turn_on night_light]
    also: &retiring
      - turn_off all_lights|everything|tv|bedside_light|reading_light
      - turn_off|dim light@bedroom
      - lower blind@bedroom
      - lock|ask_locked lock
  - topic: bedtime
    hours: [20, 4]
    key: [lower blind@bedroom, turn_off all_lights|everything, lock lock, turn_off|dim bedside_light]
    also: *retiring
  - topic: bedtime
    hours: [22, 4]
    key: [lock|ask_locked lock, lower blind@bedroom]
    also: [turn_off light|entrance_light, cooler heating, close door]
  - topic: waking
    key: [turn_on coffee]
    also: [raise blind@bedroom]
  - topic: waking
    hours: [4, 10]
    key: [raise blind@bedroom, turn_on coffee]
    also: [raise blind, warmer|turn_on heating, turn_on|brighten light@bedroom|bathroom|kitchen, turn_on bedside_light, turn_off night_light]
  - topic: waking
    hours: [4, 10]
    key: [turn_on|brighten bedside_light, turn_on|brighten light@bedroom, turn_off night_light]
    also: [warmer|turn_on heating, turn_on light@bathroom, raise blind]
  - topic: leaving
    key: [turn_off all_lights|everything]
    also: [open door, unlock lock]
  - topic: leaving
    hours: [4, 20]
    key: [turn_off all_lights|everything]
    also: [lock|ask_locked lock, cooler|turn_off heating, close door]
  - topic: leaving
    hours: [4, 16]
    key: [lock lock]
    also: [cooler|turn_off heating, turn_off tv]
  - topic: arriving
    key: [unlock lock, open door]
    also: [turn_on entrance_light|all_lights, turn_on light@entrance|lounge|kitchen, warmer|turn_on heating]
  - topic: arriving
    hours: [16, 22]
    key: [turn_on entrance_light, turn_on light@entrance]
    also: [warmer|turn_on heating, close door]
  - topic: cooking
    key: [turn_on cooker, turn_on|faster extractor]
    also: [turn_on|brighten worktop_light, turn_on|brighten light@kitchen, turn_on coffee|cooker|extractor]
  - topic: cooking
    hours: [10, 22]
    key: [turn_on|brighten worktop_light]
    also: [turn_on coffee]
  - topic: dining
    key: [turn_on|dim|set_color table_light, turn_on|dim light@dining_room]
    also: [turn_off|mute tv, turn_off extractor|cooker|worktop_light, lower blind@dining_room]
