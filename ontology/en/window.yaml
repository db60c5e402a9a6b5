# The window's own text. Words in braces are filled in.
format: 1

name: English
# In English in every language, since it is shown when that language's script cannot be.
no_font: "No font can show this window's text. Install one, such as DejaVu Sans, and start again."

texts:
  title: "{house} - smarthome"
  title_hands_free: "● Microphone open - {house} - smarthome"
  language: Language
  you_are_in: You are in
  your_room: The room you are in
  start_over: New conversation

  plan: Floor plan
  you_are_here: you are here
  you: you
  device_in_room: "{device}, {room}"
  no_response: no response
  running: "on"
  attribute_on: "{attribute} on"
  attribute_off: "{attribute} off"
  attribute_at: "{attribute} {value}"

  conversation: Conversation
  welcome: "Hold Space, say “turn this off” and tap a lamp. Or try one of these:"
  drew: "✎ {gesture}"
  drew_over: "✎ {gesture}: {names}"
  open_turn: "Click to open turn {number}"
  answer_in_words: "To agree, say or type “yes”."
  many_devices: "{count} devices"
  refused: "{cause}"
  try_on: "Turn on the {name}"
  try_off: "Turn off the {name}"
  try_timer: "Set a timer for 10 seconds"
  try_color: "Make the {name} blue"
  try_locked: "Is the {name} locked?"
  try_open: "Open the {name}"
  try_close: "Close the {name}"
  try_help: "What can you do?"

  talk: Hold to talk
  talk_tip: Or hold Space
  level: Microphone level
  box: What to say
  box_hint: Type here, or hold Space and speak
  mute: Mute the voice
  voice_on: Voice on
  voice_off: Voice off
  hands_free_off: Hands-free off
  hands_free_on: Hands-free on
  hands_free_tip: Keeps the microphone open. Begin with the wake word; all other talk is ignored
  microphone_open: ● Just talk
  say_wake_word: ○ Say “{word}”
  wake_choose: Wake word…
  wake_title: Wake word
  wake_needed: Hands-free commands begin with a wake word
  wake_note: >-
    Any name will do, spelt as it sounds in the language that you speak. Put commas between several.
    With none, anybody's command counts, and the television's too.
  wake_save: Save
  wake_refused: Give up to {count} names, of 2 to {letters} letters each.
  sound: Sound
  sound_tip: Choose the microphone and the speech recogniser
  microphone: Microphone
  default_microphone: The system's default
  absent_microphone: "{name} (not connected)"
  recogniser: Speech recogniser
  asr_whisper: Whisper (default)
  asr_vosk: Vosk (lighter, with live captions)
  asr_in_folder: "{engine}, from {folder}"
  asr_choose_folder: Vosk, from a folder…
  asr_folder_title: Choose the folder of a Vosk model

  try_tick: "Or draw: a tick over the {name} switches it on."
  try_cross: "Or draw: a cross over the {name} switches it off."
  nothing_said: "Nothing has been said yet."
  misheard: "heard as (simulated): “{words}”"
  misheard_nothing: "heard as (simulated): nothing"
  comparison_over: Side by side has ended. It changed only copies of the house.
  to_baseline: "That answered the right side's question."
  past: "The past: after turn {number}, at {time}"
  back_to_now: "Back to now"

  undo: Undo
  redo: Redo
  agenda: Agenda
  agenda_empty: Nothing is scheduled.
  agenda_more: "and {count} more"
  agenda_cancel: "Cancel: {what}"
  habit_when: "A habit: what I assume {when} if you don't say which"
  habit_forget: "Forget the habit: {what}"
  agenda_unkept: Nothing is kept after the window closes.
  agenda_copies: Side by side works on copies, which are not kept.
  agenda_stay_open: These run only while smarthome is open.
  agenda_failed: "The agenda could not run. {cause}"
  nothing_kept: "The house works, but its agenda and what you teach it will not be kept. {cause}"
  timer_left: "{time} left"
  timer_paused: "paused, {time} left"
  timer_ringing: Time is up
  ringing: "{what} is ringing."
  hush: Stop
  clock: "{weekday} {time} {half}"
  clock_am: am
  clock_pm: pm
  clock_ahead: "{length} ahead"
  speed: "Speed ×{speed}"
  speed_1: Normal speed
  speed_60: An hour in a minute
  speed_1440: A day in a minute
  jump: Jump
  jump_next: To the next on the agenda
  jump_minutes: Ten minutes on
  jump_hour: An hour on
  jump_rises: To sunrise
  jump_sets: To sunset
  jump_day: A day on
  reset_house: "Reset this house…"
  reset_house_question: "Erase the agenda of {house}, its history and all that it was taught? Its devices go back to the house file, and its clock to the real time. This cannot be undone."
  reset_house_yes: Erase and reset
  quit_question: "Your real house has {count} on its agenda. Nothing runs while smarthome is closed, and a command that is over five minutes late is skipped."
  quit_yes: Quit anyway
  leave_question: "Your real house has {count} on its agenda. Nothing of it runs while another house is open."
  leave_yes: Open anyway

  kind_simulated: "simulated"
  kind_real: "● real house"
  kind_replay: "replay"
  tour_button: "▶ Tour"
  tour_tip: "See in two minutes what it can do. It plays in a simulated copy of this house."
  menus: "Menus"
  menu_house: "House"
  menu_conversation: "Conversation"
  menu_view: "View"
  menu_demo: "Demo"
  new_house: "New house…"
  edit_house: "Edit this house"
  edit_button: "Edit"
  recent_houses: "Recent houses"
  no_recent_houses: "None yet"
  editor_failed: "The editor cannot start. {cause}"
  unsaved_house: "{name} has changes that are not saved."
  work_left_behind: "Changes to {name} were left unsaved at {when}."
  restore: "Restore"
  quit_unsaved_question: "The editor has changes that are not saved, and no copy of them could be kept."
  quit_unsaved_yes: "Quit and lose them"
  open_house: "Open a house file…"
  open_demo_house: "Open the demo house"
  connect_to: "Connect to Home Assistant…"
  quit: "Quit"
  save: "Save…"
  save_with_audio: "Save with my voice…"
  replay: "Open and replay…"
  export: "Export a report…"
  offers: "Make offers"
  policy: "Policy"
  policy_heuristic: "Hand-written rewards"
  policy_planned: "Planned by value iteration"
  policy_examples: "From example dialogs"
  earlier_turn: "Earlier turn"
  later_turn: "Later turn"
  go_back: "Back to now"
  go_to_box: "Go to the text box"
  go_to_plan: "Go to the plan"
  theme: "Theme"
  theme_system: "As the system"
  theme_light: "Light"
  theme_dark: "Dark"
  presenter: "Presenter mode"
  full_screen: "Full screen"
  tour: "Tour of this house"
  tour_of_demo: "Tour of the demo house"

  noise: "Simulated noise"
  noise_tip: "Corrupts what is heard, as a speech recogniser does in a noisy room"
  noise_level: "{percent}% misheard"
  noise_stop: "Stop"
  side_by_side: "Side by side"
  side_by_side_tip: "Gives the same input to another dialog manager, in a copy of the house"
  side_score: "Wrong actions: {wrong}    Questions: {questions}"
  side_erred: "✗ Wrong: {reply}"
  side_waiting: "Asks: {reply}"

  show_preparing: "Getting ready…"
  show_caption: "Caption"
  show_progress: "Progress"
  show_pause: "Pause"
  show_play: "Play"
  show_again: "Again"
  show_pause_tip: "Or press Space"
  show_next: "Step"
  show_next_tip: "Or press the right arrow or Page Down"
  show_skip: "To the end"
  show_skip_tip: "Go quickly through the rest"
  show_leave: "Leave"
  show_leave_tip: "Back to your own house. Or press Escape"
  tour_otherwise: "This time it went another way; the belief pane says why."
  tour_failed: "The tour cannot run. {cause}"
  replay_turn: "Turn {number}"
  replay_at: "Recorded {time}."
  replay_change: "Between turns"
  replay_changed: "Devices set by hand, or changed by themselves: {count}."
  replay_empty: "This conversation has no turns."

  house_files: "House files"
  all_files: "All files"
  opening: "Opening {name}"
  cannot_open: "That house cannot be opened. {cause}"
  not_now: "The assistant has stopped, or is opening another house."
  doubtful_names: "The house file may have a mistake. {cause}"
  reloaded: "The house file was saved, and has been reloaded."
  reload_failed: "The house file has a fault, so the house stays as it was.\n{cause}"
  request_failed: "That did not work. {cause}"
  not_followed: "No change was seen in: {cause}"
  saved: "Saved as {name}"
  saved_part: "Saved as {name}, but only the latest {count} turns and changes were still remembered."
  cannot_save: "Nothing was saved. {cause}"
  cannot_replay: "That conversation cannot be opened. {cause}"

  connect_title: "Connect to Home Assistant"
  connect_note: "Commands will then work your real devices: those that you have exposed to Assist."
  address: "Address"
  token: "Token"
  token_hint: "Leave empty to use the stored one"
  token_note: "Make a long-lived access token in Home Assistant, under your profile, then Security. It is kept in the system keyring."
  connect: "Connect"
  connecting: "Connecting…"
  token_unsaved: "Connected, but the token was not kept. {cause}"
  lost: "{cause} No device responds. Reconnecting."
  lost_for_good: "{cause} No device responds."
  recovered: "Connected to Home Assistant again."
  device_refused: "Home Assistant refused. {cause}"

  retry: Retry
  hide: Hide
  starting: Starting. You can already type.
  stopped: "The assistant has stopped: {cause}. The agenda waits until a retry, which starts a new conversation."
  cannot_switch: "The language stays as it was. {cause}"
  speech_not_ready: Speech is not ready yet. Typing works.
  too_short: Keep the key or the button held down while you speak.
  too_long: That was too long to hear to its end, so nothing was done.
  missed: Part of that was not heard, so nothing was done. Please say it again.
  settings_unread: "The settings cannot be read, so the defaults apply. The file will be kept as a backup.\n{cause}"
  settings_unsaved: "That setting cannot be saved, so it lasts only until the window closes.\n{cause}"
  microphone_failed: "{cause} Typing works."
  speaker_failed: "{cause} Replies are only written."
  speech_loading: Loading speech recognition. You can already type.
  speech_downloading: "Downloading the speech recogniser: {done} of {total} MB"
  speech_failed: "{cause}. Typing works."
  language_loading: Loading the full language model.
  language_downloading: "Downloading the language model: {done} of {total} MB"
  language_failed: "{cause}. A smaller model is standing in."
  voice_loading: Loading the voice.
  voice_downloading: "Downloading the English voice: {done} of {total} MB"
  voice_failed: "{cause}. Replies are only written."

terms:
  phases: {idle: Idle, listening: Listening…, thinking: Thinking…, speaking: Speaking…}

# A device's caption on the plan, by attribute and value. An attribute may be left out.
captions:
  power: {"true": "", "false": "off"}
  muted: {"true": muted, "false": ""}
  locked: {"true": locked, "false": unlocked}
  open: {"true": open, "false": shut}
  position: {0: shut, 100: open, other: "{value}% open"}
  brightness: {other: "{value}%"}
  speed: {other: "{value}%"}
  temperature: {other: "{value} °C"}
  volume: {other: "volume {value}"}
  color: {other: "{value}"}
  kelvin: {other: "{value} K"}
  measured: {other: "now {value} °C"}
  mode: {other: "{value}"}
  oscillating: {"true": swinging, "false": ""}
  humidity: {other: "{value}%"}
  playback: {playing: playing, paused: paused, stopped: stopped}
  track: {other: "track {value}"}
  activity: {docked: docked, cleaning: cleaning, paused: paused, returning: going home}
  zone: {other: "{value}"}
  moving: {"true": moving, "false": ""}
  running: {"true": started, "false": ready}
  battery: {other: "battery {value}%"}
  air_temperature: {other: "{value} °C"}
  air_humidity: {other: "{value}%"}
  co2: {other: "{value} ppm"}
  watts: {other: "{value} W"}
  contact: {open: open, closed: shut}
  motion: {"true": motion, "false": no motion}
  leak: {"true": leak!, "false": no leak}
  weather: {other: "{value}"}
