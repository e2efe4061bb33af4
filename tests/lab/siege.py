"""A short fight with one of everything that the lab counts."""

SIEGE = """
buffs:
  rot:
    harmful: true
    rules:
      gnaw: {when: turn, do: {damage: 1}}
items:
  tonic:
    stacks: true
    abilities:
      drink: {consumes: true, do: {heal: 15}, advice: {heal: health < 40%}}
  fang: {stacks: true}
creatures:
  warlock:
    hp: 40
    damage: 2..8
    accuracy: 14
    evasion: 6
    rules:
      curse: {when: hit, chance: 40%, do: {apply: {buff: rot, turns: 3}}}
      backfire: {when: hurt, chance: 30%, do: {apply: {buff: rot, turns: 2, who: self}}}
    moves:
      blast:
        cooldown: 4
        windup: 1
        area: {radius: 0, around: target}
        do: {damage: 5..9}
    phases:
      fury:
        starts: health <= 50%
        do: {summon: imp}
      last_stand: {starts: health <= 10%, armor: 2}
    drops:
      - {item: fang, count: 2, chance: 50%}
  imp: {hp: 4, damage: 1..3, accuracy: 8}
heroes:
  knight:
    hp: 40
    damage: 3..9
    accuracy: 14
    evasion: 8
    gear: {tonic: 1}
  squire: {extends: knight, hp: 25}
encounters:
  siege:
    boss: warlock
    hero: knight
    heroes: [squire]
    win_rate: 40%..100%
    hero_turn_limit: 60
    arena:
      legend: {W: warlock}
      map: |
        #######
        #.....#
        #@..W.#
        #.....#
        #######
"""
