# What the words inside a tagged span mean. The concept spotter finds the spans; this only reads them.
format: 2

everything: [everything, anything, devices, device, appliances, things, stuff, something]
whole_house: [house, whole house, entire house, home, flat, apartment, everywhere, whole place, anywhere, all]
room: [room, area]
# "The outside lights" are those of the rooms whose names end in one of `open_air`.
outside: [outside, outdoor, outdoors, exterior]
open_air: [porch, garden, yard, patio, terrace, deck, balcony, driveway]
fillers: [the, a, my, our, in, of, on, at, ones, its, smart, entire, whole, interior, indoor, electric, main, overhead]
coordinators: [and, or, plus, also]
exception_openers: [except, excluding, apart, aside, besides, but, other, save, keep, keeping, leave, leaving]
plural_ending: s
place_follows_thing: true

pointers: {this: this, that: this, these: this, those: this, here: here, there: there}
plural_pointers: [these, those]
# "That room" is the one that was spoken of, and not the listener's.
far_pointers: [that]
# A request with more words than this beside its names and values is left to no habit.
verb_words: 3
# Here "second" is no choice.
pauses: [a second, one second, 1 second]
ordinals: {one: 0, two: 1, three: 2, 1: 0, 2: 1, 3: 2, first: 0, 1st: 0, former: 0, second: 1, 2nd: 1, third: 2, 3rd: 2, last: -1, latter: -1}

numbers:
  words: {zero: 0, nought: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7,
          eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14,
          fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
          thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
          hundred: 100, thousand: 1000}
  multipliers: [hundred, thousand]
  point: [point]
  minus: [minus, negative]
  and: [and]
  # These count as numbers only beside a unit or another number.
  vague: {a: 1, half a: 0.5, a couple of: 2, couple of: 2, a few: 3, few: 3, and a half: 0.5}

units:
  percent: [percent, per cent, "%", pct]
  fahrenheit: [fahrenheit, degrees fahrenheit, ° f, f, degrees f]
  degrees: [degrees, degree, °]
  celsius: [celsius, degrees celsius, ° c, c, degrees c, centigrade, degrees centigrade]
  kelvin: [kelvin, k]
  notches: [notch, notches, steps, levels, clicks]
value_fillers: [tracks, songs, just, only, about, around, roughly, the, level, number, another, like, shade, of, color, colour]

levels:
  0: [minimum, min, lowest, lowest setting, dimmest, slowest, quietest, bottom, as low as it goes,
      as low as it will go, as low as it can go, as low as they go, as low as possible, as dim as it goes,
      as dim as possible, as slow as it goes, as slow as possible, as quiet as possible]
  0.25: [quarter, a quarter, one quarter, low, a quarter of the way]
  0.33: [a third, one third, a third of the way]
  0.5: [half, halfway, half way, medium, middle, midway, mid, a half]
  0.67: [two thirds]
  0.75: [three quarters, three quarters of the way]
  0.9: [high]
  1: [full, max, maximum, highest, highest setting, brightest, fastest, loudest, top, full blast, full power,
      as high as it goes, as high as it will go, as high as it can go, as high as they go, as high as possible,
      as bright as it goes, as bright as possible, as fast as it goes, as fast as possible, as loud as it goes]
# As an amount, these are a share of the present level.
shares: {0.25: [a quarter, quarter], 0.33: [a third, one third], 0.5: [half, a half], 0.67: [two thirds],
         0.75: [three quarters], 1: [double, twice]}
# "20 percent closed" counts from the other end; so does "close it 20 percent", but not "to" 20.
shut: [closed, shut]
towards: [to, at]
# As far as it goes, in the direction of the verb.
all_the_way: [all the way, fully, completely, right, totally, entirely, wide]
steps:
  small: [a bit, a little, a little bit, a touch, slightly, a tad, a notch, a tiny bit, a smidge,
          bit, little, little bit, a shade, a fraction, a wee bit, a hair, somewhat, a step, one notch, some]
  large: [a lot, much, way, a good deal, a good bit, loads, far, lots, a whole lot, considerably]

# Every CSS colour is known by its own name. These are further words for some of them.
colors:
  cool white: [daylight, cold white, cool]
  warm white: [soft white, warm]
  orange: [amber]
  peachpuff: [peach]
  red: [reddish]
  blue: [bluish, blueish]
  green: [greenish]
  yellow: [yellowish]
  pink: [pinkish]
  purple: [purplish]
# Words around a colour that are left out if the whole is no colour.
hedges: [a, an, sort, kind, some, something, nice, lovely, soft, pale, deep, bright, dark, light, vivid, rich,
         gentle, pure, plain, warm, cool, bit, more, very, really, ish, tone, tint, hue, maybe]
channel: [channel, station, network]

clock:
  at: [at]
  morning: [am, a m, morning]
  evening: [pm, p m, tonight, evening, afternoon, night]
  named: {noon: 720, midday: 720, midnight: 0}
  offsets: {half past: 30, quarter past: 15, quarter to: -15}
  pattern: '\b(\d\d?)(?: (\d\d?))?\b(?! (?:minute|hour))'

# Words that change what a sentence asks for. `_` is a tagged span, and `*` the rest of a word.
logic:
  # A command is confirmed first if it holds one of these, and no part of the request uses it.
  negating: [not, never, "*n't", dont, dnt, cannot, none, neither, nor, nothing, nope, without, except, excluding,
             apart, besides, but, instead of, rather than, forget, refrain, avoid, no need, no way, no longer]
  choosing: [or, either, whether, else, other, others, rest, remaining, some of, one of, most of, half, than,
             only if, whichever, random]
  mentioning: [say, says, said, saying, told, tells, asked, was like, kidding, joking, might, should i, shall i,
               do i, should we, want me, thanks for, thank you for, can the, could the, does the, did you,
               are you going to, are you planning, were you going to, already, just turned,
               just switched, i'm going to, we're going to, turned _, turned the, turned off _, turned on _,
               turned off the, turned on the, switched _, switched the, switched off the, switched on the]
  # These count unless a device to copy is named.
  comparing: [like you, like we, like i, like in, like with, like it is in, as in, as you did, as with, same as, the way]
  # Verbs that look like a command's, but are for a person to do.
  chores: [get off, paint*, repaint*, decorate, order _, order a, order some, order new, buy, purchase, install]
  # These count even inside a reason that comes before the command, which is then only quoted.
  reporting: [shout*, yell*, scream*, whisper*, chant*, keeps saying, repeat after me, oh sure, yeah right]
  # A reason that follows a name and ends in one of these says which are meant: "the lamps we don't need".
  restricting: [using, use, need, want, left on, turned on, switched on, put on, left open, opened]
  # A clause that holds one of these and names no device is the reason for a command beside it.
  remarking: [it's, its, it is, i'm, i am, we're, this room is, hurry up]
  # With no device, these may be said to the assistant, or to anyone.
  hushing: [be quiet, shut up, keep quiet, quiet please, hush, shush, shh]
  # A long sentence is taken for an undo at once only if it holds one of these.
  undoing: [undo*, not what, revert*, revers*, cancel*, restor*, scratch, mistake, wrong, "didn't mean", accident*, take that back,
            take it back, roll*, was before, were before, way it was, way they were, how it was, how they were, as it was,
            as they were, previous*, never mind, changed my mind]
  # Such a word parts two commands.
  sequencing: [then]
  # What seems mere talk is this question, if it holds one of these.
  topics: {agenda_list: [the agenda], ask_time: [time of day]}
  # Of two opposite intents, the one whose phrase is said.
  opposites:
    - {brighter: [less dim, less dark, less gloomy], dimmer: [less bright, less harsh, less intense]}
    - {louder: [less quiet, less soft, less faint], quieter: [less loud, less noisy]}
    - {faster: [less slow*], slower: [less fast, less strong*]}
    - {warmer: [less cold, less chilly, less cool], cooler: [less warm, less hot]}
  timing: [if, when, while, once, after, before, till, as soon as, in case, during, wait, yet, soon, shortly,
           schedule*, automatically, minute*, hour*, seconds]
  # These count after the clause too.
  retracting: [just kidding, only joking, not really]
  # These count even inside a reason.
  postponing: [unless, until, whenever, later, provided, as long as, if so, if not]
  # The first of these in a later clause only joins it on.
  joining: [but, after that]
  # Phrases in which such a word changes nothing.
  idioms: [going to bed, going to sleep, going to work, don't forget, do not forget, why not, why don't, if you don't mind, if you wouldn't mind, won't you,
           wouldn't mind, can't you, couldn't you, if you can, if you could, if you would, if you please, if you,
           if possible, if that's ok*, if it's ok*, if it's not too much, at once, once more, once again,
           when you can, while you're at it, than this, than that, than it is, than now, other way,
           something else, other colo*, or so, can't see, cannot see, can't hear, don't need, don't want,
           not enough, isn't enough, not bright, not comfortable, never mind, forget that, forget it,
           if you'd, don't suppose, you couldn't, you wouldn't, don't leave, not later, or actually, or rather,
           other than _, other than the _, i said, i told you, i asked, say what, might as well, you might, no wait, wait no, oh wait, actually wait]
  # A sentence that ends in one of these was cut off, unless it ends in one of `complete`.
  dangling: [except, except for, but, but not, and, or, at, in, to, by, for, from, of, the, my, a, than, if,
             when, unless, until, after, before, with, without, apart, besides, excluding, because, and then]
  complete: [as before, like before, than before, was before, were before, want to, need to, have to, meant to,
             able to, like to, let _ in, light in, sun in, air in, plug _ in, coming in, turning in, than _]
  # A command that ends in a question mark is confirmed first, unless it holds one of these.
  requesting: [can you, could you, would you, will you, won't you, can u, can we, could we, can i have, can i get,
               could i have, could i get, may i have, please, mind, how about, what about, why not, why don't,
               possible, any chance, you could, you can, able to, shall we, kindly, ok, okay, can't you]
  # These negate nothing in a request to cancel or to forget.
  withdrawing: [forget, no need, no longer, "don't need", "don't want", not anymore]
  # A command with one of these is not for the time that another clause gives.
  now: [now, right away, straight away, immediately, at once, first]
  # Nor is the command before a clause that opens with one of these.
  then: [then, and then, but, after that, and after that]
  # What an intent is done to. Such a word is not left over, though a device's name holds it.
  objects: {water: [plant, plants], stop_watering: [plant, plants], oscillate: [side],
            clean: [carpet, carpets, floor, floors, rug, rugs]}
  # A sentence with one of these may open with a routine's cue.
  cueing: [say, says, tell you, you hear]
  # Which way "by ten minutes" moves something on the agenda.
  putting_off: [push*, delay*, postpone*, back, later, defer*, "off"]
  bringing_forward: [earlier, sooner, forward, advance*]

asking:
  # The first that a question holds is its operator.
  operators:
    count: [how many, number of, count]
    which: [which, list, what's on, what is on, whats on, what's still, what is still, what's open, what is open,
            what's running, what is running, what else, where, each, what have i, what did i, what are on]
    any: [any, anything, anywhere, something, "anyone", some]
    all: [all, every, everything, both]
    most: [highest, most, biggest, greatest]
    least: [lowest, smallest, least, fewest]
  # With one of these, a capability's `higher` and `lower` words ask for the most or the least.
  superlative: ["*est", most, least]
  inverting: [least]
  comparisons: {above: [above, over, more than, higher than], below: [below, under, less than, lower than],
                at_least: [at least], at_most: [at most]}
  # A question takes a yes or a no if it has one of the first, and none of the second.
  polar: [is, are, was, were, did, do, does, has, have, whether, if, any, anything, still]
  not_polar: [what*, which, how*, where*, when, who*, why, or, not, "*n't", status, state]

# Words around a scene's name, which are no part of it.
scene: [scene, routine, mode, the, my]
courtesies: [please, thanks, thank you, ok, okay, now]
articles: [the, a, my]
# For matching a capability's examples: the endings of a word, and the words that any request may add.
inflections: [ing, "'s", s]
wishing: [can, could, would, will, you, please, kindly, go, and, ahead, just, now, for, me, us, thanks, let's, i'd, like,
          to, time, hey, ok, okay, the, a, an, my, our, its, of, right, some, completely, really]
# Nothing may be taught under one of these names.
reserved: ["yes", "no", yeah, yep, nope, ok, okay, sure, stop, cancel, undo, redo, help, never mind, go ahead, thanks,
           it, this, that, "on", "off", everything, all, here]
# These never stand for a longer name: a window is not the "window blind".
never_clipped: [window, windows]

# The noun that the models are shown in place of a name that misleads them.
stand_ins: {place: kitchen, device: kettle, light: lamp, tv: TV, blind: blinds, fan: fan, thermostat: thermostat,
            lock: door, door: gate, speaker: speaker, vacuum: vacuum, valve: valve, humidifier: humidifier}
possessive: "'s"
synonyms: [[bathroom, bath], [christmas, xmas], [outside, outdoor, outdoors], [living room, lounge, sitting room],
           [hall, hallway], [air conditioner, air conditioning, aircon, ac, a/c], [air purifier, air cleaner, air filter],
           [washing machine, washer], [fridge, refrigerator], [extractor fan, exhaust fan], [coffee maker, coffee machine],
           [sofa, couch]]
# A floor that is named in one of these forms answers to the others, and to its words below.
floor_forms: ["{}F", "floor {}", "level {}", "F{}"]
floors: {1: [first floor, 1st floor], 2: [second floor, 2nd floor], 3: [third floor, 3rd floor],
         4: [fourth floor, 4th floor]}

# Spellings that sound alike, applied in order to give a word's sound.
sounds:
  - ["ph", f]
  - ["gh(?=t|$)", ""]
  - ["t?ch|sh", X]
  - ["c(?=[eiy])|z", s]
  - ["ck|c|q", k]
  - ["wh", w]
  - ["^kn", n]
  - ["(?<=[a-z])h", ""]
  - ['(.)\1+', '\1']
  - ["(?<=[^aeiou])e$", ""]
  - ["[aeiouy]+", a]
