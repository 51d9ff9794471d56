"""What the benchmarks share: a line for each target, and an exit status."""

import sys

_missed = []


def report(what, figure, target, met):
    print(f"{what:60} {figure!s:>9}  target {target:16} {'met' if met else 'MISSED'}", flush=True)
    if not met:
        _missed.append(what)


def finish():
    sys.exit(bool(_missed))


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
