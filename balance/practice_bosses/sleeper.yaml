# The decision: how long to hit the Nightmare before you run ahead of the Sleeper to turn her round.

terrain:
  sleeper_stairs:
    name: stairs
    description: The Sleeper dies if she walks here.
    glyph: ">"
    color: "#e06060"

creatures:
  sleeper_sleeper:
    name: Sleeper
    description: She walks a cell every 3 turns. Your blows hurt her, and you lose if she dies.
    pronoun: she
    glyph: S
    color: "#80d0ff"
    hp: 20
    faction: hero
    flags: [anchored, inert]
    vars: {eastward: 1}
    intent: [{if: eastward, text: walks east}, walks west]
    moves:
      walk:
        description: She turns round if you are right in front of her. Anything else stops her.
        while: any
        quiet: true
        time: 3
        area: {line: 1, toward: west, rotate: 180 * eastward}
        do:
          - if: caught(allies) > 0
            set: {eastward: 1 - eastward}
            else: {teleport: {around: area, free: true}}
          - {if: inside(sleeper_ends), kill: self}

  sleeper_nightmare:
    extends: descent_boss
    announces: false # Its own moves say when it steps.
    name: Nightmare
    description: It follows you slowly, and never touches the Sleeper.
    glyph: N
    color: "#b080e0"
    hp: 62
    speed: 0.5
    moves:
      dread:
        description: It marks a cross on you for a turn, then deals 6 to you there.
        chance: 40%
        cooldown: 6
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: {amount: 6, who: {group: hero, in: area}}}
      bite:
        description: It bites you for 2.
        if: distance(hero) == 1
        do: {attack: {damage: 2, who: hero}}
      follow: {while: any, hidden: true, quiet: true, do: {step: hero}}

encounters:
  sleeper_landing:
    extends: descent_fight
    name: The Landing
    description: >-
      The Sleeper walks between two flights of stairs, and you lose if she reaches either. Stand
      right in front of her as she steps, and she turns round. The later you turn her, the longer
      you have to fight.
    goal: Kill the Nightmare, and keep the Sleeper from the stairs.
    boss: sleeper_nightmare
    lose: count(sleeper_sleeper) == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    arena:
      legend:
        N: sleeper_nightmare
        S: sleeper_sleeper
        ">": {terrain: sleeper_stairs, region: sleeper_ends}
      maps:
        - |
          #############
          #.....N.....#
          #..#.....#..#
          #...........#
          #.>...S...>.#
          #...........#
          #.....@.....#
          #...........#
          #############
        - |
          ###############
          ##...........##
          #.....@.......#
          #..>...S...>..#
          #.............#
          #.............#
          #...#.....#...#
          #......N......#
          ##...........##
          ###############
