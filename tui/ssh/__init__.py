"""Hosting games for guests who have only ssh."""

__all__: list[str] = []
