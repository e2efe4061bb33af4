"""Follows docs/tutorial.md: makes each edit that its words ask for, and runs each command."""

import re
import shlex
from pathlib import Path

import yaml

from roguelike.content.catalog import load
from roguelike.game.campaign.progress import RunProgress
from roguelike.game.campaign.run import Run
from roguelike.lab.simulation.trials import plan_trials
from tests.paths import CHECKOUT

ROOT = CHECKOUT
STEP = re.compile(
    r"```(\w+)\n(.*?)```|Change `(.+?)` to `(.+?)`|Delete the `(\w+:)` block", re.DOTALL
)


def edited(text, instruction, block):
    if found := re.search(r"Replace the `(\w+:)` block", instruction):
        old = re.search(rf"^{found[1]}\n(?:(?: .*)?\n)*", text, re.MULTILINE)
        return text.replace(old[0], block + "\n" * (old.end() < len(text)))
    if found := re.search(r"above the line `(.+)`", instruction):
        return text.replace(f"\n{found[1]}\n", f"{block}\n{found[1]}\n")
    if found := re.search(r"under the line `(.+)`", instruction):
        return text.replace(f"{found[1]}\n", f"{found[1]}\n{block}")
    assert "at the end of the file" in instruction
    return f"{text}\n{block}"


def check_play(name, options):
    content = load([Path(options["--mod"])])
    if "--seed" not in options:
        plan_trials(content, name, phase=options.get("--phase"))
        return
    hero = content.campaign(name).heroes[0]
    run = Run(content, RunProgress(campaign=name, hero=hero, seed=int(options["--seed"])))
    assert any(("encounters", way.stop.id) in content.resolved.modded for way in run.ways())


def run_command(bossrush, block):
    command, *expected = block.splitlines()
    arguments = shlex.split(command.removeprefix("$ bossrush "))
    if arguments[0] == "play":
        check_play(arguments[1], dict(zip(arguments[2::2], arguments[3::2], strict=True)))
        return
    if "planner" in arguments:
        arguments += ["--fights", "1"]
    if "peers" in " ".join(arguments):
        arguments += ["--fights", "2", "--hero", "warrior"]
    if arguments[0] in ("solve", "rate", "tune") or "planner" in arguments:
        # A whole search takes too long for a test, so its fights are cut short.
        arguments += ["--set", "encounters.*.hero_turn_limit=1"]
    has_jobs = "--fights" in arguments and arguments[0] != "why"
    run = bossrush(*arguments, *["--jobs", "1"] * has_jobs)
    shows_a_fault = any(re.match(r"\S+:\d+:\d+: ", line) for line in expected)
    assert run.status == shows_a_fault, run
    for line in expected:
        assert line in run.out + run.err


def test_the_tutorial_followed_word_for_word_builds_the_example(bossrush, quick_descent):
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    mod = Path("bellwarden.yaml")
    for step in STEP.finditer(page):
        language, block, old, new, deleted = step.groups()
        instruction = " ".join(page[: step.start()].rstrip().rpartition("\n\n")[2].split())
        if language == "console":
            run_command(bossrush, block)
        elif deleted:
            mod.write_text(edited(mod.read_text(), f"Replace the `{deleted}` block", ""))
        elif old:
            assert mod.read_text().count(old) == 1
            mod.write_text(mod.read_text().replace(old, new))
        elif found := re.search(r"Save this as `(.+)`", instruction):
            Path(found[1]).write_text(block)
        else:
            mod.write_text(edited(mod.read_text(), instruction, block))
            assert block in mod.read_text(), instruction
    example = (ROOT / "examples" / mod).read_text()
    assert yaml.safe_load(mod.read_text()) == yaml.safe_load(example)
