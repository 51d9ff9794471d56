"""The puzzles' screens. They keep progress in `app.home`, and so serve guests too."""

__all__: list[str] = []
