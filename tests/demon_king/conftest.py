import pytest

from engine.demon_king.bots.strategist import memory
from engine.demon_king.bots.strategist.candidates import openings


@pytest.fixture(autouse=True)
def quick_plans(monkeypatch):
    """A search takes seconds, so the strategist follows its most intricate candidate. Gives the tasks that it had."""
    tasks = []
    monkeypatch.setattr(memory, "_plans", {})
    monkeypatch.setattr(memory, "search", lambda task: tasks.append(task) or openings(task)[-1])
    return tasks
