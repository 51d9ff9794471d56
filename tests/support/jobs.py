"""Jobs for worker processes, which must be able to import them."""

import os
import time


def wait_for_file(folder):
    (folder / f"{os.getpid()}.pid").touch()
    while not (folder / "go").exists():
        time.sleep(0.01)
