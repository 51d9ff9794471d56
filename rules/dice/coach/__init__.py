"""The solver, and the advice and reviews that it gives. Only `findings` can be imported without numpy."""

__all__: list[str] = []
