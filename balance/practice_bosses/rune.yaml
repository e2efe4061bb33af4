# The decision: which rune to light last, so that the Golem is within reach when its shell opens.

buffs:
  rune_shell:
    name: shell
    description: Nothing hurts it until all three runes are lit.
    color: "#a0a0b0"
    flags: [invulnerable]

terrain:
  rune_dark:
    name: dark rune
    description: Step on it to light it. The third opens the Golem's shell for 8 turns.
    glyph: "?"
    color: "#7090d0"
    rules:
      light:
        when: enter
        if: is(hero)
        hidden: true
        do:
          - terrain: rune_lit
          - set: {fight.lit: 0}
          - each: {cell: {region: rune_cells, terrain: rune_lit}, do: {add: {fight.lit: 1}}}
          - {if: fight.lit == 3, do: [{set: {fight.open: 9}}, {say: The shell opens.}]}
  rune_lit:
    name: lit rune
    description: It goes dark when the shell closes.
    glyph: "!"
    color: "#ffe080"

creatures:
  rune_golem:
    extends: descent_boss
    name: Golem
    description: It is slow, and can be hurt only while its shell is open.
    glyph: G
    color: "#c0b090"
    hp: 54
    damage: 3
    speed: 0.5
    statuses:
      rune_shell: {while: fight.open == 0}
    moves:
      stamp:
        description: It marks every cell beside it for a turn, then deals 9 there.
        if: distance == 1
        chance: 40%
        cooldown: 5
        windup: 1
        area: {ring: 1}
        do: {damage: 9}
      fissure:
        description: It marks a line for a turn, then deals 9 along it.
        if: distance > 2
        chance: 50%
        cooldown: 5
        windup: 1
        area: {line: 12}
        do: {damage: 9}
      pebble:
        description: It throws a pebble for 2, which cannot be dodged.
        if: distance > 1 and clear_shot
        chance: 35%
        do: {attack: {ranged: true, damage: 2}}

encounters:
  rune_vault:
    extends: descent_fight
    name: The Rune Vault
    description: >-
      Nothing hurts the Golem until you have stepped on all three runes. Its shell then opens for 8
      turns, and the runes go dark again. Have it near you when you light the last.
    boss: rune_golem
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      lit: {max: 3, show: bar}
      open: {max: 9, show: count}
    rules:
      close:
        description: When the shell closes, the runes go dark.
        when: turn
        if: fight.open > 0
        quiet: true
        do:
          - add: {fight.open: -1}
          - if: fight.open == 0
            do:
              - say: The shell closes.
              - set: {fight.lit: 0}
              - terrain: {to: rune_dark, at: {region: rune_cells}}
      # A snare replaces the terrain under it, and a lost rune would leave no way to win.
      restore:
        when: turn
        if: fight.open == 0
        hidden: true
        quiet: true
        do:
          terrain:
            to: rune_dark
            at: {region: rune_cells, if: not (spot.is(rune_lit) or spot.is(rune_dark))}
    arena:
      legend: {G: rune_golem, r: {terrain: rune_dark, region: rune_cells}}
      maps:
        - |
          #############
          #...........#
          #.....r...G.#
          #..#........#
          #...........#
          #.....#.....#
          #..r.....r..#
          #@..........#
          #############
        - |
          #############
          #.G.........#
          #...r....r..#
          #......#....#
          #...........#
          #..#........#
          #......r....#
          #..........@#
          #############
