format: 1
listener: kitchen
rooms:
  living_room:
  - [0.0, 0.0]
  - [6.5, 0.0]
  - [6.5, 5.5]
  - [0.0, 5.5]
  kitchen:
  - [6.5, 0.0]
  - [11.5, 0.0]
  - [11.5, 5.5]
  - [6.5, 5.5]
devices:
  light.arc_lamp:
    room: living_room
    at: [0.8, 0.8]
  switch.kettle:
    room: kitchen
    at: [10.7, 1.0]
