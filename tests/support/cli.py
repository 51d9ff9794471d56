"""Running the command in this process."""

import json
import sys

from click.testing import CliRunner

from kostlivec.tui.cli import main

COMMAND = [sys.executable, "-c", "from kostlivec.tui.cli import main; main(prog_name='kostlivec')"]


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def run_json(*arguments, status=0):
    return json.loads(run(*arguments, "--json", status=status).stdout)
