# How users behave, and what each outcome is worth to them. See docs/belief.md and docs/policies.md.
format: 1

user:
  base_rates: {inform: 0.6, affirm: 0.2, negate: 0.2}
  reactions:
    confirm:
      agrees: {inform: 0.12, affirm: 0.84, negate: 0.04}
      disagrees: {inform: 0.449, affirm: 0.001, negate: 0.55}
    select:
      agrees: {inform: 0.94, affirm: 0.05, negate: 0.01}
      disagrees: {inform: 0.6, affirm: 0.01, negate: 0.39}
  goal_change: 0.1
  max_boost: 8
  max_prior_ratio: 10

# How much less likely a transcript is when it would have the user say such a thing. `unlisted`
# is for the sentences that the recogniser did not list: most make no sense, or the same sense.
# In a list led by a command that names one device, they count for `unlisted_beside_a_name`.
# `habit` is how much likelier the usual device is, where the words leave it open; 1 ignores habits.
plausibility:
  impossible: 0.1
  already_so: 0.3
  chatter: 0.3
  unlisted: 0.4
  unlisted_beside_a_name: 0.15
  habit: 50

rewards:
  success: 10
  start_over: 3
  questions: {confirm: -2, select: -2.2, request: -2.6, repeat: -3}
  # The chance that hearing it again settles the goal.
  repeat_settles: 0.43
  wrong_words: -2
  # By type, in place of its own `cost`.
  wrong_change: {}
  wrong_plan: -7
  wrong_risky_change: -60
  each_further_device: 0.04

question_lapses_after: 60
focus_lapses_after: 180
max_questions: 4
