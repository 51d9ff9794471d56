"""Textual drivers for this terminal and for a guest's, which survive whatever a terminal may send."""

__all__: list[str] = []
