"""A finished duel, judged: the chance of winning turn by turn, and what each choice cost."""

__all__: list[str] = []
