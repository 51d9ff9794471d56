"""Puzzles: a position with every card open, and a goal to reach within a turn or two."""

__all__: list[str] = []
