"""Digests of what some seeds play. `make pin` runs this file, which records them anew.

It uses only the public API, so it can be run on any release.
"""

import hashlib
import json
from pathlib import Path

import roguelike

RECORDED = Path(__file__).with_name("fights.json")


def digest(content, encounter, hero, bot, seed):
    fight = roguelike.Fight(content, encounter, hero, seed=seed)
    while fight.result is None:
        fight.step(fight.view.ask(bot))
    # Names and spoken lines can be reworded without a change to any rule.
    events = [{key: event[key] for key in event if key != "text"} for event in fight.events]
    checksum = hashlib.sha256(json.dumps(events, sort_keys=True).encode()).hexdigest()
    return f"{fight.result} on turn {fight.view.turn}, {checksum[:12]}"


def digests(content, encounter):
    """Play an encounter with its first hero, with its last, and with the brawler."""
    heroes = content.heroes_for(encounter)
    fights = [(heroes[0], "tactician", 0), (heroes[-1], "tactician", 1), (heroes[0], "brawler", 2)]
    return {
        f"{hero}, {bot}, seed {seed}": digest(content, encounter, hero, bot, seed)
        for hero, bot, seed in fights
    }


if __name__ == "__main__":
    from roguelike.content.catalog import load

    shipped = load(user_mods=False)
    recorded = {encounter: digests(shipped, encounter) for encounter in shipped.ids("encounters")}
    RECORDED.write_text(json.dumps(recorded, indent=2) + "\n", encoding="utf-8")
