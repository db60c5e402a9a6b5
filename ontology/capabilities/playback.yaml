# Playing, pausing and skipping.
format: 1

attributes:
  playback:
    kind: choice
    options: [playing, paused, stopped]
    passing: true
    busy: [playing]
    words:
      en:
        name: playback
        means:
          playing: [playing, plays, starts playing]
          paused: [paused, pauses]
          stopped: [stopped, stops, stops playing]
      ko:
        name: 재생 상태
        special: {playing: 재생 중이에요, paused: 일시정지 상태예요, stopped: 정지 상태예요}
        options: {playing: 재생 중, paused: 일시정지, stopped: 정지}
        means:
          playing: [재생*, 나오*]
          paused: [일시정지*]
          stopped: [정지*, 멈추*, 멈춰*, 멈췄*, 멈출*, 멈춘*]
  track:
    kind: number
    range: [1, 100000]
    passing: true
    words:
      en:
        name: track
        value: "track {value}"
        state: "on {value}"
      ko:
        name: 곡
        value: "{value}번 곡"
        state: "{value}~이에요"

actions:
  play:
    gives: {playback: playing}
    wakes: true
    starts: true
    intents: [play]
    words:
      en: {says: ["play {what}", "started playing on {what}"]}
      ko: {says: ["{what} 재생", "{what}~을 재생했어요", "{what}~을 재생할까요"]}
  pause:
    gives: {playback: paused}
    only_from: {playback: [playing]}
    intents: [pause]
    words:
      en: {says: ["pause {what}", "paused {what}"]}
      ko: {says: ["{what} 일시정지", "{what}~을 일시정지했어요", "{what}~을 일시정지할까요"]}
  stop_playing:
    gives: {playback: stopped}
    intents: [stop_playing]
    words:
      en: {says: ["stop {what}", "stopped {what}"]}
      ko: {says: ["{what} 재생 정지", "{what} 재생을 멈췄어요", "{what} 재생을 멈출까요"]}
  next_track:
    raises: track
    intents: [next_track]
    words:
      en: {says: ["skip to the next track on {what}", "skipped {what}"]}
      ko: {says: ["{what} 다음 곡", "{what}~을 다음 곡으로 넘겼어요", "{what}~을 다음 곡으로 넘길까요"]}
  previous_track:
    lowers: track
    intents: [previous_track]
    words:
      en: {says: ["go back a track on {what}", "took {what} back"]}
      ko: {says: ["{what} 이전 곡", "{what}~을 이전 곡으로 돌렸어요", "{what}~을 이전 곡으로 돌릴까요"]}

questions:
  ask_playing:
    about: [playback]
    words: {en: {name: playback}, ko: {name: 재생 상태}}
