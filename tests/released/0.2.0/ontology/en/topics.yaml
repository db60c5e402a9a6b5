# Each topic's name, and the words that an offer opens with.
format: 1

topics:
  film: {name: film, opening: "Settling in for a film?"}
  sport: {name: sport, opening: "Watching the game?"}
  bedtime: {name: bedtime, opening: "Off to bed?"}
  waking: {name: waking up, opening: "Starting the day?"}
  reading: {name: reading, opening: "Time to read?"}
  leaving: {name: leaving, opening: "Heading out?"}
  arriving: {name: coming home, opening: "Welcome home."}
  cooking: {name: cooking, opening: "Cooking something?"}
  dining: {name: a meal, opening: "Sitting down to eat?"}

# A room, device or channel is of a kind if a word in one of its names starts with one of these.
kinds:
  bedroom: [bedroom, bed room, master suite]
  other_bedroom: [nursery, kid, child, baby, guest, spare, boy, girl]
  bathroom: [bath, shower, toilet, washroom, restroom, ensuite, en suite, wc]
  kitchen: [kitchen, galley]
  dining: [dining, dinner, breakfast]
  entrance: [hall, entr, foyer, lobby, vestibule, mudroom]
  night_light: [night light, nightlight, night lamp]
  reading_light: [reading]
  coffee_maker: [coffee maker, coffee machine, coffee pot, coffeemaker, espresso]
  sport_channel: [sport]
