# What the recogniser expects of speech to a house, besides its names. None of it is forced.
format: 1

languages:
  en:
    # Whisper continues in the manner of its prompt, so after bare names it would hear more names.
    # In noise it also hears these very sentences, so none of them may be a command that could run.
    # A wording with one of their `decoys` is dropped, unless the house has such a thing.
    manner: >-
      Turn on the wombat. Switch off the tuba. Set the yurt brightness. Is the kayak closed?
      Turn the wombat off. Dim the tuba. Could you switch on the yurt?
    decoys: [wombat, tuba, yurt, kayak]
    # No prompt, only a source of guesses at the next word, which make the decoder faster.
    usual: >-
      Turn on the. Turn off the. Turn the. Switch on the. Switch off the. Could you switch the. Set the.
      Please turn on the. Please turn off the. Dim the. Make the. Open the. Close the. Is the. Lock the.
    article: the
    # Follows the wake word, in the prompt with which that is looked for.
    greeting: good morning.
    # Where one of these is heard, the others are scored in its place.
    rivals:
      - [on, off]
      - [up, down]
      - [lock, unlock]
      - [locked, unlocked]
      - [mute, unmute]
      - [open, close]
      - [13, 30]
      - [14, 40]
      - [15, 50, 60]
      - [16, 60]
      - [17, 70]
      - [8, 18, 80]
      - [19, 90]
  ko:
    manner: 수달 켜 줘. 튜바 꺼 줘. 수달 밝기를 맞춰 줘. 카약 닫혀 있어?
    decoys: [수달, 튜바, 카약]
    usual: 켜 줘. 꺼 줘. 켜줘. 꺼줘. 켜 주세요. 꺼 주세요. 열어 줘. 닫아 줘. 올려 줘. 내려 줘. 맞춰 줘. 바꿔 줘.
    greeting: 좋은 아침이야.
    rivals:
      - [켜, 꺼]
      - [켜줘, 꺼줘]
      - [켜주세요, 꺼주세요]
      - [올려, 내려]
      - [올려줘, 내려줘]
      - [열어, 닫아]
      - [열어줘, 닫아줘]
