# The belief pane's texts, which the report of a conversation shares. Words in braces are filled in.
format: 1

texts:
  belief.title: Belief
  belief.turn: "Turn {number}"
  belief.turn_of: "Turn {number} of {count}"
  belief.earlier: Earlier turn
  belief.later: Later turn
  belief.latest: Latest
  belief.presenter: Presenter
  belief.presenter_tip: Hide the detail and enlarge the rest
  belief.clauses: Clauses of this turn
  belief.clause: "Clause {number}"
  belief.pages: Views of this turn
  belief.page_decision: Decision
  belief.page_tree: Partitions
  belief.page_pipeline: Pipeline
  belief.said: "“{words}”"
  belief.drawn: You drew on the plan
  belief.silence: I heard no words
  belief.pressed: You pressed a button
  belief.direct: That could mean only one thing, so there was nothing to weigh.
  belief.undecided: There was nothing to decide, so nothing changed.

  belief.welcome: I never bet on one guess.
  belief.welcome_note: Say something, and watch me think
  belief.steps: What this pane will show
  belief.step_hear: I keep every likely reading
  belief.step_hear_note: “Bedroom” and “bathroom” sound alike, and a tap can miss, so I hold on to both.
  belief.step_weigh: I weigh what you may want
  belief.step_weigh_note: Your words, your pen and the conversation give each goal a probability. That is my belief.
  belief.step_choose: I act when sure, and ask when not
  belief.step_choose_note: A question costs you a moment and a mistake costs more. I choose whatever is worth most.
  belief.step_look: You can look back
  belief.step_look_note: Pick any earlier turn to see what I believed then, and why.
  belief.example: For example
  belief.example_one: turn on the bedroom light
  belief.example_other: turn on the bathroom light
  belief.example_question: "So I ask: “The bedroom or the bathroom?”"
  belief.likely: likely
  belief.unlikely: unlikely

  belief.goals: What you may want
  belief.unit: belief
  belief.letters: ABC
  belief.rest: anything else
  belief.candidates: What I could do
  belief.reward: expected reward
  belief.chosen: chosen
  belief.chart: Belief across turns
  belief.tree: How the goals were split
  belief.tree_hint: Each edge has its prior, then its rule. Remainders are in italics.
  belief.new: new
  belief.remainder: "All remainders together: {p}"
  belief.hypotheses: Top hypotheses
  belief.hypotheses_hint: A goal, then the user act and the grounding state.

  pipeline.unit: probability
  pipeline.by_clause: "{title}, by clause"
  pipeline.heard: Words heard
  pipeline.unlisted: something else
  pipeline.domains: Domains
  pipeline.concepts: Concept tags
  pipeline.pen: Words and strokes
  pipeline.word_times: Words in time
  pipeline.seconds: "{number} s"
  pipeline.untimed: These words have no times, so strokes are matched in order.
  pipeline.nothing: nothing
  pipeline.acts: Fused acts
  pipeline.devices: "{count} devices"
  pipeline.among: "one or more of {what}"
  pipeline.lacking: "“{what}”, which this house lacks"
  pipeline.like: "like {what}"
  pipeline.by: "by {value}"
  pipeline.option: "option {number}"
  pipeline.topic: Topic
  pipeline.time: Time by stage
  pipeline.time_unit: ms
  pipeline.total: in all

  # The engine's ids. One that is not listed here or in replies.yaml is shown as it is spelt.
  action.execute: Act
  action.inform: Answer
  action.schedule: Put on the agenda
  action.request: Ask for
  action.select: Ask which
  action.confirm: Check first
  action.repeat: Ask to hear it again
  action.decline: Decline
  action.none: Change nothing
  outcome.execute: acted
  outcome.inform: told
  outcome.schedule: scheduled
  outcome.request: asked
  outcome.select: asked
  outcome.confirm: checked
  outcome.repeat: asked
  outcome.decline: declined
  outcome.none: no action
  grounding.fresh: fresh
  grounding.mentioned: mentioned
  grounding.queried: queried
  grounding.confirmed: confirmed
  grounding.denied: denied
  stage.speech: speech
  stage.pen: pen
  stage.language: language
  stage.fusion: fusion
  stage.topic: topic
  stage.dialog: dialog
  gesture.tap: tap
  gesture.loop: loop
  gesture.tick: tick
  gesture.cross: cross
  gesture.up: up
  gesture.down: down
  gesture.question: question mark
  gesture.doodle: doodle
  domain.dialog: dialog
  domain.errands: errands
  domain.out_of_scope: out of scope
  role.target: target
  role.place: place
  role.pointer: pointer
  role.all: all
  role.exception: exception
  role.operation: operation
  role.limit: restriction
  role.rest: the rest
  role.aside: aside
  role.model: model
  role.value: value
  role.amount: amount
  role.time: time
  role.ordinal: ordinal
  role.mode: mode
  role.zone: zone
  role.label: name
  role.retracted: retracted
  role.address: address
  act.command: command
  act.question: question
  act.fragment: fragment
  act.also: also
  act.correct: correct
  act.reject: reject
  act.affirm: affirm
  act.negate: negate
  act.cancel: cancel
  act.undo: undo
  act.prohibit: prohibit
  act.help: help
  act.repeat: repeat
  act.why: why
  act.thanks: thanks
  act.redo: redo
  act.manage: errand
  act.define: teach
  act.chatter: chatter
  intent.turn_on: turn on
  intent.turn_off: turn off
  intent.toggle: toggle
  intent.open: open
  intent.close: close
  intent.lock: lock
  intent.unlock: unlock
  intent.mute: mute
  intent.unmute: unmute
  intent.set: set
  intent.set_brightness: set brightness
  intent.set_color: set colour
  intent.set_volume: set volume
  intent.set_channel: set channel
  intent.set_speed: set speed
  intent.set_temperature: set temperature
  intent.up: up
  intent.down: down
  intent.brighter: brighter
  intent.dimmer: dimmer
  intent.louder: louder
  intent.quieter: quieter
  intent.faster: faster
  intent.slower: slower
  intent.warmer: warmer
  intent.cooler: cooler
  intent.next_channel: next channel
  intent.previous_channel: previous channel
  intent.guide_what: what is on
  intent.guide_when: when it is on
  intent.stop: stop
  intent.clean: clean
  intent.dock: send home
  intent.oscillate: swing
  intent.stop_oscillating: stop swinging
  intent.set_humidity: set humidity
  intent.more_humid: more humid
  intent.less_humid: less humid
  intent.humidify: humidify
  intent.warmer_light: warmer light
  intent.cooler_light: cooler light
  intent.set_mode: set mode
  intent.next_track: next track
  intent.previous_track: previous track
  intent.water: water
  intent.stop_watering: stop watering
  intent.scene: scene
  intent.other: another operation
  intent.ask_other: another question
  intent.ask_abilities: what it can do
  intent.ask_which: which
  intent.ask_when: when
  intent.ask_since: since when
  intent.ask_why: why
  intent.timer_start: start a timer
  intent.timer_cancel: cancel a timer
  intent.timer_pause: pause a timer
  intent.timer_resume: resume a timer
  intent.timer_add: more time
  intent.timer_reduce: less time
  intent.timer_left: time left
  intent.ask_time: the time
  intent.ask_date: the date
  intent.agenda_list: list the agenda
  intent.agenda_cancel: cancel from the agenda
  intent.agenda_move: move on the agenda
  intent.taught_list: list what was taught
  intent.name: give a name
  intent.routine: teach a routine
  intent.forget: forget
  intent.presence: where you are
  intent.stop_listening: stop listening
  operator.any: any
  operator.all: all
  operator.count: how many
  operator.which: which
  operator.most: the most
  operator.least: the least
  value.all: every room
  topic.none: no topic
  topic.film: film
  topic.sport: sport
  topic.bedtime: bedtime
  topic.waking: waking
  topic.reading: reading
  topic.leaving: leaving
  topic.arriving: arriving
  topic.cooking: cooking
  topic.dining: dining
