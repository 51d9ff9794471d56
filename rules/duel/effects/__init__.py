"""Spells, abilities and special properties at work. `language.py` has the pieces that they are written in."""

__all__: list[str] = []
