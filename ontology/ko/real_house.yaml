# Words for a house that Home Assistant runs, and for `smarthome serve`.
format: 1

# The rooms that stand in where Home Assistant names none.
only_room: 집
no_area: 미지정 구역
unknown_room: 알 수 없는 곳

unreachable: "홈어시스턴트와 연결이 끊어졌어요."
failed: "죄송해요, 문제가 생겼어요."
# Why a command was not sent.
mode_unknown: "난방인지 냉방인지 알 수 없어요. 홈어시스턴트에서 모드를 한 번 골라 주세요."
may_open: "끄면 문이 열릴 수도 있어요."
not_moving: "움직이는 것이 보이지 않아서, 정지 신호를 보내면 열릴 수도 있어요."
area_unmapped: "홈어시스턴트의 청소기 지도에 그 방이 없어요."
# For a satellite's timer sentence that cannot be passed on.
timer_unclear: '"5분 타이머 맞춰 줘"나 "타이머 취소"처럼 따로 말씀해 주세요.'
# Added to a satellite's reply.
cannot_ring: "여기서는 울리지 않지만, 남은 시간은 물어볼 수 있어요."
must_keep_running: "그때까지 smarthome이 켜져 있어야 해요."
earlier: "앞서 있었던 일이에요."

# What Home Assistant says when it has run one of its own intents. It renders these as templates.
errands:
  HassStartTimer: 타이머를 시작했어요.
  HassCancelTimer: 타이머를 취소했어요.
  HassCancelAllTimers: 이제 남은 타이머가 없어요.
  HassIncreaseTimer: 타이머를 늘렸어요.
  HassDecreaseTimer: 타이머를 줄였어요.
  HassPauseTimer: 타이머를 멈췄어요.
  HassUnpauseTimer: 타이머를 다시 시작했어요.
  HassTimerStatus: >-
    {% for timer in slots.timers %}{{ timer.total_seconds_left // 60 }}분
    {{ timer.total_seconds_left % 60 }}초 남았어요. {% else %}타이머가 없어요.{% endfor %}
  HassListAddItem: 추가했어요.
  HassListCompleteItem: 완료로 표시했어요.
  HassListRemoveItem: 지웠어요.
  HassShoppingListAddItem: 추가했어요.
  HassShoppingListCompleteItem: 완료로 표시했어요.
  HassBroadcast: 방송했어요.
  HassMediaSearchAndPlay: "{{ slots.media.title }} 재생할게요."
  HassGetWeather: >-
    기온은 {{ state.attributes.temperature }}도예요.
    {{ {"sunny": "맑아요.", "clear-night": "맑아요.", "cloudy": "흐려요.", "partlycloudy": "구름이 조금 있어요.",
    "rainy": "비가 와요.", "pouring": "비가 많이 와요.", "snowy": "눈이 와요.", "fog": "안개가 꼈어요."}.get(state.state, "") }}

# What the names of an entity give away; en/real_house.yaml explains each list.
signs:
  way_in: [
    "*문", "*문열*", "*문개*", "*문스위치*", "*문모터*", "*문릴레이*", "*문버튼*", "*대문*", "*정문*",
    "*후문*", "*중문*", "*쪽문*", "*뒷문*", "*앞문*", "*방문*", "*자동문*", "*현관*", "*차고*", "*게이트*",
    "*도어*", "*셔터*", "*샤터*", "*출입*", "*입구*", "*진입*", "*주차*", "*차단봉*", "*개폐*", "*열림*",
    "*열기", "*인터폰*",
    # As Home Assistant spells them in an entity id.
    "hyeongwan*", "daemun*", "cago", "cagomun*",
  ]
  lock: ["*도어락*", "*도어록*", "*잠금*", "*자물쇠*", "*전자석*", "*데드볼트*"]
  harmless: [창문, 아웃도어, 인도어, 도어벨, 게이트웨이, 주문, 신문, 전열기, 온열기, 가열기]
  mechanism: ["*열림*", "*열기", "*개폐*", "*모터*", "*개방*"]
  appliance: ["*선풍기", "*환풍기", "*히터", "*난로", "*냉장고", "*냉동고", "*충전기", "*제습기", "*카메라"]
  shading: ["*블라인드*", "*커튼*", "*커텐*", "*롤스크린*", "*버티컬*", "*어닝*", "*차양*"]
  tv: ["*티비*", "*티브이*", "*텔레비전*", "*테레비*", "*프로젝터*"]
  air_conditioner: ["*에어컨*", "*에어콘*", "*냉방*"]
  watering: ["*스프링클러*", "*스프링쿨러*", "*관수*", "*물주기*", "물 주기", "화분*", "화단*", "텃밭*", "잔디*"]
  supply: ["*가스*", "*메인*", "*차단*", "*상수도*", "*소방*", "*소화*", "*화재*", "*수영장*"]
