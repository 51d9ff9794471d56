"""The words for what the rules report as data: events, reasons, cards and problems."""

__all__: list[str] = []
