from operator import itemgetter

import pytest

from engine.demon_king.bots.strategist import memory
from engine.demon_king.bots.strategist.candidates import candidates


@pytest.fixture(autouse=True)
def quick_plans(monkeypatch):
    """A search takes seconds, so the strategist follows its likeliest candidate. Gives the tasks that it had."""
    tasks = []
    monkeypatch.setattr(memory, "_plans", {})
    monkeypatch.setattr(
        memory, "search", lambda task: tasks.append(task) or max(candidates(task).items(), key=itemgetter(1))[0]
    )
    return tasks
