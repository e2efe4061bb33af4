# The decision: lead the Castellan to the Cutpurse, then keep his back to her while she saws at a strap.

creatures:
  cutpurse_castellan:
    extends: descent_boss
    name: Castellan
    description: He keeps his eyes on you. His armour is buckled at the back.
    pronoun: he
    glyph: C
    color: "#b8c4d8"
    hp: 250
    targets: [descent_decoy, hero]
    approach: 2
    rules:
      plate:
        description: His armour halves your blows.
        when: taking_damage
        if: by(descent_blow)
        quiet: true
        do: {set: {amount: ceil(amount / 2)}}
    moves:
      sweep:
        extends: descent_strike
        numbers: {hurt: 13}
        description: He marks the five cells beside him on your side, then deals {hurt} there.
        if: distance == 1
        area: {pattern: "xxx\nx@x", toward: target}
      flail:
        # A lob, or the Warrior would drag the mark onto himself by stepping in.
        extends: descent_lob
        numbers: {hurt: 13}
        description: He marks a cone from 2 to 3 cells away, then deals {hurt} there.
        if: distance <= 3
        cooldown: 3
        area: {cone: 3, eight_ways: true, beyond: 1}
      thrust:
        extends: descent_strike
        numbers: {hurt: 13}
        description: He marks a line of 4 cells, then deals {hurt} along it.
        if: distance <= 4
        area: {line: 4}
    phases:
      rattled:
        starts: health <= 50%
        do: {say: The Castellan calls for his archers.}
        rules:
          arrows:
            extends: descent_timed_mark
            numbers: {hurt: 8, turns: 2, pace: 5}
            description: Every {pace} turns arrows mark four cells near you. After {turns} turns they deal {hurt}.
            every: pace
            area: {radius: 1, around: hero, pick: 4}

  cutpurse_ally:
    name: Cutpurse
    description: She lies low until he is within 2 cells, then creeps to his back. His blows only daze her.
    pronoun: she
    glyph: c
    color: "#9fe0a0"
    hp: 10
    sight: 40
    faction: hero
    announces: true
    targets: [cutpurse_castellan]
    modify:
      speed: {formula: value * (distance(cutpurse_castellan) <= 2), description: She moves only when he is near.}
    approach:
      distance: 0
      to: {line: 1, around: boss, toward: hero, rotate: 180, eight_ways: true}
    rules:
      duck:
        when: taking_damage
        hidden: true
        quiet: true
        do: [{apply: {buff: descent_stunned, turns: 2, who: self}}, cancel]
    moves:
      saw:
        numbers: {hurt: 52, turns: 2}
        description: >-
          From behind him she saws at a strap for {turns} turns, then deals {hurt}. She must start again if he walks
          off or turns his side to her.
        if: distance == 1 and target.angle >= 135
        abort_if: distance > 1 or target.angle < 135
        windup: turns
        area: {under: target}
        do:
          - say: A strap parts, and a plate crashes onto the Castellan's foot!
          - add: {fight.tricks: 1}
          - damage: {amount: hurt, who: boss}
          # She starts afresh each time, so that one good stance does not win the fight.
          - teleport: {region: cutpurse_floor, minus: {radius: 3, around: boss}, else: {ring: 3, around: boss}}

encounters:
  cutpurse_armoury:
    extends: descent_fight
    name: The Armoury
    description: The Castellan always faces you. Lead him to the Cutpurse, and keep his back to her.
    boss: cutpurse_castellan
    numbers: {fog_comes: 60}
    arena:
      legend: {C: cutpurse_castellan, c: cutpurse_ally}
      regions: {cutpurse_floor: [2, 2, 10, 8]}
      maps:
        - |
          #############
          #...........#
          #...&.......#
          #...........#
          #...........#
          #..@....C...#
          #...........#
          #...c.......#
          #.~~....&...#
          #...........#
          #############
        - |
          #############
          ##.........##
          #...........#
          #.....C..&..#
          #...........#
          #.~.........#
          #.~.........#
          #..&........#
          #.....@...c.#
          ##.........##
          #############
