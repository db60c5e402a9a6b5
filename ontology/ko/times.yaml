# How Korean says when a request is for. en/times.yaml explains the keys and the notation.
# Spaces count for nothing here, since each syllable is a word.
format: 1

duration_follows_state: false
outdoors: [밖, 바깥, 실외, 야외, 외부]
never_in_names: [안, 못, 다, 모든*, 모두*, 전부*, 말고, 빼고, 또는, 아니*]
never_cues: [뭐, 그거, 이거, 하, 켜, 꺼, 끄, 내가, 제가]

rules:
  time: |
    {part}+
  cue: |
    (({filler}|{standing})+? {speaker}?|{part}+ {speaker}) <cue:{name}> {quoting} {saying} ({filler}|{standing}|바로)+?
  conditional: |
    {part}+? <condition:{condition}> {part}+?
  speaker: |
    내가|제가|우리가|누가|누구든
  quoting: |
    ({after_consonant} 이)? (라고 만?|라는 (말|소리) (을|를)?|라)
  saying: |
    (말|얘기|이야기|명령)? (하면|하거든|한다면|하자마자|하는 (순간|경우 (에|에는)?)|(할|했을) (때마다|때 는?|땐|경우 (에|에는)?))
    외치면|부르면|들으면

  part: |
    (매주|매일)? <weekdays:{weekday} (부터|에서|-) {weekday}> 까지? {particle} <repeats>
    <weekdays:{short_day} (부터|에서|-) {short_day}> 까지? {particle} <repeats>
    {point}+ 까지 {waiting}
    <end:{point}+> 까지 (만|는)? {polite}?
    {clock} (에서|-) <end:{point}+> 까지?
    <hour:{number}> - <end:{point}+> 까지?
    {clock} {roughly}? 에 <end:<delay:{length}>>
    <hour:{number}> 시 <end:<delay:{length}>> 만
    (지금부터|앞으로|이제부터)? {about}? <delay:{long_length}> {roughly}? (만|가|이)? 더? {passed}
    {about}? <delay:{length}> {roughly}? 만? 더? (보고|듣고|읽고|놀고|쓰고) 나서?
    (지금부터|앞으로|이제부터)? {about}? <end:<delay:{long_length}>> {roughly}? (동안|간) (만|은|의)? 더? {polite}?
    (지금부터|앞으로|이제부터)? {about}? <end:<delay:{length}>> {roughly}? 만 더? {polite}?
    (지금부터|앞으로) <end:<delay:{length}>>
    (잠시|잠깐|얼마|한참|한) 동안 만? <end:<delay:<vague>>>
    {repeat}
    ({about}|한)? {point} {particle}
    {point} (이|가)? (되면|됐을 때|될 때|되거든)
    ({clock}|{sun}|{relative_day}|{period}) 부터 는?
    {day} 부터 는? <once>
    ({clock}|{period}|{sun}) 마다 <repeats>
    {happening} {event_ending}
    {about}? <delay:{length}> {roughly}? (짜리|만큼|늦게)? (으로|로|을|를|의)? 더? {polite}? <bare>
    <delay:{length}> (더? (일찍|빨리)|앞으로|먼저) <earlier> <bare>
    (지금|바로|당장|즉시|곧바로|얼른|지금부터) {polite}? <now>
    {later} {polite}? <later>
    {standing}
    (한 번만|이번만|이번에만) {polite}? <once>
    {filler}
  filler: |
    만약 에?|만일|혹시|자동으로|알아서|그때 는?|시간은|꼭|좀
  later: |
    (좀|조금|쫌|잠시|잠깐|한참) 만? {passed}
    이따 가?|있다가|나중에|곧|(지금|당장) (말고|은 아니고)
    예약 (으로|해서)?
  standing: |
    (항상|언제나|언제든 지?|늘|매번|(앞으로|이제부터|다음부터) 는?) <always>
    (자동화|루틴|규칙) (으로|로)? <later> <standing>
    스케줄 로? <later>
  polite: |
    이? 요|입니다
  particle: |
    {roughly}? (에|엔|으로|로|날)? (는|은|만)? {polite}?
  roughly: |
    쯤|경|정도|가량|께|무렵
  about: |
    약|대략|대충|딱|정확히
  waiting: |
    기다렸다 가?|기다린 (뒤|후|다음) 에?|기다리고 나서?|기다려 줘?|대기했다가|대기하고
  passed: |
    (뒤|후|이후) {particle}
    (있다|이따) 가?|지나면|지나서|지나고 (나서|나면)?|지나거든|지났을 때|지난 (뒤|후|다음) 에?|다? 되면|됐을 때
    {waiting}

  # Lengths of time. A bare 3일 is a date, so days count only before 뒤 or 동안.
  length: |
    (몇|몇십|수|한두|두세|서너|네댓|이삼|삼사|사오|오륙|일이) 십? {unit} <vague>
    {amount} ({amount} {amount}?)?
    한 {amount} {amount}?
    반 시간 <count=0.5> <seconds=3600>
  long_length: |
    {length}
    며칠 <vague>
    (하루 <count=1>|이틀 <count=2>|사흘 <count=3>|나흘 <count=4>|<count:{number}> 일) <seconds=86400>
  amount: |
    <count:{number}> {unit} (하고? 반 <extra=0.5>)?
  unit: |
    초 <seconds=1>
    분 <seconds=60>
    시간 <seconds=3600>

  # Times of day
  point: |
    {clock}
    {day}
    {period}
    {sun}
    {sun} 직? 후
    ({sun}|{happening} 기) <before:{length}> 전
    ({sun}|{happening} 고 나서?) <after:{length}> ((뒤|후)|있다가|지나서|지나면)
    {happening} 고 나서?
    {ending} 때
    ({programme} 끝난|해 가? 뜬 <sun=rises>|해 가? 진 <sun=sets>) (지? <after:{length}>)? (뒤|후|다음)
  clock: |
    <hour:{number}> 시 <before:<count:{number}> 분 <seconds=60>> 전
    <hour:{number}> 시 (<minute:{number}> 분|반 <minute=30>|정각|<minute:{two_digits}>)?
    <digital:{digital}> 분?
    정오 <hour=12> <exact>
    자정 <hour=24>
  # From one hour until another. A night's hours count on past 24.
  period: |
    (아침 일찍?|오전) <period=0 12>
    새벽 <period=0 8>
    (낮|한낮) <period=9 17>
    점심 <period=11 15>
    오후 <period=12 24>
    저녁 <period=15 25>
    (밤|한밤중) <period=17 29>
  sun: |
    (일출 (때|시간|시각|시)?|(해 가? 뜰|동 이? 틀) (때|무렵|녘)|해돋이 때?) <sun=rises>
    (일몰 (때|시간|시각|시)?|(해 가? (질|떨어질)|노을 질|땅거미 질) (때|무렵|녘)|해넘이 때?) <sun=sets>
  happening: |
    (해 가? 뜨|동 이? 트) <sun=rises>
    (해 가? (지|떨어지|넘어가)|날 이? 저물) <sun=sets>
    {programme} 다? 끝나
    <opening:{title}> (이|가)? 시작 (하|되)
  ending: |
    {programme} 끝날
  programme: |
    <programme:{title}> (이|가)?
    (이|이번|지금 (보는|하는)|보고 있는|보던)? (프로|프로그램|방송|드라마|영화) (이|가)? <programme=>
    ((이|지금 (보는|하는)|보고 있는) (경기 가?|거)|이번 (화|회) 가?) <programme=>
  event_ending: |
    면|자마자|거든|고 나면|는 (대로|즉시|순간)

  # Days
  day: |
    {relative_day}
    (이번 주?|오는|돌아오는) {weekday} <once>
    다음 {weekday} <once> <coming>
    {weekday}
    (이번 주? <once>)? 주말 <weekday=5 6>
  relative_day: |
    (내일|낼)? 모레 <days=2>
    (오늘|금일) <days=0>
    (내일|낼) <days=1>
    글피 <days=3>
    (하루 <days=1>|이틀 <days=2>|사흘 <days=3>|<days:{number}> 일) (뒤|후)
  weekday: |
    {short_day} 요일
  short_day: |
    월 <weekday=0>
    화 <weekday=1>
    수 <weekday=2>
    목 <weekday=3>
    금 <weekday=4>
    토 <weekday=5>
    일 <weekday=6>
  days_of_week: |
    {weekday} ((이랑|랑|하고|과|및|그리고)? {weekday})+?
    (월 <weekday=0>|화 <weekday=1>|수 <weekday=2>|목 <weekday=3>) {short_day}+ 요일?
    (금 <weekday=4>)? 토 <weekday=5> 일 <weekday=6> 요일?
    금 토 <weekday=4 5> 요일?
    주말 <weekday=5 6>
  repeat: |
    (매일 매일?|날마다|맨날|매일같이) (반복 (으로|해서)?)? {particle} <repeats>
    (매주|매)? (평일|주중) 마다? {particle} <weekday=0 1 2 3 4> <repeats>
    (매주|매) ({days_of_week}|{short_day}) 마다? {particle} <repeats>
    {days_of_week} 마다 {polite}? <repeats>
    주말 (에는|엔|에만|은|만) {polite}? <weekday=5 6> <repeats>
    (월 <weekday=0>|화 <weekday=1>|수 <weekday=2>|목 <weekday=3>) {short_day}+ 요일? {particle} <repeats>
    (금 <weekday=4>)? 토 일 요일? {particle} <weekday=5 6> <repeats>
    (해 가? 뜰 <sun=rises>|해 가? 질 <sun=sets>) 때마다 <repeats>

  # Conditions. -면 is `when` after an event and `if` after a state.
  condition: |
    {gauge}? {quantity} (이|가|을|를|에)? {crossing}
    {gauge} ((부족하|낮으|없으) 면 <as=if>|(부족해|낮아) {becomes}) <low>
    {gauge} (다|가득|꽉) (차 {event}|찼으면 <as=if>) <full>
    {thing} {topic}? (충전 이? (다? 되|끝나|완료되)|완충되) {event} <full>
    {gauge}? 영하 (면 <as=if>|(로|가) {falls}) <amount=0> <unit=celsius> <bound=below>
    {holder}? <state:(맑|흐리)> 으? 면 <as=if>
    {holder}? (잠금 이?|전원 이?)? {predicate}
    {person}? {thing} (을|를)? (<state:{state}>|열 <state=열리>) {event}
    <reading:{reading}> (이|가)? 다 되 <state=끝나> {event}
    {thing} {topic}? (다 돌 <state=끝나>|충전대 (로|에) (돌아가|돌아오|가|도착하|복귀하) <state=복귀>) {event}
    {where}? (<state:{state}>|동작 <state=움직임>) (이|가)? {sensed} <sensed>
    {thing} (이|가|에|에서)? (뭐가? 감지|울리|울릴|반응|작동) {event} <alarm>
  person: |
    내가|제가|우리가|누가|누군가 가?
  topic: |
    이|가|은|는
  thing: |
    (아무|어느) <subject:{name}> (이? 나|이? 든|이? 라도) <any>
    <subject:{name}> ((이|가|중 에?)? (하나라도|한 개라도|한 곳이라도) <any>)?
  holder: |
    (그거|이거|그게|이게|저거) <pronoun>
    ({thing} (의|{topic})?)? <reading:{reading}> {topic}? 다?
    {thing} ({topic}|에)? (다 <several>)?
  where: |
    (어디든|어디서든|어디라도|어디서라도) <any>
    <subject:{name}> (에|에서|이|가)?

  predicate: |
    (아직|이미|지금|계속)? <state:{state}> {stays} <pronoun>
    (아직|지금)? 안 <state:{state}> {stays} <pronoun> <negated>
    아직? <state:{state}> {continuing}? 있지 (않으면|않다면) <as=if> <pronoun> <negated>
    아직? <state:{state}> (기|히|지|리)? 지 않았으면 <as=if> <pronoun> <negated>
    <state:{state}> <reading:{reading}> (이? 면|이? 라면) <as=if>
    (다시|또)? <state:{state}> {event}
  continuing: |
    져|혀|돼|되어|(되|하)? 고|해
  stays: |
    {continuing}? {is}
    (졌|혔|됐|되었|했|렸|겼|켰|껐|었|갔|났|췄|놨|뒀) (으면|다면) <as=if>
    (중|상태)? (이면|이라면|인 경우 (에|에는|엔)?) <as=if>
    (중|상태)? 일 {while}
    (져 있는|진|힌|된)? 상태 (면|라면) <as=if>
  is: |
    (있으면|있다면|있거든) <as=if>
    있을 {while}
  while: |
    (때만|경우 (에|에는|엔|에만)?) <as=if>
    때마다 <as=whenever>
    (때 (는|에)?|땐) <as=when>
  event: |
    (지|히|되|하|해지|하게 되|지게 되|게 되)? (으? 면|자마자|거든|는 (순간|즉시|대로)|고 (나면|나서)) <as=when>
    (질|힐|될|할|을|해질)? (때마다 <as=whenever>|(때 (는|에)?|땐|경우 (에|에는|엔)?) <as=when>)
    (진|힌|된|한|은)? (뒤|후|다음) 에? <as=when>
  sensed: |
    {is}
    (없으면|없다면) <as=if> <negated>
    없을 {while} <negated>
    (없어 {becomes}|(사라지|멈추) {event}) <negated>
    (감지|발생|생기|생길|잡히|잡힐|나) {event}
    (감지|발생)? 시 에? <as=when>

  gauge: |
    (실내|여기|방 안)? (<reading:{reading}> 의?)+ (값|수치)? {topic}?
    여기 가?|실내 가?
    {thing} (의|에|에서)? 실내? <reading:{reading}>+? (값|수치)? {topic}?
  quantity: |
    화씨 <amount:{number}> 도? <unit=celsius> <fahrenheit>
    (섭씨|영상)? <amount:{number}> (도 씨?|° c?|℃) <unit=celsius>
    <amount:{number}> (%|퍼센트|프로|퍼) <unit=percent>
    <amount:{number}> (ppm|피피엠) <unit=ppm>
    <amount:{number}> (와트|w) <unit=watts>
    <amount:{number}> (킬로와트|kw) <unit=watts> <scale=1000>
    <amount:{two_digits}>
  crossing: |
    (넘|넘어가|넘어갈|넘어서|넘어설|초과|넘게 {uses}) {event} <bound=above>
    (넘었으면|넘는다면) <as=if> <bound=above>
    안 (넘으면 <bound=at_most>|되면 <bound=below>) <as=if>
    넘지 않으면 <bound=at_most> <as=if>
    {side} ((이? 면|이? 라면|이? 거든|인 경우 (에|에는|엔)?) <as=if>|일 {while})
    {side} (으로|로|이|가)? ({rises}|{falls}|(되|될|가|갈|{uses}) {event})
    보다 ((높으|많으|크) 면 <as=if>|(높아|많아|커) {becomes}|{rises}|높을 {while}) <bound=above>
    보다 ((낮으|적으|작으) 면 <as=if>|(낮아|적어|작아) {becomes}|{falls}|낮을 {while}) <bound=below>
    보다 (<higher:{higher}> <bound=above>|<lower:{lower}> <bound=below>) (으? 면 <as=if>|{becomes})
    (까지|으로|로) ({rises} <bound=at_least>|{falls} <bound=at_most>)
    (되|될|도달|찍|이르) {event} <bound=reaches>
  side: |
    이상 <bound=at_least>
    이하 <bound=at_most>
    (초과|위) <bound=above>
    (미만|아래|밑) <bound=below>
  rises: |
    (올라가|올라갈|오르|오를|높아지|높아질|상승) {event}
  falls: |
    (떨어지|떨어질|내려가|내려갈|내리|낮아지|낮아질) {event}
  becomes: |
    (지|질) {event}
  uses: |
    쓰|쓸|먹|사용
