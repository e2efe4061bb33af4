# The decision: how long to keep hitting the Wraith before you run to the bell to make it count.

damage_types:
  knell_toll: {name: the bell}

terrain:
  knell_bell:
    name: bell
    description: Step on it, and the Wraith loses as many HP as it has wounds. It rings once.
    glyph: "Ω"
    color: "#ffe080"
    rules:
      ring:
        when: enter
        if: is(hero)
        hidden: true
        do:
          - terrain: floor
          - damage: {amount: fight.wounds, type: knell_toll, who: boss}
          - set: {fight.wounds: 0}

creatures:
  knell_wraith:
    extends: descent_boss
    name: Wraith
    description: Damage only gives it wounds, which do nothing until the bell rings.
    glyph: W
    color: "#b0e0d0"
    hp: 66
    damage: 3
    speed: 0.5
    rules:
      defer:
        when: taking_damage
        if: not by(knell_toll)
        hidden: true
        quiet: true
        do: [{add: {fight.wounds: amount}}, cancel]
    moves:
      reap:
        description: It marks every cell beside it for a turn, then deals 8 there.
        if: distance == 1
        chance: 50%
        cooldown: 5
        windup: 1
        area: {ring: 1}
        do: {damage: 8}
      grasp:
        description: It marks a cross on you for a turn, then deals 6 there and roots you.
        if: distance > 1
        chance: 50%
        cooldown: 4
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: [{damage: 6}, {apply: descent_rooted}]
      wail:
        description: It wails at you for 1, which cannot be dodged.
        if: distance > 1
        chance: 25%
        do: {attack: {ranged: true, damage: 1}}

encounters:
  knell_belfry:
    extends: descent_fight
    name: The Belfry
    description: >-
      Your blows only give the Wraith wounds. Step on the bell to turn them into damage. Every 14
      turns the wounds close and a new bell appears, so ring it late, but not too late. You lose
      after 85 turns.
    goal: Kill the Wraith within 85 turns.
    boss: knell_wraith
    lose: turn >= 85
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      wounds: {show: count}
      midnight: {max: 14, show: count}
    rules:
      clock:
        description: Every 14 turns the wounds close, and a bell appears 4 cells from the Wraith.
        when: turn
        quiet: true
        do:
          - add: {fight.midnight: -1}
          - if: fight.midnight == 0
            do:
              - set: {fight.midnight: 14, fight.wounds: 0}
              - terrain: {to: floor, at: {anywhere: true, terrain: knell_bell}}
              - terrain: {to: knell_bell, at: {ring: 4, around: boss, free: true, pick: 1}}
              - say: The wounds close, and a new bell appears.
    arena:
      legend: {W: knell_wraith}
      maps:
        - |
          #############
          #...........#
          #...........#
          #.....#.....#
          #...@...W...#
          #...........#
          #...........#
          #...........#
          #############
        - |
          ###############
          ##...........##
          #.............#
          #...#..W......#
          #.............#
          #.............#
          #......@..#...#
          #.............#
          ##...........##
          ###############
