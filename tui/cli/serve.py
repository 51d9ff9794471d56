"""`kostlivec invite` and `kostlivec serve`."""

import asyncio
import logging
import signal
from contextlib import closing, suppress
from pathlib import Path

import click

from kostlivec.rules.games import GAME_NAMES
from kostlivec.tui.cli.common import InputError, display_options, echo, translator
from kostlivec.tui.cli.launch import open_app
from kostlivec.tui.play.fair_loop import run_fairly
from kostlivec.tui.play.simulation import usable_cores
from kostlivec.tui.play.workers import Workers
from kostlivec.tui.ssh.hall.limits import LOOPBACK, USUAL_PORT, Limits
from kostlivec.tui.terminal.text import harmless

_MOST_WORKERS = 4


_host_option = click.option(
    "--host", default=LOOPBACK, show_default=True, help="The address to listen on; 0.0.0.0 for all."
)
_port_option = click.option("--port", type=click.IntRange(0, 65535), default=USUAL_PORT, show_default=True)
_guests_option = click.option("--guests-invite", is_flag=True, help="Let guests invite newcomers too.")


@click.command()
@click.argument("game", type=click.Choice(GAME_NAMES))
@_host_option
@_port_option
@_guests_option
@display_options
def invite(game: str, host: str, port: int, guests_invite: bool) -> None:
    """Host a table, sit down at it, and show one line for a friend, who needs only ssh."""
    from kostlivec.tui.ssh.hosting import HostingScreen

    open_app(lambda app: [HostingScreen(game, host, port, guests_invite=guests_invite)])


@click.command()
@_host_option
@_port_option
@_guests_option
@click.option(
    "--authorized-keys",
    "--authorised-keys",
    "keys",
    type=click.Path(path_type=Path),
    help="Let in these keys, and no password unless KOSTLIVEC_INVITE sets one.",
)
@click.option("--max-guests", type=click.IntRange(1), default=Limits.guests, show_default=True)
@click.option("--max-tables", type=click.IntRange(1), default=Limits.tables, show_default=True)
@click.option("--idle-minutes", type=click.IntRange(1), default=int(Limits.idle_seconds / 60), show_default=True)
@display_options
def serve(
    host: str, port: int, guests_invite: bool, keys: Path | None, max_guests: int, max_tables: int, idle_minutes: int
) -> None:
    """Host games over SSH. Guests need only ssh, and the password that this prints."""
    limits = Limits(guests=max_guests, tables=max_tables, idle_seconds=60 * idle_minutes)
    logging.basicConfig(format="%(asctime)s %(message)s")
    with closing(Workers(min(usable_cores(), _MOST_WORKERS))) as workers, suppress(KeyboardInterrupt):
        run_fairly(_serve(host, port, keys, limits, workers, guests_invite))


async def _serve(
    host: str, port: int, keys: Path | None, limits: Limits, workers: Workers, guests_invite: bool
) -> None:
    from kostlivec.rules.duel.deckfile.stock import stock_decks
    from kostlivec.tui.locale import Translator
    from kostlivec.tui.screens.saves_wording import store_text
    from kostlivec.tui.ssh.server.opening import NotOpened, invitation, open_server
    from kostlivec.tui.ssh.server.tidying import Tidier

    tr, stop = translator(), asyncio.Event()
    stock_decks(), Translator("cs")  # Now, or the first guest to need them would stall the rest.
    try:
        server = await open_server(tr, host, port, workers, limits, keys)
    except NotOpened as fault:
        raise InputError(harmless(str(fault))) from None
    server.hall.door.guests_may_invite = guests_invite
    server.after_departure = Tidier().after_departure
    with suppress(NotImplementedError):
        for number in _ending_signals():
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    for notice in server.hall.store.take_notices():
        echo(store_text(tr, notice), err=True)
    echo(tr("Listening on {host}, port {port}. Ctrl+C stops the server.", host=host, port=server.port))
    if server.is_loopback:
        echo(tr("This is loopback: only this machine can connect. --host 0.0.0.0 opens it to the network."))
    for label, text in invitation(tr, server):
        echo(f"{label} {harmless(text)}")
    try:
        await stop.wait()
    finally:
        await server.close()


def _ending_signals() -> list[signal.Signals]:
    """Closing the window ends the server, unless it was started under nohup."""
    has_hang_up = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([signal.SIGHUP] if has_hang_up else [])]
