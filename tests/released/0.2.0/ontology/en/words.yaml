# What the words inside a tagged span mean. The concept spotter finds the spans; this only reads them.
format: 1

types:
  light:
    one: [lamp, bulb, light bulb]
    many: [lamps, bulbs, light bulbs]
    general: [light, lights, lighting, illumination]
  tv:
    one: [TV, television, telly, tele, TV set, screen]
    many: [TVs, televisions, tellies, screens]
    loosely: [screen, screens]
  blind:
    one: [blind, curtain, shade, shutter]
    many: [blinds, curtains, shades, shutters, drapes, window blinds, window shades]
    loosely: [shade, shades, shutter, shutters, drapes]
  fan: {one: [fan], many: [fans]}
  thermostat:
    one: [thermostat, heating, heat, heater, radiator, boiler, furnace, central heating]
    many: [thermostats, heaters, radiators]
    loosely: [heater, heaters, radiator, radiators, boiler, furnace]
  kettle:
    one: [kettle]
    many: [kettles]
  plug:
    one: [plug, socket, outlet, smart plug, smart socket, plug socket]
    many: [plugs, sockets, outlets]
  lock: {one: [lock, door, door lock], many: [locks, doors]}
  door: {one: [door], many: [doors]}

everything: [everything, anything, devices, device, appliances, things, stuff, something]
whole_house: [house, whole house, entire house, home, flat, apartment, everywhere, whole place, anywhere, all]
room: [room, area]
fillers: [the, a, my, our, in, of, on, at, ones, its, smart, entire, whole, interior, indoor, electric, main, overhead]
coordinators: [and, or, plus, also]
exception_openers: [except, excluding, apart, aside, besides, but, other, save, keep, keeping, leave, leaving]
plural_ending: s
place_follows_thing: true

pointers: {this: this, that: this, these: this, those: this, here: here, there: there}
plural_pointers: [these, those]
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
  notches: [notch, notches, steps, levels, clicks]
value_fillers: [about, around, roughly, the, level, number, another, like, shade, of, color, colour]

levels:
  0: [minimum, min, lowest, lowest setting, dimmest, slowest, quietest, bottom]
  0.25: [quarter, a quarter, one quarter, low, a quarter of the way]
  0.33: [a third, one third, a third of the way]
  0.5: [half, halfway, half way, medium, middle, midway, mid, a half]
  0.67: [two thirds]
  0.75: [three quarters, three quarters of the way]
  0.9: [high]
  1: [full, max, maximum, highest, highest setting, brightest, fastest, loudest, top, full blast, full power]
# As far as it goes, in the direction of the verb.
all_the_way: [all the way, fully, completely, right, totally, entirely, wide]
steps:
  small: [a bit, a little, a little bit, a touch, slightly, a tad, a notch, a tiny bit, a smidge,
          bit, little, a shade, a fraction, a wee bit, a hair, somewhat, a step, one notch, some]
  large: [a lot, much, way, a good deal, a good bit, loads, far, lots, a whole lot, considerably]

# Every CSS colour is known by its own name. These are further words for some of them.
colors:
  cool white: [daylight, cold white, cool]
  warm white: [soft white, warm]
  orange: [amber]
  peachpuff: [peach]
channel: [channel, station, network]

clock:
  morning: [am, a m, morning]
  evening: [pm, p m, tonight, evening, afternoon, night]
  named: {noon: 720, midday: 720, midnight: 0}
  offsets: {half past: 30, quarter past: 15, quarter to: -15}
  pattern: '\b(\d\d?)(?: (\d\d?))?\b(?! (?:minute|hour))'

# These patterns are searched for in a clause's words, joined by single spaces.
# A command in which the speaker wonders aloud is confirmed first, however sure the spotter is.
musing: '\b(should|shall|must|ought|need|do|did|would|will) (i|we)\b|\b(whether|what if|how to)\b'
# So is one with a name missing: "switch the in the hall off". Here `_` stands for a tagged word.
gap: '\bthe (the|in|to|of|on|off)\b|\b(the|to|of)$|_ in the (?!_|room|house|home|whole|entire|same)'
# And one whose untagged words speak against its intent.
contradicts:
  turn_off: '^(?!.*\b(off|out)\b).*\b(reduce|lower|decrease|dim)\b'
# And one with a word of holding back that no exception or correction accounts for.
restraint: "\\b(leave|keep) (the|my|this|that|it) .*\\b(but|and)\\b|\\b(but|and) (leave|keep)\\b|\\b(don't|do not|never) (touch|turn|switch|open|close|change)\\b|\\b(refrain|avoid)\\b"
# "One of the lamps" is not all of them.
partitive: '\b(one|either) of\b'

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
