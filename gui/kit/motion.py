"""Short animations that input never waits for."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QSequentialAnimationGroup, QVariantAnimation
from PySide6.QtWidgets import QWidget

from gui.kit.theme import MOTION_MS


def animate(widget: QWidget, show: Callable[[float], None], delay_ms: int = 0) -> None:
    """Call `show` with a share that runs from 0 to 1, repainting `widget` each time."""

    def step(share: float) -> None:
        show(share)
        widget.update()

    motion = QVariantAnimation(startValue=0.0, endValue=1.0)
    motion.setDuration(MOTION_MS)
    motion.setEasingCurve(QEasingCurve.Type.InOutQuad)
    motion.valueChanged.connect(step)
    show(0)
    sequence = QSequentialAnimationGroup(widget)
    sequence.addPause(delay_ms)
    sequence.addAnimation(motion)
    sequence.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)
