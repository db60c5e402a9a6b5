# The window's own text. Words in braces are filled in, and a particle after `~` is fitted to the
# syllable before it. A `cause` is a technical message in English.
format: 1

name: 한국어
# In English in every language, since it is shown when that language's script cannot be.
no_font: "No font can show Korean. Install fonts-noto-cjk (Debian, Ubuntu), google-noto-sans-cjk-fonts (Fedora) or noto-fonts-cjk (Arch), and start again."

texts:
  title: "{house} - smarthome"
  title_hands_free: "● 마이크 켜짐 - {house} - smarthome"
  language: 언어
  you_are_in: 현재 위치
  your_room: 지금 있는 방
  start_over: 새 대화

  plan: 평면도
  you_are_here: 현재 위치
  you: 나
  device_in_room: "{device} ({room})"
  no_response: 응답 없음
  running: 켜짐
  attribute_on: "{attribute} 켜짐"
  attribute_off: "{attribute} 꺼짐"
  attribute_at: "{attribute} {value}"

  conversation: 대화
  welcome: "스페이스 바를 누른 채 “이거 꺼 줘”라고 말하면서 조명을 눌러 보세요. 아래에서 골라도 돼요."
  drew: "✎ {gesture}"
  drew_over: "✎ {gesture}: {names}"
  open_turn: "누르면 {number}번째 턴을 열어요"
  answer_in_words: "동의하시면 “네”라고 말하거나 입력하세요."
  many_devices: "기기 {count}개"
  refused: "요청을 처리하지 못했어요.\n{cause}"
  try_on: "{name} 켜 줘"
  try_off: "{name} 꺼 줘"
  try_timer: "10초 타이머 맞춰 줘"
  try_color: "{name}~을 파란색으로 바꿔 줘"
  try_locked: "{name} 잠겨 있어?"
  try_open: "{name} 열어 줘"
  try_close: "{name} 닫아 줘"
  try_help: "뭘 할 수 있어?"

  talk: 누르고 말하기
  talk_tip: 스페이스 바를 누르고 있어도 돼요
  level: 마이크 음량
  box: 할 말
  box_hint: 여기에 입력하거나, 스페이스 바를 누른 채 말하세요
  mute: 음성 끄기
  voice_on: 음성 켜짐
  voice_off: 음성 꺼짐
  hands_free_off: 핸즈프리 꺼짐
  hands_free_on: 핸즈프리 켜짐
  hands_free_tip: 마이크를 계속 켜 둬요. 호출어로 시작하지 않은 말은 듣지 않아요
  microphone_open: ● 말씀하세요
  say_wake_word: ○ “{word}” 하고 부르세요
  wake_choose: 호출어…
  wake_title: 호출어
  wake_needed: 핸즈프리 명령은 호출어로 시작
  wake_note: >-
    어떤 이름이든 말하는 언어로 소리 나는 대로 적으세요. 여러 개는 쉼표로 나눠요.
    호출어가 없으면 누구의 말이든, TV 소리까지도 명령이 돼요.
  wake_save: 저장
  wake_refused: 이름은 {count}개까지, 하나에 2~{letters}자로 적어 주세요.
  sound: 소리
  sound_tip: 마이크와 음성 인식기를 골라요
  microphone: 마이크
  default_microphone: 시스템 기본 마이크
  absent_microphone: "{name} (연결 안 됨)"
  recogniser: 음성 인식기
  asr_whisper: Whisper (기본)
  asr_vosk: Vosk (가벼움, 실시간 자막)
  asr_in_folder: "{engine} ({folder} 폴더)"
  asr_choose_folder: 폴더에서 Vosk 모델 고르기…
  asr_folder_title: Vosk 모델이 든 폴더를 고르세요

  try_tick: "그려도 돼요. {name} 위에 체크 표시를 그리면 켜져요."
  try_cross: "그려도 돼요. {name} 위에 가위표를 그리면 꺼져요."
  nothing_said: "아직 나눈 말이 없어요."
  misheard: "들린 말(모의): “{words}”"
  misheard_nothing: "들린 말(모의): 없음"
  comparison_over: 나란히 비교가 끝났어요. 바뀐 것은 집의 복사본뿐이에요.
  to_baseline: "오른쪽의 질문에 답했어요."
  past: "지난 모습: {number}번째 턴 직후 ({time})"
  back_to_now: "현재로"

  undo: 되돌리기
  redo: 다시 실행
  agenda: 예약
  agenda_empty: 예약된 일이 없어요.
  agenda_more: "외 {count}개"
  agenda_cancel: "취소: {what}"
  habit_when: "습관: {when}에 기기를 집어 말하지 않을 때"
  habit_forget: "습관 지우기: {what}"
  agenda_unkept: 창을 닫으면 아무것도 남지 않아요.
  agenda_copies: 나란히 비교는 복사본을 쓰고, 복사본은 저장하지 않아요.
  agenda_stay_open: smarthome이 켜져 있는 동안에만 실행돼요.
  agenda_failed: "예약을 실행하지 못했어요.\n{cause}"
  nothing_kept: "집은 쓸 수 있지만, 예약과 가르친 내용은 저장되지 않아요.\n{cause}"
  timer_left: "{time} 남음"
  timer_paused: "일시 정지, {time} 남음"
  timer_ringing: 시간이 다 됐어요
  ringing: "{what}~이 울리고 있어요."
  hush: 끄기
  clock: "{weekday} {half} {time}"
  clock_am: 오전
  clock_pm: 오후
  clock_ahead: "실제보다 {length} 빠름"
  speed: "속도 ×{speed}"
  speed_1: 보통 속도
  speed_60: 1분에 한 시간
  speed_1440: 1분에 하루
  jump: 건너뛰기
  jump_next: 다음 예약까지
  jump_minutes: 10분 뒤로
  jump_hour: 한 시간 뒤로
  jump_rises: 해 뜰 때까지
  jump_sets: 해 질 때까지
  jump_day: 하루 뒤로
  reset_house: "이 집 초기화…"
  reset_house_question: "{house}의 예약과 기록, 가르친 내용을 모두 지울까요? 기기는 집 파일의 상태로, 시계는 실제 시각으로 돌아가요. 되돌릴 수 없어요."
  reset_house_yes: 지우고 초기화
  quit_question: "실제 집에 예약이 {count}개 남아 있어요. smarthome이 꺼져 있는 동안에는 실행되지 않고, 5분 넘게 늦은 명령은 건너뛰어요."
  quit_yes: 그래도 끝내기
  leave_question: "실제 집에 예약이 {count}개 남아 있어요. 다른 집을 열어 둔 동안에는 실행되지 않아요."
  leave_yes: 그래도 열기

  kind_simulated: "모의"
  kind_real: "● 실제 집"
  kind_replay: "다시 보기"
  tour_button: "▶ 둘러보기"
  tour_tip: "2분 동안 기능을 보여 드려요. 이 집의 모의 복사본에서 진행해요."
  menus: "메뉴"
  menu_house: "집"
  menu_conversation: "대화"
  menu_view: "보기"
  menu_demo: "시연"
  new_house: "새 집…"
  edit_house: "이 집 편집"
  edit_button: "편집"
  recent_houses: "최근에 연 집"
  no_recent_houses: "아직 없어요"
  editor_failed: "편집기를 열 수 없어요.\n{cause}"
  unsaved_house: "{name}에 저장하지 않은 변경 사항이 있어요."
  work_left_behind: "{name}에 저장하지 않은 변경 사항이 남아 있어요 ({when})."
  restore: "복구"
  quit_unsaved_question: "편집기에 저장하지 않은 변경 사항이 있고, 사본도 남기지 못했어요."
  quit_unsaved_yes: "버리고 끝내기"
  open_house: "집 파일 열기…"
  open_demo_house: "예제 집 열기"
  connect_to: "Home Assistant에 연결…"
  quit: "끝내기"
  save: "저장…"
  save_with_audio: "내 목소리와 함께 저장…"
  replay: "열어서 다시 보기…"
  export: "보고서 내보내기…"
  offers: "먼저 제안하기"
  policy: "대화 정책"
  policy_heuristic: "직접 정한 보상"
  policy_planned: "가치 반복으로 계획"
  policy_examples: "예제 대화 기반"
  earlier_turn: "이전 턴"
  later_turn: "다음 턴"
  go_back: "현재로 돌아가기"
  go_to_box: "입력란으로 이동"
  go_to_plan: "평면도로 이동"
  theme: "테마"
  theme_system: "시스템 설정대로"
  theme_light: "밝게"
  theme_dark: "어둡게"
  presenter: "발표 모드"
  full_screen: "전체 화면"
  tour: "이 집 둘러보기"
  tour_of_demo: "예제 집 둘러보기"

  noise: "모의 잡음"
  noise_tip: "시끄러운 방의 음성 인식기처럼, 들리는 말을 일부러 틀리게 해요"
  noise_level: "오인식 {percent}%"
  noise_stop: "그만"
  side_by_side: "나란히 비교"
  side_by_side_tip: "다른 대화 관리자에도 같은 입력을 줘요. 그쪽은 집의 복사본을 써요"
  side_score: "잘못된 동작 {wrong}번    질문 {questions}번"
  side_erred: "✗ 잘못됨: {reply}"
  side_waiting: "질문: {reply}"

  show_preparing: "준비하는 중…"
  show_caption: "자막"
  show_progress: "진행 상황"
  show_pause: "일시 정지"
  show_play: "재생"
  show_again: "다시"
  show_pause_tip: "스페이스 바를 눌러도 돼요"
  show_next: "한 단계"
  show_next_tip: "오른쪽 화살표나 페이지 다운 키를 눌러도 돼요"
  show_skip: "끝으로"
  show_skip_tip: "나머지를 빠르게 넘겨요"
  show_leave: "나가기"
  show_leave_tip: "내 집으로 돌아가요"
  tour_otherwise: "이번에는 예상과 다르게 진행됐어요. 이유는 오른쪽에 나와 있어요."
  tour_failed: "둘러보기를 실행하지 못했어요.\n{cause}"
  replay_turn: "{number}번째 턴"
  replay_at: "{time} 기록."
  replay_change: "턴 사이"
  replay_changed: "손으로 또는 다른 곳에서 기기 {count}개를 바꿨어요."
  replay_empty: "이 대화에는 턴이 없어요."

  house_files: "집 파일"
  all_files: "모든 파일"
  opening: "{name} 여는 중"
  cannot_open: "집을 열지 못했어요.\n{cause}"
  not_now: "어시스턴트가 멈췄거나 다른 집을 여는 중이에요."
  doubtful_names: "집 파일에 실수가 있는 것 같아요.\n{cause}"
  reloaded: "집 파일이 저장되어 다시 불러왔어요."
  reload_failed: "집 파일에 오류가 있어서 집을 그대로 두었어요.\n{cause}"
  request_failed: "처리하지 못했어요.\n{cause}"
  not_followed: "바뀌지 않은 기기: {cause}"
  saved: "{name} 파일로 저장했어요."
  saved_part: "{name} 파일로 저장했어요. 최근 턴과 변경 {count}개만 남아 있었어요."
  cannot_save: "저장하지 못했어요.\n{cause}"
  cannot_replay: "대화를 열지 못했어요.\n{cause}"

  connect_title: "Home Assistant에 연결"
  connect_note: "연결하면 실제 기기가 움직여요. 음성 어시스턴트에 노출한 기기만 제어해요."
  address: "주소"
  token: "토큰"
  token_hint: "저장된 토큰을 쓰려면 비워 두세요"
  token_note: "Home Assistant의 프로필 > 보안에서 장기 액세스 토큰을 만드세요. 토큰은 시스템 키링에 보관해요."
  connect: "연결"
  connecting: "연결하는 중…"
  token_unsaved: "연결했지만 토큰을 보관하지 못했어요.\n{cause}"
  lost: "연결이 끊겨 기기가 응답하지 않아요. 다시 연결하는 중이에요.\n{cause}"
  lost_for_good: "연결이 끊겨 기기가 응답하지 않아요.\n{cause}"
  recovered: "Home Assistant에 다시 연결했어요."
  device_refused: "Home Assistant가 거절했어요.\n{cause}"

  retry: 다시 시도
  hide: 숨기기
  starting: 시작하는 중이에요. 입력은 지금도 돼요.
  stopped: "어시스턴트가 멈췄어요. 다시 시도하면 새 대화가 시작되고, 그때까지 예약은 실행되지 않아요.\n{cause}"
  cannot_switch: "언어를 바꾸지 못했어요.\n{cause}"
  speech_not_ready: 음성 인식이 아직 준비되지 않았어요. 글로 입력해 주세요.
  too_short: 말하는 동안 키나 버튼을 계속 누르고 계세요.
  too_long: 말이 너무 길어 끝까지 듣지 못해서 아무것도 하지 않았어요.
  missed: 일부를 듣지 못해서 아무것도 하지 않았어요. 다시 말씀해 주세요.
  settings_unread: "설정을 읽지 못해 기본값을 써요. 원래 파일은 백업으로 남겨 둘게요.\n{cause}"
  settings_unsaved: "설정을 저장하지 못했어요. 창을 닫을 때까지만 적용돼요.\n{cause}"
  microphone_failed: "마이크를 쓸 수 없어요. 글로 입력해 주세요.\n{cause}"
  speaker_failed: "스피커를 쓸 수 없어요. 답변은 글로만 나와요.\n{cause}"
  speech_loading: 음성 인식을 불러오는 중이에요. 입력은 지금도 돼요.
  speech_downloading: "음성 인식 모델 내려받는 중: {done} / {total} MB"
  speech_failed: "음성 인식을 불러오지 못했어요. 글로 입력해 주세요.\n{cause}"
  language_loading: 전체 언어 모델을 불러오는 중이에요.
  language_downloading: "언어 모델 내려받는 중: {done} / {total} MB"
  language_failed: "전체 언어 모델을 불러오지 못해 작은 모델을 대신 써요.\n{cause}"
  voice_loading: 음성을 불러오는 중이에요.
  voice_downloading: "영어 음성 내려받는 중: {done} / {total} MB"
  voice_failed: "음성을 불러오지 못했어요. 답변은 글로만 나와요.\n{cause}"

terms:
  phases: {idle: 대기 중, listening: 듣는 중…, thinking: 생각하는 중…, speaking: 말하는 중…}

# A device's caption on the plan, by attribute and value. An attribute may be left out.
captions:
  power: {"true": "", "false": 꺼짐}
  muted: {"true": 음소거, "false": ""}
  locked: {"true": 잠김, "false": 잠금 해제}
  open: {"true": 열림, "false": 닫힘}
  position: {0: 닫힘, 100: 열림, other: "{value}% 열림"}
  brightness: {other: "{value}%"}
  speed: {other: "{value}%"}
  temperature: {other: "{value}°C"}
  volume: {other: "음량 {value}"}
  color: {other: "{value}"}
  kelvin: {other: "{value}켈빈"}
  measured: {other: "현재 {value}°C"}
  mode: {other: "{value}"}
  oscillating: {"true": 회전, "false": ""}
  humidity: {other: "{value}%"}
  playback: {playing: 재생 중, paused: 일시정지, stopped: 정지}
  track: {other: "{value}번 곡"}
  activity: {docked: 충전대, cleaning: 청소 중, paused: 일시정지, returning: 복귀 중}
  zone: {other: "{value}"}
  moving: {"true": 움직이는 중, "false": ""}
  running: {"true": 실행됨, "false": 대기}
  battery: {other: "배터리 {value}%"}
  air_temperature: {other: "{value}°C"}
  air_humidity: {other: "{value}%"}
  co2: {other: "이산화탄소 {value}"}
  watts: {other: "{value}와트"}
  contact: {open: 열림, closed: 닫힘}
  motion: {"true": 움직임 감지, "false": 움직임 없음}
  leak: {"true": 누수!, "false": 누수 없음}
  weather: {other: "{value}"}
