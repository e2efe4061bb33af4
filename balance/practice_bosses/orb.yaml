# The decision: step out of the orb's way, or stand in it and parry on the turn that it arrives.

buffs:
  orb_buckler:
    name: buckler
    description: The fight lends you a parry.
    abilities:
      parry:
        description: Until your next turn, an orb that hits you flies back at the Sorcerer.
        cooldown: 4
        do: {apply: {buff: orb_parrying, turns: 0.9, who: self}}
  orb_parrying:
    name: parrying
    description: An orb that hits you flies back, and deals 12 to the first creature in its way.
    color: "#9fb4d9"
    rules:
      turn_back:
        when: taking_damage
        if: by(orb_magic)
        hidden: true
        do:
          - launch:
              name: returned orb
              glyph: o
              toward: boss
              speed: 6
              do: {damage: {amount: 12, type: orb_magic}}
          - cancel

damage_types:
  orb_magic: {name: orbs}

creatures:
  orb_sorcerer:
    extends: descent_boss
    name: Sorcerer
    description: Only his own orbs hurt him much.
    pronoun: he
    glyph: S
    color: "#d080ff"
    hp: 66
    speed: 0
    rules:
      ward:
        description: Nothing but an orb deals more than 1 to him.
        when: taking_damage
        if: not by(orb_magic)
        quiet: true
        do: {set: {amount: "min(amount, 1)"}}
      call:
        description: Every 10 turns he calls a Rat, up to two. A Rat in the way stops an orb.
        when: turn
        every: 10
        if: count(descent_rat) < 2
        do: {summon: descent_rat}
    moves:
      vanish:
        description: When you come within 2 cells, or lose sight of him, he teleports.
        while: any
        if: distance <= 2 or not sees_target
        cooldown: 3
        do: {teleport: {ring: 5, around: hero, in_view: true, else: {ring: 4, around: hero}}}
      orb:
        description: He throws an orb, which flies 2 cells a turn and deals 9.
        if: distance > 2
        cooldown: 6
        do: {launch: {glyph: o, speed: 2, do: {damage: {amount: 9, type: orb_magic}}}}
      flame:
        description: He marks a cross on you for a turn, then deals 7 there. It cannot be parried.
        chance: 50%
        cooldown: 4
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: {amount: 7, type: fire}}
      sting:
        description: He stings you for 2. It cannot be dodged.
        chance: 50%
        do: {attack: {ranged: true, damage: 2}}

encounters:
  orb_duel:
    extends: descent_fight
    name: The Sorcerer's Court
    description: >-
      Your blows barely hurt the Sorcerer. Stand in an orb's mark and parry to send it back at him,
      with no Rat in the way. His flames cannot be parried.
    boss: orb_sorcerer
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    rules:
      lend: {when: start, hidden: true, do: {apply: {buff: orb_buckler, who: hero}}}
    arena:
      legend: {S: orb_sorcerer}
      maps:
        - |
          #############
          #...........#
          #...#.......#
          #...........#
          #.@......S..#
          #...........#
          #.......#...#
          #...........#
          #############
        - |
          ###############
          ##...........##
          #.........S...#
          #...#.........#
          #.............#
          #.............#
          #.........#...#
          #...@.........#
          ##...........##
          ###############
