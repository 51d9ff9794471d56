"""Skeletons drawn and named from their parts. No Textual."""

__all__: list[str] = []
