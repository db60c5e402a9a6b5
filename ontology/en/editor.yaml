# What can be said in the editor. The nouns for the types of device come from the capabilities.
format: 1

# Regular expressions for a whole sentence. {thing}, {room} and {name} stand for any words.
sentences:
  put:
    - "(?:put|add|place|hang|install) (?:an?|another|one) {thing} (?:t?here|(?:in|to) the {room}) (?:called|named) (?:the )?{name}"
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing} (?:right |over |in |up )?t?here"
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing} (?:in|to|into) (?:this room|the {room})"
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing} (?:in|to|into) {room}"
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing}"
    # With `definite`, a device that has that name already may be meant, and then none is added.
    - "(?:put|add|place|hang|install) (?P<definite>the |my )?{thing} (?:right |over |in |up )?t?here"
    - "(?:there is |there's |i want |i have )?(?:an?|another) {thing} (?:goes )?t?here"
  # Parts of a {thing}: the name of a new device, and the room of one that there is.
  called: ["{thing} (?:called|named) (?:the )?{name}"]
  within: ["{thing} (?:in|from) the {room}"]
  # These take only one of `rooms`.
  name_room:
    - "(?:(?:this|that|here|this room)(?: is|'s) )?(?:the |my |our |an? )?{name}(?: here)?"
  # These may be remarks, so the name must end in a noun for a room or a device.
  state:
    - "(?:this|that|here|this room|this one)(?: is|'s) (?:the|my|our) {name}"
    - "(?:this|that|this room) is (?P<name>\\w+'s .+)"
  name:
    - "(?:this|that|this room|this one) is called (?:the )?{name}"
    - "(?:call|name) (?:this room|this one|this|that|it) (?:the )?{name}"
    - "rename (?:this room|this one|this|that|it) (?:to|as) (?:the )?{name}"
    - "change (?:the|its) name to (?:the )?{name}"
    - "rename (?:the |my )?{thing} (?:to|as) (?:the )?{name}"
  move:
    - "move (?:this|that|it) (?:to|into) (?:the )?{room}"
    - "move (?:the |my )?{thing} (?:(?:right |over |to )?t?here|(?:to|into) this room)"
    - "move (?:the |my )?{thing} (?:to|into) (?:the )?{room}"
  remove_named: ["(?:remove|delete|erase) (?!this |that )(?:the |my )?{thing}"]
  remove: ["(?:remove|delete|erase) (?:this|that|it)(?: one)?"]
  turn: ["rotate (?:this|that|it)", "turn (?:this|that|it) (?:round|around)"]
  add_floor: ["add (?:a|another) (?:floor|storey|level)"]
  undo: ["undo(?: that| it)?"]
  redo: ["redo(?: that| it)?"]
# These may open or close any sentence.
courtesies: [please, ok, okay, now, and, can you, could you, thanks, thank you]
# With one of these words, the sentence says more than a name.
never_in_names: [not, "no", never, and, or, but, if, when, then, here, there, is, isn't, was, with, without, near, beside,
                 next, under, above, by, "on", "off", in, to, wrong, a, an, quits, even, done, later, tomorrow, again, whatever,
                 something, anything, this, that, it, you, i, we]
never_ending_names: [right, yeah, huh, eh, maybe, too, though, back, up, out, good]
# With one of these, "this is the ..." is a remark.
never_in_statements: [right, same, other, only, last, best, worst, favou?rite, biggest, smallest, nicest, whole, broken, old, new]
# The last word of a name, besides the nouns for rooms and devices.
room_endings: ['.*room', den, area, attic, basement, cellar, closet, landing, porch, patio, terrace, workshop, studio, gym]
device_endings: [oven, iron, charger, radio]
# Found in a sentence, it asks for a new device whatever there is.
another: '\b(?:an?|another|one|some)\b'
# In metres.
units: {m: 1, metre: 1, metres: 1, meter: 1, meters: 1, cm: 0.01, mm: 0.001, ft: 0.3048, foot: 0.3048, feet: 0.3048,
        "'": 0.3048, in: 0.0254, inch: 0.0254, inches: 0.0254, '"': 0.0254}
# A name that holds one of these is pointed out.
command_words: ["on", "off", up, down, open, close, closed, shut, dim, brighten, turn, stop, start, play, pause,
                mute, all, everything, except, not, "no", undo, cancel]

new: {room: room, floor: "floor {number}", scene: new scene, channel: new channel}

# A room that is given one of these names gets its name in the other languages too.
rooms:
  living_room: [living room, lounge, sitting room]
  kitchen: [kitchen]
  dining_room: [dining room]
  bedroom: [bedroom]
  master_bedroom: [master bedroom, main bedroom]
  kids_room: [kids room, children's room, nursery]
  guest_room: [guest room]
  bathroom: [bathroom]
  toilet: [toilet]
  study: [study, office]
  hall: [hall, hallway, corridor]
  entrance: [entrance]
  balcony: [balcony]
  garage: [garage]
  utility_room: [utility room, laundry room]
  storeroom: [storeroom, pantry]
  dressing_room: [dressing room]
  garden: [garden, yard]

furniture:
  doorway: [doorway, door]
  window: [window]
  sofa: [sofa, couch]
  armchair: [armchair]
  table: [table]
  chair: [chair]
  bed: [bed]
  desk: [desk]
  cabinet: [cabinet, wardrobe, cupboard]
  shelf: [shelf, bookcase, bookshelf]
  counter: [counter, worktop]
  stove: [stove, cooker]
  sink: [sink, basin]
  bath: [bath, bathtub]
  toilet: [toilet]
  rug: [rug, carpet]
  plant: [plant]
  car: [car]

models:
  lamp: [lamp]
  ceiling_light: [ceiling light]
  air_conditioner: [air conditioner, aircon]
  air_purifier: [air purifier]
  garage_door: [garage door, gate]
  gas_valve: [gas valve, gas tap]
  kettle: [kettle]
  coffee_maker: [coffee maker, coffee machine]
  washing_machine: [washing machine]
  fridge: [fridge, refrigerator]
  thermometer: [thermometer]
  motion_sensor: [motion sensor]
  window_sensor: [window sensor]
  door_sensor: [door sensor]
  leak_sensor: [leak sensor]
