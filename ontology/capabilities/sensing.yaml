# What sensors read. Two share their keys with set points.
format: 1

attributes:
  air_temperature:
    key: temperature
    kind: number
    range: [-60, 160]
    unit: celsius
    resolution: 0.1
    read_only: true
    of_the_room: true
    home_assistant:
      sensor: {device_class: [temperature]}
      weather: {read: temperature, unit_in: temperature_unit}
    words:
      en:
        name: temperature
        value: "{value}°C"
        state: "reading {value}"
        nouns: [temperature, temp]
        higher: [warm*, hot*]
        lower: [cold*, cool*, chill*]
      ko:
        name: 온도
        value: "{value}도"
        state: "온도가 {value}~이에요"
        nouns: [온도*, 기온*]
        higher: [더운*, 더워*, 덥*, 더우*, 따뜻*, 뜨거*]
        lower: [추운*, 추워*, 춥*, 추우*, 시원*, 서늘*, 차가*]
  air_humidity:
    key: humidity
    kind: number
    range: [0, 100]
    unit: percent
    read_only: true
    of_the_room: true
    home_assistant:
      sensor: {device_class: [humidity]}
      weather: {read: humidity}
    words:
      en:
        name: humidity
        value: "{value}%"
        state: "reading {value} humidity"
        nouns: [humidity, moisture]
        higher: [humid, damp*, moist*]
        lower: [dry, drie*, drye*]
      ko:
        name: 습도
        value: "{value}%"
        state: "습도가 {value}~이에요"
        nouns: [습도*]
        higher: [습한*, 습해*, 습하*, 눅눅*]
        lower: [건조*]
  co2:
    kind: number
    range: [0, 100000]
    unit: ppm
    steps: [50, 100, 500]
    read_only: true
    of_the_room: true
    home_assistant:
      sensor: {device_class: [carbon_dioxide], units: {ppm: 1}}
    words:
      en:
        name: CO2 level
        value: "{value} ppm"
        state: "reading {value} of CO2"
        nouns: [co2, co2 level, carbon dioxide]
        higher: [stuff*, worst]
      ko:
        name: 이산화탄소
        value: "{value}ppm"
        state: "이산화탄소가 {value}이에요"
        nouns: [이산화탄소*, co2*, 씨오투*, 농도*]
        higher: [탁한*, 탁해*, 나쁜*, 나빠*]
  watts:
    kind: number
    range: [-1000000, 1000000]
    unit: watts
    steps: [10, 100, 500]
    read_only: true
    home_assistant:
      sensor: {device_class: [power], units: {mW: 0.001, W: 1, kW: 1000, MW: 1000000}}
    words:
      en:
        name: power use
        value: "{value} W"
        state: "reading {value}"
        nouns: [power, power use, power usage, consumption, wattage]
      ko:
        name: 전력
        value: "{value}와트"
        state: "전력이 {value}~이에요"
        nouns: [전력*, 전기*, 사용량*, 소비*]
  contact:
    kind: choice
    options: [open, closed]
    read_only: true
    home_assistant:
      binary_sensor: {device_class: [door, garage_door, opening, window], states: {"on": open, "off": closed}}
    words:
      en:
        became: {open: opened, closed: closed}
        upon: {open: opens, closed: closes}
        name: contact
        means: {open: [open, opens, opened], closed: [closed, closes, close, shut, shuts]}
      ko:
        name: 열림
        became: {open: 열렸어요, closed: 닫혔어요}
        upon: {open: 열리면, closed: 닫히면}
        special: {open: 열려 있어요, closed: 닫혀 있어요}
        options: {open: 열림, closed: 닫힘}
        means: {open: [열리*, 열려*, 열린*, 열렸*, 열릴*, 열면, 열었*, 연], closed: [닫*]}
  motion:
    kind: switch
    read_only: true
    home_assistant:
      binary_sensor: {device_class: [motion, occupancy]}
    words:
      en:
        name: motion
        became: {"true": detected motion, "false": stopped detecting motion}
        upon: {"true": detects motion, "false": stops detecting motion}
        special: {"true": detecting motion, "false": detecting no motion}
        means: {"true": [motion, movement], "false": [no motion, no movement]}
      ko:
        name: 움직임
        became: {"true": 움직임을 감지했어요, "false": 움직임 감지를 멈췄어요}
        upon: {"true": 움직임을 감지하면, "false": 움직임을 감지하지 않으면}
        special: {"true": 움직임을 감지했어요, "false": 감지한 움직임이 없어요}
        means: {"true": [움직임*, 모션*, 인기척*]}
  leak:
    kind: switch
    read_only: true
    home_assistant:
      binary_sensor: {device_class: [moisture]}
    words:
      en:
        name: leak
        became: {"true": detected a leak, "false": stopped detecting a leak}
        upon: {"true": detects a leak, "false": stops detecting a leak}
        special: {"true": detecting a leak, "false": detecting no leak}
        means: {"true": [leak, leaks, leaking, water leak, flood*]}
      ko:
        name: 누수
        became: {"true": 누수를 감지했어요, "false": 누수 감지를 멈췄어요}
        upon: {"true": 누수를 감지하면, "false": 누수를 감지하지 않으면}
        special: {"true": 누수를 감지했어요, "false": 감지한 누수가 없어요}
        means: {"true": [누수*, 물 새*, 물이 새*, 물 샐*, 물이 샐*]}
  weather:
    kind: choice
    read_only: true
    outdoors: true
    home_assistant:
      weather: {}
    words:
      en:
        name: weather
        state: "reporting {value} weather"
        options: {partlycloudy: partly cloudy, clear-night: clear, pouring: very wet, lightning: stormy,
                  lightning-rainy: stormy, snowy-rainy: sleety, fog: foggy, rain: rainy, snow: snowy}
        means:
          sunny: [sunny]
          cloudy: [cloudy, overcast]
          rainy: [rain*]
          snowy: [snow*]
        nouns: [weather]
      ko:
        name: 날씨
        state: "날씨가 {value}~이에요"
        options: {sunny: 맑음, clear: 맑음, clear-night: 맑음, cloudy: 흐림, partlycloudy: 구름 조금, rainy: 비, rain: 비,
                  pouring: 폭우, snowy: 눈, snow: 눈, snowy-rainy: 진눈깨비, fog: 안개, foggy: 안개, windy: 바람, hail: 우박,
                  lightning: 번개, lightning-rainy: 뇌우}
        means:
          sunny: [맑*]
          cloudy: [흐리*, 흐려*, 흐린*]
          rainy: [비, 비가, 비 오*, 비가 오*, 비 올*, 비가 올*, 비 내리*, 비가 내리*]
          snowy: [눈, 눈이, 눈 오*, 눈이 오*, 눈 올*, 눈이 올*, 눈 내리*, 눈이 내리*]
        nouns: [날씨*]

questions:
  ask_temperature:
    about: [air_temperature]
  ask_humidity:
    about: [air_humidity]
    words: {en: {name: humidity}, ko: {name: 습도}}
  ask_climate:
    about: [air_temperature, air_humidity]
    words: {en: {name: temperature and humidity}, ko: {name: 온도와 습도}}
  ask_air:
    about: [co2]
    words: {en: {name: air quality}, ko: {name: 공기질}}
  ask_power_use:
    about: [watts]
    words: {en: {name: power use}, ko: {name: 전력 사용량}}
  ask_open:
    about: [contact]
    looks_for: {contact: open}
  ask_closed:
    about: [contact]
    looks_for: {contact: closed}
  ask_motion:
    about: [motion]
    looks_for: {motion: true}
    words: {en: {name: motion}, ko: {name: 움직임}}
  ask_leak:
    about: [leak]
    looks_for: {leak: true}
    words: {en: {name: leaks}, ko: {name: 누수}}
  ask_weather:
    about: [weather]
    if_named: [air_temperature]
    words: {en: {name: weather}, ko: {name: 날씨}}
