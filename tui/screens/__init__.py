"""Whole screens, and the app that holds them."""

__all__: list[str] = []
