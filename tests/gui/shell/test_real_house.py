from contextlib import closing

import keyring
import pytest
from keyring.errors import NoKeyringError
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QSlider

from smarthome.conversations.file import save_conversation
from smarthome.gui.settings import SettingsFile
from smarthome.gui.worker import ipc
from smarthome.home_assistant import link
from smarthome.home_assistant.connection import tokens
from smarthome.home_assistant.connection.address import Address
from smarthome.house.arrangement import with_device_at, with_room_moved
from tests.gui.rigs.plan import RIGHT, Desk
from tests.gui.rigs.window import answer_dialog, click, command, visible_text
from tests.home_assistant.servers.stand_in import TOKEN, StandIn

LAMP = "light.lamp"


@pytest.fixture
def keys(monkeypatch):
    stored = {}
    monkeypatch.delenv(tokens.VARIABLE, raising=False)
    monkeypatch.setattr(keyring, "get_password", lambda _, address: stored.get(address))
    monkeypatch.setattr(keyring, "set_password", lambda _, *pair: stored.update([pair]))
    return stored


@pytest.fixture
def remote(keys, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "RETRY_SECONDS", (0.01,))
    monkeypatch.setattr(link, "plan_file", lambda _: tmp_path / "plan.yaml")
    with closing(StandIn()) as stand_in:
        stand_in.set(LAMP, "off", friendly_name="desk lamp")
        stand_in.set("switch.kettle", "off", friendly_name="kettle")
        stand_in.place("study", LAMP)
        stand_in.place("kitchen", "switch.kettle")
        yield stand_in


@pytest.fixture
def real(remote, keys, live):
    keys[remote.url] = TOKEN
    return live(Address.parse(remote.url))


def connect(rig, address, token):
    if not rig.window.house_opener.dialog:
        command(rig.window, "connect_to")
    dialog = rig.window.house_opener.dialog
    dialog.address.setText(address)
    dialog.token.setText(token)
    QTest.keyClick(dialog.token, "\r")
    rig.work()
    return dialog


def test_the_bench_sends_nothing_to_a_real_house_and_a_reload_keeps_it_real(real, remote):
    bench = real.window.bench
    real.say("turn on the desk lamp")
    command(real.window, "bench.menu_what_if")
    real.work()
    slider = bench.what_if_page.sliders.slider("rewards.wrong_change.light")
    slider.setValue(slider.maximum())
    bench.trial_page.dialogs = 2
    bench.trial_page.run.click()
    real.link.send(ipc.ReloadOntology())
    real.work()
    assert bench.what_if.replayed[1].reply == "Turned on the desk lamp."
    assert (bench.trial_page.standing.done, remote.calls) == (2, [(LAMP, "turn_on", {})])
    real.say("turn off the desk lamp")
    assert remote.calls[1:] == [(LAMP, "turn_off", {})]


def test_the_dialog_connects_and_only_the_keyring_gets_a_token_that_works(
    remote, keys, live, tmp_path, capfd
):
    rig = live(settings=SettingsFile(tmp_path / "settings.yaml"))
    assert "not an http" in connect(rig, "ftp://x", TOKEN).status.text()
    assert "token" in connect(rig, remote.url, "wrong").status.text()
    assert (keys, rig.session.is_real) == ({}, False)
    connect(rig, remote.url, f" {TOKEN} ")
    assert (keys, rig.window.house_opener.dialog) == ({remote.url: TOKEN}, None)
    assert "real house" in visible_text(rig.window.header)
    rig.say("turn on the desk lamp")
    assert remote.calls == [(LAMP, "turn_on", {})]

    save_conversation(rig.window.switcher.conversation(), tmp_path / "saved")
    written = "".join(path.read_text() for path in tmp_path.iterdir())
    assert remote.url in written
    assert TOKEN not in f"{written} {capfd.readouterr()} {rig.link.sent} {rig.link.start}"


def test_without_a_keyring_it_connects_and_says_that_the_token_was_not_kept(
    remote, live, monkeypatch
):
    def refuse(*_):
        raise NoKeyringError

    monkeypatch.setattr(keyring, "set_password", refuse)
    connect(rig := live(), remote.url, TOKEN)
    assert rig.session.is_real
    assert "not kept" in visible_text(rig.window.notices)


def test_changes_elsewhere_a_lost_connection_and_its_recovery_are_shown(real, remote, qtbot):
    plan, notices = real.window.plan, real.window.notices
    remote.set(LAMP, "on")
    real.until(qtbot, lambda: plan.look(LAMP).active)
    remote.phase = "STARTING"
    remote.drop()
    real.until(qtbot, lambda: plan.look(LAMP).status == ("no response",))
    assert "No device responds. Reconnecting." in visible_text(notices)
    remote.phase = "RUNNING"
    real.until(qtbot, lambda: plan.look(LAMP).active)
    assert "Connected to Home Assistant again" in visible_text(notices)
    remote.set("switch.heater", "off", friendly_name="heater")
    real.until(qtbot, lambda: "switch.heater" in plan.house.devices)
    real.say("turn on the heater")
    assert remote.calls == [("switch.heater", "turn_on", {})]


def test_dragged_rooms_and_devices_and_the_listener_are_there_next_time(real, remote, live):
    plan = real.window.plan
    assert plan.footer.tools["arrange"].isVisible()
    moved = with_room_moved(plan.house, "study", (0, 20))
    x, y = moved.devices[LAMP].at
    moved = with_device_at(moved, LAMP, (x + 0.5, y))
    plan.rearranged.emit(moved)
    room = next(room for room in moved.rooms if room != plan.listener)
    plan.listener_moved.emit(room)
    real.work()
    assert real.link.host.assistant.house.devices[LAMP].at == moved.devices[LAMP].at
    real.link.close()
    again = live(Address.parse(remote.url)).window.plan
    assert again.house.rooms["study"].outline == moved.rooms["study"].outline
    assert (again.house.devices[LAMP].at, again.listener) == (moved.devices[LAMP].at, room)


def test_the_tour_the_noise_and_the_baseline_never_touch_it(real, remote):
    window = real.window
    assert not any(window.menus.by_text[key].isEnabled() for key in ("noise", "side_by_side"))
    click(window, "▶ Tour")
    real.work()
    while not window.switcher.player.finished:
        window.switcher.player.step()
    toured = window.switcher.conversation()
    assert toured.house.devices.keys() == real.session.house.devices.keys()
    assert list(toured.turns[0].record.response.changes.values()) == [{"power": True}]
    click(window, "Leave")
    assert remote.calls == []
    real.link.send(ipc.Tuning(noise=1, compare=True))
    real.say("turn on the kettle")
    assert remote.calls == [("switch.kettle", "turn_on", {})]
    assert (window.live.side_by_side.baseline_plan, len(window.conversation.lines())) == (None, 2)


def test_its_agenda_is_kept_and_quitting_or_leaving_with_one_asks_first(real, remote, live):
    window = real.window
    real.say("turn on the kettle in ten minutes")
    assert "only while smarthome is open" in visible_text(window.agenda)
    command(window, "open_demo_house")
    answer_dialog(window, "Cancel")
    for answer, stays in (("Cancel", True), ("Quit anyway", False)):
        window.close()
        answer_dialog(window, answer)
        real.work()
        assert (window.isVisible(), real.session.is_real) == (stays, True)
    live(Address.parse(remote.url)).wait(600)
    assert remote.calls == [("switch.kettle", "turn_on", {})]


def test_a_change_elsewhere_triggers_a_rule_with_no_tick(real, remote, qtbot):
    real.say("when the desk lamp comes on, turn on the kettle")
    remote.set(LAMP, "on")
    real.until(qtbot, lambda: remote.calls)
    assert remote.calls == [("switch.kettle", "turn_on", {})]


def test_its_clock_cannot_be_moved_nor_its_memory_reset_nor_its_readings_set(real, remote):
    window = real.window
    real.say("turn on the kettle in ten minutes")
    assert not window.clock.isVisible()
    assert not window.menus.by_text["reset_house"].isEnabled()
    assert not window.plan.panel.simulated
    for request in (ipc.SetSpeed(1440), ipc.Jump(3600), ipc.StartOver(forget=True)):
        real.link.send(request)
    real.wait(2)
    assert (remote.calls, len(real.agenda), real.session.time.ahead) == ([], 1, 0)
    real.wait(598)


def test_noise_ends_when_a_real_house_is_opened(remote, live):
    rig = live()
    command(rig.window, "side_by_side")
    connect(rig, remote.url, TOKEN)
    assert (rig.window.noise_bar.isVisible(), rig.window.live.side_by_side.baseline_plan) == (
        False,
        None,
    )


def test_a_real_house_that_cannot_be_reached_is_not_simulated_in_its_place(remote, live):
    rig = live(Address.parse(remote.url))
    assert "no token" in visible_text(rig.window.notices)
    assert "respond" in rig.say("turn on the kettle")
    assert rig.window.plan.look("kettle").status == ("no response",)


@pytest.fixture
def panel_of(remote, qtbot):
    """Opens the panel of a device of the stand-in. Gives the desk, and the buttons by text."""

    def open_panel(device):
        with link.connect(remote.url, TOKEN) as connected:
            desk = Desk(qtbot, connected.backend.house)
            desk.plan.allow_setting_readings(False)
            desk.plan.show_state(connected.backend.state())
        desk.click(device, RIGHT)
        return desk, {found.text(): found for found in desk.plan.panel.findChildren(QPushButton)}

    return open_panel


def test_the_panel_shows_the_measured_temperature_with_no_control(remote, panel_of):
    remote.unit = "°F"
    limits = {"supported_features": 1, "min_temp": 45, "max_temp": 90}
    remote.set("climate.unit", "heat", temperature=70, current_temperature=65, **limits)
    desk, _ = panel_of("climate.unit")
    assert desk.plan.look("climate.unit").status == ("70 °F", "now 65 °F")
    assert visible_text(desk.plan.panel).endswith("room now 65°F")
    assert len(desk.plan.panel.findChildren(QSlider)) == 1


def test_the_panel_has_keys_for_a_stepped_volume_and_resends_an_assumed_state(remote, panel_of):
    tv = "media_player.tv"
    remote.set(tv, "on", supported_features=1408, assumed_state=True)
    desk, buttons = panel_of(tv)
    desk.click(buttons["Up"])
    desk.click(buttons["On"])
    louder, on = (settings[tv] for _, settings in desk.sent)
    assert louder["volume"] > desk.plan.look(tv).state["volume"]
    assert on == {"power": True}


def test_the_panel_asks_before_a_level_wakes_a_guarded_light(remote, panel_of):
    remote.set("light.garage", "off", supported_color_modes=["brightness"])
    desk, buttons = panel_of("light.garage")
    desk.plan.panel.findChild(QSlider).setValue(30)
    assert (desk.sent, buttons["Yes"].isVisible()) == ([], True)


def test_a_bare_host_keeps_its_token_under_the_address_that_answered(
    remote, keys, live, monkeypatch
):
    ports = (True, remote.port), (False, remote.port)
    monkeypatch.setattr("smarthome.home_assistant.connection.address._USUAL_PORTS", ports)
    connect(rig := live(), "127.0.0.1", TOKEN)
    assert (rig.session.is_real, keys) == (True, {remote.url: TOKEN})
