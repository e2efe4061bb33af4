# The decision: hit the King as he walks, or get between him and his pedestal.

terrain:
  pedestal:
    name: pedestal
    description: If the King reaches it, he raises a Lich, and it crumbles.
    glyph: "_"
    color: "#f0c850"
    background: "#3a3010"

creatures:
  dwarf_king:
    extends: boss
    name: Dwarf King
    description: He means to reach his pedestals. When he falls, his Tomb remains to be broken.
    pronoun: he
    glyph: K
    color: "#f0c850"
    hp: 182
    damage: 4
    speed: 0.75
    vars: {pedestals: {start: 3, show: count}}
    moves:
      raise:
        description: On a pedestal he takes 2 turns to raise a Lich. A push or a stun stops him.
        while: any
        if: standing_on(pedestal)
        windup: 2
        do:
          - terrain: {to: floor, at: self}
          - add: {pedestals: -1}
          - summon: {creature: lich, at: {ring: 2, else: {nearby: 1}}}
      hammer:
        description: He marks a cross 2 cells long for a turn, then deals 17 there.
        if: distance <= 2
        chance: 65%
        cooldown: 4
        windup: 1
        area:
          cross: 2
          rotate: 45 * (angle > 0 or chance(50%))
          minus: self
          plus: target
          leave_exit: 1
        do: {damage: 17}
      decree:
        description: Every third turn his word deals 5 from afar, and cannot be dodged.
        if: distance > 1 and clear_shot
        cooldown: 3
        do: {attack: {ranged: true, damage: 5}}
      march:
        description: He walks to the nearest pedestal, unless you are in his way.
        while: any
        if: pedestals > 0 and (distance > 1 or chance(50%))
        quiet: true
        do:
          step:
            toward: {anywhere: true, terrain: pedestal}
            blocked: {if: distance == 1, attack: {}}
    phases:
      tomb:
        description: >-
          His Tomb takes his place, and cannot move. The pedestals crumble, and a Lich rises.
        starts: death
        title: King's Tomb
        glyph: "="
        hp: 110
        speed: 0
        flags: [anchored, stiff, vigilant]
        without: [raise, hammer, decree, march]
        do:
          - say: The King sinks into his Tomb. Its keepers rise.
          - terrain: {to: floor, at: {anywhere: true, terrain: pedestal}}
          - set: {pedestals: 0}
          - summon: {creature: lich, at: {ring: 4, else: {nearby: 1}}}
        moves:
          curse:
            description: Every third turn that the Tomb sees you from afar, it deals 2.
            if: distance > 1 and clear_shot
            cooldown: 3
            do: {attack: {ranged: true, damage: 2}}
          toll:
            description: The Tomb marks the two rings around it in turn, and deals 12 there.
            while: any
            cooldown: 4
            windup: 1
            area: {ring: "1 + mod(floor(turn / 4), 2)", leave_exit: 1}
            do: {damage: {amount: 12, who: {group: enemies, in: area}}}
          wake:
            description: The Tomb raises a Lich every 14 turns, while there are fewer than three.
            while: any
            if: count(lich) < 3
            cooldown: 14
            do: {summon: {creature: lich, at: {ring: 4, else: {nearby: 1}}}}

  lich:
    extends: minion
    name: Lich
    description: Its bolts do not care what they hit, not even the King or his Tomb.
    glyph: L
    color: "#b48cd9"
    hp: 12
    speed: 0.5
    moves:
      bolt:
        description: It marks a line for 2 turns, then deals 11 to all that is on it.
        cooldown: 6
        windup: 2
        follows: true
        area: {line: 14, leave_exit: 1}
        do: {damage: 11}
      chill:
        description: Between bolts its touch deals 2 from afar.
        if: clear_shot
        chance: 50%
        do: {attack: {ranged: true, damage: 2}}

encounters:
  dwarf_king:
    extends: fifth_fight
    name: The Throne Hall
    description: >-
      Each pedestal that the King reaches gives him a Lich. Stand on it, or push him off. Later,
      keep the Tomb between you and the Liches.
    boss: dwarf_king
    par:
      heroes: {mage: {gear: {flask: {level: 0}}}}
    arena:
      legend: {K: dwarf_king, _: pedestal}
      maps:
        - |
          #####################
          ###.......K.......###
          #...................#
          #.._...&.....&..._..#
          #...................#
          #........~~~........#
          #......&.~~~.&......#
          #.........@.........#
          ###......._.......###
          #####################
        - |
          #####################
          #_....#.......#...._#
          #...................#
          #.........K.........#
          #....&.........&....#
          #~~...............~~#
          #~~..&....@....&..~~#
          #...................#
          #.....#..._...#.....#
          #####################
        - |
          #####################
          #####...._......#####
          ##.................##
          #.....&...~~..&.....#
          #.K.......~~.....@._#
          #.........~~........#
          #.....&.......&.....#
          ##.................##
          #####...._......#####
          #####################
