"""The duel on a screen."""

__all__: list[str] = []
