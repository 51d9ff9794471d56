"""The review of a finished duel."""

__all__: list[str] = []
