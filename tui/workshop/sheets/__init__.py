"""A deck on paper."""

__all__: list[str] = []
