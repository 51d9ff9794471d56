"""The pieces that screens are made of."""

__all__: list[str] = []
