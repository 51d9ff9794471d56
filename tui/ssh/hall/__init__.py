"""A server's guests and tables. No Textual."""

__all__: list[str] = []
