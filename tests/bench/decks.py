"""Deck files: cost grows no faster than size, and a file past a limit is refused within 5 s and 1 GB.

Run: python tests/bench/decks.py
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from kostlivec.rules.duel.deckfile.decoding import MAX_BYTES
from kostlivec.rules.duel.deckfile.load import load_deck

NOISE = 1.5
"""How much dearer a byte of the larger file may be before the growth counts as faster than linear."""
MOST_SECONDS, MOST_MB = 5, 1024
BASE = "cards:\n  skull: 8\n"


def own_cards(n: int, count: int) -> str:
    return "cards:\n" + "".join(
        f"  bone-{i}:\n    count: {count or int(i < 8)}\n    name: {{en: Bone {i}, cs: Kůstka {i}}}\n"
        "    kind: fragile\n    tags: [head]\n    joints: 1\n    effects: [{when: lost, do: heal}]\n"
        for i in range(n)
    )


GROWING = {
    "40 and 400 cards of one's own": (lambda n: own_cards(n, 1), 400),
    "card definitions": (lambda n: own_cards(n, 0), 6500),
    "the shortest definitions": (
        lambda n: BASE + "".join(f"  c{i}: {{kind: item, count: 0}}\n" for i in range(n)),
        32_000,
    ),
    "merged cards": (
        lambda n: BASE + "  a: &a {kind: item, count: 0}\n" + "".join(f"  c{i}: {{<<: *a}}\n" for i in range(n)),
        37_000,
    ),
    "comments": (lambda n: BASE + "# kůstka\n" * n, 100_000),
    "one long text": (lambda n: BASE + "name: " + "e\u0323\u0301 " * n, 170_000),
}

LAUGHS = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [{f'*a{n - 1}, ' * 9}]}}\n" for n in range(1, 9))
PAST_A_LIMIT = {
    "50 MB": BASE + "#" * 50 * MAX_BYTES,
    "500,000 levels of brackets": "x: " + "[" * 500_000 + "]" * 500_000,
    "500,000 levels of dashes": "- " * 500_000,
    "aliases for 43 million values": LAUGHS,
    "a list of 500,000 values": "x: [" + "1," * 500_000 + "]",
    "a billion copies": "cards:\n  skull: 1000000000\n",
    "6,500 cards": own_cards(6500, 1),
    "60,000 unknown cards": "cards:\n" + "".join(f"  skulls-{n}: 1\n" for n in range(60_000)),
    "a syntax error on each of 50,000 lines": "cards:\n" + "".join(f"  c{n}: a: b\n" for n in range(50_000)),
    "1,000 includes": "include: [" + ", ".join(f"set-{n}.yaml" for n in range(1000)) + "]",
    "20 includes of 1 MB": "include: [" + ", ".join(f"set-{n}.yaml" for n in range(20)) + "]",
}

_CHECK = """
import resource, sys
from kostlivec.tui.cli import main
try:
    main(["deck", "check", sys.argv[1]])
finally:
    print(next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line)
          if sys.platform == "linux" else resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


def cost(text: str, runs: int) -> tuple[int, float]:
    data = text.encode()
    times = []
    for _ in range(runs):
        start = time.process_time()
        loaded = load_deck(data, "deck.yaml")
        times.append(time.process_time() - start)
        assert loaded.deck, loaded.problems[0]
    return len(data), min(times)


def verdict(met: bool, line: str) -> bool:
    print(f"{'ok  ' if met else 'MISS'} {line}", flush=True)
    return met


def growth(name: str) -> bool:
    make, n = GROWING[name]
    (small, small_time), (large, large_time) = cost(make(n // 10), 3), cost(make(n), 2)
    ratio = (large_time / large) / (small_time / small)
    sizes = f"{small // 1000} kB in {small_time * 1000:.0f} ms, {large // 1000} kB in {large_time * 1000:.0f} ms"
    return verdict(ratio <= NOISE, f"{name}: {sizes}; a byte costs {ratio:.2f}x (target: {NOISE}x or less)")


def refusal(name: str, folder: Path) -> bool:
    file = folder / "deck.yaml"
    file.write_text(PAST_A_LIMIT[name], "utf-8")
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _CHECK, file], capture_output=True, text=True, check=False)
    seconds, megabytes = time.perf_counter() - start, int(done.stdout.split()[-1]) // 1024
    refused = done.returncode == 1 and "Traceback" not in done.stderr
    return verdict(
        refused and seconds <= MOST_SECONDS and megabytes <= MOST_MB,
        f"{name}: {'refused' if refused else 'NOT refused'} in {seconds:.2f} s and {megabytes} MB"
        f" (target: {MOST_SECONDS} s, {MOST_MB} MB)",
    )


def main() -> None:
    print("Loading, in CPU time")
    met = [growth(name) for name in GROWING]
    print("`kostlivec deck check`, from start to exit")
    with tempfile.TemporaryDirectory() as folder:
        for n in range(3):
            Path(folder, f"set-{n}.yaml").write_text(own_cards(6400, 0).replace("bone-", f"s{n}-"), "utf-8")
        met += [refusal(name, Path(folder)) for name in PAST_A_LIMIT]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
