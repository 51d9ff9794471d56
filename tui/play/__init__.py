"""Live tables, their seats and terms, replays and workers. No Textual; a table is handed its store."""

__all__: list[str] = []
