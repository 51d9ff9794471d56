"""The app with its help, which a guest has too."""

from textual.screen import Screen

from kostlivec.tui.widgets.app import HelpTopic, KostlivecApp


class GamesApp(KostlivecApp):
    def help_screen(self, topic: HelpTopic) -> Screen[None]:
        from kostlivec.tui.screens.help import HelpScreen

        return HelpScreen(topic)
