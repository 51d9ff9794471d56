"""All that meets a person."""

__all__: list[str] = []
