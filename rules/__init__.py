"""The two games: no terminal, no clock, no global random and no words for players."""

__all__: list[str] = []
