# The decision: which side to roll the Egg from, so that it clears the mark and stays in the open.

buffs:
  egg_mitts:
    name: mitts
    description: The fight lets you roll the Egg.
    abilities:
      roll:
        description: Roll the Egg 2 cells away from you. If anything stops it short, it takes 3.
        if: distance(egg_egg) == 1
        refusal: You must be beside the Egg.
        do: {push: {who: egg_egg, distance: 2, blocked: {damage: 3}}}

creatures:
  egg_egg:
    name: Egg
    description: You lose if it breaks. One boulder breaks it.
    glyph: "0"
    color: "#fff0d0"
    hp: 10
    speed: 0
    faction: hero
    state: passive
    flags: [inert]

  egg_troll:
    extends: descent_boss
    announces: false # Its own moves say when it steps.
    name: Troll
    description: He follows you slowly, and lobs boulders at the Egg.
    pronoun: he
    glyph: T
    color: "#90b070"
    hp: 54
    speed: 0.5
    intent: "lobs a boulder in {9 - mod(turn + 6, 9)}"
    rules:
      lob:
        description: Every 9 turns he marks a square on the Egg for 4 turns, then deals 10 there.
        when: turn
        every: 1
        if: mod(turn, 9) == 3
        do:
          later:
            name: boulder
            turns: 4
            area: {radius: 1, around: egg_egg}
            do: {damage: {amount: 10, who: {in: area, if: not target.is(egg_troll)}}}
    moves:
      swipe:
        description: He marks a line for a turn, then deals 7 to you there.
        if: distance(hero) <= 3 and not hero.in_danger
        chance: 50%
        cooldown: 5
        windup: 1
        area: {line: 4, toward: hero}
        do: {damage: {amount: 7, who: {group: hero, in: area}}}
      punch:
        description: He punches you for 2.
        if: distance(hero) == 1
        do: {attack: {damage: 2, who: hero}}
      follow: {while: any, hidden: true, quiet: true, do: {step: hero}}

encounters:
  egg_nest:
    extends: descent_fight
    name: The Nest
    description: >-
      You lose if the Egg breaks. When the Troll marks it, stand beside it and roll it clear, then
      get out yourself. Do not roll it into anything, or into a corner.
    goal: Kill the Troll before the Egg breaks.
    boss: egg_troll
    lose: count(egg_egg) == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    rules:
      lend: {when: start, hidden: true, do: {apply: {buff: egg_mitts, who: hero}}}
    arena:
      legend: {T: egg_troll, E: egg_egg}
      maps:
        - |
          ###############
          #.............#
          #..#..........#
          #.............#
          #.....E....T..#
          #...@.........#
          #.............#
          #..........#..#
          #.............#
          ###############
        - |
          #############
          ##.........##
          #.......T...#
          #...........#
          #.#.........#
          #.....E.....#
          #.........#.#
          #....@......#
          #...........#
          ##.........##
          #############
