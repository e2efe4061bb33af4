"""The boss that a new mod starts from."""

import json
from string import Template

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


def starter(boss: str, name: str) -> str:
    """Write the YAML of a small boss with this id and name."""
    name, glyph = (json.dumps(text, ensure_ascii=False) for text in (name, boss.upper()[0]))
    return _TEMPLATE.substitute(id=boss, name=name, glyph=glyph, schema=SCHEMA_FILE)
