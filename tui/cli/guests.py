"""`kostlivec guests`: the host's commands, which also work while the server runs."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from kostlivec.tui.cli.common import InputError, display_options, echo, echo_json, echo_table, json_option, translator
from kostlivec.tui.screens.saves_wording import store_text
from kostlivec.tui.ssh.hall.guestbook import Guestbook, Member
from kostlivec.tui.ssh.hall.limits import Limits
from kostlivec.tui.store.database import StoreError
from kostlivec.tui.store.store import SERVER, open_store


@contextmanager
def _guestbook() -> Iterator[Guestbook]:
    try:
        with open_store(SERVER) as store:
            yield Guestbook(store, Limits())
    except StoreError as error:
        raise InputError(store_text(translator(), error.reason)) from None


def _named(book: Guestbook, name: str) -> Member:
    if (member := book.named(name)) is None or member not in book.guests():
        raise InputError(translator()("There is no guest {name}. `kostlivec guests` lists them.", name=name[:60]))
    return member


@click.group(invoke_without_command=True)
@json_option
@display_options
@click.pass_context
def guests(ctx: click.Context, as_json: bool) -> None:
    """List the guests whom your server knows, give one a new code, or remove one."""
    if not ctx.invoked_subcommand:
        ctx.invoke(list_guests, as_json=as_json)


@guests.command("list")
@json_option
@display_options
def list_guests(as_json: bool) -> None:
    """List the guests, last seen first."""
    tr = translator()
    with _guestbook() as book:
        known = [(each, sorted({key.fingerprint for key in each.keys}), book.has_code(each)) for each in book.guests()]
    if as_json:
        echo_json([{"name": each.name, "seen": each.last_seen, "keys": keys, "code": has} for each, keys, has in known])
    elif known:
        rows = [(each.name, each.last_seen, len(keys), tr("yes") if has else "") for each, keys, has in known]
        echo_table((tr("Guest"), tr("Last seen"), tr("SSH keys"), tr("Code")), rows)
    else:
        echo(tr("Nobody has come yet."))


@guests.command()
@click.argument("name")
@display_options
def code(name: str) -> None:
    """Give a guest a new code, which works as their password. The old one stops working."""
    with _guestbook() as book:
        new_code = book.give_code(_named(book, name))
        book.announce()
    echo(new_code)


@guests.command()
@click.argument("name")
@display_options
def remove(name: str) -> None:
    """End a guest's keys, code, lines and connections, and delete their decks."""
    with _guestbook() as book:
        book.remove(member := _named(book, name))
        book.announce()
    echo(translator()("Removed: {name}. If they know the invite password, change it.", name=member.name))
