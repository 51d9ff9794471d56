"""The duel's cards, events and deck problems in words."""

__all__: list[str] = []
