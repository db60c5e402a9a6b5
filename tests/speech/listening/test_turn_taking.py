import pytest

from smarthome.speech.listening.turn_taking import Phase, TurnTaking


@pytest.mark.parametrize(
    ("moves", "phases"),
    [
        pytest.param("listen think speak rest", "listening thinking speaking idle", id="spoken"),
        pytest.param("think rest", "thinking idle", id="typed and muted"),
        pytest.param("think speak listen", "thinking speaking listening", id="interrupted"),
        pytest.param("think speak think", "thinking speaking thinking", id="typed over"),
        pytest.param("think listen speak", "thinking listening", id="late reply"),
        pytest.param("rest speak listen listen", "listening", id="idle moves"),
    ],
)
def test_every_real_change_of_phase_is_reported_once(moves: str, phases: str) -> None:
    changes: list[Phase] = []
    turns = TurnTaking(on_change=changes.append)
    assert turns.phase is Phase.IDLE
    for move in moves.split():
        getattr(turns, move)()
    assert changes == phases.split()
    assert turns.phase is changes[-1]
