# What can be said in the editor. The nouns for the types of device come from the capabilities.
format: 1

# Regular expressions for a whole sentence. {thing}, {room} and {name} stand for any words.
sentences:
  put:
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing} (?:right |over |in |up )?t?here"
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing} (?:in|to|into) (?:this room|the {room})"
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing} (?:in|to|into) {room}"
    - "(?:put|add|place|hang|install) (?:an?|another|one|some) {thing}"
    # With `definite`, a device that has that name already may be meant, and then none is added.
    - "(?:put|add|place|hang|install) (?P<definite>the |my |){thing} (?:right |over |in |up )?t?here"
    - "(?:there is |there's |i want |i have )?(?:an?|another) {thing} (?:goes )?t?here"
  # These take only one of `rooms`.
  name_room:
    - "(?:(?:this|that|here|this room)(?: is|'s) )?(?:the |my |our |an? )?{name}(?: here)?"
  name:
    - "(?:this|that|here|this room|this one)(?: is|'s) (?:the|my|our) {name}"
    - "(?:this|that|this room|this one) is called (?:the )?{name}"
    - "(?:this|that|this room) is (?P<name>\\w+'s .+)"
    - "(?:call|name) (?:this room|this one|this|that|it) (?:the )?{name}"
    - "rename (?:this room|this one|this|that|it) to (?:the )?{name}"
  remove: ["(?:remove|delete|erase) (?:this|that|it)(?: one)?"]
  turn: ["rotate (?:this|that|it)", "turn (?:this|that|it) (?:round|around)"]
  add_floor: ["add (?:a|another) (?:floor|storey|level)"]
  undo: ["undo(?: that| it)?"]
  redo: ["redo(?: that| it)?"]
# These may open or close any sentence.
courtesies: [please, ok, okay, now, and, can you, could you, thanks, thank you]
# With one of these words, the sentence says more than a name.
never_in_names: [not, "no", never, and, or, but, if, when, then, here, there, is, isn't, was, with, without, near, beside,
                 next, under, above, by, "on", "off", in, to, wrong]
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
  gas_valve: [gas valve]
  kettle: [kettle]
  coffee_maker: [coffee maker, coffee machine]
  washing_machine: [washing machine]
  fridge: [fridge, refrigerator]
  thermometer: [thermometer]
  motion_sensor: [motion sensor]
  window_sensor: [window sensor]
  door_sensor: [door sensor]
  leak_sensor: [leak sensor]
