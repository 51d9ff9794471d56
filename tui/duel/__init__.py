"""The duel's face: its board, portraits, words and tutorial."""

__all__: list[str] = []
