"""What a new mod starts from."""

import json
from string import Template

from roguelike.content.loading.sources import shipped_folder

SCHEMA_FILE = "bossrush.schema.json"

_TEMPLATE = Template("""\
# yaml-language-server: $$schema=$schema
#
# Play it:   bossrush play $id --mod $id.yaml     (saving this file restarts the fight)
# Check it:  bossrush check $id.yaml --fights 50
# Test it:   bossrush test $id.yaml
# Read it:   bossrush show $id --mod $id.yaml

creatures:
  $id:
    name: $name
    glyph: $glyph
    color: "#e0803c"
    hp: 60
    damage: 3..10                 # Any number can be a range, a percentage or a formula.
    accuracy: 12
    evasion: 6
    armor: 1
    rules:                        # Reactions, which take no time.
      sting:
        when: hit
        chance: 25%
        do:
          - apply: {buff: poison, turns: 3}
    moves:                        # What it may do instead of closing in and attacking.
      slam:
        if: distance <= 2
        cooldown: 5
        windup: 1                 # The area is marked for a turn, so the hero can step out.
        area: {cross: 1, around: target}
        do:
          - damage: 8..14
    phases:                       # Each changes stats, and may add rules and moves.
      enraged:
        starts: health <= 50%
        damage: 5..13
        do:
          - say: "{self} roars!"

encounters:
  $id:
    name: $name
    boss: $id
    par: {level: 8}               # How strong the hero is when it gets here.
    bot: planner                  # Who plays it in `sim` and `check`. It needs no `tactics`.
    arena:
      legend: {B: $id}
      map: |                      # `#` is wall, `.` floor, `~` water and `@` the hero.
        #############
        #.....~.....#
        #..#..B..#..#
        #...........#
        #..#.....#..#
        #.....@.....#
        #############

tests:
  # Each plays a few turns, and says what must come of them.
  the_slam_misses_a_hero_who_steps_away:
    encounter: $id
    map: |
      ######
      #..@B#
      #....#
      ######
    play: [wait, {expect: in_danger}, southwest]
    fired: [slam]
    expect: hp == max_hp
""")


def campaigns_with(kind: str) -> list[str]:
    """List the campaigns that have a starter of a kind, at `data/CAMPAIGN/starters/`."""
    files = shipped_folder().glob(f"*/starters/{kind}.template")
    return sorted(file.parents[1].name for file in files)


def starter(own_id: str, name: str, kind: str = "boss", campaign: str | None = None) -> str:
    """Write the YAML of a small mod with this id and name. Without a campaign it is a boss."""
    template = _TEMPLATE
    if campaign is not None:
        file = shipped_folder() / campaign / "starters" / f"{kind}.template"
        template = Template(file.read_text(encoding="utf-8"))
    texts = {"name": name, "glyph": own_id.upper()[0], "trophy": f"{name}'s trophy"}
    quoted = {key: json.dumps(text, ensure_ascii=False) for key, text in texts.items()}
    return template.substitute(quoted, id=own_id, schema=SCHEMA_FILE)
