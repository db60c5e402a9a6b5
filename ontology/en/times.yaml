# How English says when a request is for. A phrase that these rules do not wholly cover is declined.
format: 1

# "Is open for ten minutes" says how long a state has lasted, and not how long to act for.
duration_follows_state: true
# Where the weather is measured, even in a house with no room of this name.
outdoors: [outside, outdoors, outdoor, out, out there]
# These change what a condition means, so they are never taken for a part of a name.
never_in_names: ["no", not, never, none, neither, nor, all, both, every, each, or, unless, except]
never_cues: [so, when, otherwise, it, that, this, something, anything]

# A rule has one option a line, and earlier options win. `time`, `cue` and `conditional` cover a phrase.
#   (a|b)  either      x?  optional      x+  once or more      {rule}  another rule
#   <mark>  and  <mark=value>  note what the words mean;  <mark:...>  gives the mark what it encloses
# The reader supplies {number}, {two_digits}, {digital} ("7:30"), {padded} ("0730"), {name} and
# {plural_name} (any words), {after_consonant}, {title} (of a programme) and, from the capabilities' `means`,
# `nouns`, `higher` and `lower`, {state}, {reading}, {higher} and {lower}. "It's" is two words: it s.
rules:
  time: |
    but? {part}+
    {meridiem}
  cue: |
    ({filler}|{standing})+? (when|whenever|if|once|as soon as|(every|each|any) time|anytime) {speaker} (the (word|words|phrase))? <cue:{name}> then?
  conditional: |
    but? ({part}+ but?)? <condition:{condition}> {part}+?
  speaker: |
    (i|we) (say|tell you)
    (someone|somebody|anyone) says
    you hear (me say)?

  part: |
    {waiting} (first|before|and|and then)?
    {range}
    (until|till|til|untill|up until|up till|up to) <end:{point}+>
    (at ({clock}|{bare_hour})|for {clock}) <end:<delay:{length}>>
    for? {hedge}? <delay:{length}> from now
    for {hedge}? <end:<delay:{length}>> {or_so}?
    for? the next <end:<delay:({length}|<count=1> {unit})>>
    (in|after) {hedge}? <delay:{length}> (s? time)? {or_so}? (from now)?
    (in|after|with) (a|an)? {hedge}? <delay:{length}> (delay|wait|pause)
    (with|after) a delay of <delay:{length}>
    {repeat}
    for {hedge}? ({clock}|{relative_day}|{named_day}|{sun}|{bare_hour} <needs_day>)
    (from|starting (at|from|on)?|beginning at?) {point} <once>
    (from|starting (at|from)?|beginning at?) {hedge}? ({clock}|{sun}|{bare_hour})
    (starting (from|on)?|from) {relative_day}
    to? {point}
    {when} {happening}
    {whenever} {happening} <repeats>
    (by|of|to|on|from)? {hedge}? <delay:{length}> (later|longer|long)? {or_so}? <bare>
    by? <delay:{length}> (earlier|sooner) <earlier> <bare>
    (right|just)? now <now>
    (right away|straight away|straightaway|immediately|at once|instantly|asap|this (instant|second|minute)) <now>
    {later} <later>
    {standing}
    (once|one time) <once>
    {filler}
  filler: |
    please|then|only|just|but only|automatically|do it|make (it|that)
  later: |
    (a (bit|little)|a little bit|sometime|some time)? later on?
    soon|shortly|afterwards|sometime|not (right? now|just? yet) but?
    schedule|scheduled|(set|start) (a|the) timer
  standing: |
    (always|from now on) <always>
    ((set up|create|make|add)? (a|an) (routine|automation|rule)|automate) <later> <standing>
    (set up|create|make|add)? a schedule <later>
  waiting: |
    (wait|hold on|hang on|hold off) for? {hedge}? <delay:{length}>
    give (it|me|us) <delay:{length}>
    let <delay:{length}> (pass|go by)
    {when} <delay:{length}> ((is|are) up|(has|have) (passed|gone by))
    (set|start) (a|the) timer for <delay:{length}>
    (wait|hold off|not) (until|till|til) {point}
  range: |
    from {points} (to|-|through|until|till) <end:{point}+>
    between {points} and <end:{point}+>
    from now to <end:{point}+>
    (from|starting) now <now>
    {clock} (to|-) <end:{point}+>
    <hour:(1|2|3|4|6|7|8|9|11|12)> to <end:{point}+>
    {bare_hour} - <end:{point}+>

  # Lengths of time
  hedge: |
    about|around|round about|roughly|approximately|exactly|precisely|just|only|like
  or_so: |
    or so|ish|exactly
  length: |
    (a (little|short)? while|a little? bit|a (moment|sec|second|little)|awhile|some time) <vague>
    another? (a? few|several|some) more? {unit} <vague>
    {count} (hour|hours) <seconds=3600> and? <count:{two_digits}> (minute|minutes|min|mins)? <seconds=60>
    {amount} (and? {amount} (and? {amount})?)?
    (another|an extra|an additional|a further) ({amount} (and? {amount})?|<count=1> {unit})
  amount: |
    {count} (more|extra)? {unit} (and a? half <extra=0.5>|and a quarter <extra=0.25>)? (more|extra)?
    <count:{number}> (s <seconds=1>|m <seconds=60>|h <seconds=3600>)
  count: |
    (a|an)? <count:{number}> (and a? half <count=0.5>|and a quarter <count=0.25>)?
    (a|an) <count=1>
    a? couple of? <count=2>
    a? half (a|an|of an)? <count=0.5>
    a? quarter (of? (a|an))? <count=0.25>
    (three|3) quarters of (a|an) <count=0.75>
  unit: |
    (second|seconds|sec|secs) <seconds=1>
    (minute|minutes|min|mins) <seconds=60>
    (hour|hours|hr|hrs) <seconds=3600>
    (day|days) <seconds=86400>

  # Times of day
  point: |
    (at|on)? {hedge}? ({clock}|{sun}) (sharp|exactly|on the dot|ish|or so)?
    (at {hedge}?|around) (<compact:{number}> hours?|{bare_hour}) (sharp|exactly|on the dot|ish|or so)?
    {bare_hour} (sharp|ish)? <bare_hour>
    on? {day} s?
    (in the|at|the)? {period}
    (right|just)? after ({sun}|{programme}|{happening})
    {hedge}? <after:{length}> after ({sun}|{ending}|{programme}|{happening})
    {hedge}? <before:{length}> before ({sun}|{ending}|{happening})
    at? {ending}
    {happening}
  points: |
    {bare_hour} {point}+?
    {point}+
  bare_hour: |
    <hour:{number}>
  clock: |
    ten five <hour=10> <minute=5> {meridiem}?
    <digital:{digital}> (oclock|o clock|hours)? {meridiem}?
    <hour:{number}> (<minute:{two_digits}>|(oh|o|zero) <minute:{number}>) {meridiem}?
    {named_hour}
    <hour:{number}> ((oclock|o clock) {meridiem}?|{meridiem})
    <compact:{number}> {meridiem}
    <compact:{padded}> hours?
    (oh|o|zero) (<compact:{number}> hours?|<hour:{number}> <minute:{two_digits}>) <exact>
    <after:{clock_minutes}> (past|after) {whole_hour}
    <before:{clock_minutes}> (to|before|of) {whole_hour}
    <before:a? quarter <count=15> <seconds=60>> (till|til) {whole_hour}
    half past? <minute=30> {whole_hour}
  whole_hour: |
    {named_hour}
    <hour:{number}> (oclock|o clock)? {meridiem}?
  named_hour: |
    (12|twelve)? (noon|midday|mid day) <hour=12> <exact>
    (12|twelve)? (midnight|mid night) <hour=24>
  clock_minutes: |
    <count:{number}> (minute|minutes|min|mins) <seconds=60>
    (a? quarter <count=15>|(5|five) <count=5>|(10|ten) <count=10>|(20|twenty) <count=20>|(25|twenty five) <count=25>) <seconds=60>
  meridiem: |
    (am|a m) time? <half=0>
    (pm|p m) time? <half=1>
  # From one hour until another. A night's hours count on past 24.
  period: |
    early? morning <period=0 12>
    afternoon <period=12 20>
    evening <period=15 25>
    night <period=17 29>
  sun: |
    (sunrise|sun rise|sunup|sun up|dawn|daybreak|first light) <sun=rises>
    (sunset|sun set|sundown|sun down|dusk|nightfall) <sun=sets>
  happening: |
    the sun (rises|comes up|is up) <sun=rises>
    the sun (sets|goes down|has set|is down) <sun=sets>
    {programme} (ends|finishes|(is|s) (over|finished|done)|has (ended|finished))
    the? <opening:{title}> (starts|begins|comes on)
    (this|that) (ends|finishes|(is|s) over) <programme=>
    (it (s|is|turns)|its|the clock (strikes|hits)) ({clock}|{bare_hour})
  programme: |
    the? <programme:{title}>
    (this|the|my|the current) (show|programme|program|episode|film|movie) <programme=>
    this (game|match) <programme=>
  ending: |
    the end of {programme}

  # Days
  day: |
    {relative_day}
    {named_day}
    (this <once>|at? the)? weekend <weekday=5 6>
  named_day: |
    (this coming|the coming|this) {weekday} <once>
    next {weekday} <once> <coming>
    {weekday}
  relative_day: |
    today <days=0>
    (tonight|tonite|2nite|to night) <days=0> <period=17 29>
    this {period} <days=0>
    (tomorrow|tomorow|tommorow|tmrw) <days=1>
    the? day after tomorrow <days=2>
    in <days:{number}> days
  weekday: |
    (monday|mon) <weekday=0>
    (tuesday|tue|tues) <weekday=1>
    (wednesday|wed) <weekday=2>
    (thursday|thu|thur|thurs) <weekday=3>
    (friday|fri) <weekday=4>
    (saturday|sat) <weekday=5>
    sunday <weekday=6>
  repeat: |
    to? (every|each) single? (day|{period}) <repeats>
    (to|on)? (daily|everyday|every week on {listed_days}|weekly on {listed_days}|on? {listed_days} every week) <repeats>
    nightly <period=17 29> <repeats>
    (to|on)? (every|each|from)? <weekdays:{weekday} (to|through|thru|-) {weekday}> <repeats>
    to? (every|each) {listed_days} <repeats>
    (to|on|at|for|during|on the|at the)? ({listed_days} and?)? {plural_day} (and? {plural_day})+? <repeats>
    (on {listed_days}|{listed_days}|in the)? {plural_period} <repeats>
  listed_days: |
    {day_of_week} (and? {day_of_week})+?
  day_of_week: |
    {weekday}
    (weekday|week day|workday|work day|working day) <weekday=0 1 2 3 4>
    (weeknight|week night) <weekday=0 1 2 3 4> <period=17 29>
    weekend day? <weekday=5 6>
  plural_day: |
    mondays <weekday=0>
    tuesdays <weekday=1>
    wednesdays <weekday=2>
    thursdays <weekday=3>
    fridays <weekday=4>
    saturdays <weekday=5>
    sundays <weekday=6>
    (weekdays|weekday|week days|week day|workdays|work days|working days) <weekday=0 1 2 3 4>
    (weeknights|week nights) <weekday=0 1 2 3 4> <period=17 29>
    weekends <weekday=5 6>
  plural_period: |
    mornings <period=0 12>
    afternoons <period=12 20>
    evenings <period=15 25>
    nights <period=17 29>

  # Conditions. <as> says which kind, but an `if` with an <event> is a `when`.
  when: |
    when|once|as soon as|after|the (moment|minute|second|instant)|the? next time|(wait|hold off|not) (until|till)
  whenever: |
    whenever|when ever|(every|each|any) time|anytime|everytime
  if: |
    if|provided that?|assuming|in the event that
  condition: |
    ({when} <as=when>|{whenever} <as=whenever>|{if} <as=if>) {clause} again? {where}?
    {if} <as=if> {holder} ({be}|was|were) left <state:{state}>
    (on|upon|in case of|in the event of) {sensed} {where}? <as=when>
  clause: |
    {gauge} {crossing}
    {gauge} ({be} {negation}? (too|very)?|(gets|runs|goes|is (getting|running)) <event>) low <low>
    {gauge} ({be} {negation}?|gets <event>) (full|(fully|completely)? charged) <full>
    {holder} {predicate}
    theyre {negation}? {still}? <state:{state}>
    ({any}|the)? <subject:{plural_name}> <state:(open|close|shut)> <event>
    {holder} <state:(open|shut|closed|on|off|locked|unlocked|running|playing)>
    {holder} <state:{state}> <reading:{reading}>? <event>
    {person} {deed} <event>
    (there {be}|theres) still? {sensed}
    (there ({be} (no|not)|isnt|arent)|theres no) (a|any)? <state:{state}> <sensed> <negated>
    {sensed} {where}? (is|gets) (detected|sensed|found|seen) <event>
    the? <state:{state}> {where}? (stops|ends) <sensed> <negated> <event>
    (you|we|{holder}) (detect|detects|sense|senses|see|sees|notice|pick up|picks up) {sensed} <event>
    {holder} (triggers|trips|goes off|activates|(is|gets) (triggered|tripped|activated)|detects (something|anything|water|moisture)) <alarm> <event>
    <state:(on|off|open|closed|shut|locked|unlocked)> <pronoun>
    {sensed} (detected <event>)?
  be: |
    is|are|s
  negation: |
    (not|no longer) <negated>
  any: |
    (a|an|any|either|(any|one|either) of the) <any>
  holder: |
    (it|that|this|its) <pronoun>
    they
    the? <reading:{reading}>
    ({any}|the)? <subject:{name}>
  predicate: |
    ({be}|gets|get) opened <state=opens> <event>
    ({be} {negation}?|(isnt|arent) <negated>) {still}? (turned|switched|powered|in|on|set to)? <state:{state}> <reading:{reading}>?
    (has|have) <state:(finished|stopped|docked|closed)> <reading:{reading}>?
    (turns|turn|comes|come|goes|go|switches|switch|powers|shuts|becomes|(gets|get) (turned|switched)?) back? <state:{state}> <event>
    (starts|start|begins) to? <state:{state}> <event>
    (stops|stop) <state:{state}> <negated> <event>
  still: |
    still|already|currently|now
  sensed: |
    ({any}|some)? <state:{state}> <sensed>
  person: |
    i|we|you|someone|somebody|anyone|anybody
  deed: |
    (<state:(open|opens|close|closes|shut|shuts|locks|unlocks)>|lock <state=locks>|unlock <state=unlocks>) {holder}
    (turn|turns|switch|switches) (<state:(on|off)> {holder}|{holder} <state:(on|off)>)
  where: |
    (in here|here|inside|indoors)
    anywhere (in the house)? <any>
    <place:(outside|outdoors|out there|upstairs|downstairs)>
    (in|on|at) the? <place:{name}>

  gauge: |
    it|its
    ({any}|the)? (indoor|inside|room)? <reading:{reading}> (level|reading)? ({where}|(of|on|in|for) the? <subject:{name}>)?
    ({any}|the)? <subject:{name}> (s? <reading:{reading}> (level|reading)?)?
  crossing: |
    ({be} {negation}?|(isnt|arent) <negated>)? {still}? (reading|using|drawing|showing|at)? {beyond}
    (reads|shows|says) {beyond}
    ({moves}|{rises}|{falls}|uses|draws) (back|to)? {beyond} <event>
    (exceeds|exceed|passes|tops|{rises} past) {quantity} <bound=above> <event>
    {falls} past {quantity} <bound=below> <event>
    ({rises}|warms up|heats up) to {quantity} <bound=at_least> <event>
    ({falls}|cools down?) to {quantity} <bound=at_most> <event>
    {be} (up to {quantity} <bound=at_least>|down to {quantity} <bound=at_most>)
    (reaches|reach|hits|hit|gets to) {quantity} <bound=reaches> <event>
  moves: |
    goes|go|gets|get|becomes
  rises: |
    rises|rise|climbs|increases|jumps|(goes|gets|comes) up
  falls: |
    drops|drop|falls|fall|dips|sinks|decreases|(goes|gets|comes|drops) down
  beyond: |
    (above|over|(more|higher|greater) than|<higher:{higher}> than) {quantity} <bound=above>
    (below|under|beneath|(less|lower) than|<lower:{lower}> than) {quantity} <bound=below>
    (at least {quantity}|{quantity} or (more|above|higher|over)) <bound=at_least>
    (at most {quantity}|{quantity} or (less|below|lower|under)) <bound=at_most>
  quantity: |
    a? <amount:{number}> ({measure} <reading:{reading}>?)?
    freezing <amount=0> <unit=celsius>
  measure: |
    (degrees|degree|°)? (fahrenheit|f) <unit=celsius> <fahrenheit>
    ((degrees|degree|°)? (celsius|centigrade|c)|degrees|degree|°|℃) <unit=celsius>
    (percent|per cent|%) <unit=percent>
    (ppm|parts per million) <unit=ppm>
    (watts|watt|w) <unit=watts>
    (kilowatts|kilowatt|kw) <unit=watts> <scale=1000>
