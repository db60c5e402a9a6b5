"""Whether the plan is for drawing, arranging or only reading, and how the user is told."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from smarthome.gui.plan.controls.footer import Footer
from smarthome.gui.plan.display import FOOTER_PIXELS, PlanDisplay
from smarthome.gui.theme import scaled


class PlanMode:
    def __init__(self, plan: PlanDisplay, footer: Footer) -> None:
        self._plan, self._footer = plan, footer
        self.read_only = self.arrangeable = False

    @property
    def arranging(self) -> bool:
        return self._footer.tools["arrange"].isChecked()

    @property
    def drawing(self) -> bool:
        return not (self.read_only or self.arranging)

    def restrict(self, *, read_only: bool, arrangeable: bool) -> None:
        """Ends arranging if it is no longer allowed."""
        self.read_only, self.arrangeable = read_only, arrangeable
        if read_only or not arrangeable:
            self._footer.tools["arrange"].setChecked(False)
        self.show()

    def show(self, note: str | None = None) -> None:
        """Updates the cursor and the footer. A `note` replaces the footer's hints."""
        plan, footer, height = self._plan, self._footer, scaled(FOOTER_PIXELS)
        if note:
            self.announce(note)
        elif not self.drawing:
            note = "" if self.read_only else plan.words.say("plan_arrange_hint")
        plan.setAccessibleName(plan.words.say("plan"))
        shapes = Qt.CursorShape
        plan.setCursor(shapes.CrossCursor if self.drawing else shapes.OpenHandCursor)
        footer.tools["arrange"].setVisible(self.arrangeable and not self.read_only)
        footer.tools["legend"].setVisible(not self.read_only)
        footer.present(plan.words, plan.hasFocus(), note)
        footer.setGeometry(0, plan.height() - height, plan.width(), height)
        plan.update()

    def announce(self, text: str) -> None:
        """Tells a screen reader."""
        if text != self._plan.accessibleDescription():
            self._plan.setAccessibleDescription(text)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._plan, text))
