# The types of device, each a list of files in capabilities/. docs/ontology.md explains each key.
format: 1

types:
  light:
    capabilities: [power, lighting]
    in_everything: true
    stands_for_room: true
    words:
      en:
        name: [light, lights]
        one: [lamp, bulb, light bulb]
        many: [lamps, bulbs, light bulbs]
        general: [light, lights, lighting, illumination]
      ko:
        name: [조명, 조명]
        one: [램프, 전구, 스탠드]
        many: [램프들, 전구들]
        general: [불, 조명, 전등, 등, 라이트, 형광등, 조명등, 불빛, 빛, 전깃불, 전기불, 실내등, 등불]
        loosely: [형광등, 조명등, 실내등, 등불, 전등, 라이트]

  tv:
    capabilities: [power, sound, channels, playback]
    in_everything: true
    instead: {stop: stop_playing}
    words:
      en:
        name: [TV, TVs]
        one: [TV, television, telly, tele, TV set, screen]
        many: [TVs, televisions, tellies, screens]
        loosely: [screen, screens]
        hints: [film, movie, show, episode, programme, program, video, match]
      ko:
        name: [TV, TV]
        one: [티비, TV, 텔레비전, 티브이, 테레비, 텔레비젼, 테레비전, 티비화면]
        many: [티비들, 텔레비전들]
        hints: [영화*, 드라마*, 영상*, 동영상*, 방송*]

  speaker:
    capabilities: [power, sound, playback]
    in_everything: true
    runs: true
    instead: {stop: stop_playing}
    words:
      en:
        name: [speaker, speakers]
        one: [speaker, stereo, radio, music player, music]
        many: [speakers]
        loosely: [stereo, radio]
        hints: [music, song*, track*, tune, tunes, playlist, album, podcast]
      ko:
        name: [스피커, 스피커]
        one: [스피커, 오디오, 음악, 노래]
        many: [스피커들]
        loosely: [오디오]
        hints: [음악*, 노래*, "*곡", 곡*, 트랙*]

  blind:
    capabilities: [position, halting]
    runs: true
    instead: {stop: halt, pause: halt}
    words:
      en:
        name: [blind, blinds]
        one: [blind, curtain, shade, shutter]
        many: [blinds, curtains, shades, shutters, drapes, window blinds, window shades]
        loosely: [shade, shades, shutter, shutters, drapes]
      ko:
        name: [블라인드, 블라인드]
        many: [커튼, 블라인드, 커텐, 롤스크린, 암막 커튼, 창문 커튼]
        loosely: [롤스크린, 암막 커튼]

  valve:
    capabilities: [position]
    cost: -15
    runs: true
    only_by_name: true
    instead: {turn_on: open, turn_off: close, stop: close, lock: close, unlock: open}
    words:
      en: {name: [valve, valves], one: [valve], many: [valves]}
      ko: {name: [밸브, 밸브], one: [밸브, 벨브], many: [밸브들]}

  fan:
    capabilities: [power, airflow, modes]
    in_everything: true
    runs: true
    words:
      en: {name: [fan, fans], one: [fan], many: [fans], unlike: [purifier]}
      ko: {name: [선풍기, 선풍기], one: [선풍기, 팬], many: [선풍기들], unlike: [청정기]}

  thermostat:
    capabilities: [power, heating, modes, airflow]
    options: {mode: [heat, cool, dry, fan, auto]}
    cost: -10
    serves_other_rooms: true
    words:
      en:
        name: [thermostat, thermostats]
        one: [thermostat, heating, heat, heater, radiator, boiler, furnace, central heating]
        many: [thermostats, heaters, radiators]
        loosely: [heater, heaters, radiator, radiators, boiler, furnace, heating, heat, central heating]
        central: [thermostat, heating, heat]
        option: {mode: heat}
      ko:
        name: [온도 조절기, 온도 조절기]
        one: [보일러, 난방, 히터, 온도 조절기, 난방기, 온도 조절 장치]
        loosely: [히터, 난방기, 보일러, 난방]
        central: [보일러, 난방, 온도 조절기]
        option: {mode: heat}

  humidifier:
    capabilities: [power, humidifying, modes]
    runs: true
    words:
      en: {name: [humidifier, humidifiers], one: [humidifier], many: [humidifiers], loosely: [humidifier]}
      ko: {name: [가습기, 가습기], one: [가습기], many: [가습기들], loosely: [가습기]}

  vacuum:
    capabilities: [cleaning, battery]
    runs: true
    only_by_name: true
    instead: {turn_on: clean, turn_off: dock, stop: dock, pause: pause_cleaning, play: resume_cleaning}
    words:
      en:
        name: [vacuum, vacuums]
        one: [vacuum, robot vacuum, vacuum cleaner, robot vacuum cleaner, hoover, robot, roomba, robovac, robot vac,
              cleaning robot, robot cleaner, cleaner robot, robotic vacuum, robotic vacuum cleaner, robotic cleaner]
        many: [vacuums]
      ko:
        name: [청소기, 청소기]
        one: [청소기, 로봇 청소기, 진공 청소기, 로봇 진공 청소기, 진공 로봇 청소기, 자동 청소기, 청소 로봇, 로봇, 로청, 룸바]

  # A plug may be a freezer or a heater, so "everything" covers only those named as lights.
  plug:
    capabilities: [power]
    cost: -10
    offered_after_everything: true
    counts_as:
      light:
        # The noun ends the name, but for a number, a side or a word for the plug itself.
        named: '(?x)
          (\b((bed|down|flood|night|spot|up)?light(s|ing)?|lamps?|lanterns?|bulbs?|chandeliers?|sconces?|leds?)
           |\b(led|light)\ strips?|조명|램프|스탠드|전구|라이트|등|(?<!\w)불)
          (\W*(\d+번?|left|right|smart|plug|socket|outlet|switch|relay|플러그|콘센트|스위치))*\W*$'
        unless: '(?x) \b(heat\w*|warm\w*|infrared|uv|grow|pilot|sun|tanning|basking|brooder|terrarium|vivarium)\b
          |히터|난방|난로|온열|보온|적외선|자외선|살균|냉장고|에어컨|선풍기'
    words:
      en:
        name: [plug, plugs]
        one: [plug, socket, outlet, smart plug, smart socket, plug socket]
        many: [plugs, sockets, outlets]
      ko:
        name: [플러그, 플러그]
        one: [플러그, 콘센트, 소켓, 소케트, 플러그 소켓, 콘센트 플러그, 콘센트 소켓]
        many: [플러그들, 콘센트들]

  lock:
    capabilities: [lock]
    cost: -20
    words:
      en: {name: [lock, locks], one: [lock, door, door lock], many: [locks, doors]}
      ko: {name: [도어락, 도어락], one: [문, 도어락, 도어록, 자물쇠, 잠금장치], many: [문들]}

  door:
    capabilities: [door, halting]
    cost: -20
    instead: {stop: halt, pause: halt}
    words:
      en: {name: [door, doors], one: [door], many: [doors]}
      ko: {name: [문, 문], one: [문], many: [문들]}

  sensor:
    capabilities: [sensing, battery]
    words:
      en: {name: [sensor, sensors], one: [sensor], many: [sensors]}
      ko: {name: [센서, 센서], one: [센서], many: [센서들]}

  scene:
    capabilities: [running]
    cost: -15
    only_by_name: true
    instead: {turn_on: run, play: run}
    words:
      en: {name: [scene, scenes]}
      ko: {name: [장면, 장면]}
