"""Saved games: the SQLite store and the export file."""

__all__: list[str] = []
