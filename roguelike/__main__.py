"""`python -m roguelike` is the `bossrush` command."""

from roguelike.cli.main import main

if __name__ == "__main__":
    main()
