"""The commands that `compare` prints, which show a fight before and after a change."""

from collections.abc import Sequence
from typing import Any

from roguelike.cli.loading import content_options
from roguelike.content.models.bots import DEFAULT_BOT
from roguelike.lab.experiments.compare import Variant
from roguelike.wording import command_line


def add_watch_commands(
    result: dict[str, Any], variants: Sequence[Variant], options: Sequence[str]
) -> None:
    """Give each flipped fight the commands that show it. `options` load the baseline's content."""
    for variant, entry in zip(variants, result["variants"], strict=True):
        for matchup in entry["matchups"]:
            choices = {"hero": matchup["hero"], "bot": result["bot"], "phase": result["phase"]}
            sides = {
                "baseline": [*_choice_options(choices), *options],
                "changed": [
                    *_choice_options(choices | variant.choices),
                    *options,
                    *content_options(variant.mods, variant.settings, variant.mutators),
                ],
            }
            for flip in matchup["flipped"].values():
                flip["watch"] = None
                if flip["first"] is not None:
                    fight = ["--seed", result["seed_text"], "--only", str(flip["first"])]
                    flip["watch"] = {
                        side: _watch([matchup["encounter"], *words, *fight], f"{side}.replay")
                        for side, words in sides.items()
                    }


def _choice_options(choices: dict[str, str | None]) -> list[str]:
    given = {key: value for key, value in choices.items() if value is not None}
    if given["bot"] == DEFAULT_BOT:
        del given["bot"]
    return [word for key, value in given.items() for word in (f"--{key}", value)]


def _watch(arguments: Sequence[str], file: str) -> str:
    write = command_line(["bossrush", "sim", *arguments, "--replay", file])
    return f"{write} && bossrush replay {file}"
