"""Škodící kostky, the dice game."""

__all__: list[str] = []
