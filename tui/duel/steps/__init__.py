"""The steps in which a player answers a prompt. Each fills a `Scene`, and turns keys into moves."""

__all__: list[str] = []
