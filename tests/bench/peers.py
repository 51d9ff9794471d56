"""The plainest Textual apps, for `speed.py` to measure against."""

import sys

from textual.app import App
from textual.widgets import Footer, Static


class OneLine(App):
    def compose(self):
        yield Static("One line of text")
        yield Footer()


class OneList(App):
    def compose(self):
        from textual.widgets import OptionList

        yield OptionList(*(f"Option {number}" for number in range(20)))


if __name__ == "__main__":
    {"line": OneLine, "list": OneList}[sys.argv[1]]().run()
