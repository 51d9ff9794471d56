"""Kostlivec aneb Mizerný nekromant, the card duel."""

__all__: list[str] = []
