# The decision: chase the Hunter, or step into his line and take the harpoon for the Scout.

creatures:
  harpoon_scout:
    name: Scout
    description: She follows you and shoots the Hunter. She freezes on a mark. You lose if she dies.
    pronoun: she
    glyph: S
    color: "#80d0ff"
    hp: 20
    sight: 40
    faction: hero
    flags: [vigilant]
    moves:
      freeze: {while: any, if: in_danger, hidden: true, quiet: true, do: {face: target}}
      follow: {while: any, if: distance(hero) > 3, hidden: true, quiet: true, do: {step: hero}}
      shoot:
        description: She shoots over your head, for 1.
        while: any
        do: {damage: {amount: 1, who: boss}}

  harpoon_hunter:
    extends: descent_boss
    announces: false # Its own moves say when it steps.
    name: Hunter
    description: He fights you, but he came for the Scout.
    pronoun: he
    glyph: H
    color: "#e09060"
    hp: 120
    vars:
      poised: 0
    intent: {if: cooldown(leap) > 0, text: "leaps in {cooldown(leap)}"}
    moves:
      harpoon:
        description: >-
          After a leap he marks a line to the Scout for 3 turns. The first one on it is hit: she
          takes 10, but you only 4.
        while: any
        if: poised
        windup: 3
        area: {line: 8, toward: harpoon_scout}
        warn: {set: {poised: 0}}
        do:
          each:
            who: {group: others, in: area, prefer: nearest}
            do: {damage: {amount: "if(target.is(hero), 4, 10)", who: target}}
      leap:
        description: Every 9 turns he leaps to a cell 4 steps from the Scout.
        while: any
        if: turn > 1
        cooldown: 9
        time: 0
        do:
          - teleport:
              ring: 4
              around: harpoon_scout
              in_view: true
              minus: {radius: 2, around: hero}
          - set: {poised: 1}
      sweep:
        description: He marks every cell beside him for a turn, then deals 8 there.
        if: distance == 1
        chance: 50%
        cooldown: 4
        windup: 1
        area: {ring: 1}
        do: {damage: 8}
      stab:
        description: He stabs you for 3.
        if: distance(hero) == 1
        do: {attack: {damage: 3, who: hero}}
      follow: {while: any, hidden: true, quiet: true, do: {step: hero}}

encounters:
  harpoon_hunt:
    extends: descent_fight
    name: The Hunting Ground
    description: >-
      The Scout fights beside you, and you lose if she dies. Two harpoons kill her. When the Hunter
      marks a line, stand on it between them, or break his wind-up.
    goal: Kill the Hunter, and keep the Scout alive.
    boss: harpoon_hunter
    lose: count(harpoon_scout) == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    arena:
      legend: {H: harpoon_hunter, S: harpoon_scout}
      maps:
        - |
          #############
          #...........#
          #..#........#
          #...........#
          #....@....H.#
          #....S......#
          #...........#
          #........#..#
          #...........#
          #############
        - |
          ###############
          ##...........##
          #..H..........#
          #..........#..#
          #.............#
          #......@S.....#
          #.............#
          #..#..........#
          ##...........##
          ###############
