# What holds across capabilities. The keys of a capability file may stand here too, and have the last word.
format: 2

# "Kitchen off" means the lights, but "turn it down in the kitchen" could mean anything there.
whole_room_intents: [turn_on, turn_off, toggle, ask_on, ask_off]
# These say too little to tell which device is meant.
vague_intents: [set, up, down, stop, open, close, ask_state]
# "Down" moves the highest level: "close the blinds all the way" is the bottom of the range.
downward_intents: [down, dimmer, quieter, slower, cooler, close, less_humid, warmer_light]
# A level given with one of these counts from the other end: closed by 80 percent is open by 20.
closing_intents: [close]
# What an intent comes to for lights that lack its attribute.
otherwise: {brighter: turn_on, warmer: warmer_light, cooler: cooler_light}
# What a mark of the pen asks for: the first that suits what it is drawn on.
marks: {tick: [turn_on, open], cross: [turn_off, close], up: [up], down: [down], question: [ask_state]}
