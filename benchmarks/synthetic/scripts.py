"""What the synthetic speakers say, in each language. A bar parts the alternatives."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Script:
    commands: Mapping[str, str]
    """By type of device."""
    lacking: str
    """Names that no house has. Some sound like one that it does have, and must not become it."""
    chatter: str
    yes_or_no: str
    neither: str
    short: str
    choices: str
    expected: tuple[str, str]
    article: str
    blanks: Mapping[str, str]


_SWITCHING = (
    "Turn {on} the {name}.|Switch {on} the {name}.|Turn the {name} {on}.|{name} {on}, please."
    "|Could you switch the {name} {on}?|Is the {name} {on}?|Please turn {on} the {name}."
)
_COMMANDS = {
    "light": f"{_SWITCHING}|Dim the {{name}} to {{level}}%.|Make the {{name}} {{colour}}."
    "|Set the {name} to {level}%.|Brighten the {name} a little.|Turn the {name} {up}."
    "|Change the brightness of the {name} to {level}.|Turn {on} the {room} lights."
    "|Switch {on} all the lights in the {room}.|Are any lights on in the {room}?"
    "|It's too dark in the {room}.|Switch {on} the {name} in the {room}.",
    "plug": _SWITCHING,
    "fan": f"{_SWITCHING}|Put the {{name}} at {{level}}%.|Slow the {{name}} down.",
    "tv": f"{_SWITCHING}|Mute the {{name}}.|Turn the volume {{up}}.|Put on channel {{digit}}.",
    "blind": "{open} the {name}.|{open} the {name} halfway.|Lower the {name} to {level}%.",
    "door": "{open} the {name}.|Is the {name} shut?|Did I leave the {name} open?",
    "lock": "Lock the {name}.|Unlock the {name}.|Is the {name} locked?",
    "thermostat": "Set the {name} to {degrees} degrees.|Turn the {name} {up}.|How warm is it?",
    "speaker": "Pause the {name}.|Turn the {name} {up}.|Skip this song.|Mute the {name}.",
    "vacuum": "Start the {name}.|Send the {name} home.|Vacuum the {room}.",
}
_LACKING = (
    "wall light|soda lamp|dusk lamp|nettle|ceiling lamp|porch light|aquarium|dishwasher|park lamp"
    "|feeding lamp|highland light|cellar lights|fairy lights|sauna|lectern|oven|spotlight|printer"
)
_CHATTER = (
    "Did you feed the cat this morning?|I left my keys on the kitchen table."
    "|Dinner is nearly ready."
    "|She turned down the job in Leeds.|We should paint the bedroom next spring.|Who was that?"
    "|My brother is a big fan of cricket.|Put your coat on, we're late.|Pack light, it's one night."
    "|The meeting is off until Thursday.|Can you pass me the salt?|He switched banks last year."
    "|I'd like a large tea with milk.|That film was far too long.|Take the dog out before bed."
    "|The shop closes at half past five.|Turn left at the church.|Have you seen my reading glasses?"
    "|It rained all the way to the coast.|Set the table for six people.|Call me when you land."
    "|Open your books at page forty.|There's a parcel for next door.|Don't forget your homework."
)
_YES_OR_NO = "Yes.|No.|Yes.|No.|Yes.|No.|Yes, please.|No, thanks.|Yeah.|Nope.|Okay.|Sure.|Cancel."
_NEITHER = "Less.|Guess.|Wait.|Hello.|Snow.|Mess.|What?|Chess.|Not yet.|Hang on.|Nine.|Jess."
_SHORT = "Turn it {on}.|Switch them {on}.|{level}%.|Undo that.|A bit brighter.|The other one."

_ENGLISH = Script(
    _COMMANDS, _LACKING, _CHATTER, _YES_OR_NO, _NEITHER, _SHORT,
    choices="The {name}.|{name}.|The {name}.|The one in the {room}.",
    expected=("yes", "no"),
    article="the ",
    blanks={
        "on": "on|off", "up": "up|down", "open": "open|close",
        "colour": "red|blue|green|pink|orange|purple|warm white",
    },
)  # fmt: skip

_KOREAN_SWITCHING = "{name} {on} 줘.|{name} {on} 주세요.|{name} 좀 {on} 줄래?|{name} {on}져 있어?"
_KOREAN = Script(
    commands={
        "light": f"{_KOREAN_SWITCHING}|{{name}} 밝기 {{level}}%로 해 줘."
        "|{name} {colour}으로 바꿔 줘.|{name} 좀 어둡게 해 줘.|{room} 불 {on} 줘."
        "|{room} 조명 다 {on} 주세요.|{room} {name} {on} 줘.",
        "plug": _KOREAN_SWITCHING,
        "fan": f"{_KOREAN_SWITCHING}|{{name}} 더 세게 해 줘.",
        "tv": f"{_KOREAN_SWITCHING}|소리 좀 {{up}} 줘.|{{name}} 음소거해 줘.",
        "blind": "{name} {open} 줘.|{name} 반만 {open} 주세요.|{name} {up} 줘.",
        "door": "{name} {open} 줘.|{name} 닫혀 있어?",
        "lock": "{name} 잠가 줘.|{name} 잠겨 있어?",
        "thermostat": "{name} {degrees}도로 맞춰 줘.|{name} 온도 {up} 줘.|지금 몇 도야?",
        "speaker": "{name} 소리 {up} 줘.|음악 멈춰 줘.",
        "vacuum": "{name} 돌려 줘.|{room} 청소해 줘.",
    },
    lacking="벽등|어항|식기세척기|현관등|오븐|프린터|책장 램프|전기장판|공기청정기",
    chatter="오늘 저녁 뭐 먹을까?|고양이 밥 줬어?|열쇠를 식탁에 두고 왔어.|내일 비 온대."
    "|소금 좀 줄래?|그 영화 너무 길더라.|늦었으니까 빨리 옷 입어.|도착하면 전화해.",
    yes_or_no="네.|아니요.|응.|아니.|네, 해 주세요.|아니요, 괜찮아요.|그래.|취소.",
    neither="잠깐만.|뭐라고?|아직.|여보세요.|내일.",
    short="그거 {on} 줘.|{level}%.|되돌려 줘.|조금 더 밝게.|다른 거.",
    choices="{name}.|{name} 말이야.|{room}에 있는 거.",
    expected=("네", "아니요"),
    article="",
    blanks={
        "on": "켜|꺼", "up": "올려|내려", "open": "열어|닫아",
        "colour": "빨간색|파란색|초록색|분홍색|주황색|보라색",
    },
)  # fmt: skip
SCRIPTS = {"en": _ENGLISH, "ko": _KOREAN}
