"""The screens of a night in the graveyard. They touch no file, so guests have them too."""

__all__: list[str] = []
