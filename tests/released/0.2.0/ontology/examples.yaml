# Example dialogs, for `--policy examples`. docs/policies.md explains the keys.
# The acts of the examples closest to the situation compete by expected reward.
format: 1
dialogs:
  a clear command:
    - {user: turn off the lamp, belief: sure, system: commit}
  a clear question:
    - {user: is the door locked, belief: sure, task: status, system: commit}
  a door is never opened unasked:
    - {user: open the gate, belief: sure, system: confirm}
    - {user: "yes", act: affirm, belief: sure, system: commit}
  a part is left out:
    - {user: change the temperature, belief: sure, system: request}
    - {user: nineteen, belief: sure, missing: nothing, system: commit}
  one of two lamps is meant and nothing else is said:
    - {user: the reading lamp, belief: sure, system: select}

  a small doubt is not worth a question:
    - {user: turn of the lamp, belief: likely, system: commit}
  a larger one is:
    - {user: turn off the clamp, belief: likely, system: confirm}
  a doubt with a rival:
    - {user: dim the lamp to fifty or fifteen, belief: likely, system: select}
  a doubtful command with a part left out:
    - {user: turn on the, belief: likely, system: request}

  two lamps of one name:
    - {user: turn off the reading lamp, belief: torn, system: select}
  a command or a remark:
    - {user: lights on the stairs, belief: torn, system: confirm}
  a remark or a name that the house lacks:
    - {user: how about the cellar, belief: torn, system: commit}
  too many rivals to read out:
    - {user: turn off the lamp upstairs, belief: torn, system: request}

  nothing usable:
    - {user: term the clam, belief: lost, system: start over}
  one faint guess:
    - {user: ton of the lamp, belief: lost, system: confirm}
  several faint guesses:
    - {user: turn the lamp, belief: lost, system: select}
  a faint verb:
    - {user: switch on the mumble, belief: lost, system: request}
