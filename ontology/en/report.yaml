# The texts of an exported conversation, beside those of window_belief.yaml.
format: 1

texts:
  report.title: "A conversation with {house}"
  report.guide: The assistant keeps a probability, its belief, for everything that you may want. It acts when that is worth more than asking. Each turn below shows the numbers behind its choice.
  report.empty: Nothing was said.
  report.summary: Summary
  report.span: "{first} to {last}"
  report.turns: turns
  report.acted: changed the house
  report.asked: asked a question
  report.offered: made an offer
  report.declined: declined
  report.policy: "Policy — {name}"
  report.policy_in: "Policy — {name} (turns: {turns})"
  report.policy.heuristic: hand-written rewards (heuristic)
  report.policy.planned: planned by value iteration (planned)
  report.policy.examples: from example dialogs (examples)
  report.policy.1-best: a baseline that takes the best transcript (1-best)
  report.policy.per-slot: a baseline that tracks each slot (per-slot)
  report.policy.unknown: not recorded
  report.noise: "Turns that simulated noise misheard on purpose: {count}. Each is marked below, beside the user's own words."
  report.misheard: "heard as (simulated): “{words}”"
  report.unheard: "heard as (simulated): nothing"
  report.on_a_copy: Side by side, on a copy of the house
  report.outcome: "Different at the end — {settings}"
  report.same: The house ended as it began.
  report.dialog: Dialog
  report.chart: Each bar is one decision, divided among its likeliest goals. The empty part is anything else.
  report.by_hand: "Between turns — {settings}"
  report.changed: "Changed — {settings}"
  report.where: "{time} · {room}"
  report.plan: "The floor plan after turn {number}"

  power.true: "on"
  power.false: "off"
  muted.true: muted
  muted.false: not muted
  locked.true: locked
  locked.false: unlocked
  open.true: open
  open.false: shut
