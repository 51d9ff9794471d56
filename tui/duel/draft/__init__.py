"""The face of the draft before a duel."""

__all__: list[str] = []
