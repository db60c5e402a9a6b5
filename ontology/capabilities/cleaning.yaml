# A robot that cleans rooms and goes back to its dock.
format: 1

attributes:
  activity:
    kind: choice
    options: [docked, cleaning, paused, returning]
    passing: true
    busy: [cleaning]
    settles: {returning: docked}
    words:
      en:
        name: activity
        became: {cleaning: started cleaning, docked: docked}
        upon: {cleaning: starts cleaning, docked: docks}
        special: {returning: on its way back to the dock}
        means:
          cleaning: [cleaning, vacuuming, running, starts, started, "on"]
          docked: [docked, docks, charging, home, done, finished, finishes, back]
          paused: [paused, pauses]
        nouns: [cleaning, vacuuming]
      ko:
        name: 상태
        became: {cleaning: 청소를 시작했어요, docked: 충전대로 돌아왔어요}
        upon: {cleaning: 청소를 시작하면, docked: 충전대로 돌아오면}
        special: {docked: 충전대에 있어요, cleaning: 청소 중이에요, paused: 일시정지 상태예요, returning: 충전대로 돌아가는 중이에요}
        options: {docked: 충전대, cleaning: 청소 중, paused: 일시정지, returning: 복귀 중}
        means:
          cleaning: [청소 중*, 청소중*, 청소하고, 돌고, 돌아가고, 작동*, 시작*]
          docked: [충전*, 끝나*, 끝났*, 끝날*, 끝난*, 마치*, 끝내*, 복귀*, 돌아오*, 돌아왔*]
          paused: [일시정지*]
        nouns: [청소]
  zone:
    kind: room
    passing: true
    unremarkable: all
    words:
      en:
        name: room
        state: "set to clean {value}"
      ko:
        name: 청소 구역
        state: "청소 구역이 {value}~이에요"

actions:
  clean:
    gives: {activity: cleaning, zone: all}
    starts: true
    intents: [clean]
    words:
      en: {says: ["start {what}", "started {what}"]}
      ko: {says: ["{what} 청소 시작", "{what} 청소를 시작했어요", "{what} 청소를 시작할까요"]}
  clean_room:
    sets: zone
    also: {activity: cleaning}
    starts: true
    with_value: [clean, turn_on]
    words:
      en: {says: ["send {what} to clean {value}", "sent {what} to clean {value}"]}
      ko: {says: ["{what} {value} 청소", "{what}~으로 {value} 청소를 시작했어요", "{what}~으로 {value} 청소를 시작할까요"]}
  pause_cleaning:
    gives: {activity: paused}
    only_from: {activity: [cleaning, returning]}
    words:
      en: {says: ["pause {what}", "paused {what}"]}
      ko: {says: ["{what} 일시정지", "{what}~을 일시정지했어요", "{what}~을 일시정지할까요"]}
  resume_cleaning:
    gives: {activity: cleaning}
    only_from: {activity: [paused, returning]}
    starts: true
    words:
      en: {says: ["let {what} carry on", "restarted {what}"]}
      ko: {says: ["{what} 청소 계속", "{what} 청소를 다시 시작했어요", "{what} 청소를 다시 시작할까요"]}
  dock:
    gives: {activity: returning}
    only_from: {activity: [cleaning, paused]}
    intents: [dock]
    words:
      en: {says: ["send {what} back to its dock", "sent {what} back to its dock"]}
      ko: {says: ["{what} 충전대로 보내기", "{what}~을 충전대로 보냈어요", "{what}~을 충전대로 보낼까요"]}

questions:
  ask_activity:
    about: [activity, zone]
    words: {en: {name: activity}, ko: {name: 청소 상태}}
  ask_on:
    if_named: [activity]
    looks_for: {activity: cleaning}
  ask_off:
    if_named: [activity]
    looks_for: {activity: docked}
