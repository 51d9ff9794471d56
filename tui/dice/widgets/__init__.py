"""The dice game on a screen."""

__all__: list[str] = []
