# Each topic's name, and the words that an offer opens with.
format: 1

topics:
  film: {name: 영화, opening: "영화 보시나요?"}
  sport: {name: 스포츠, opening: "경기 보시나요?"}
  bedtime: {name: 취침, opening: "이제 주무시나요?"}
  waking: {name: 기상, opening: "일어나셨어요?"}
  reading: {name: 독서, opening: "책 읽으시나요?"}
  leaving: {name: 외출, opening: "나가시나요?"}
  arriving: {name: 귀가, opening: "어서 오세요."}
  cooking: {name: 요리, opening: "요리하시나요?"}
  dining: {name: 식사, opening: "식사하시나요?"}

# A room, device or channel is of a kind if a word in one of its names starts with one of these.
kinds:
  bedroom: [침실, 안방, 큰방]
  other_bedroom: [아이 방, 아이방, 아기, 애기, 애들, 손님, 게스트, 작은방, 작은 방, 아들, 딸]
  bathroom: [욕실, 화장실, 샤워]
  kitchen: [주방, 부엌, 조리실]
  dining: [식당, 식탁, 다이닝]
  entrance: [현관, 로비]
  night_light: [수면등, 수면 등, 취침등, 취침 등, 수유등]
  reading_light: [독서]
  coffee_maker: [커피 머신, 커피머신, 커피 메이커, 커피메이커, 에스프레소]
  sport_channel: [스포츠]
