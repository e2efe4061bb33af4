# The decision: when to stop hitting one twin, so that both can be killed within 4 turns.

creatures:
  twin_twin:
    abstract: true
    extends: descent_boss
    tags: [twin_either]

  twin_brother:
    extends: twin_twin
    name: Brother
    description: He follows you, and is always the easier one to hit.
    pronoun: he
    glyph: B
    color: "#ffb060"
    hp: 42
    damage: 2
    speed: 0.5
    moves:
      cleave:
        description: He marks a cone for a turn, then deals 8 there.
        if: distance <= 2
        chance: 60%
        cooldown: 4
        windup: 1
        area: {cone: 2}
        do: {damage: {amount: 8, who: {group: enemies, in: area}}}

  twin_sister:
    extends: twin_twin
    name: Sister
    description: She stands and shoots, and flees when her Brother dies.
    pronoun: she
    glyph: S
    color: "#a0b0ff"
    hp: 48
    speed: 0
    moves:
      flee:
        description: Once her Brother is dead, she teleports 4 cells from you.
        while: any
        if: count(twin_brother) == 0
        cooldown: 6
        do: {teleport: {ring: 4, around: hero, in_view: true}}
      beam:
        description: She marks a line for a turn, then deals 7 along it.
        chance: 35%
        cooldown: 5
        windup: 1
        area: {line: 12}
        do: {damage: {amount: 7, who: {group: enemies, in: area}}}
      dart:
        description: She throws a dart for 1, which cannot be dodged.
        chance: 30%
        do: {attack: {ranged: true, damage: 1}}

encounters:
  twin_crypt:
    extends: descent_fight
    name: The Twins' Crypt
    description: >-
      Four turns after one twin dies, both are back at full health. Weaken both before you kill
      either. The Sister flees when her Brother dies, so it is safer to kill her first.
    goal: Kill both twins within 4 turns of each other.
    boss: twin_either
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      revival: {max: 5, show: bar}
    rules:
      revive:
        description: Four turns after one twin dies, both are back at full health.
        when: turn
        if: count(twin_either) == 1
        quiet: true
        do:
          - add: {fight.revival: 1}
          - if: fight.revival == 5
            do:
              - set: {fight.revival: 0}
              - heal: {amount: 48, who: twin_either}
              - if: count(twin_brother) == 0
                summon: {creature: twin_brother, at: {region: twin_tomb}}
                else: {summon: {creature: twin_sister, at: {region: twin_tomb}}}
              - say: The twins are whole again.
    arena:
      legend: {B: twin_brother, S: twin_sister, t: {region: twin_tomb}}
      maps:
        - |
          #############
          #...........#
          #..#......S.#
          #.....tt....#
          #.@...tt....#
          #........B..#
          #...#.......#
          #...........#
          #############
        - |
          ###############
          ##...........##
          #..S.......B..#
          #......tt.....#
          #......tt.....#
          #...#......#..#
          #.............#
          #......@......#
          ##...........##
          ###############
