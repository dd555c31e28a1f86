from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from gui.kit.area import Label
from tests.gui.playing import deal


def told_of(widget):
    return QAccessible.queryAccessibleInterface(widget)


def test_text_is_a_label_and_a_refused_button_is_disabled_and_says_why(launch):
    app = deal(launch(), "seer werewolf robber werewolf troublemaker villager")
    app.hold()
    labels, confirm = [told_of(label) for label in app.screen.findChildren(Label)], told_of(app.find("confirm"))

    assert {label.role() for label in labels} == {QAccessible.Role.StaticText}
    assert "Esc hides this" in [label.text(QAccessible.Text.Name) for label in labels]
    assert (confirm.role(), confirm.state().disabled) == (QAccessible.Role.Button, True)
    assert confirm.text(QAccessible.Text.Description) == app.host.text("choose-first")

    app.wait(1)
    told_of(app.find("pick-1")).actionInterface().doAction(QAccessibleActionInterface.pressAction())
    app.click("pick-c0")

    assert told_of(app.find("pick-1")).text(QAccessible.Text.Name) == "Diego, pick 1"
    assert told_of(app.find("pick-c0")).state().checked
    assert not told_of(app.find("confirm")).state().disabled
