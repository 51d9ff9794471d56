"""What `ssh HOST COMMAND` does: `deck`, `games` and `export`."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from kostlivec.rules.duel.deckfile.load import load_deck
from kostlivec.rules.game import Refused
from kostlivec.tui.duel.wording.decks import fairness_text, size_text
from kostlivec.tui.duel.wording.problems import problem_lines
from kostlivec.tui.locale import Translator
from kostlivec.tui.screens import saves_wording as words
from kostlivec.tui.ssh.hall.door import Admission
from kostlivec.tui.ssh.hall.guest_shelf import GuestShelf
from kostlivec.tui.ssh.hall.guestbook import Member, name_key
from kostlivec.tui.ssh.hall.hall import Hall
from kostlivec.tui.ssh.screens.wording import hall_text
from kostlivec.tui.store import hosted
from kostlivec.tui.store.export import export_text
from kostlivec.tui.store.store import Store
from kostlivec.tui.workshop import shelf

_MOST_GAMES = 1000
_MOST_PROBLEMS = 100


class Answer(NamedTuple):
    status: int
    lines: tuple[str, ...] = ()
    """For a person."""
    data: str = ""
    """For a file. A command that can give it writes its complaints to standard error."""


class Commands:
    def __init__(self, hall: Hall, admission: Admission, tr: Translator) -> None:
        self._hall, self._admission, self._tr = hall, admission, tr

    async def run(self, command: str, standard_input: Callable[[], Awaitable[bytes | None]]) -> Answer:
        """`standard_input` gives None if it did not end in time."""
        try:
            match command.split():
                case ["deck"]:
                    return await self._deck(standard_input)
                case ["games", *options] if options in ([], ["--json"]):
                    return await self._games(as_json=bool(options))
                case ["export", game_id]:
                    return await self._export(game_id)
        except Refused as refusal:
            return Answer(1, (hall_text(self._tr, refusal.reason),))
        except shelf.Refused as refusal:
            return Answer(1, (refusal.text(self._tr),))
        usage = self._tr("This server only plays Kostlivec. Its commands are:")
        return Answer(2, (usage, "  ssh HOST deck < my.yaml", "  ssh HOST games [--json]", "  ssh HOST export ID"))

    def _member(self) -> Member | None:
        """No question can be asked here, so a key counts only if it can be one guest's alone."""
        admission = self._admission
        self._hall.door.recognise(admission)
        if admission.member:
            return None if admission.only_seat else admission.member
        if (named := self._hall.book.named(admission.wished_name)) in admission.candidates:
            return named
        return admission.candidates[0] if len(admission.candidates) == 1 else None

    def _stranger(self) -> Answer:
        return Answer(1, (self._tr("That needs your own key, or your code as the password."),))

    async def _deck(self, standard_input: Callable[[], Awaitable[bytes | None]]) -> Answer:
        tr, hall, member, name = self._tr, self._hall, self._member(), self._admission.wished_name
        if not self._admission.member and hall.book.named(name) not in (None, member):
            member = None
        if not member and (not self._admission.may_join or not name):
            return self._stranger()
        if (content := await standard_input()) is None:
            return Answer(1, (tr("No whole deck came in time. Send it as: ssh HOST deck < my.yaml"),))
        if member:
            saved, loaded = await GuestShelf(hall.home_of(member), hall.share_of(member.id)).take_in(content)
            member.deck = saved if saved and loaded.deck else member.deck
            hall.book.save(member)
            done = tr("It is among your decks, as {name}.", name=saved) if saved else ""
        else:
            loaded = await hall.share_of(self._admission.address).run(load_deck, content, "deck")
            if owner := hall.book.named(name):
                return Answer(1, (tr("The name {name} is a guest's.", name=owner.name), *self._stranger().lines))
            if loaded.deck:
                hall.sent_decks.append((name_key(name), loaded.deck))
            done = tr("Connect with the same login name, and it is among your decks.") if loaded.deck else ""
        lines = [line for problem in loaded.problems[:_MOST_PROBLEMS] for line in problem_lines(tr, problem)]
        if deck := loaded.deck:
            lines.append(f"{deck.name.in_language(tr.language)}: {size_text(tr, deck)}. {fairness_text(tr, deck)}")
        return Answer(0 if deck or (done and loaded.is_set) else 1, (*lines, done))

    async def _games(self, *, as_json: bool) -> Answer:
        tr, hall = self._tr, self._hall
        if not (member := self._member()):
            return self._stranger()
        games = await hall.share_of(member.id).run(hosted.ask, hall.store.path, hosted.games_of, member.id, _MOST_GAMES)
        if as_json:
            return Answer(0, data=json.dumps([game.as_json() for game in games], indent=2) + "\n")
        lines = (
            f"{game.id:>4}  {words.when_text(game)}  {words.game_text(tr, game):7} "
            f"{words.players_text(game)}: {words.state_text(tr, game)}"
            for game in games
        )
        return Answer(0, tuple(lines) or (tr("No game yet. Every game is saved by itself, move by move."),))

    async def _export(self, typed: str) -> Answer:
        tr, hall = self._tr, self._hall
        if not (member := self._member()):
            return self._stranger()
        is_id = typed.isascii() and typed.isdigit() and len(typed) < 19
        if not (game := hall.home_of(member).summary(int(typed)) if is_id else None):
            return Answer(1, (tr("You have no game {id}. `ssh HOST games` lists yours.", id=typed[:40]),))
        text = await hall.share_of(member.id).run(_exported, hall.store.path, game.id) if game.finished else ""
        if not text:
            return Answer(1, (tr("Game {id} is unfinished. It can be exported once it is over.", id=game.id),))
        return Answer(0, data=text)


def _exported(path: Path, game_id: int) -> str:
    """Nothing for an unfinished game, whose moves hold the hidden cards."""
    with Store(path) as store:
        saved = store.load(game_id)
    return export_text(saved.match, saved.terms) if saved.match.outcome else ""
