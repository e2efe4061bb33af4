"""A small fight with one of everything that a view or an observation shows."""

YARD = """
buffs:
  sore: {harmful: true}
  proud: {}
  unseen: {flags: [invisible]}
items:
  elixir: {stacks: true, abilities: {drink: {consumes: true, do: {heal: 5}}}}
  pebble:
    stacks: true
    abilities: {toss: {aim: cell, range: 2, consumes: true, do: {damage: 1}}}
  polish: {abilities: {rub: {aim: item, do: {heal: 1}}}}
  coin: {slot: weapon, damage: 1}
heroes:
  scout:
    hp: 70000
    damage: 3..9
    accuracy: 14
    evasion: 8
    gear: {elixir: 1, pebble: 2, polish: 1}
    vars: {grit: {start: 2, max: 5, show: bar}}
    abilities:
      jab: {aim: creature, range: 6, cooldown: 3, do: {damage: 1..30}}
      hum: {time: 0, do: {add: {grit: 0}}}
      yield: {do: {kill: hero}}
  hoarder: {hp: 9, gear: {coin: 1}}
creatures:
  ogre:
    hp: 40
    size: 2
    speed: 0
    damage: 2..8
    accuracy: 11
    evasion: 6
    armor: 3 + count(mole)
    intent: "smashes in {cooldown(smash)}"
    rules:
      preen: {when: spawn, do: {apply: {buff: proud, who: self}}}
    moves:
      smash:
        cooldown: 12
        windup: 2
        area: {radius: 0, around: target}
        do: [{damage: 1..9}, {apply: {buff: sore, turns: 4}}]
      spit:
        once: true
        do: {launch: {name: gob, speed: 1, range: 9, do: {damage: 1}}}
  mole: {hp: 5, state: passive, rules: {dig: {when: spawn, do: {apply: {buff: unseen, who: self}}}}}
encounters:
  yard:
    boss: ogre
    hero: scout
    hero_turn_limit: 30
    arena:
      legend: {O: ogre, m: mole, c: coin}
      map: |
        #########
        #.c..O..#
        #@~.....#
        #......m#
        #########
"""
