"""The dice game's face: its board, coach, words and tutorial."""

__all__: list[str] = []
