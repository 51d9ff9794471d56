"""Deck files: bytes, then text, then YAML nodes, then cards. Each step reports its problems by line."""

__all__: list[str] = []
