# A lock, which opens only after a yes.
format: 1

attributes:
  locked:
    kind: switch
    risky: false
    words:
      en:
        name: lock
        became: {"true": was locked, "false": was unlocked}
        upon: {"true": is locked, "false": is unlocked}
        special: {"true": locked, "false": unlocked}
        means: {"true": [locked, locks], "false": [unlocked, unlocks]}
      ko:
        name: 잠금
        became: {"true": 잠겼어요, "false": 잠금이 풀렸어요}
        upon: {"true": 잠기면, "false": 잠금이 풀리면}
        special: {"true": 잠겨 있어요, "false": 잠금이 풀려 있어요}
        means: {"true": [잠기*, 잠겨*, 잠긴*, 잠겼*, 잠길*, 잠그*, 잠갔*], "false": [풀리*, 풀려*, 풀린*, 풀렸*, 풀릴*, 해제*]}

actions:
  lock:
    gives: {locked: true}
    intents: [lock]
    words:
      en: {says: ["lock {what}", "locked {what}"]}
      ko: {says: ["{what} 잠그기", "{what}~을 잠갔어요", "{what}~을 잠글까요"]}
  unlock:
    gives: {locked: false}
    intents: [unlock]
    words:
      en: {says: ["unlock {what}", "unlocked {what}"]}
      ko: {says: ["{what} 잠금 풀기", "{what} 잠금을 풀었어요", "{what} 잠금을 풀까요"]}
  open: {gives: {locked: false}}
  close: {gives: {locked: true}}

questions:
  ask_locked:
    about: [locked]
    looks_for: {locked: true}
    words: {en: {name: lock}, ko: {name: 잠겼는지}}
  ask_unlocked:
    about: [locked]
    looks_for: {locked: false}
    words: {en: {name: lock}, ko: {name: 풀렸는지}}
  # A lock does not show whether its door is shut, so it is reported without a yes or a no.
  ask_open:
    or_else: [locked]
  ask_closed:
    or_else: [locked]
