"""Help for whoever builds a deck: filling it up, and finding out what its cards are worth."""

__all__: list[str] = []
