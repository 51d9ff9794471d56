"""The workshop's screens, for the person at the machine and for a guest."""

from kostlivec.rules.duel.deckfile.problems import Unreadable
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.workshop.door import ShelfScreen, builder_for
from kostlivec.tui.workshop.shelf import Shelf
from support.screens import local_app, running


def builder(name, size=(80, 24), **options):
    return running(local_app(lambda app: [builder_for(app.shelf(), str(name))], **options), size)


class SmallShelf(Shelf):
    """In memory, with a guest's reach."""

    most_decks, most_bytes = 2, 2048

    def __init__(self, **decks):
        super().__init__(Workers(0))
        self.decks = decks

    def names(self):
        return list(self.decks)

    def read(self, name):
        if name not in self.decks:
            raise Unreadable("no-file", name=name, meant="")
        return self.decks[name]

    def delete(self, name):
        del self.decks[name]

    def _insert(self, name, data):
        self.decks[name] = data

    def _replace(self, name, data, before):
        if is_same := self.decks.get(name) == before:
            self.decks[name] = data
        return is_same


def door(shelf, size=(80, 24)):
    return running(local_app(lambda app: [ShelfScreen(shelf)]), size)
