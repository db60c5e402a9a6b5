# The tour: `steps` in the demo house, and `any_house` elsewhere.
# Only inputs are scripted; docs/demo.md explains each key.
# A `caption` speaks of the input alone. An `outcome` is shown only if its `claim` holds.
format: 1

steps:
  - id: opening
    title: {en: "Talk to a house", ko: "집과 대화하기"}
    caption:
      en: "This house is simulated, and what is said and drawn is scripted. Every answer comes from the real engine."
      ko: "집은 모의이고, 말과 그림은 대본대로예요. 답은 모두 실제 엔진이 내요."
    seconds: [0, 5]

  - id: clear
    title: {en: "A clear command", ko: "분명한 명령"}
    caption: {en: "Only one device has this name.", ko: "이 이름의 기기는 하나뿐이에요."}
    say: {en: "Turn on the desk lamp", ko: "책상 램프 켜 줘"}
    claim: {act: execute, changes: {desk_lamp: {power: true}}}
    outcome: {en: "It is sure, so it acts at once.", ko: "확실하니까 바로 실행해요."}
    seconds: [1.5, 3]

  - id: ambiguous
    title: {en: "An ambiguous one", ko: "모호한 명령"}
    caption: {en: "Two rooms have a reading lamp.", ko: "독서등은 두 방에 있어요."}
    say: {en: "Turn off the reading lamp", ko: "독서등 꺼 줘"}
    claim: {act: select, options: [bedroom_reading, study_reading]}
    outcome:
      en: "It believes in both, so both are marked. One question is worth more than a guess."
      ko: "둘 다 가능성이 있어서 함께 표시돼요. 찍는 것보다 한 번 묻는 편이 나아요."
    seconds: [2, 5]

  - id: answer
    title: {en: "A short answer", ko: "짧은 대답"}
    caption: {en: "The user names only a room.", ko: "방 이름만 말해요."}
    say: {en: "The study", ko: "서재"}
    page: tree
    claim: {act: execute, changes: {study_reading: {power: false}}}
    outcome:
      en: "It kept the rest. The tree on the right shows the goals that it told apart."
      ko: "나머지는 기억하고 있었어요. 오른쪽 트리는 지금까지 구분한 목표들이에요."
    seconds: [1.5, 4.5]

  - id: second_best
    title: {en: "The second-best transcript", ko: "2순위 인식 결과"}
    caption:
      en: "The recogniser's best guess is wrong; its second is right."
      ko: "음성 인식의 1순위는 틀렸고 2순위가 맞아요."
    say: {en: "Turn off the island light", ko: "식탁 조명 꺼 줘"}
    heard:
      en: {"turn off the Ireland flight": 0.35, "turn off the island light": 0.34, "turn off the island lights": 0.3}
      ko: {"세탁 조명 꺼 줘": 0.36, "식탁 조명 꺼 줘": 0.34, "식탁 조명 꺼줘": 0.29}
    page: pipeline
    claim: {act: execute, changes: {island_light: {power: false}}}
    outcome:
      en: "It weighs them both, and the one that makes sense in this house wins."
      ko: "둘 다 따져 보고, 이 집에서 말이 되는 쪽을 골라요."
    seconds: [3, 5]

  - id: pen_and_words
    title: {en: "Pen and words together", ko: "펜과 말을 함께"}
    caption: {en: "A loop around two lamps, and no name.", ko: "이름 대신 조명 두 개를 둘러 그려요."}
    say: {en: "Make these blue", ko: "이것들 파란색으로 바꿔 줘"}
    draw: [{mark: tap, over: [arc_lamp, sofa_lamp]}]
    page: pipeline
    claim: {act: execute, changes: {arc_lamp: {color: blue}, sofa_lamp: {color: blue}}}
    outcome: {en: "The pen says which, and the words say what.", ko: "대상은 펜이, 할 일은 말이 알려 줘요."}
    seconds: [2.5, 3.5]

  - id: pen
    title: {en: "The pen alone", ko: "펜만으로"}
    caption: {en: "A tick on the fan and a cross on the lantern.", ko: "실링팬에 체크 표시를, 랜턴에 가위표를 그려요."}
    draw: [{mark: tick, over: [bedroom_fan]}, {mark: cross, over: [hall_light]}]
    claim: {act: execute, changes: {bedroom_fan: {power: true}, hall_light: {power: false}}}
    outcome: {en: "One goes on and one goes off, without a word.", ko: "말없이도 하나는 켜지고 하나는 꺼져요."}
    seconds: [2.5, 3.5]

  - id: slip
    title: {en: "A slip of the tongue", ko: "말실수"}
    caption: {en: "The user names the wrong light.", ko: "엉뚱한 조명을 말해 버려요."}
    say: {en: "Turn on the vanity light", ko: "욕실 조명 켜 줘"}
    claim: {act: execute, changes: {vanity_light: {power: true}}}
    outcome: {en: "It does as it is told.", ko: "들은 대로 실행해요."}
    seconds: [2, 3]

  - id: correction
    title: {en: "A correction", ko: "고쳐 말하기"}
    caption: {en: "The user says what was meant.", ko: "원래 뜻한 것을 말해요."}
    say: {en: "No, I meant the worktop light", ko: "아니, 조리대 조명 말이야"}
    claim: {act: execute, changes: {vanity_light: {power: false}, worktop_light: {power: true}}}
    outcome:
      en: "It takes the first command back, and applies it to the right light."
      ko: "앞의 명령을 되돌리고 맞는 조명에 적용해요."
    seconds: [2, 4]

  - id: undo
    title: {en: "Undo", ko: "되돌리기"}
    caption: {en: "The user thinks better of it.", ko: "마음이 바뀌었어요."}
    say: {en: "Undo that", ko: "방금 거 되돌려 줘"}
    claim: {act: execute, changes: {vanity_light: {power: true}, worktop_light: {power: false}}}
    outcome: {en: "Both lights are as they were a turn ago.", ko: "두 조명 모두 한 턴 전으로 돌아가요."}
    seconds: [2, 3]

  - id: door
    title: {en: "A door", ko: "문 열기"}
    caption: {en: "A mistake here would cost more than a lamp.", ko: "문은 조명보다 실수의 대가가 커요."}
    say: {en: "Open the garage door", ko: "차고 문 열어 줘"}
    claim: {act: confirm, proposal: {garage_door: {open: true}}}
    outcome: {en: "So it checks first, however sure it is.", ko: "그래서 아무리 확실해도 먼저 확인해요."}
    seconds: [2, 3.5]

  - id: why
    title: {en: "Why?", ko: "왜?"}
    caption: {en: "The user wants a reason.", ko: "이유를 물어봐요."}
    say: {en: "Why did you ask?", ko: "왜 물어봤어?"}
    claim: {act: confirm, proposal: {garage_door: {open: true}}, quotes: {en: "Open the garage door", ko: "차고 문 열어 줘"}}
    outcome:
      en: "It says what it heard and why it asked. The question still stands."
      ko: "무엇을 들었고 왜 물었는지 말해요. 질문은 그대로 남아 있어요."
    seconds: [1.5, 4]

  - id: consent
    title: {en: "Yes", ko: "승낙"}
    caption: {en: "The user agrees.", ko: "그러라고 해요."}
    say: {en: "Yes", ko: "응"}
    claim: {act: execute, changes: {garage_door: {open: true}}}
    outcome: {en: "Only now does the door open.", ko: "그제야 문이 열려요."}
    seconds: [1.5, 3]

  - title: {en: "A robot", ko: "로봇 청소기"}
    caption: {en: "A room, and no device.", ko: "기기 이름 없이 방만 말해요."}
    say: {en: "Clean the kitchen", ko: "주방 청소해 줘"}
    claim: {act: execute, changes: {vacuum: {activity: cleaning, zone: kitchen}}}
    outcome: {en: "The vacuum leaves its dock.", ko: "청소기가 충전대에서 출발해요."}
    seconds: [1.5, 3.5]

  - id: question
    title: {en: "A question", ko: "질문"}
    caption: {en: "The house has sensors.", ko: "집에는 센서가 있어요."}
    say: {en: "Are any windows open?", ko: "열려 있는 창문 있어?"}
    claim: {act: inform, quotes: {en: "window", ko: "창문"}}
    outcome: {en: "The one in the study stands open.", ko: "서재 창문이 열려 있어요."}
    seconds: [1.5, 3.5]

  - id: later
    title: {en: "Later", ko: "예약"}
    caption: {en: "A command with a time.", ko: "시간을 붙여서 말해요."}
    say: {en: "Turn off the ceiling fan in ten minutes", ko: "10분 뒤에 실링팬 꺼 줘"}
    claim: {act: schedule}
    outcome: {en: "Nothing changes yet. It says what will, and when.", ko: "아직은 그대로예요. 언제 무엇을 할지 말해 줘요."}
    seconds: [2, 4]

  - id: due
    title: {en: "Ten minutes on", ko: "10분 뒤"}
    caption: {en: "The simulator's clock jumps.", ko: "모의 시계를 앞으로 돌려요."}
    wait: 600
    claim: {changes: {bedroom_fan: {power: false}}}
    outcome: {en: "It keeps its word, and says so.", ko: "약속대로 끄고, 껐다고 알려 줘요."}
    seconds: [1.5, 3]

  - id: rule
    title: {en: "A rule", ko: "규칙"}
    caption: {en: "A command with a trigger.", ko: "조건을 붙여서 말해요."}
    say: {en: "Whenever the front door opens, turn on the lantern", ko: "현관문이 열릴 때마다 랜턴을 켜 줘"}
    claim: {act: schedule}
    outcome: {en: "It stands on the agenda, and the lantern gets a small clock.", ko: "예약에 올라가고, 랜턴에 작은 시계가 붙어요."}
    seconds: [2, 3.5]

  - id: trigger
    title: {en: "Someone comes home", ko: "누군가 들어와요"}
    caption: {en: "The door's sensor is set by hand.", ko: "문 열림 센서를 손으로 바꿔요."}
    set: {door_sensor: {contact: open}}
    claim: {changes: {hall_light: {power: true}}}
    outcome: {en: "The rule fires, and stays for next time.", ko: "규칙이 실행되고, 다음을 위해 그대로 남아요."}
    seconds: [1.5, 3]

  - id: topic
    title: {en: "A topic", ko: "대화 주제"}
    caption: {en: "This is no command, only a remark.", ko: "명령이 아니라 그냥 하는 말이에요."}
    say: {en: "I'm going to bed", ko: "이제 자러 갈게"}
    page: pipeline
    claim: {offers: true}
    outcome:
      en: "It follows the topic and makes an offer, but changes nothing unasked."
      ko: "주제를 알아채고 제안하지만, 허락 없이 바꾸지는 않아요."
    seconds: [2, 5]

  - id: comparing
    title: {en: "Side by side, in noise", ko: "잡음 속에서 나란히"}
    caption:
      en: "Now simulated noise garbles the words. On the right, a baseline that takes only the best transcript gets the same input."
      ko: "이제 모의 잡음이 말을 망가뜨려요. 오른쪽 집에서는 1순위 결과만 쓰는 기준 시스템이 같은 입력을 받아요."
    compare: true
    seconds: [0, 5]

  - id: misheard
    title: {en: "Side by side, in noise", ko: "잡음 속에서 나란히"}
    caption: {en: "19 is heard as 29, and only faintly as 19.", ko: "19도가 29도로 들리고, 19도는 희미하게만 들려요."}
    say: {en: "Set the heating to 19 degrees", ko: "난방 19도로 맞춰 줘"}
    heard:
      en: {"set the heating to 29 degrees": 0.82, "set the heating to 19 degrees": 0.17}
      ko: {"난방 29도로 맞춰 줘": 0.82, "난방 19도로 맞춰 줘": 0.17}
    compare: true
    claim: {asks: true}
    baseline: {changes: {thermostat: {temperature: 29}}}
    outcome:
      en: "The baseline turns the heat up. smarthome weighs what a mistake would cost, and asks."
      ko: "기준 시스템은 난방을 올려 버려요. smarthome은 실수의 대가를 따져 보고 물어요."
    seconds: [3, 5]

  - id: settled
    title: {en: "Side by side, in noise", ko: "잡음 속에서 나란히"}
    caption: {en: "An answer goes only to the side that asked.", ko: "대답은 물어본 쪽에만 전해져요."}
    say: {en: "19 degrees", ko: "19도"}
    compare: true
    claim: {act: execute, changes: {thermostat: {temperature: 19}}}
    outcome: {en: "One question, and the house is right.", ko: "질문 한 번으로 집이 제대로 맞춰져요."}
    seconds: [2, 3.5]

  - id: closing
    title: {en: "Your turn", ko: "직접 해 보세요"}
    caption:
      en: "Those were chosen examples, not a measurement. Press Leave to talk to your own house. The Demo menu has the noise and the baseline."
      ko: "방금 것은 측정이 아니라 골라 둔 예시예요. 나가기를 누르고 직접 말해 보세요. 잡음과 비교는 시연 메뉴에 있어요."
    compare: true
    seconds: [0, 5]

# Each part goes to a device of its own, if the house has one. `{lamp}` is then that device's name.
parts:
  twin: {types: [light], starts: {power: true}, twin: other_twin}
  lamp: {types: [light, fan, tv, speaker, plug], starts: {power: false}}
  slip: {types: [light], starts: {power: false}}
  meant: {types: [light], starts: {power: false}}
  door: {types: [door], starts: {open: false}}
  lock: {types: [lock], starts: {locked: true}}
  contact: {types: [sensor], starts: {contact: closed}}
  heating: {types: [thermostat], starts: {power: true, temperature: 21}}

any_house:
  - like: opening
    caption:
      en: "This is a simulated copy of the house, set up for the tour. What is said and drawn is scripted. Every answer comes from the real engine."
      ko: "둘러보기에 맞춰 준비한 이 집의 모의 복사본이에요. 말과 그림은 대본대로이고, 답은 모두 실제 엔진이 내요."

  - like: clear
    needs: [lamp]
    say: {en: "Turn on the {lamp}", ko: "{lamp} 켜 줘"}
    claim: {act: execute, changes: {lamp: {power: true}}}

  - like: ambiguous
    needs: [twin]
    caption: {en: "Two rooms have a device of this name.", ko: "이 이름의 기기는 두 방에 있어요."}
    say: {en: "Turn off the {twin}", ko: "{twin} 꺼 줘"}
    claim: {act: select, options: [twin, other_twin]}

  - like: answer
    needs: [twin]
    say: {en: "The {other_twin_room}", ko: "{other_twin_room}"}
    claim: {act: execute, changes: {other_twin: {power: false}}}

  - like: second_best
    needs: [lamp]
    say: {en: "Turn off the {lamp}", ko: "{lamp} 꺼 줘"}
    heard:
      en: {"ten of the {lamp}": 0.35, "turn off the {lamp}": 0.34, "turn the {lamp} off": 0.3}
      ko: {"{lamp} 커서": 0.35, "{lamp} 꺼 줘": 0.34, "{lamp} 꺼줘": 0.3}
    claim: {act: execute, changes: {lamp: {power: false}}}
    or_else:
      claim: {asks: true}
      outcome: {en: "It weighs them all, is still unsure, and asks.", ko: "모두 따져 봐도 확실하지 않아서 물어요."}

  - like: pen_and_words
    needs: [lamp]
    caption: {en: "A tap on a device, and no name.", ko: "이름 대신 기기를 짚어요."}
    say: {en: "Turn this on", ko: "이거 켜 줘"}
    draw: [{mark: tap, over: [lamp]}]
    claim: {act: execute, changes: {lamp: {power: true}}}

  - like: pen
    needs: [lamp]
    caption: {en: "A cross on the {lamp}.", ko: "{lamp}에 가위표를 그려요."}
    draw: [{mark: cross, over: [lamp]}]
    claim: {act: execute, changes: {lamp: {power: false}}}
    outcome: {en: "It goes off, without a word.", ko: "말없이도 꺼져요."}

  - like: undo
    needs: [lamp]
    claim: {act: execute, changes: {lamp: {power: true}}}
    outcome: {en: "It is back on.", ko: "다시 켜져요."}

  - like: slip
    needs: [slip, meant]
    say: {en: "Turn on the {slip}", ko: "{slip} 켜 줘"}
    claim: {act: execute, changes: {slip: {power: true}}}

  - like: correction
    needs: [slip, meant]
    say: {en: "No, I meant the {meant}", ko: "아니, {meant} 말이야"}
    claim: {act: execute, changes: {slip: {power: false}, meant: {power: true}}}

  - like: door
    needs: [door]
    say: {en: "Open the {door}", ko: "{door} 열어 줘"}
    claim: {act: confirm, proposal: {door: {open: true}}}

  - like: why
    needs: [door]
    claim: {act: confirm, proposal: {door: {open: true}}, quotes: {en: "Open the {door}", ko: "{door} 열어 줘"}}

  - like: consent
    needs: [door]
    claim: {act: execute, changes: {door: {open: true}}}

  - like: door
    needs: [lock]
    unless: [door]
    say: {en: "Unlock the {lock}", ko: "{lock} 잠금 풀어 줘"}
    claim: {act: confirm, proposal: {lock: {locked: false}}}

  - like: consent
    needs: [lock]
    unless: [door]
    claim: {act: execute, changes: {lock: {locked: false}}}
    outcome: {en: "Only now does it unlock.", ko: "그제야 잠금이 풀려요."}

  - like: question
    needs: [lamp]
    caption: {en: "This one is no command.", ko: "이번에는 명령이 아니에요."}
    say: {en: "Is the {lamp} on?", ko: "{lamp} 켜져 있어?"}
    claim: {act: inform, reports: [lamp]}
    outcome: {en: "It answers, and changes nothing.", ko: "대답만 하고 아무것도 바꾸지 않아요."}

  - like: later
    needs: [lamp]
    say: {en: "Turn off the {lamp} in ten minutes", ko: "10분 뒤에 {lamp} 꺼 줘"}

  - like: due
    needs: [lamp]
    claim: {changes: {lamp: {power: false}}}

  - like: rule
    needs: [lamp, contact]
    say: {en: "Whenever the {contact} opens, turn on the {lamp}", ko: "{contact}~이 열릴 때마다 {lamp}~을 켜 줘"}
    outcome: {en: "It goes on the agenda.", ko: "예약에 올라가요."}

  - like: trigger
    needs: [lamp, contact]
    title: {en: "Something opens", ko: "열리는 순간"}
    caption: {en: "The sensor is set by hand.", ko: "센서를 손으로 바꿔요."}
    set: {contact: {contact: open}}
    claim: {changes: {lamp: {power: true}}}

  - like: topic
    or_else:
      claim: {withholds: true}
      outcome: {en: "It follows the topic, and says why it makes no offer.", ko: "주제를 알아채고, 왜 제안하지 않는지 말해 줘요."}

  - like: comparing
    needs: [heating]

  - like: misheard
    needs: [heating]
    say: {en: "Set the {heating} to 19 degrees", ko: "{heating} 19도로 맞춰 줘"}
    heard:
      en: {"set the {heating} to 29 degrees": 0.82, "set the {heating} to 19 degrees": 0.17}
      ko: {"{heating} 29도로 맞춰 줘": 0.82, "{heating} 19도로 맞춰 줘": 0.17}
    baseline: {changes: {heating: {temperature: 29}}}
    outcome:
      en: "The baseline sets 29. smarthome weighs what a mistake would cost, and asks."
      ko: "기준 시스템은 29도로 맞춰 버려요. smarthome은 실수의 대가를 따져 보고 물어요."

  - like: settled
    needs: [heating]
    claim: {act: execute, changes: {heating: {temperature: 19}}}

  - like: closing
    needs: [heating]

  - like: closing
    unless: [heating]
    compare: false
