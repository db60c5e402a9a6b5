# A motorised door or gate, which opens only after a yes.
format: 1

attributes:
  open:
    kind: switch
    risky: true
    words:
      en:
        name: opening
        became: {"true": opened, "false": closed}
        upon: {"true": opens, "false": closes}
        special: {"true": open, "false": closed}
        means: {"true": [open, opens, opened], "false": [closed, closes, close, shut, shuts]}
      ko:
        name: 열림
        became: {"true": 열렸어요, "false": 닫혔어요}
        upon: {"true": 열리면, "false": 닫히면}
        special: {"true": 열려 있어요, "false": 닫혀 있어요}
        means: {"true": [열리*, 열려*, 열린*, 열렸*, 열릴*, 열면, 열었*, 연], "false": [닫*]}

actions:
  open: {gives: {open: true}}
  close: {gives: {open: false}}

questions:
  ask_open: {about: [open], looks_for: {open: true}}
  ask_closed: {about: [open], looks_for: {open: false}}
  ask_locked: {about: [open], looks_for: {open: false}}
  ask_unlocked: {about: [open], looks_for: {open: true}}
