# The decision: where to stand when the Roc aims, so that it breaks the least ice that you need.

terrain:
  floe_hole:
    name: freezing water
    description: You take 5 damage for each turn that you end here.
    glyph: "≈"
    color: "#5080ff"
    background: "#0a1840"
    hazard: true
    rules:
      freeze:
        name: freezing water
        when: turn
        if: not flying
        hidden: true
        do: {damage: 5}

creatures:
  floe_roc:
    extends: descent_boss
    name: Roc
    description: It flies after you, and breaks the ice that you stand on.
    glyph: R
    color: "#e0e0f0"
    hp: 90
    damage: 2
    flags: [flying, stiff, vigilant]
    intent: {if: cooldown(hail) > 0, text: "aims in {cooldown(hail)}"}
    moves:
      hail:
        description: >-
          Every 5 turns it marks the cells around you for 2 turns. Hail then deals 6 there, and
          breaks the ice.
        while: any
        cooldown: 5
        do:
          later:
            turns: 2
            area: {radius: 1, around: hero}
            do: [{damage: {amount: 6, who: {group: hero, in: area}}}, {terrain: floe_hole}]

encounters:
  floe_lake:
    extends: descent_fight
    name: The Frozen Lake
    description: >-
      The ice breaks behind each step that you take, and under the Roc's hail. It never freezes
      again. Use it up from one edge, and never let the water cut you off from the rest.
    boss: floe_roc
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    rules:
      crack:
        description: The cell that you step off becomes freezing water.
        when: step
        quiet: true
        do: {terrain: {to: floe_hole, at: spot}}
    arena:
      legend: {R: floe_roc, w: floe_hole, "?": [floor, floor, floe_hole]}
      maps:
        - |
          #############
          #...........#
          #.@......?..#
          #...........#
          #..?..R...?.#
          #...........#
          #..?...?....#
          #...........#
          #############
        - |
          ###############
          #w...........w#
          #..?.......?..#
          #......?......#
          #.....?w?.R...#
          #..?...?......#
          #...........@.#
          #w...........w#
          ###############
