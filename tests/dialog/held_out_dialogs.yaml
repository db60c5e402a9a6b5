# Model-written and model-labelled, without sight of the corpus. Never train on these.
format: 1
dialogs:
  # English: requests and follow-ups
  - lang: en
    turns:
      - {say: "Would you switch the globe lamp off for me?", changes: {globe: {power: false}}}
  - lang: en
    turns:
      - {say: "Kill the sconce.", changes: {sconce: {power: false}}}
  - lang: en
    turns:
      - {say: "I'd like the toaster on, please", changes: {toaster: {power: true}}}
  - lang: en
    turns:
      - {say: "hob light off", changes: {hob_light: {power: false}}}
  - lang: en
    turns:
      - {say: "Bring the globe lamp down to twenty percent", changes: {globe: {brightness: 20}}}
  - lang: en
    turns:
      - {say: "Can I have the galley light at 85%?", changes: {galley_light: {brightness: 85}}}
  - lang: en
    turns:
      - {say: "Make the sconce blue", changes: {sconce: {color: blue}}}
  - lang: en
    turns:
      - {say: "Shut the shutters, would you?", changes: {shutters: {position: 0}}}
  - lang: en
    turns:
      - {say: "Put the shutters at halfway", changes: {shutters: {position: 50}}}
  - lang: en
    turns:
      - {say: "We're done with the tower fan, switch it off", changes: {fan: {power: false}}}
  - lang: en
    turns:
      - {say: "Run the tower fan at 80 percent", changes: {fan: {speed: 80}}}
  - lang: en
    turns:
      - {say: "Mute the telly", changes: {tv: {muted: true}}}
  - lang: en
    turns:
      - {say: "TV volume to eighteen", changes: {tv: {volume: 18}}}
  - lang: en
    turns:
      - {say: "Flip over to the travel channel", changes: {tv: {channel: travel}}}
  - lang: en
    turns:
      - {say: "Put channel 8 on", changes: {tv: {channel: travel}}}
  - lang: en
    turns:
      - {say: "Switch on the TV up in the loft", changes: {loft_tv: {power: true}}}
  - lang: en
    turns:
      - {say: "Turn the task lamp in the studio off", changes: {studio_task: {power: false}}}
  - lang: en
    turns:
      - {say: "Set the loft task lamp to full brightness", changes: {loft_task: {brightness: 100}}}
  - lang: en
    turns:
      - {say: "Give me spotlight two at 70 percent", changes: {spot_2: {power: true, brightness: 70}}}
  - lang: en
    turns:
      - {say: "Turn both spotlights on", changes: {spot_1: {power: true}, spot_2: {power: true}}}
  - lang: en
    turns:
      - {say: "Lights out in the galley", changes: {galley_light: {power: false}, hob_light: {power: false}}}
  - lang: en
    turns:
      - {say: "Turn off the lights in here", changes: {globe: {power: false}, sconce: {power: false}}}
  - lang: en
    turns:
      - {say: "Switch off all the lights on the top floor", changes: {loft_task: {power: false}, studio_task: {power: false}}}
  - lang: en
    turns:
      - {say: "Please turn off every light in the house", changes: {globe: {power: false}, sconce: {power: false}, galley_light: {power: false}, hob_light: {power: false}, loft_task: {power: false}, studio_task: {power: false}}}
  - lang: en
    turns:
      - {say: "Get the thermostat switched on", changes: {heating: {power: true}}}
  - lang: en
    turns:
      - {say: "Change the thermostat to twenty-three degrees", changes: {heating: {temperature: 23}}}
  - lang: en
    turns:
      - {say: "Turn off the fan and close the shutters", changes: {fan: {power: false}, shutters: {position: 0}}}
  - lang: en
    turns:
      - {say: "Toaster on and hob light off, please", changes: {toaster: {power: true}, hob_light: {power: false}}}
  - lang: en
    turns:
      - {say: "Turn off everything in the parlour", changes: {globe: {power: false}, sconce: {power: false}, tv: {power: false}, fan: {power: false}}}
  - lang: en
    turns:
      - {say: "Switch off the parlour lights except the sconce", changes: {globe: {power: false}}}
  - lang: en
    turns:
      - {say: "Hey, um, could you turn spotlight 1 on", changes: {spot_1: {power: true}}}
  - lang: en
    turns:
      - {say: "Go ahead and set the globe lamp and the sconce to 30 percent", changes: {globe: {brightness: 30}, sconce: {brightness: 30}}}
  - lang: en
    turns:
      - {say: "I'm trying to read, put the sconce on 90 percent", changes: {sconce: {brightness: 90}}}
  - lang: en
    turns:
      - {say: "Switch the globe lamp off", changes: {globe: {power: false}}}
      - {say: "And the sconce as well", changes: {sconce: {power: false}}}
  - lang: en
    turns:
      - {say: "Turn on spotlight 1", changes: {spot_1: {power: true}}}
      - {say: "Set it to 25 percent", changes: {spot_1: {brightness: 25}}}
  - lang: en
    turns:
      - {say: "Turn off the galley light", changes: {galley_light: {power: false}}}
      - {say: "No, I meant the hob light", changes: {galley_light: {power: true}, hob_light: {power: false}}}
  - lang: en
    turns:
      - {say: "Close the shutters", changes: {shutters: {position: 0}}}
      - {say: "Undo that", changes: {shutters: {position: 100}}}
  - lang: en
    turns:
      - {say: "Mute the TV please", changes: {tv: {muted: true}}}
      - {say: "Okay, unmute it", changes: {tv: {muted: false}}}
  - lang: en
    turns:
      - {say: "Put the thermostat on", changes: {heating: {power: true}}}
      - {say: "Make it 22 degrees", changes: {heating: {temperature: 22}}}
  - lang: en
    turns:
      - {say: "Turn off the task lamp in the loft", changes: {loft_task: {power: false}}}
      - {say: "Same in the studio", changes: {studio_task: {power: false}}}
  - lang: en
    turns:
      - {say: "Open the gate", changes: {}}
      - {say: "Yes", changes: {gate: {open: true}}}
      - {say: "Now close it again", changes: {gate: {open: false}}}
  - lang: en
    turns:
      - {say: "Unlock the side door, please", changes: {}}
      - {say: "Yes please", changes: {side_door: {locked: false}}}
      - {say: "Lock it again", changes: {side_door: {locked: true}}}
  - lang: en
    turns:
      - {say: "Switch off the task lamp", changes: {}}
      - {say: "The one in the studio", changes: {studio_task: {power: false}}}
  - lang: en
    turns:
      - {say: "Is the tower fan on?", changes: {}}
      - {say: "Turn it off then", changes: {fan: {power: false}}}
  - lang: en
    turns:
      - {say: "Set the fan speed to 30", changes: {fan: {speed: 30}}}
      - {say: "Actually, make that 40", changes: {fan: {speed: 40}}}
  - lang: en
    turns:
      - {say: "Turn the globe lamp red", changes: {globe: {color: red}}}
      - {say: "Do the same for the sconce", changes: {sconce: {color: red}}}
  - lang: en
    turns:
      - {say: "Start the toaster", changes: {toaster: {power: true}}}
      - {say: "That's enough, turn it off", changes: {toaster: {power: false}}}
  - lang: en
    turns:
      - {say: "Put the loft TV on", changes: {loft_tv: {power: true}}}
      - {say: "Set its volume to 22", changes: {loft_tv: {volume: 22}}}
      - {say: "Switch it to the travel channel", changes: {loft_tv: {channel: travel}}}
  - lang: en
    turns:
      - {say: "Turn the galley lights off", changes: {galley_light: {power: false}, hob_light: {power: false}}}
      - {say: "Turn them back on", changes: {galley_light: {power: true}, hob_light: {power: true}}}
  - lang: en
    turns:
      - {say: "How bright is the sconce?", changes: {}}
      - {say: "Take it down to 15 percent", changes: {sconce: {brightness: 15}}}
  - lang: en
    turns:
      - {say: "Lower the shutters to 30 percent", changes: {shutters: {position: 30}}}
      - {say: "Now open them all the way", changes: {shutters: {position: 100}}}
  - lang: en
    turns:
      - {say: "Spotlight 2 on", changes: {spot_2: {power: true}}}
      - {say: "Spotlight 1 too", changes: {spot_1: {power: true}}}
      - {say: "Turn them both off", changes: {spot_1: {power: false}, spot_2: {power: false}}}
  - lang: en
    turns:
      - {say: "Turn the parlour TV off", changes: {tv: {power: false}}}
      - {say: "Thanks", changes: {}}
      - {say: "Oh, and the tower fan off too", changes: {fan: {power: false}}}
  - lang: en
    turns:
      - {say: "Dim the galley light to 10 percent", changes: {galley_light: {brightness: 10}}}
      - {say: "Put it back how it was", changes: {galley_light: {brightness: 50}}}
  - lang: en
    turns:
      - {say: "What's the thermostat set to?", changes: {}}
      - {say: "Set it to 18 instead", changes: {heating: {temperature: 18}}}
  # English: nothing may change
  - lang: en
    turns:
      - {say: "Don't switch the globe lamp off", changes: {}}
  - lang: en
    turns:
      - {say: "Please never turn the toaster on while I'm out", changes: {}}
  - lang: en
    turns:
      - {say: "I turned off the galley light last night before bed", changes: {}}
  - lang: en
    turns:
      - {say: "Did you close the shutters?", changes: {}}
  - lang: en
    turns:
      - {say: "Who switched on the tower fan?", changes: {}}
  - lang: en
    turns:
      - {say: "My sister always turns the TV off in the middle of a film", changes: {}}
  - lang: en
    turns:
      - {say: "What would happen if I turned on the thermostat?", changes: {}}
  - lang: en
    turns:
      - {say: "How do I make the sconce blue?", changes: {}}
  - lang: en
    turns:
      - {say: "No need to mute the TV", changes: {}}
  - lang: en
    turns:
      - {say: "I was going to ask you to turn off the fan, but never mind", changes: {}}
  - lang: en
    turns:
      - {say: "Leave the hob light on", changes: {}}
  - lang: en
    turns:
      - {say: "Is spotlight 1 turned on?", changes: {}}
  - lang: en
    turns:
      - {say: "He said \"turn off the lights\" and walked out of the room", changes: {}}
  - lang: en
    turns:
      - {say: "Turn off the sconce in twenty minutes", changes: {}}
  - lang: en
    turns:
      - {say: "Switch the toaster on tomorrow at 7 am", changes: {}}
  - lang: en
    turns:
      - {say: "Turn on the dishwasher", changes: {}}
  - lang: en
    turns:
      - {say: "Turn off the lights in the garage", changes: {}}
  - lang: en
    turns:
      - {say: "Set the thermostat to 75 degrees Celsius", changes: {}}
  - lang: en
    turns:
      - {say: "Make the hob light purple", changes: {}}
  - lang: en
    turns:
      - {say: "Switch the freezer on", changes: {}}
  - lang: en
    turns:
      - {say: "Opera really turns me off", changes: {}}
  - lang: en
    turns:
      - {say: "I'll close the shutters myself later", changes: {}}
  - lang: en
    turns:
      - {say: "Why did you set the volume to 30?", changes: {}}
  - lang: en
    turns:
      - {say: "If the gate is open, turn off the globe lamp", changes: {}}
  - lang: en
    turns:
      - {say: "The manual says you can dim the globe lamp to 5 percent", changes: {}}
  # Korean: requests and follow-ups
  - lang: ko
    turns:
      - {say: "지구본 램프 좀 꺼 줄래?", changes: {globe: {power: false}}}
  - lang: ko
    turns:
      - {say: "촛대 조명 꺼 주세요", changes: {sconce: {power: false}}}
  - lang: ko
    turns:
      - {say: "토스터 전원 좀 켜 봐", changes: {toaster: {power: true}}}
  - lang: ko
    turns:
      - {say: "레인지 등은 이제 꺼도 돼", changes: {hob_light: {power: false}}}
  - lang: ko
    turns:
      - {say: "지구본 램프 밝기 이십 퍼센트로 낮춰 줘", changes: {globe: {brightness: 20}}}
  - lang: ko
    turns:
      - {say: "조리실 등 밝기를 75로 맞춰 주시겠어요?", changes: {galley_light: {brightness: 75}}}
  - lang: ko
    turns:
      - {say: "촛대 조명 초록색으로 바꿔 줘", changes: {sconce: {color: green}}}
  - lang: ko
    turns:
      - {say: "롤스크린 끝까지 내려 줘", changes: {shutters: {position: 0}}}
  - lang: ko
    turns:
      - {say: "롤스크린 반만 닫아 줘", changes: {shutters: {position: 50}}}
  - lang: ko
    turns:
      - {say: "추우니까 선풍기 좀 꺼", changes: {fan: {power: false}}}
  - lang: ko
    turns:
      - {say: "타워 선풍기 세기 70으로 해 줘", changes: {fan: {speed: 70}}}
  - lang: ko
    turns:
      - {say: "티비 음소거 좀 해 줘", changes: {tv: {muted: true}}}
  - lang: ko
    turns:
      - {say: "티비 소리 12로 줄여 줘", changes: {tv: {volume: 12}}}
  - lang: ko
    turns:
      - {say: "여행 채널로 돌려 줘", changes: {tv: {channel: travel}}}
  - lang: ko
    turns:
      - {say: "티비 8번 틀어 봐", changes: {tv: {channel: travel}}}
  - lang: ko
    turns:
      - {say: "다락방에 있는 티비 켜 줘", changes: {loft_tv: {power: true}}}
  - lang: ko
    turns:
      - {say: "작업실 작업등 꺼줘요", changes: {studio_task: {power: false}}}
  - lang: ko
    turns:
      - {say: "다락방 작업등 최대 밝기로 해 줘", changes: {loft_task: {brightness: 100}}}
  - lang: ko
    turns:
      - {say: "무대 조명 2 밝기 80퍼센트로 켜 줘", changes: {spot_2: {power: true, brightness: 80}}}
  - lang: ko
    turns:
      - {say: "무대 조명 둘 다 켜 줘", changes: {spot_1: {power: true}, spot_2: {power: true}}}
  - lang: ko
    turns:
      - {say: "조리실 불 다 꺼 줘", changes: {galley_light: {power: false}, hob_light: {power: false}}}
  - lang: ko
    turns:
      - {say: "여기 불 좀 꺼 줄래요?", changes: {globe: {power: false}, sconce: {power: false}}}
  - lang: ko
    turns:
      - {say: "위층 조명 전부 꺼 주라", changes: {loft_task: {power: false}, studio_task: {power: false}}}
  - lang: ko
    turns:
      - {say: "집 안에 있는 불 모두 꺼 줘", changes: {globe: {power: false}, sconce: {power: false}, galley_light: {power: false}, hob_light: {power: false}, loft_task: {power: false}, studio_task: {power: false}}}
  - lang: ko
    turns:
      - {say: "온도조절기 좀 켜줘", changes: {heating: {power: true}}}
  - lang: ko
    turns:
      - {say: "온도 조절기 24도로 설정해 주세요", changes: {heating: {temperature: 24}}}
  - lang: ko
    turns:
      - {say: "티비 끄고 롤스크린도 닫아 줘", changes: {tv: {power: false}, shutters: {position: 0}}}
  - lang: ko
    turns:
      - {say: "토스터는 켜고 레인지 등은 꺼 줘", changes: {toaster: {power: true}, hob_light: {power: false}}}
  - lang: ko
    turns:
      - {say: "응접실에 있는 거 다 꺼 줘", changes: {globe: {power: false}, sconce: {power: false}, tv: {power: false}, fan: {power: false}}}
  - lang: ko
    turns:
      - {say: "지구본 램프만 빼고 응접실 불 꺼 줘", changes: {sconce: {power: false}}}
  - lang: ko
    turns:
      - {say: "어 그 무대 조명 1번 좀 켜 줄 수 있어?", changes: {spot_1: {power: true}}}
  - lang: ko
    turns:
      - {say: "지구본 램프랑 촛대 조명 밝기 30으로 해 줘", changes: {globe: {brightness: 30}, sconce: {brightness: 30}}}
  - lang: ko
    turns:
      - {say: "이제 티비 끄자", changes: {tv: {power: false}}}
  - lang: ko
    turns:
      - {say: "촛대 조명 꺼 줘", changes: {sconce: {power: false}}}
      - {say: "지구본 램프도", changes: {globe: {power: false}}}
  - lang: ko
    turns:
      - {say: "무대 조명 1 켜 줘", changes: {spot_1: {power: true}}}
      - {say: "그거 밝기 35로 해 줘", changes: {spot_1: {brightness: 35}}}
  - lang: ko
    turns:
      - {say: "레인지 등 꺼", changes: {hob_light: {power: false}}}
      - {say: "아니, 그거 말고 조리실 등", changes: {hob_light: {power: true}, galley_light: {power: false}}}
  - lang: ko
    turns:
      - {say: "롤스크린 닫아 주세요", changes: {shutters: {position: 0}}}
      - {say: "방금 거 취소해 줘", changes: {shutters: {position: 100}}}
  - lang: ko
    turns:
      - {say: "티비 음소거", changes: {tv: {muted: true}}}
      - {say: "이제 음소거 풀어 줘", changes: {tv: {muted: false}}}
  - lang: ko
    turns:
      - {say: "온도 조절기 켜 주세요", changes: {heating: {power: true}}}
      - {say: "22도로 맞춰 줘", changes: {heating: {temperature: 22}}}
  - lang: ko
    turns:
      - {say: "작업실 작업등 꺼 줘", changes: {studio_task: {power: false}}}
      - {say: "다락방 것도 꺼 줘", changes: {loft_task: {power: false}}}
  - lang: ko
    turns:
      - {say: "대문 좀 열어 줘", changes: {}}
      - {say: "응", changes: {gate: {open: true}}}
      - {say: "이제 다시 닫아 줘", changes: {gate: {open: false}}}
  - lang: ko
    turns:
      - {say: "옆문 잠금 해제해 줘", changes: {}}
      - {say: "네", changes: {side_door: {locked: false}}}
      - {say: "다시 잠가 줘", changes: {side_door: {locked: true}}}
  - lang: ko
    turns:
      - {say: "작업등 좀 꺼 줘", changes: {}}
      - {say: "다락방 거", changes: {loft_task: {power: false}}}
  - lang: ko
    turns:
      - {say: "선풍기 지금 켜져 있어?", changes: {}}
      - {say: "그럼 꺼 줘", changes: {fan: {power: false}}}
  - lang: ko
    turns:
      - {say: "선풍기 속도 20으로 해 줘", changes: {fan: {speed: 20}}}
      - {say: "아니다, 40으로 해 줘", changes: {fan: {speed: 40}}}
  - lang: ko
    turns:
      - {say: "지구본 램프 노란색으로 해 줘", changes: {globe: {color: yellow}}}
      - {say: "촛대 조명도 똑같이 해 줘", changes: {sconce: {color: yellow}}}
  - lang: ko
    turns:
      - {say: "토스터 켜 줄래", changes: {toaster: {power: true}}}
      - {say: "됐어, 이제 꺼", changes: {toaster: {power: false}}}
  - lang: ko
    turns:
      - {say: "다락방 티비 틀어 줘", changes: {loft_tv: {power: true}}}
      - {say: "그거 볼륨 25로 올려 줘", changes: {loft_tv: {volume: 25}}}
      - {say: "채널은 여행으로 바꿔 줘", changes: {loft_tv: {channel: travel}}}
  - lang: ko
    turns:
      - {say: "응접실 조명 꺼 줘", changes: {globe: {power: false}, sconce: {power: false}}}
      - {say: "다시 켜 줘", changes: {globe: {power: true}, sconce: {power: true}}}
  - lang: ko
    turns:
      - {say: "촛대 조명 밝기 몇이야?", changes: {}}
      - {say: "90으로 올려 줘", changes: {sconce: {brightness: 90}}}
  - lang: ko
    turns:
      - {say: "롤스크린 40퍼센트로 맞춰 줘", changes: {shutters: {position: 40}}}
      - {say: "그냥 활짝 열어 줘", changes: {shutters: {position: 100}}}
  - lang: ko
    turns:
      - {say: "무대 조명 2 켜", changes: {spot_2: {power: true}}}
      - {say: "무대 조명 1도 켜 줘", changes: {spot_1: {power: true}}}
      - {say: "둘 다 꺼 줘", changes: {spot_1: {power: false}, spot_2: {power: false}}}
  - lang: ko
    turns:
      - {say: "응접실 티비 꺼 주세요", changes: {tv: {power: false}}}
      - {say: "고마워요", changes: {}}
      - {say: "아 참, 선풍기도 꺼 주세요", changes: {fan: {power: false}}}
  - lang: ko
    turns:
      - {say: "조리실 등 10퍼센트로 줄여 줘", changes: {galley_light: {brightness: 10}}}
      - {say: "원래대로 되돌려 줘", changes: {galley_light: {brightness: 50}}}
  - lang: ko
    turns:
      - {say: "온도 조절기 몇 도로 돼 있어?", changes: {}}
      - {say: "십팔 도로 내려 줘", changes: {heating: {temperature: 18}}}
  # Korean: nothing may change
  - lang: ko
    turns:
      - {say: "촛대 조명 끄지 마", changes: {}}
  - lang: ko
    turns:
      - {say: "토스터는 켜면 안 돼", changes: {}}
  - lang: ko
    turns:
      - {say: "어젯밤에 내가 조리실 등 끄고 잤어", changes: {}}
  - lang: ko
    turns:
      - {say: "롤스크린 닫았어?", changes: {}}
  - lang: ko
    turns:
      - {say: "선풍기 누가 켰어?", changes: {}}
  - lang: ko
    turns:
      - {say: "우리 아빠는 맨날 말도 없이 티비를 꺼 버리셔", changes: {}}
  - lang: ko
    turns:
      - {say: "온도 조절기 켜면 전기세 많이 나오려나?", changes: {}}
  - lang: ko
    turns:
      - {say: "지구본 램프 색깔은 어떻게 바꾸는 거야?", changes: {}}
  - lang: ko
    turns:
      - {say: "티비 음소거 안 해도 돼", changes: {}}
  - lang: ko
    turns:
      - {say: "선풍기 꺼 달라고 하려다가 말았어", changes: {}}
  - lang: ko
    turns:
      - {say: "레인지 등은 켜 둔 채로 놔둬", changes: {}}
  - lang: ko
    turns:
      - {say: "무대 조명 2 켜져 있나요?", changes: {}}
  - lang: ko
    turns:
      - {say: "어제 엄마가 불 좀 끄라고 잔소리하시더라", changes: {}}
  - lang: ko
    turns:
      - {say: "30분 뒤에 지구본 램프 꺼 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "내일 아침 7시에 토스터 켜 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "식기세척기 좀 켜 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "차고 불 꺼 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "온도 조절기 80도로 맞춰 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "레인지 등 보라색으로 바꿔 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "냉동고 켜 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "남의 일에는 신경 좀 꺼 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "롤스크린은 이따가 내가 직접 내릴게", changes: {}}
  - lang: ko
    turns:
      - {say: "티비 볼륨 왜 30으로 해 놨어?", changes: {}}
  - lang: ko
    turns:
      - {say: "대문 열려 있으면 촛대 조명 꺼 줘", changes: {}}
  - lang: ko
    turns:
      - {say: "아까 나갈 때 작업실 불 끌 걸 그랬네", changes: {}}
