# A robot lawn mower, of which no model has heard.
format: 1

types:
  mower:
    capabilities: [mowing, battery]
    only_by_name: true
    runs: true
    cost: -15
    instead: {turn_on: mow, play: mow, turn_off: park, stop: park, dock: park, pause: pause_mowing}
    glyph: M3 15h18v-4l-4-4H8l-5 4zM7 18a2 2 0 1 0 0 .1M17 18a2 2 0 1 0 0 .1
    words:
      en: {name: [mower, mowers], one: [mower, lawn mower, robot mower], many: [mowers], hints: [lawn, grass], work: [mow, cut, height]}
      ko: {name: [잔디깎이, 잔디깎이], one: [잔디깎이, 예초기], hints: [잔디, 잔디밭, 풀], work: [깎기, 예초, 높이]}

attributes:
  mowing:
    kind: choice
    options: [parked, mowing, paused]
    passing: true
    busy: [mowing]
    home_assistant:
      lawn_mower:
        states: {docked: parked, returning: parked, mowing: mowing, paused: paused}
        services: {mowing: start_mowing, paused: pause, parked: dock}
    words:
      en:
        name: activity
        means: {mowing: [mowing, cutting, running, working, "on"], parked: [parked, docked, done, finished, "off"]}
      ko:
        name: 상태
        special: {parked: 충전대에 있어요, mowing: 잔디를 깎고 있어요, paused: 일시정지 상태예요}
        means: {mowing: [깎고, 깎는 중*, 돌고, 작동*], parked: [끝났*, 충전*]}
  cutting_height:
    kind: number
    range: [20, 80]
    unit: mm
    steps: [5, 10, 20]
    words:
      en: {name: cutting height, value: "{value} mm", state: "set to cut at {value}"}
      ko: {name: 깎는 높이, value: "{value}mm", state: "깎는 높이가 {value}~이에요"}

actions:
  mow:
    gives: {mowing: mowing}
    starts: true
    words:
      en:
        says: ["start {what}", "started {what}"]
        examples: [mow the lawn, start mowing, cut the grass, trim the grass, do the lawn, give the grass a cut, begin mowing,
                   send the mower out, get the mower going, carry on mowing, resume mowing, run the mower,
                   have the mower cut the lawn, tell the mower to mow, get the grass cut]
      ko:
        says: ["{what} 작동", "{what}~을 작동했어요", "{what}~을 작동할까요"]
        examples: [잔디 깎아 줘, 잔디 깎기 시작해, 잔디깎이 돌려 줘, 잔디깎이 내보내, 풀 좀 베어 줘, 잔디 계속 깎아, 잔디 다듬어 줘,
                   잔디 정리해, 잔디깎이 가동해, 잔디깎이 작동해, 잔디깎이 출발, 잔디 다시 깎아, 마당 풀 깎아 줘, 잔디 밀어 줘]
  pause_mowing:
    gives: {mowing: paused}
    only_from: {mowing: [mowing]}
    words:
      en:
        says: ["pause {what}", "paused {what}"]
        examples: [pause the mowing, have the mower wait a moment, make the mower wait a bit, hold the mower where it is,
                   put the mower on hold, give the mower a break, suspend mowing, stop the mower for a minute]
      ko:
        says: ["{what} 일시정지", "{what}~을 일시정지했어요", "{what}~을 일시정지할까요"]
        examples: [잔디 깎기 일시정지, 잔디깎이 잠깐 멈춰, 잔디깎이 잠시 기다리게 해, 잔디깎이 잠깐 세워, 잔디깎이 잠시 쉬어,
                   잔디깎이 일시 중지, 잔디깎이 대기시켜, 잔디깎이 잠시 중단]
  park:
    gives: {mowing: parked}
    words:
      en:
        says: ["park {what}", "parked {what}"]
        examples: [park the mower, send the mower home, stop mowing, bring the mower back to its station, put the mower away,
                   return the mower to its base, recall the mower, call the mower back, tell the mower to dock,
                   stop cutting the grass, quit mowing, finish mowing, enough mowing, send the mower to charge]
      ko:
        says: ["{what} 복귀", "{what}~을 충전대로 보냈어요", "{what}~을 충전대로 보낼까요"]
        examples: [잔디깎이 복귀시켜, 잔디 그만 깎아, 잔디깎이 충전대로 보내, 잔디깎이 들여보내, 잔디깎이 제자리로 돌려보내,
                   잔디깎이 집으로 돌아가, 잔디깎이 돌아와, 잔디깎이 충전해, 잔디 깎기 끝내, 잔디 깎기 중단해, 잔디깎이 불러들여]
  set_cutting_height:
    sets: cutting_height
    with_value: [set]
    words:
      en:
        says: ["set {what} to cut at {value}", "set {what} to cut at {value}"]
        examples: [set the cutting height to 40, cut the grass to 30 mm, put the mower's blades at 55,
                   change the mowing height to 60 millimetres, make the cut 25 millimeters, adjust the blade height to 50]
      ko:
        says: ["{what} 높이 {value}", "{what} 높이를 {value}~으로 맞췄어요", "{what} 높이를 {value}~으로 맞출까요"]
        examples: [잔디깎이 높이 40으로 맞춰 줘, 잔디 길이 30밀리로 해 줘, 잔디깎이 날 높이 55로 바꿔,
                   깎는 높이를 60mm로 설정해, 잔디 높이 25밀리미터로 조절해, 잔디 높이 50으로 변경]

questions:
  ask_mowing:
    about: [mowing]
    words:
      en: {name: activity, examples: ["is the mower mowing?", "what is the mower doing?", "has the lawn been done?"]}
      ko: {name: 상태, examples: ["잔디 깎고 있어?", "잔디깎이 작동 중이야?", "잔디깎이 뭐 하고 있어?", "잔디 다 깎았어?"]}
  ask_cutting_height:
    about: [cutting_height]
    words:
      en: {name: cutting height, examples: ["what is the cutting height?", "how short does the mower cut?"]}
      ko: {name: 깎는 높이, examples: ["잔디깎이 높이 몇이야?", "잔디 얼마나 짧게 깎아?"]}
  ask_on: {if_named: [mowing], looks_for: {mowing: mowing}}
