from smarthome.simulation.dialogs import Outcome
from smarthome.simulation.report import write_dialogs
from smarthome.simulation.sweep import Sweep


def test_each_dialog_has_a_row(tmp_path):
    outcomes = [Outcome(True, 0, 1, 10.0, True), Outcome(False, 1, 8, -9.2)]
    write_dialogs(Sweep({}, {"heuristic": {0.3: outcomes}}, {}), tmp_path / "dialogs.csv")
    assert (tmp_path / "dialogs.csv").read_text().splitlines() == [
        "manager,error_rate,dialog,success,wrong_actions,turns,reward,clear",
        "heuristic,0.3,0,1,0,1,10,1",
        "heuristic,0.3,1,0,1,8,-9.2,0",
    ]
