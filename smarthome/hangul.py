"""Korean particles and endings, whose form depends on the syllable that they follow."""

import re
import unicodedata

_FIRST, _FINALS = ord("가"), 28
_NIEUN, _RIEUL, _PAST = 4, 8, 20
# How digits and Latin endings are read aloud: with a final ㄹ, or with another final consonant.
_ENDS_IN_RIEUL = re.compile(r"([178l]|le)$", re.IGNORECASE)
_ENDS_IN_CONSONANT = re.compile(r"([036mn]|ng|[aeiou](ck|p))$", re.IGNORECASE)
_MARKER = re.compile(r"~(이에요|[이을은과으는ㄹㄴㅆ])")
_AFTER_VOWEL = {"이에요": "예요", "을": "를", "은": "는", "과": "와", "으": "", "이": "가"}


def is_syllable(text: str) -> bool:
    return len(text) == 1 and "가" <= text <= "힣"


def jamo(text: str) -> str:
    """Syllables as their letters, so that a slip in one letter is a small difference."""
    return unicodedata.normalize("NFD", text)


def attach(text: str, more: str) -> str:
    """`text + more`, with each `~` particle in `more` fitted: "티비" and "~을" give "티비를"."""
    position = 0
    for marker in _MARKER.finditer(more):
        text = _fitted(text + more[position : marker.start()], marker[1], more[marker.end() :][:1])
        position = marker.end()
    return text + more[position:]


def _fitted(text: str, particle: str, following: str) -> str:
    final = _final(text)
    if particle == "ㅆ":  # 꺼 gives 껐
        return text[:-1] + chr(ord(text[-1]) - final + _PAST) if is_syllable(text[-1:]) else text
    if particle in "ㄹㄴ":
        consonant, syllable = (_RIEUL, "을") if particle == "ㄹ" else (_NIEUN, "은")
        if final in (0, _RIEUL) and is_syllable(text[-1:]):
            return text[:-1] + chr(ord(text[-1]) - final + consonant)
        return text + syllable
    if particle == "는" or (particle == "으" and following in tuple("세시십니")):
        # A verb stem loses its ㄹ here: 열다 gives 여는 and 여세요.
        if final == _RIEUL and is_syllable(text[-1:]):
            text, final = text[:-1] + chr(ord(text[-1]) - final), 0
        return text + particle if final or particle == "는" else text
    if final and not (particle == "으" and final == _RIEUL):
        return text + particle
    is_copula = particle == "이" and is_syllable(following)  # as in 이랑 and 이야
    return text if is_copula else text + _AFTER_VOWEL[particle]


def _final(text: str) -> int:
    """The index of the last sound's final consonant; 0 after a vowel."""
    word = unicodedata.normalize("NFC", text[-12:]).rstrip("”’\"') ")  # noqa: RUF001
    if is_syllable(word[-1:]):
        return (ord(word[-1]) - _FIRST) % _FINALS
    return _RIEUL if _ENDS_IN_RIEUL.search(word) else int(bool(_ENDS_IN_CONSONANT.search(word)))
