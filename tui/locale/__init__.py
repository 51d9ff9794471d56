"""English and Czech. Source text is English; `cs/*.po` holds the Czech, one catalog for each area."""

import gettext
import io
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from kostlivec.tui.folders import cache_folder, write_whole

__all__: list[str] = []

LANGUAGES = ("en", "cs")


class Translator:
    """One person's language. Call it `tr`, which is the name that the catalog test looks for."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.catalog = _catalog(language)

    def __call__(self, message: str, /, **params: object) -> str:
        return self.catalog.gettext(message).format(**params)

    def plural(self, one: str, many: str, n: int, /, **params: object) -> str:
        return self.catalog.ngettext(one, many, abs(n)).format(n=n, **params)


def later(message: str) -> str:
    """Marks a message in a table, to be passed to `tr` when its reader is known."""
    return message


def language_of(locale_name: str) -> str:
    return "cs" if locale_name.lower().startswith(("cs", "czech")) else "en"


def system_language() -> str:
    """As gettext has it: LANGUAGE lists preferences, unless LC_ALL=C asks for no translation."""
    if os.environ.get("LC_ALL") not in ("C", "POSIX"):
        for name in os.environ.get("LANGUAGE", "").split(":"):
            if name[:2] in LANGUAGES:
                return name[:2]
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return language_of(next(filter(None, names), ""))


@cache
def _catalog(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    sources = [path.read_bytes() for path in sorted((Path(__file__).parent / language).glob("*.po"))]
    # Babel takes longer than the rest of the start, so its result is kept, under a checksum of both ends.
    cached = cache_folder() / f"{language}.mo"
    with suppress(OSError):
        content = cached.read_bytes()
        if content[:4] == _checksum(*sources, content[4:]):
            return gettext.GNUTranslations(io.BytesIO(content[4:]))
    compiled = _compile(language, sources)
    with suppress(OSError):
        write_whole(cached, _checksum(*sources, compiled) + compiled)
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _checksum(*pieces: bytes) -> bytes:
    return zlib.crc32(b"".join(pieces)).to_bytes(4)


def _compile(language: str, sources: list[bytes]) -> bytes:
    from babel.messages import mofile, pofile
    from babel.messages.catalog import Catalog

    merged = Catalog(language, fuzzy=False)
    for source in sources:
        for message in pofile.read_po(io.BytesIO(source), locale=language):
            if message.id:
                merged[message.id] = message
    compiled = io.BytesIO()
    mofile.write_mo(compiled, merged)
    return compiled.getvalue()
