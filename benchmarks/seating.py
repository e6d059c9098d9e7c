"""Prints the planner's repeats beside the counting lower bound: python -m benchmarks.seating [SEEDS]"""

import sys
import time

from scorekeeper.competition.seating.hall import lay_out, lower_bound, meetings, repeats
from scorekeeper.competition.seating.mix import plan_mix

# Players, rounds, table size. Plans without a repeat are known for the first eleven.
SIZES = [
    *[
        (n, r, 4)
        for n, r in [(16, 5), (20, 5), (24, 6), (28, 7), (32, 8), (36, 9), (40, 8), (100, 10)]
    ],
    *[
        (n, r, 4)
        for n, r in [
            (24, 7),
            (28, 9),
            (32, 10),
            (400, 10),
            (40, 13),
            (23, 6),
            (30, 6),
            (21, 5),
            (12, 6),
        ]
    ],
    *[
        (15, 7, 3),
        (21, 10, 3),
        (25, 6, 5),
        (30, 6, 5),
        (42, 7, 6),
        (36, 4, 6),
        (49, 8, 7),
        (64, 9, 8),
        (400, 10, 8),
    ],
]
# With `--odd-tables`, or without it for comparison.
ODD_TABLES = [(17, 5, 4, None), (17, 5, 4, "smaller"), (21, 5, 4, "smaller")]


def main() -> None:
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 3)
    print(
        "| Players × rounds | Table size | Lower bound | Repeats, by seed | Most meetings of a pair | Slowest |"
    )
    print("|---|---|---|---|---|---|")
    for players, rounds, size, odd in [*((*each, None) for each in SIZES), *ODD_TABLES]:
        hall, plans, times = lay_out(players, size, range(3, 9), odd=odd), [], []
        for seed in seeds:
            began = time.perf_counter()
            plans.append(plan_mix(hall, rounds, seed))
            times.append(time.perf_counter() - began)
        found = ", ".join(str(repeats(plan)) for plan in plans)
        most = max(max(meetings(plan).values()) for plan in plans)
        tables = f"{size}, `--odd-tables {odd}`" if odd else size
        print(
            f"| {players} × {rounds} | {tables} | {lower_bound(hall, rounds)} | {found} | {most} | {max(times):.1f} s |",
            flush=True,
        )


if __name__ == "__main__":
    main()
