# Everything that the system says. Words in braces are filled in.
format: 1

grammar: {plural_ending: s, is: is, are: are}

sentences:
  and: "{first} and {last}"
  or: "{first} or {last}"
  among: "{first} or {last}"
  state_and: "{first} and {last}"
  state_separator: ", "
  device: "the {name}"
  device_in_room: "{name} in {room}"
  group_in_place: "the {place} {kinds}"
  group_everywhere: "all the {kinds}"
  group_but: "all the {kinds} except {what}"
  all_but: "all but {what}"
  counted: "{count} {kinds}"
  devices: devices
  something: something
  "yes": "yes"
  "no": "no"

  greeting: "{name}. You are in the {room}. Type “help” for examples; Ctrl+C leaves."
  done_to: "{done} to {value}"
  by_amount: "{goal} by {amount}"
  state: "{what} {is} {state}"
  already: "{what} {is} already {state}"
  no_response: "{what} {is} not responding"
  unable: "{what} can't do that"
  not_obeyed: "{what} didn't do that"
  moving: "{what} {is} moving now"
  overtaken: "I've left {what}, which someone has changed since"
  unreported: "{what} {is} not reporting that"
  sent: "I sent that to {what}, but can't see the result"
  assumed: "I can't see {what}, so that is only the last command that was sent"
  left_on: "I left {what} on, as I don't cut plugs unasked"
  repaired: "Sorry, I took that back"
  undone: "Undone"
  undo: "undo the last command"
  undo_asked: "undo the last command"
  undo_for: "undo the change to {what}"
  undo_for_asked: "undo the change to {what}"
  so_that: "{goal}, so that {state}"
  so_that_on: "{goal}, so that {state}"
  nothing_to_undo: "There's nothing to undo"

  copy: "make {what} like {model}"
  copy_asked: "make {what} like {model}"
  offer: "Shall I {goal}?"
  noted: "Okay"
  confirm: "Shall I {goal}?"
  select: "{options}?"
  select_goal: "Shall I {options}?"
  select_room: "Which {name}: in {options}?"
  select_value: "{options} for {what}?"
  request_room: "In which room?"
  request_target: "Which device do you mean?"
  request_kind: "Which {kind} do you mean?"
  request_action: "What should I do with {what}?"
  request_value: "What {attribute} for {what}?"
  repeat: "Sorry, I didn't catch that"
  yes_or_no: "I need a plain yes or no"
  no_yes: "I didn't get a yes, so I've left it"
  dropped: "Okay, I'll leave it"
  given_up: "Sorry, I'm still not sure what you want, so I've left it"

  lacking: "I can't find “{words}” in this house"
  nothing_left: "That leaves nothing to change"
  nothing_able: "Nothing there can do that"
  later: "I can't schedule things yet, so I've done nothing. Ask me again when it's time"
  out_of_range: "The {attribute} goes from {low} to {high}"
  no_model: "I can't tell which device to change and which to copy. Name them, or point at both"
  operation: "“{words}” is not something I can do yet"
  no_such_ability: "That is not something I can do yet"
  limit: "I can't work out “{words}”, so I've changed nothing. Tell me exactly what to set"
  unfinished: "You stopped at “{words}”, so I've changed nothing. Please say it again in full"
  not_last: "The last command didn't change {what}, so I've undone nothing"
  unmeasured: "Nothing there can tell me that"
  no_notches: "I don't know what speed {words} is on {what}. Give a percentage, or say low, medium or high"
  no_such_channel: "There's no such channel"
  unknown_value: "I don't know what “{words}” would be here"

  guide_now: "{programme} is on {channel} now"
  guide_at: "{programme} is on {channel} at {time}"
  guide_empty: "The guide has nothing for that"

  # Reasons, for the belief pane and for "why did you do that?".
  why_heard: "I heard “{words}”"
  why_commit: "I was {percent} sure that you wanted to {goal}, so I went ahead"
  why_confirmed: "I asked whether to {goal}, and you said yes"
  why_guide: "I was {percent} sure that you asked about the TV guide, so I looked it up"
  why_impossible: "I was {percent} sure that this can't be done here, so I changed nothing"
  why_talk: "I was {percent} sure that you wanted nothing changed"
  why_confirm: "I was only {percent} sure that you wanted to {goal}, so I asked first"
  why_risky: "I always ask before I unlock or open a door, or start something that is marked as needing a yes"
  why_left_over: "I could not account for “{words}”, so I asked first"
  why_asking: "It may have been a question or a remark, and not a request, so I asked first"
  why_other_clause: "I was unsure of another part of the sentence, so I asked first"
  why_second_opinion: "My two models read the sentence differently, so I asked first"
  why_direction: "That value lies the other way from where it is now, so I asked first"
  why_fahrenheit: "{words} makes sense only in Fahrenheit, so I asked first"
  why_equal: "{options} were about equally likely, so I asked"
  why_select: "{options} were too likely to rule out, so I asked"
  why_request_target: "I couldn't tell which device you meant, so I asked"
  why_request_action: "I couldn't tell what you wanted done, so I asked"
  why_request_value: "I couldn't tell which setting you wanted, so I asked"
  why_offer: "The conversation seemed to have a topic, so I made an offer"
  why_offer_again: "An offer takes a yes to all of it, so I put it again"
  why_left_on: "A plug may be a freezer or a heater, so “everything” leaves it alone"
  why_no_yes: "I asked twice, and neither answer was a plain yes"
  why_dropped: "You said no, and nothing else was likely, so I left it"
  why_given_up: "Several questions had not made it clear, so I left it"
  why_repeat: "No reading was likely enough even to ask about"

  # Partitions, in the belief pane.
  anything: anything
  anything_else: "anything else"
  other: "any other {slot}"
  one_of: "any of {count} possibilities"
  do_something: "do something with {what}"
  ask_about: "ask about {what}"
  unheard: "not heard"
  usual_step: "the usual step"
  unknown_setting: "…"
  instead: "{goal} instead"

remarks:
  chatter: "I can only help with the house. Say “help” for examples"
  cancel: "Okay, never mind"
  prohibit: "Okay, I won't"
  thanks: "You're welcome"
  unasked: "I have no question open, so I've done nothing"
  help: "I can switch, dim and set the devices here, and tell you how they are. Try “turn on {what}”, point at something and say “turn this off”, or say “undo”"
  why: "I haven't done anything yet"
  nothing_else: "I don't know what you meant instead. Name it, or say “undo”"
  repeat: "I haven't said anything yet"

tasks: {control: control, status: status, guide: TV guide, repair: correction, undo: undo, copy: copying,
        offer: an offer,
        impossible: something impossible, talk: just talking}

slots: {task: task, type: type, target: target, action: action, value: value, question: question,
        query: query, obstacle: obstacle, remark: remark, steps: offer}

types:
  light: [light, lights]
  tv: [TV, TVs]
  blind: [blind, blinds]
  fan: [fan, fans]
  thermostat: [thermostat, thermostats]
  plug: [plug, plugs]
  lock: [lock, locks]
  door: [door, doors]

# For each action: as a proposal, and once it is done.
actions:
  turn_on: ["turn on {what}", "turned on {what}"]
  turn_off: ["turn off {what}", "turned off {what}"]
  toggle: ["toggle {what}", "toggled {what}"]
  open: ["open {what}", "opened {what}"]
  close: ["close {what}", "closed {what}"]
  lock: ["lock {what}", "locked {what}"]
  unlock: ["unlock {what}", "unlocked {what}"]
  mute: ["mute {what}", "muted {what}"]
  unmute: ["unmute {what}", "unmuted {what}"]
  set_brightness: ["set {what} to {value}", "set {what} to {value}"]
  set_color: ["turn {what} {value}", "turned {what} {value}"]
  set_volume: ["set {what} to volume {value}", "set {what} to volume {value}"]
  set_channel: ["switch {what} to {value}", "switched {what} to {value}"]
  set_position: ["set {what} to {value} open", "set {what} to {value} open"]
  set_speed: ["set {what} to {value}", "set {what} to {value}"]
  set_temperature: ["set {what} to {value}", "set {what} to {value}"]
  heat_to: ["turn on {what} at {value}", "turned on {what} at {value}"]
  brighten: ["brighten {what}", "brightened {what}"]
  dim: ["dim {what}", "dimmed {what}"]
  louder: ["turn up {what}", "turned up {what}"]
  quieter: ["turn down {what}", "turned down {what}"]
  raise: ["raise {what}", "raised {what}"]
  lower: ["lower {what}", "lowered {what}"]
  faster: ["speed up {what}", "sped up {what}"]
  slower: ["slow down {what}", "slowed {what}"]
  warmer: ["turn up {what}", "turned up {what}"]
  cooler: ["turn down {what}", "turned down {what}"]
  next_channel: ["switch {what} to the next channel", "switched {what}"]
  previous_channel: ["switch {what} to the previous channel", "switched {what}"]

# `value` writes a value, `state` says that a device has it, and `special` overrides `state`.
attributes:
  power: {name: power, special: {"true": "on", "false": "off"}}
  muted: {name: muting, special: {"true": muted, "false": not muted}}
  locked: {name: lock, special: {"true": locked, "false": unlocked}}
  open: {name: opening, special: {"true": open, "false": closed}}
  brightness: {name: brightness, value: "{value}%", state: "at {value}"}
  speed: {name: speed, value: "{value}%", state: "at {value} speed"}
  volume: {name: volume, state: "at volume {value}"}
  position: {name: position, value: "{value}%", state: "{value} open", special: {0: closed, 100: open}}
  temperature: {name: temperature, value: "{value}°C", state: "set to {value}"}
  measured: {name: room temperature, value: "{value}°C", state: "reading {value}"}
  color: {name: colour}
  channel: {name: channel, state: "tuned to {value}"}
