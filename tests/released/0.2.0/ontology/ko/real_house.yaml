# Words for a house that Home Assistant runs, and for `smarthome serve`.
format: 1

# The rooms that stand in where Home Assistant names none.
only_room: 집
no_area: 미지정 구역
unknown_room: 알 수 없는 곳

unreachable: "홈어시스턴트와 연결이 끊어졌어요."
failed: "죄송해요, 문제가 생겼어요."
