# What the words inside a tagged span mean. The concept spotter finds the spans; this only reads them.
format: 1

types:
  light:
    one: [램프, 전구, 스탠드]
    many: [램프들, 전구들]
    general: [불, 조명, 전등, 등, 라이트, 형광등, 조명등, 불빛, 빛, 전깃불, 전기불, 실내등, 등불]
    loosely: [형광등, 조명등, 실내등, 등불, 전등, 라이트]
  tv:
    one: [티비, TV, 텔레비전, 티브이, 테레비, 텔레비젼, 테레비전, 티비화면]
    many: [티비들, 텔레비전들]
  blind:
    many: [커튼, 블라인드, 커텐, 롤스크린, 암막 커튼, 창문 커튼]
    loosely: [롤스크린, 암막 커튼]
  fan: {one: [선풍기, 팬], many: [선풍기들]}
  thermostat:
    one: [보일러, 난방, 히터, 온도 조절기, 난방기, 온도 조절 장치]
    loosely: [히터, 난방기]
  kettle:
    one: [주전자]
    many: [주전자들]
  plug:
    one: [플러그, 콘센트, 소켓, 플러그 소켓, 콘센트 플러그, 콘센트 소켓]
    many: [플러그들, 콘센트들]
  lock: {one: [문, 도어락, 도어록, 자물쇠, 잠금장치], many: [문들]}
  door: {one: [문], many: [문들]}

everything: [전부, 전부 다, 모두, 모든 것, 모든 기기, 기기, 가전, 가전제품, 다]
whole_house: [집, 집안, 온 집안, 집 전체, 집안 전체, 온 집, 아파트, 모든 방, 모든, 전체]
room: [방, 방 안, 공간]
# Not a bare 안, or a house without an 안방 would read it as "inside the room".
fillers: [의, 에, 에 있는, 에서, 쪽, 안에, 안의, 안에 있는, 내, 나의, 우리, 들, 을, 를, 은, 는, 도, 만, 좀, 실내, 스마트, 전기, 전원, 거, 것]
coordinators: [이랑, 랑, 하고, 와, 과, 및, 그리고]
plural_ending: 들
place_follows_thing: false

pointers: {이건: this, 저건: this, 그건: this, 이걸: this, 저걸: this, 그걸: this, 쟤: this, 쟤네: this,
           이: this, 그: this, 저: this, 요: this, 이거: this, 그거: this, 저거: this, 요거: this, 얘: this,
           이것: this, 그것: this, 저것: this, 이것들: this, 그것들: this, 저것들: this, 이거들: this, 얘네: this,
           여기: here, 이쪽: here, 이곳: here, 요기: here, 저기: there, 거기: there, 그쪽: there, 저쪽: there}
plural_pointers: [쟤네, 이것들, 그것들, 저것들, 이거들, 얘네]
ordinals: {첫 번째: 0, 첫째: 0, 첫: 0, 처음: 0, 앞: 0, 1번: 0, 일 번: 0, 1: 0, 두 번째: 1, 둘째: 1, 두: 1, 2번: 1, 이 번: 1, 2: 1,
           세 번째: 2, 셋째: 2, 세: 2, 3번: 2, 삼 번: 2, 3: 2, 마지막: -1, 뒤: -1}

numbers:
  words: {영: 0, 일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9, 십: 10, 백: 100, 천: 1000,
          하나: 1, 한: 1, 둘: 2, 두: 2, 셋: 3, 세: 3, 넷: 4, 네: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9,
          열: 10, 스물: 20, 스무: 20, 서른: 30, 마흔: 40, 쉰: 50, 예순: 60, 일흔: 70, 여든: 80, 아흔: 90}
  multipliers: [십, 백, 천]
  point: [점]
  minus: [마이너스, 영하]
  and: []
  vague: {반: 0.5, 한두: 2, 두세: 3, 몇: 3}

units:
  percent: ["%", 퍼센트, 프로, 퍼, 퍼센티지]
  fahrenheit: [화씨]
  degrees: [도, °, ℃, 도씨]
  notches: [단계, 단, 칸, 개]
value_fillers: [정도, 쯤, 약, 레벨, 색, 색깔, 색상, 빛, 만, 만큼, 치]

levels:
  0: [최소, 최저, 최소한, 최하, 제일 낮게, 가장 낮게, 제일 약하게, 가장 약하게, 제일 어둡게, 가장 어둡게, 미풍]
  0.25: [약, 약풍, 저속, 사분의 일]
  0.33: [삼분의 일]
  0.5: [반, 절반, 중간, 중, 중풍, 중속, 보통, 반쯤]
  0.9: [강, 강풍, 고속]
  1: [최대, 최고, 최대치, 최상, 풀, 맥스, 제일 높게, 가장 높게, 제일 세게, 가장 세게, 제일 밝게, 가장 밝게]
all_the_way: [끝까지, 끝, 완전히, 완전, 활짝, 최대한, 제일, 가장, 다]
steps:
  small: [조금, 조금만, 약간, 살짝, 쪼금, 좀, 한 칸, 한 단계, 조금 더, 좀만, 쬐끔, 살짝만]
  large: [많이, 훨씬, 확, 아주, 엄청, 팍, 쭉, 대폭]

colors:
  red: [빨간, 빨강, 빨갛게, 빨갰으면, 빨개, 붉은, 붉게, 레드, 적색]
  blue: [파란, 파랑, 파랗게, 파랬으면, 파래, 푸른, 푸르게, 블루, 청색]
  green: [초록, 녹색, 그린]
  yellow: [노란, 노랑, 노랗게, 옐로, 옐로우, 황색]
  orange: [주황, 오렌지, 귤, 호박색]
  purple: [보라, 퍼플, 자주, 보랏]
  pink: [분홍, 핑크]
  white: [흰, 하얀, 하양, 하얗게, 백색, 화이트]
  warm white: [전구색, 따뜻한 흰, 따뜻한, 웜 화이트, 따뜻한 백색]
  cool white: [주광색, 차가운 흰, 차가운, 시원한, 쿨 화이트]
  skyblue: [하늘]
  teal: [청록]
  gold: [금색, 황금, 골드]
  yellowgreen: [연두]
  navy: [남색, 네이비]
  aquamarine: [민트]
  lavender: [연보라, 라벤더]
  brown: [갈색]
  gray: [회색]
  magenta: [자홍, 마젠타]
channel: [채널, 번, 방송]

clock:
  morning: [오전, 아침, 새벽]
  evening: [오후, 저녁, 밤, 낮]
  named: {정오: 720, 자정: 0}
  offsets: {반: 30}
  pattern: '(\d\d?) (?:시(?! 간) ?|(?=\d\d))(\d\d?)?'

# These patterns are searched for in a clause's syllables, joined by single spaces.
# A command in which the speaker wonders aloud (끌까, 꺼야 하나) is confirmed first, however sure
# the spotter is. 줄 수 있을까 and 안 될까 are requests.
musing: '(?<!있 을)(?<!없 을)(?<!않 을)(?<!안 될)(?<!능 할)(?<!어 떨) 까( 요)?$|야 (하 나|되 나|하 는 지|할 지)'
# So is one with a word of holding back that no exception or correction accounts for.
restraint: '지 (는 )?(마|말)|자 제|삼 가|금 지|안 (돼|됩|된 다)( 요| 니 다)?$|혼 (나|난|날)'
# And one with a place that was not tagged. Here `_` stands for a tagged syllable.
gap: '(^| )(?!_|집|번|김|시|전|후|문|중)\S (에|에 서|에 있 는) _'
# And one whose untagged words speak against its intent.
contradicts:
  turn_off: '^(?!.*[꺼끄끌]).*(줄 여|줄 이|낮 춰|낮 추)'
# 하나만 is not all of them.
partitive: '하 나 만|한 개 만'

# Letters that sound alike, applied in order to a name's jamo.
sounds:
  - ['\u1162', "\u1166"]
  - ['[\u116b\u116c]', "\u1170"]
  - ['[\u1101\u110f]', "\u1100"]
  - ['[\u1104\u1110]', "\u1103"]
  - ['[\u1108\u1111]', "\u1107"]
  - ['[\u110d\u110e]', "\u110c"]
  - ['\u110a', "\u1109"]
  - ['[\u11ba\u11bb\u11bd\u11be\u11c0]', "\u11ae"]
