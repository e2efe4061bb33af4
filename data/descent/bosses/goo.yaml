# The idea: be beside a stake when Goo aims its leap. `fight.tricks` counts the stakes that it hits.

terrain:
  stake:
    name: stake
    description: You can walk past it. Goo is hurt badly if its leap covers it.
    glyph: "!"
    color: "#f0e060"
  tar:
    name: tar
    numbers: {hurt: 3}
    description: It costs you {hurt} for each turn that you end in it.
    glyph: ":"
    color: "#9070b0"
    background: "#1c1226"
    hazard: true
    rules:
      burn:
        name: tar
        when: turn
        if: is(hero)
        hidden: true
        rare: Everyone walks round it.
        do: {damage: hurt}

creatures:
  goo:
    extends: boss
    name: Goo
    description: A hill of black ooze. What it sheds crawls back to it.
    glyph: G
    color: "#b48cd9"
    size: 2
    art: |
      /oo\
      \~~/
    hp: 235
    approach: 2
    intent: "leaps in {max(cooldown(leap), 4 - turn) + 1}"
    rules:
      shed:
        extends: timed
        numbers: {pace: 4}
        description: Every {pace} turns it flings a lump away, while there are fewer than three.
        every: pace
        if: count(lump) < 3
        do: {summon: {creature: lump, delay: 1, at: {ring: 4, beyond_target: 1, else: {ring: 2}}}}
    moves:
      leap:
        extends: lob
        numbers: {hurt: 12, impaled: 41, pace: 8, turns: 2}
        description: >-
          Every {pace} turns it marks the cells around you for {turns} turns, lands there and deals
          {hurt}. A stake among them deals {impaled} to Goo.
        if: turn >= 4
        cooldown: pace
        windup: turns
        area: {radius: 1, around: target}
        do:
          - damage: hurt
          - teleport: spot
          - each:
              cell: {around: area, terrain: stake, last: true}
              do:
                - say: The stake runs Goo through!
                - terrain: tar
                - add: {fight.tricks: 1}
                - damage: {amount: impaled, who: self}
      # Step out of the slam, into the sweep, and aside from the lash.
      slam:
        extends: strike
        description: It marks every cell beside it, then deals {hurt} there.
        if: distance == 1
        cooldown: 4
        area: {ring: 1}
      sweep:
        extends: strike
        description: It marks the cells two steps from it on your side, then deals {hurt} there.
        if: distance == 2
        cooldown: 3
        area: {ring: 2, only: {radius: 2, around: target}}
      lash:
        extends: strike
        description: It marks a line, then deals {hurt} along it.
        if: distance <= 4 and in_line
        area: {line: 4}
      splat:
        extends: lob
        description: It marks your cell and its four diagonals, then deals {hurt} there.
        area: {cross: 1, rotate: 45, around: target, minus: {under: self}}
    phases:
      boiling:
        starts: health <= 50%
        do: {say: Goo boils. The floor bubbles under your feet.}
        rules:
          bubble:
            extends: timed_mark
            name: geyser
            numbers: {hurt: 7, pace: 4}
            description: >-
              Every {pace} turns, geysers mark cells near you. After {turns} turns they deal {hurt}.
            every: pace
            area: {radius: 2, around: hero, free: true, pick: 8}

  lump:
    extends: minion
    name: Lump
    description: It crawls home to Goo, spitting as it goes.
    glyph: g
    color: "#b48cd9"
    hp: 2
    speed: 0.5
    approach: {to: boss}
    intent: {if: distance(goo) <= 2, text: is nearly home}
    moves:
      merge:
        numbers: {heals: 6}
        description: Beside Goo it melts into it, and heals it by {heals}.
        if: distance(goo) <= 1
        do: [{heal: {amount: heals, who: boss}}, leave]
      spit:
        extends: lob
        numbers: {hurt: 6}
        description: It marks three cells across your way, then deals {hurt} to you there.
        if: distance <= 6
        area: {pattern: "x@x", around: target, toward: self, plus: {radius: 0}}
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}

encounters:
  goo:
    extends: second_fight
    name: The Cistern
    description: >-
      Goo aims its leap at you, so be beside a stake when it does. Stop its lumps before they get
      home.
    boss: goo
    arena:
      legend: {G: goo, g: lump, "!": stake}
      maps:
        - |
          #############
          #...........#
          #.......!...#
          #!........g.#
          #......~~...#
          #..@...G....#
          #...........#
          #....&.....!#
          #~~.!.......#
          #~..........#
          #############
        - |
          #############
          #..........~#
          #.!.......~~#
          #....G.....!#
          #...........#
          #.g.........#
          #.......&...#
          #!..........#
          #.....@..!..#
          #.~~........#
          #############
        - |
          #############
          #~~.........#
          #~....!..g..#
          #...........#
          #...&.......#
          #!..G....@.!#
          #...........#
          #........~..#
          #....!..~~..#
          #...........#
          #############
