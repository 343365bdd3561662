"""Turn lines of "language,operation,seconds" into rows of the benchmark's table."""

import sys
from collections import defaultdict

import harness

rounds: dict[tuple[str, str], list[float]] = defaultdict(list)
for line in sys.stdin:
    language, operation, seconds = line.split(",")
    rounds[operation, language].append(float(seconds))
for (operation, language), times in sorted(rounds.items(), key=lambda item: item[0][0]):
    if harness.wants("overhead", operation):
        # As for the other rows, the best of several tries is the cost: here, of each five.
        best = [min(times[first : first + 5]) for first in range(0, len(times), 5)]
        harness.print_row("overhead", language, operation, 1, best, 0)
