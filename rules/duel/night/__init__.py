"""A night in the graveyard: its rivals, its course, and the files that they come from."""

__all__: list[str] = []
