# The decision: when to call the Squire off, and where to be so that he runs clear of the stamp.

buffs:
  squire_horn:
    name: horn
    description: The fight lends you a horn.
    abilities:
      horn:
        description: For 4 turns the Squire stops fighting, and runs to you.
        cooldown: 7
        do: {apply: {buff: squire_called, who: squire_squire}}
  squire_called:
    name: called
    description: He runs to you, and does not fight.
    color: "#ffe080"
    turns: 4

creatures:
  squire_squire:
    name: Squire
    description: He never dodges, and only your horn calls him off. You lose if he dies.
    pronoun: he
    glyph: S
    color: "#80d0ff"
    hp: 20
    sight: 40
    faction: hero
    flags: [vigilant]
    moves:
      obey: {while: any, if: has(squire_called), hidden: true, quiet: true, do: {step: hero}}
      strike:
        description: He strikes the Giant for 3.
        while: any
        if: distance(squire_giant) == 1
        do: {damage: {amount: 3, who: boss}}
      advance: {while: any, hidden: true, quiet: true, do: {step: boss}}

  squire_giant:
    extends: descent_boss
    announces: false # Its own moves say when it steps.
    name: Giant
    description: He fights you, and does not look where he treads.
    pronoun: he
    glyph: G
    color: "#c0a070"
    hp: 135
    speed: 0.5
    flags: [anchored, stiff, vigilant]
    intent: {if: cooldown(stamp) > 0, text: "stamps in {cooldown(stamp)}"}
    moves:
      stamp:
        description: He marks every cell beside him for 4 turns, then deals 12 there.
        if: near(enemies, 1) > 0
        cooldown: 10
        windup: 4
        area: {ring: 1}
        do: {damage: 12}
      boulder:
        description: He marks a cross on you for a turn, then deals 6 there. It spares the Squire.
        chance: 40%
        cooldown: 5
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: {amount: 6, who: {group: hero, in: area}}}
      slap:
        description: He slaps you for 2.
        if: distance(hero) == 1
        do: {attack: {damage: 2, who: hero}}
      pebble:
        description: He throws a pebble at you for 2, which cannot be dodged.
        chance: 60%
        do: {attack: {ranged: true, damage: 2, who: hero}}
      follow: {while: any, hidden: true, quiet: true, do: {step: hero}}

encounters:
  squire_trial:
    extends: descent_fight
    name: The Squire's Trial
    description: >-
      You lose if the Squire dies, and two stamps kill him. When the Giant marks a stamp, blow your
      horn and lead the Squire out. He runs straight to you, so do not stand across the Giant.
    goal: Kill the Giant, and keep the Squire alive.
    boss: squire_giant
    lose: count(squire_squire) == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    rules:
      lend: {when: start, hidden: true, do: {apply: {buff: squire_horn, who: hero}}}
    arena:
      legend: {G: squire_giant, S: squire_squire}
      maps:
        - |
          ###############
          #.............#
          #..#..........#
          #...S.........#
          #.@......G....#
          #.............#
          #...........#.#
          #.............#
          ###############
        - |
          #############
          ##.........##
          #...........#
          #.....G.....#
          #...........#
          #...........#
          #.#.......#.#
          #......S....#
          #....@......#
          ##.........##
          #############
