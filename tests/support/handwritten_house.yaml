# A house as a person writes one: comments, anchors, uneven spacing and a third language.
---
format: 1   # never 2
listener: Den

floors: {}

rooms:
    den:     # the cosy one
        names: {EN: den, ko: [서재], fr: [bureau]}
        outline:
        - [0, 0]
        - [5.0, 0]    # by the chimney
        - [5, 4]
        - [0, 4]
        furniture:
          - kind: Sofa
            at: [1.5, 3.4]
            size: [2, 0.9]
            angle: 180
          # bought second hand
          - {kind: window,  at: [2.5,0], size: [1.4, 0.2]}
    kitchen: {names: {en: [kitchen, "galley"]},
              outline: [[5, 0], [9, 0],   # the long side
                        [9, 4], [5, 4],]}
    shed:

devices:
    lamp: &lamp {type: light, room: den, at: &spot [1, 1], state: &dim {Power: on, brightness: 60%}}
    # Its twin
    twin:
        <<: *lamp
        at: [4, 1]
        names: {en: ['the ''twin''']}
    spot: {type: light, room: Kitchen, at: [7, 2], state: *dim}

    gas: {type: valve, room: kitchen, guarded: yes, state: {position: 0}}
    tv:
        type: tv
        room: den
        state: {power: off, channel: news}
        names:
            en:
                - >-
                  big
                  screen
    robot: {type: vacuum, room: shed, state: {activity: docked, zone: kitchen}}
    fan: {type: fan, room: shed, options: {mode: [low, high], speed: [100, 50]}, state: {power: off, mode: low, speed: 50}}

scenes:
    night: {sets: {LAMP: {power: off}, tv: {channel: sport}}}
    tidy:
        sets:
            robot: {activity: cleaning, zone: kitchen}
channels:
    news: {number: 1, guide: [{at: "20:00", id: late}, {at: 6:00, id: early}]}
    sport: ~
# The end
