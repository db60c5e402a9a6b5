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
  action.request: Ask for
  action.select: Ask which
  action.confirm: Check first
  action.repeat: Ask to hear it again
  action.decline: Decline
  action.none: Change nothing
  outcome.execute: acted
  outcome.inform: told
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
