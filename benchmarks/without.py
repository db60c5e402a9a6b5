"""Runs `smarthome chat --json` with one mechanism of understanding switched off, to score it.

python benchmarks/without.py MECHANISM [OPTIONS OF CHAT]
"""

import sys
from collections.abc import Callable
from unittest.mock import patch

from smarthome.__main__ import main

_LANGUAGE = "smarthome.language"
STUBS: dict[str, dict[str, Callable[..., object] | object]] = {
    "accounting": {
        f"{_LANGUAGE}.accounting.Account.{rule}": lambda _: ""
        for rule in (
            "_dangling_word",
            "_unused_logic",
            "_against_an_errand",
            "_unused_name",
            "_negation_before",
            "_retraction_after",
            "_unused_aside",
            "_surplus_value",
            "_is_only_asked",
            "_quotation",
            "_restriction",
            "_hush",
            "_only_hints_at_undoing",
        )
    },
    "other-clauses": {f"{_LANGUAGE}.whole_sentence._is_unclear": lambda *_, **__: False},
    "second-opinion": {
        f"{_LANGUAGE}.models.ensemble._DISPUTED_BELOW": -1,
        f"{_LANGUAGE}.models.ensemble._SECOND_SAY": 0,
    },
    "no-request": {f"{_LANGUAGE}.frames._MAYBE_NO_REQUEST": 2},
    "stand-ins": {f"{_LANGUAGE}.stand_ins.ReadSentence.stumbles": False},
    "short-forms": {
        f"{_LANGUAGE}.names.{module}.{forms}": lambda *_: ()
        for module in ("gazetteer", "senses")
        for forms in ("endings", "other_spellings")
    },
    "domains": {f"{_LANGUAGE}.models.ensemble._DISSENT": 1},
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in STUBS:
        sys.exit(f"{__doc__}\nMechanisms: {', '.join(STUBS)}")
    for target, stub in STUBS[sys.argv[1]].items():
        patch(target, stub).start()
    sys.argv[1:2] = ["chat", "--json"]
    main()
