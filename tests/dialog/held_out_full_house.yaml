# Model-written and model-labelled, without sight of the corpus. Never train on these.
# In full_house.yaml. A turn is said, or `set` by the world, or a `wait` in seconds.
format: 1
dialogs:
  - lang: en
    turns:
      - {say: "Hold the music for a moment, please", changes: {speaker: {playback: paused}}}
  - lang: en
    turns:
      - {say: "I'm sick of this track, next one", changes: {speaker: {track: 4}}}
  - lang: en
    turns:
      - {say: "Get the air conditioner dehumidifying", changes: {cooler: {power: true, mode: dry}}}
  - lang: en
    turns:
      - {say: "Air con to twenty-two, please", changes: {cooler: {temperature: 22}}}
  - lang: en
    turns:
      - {say: "Could the globe lamp be 3000 kelvin?", changes: {globe: {kelvin: 3000}}}
  - lang: en
    turns:
      - {say: "Have the tower fan swing from side to side", changes: {fan: {oscillating: true}}}
  - lang: en
    turns:
      - {say: "Turbo mode on the tower fan", changes: {fan: {mode: turbo}}}
  - lang: en
    turns:
      - {say: "Send the robot to do the lobby", changes: {vacuum: {activity: cleaning, zone: lobby}}}
      - {say: "That's enough, send it home", changes: {vacuum: {activity: returning}}}
  - lang: en
    turns:
      - {say: "Humidifier to fifty-five percent", changes: {humidifier: {humidity: 55}}}
  - lang: en
    turns:
      - {say: "Get the sprinkler going", changes: {sprinkler: {position: 100}}}
  - lang: en
    turns:
      - {say: "I need the gas valve open", changes: {}, act: confirm}
      - {say: "Yes, please", changes: {gas: {position: 100}}}
  - lang: en
    turns:
      - {say: "Put the supper scene on for us", changes: {globe: {brightness: 20}, galley_light: {power: false}, shutters: {position: 0}}}
  - lang: en
    turns:
      - {say: "Would you shut the galley window?", changes: {}}
  - lang: en
    turns:
      - {say: "How chilly has the studio got?", changes: {}, act: inform, facts: {studio_air: {temperature: 17}}}
      - {say: "And the loft?", changes: {}, act: inform, facts: {loft_air: {temperature: 24}}}
  - lang: en
    turns:
      - {say: "Have I left a window open anywhere?", changes: {}, act: inform, facts: {galley_window: {contact: open}}}
  - lang: en
    turns:
      - {say: "Is the side door properly shut?", changes: {}, act: inform, facts: {side_door: {contact: closed}}}
  - lang: en
    turns:
      - {say: "What does the power meter say?", changes: {}, act: inform, facts: {meter: {watts: 310}}}
  - lang: en
    turns:
      - {say: "Where is the air driest?", changes: {}, act: inform, facts: {loft_air: {humidity: 35}}}
  - lang: en
    turns:
      - {say: "Is the robot vacuum charged up?", changes: {}, act: inform, facts: {vacuum: {battery: 64}}}
  - lang: en
    turns:
      - {say: "How stuffy is the loft, CO2 wise?", changes: {}, act: decline}
  - lang: en
    turns:
      - {say: "I've just come up to the loft", changes: {}, listener: loft}
      - {say: "Lights out", changes: {loft_light: {power: false}}}
  - lang: en
    turns:
      - {say: "Give it twenty minutes and then switch the globe lamp off", changes: {}, act: schedule}
      - {wait: 1200, changes: {globe: {power: false}}}
  - lang: en
    turns:
      - {say: "At half past ten tonight, close the shutters", changes: {}, act: schedule}
      - {wait: 8100, changes: {shutters: {position: 0}}}
  - lang: en
    turns:
      - {say: "I want the toaster on at 6:45 each morning", changes: {}, act: schedule}
      - {wait: 37800, changes: {toaster: {power: true}}}
      - {set: {toaster: {power: false}}, changes: {}}
      - {wait: 86400, changes: {toaster: {power: true}}}
  - lang: en
    turns:
      - {say: "Boiler off at eleven", changes: {}, act: schedule}
      - {say: "Sorry, make that ten", changes: {}, act: schedule}
      - {wait: 6300, changes: {boiler: {power: false}}}
  - lang: en
    turns:
      - {say: "Run the humidifier for half an hour", changes: {humidifier: {power: true}}}
      - {wait: 1800, changes: {humidifier: {power: false}}}
  - lang: en
    turns:
      - {say: "Keep the lobby light on until ten", changes: {lobby_light: {power: true}}}
      - {wait: 6300, changes: {lobby_light: {power: false}}}
  - lang: en
    turns:
      - {say: "As soon as the loft window opens, stop the tower fan", changes: {}, act: schedule}
      - {set: {loft_window: {contact: open}}, changes: {fan: {power: false}}}
  - lang: en
    turns:
      - {say: "Every time there's motion in the lobby, put the lobby light on", changes: {}, act: schedule}
      - {set: {motion: {motion: true}}, changes: {lobby_light: {power: true}}}
  - lang: en
    turns:
      - {say: "If it's under 18 degrees in the studio, set the boiler to 22", changes: {boiler: {temperature: 22}}}
  - lang: en
    turns:
      - {say: "Open the gate for me at nine", changes: {}, act: decline}
      - {wait: 3600, changes: {}}
  - lang: en
    turns:
      - {say: "Switch the sconce off in five minutes", changes: {}, act: schedule}
      - {say: "Actually, cancel that", changes: {}}
      - {wait: 600, changes: {}}
  - lang: en
    turns:
      - {say: "Count down twelve minutes for me", changes: {}, act: schedule}
      - {wait: 720, changes: {}, rang: [""]}
  - lang: en
    turns:
      - {say: "Start a four minute timer called tea", changes: {}, act: schedule}
      - {wait: 240, changes: {}, rang: [tea]}
  - lang: en
    turns:
      - {say: "Timer, five minutes", changes: {}, act: schedule}
      - {say: "Stick another two minutes on it", changes: {}}
      - {wait: 420, changes: {}, rang: [""]}
  - lang: en
    turns:
      - {set: {side_door: {contact: open}}, changes: {}}
      - {wait: 300, changes: {}}
      - {say: "What time was the side door opened?", changes: {}, act: inform}
  - lang: en
    turns:
      - {say: "Globe lamp off", changes: {globe: {power: false}}}
      - {say: "Take that back", changes: {globe: {power: true}}}
      - {say: "No, redo it", changes: {globe: {power: false}}}
  - lang: en
    turns:
      - {say: "From now on the toaster is called Crumbs", changes: {}}
      - {say: "Switch Crumbs on", changes: {toaster: {power: true}}}
  - lang: en
    turns:
      - {say: "Whenever I say heading out, turn off the globe lamp", changes: {}}
      - {say: "Heading out", changes: {globe: {power: false}}}
  - lang: en
    turns:
      - {say: "My neighbour runs her sprinkler for an hour every night", changes: {}}
      - {wait: 86400, changes: {}}
  - lang: ko
    turns:
      - {say: "노래 좀 잠깐 멈춰 봐", changes: {speaker: {playback: paused}}}
  - lang: ko
    turns:
      - {say: "이 노래 별로다, 다음 거 틀어", changes: {speaker: {track: 4}}}
  - lang: ko
    turns:
      - {say: "에어컨 제습으로 돌려 줄래?", changes: {cooler: {power: true, mode: dry}}}
  - lang: ko
    turns:
      - {say: "에어컨 스물두 도로 내려 줘", changes: {cooler: {temperature: 22}}}
  - lang: ko
    turns:
      - {say: "지구본 램프 색온도 3000으로 부탁해", changes: {globe: {kelvin: 3000}}}
  - lang: ko
    turns:
      - {say: "타워 선풍기 좌우로 돌아가게 해 줘", changes: {fan: {oscillating: true}}}
  - lang: ko
    turns:
      - {say: "타워 선풍기 터보로 돌려", changes: {fan: {mode: turbo}}}
  - lang: ko
    turns:
      - {say: "로봇 청소기한테 로비 좀 치우라고 해 줘", changes: {vacuum: {activity: cleaning, zone: lobby}}}
      - {say: "이제 그만하고 충전하러 가라고 해", changes: {vacuum: {activity: returning}}}
  - lang: ko
    turns:
      - {say: "가습기 55프로로 맞춰 놔", changes: {humidifier: {humidity: 55}}}
  - lang: ko
    turns:
      - {say: "스프링클러 좀 틀어 봐", changes: {sprinkler: {position: 100}}}
  - lang: ko
    turns:
      - {say: "가스 밸브 좀 열어 줄래", changes: {}, act: confirm}
      - {say: "응", changes: {gas: {position: 100}}}
  - lang: ko
    turns:
      - {say: "만찬 모드로 해 줄래?", changes: {globe: {brightness: 20}, galley_light: {power: false}, shutters: {position: 0}}}
  - lang: ko
    turns:
      - {say: "조리실 창문 좀 닫아 줄래?", changes: {}}
  - lang: ko
    turns:
      - {say: "작업실은 지금 기온이 어떻게 돼?", changes: {}, act: inform, facts: {studio_air: {temperature: 17}}}
      - {say: "다락방은?", changes: {}, act: inform, facts: {loft_air: {temperature: 24}}}
  - lang: ko
    turns:
      - {say: "혹시 창문 열어 둔 데 있나?", changes: {}, act: inform, facts: {galley_window: {contact: open}}}
  - lang: ko
    turns:
      - {say: "옆문 잘 닫혀 있나?", changes: {}, act: inform, facts: {side_door: {contact: closed}}}
  - lang: ko
    turns:
      - {say: "전력계 지금 몇 와트 나와?", changes: {}, act: inform, facts: {meter: {watts: 310}}}
  - lang: ko
    turns:
      - {say: "습도가 제일 낮은 방이 어디야?", changes: {}, act: inform, facts: {loft_air: {humidity: 35}}}
  - lang: ko
    turns:
      - {say: "로봇 청소기 충전 얼마나 됐어?", changes: {}, act: inform, facts: {vacuum: {battery: 64}}}
  - lang: ko
    turns:
      - {say: "다락방 이산화탄소 농도 좀 알려 줘", changes: {}, act: decline}
  - lang: ko
    turns:
      - {say: "나 다락방으로 올라왔어", changes: {}, listener: loft}
      - {say: "불 좀 꺼 줄래", changes: {loft_light: {power: false}}}
  - lang: ko
    turns:
      - {say: "20분쯤 있다가 지구본 램프 꺼 줄래", changes: {}, act: schedule}
      - {wait: 1200, changes: {globe: {power: false}}}
  - lang: ko
    turns:
      - {say: "오늘 밤 열 시 반에 롤스크린 내려 줘", changes: {}, act: schedule}
      - {wait: 8100, changes: {shutters: {position: 0}}}
  - lang: ko
    turns:
      - {say: "아침마다 6시 45분에 토스터 켜 줘", changes: {}, act: schedule}
      - {wait: 37800, changes: {toaster: {power: true}}}
      - {set: {toaster: {power: false}}, changes: {}}
      - {wait: 86400, changes: {toaster: {power: true}}}
  - lang: ko
    turns:
      - {say: "열한 시에 보일러 꺼 줘", changes: {}, act: schedule}
      - {say: "아니다, 열 시로 해 줘", changes: {}, act: schedule}
      - {wait: 6300, changes: {boiler: {power: false}}}
  - lang: ko
    turns:
      - {say: "가습기 삼십 분만 틀어 놔", changes: {humidifier: {power: true}}}
      - {wait: 1800, changes: {humidifier: {power: false}}}
  - lang: ko
    turns:
      - {say: "열 시까지 로비 등 켜 놔 줘", changes: {lobby_light: {power: true}}}
      - {wait: 6300, changes: {lobby_light: {power: false}}}
  - lang: ko
    turns:
      - {say: "다락방 창문 열리면 타워 선풍기 꺼 줄래", changes: {}, act: schedule}
      - {set: {loft_window: {contact: open}}, changes: {fan: {power: false}}}
  - lang: ko
    turns:
      - {say: "로비에 움직임 감지될 때마다 로비 등 켜 줘", changes: {}, act: schedule}
      - {set: {motion: {motion: true}}, changes: {lobby_light: {power: true}}}
  - lang: ko
    turns:
      - {say: "작업실이 18도보다 낮으면 보일러 22도로 해 줘", changes: {boiler: {temperature: 22}}}
  - lang: ko
    turns:
      - {say: "아홉 시 되면 대문 열어 놔", changes: {}, act: decline}
      - {wait: 3600, changes: {}}
  - lang: ko
    turns:
      - {say: "오 분 뒤 촛대 조명 꺼", changes: {}, act: schedule}
      - {say: "아 그거 취소해 줘", changes: {}}
      - {wait: 600, changes: {}}
  - lang: ko
    turns:
      - {say: "십이 분짜리 타이머 하나 걸어 줘", changes: {}, act: schedule}
      - {wait: 720, changes: {}, rang: [""]}
  - lang: ko
    turns:
      - {say: "녹차 타이머 사 분으로 걸어 줘", changes: {}, act: schedule}
      - {wait: 240, changes: {}, rang: [녹차]}
  - lang: ko
    turns:
      - {say: "타이머 오 분", changes: {}, act: schedule}
      - {say: "2분만 더 늘려 줘", changes: {}}
      - {wait: 420, changes: {}, rang: [""]}
  - lang: ko
    turns:
      - {set: {side_door: {contact: open}}, changes: {}}
      - {wait: 300, changes: {}}
      - {say: "옆문 몇 시에 열렸지?", changes: {}, act: inform}
  - lang: ko
    turns:
      - {say: "지구본 램프 꺼", changes: {globe: {power: false}}}
      - {say: "되돌려", changes: {globe: {power: true}}}
      - {say: "되돌리기 취소해 줘", changes: {globe: {power: false}}}
  - lang: ko
    turns:
      - {say: "앞으로 토스터 이름은 바삭이야", changes: {}}
      - {say: "바삭이 켜 줘", changes: {toaster: {power: true}}}
  - lang: ko
    turns:
      - {say: "앞으로 다녀올게라고 말하면 지구본 램프 꺼 줘", changes: {}}
      - {say: "다녀올게", changes: {globe: {power: false}}}
  - lang: ko
    turns:
      - {say: "옆집은 밤마다 스프링클러를 한 시간씩 틀더라", changes: {}}
      - {wait: 86400, changes: {}}
