"""The likely cause of a YAML syntax error, in terms of what was typed."""

import re

import yaml

from kostlivec.rules.duel.deckfile.fields import PICTURE_LINES
from kostlivec.rules.duel.deckfile.problems import Source

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
CURLY_QUOTES = "„“”‚‘’«»"
_LONGEST_LINE = 2000
_FIELD = re.compile(r"( *(?:- +)?[\w][\w-]* *: +)(\S.*)")
_NO_SPACE = re.compile(r"( *(?:- +)?[\w-]+:)(\S.*)")
_NO_COLON = re.compile(r"( *[\w-]+)(?: *[=;] *| +|$)([^:]*)")
_PICTURE = re.compile(r" *(small.)?picture *: *\|[-+]?", re.IGNORECASE)
_TEXT_FIELD = re.compile(r" *(name|text|nickname|en|cs)\b", re.IGNORECASE)


def error_line(error: yaml.YAMLError, lines: list[str], which: str = "problem_mark") -> int:
    mark = getattr(error, which, None)
    return min(mark.line + 1, len(lines)) if mark else 1


def explain(error: yaml.YAMLError, lines: list[str], source: Source) -> bool:
    """Reports the error. Where its cause is plain, mends `lines` and says so, for the check to go on."""
    problem, context = getattr(error, "problem", "") or str(error), getattr(error, "context", "") or ""
    at, start = error_line(error, lines), error_line(error, lines, "context_mark")
    if picture := _ragged_picture(lines, at):
        source.error(picture, "picture-indent")
        return False
    if "simple key" in context:
        at = start
    elif "quoted scalar" in context and "escape" not in problem:
        source.error(start, "open-quote")
        return False
    # Text without a colon runs on into the next line, and the parser stumbles only there.
    suspects = [start] if "flow" in context else [at]
    if "mapping values" in problem:
        suspects.append(_line_before(lines, at))
    for line in suspects:
        if 0 < len(lines[line - 1]) < _LONGEST_LINE and (mended := _mend(lines[line - 1], line, source)):
            lines[line - 1] = mended
            return True
    if "flow" in context:
        source.error(start if "node" not in context else at, "open-bracket")
    elif quote := _open_quote_before(lines, at):
        source.error(quote, "open-quote")
    elif "block" in context or "mapping values" in problem or "not allowed" in problem or "start>" in problem:
        source.error(at, "indentation")
    else:
        source.error(at, "syntax", detail=problem)
    return False


def _line_before(lines: list[str], line: int) -> int:
    return next((n for n in range(line - 1, 0, -1) if lines[n - 1].lstrip()[:1] not in ("", "#")), line)


def _ragged_picture(lines: list[str], line: int) -> int:
    """YAML takes a block's first row for its left edge, so a wider row below it ends the block."""
    for header in range(line - 2, max(0, line - 2 - PICTURE_LINES), -1):
        if _PICTURE.fullmatch(lines[header - 1]):
            own, *rows = (len(row) - len(row.lstrip()) for row in lines[header - 1 : line] if row)
            return header if rows and own < min(rows) < rows[0] else 0
    return 0


def _open_quote_before(lines: list[str], line: int) -> int:
    """An open quote swallows the file as far as the next one, where the parser stumbles."""
    if '"' not in lines[line - 1]:
        return 0
    last = next((n for n in range(line - 1, 0, -1) if '"' in lines[n - 1]), 0)
    return last if last and lines[last - 1].count('"') == 1 else 0


def _mend(text: str, line: int, source: Source) -> str:
    if field := _FIELD.fullmatch(text):
        return _mend_value(field[1], field[2], line, source)
    if joined := _NO_SPACE.fullmatch(text):
        source.error(line, "no-space", fixed=f"{joined[1].strip()} {joined[2]}")
        return f"{joined[1]} {joined[2]}"
    if bare := _NO_COLON.fullmatch(text):
        if not bare[1].strip().strip("-"):
            return ""
        source.error(line, "no-colon", fixed=f"{bare[1].strip()}: {bare[2]}".strip())
        return f"{bare[1]}: {bare[2]}"
    return ""


def _mend_value(field: str, value: str, line: int, source: Source) -> str:
    if _is_whole(value) or (value[0] in "[{|>&" and not _TEXT_FIELD.match(field)) or value[0] == "{":
        return ""
    quoted = "'" + value.replace("'", "''") + "'"
    if value[0] in CURLY_QUOTES or (value[0] in "\"'" and value[-1] in CURLY_QUOTES):
        source.error(line, "curly-quotes", fixed=f'"{value.strip(CURLY_QUOTES + chr(34))}"')
    elif value[0] == '"' and value.count('"') == 1:
        source.error(line, "open-quote")
    elif value[0] == '"' and "\\" in value:
        source.error(line, "backslash")
    elif value[0].isalnum():
        source.error(line, "colon-in-text", fixed=field.strip() + " " + _in_quotes(value))
    else:
        source.error(line, "needs-quotes", sign=value[0])
    return field + quoted


def _in_quotes(text: str) -> str:
    return f'"{text}"' if '"' not in text and "\\" not in text else "'" + text.replace("'", "''") + "'"


def _is_whole(value: str) -> bool:
    """Whether this would do as a field's value on its own, so that the fault lies elsewhere."""
    try:
        for _ in yaml.parse(f"field: {value}", Loader):
            pass
    except (yaml.YAMLError, UnicodeDecodeError):
        return False
    return True
