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
  belief.misheard: "{heard} (simulated mishearing)"
  belief.drawn: You drew on the plan
  belief.silence: I heard no words
  belief.pressed: You pressed a button
  belief.direct: A fixed rule answered that, so there was nothing to weigh.
  belief.set_aside: You named a topic, so I set my question aside.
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
  belief.page_what_if: "What if"
  belief.page_trial: "Trial"

  factor.prior: "Prior: the belief before this turn"
  factor.heard: "What was heard and drawn"
  factor.user: "User model: how people answer"
  factor.belief: "Belief"
  offer.title: "Offer"
  offer.made: "Offered: {what}"
  offer.withheld: "No offer was made"
  offer.topic: "Topic: {topic}"

  # The terms of a reward, and the sliders.
  number.success: "The goal is met"
  number.questions.confirm: "Checking first"
  number.questions.select: "Asking which"
  number.questions.request: "Asking for a part"
  number.questions.repeat: "Asking to hear it again"
  number.further: "Further questions"
  number.onward: "Where such a question leads"
  number.start_over: "Starting over"
  number.repeat_settles: "Chance that a repeat helps"
  number.wrong_change: "A wrong change"
  number.wrong_words: "A wrong answer"
  number.wrong_plan: "A wrong plan"
  number.wrong_risky_change: "Wrongly opening a door"
  number.each_further_device: "Each further device"
  number.goal_change: "Changes their mind"
  number.max_boost: "Most gain from earlier turns"
  number.max_prior_ratio: "Most gain from the prior"
  number.impossible: "Asks the impossible"
  number.already_so: "Asks for what is so"
  number.chatter: "Is only talk"
  number.unlisted: "Is not in the list"
  number.unlisted_beside_a_name: "The same, beside a clear name"
  number.habit: "Fits a habit"
  number.inform: "Says what they want"
  number.affirm: "Says yes"
  number.negate: "Says no"
  number.mixed: "several kinds"
  group.rewards: "Costs and rewards"
  group.rewards.wrong_change: "Costs: a wrong change, by type"
  group.user: "User model: limits"
  group.plausibility: "User model: a reading's weight if it…"
  group.user.base_rates: "User model: unprompted"
  group.user.reactions.confirm.agrees: "User model: after a right check"
  group.user.reactions.confirm.disagrees: "User model: after a wrong check"
  group.user.reactions.select.agrees: "User model: after the right options"
  group.user.reactions.select.disagrees: "User model: after the wrong options"
  group.user.reactions.request.agrees: "User model: after an apt question"
  group.user.reactions.request.disagrees: "User model: after a stray question"
  group.task: "Priors: tasks"
  group.type: "Priors: types of device"
  group.actions: "Priors: {type} actions"

  bench.menu_what_if: "What if…"
  bench.menu_trial: "Trial on noisy dialogs…"
  bench.groups: "Numbers to change"
  bench.knob_tip: "{key} is {value} in the ontology"
  bench.idle: "Move a slider"
  bench.hint: "This conversation is then decided again, on a copy. The house stays as it is."
  bench.hint_first: "Say something first. Each move then decides the conversation again, on a copy."
  bench.changes: "{count} of {total} decisions would change"
  bench.would_change: "would change"
  bench.with_sliders: "With the sliders' numbers"
  bench.turn_again: "Turn {number}, with the sliders' numbers"
  bench.instead: "I would say: “{reply}”"
  bench.moot: "It answers a question that I would not have asked."
  bench.replay_failed: "The conversation could not be replayed"
  bench.reset: "Reset"
  bench.save: "Save as an ontology…"
  bench.save_where: "Choose a folder for the ontology"
  bench.replace_question: "{name} is an ontology already. Replace its dialog.yaml and rules.yaml?"
  bench.replace_yes: "Replace"
  bench.saved: "Saved. To use it, start with {option} {name}"
  bench.reloaded: "The ontology was saved, and has been reloaded."
  bench.reload_failed: "The ontology has a fault, so the one that was loaded stays.\n{cause}"

  manager.left: "First dialog manager"
  manager.right: "Second dialog manager"
  manager.heuristic: "smarthome: weighs every reading"
  manager.planned: "smarthome: plans ahead"
  manager.examples: "smarthome: follows examples"
  manager.1-best: "Baseline: takes the best transcript"
  manager.per-slot: "Baseline: tracks each slot"
  side.on: "on"
  side.alike: "The two houses are alike."
  side.differ: "The houses differ — {what}"
  trial.run: "Run {count} noisy dialogs"
  trial.stop: "Stop"
  trial.title: "Same users, same noise"
  trial.hint: "Simulated users each want one change in a copy of {house}, and ask in English. {percent}% of their commands are misheard. You can go on talking meanwhile."
  trial.with_sliders: "Both sides use the sliders' numbers."
  trial.failed: "The trial could not go on"
  trial.wrong: "Dialogs with a wrong action"
  trial.questions: "Questions per dialog"
  trial.met: "Wishes met in the end"
  trial.interval: "95% interval"
  trial.safer: "Fewer wrong actions — {name}"
  trial.level: "No clear difference in wrong actions"
  trial.paired: "Dialogs in which only the first went wrong: {left}. Only the second: {right}. McNemar's p: {p}."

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
