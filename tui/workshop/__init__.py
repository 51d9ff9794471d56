"""Making, trying and printing decks."""

__all__: list[str] = []
