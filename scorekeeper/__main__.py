"""The `scorekeeper` program."""

import gc


def program() -> None:
    # Most commands build many objects and then exit. Searching those for cycles takes a fifth of
    # their time, so it is done seldom, and not at all on the way out.
    gc.set_threshold(200_000)
    from scorekeeper.cli import main

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    program()
