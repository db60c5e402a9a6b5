# The texts of an exported conversation, beside those of window_belief.yaml.
format: 1

texts:
  report.title: "A conversation with {house}"
  report.guide: The assistant keeps a probability, its belief, for everything that you may want. It acts when that is worth more than asking. Each turn below shows the numbers behind its choice.
  report.empty: Nothing was said.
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
