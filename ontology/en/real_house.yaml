# Words for a house that Home Assistant runs, and for `smarthome serve`.
format: 1

# The rooms that stand in where Home Assistant names none.
only_room: house
no_area: unassigned area
unknown_room: unknown room

unreachable: "I've lost the connection to Home Assistant."
failed: "Sorry, something went wrong."
# Why a command was not sent.
mode_unknown: "I don't know whether it should heat or cool. Choose its mode once in Home Assistant."
may_open: "Switching it off might open something."
not_moving: "I can't see it moving, and a stop might open it."
area_unmapped: "Home Assistant doesn't know that room on the vacuum's map."
# For a satellite's timer sentence that cannot be passed on.
timer_unclear: 'Please say it on its own, like "set a timer for five minutes" or "cancel the timer".'
# Added to a satellite's reply.
cannot_ring: "It can't ring here, but you can ask how long is left."
must_keep_running: "smarthome must stay running for that."
earlier: "Earlier:"

# What Home Assistant says when it has run one of its own intents. It renders these as templates.
errands:
  HassStartTimer: Timer started.
  HassCancelTimer: Timer cancelled.
  HassCancelAllTimers: No timer is running now.
  HassIncreaseTimer: Timer extended.
  HassDecreaseTimer: Timer shortened.
  HassPauseTimer: Timer paused.
  HassUnpauseTimer: Timer resumed.
  HassTimerStatus: >-
    {% for timer in slots.timers %}{{ timer.total_seconds_left // 60 }} min
    {{ timer.total_seconds_left % 60 }} s left. {% else %}No timer is running.{% endfor %}
  HassListAddItem: Added.
  HassListCompleteItem: Ticked off.
  HassListRemoveItem: Removed.
  HassShoppingListAddItem: Added.
  HassShoppingListCompleteItem: Ticked off.
  HassBroadcast: Announced.
  HassMediaSearchAndPlay: "Playing {{ slots.media.title }}."
  HassGetWeather: >-
    {{ state.attributes.temperature }}{{ state.attributes.temperature_unit }},
    {{ state.state | replace("partly", "partly ") | replace("-", " ") }}.

# What the names of an entity give away. The lists of all languages apply in every house, and the
# common European words are here. Capitals and accents do not count; * is any further letters.
signs:
  way_in: [
    "*door*", "*gate*", "*garag*", "drive way", "driveway*", "drive", "carport*", "entrance*", "entry",
    "entryway", "barrier*", "bollard*", "hatch", "turnstile", "opener*", "strike*", "buzzer", "intercom*",
    "*latch*", "window motor", "window actuator", "gdo", "ratgdo*", "myq", "nuki",
    # German, Dutch
    "*tor", "*tore", "*torantrieb*", "*torsteuer*", "*tortaster", "*torimpuls*", "*torrelais",
    "*toranlage", "ture", "hausture", "kellerture", "turkontakt", "*tur", "*turen",
    "*tuer*", "tursummer", "turrelais", "*offner*", "*oeffner*", "*einfahrt*", "*zufahrt*", "*eingang*",
    "*schranke*", "*pforte*", "*deur*", "*poort*", "*hek", "*hekken", "oprit*", "slagboom", "ingang",
    # French, Spanish, Portuguese, Italian
    "porte", "portes", "portail*", "portillon*", "gache", "entree", "barriere*", "puerta*", "porton*",
    "portal*", "garaje*", "cochera*", "cancela*", "verja*", "entrada*", "porta", "portas", "portao",
    "portoes", "cancell*", "apriporta", "apricancello", "basculante", "serranda*", "ingresso", "sbarra",
    # Nordic, Polish, Czech, Hungarian
    "*dorr*", "dør*", "*dør", "*døren", "*porten", "grind", "grinden", "ovi", "*portti*", "autotalli*",
    "bram*", "drzwi*", "furtk*", "garaz*", "vrata", "brana", "dvere", "*kapu", "*ajto",
  ]
  # Ways in too. A switch named so may open by going off, as a magnetic lock does.
  lock: [
    "lock", "locks", "unlock*", "*maglock*", "*doorlock*", "*gatelock*", "smartlock*", "deadbolt*",
    "door magnet", "gate magnet", "*schloss", "deurslot", "serrure*", "verrou*", "cerradura*",
    "serratura*", "fechadura*", "zamek",
  ]
  # Letters that only look like a sign. They are struck out first, wherever they stand.
  harmless: [
    outdoor, indoor, doorbell, gateway, frigate, aggregate, irrigate, navigate, propagate, child lock,
    motor, ator, itor, ctor, ktor, istor, ptor, utor, atur, ktur, kultur, deurbel, portable, portatil,
    apothek, bibliothek, bramble, store, hard drive,
  ]
  # With one of these, a name that has a sign is taken for an opener, whatever its other names say.
  mechanism: [
    "*motor*", "*opener*", "strike*", "buzzer", "trigger*", "release", "*pulse", "*impuls*", "open",
    "*offner*", "*oeffner*", "*antrieb*", "*summer", "moteur", "gache", "apri*", "abre*",
  ]
  # What hangs by a door or stands in a garage, and opens nothing. English lights are in devices.yaml.
  appliance: [
    "*licht", "*lampe", "*lampen", "*leuchte", "*beleuchtung", "*verlichting", "lumiere*", "eclairage",
    "luz", "luces", "lampara*", "luce", "luci", "lampada*", "fan", "fans", "*ventilator", "heater*",
    "freezer*", "fridge*", "refrigerator*", "*humidifier*", "charger*", "compressor", "pump",
    "camera*", "chime",
  ]
  shading: [
    "blind", "blinds", "*curtain*", "shade", "shades", "sunshade*", "awning*", "drape*", "shutters",
    "shutter", "venetian*", "*rollo", "*rollos", "*rollladen*", "*rolladen*", "*jalousie*", "*vorhang*",
    "*markise*", "*raffstore*", "*gordijn*", "*rolluik*", "zonnescherm*", "volet*", "rideau*",
    "persiana*", "cortina*", "toldo*", "estor", "tapparell*", "tenda", "tende", "*gardin*", "rolet*",
  ]
  tv: [
    "tv", "tvs", "*hdtv", "appletv", "firetv", "androidtv", "googletv", "smarttv", "televis*", "telly",
    "tele", "*fernseher", "projector", "beamer", "roku", "bravia", "webos",
  ]
  air_conditioner: [
    "ac", "a c", "air con*", "aircon*", "airco", "cooler", "cooling", "klimaanlage*", "clim",
    "climatis*", "aire acondicionado", "condizionatore",
  ]
  # A valve is guarded unless it has a sign of watering, and none of a supply.
  watering: [
    "*sprinkler*", "irrigat*", "watering", "drip", "dripline", "soaker", "*bewasserung*", "*bewaesserung*",
    "*sprenger", "*sproeier*", "beregening", "arrosage", "riego", "irrigazione", "bevattning",
  ]
  supply: [
    "main", "mains", "master", "supply", "shutoff", "shut off", "stopcock", "gas*", "gaz", "propane", "fuel",
    "fire", "pool", "haupt*", "hoofd*", "principal*", "general*",
  ]
