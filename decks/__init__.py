"""The stock cards, their pictures and the stock decks, as YAML."""

__all__: list[str] = []
