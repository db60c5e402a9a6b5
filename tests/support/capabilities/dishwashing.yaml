# A dishwasher, of which no model has heard.
format: 1

types:
  dishwasher:
    capabilities: [dishwashing]
    only_by_name: true
    runs: true
    cost: -10
    instead: {turn_on: wash, play: wash, turn_off: end_wash, stop: end_wash, pause: pause_wash}
    glyph: M4 3h16v18H4zM4 8h16M12 11a3 3 0 1 0 .1 0
    words:
      en: {name: [dishwasher, dishwashers], one: [dishwasher], many: [dishwashers], hints: [dishes, plates], work: [wash, cycle]}
      ko: {name: [식기세척기, 식기세척기], one: [식기세척기, 식세기], hints: [그릇, 식기], work: [설거지, 세척]}

attributes:
  cycle:
    kind: choice
    options: [idle, washing, paused]
    passing: true
    busy: [washing]
    words:
      en:
        name: activity
        means: {washing: [washing, running, going, "on"], idle: [idle, done, finished, finishes, "off"]}
      ko:
        name: 상태
        special: {idle: 쉬고 있어요, washing: 세척 중이에요, paused: 일시정지 상태예요}
        means: {washing: [세척 중*, 돌고, 돌아가*, 작동*], idle: [끝났*, 끝나*]}
  course:
    kind: choice
    options: [eco, quick, intensive]
    words:
      en:
        name: programme
        value: "the {value} programme"
        state: "on {value}"
        nouns: [programme, program, cycle, wash]
        means: {eco: [eco, economy], quick: [quick, fast, express], intensive: [intensive, heavy]}
      ko:
        name: 코스
        value: "{value} 코스"
        state: "{value}~이에요"
        nouns: [코스]
        options: {eco: 절약, quick: 급속, intensive: 강력}
        means: {eco: [절약, 에코], quick: [급속, 쾌속], intensive: [강력, 불림]}
  minutes_left:
    kind: number
    range: [0, 300]
    read_only: true
    words:
      en: {name: time left, value: "{value} minutes", state: "{value} from done"}
      ko: {name: 남은 시간, value: "{value}분", state: "{value} 남았어요"}

actions:
  wash:
    gives: {cycle: washing}
    starts: true
    words:
      en:
        says: ["start {what}", "started {what}"]
        examples: [wash the dishes, run the dishwasher, do the washing up, start a wash in the dishwasher, do the plates,
                   let the dishwasher carry on, resume the dishwasher, clean the dishes, get the dishes washed,
                   begin the dishwasher's cycle, get the dishwasher running, fire up the dishwasher, kick off a wash]
      ko:
        says: ["{what} 세척 시작", "{what} 세척을 시작했어요", "{what} 세척을 시작할까요"]
        examples: [설거지해 줘, 식기세척기 돌려, 그릇 씻어 줘, 식기세척기 세척 시작해, 설거지 계속해, 그릇 닦아, 식기 세척해 줘,
                   식기세척기 가동해, 식기세척기 작동해, 식기세척기 다시 돌려, 설거지 돌려 줘]
  pause_wash:
    gives: {cycle: paused}
    only_from: {cycle: [washing]}
    words:
      en:
        says: ["pause {what}", "paused {what}"]
        examples: [pause the dishes, hold the dishwasher for a moment, interrupt the dishwasher, put the wash on hold,
                   suspend the dishwasher, have the dishwasher wait a bit, stop the dishwasher for a minute]
      ko:
        says: ["{what} 일시정지", "{what}~을 일시정지했어요", "{what}~을 일시정지할까요"]
        examples: [설거지 일시정지, 식기세척기 잠깐 멈춰, 식기세척기 잠시 세워 줘, 식기세척기 일시 중지, 식기세척기 잠깐 쉬게 해]
  end_wash:
    gives: {cycle: idle}
    words:
      en:
        says: ["stop {what}", "stopped {what}"]
        examples: [stop washing the dishes, cancel the dishwasher's cycle, abort the wash in the dishwasher, end the wash,
                   call off the dishes, quit washing, terminate the dishwasher's cycle]
      ko:
        says: ["{what} 세척 중단", "{what} 세척을 중단했어요", "{what} 세척을 중단할까요"]
        examples: [설거지 그만해, 식기세척기 세척 취소해 줘, 식기세척기 중단해, 식기세척기 그만 돌려, 설거지 끝내, 세척 종료해]
  choose_course:
    sets: course
    with_value: [set, set_mode]
    words:
      en:
        says: ["put {what} on {value}", "put {what} on {value}"]
        examples: [put the dishwasher on eco, choose the quick programme on the dishwasher, use the intensive cycle for the dishes,
                   set the dishwasher to eco mode, switch the dishwasher to the heavy wash, change the dishwasher's program to fast,
                   select the eco setting for the dishwasher, pick the quick cycle]
      ko:
        says: ["{what} {value}", "{what}~을 {value}~으로 바꿨어요", "{what}~을 {value}~으로 바꿀까요"]
        examples: [식기세척기 절약 코스로 해 줘, 식기세척기 코스 급속으로 바꿔, 설거지 강력 코스 선택해,
                   식기세척기 에코 모드로 설정해, 식기세척기 불림 코스로 변경, 식기세척기 절약으로 맞춰]

questions:
  ask_cycle:
    about: [cycle]
    words:
      en: {name: activity, examples: ["are the dishes done?", "is the dishwasher running?", "what is the dishwasher doing?"]}
      ko: {name: 상태, examples: ["설거지 끝났어?", "식기세척기 다 돌았어?", "식기세척기 돌고 있어?", "식기세척기 뭐 하고 있어?"]}
  ask_course:
    about: [course]
    words:
      en: {name: programme, examples: ["which programme is the dishwasher on?", "what cycle is selected for the dishes?"]}
      ko: {name: 코스, examples: ["식기세척기 무슨 코스야?", "설거지 어떤 코스로 돼 있어?"]}
  ask_minutes_left:
    about: [minutes_left]
    words:
      en: {name: time left, examples: ["how long does the dishwasher have left?", "when will the dishes be done?"]}
      ko: {name: 남은 시간, examples: ["식기세척기 얼마나 남았어?", "설거지 언제 끝나?"]}
  ask_on: {if_named: [cycle], looks_for: {cycle: washing}}
