"""What a guest sees."""

__all__: list[str] = []
