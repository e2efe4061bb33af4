# The idea: it turns only now and then, so get behind it. `fight.tricks` counts the torn wrappings.

creatures:
  tomb_lord:
    extends: boss
    name: Tomb Lord
    description: A giant in gilded wrappings, which are tied at the back. It is slow to turn.
    glyph: M
    color: "#e0d090"
    size: 2
    art: |
      (00)
      |##|
    hp: 390
    intent:
      - {if: cooldown(tear) > 0, text: "tied for {cooldown(tear)}, turns in {cooldown(turn) + 1}"}
      - "turns in {cooldown(turn) + 1}"
    rules:
      watch: null
      turn:
        numbers: {pace: 5}
        description: It turns to face you only once in {pace} turns.
        when: turn
        cooldown: pace
        quiet: true
        do: {face: {straight: true}}
      gilding:
        description: A blow from in front of it does only 1.
        when: taking_damage
        if: by(blow) and angle <= 45
        quiet: true
        do: {set: {amount: 1}}
      tear:
        numbers: {hurt: 52, pace: 4}
        description: >-
          Once in {pace} turns, a blow from behind tears its wrappings for {hurt} more. It then
          turns.
        when: hurt
        cooldown: pace
        if: alive and by(blow) and angle >= 135
        do:
          - say: The wrappings tear!
          - add: {fight.tricks: 1}
          - face: {straight: true}
          - damage: {amount: hurt, who: self}
      wake:
        extends: timed
        numbers: {pace: 3}
        description: Every {pace} turns a mummy wakes, while there are fewer than three.
        every: pace
        if: count(mummy) < 3
        do: {summon: {creature: mummy, delay: 1, at: {ring: 3, around: hero}}}
      spears:
        extends: timed_mark
        name: darts
        numbers: {hurt: 7, pace: 4}
        description: >-
          Every {pace} turns, darts mark your row and column. After {turns} turns they deal {hurt}.
        every: pace
        area: {cross: 12, around: hero}
    moves:
      swarm:
        numbers: {hurt: 9}
        description: It breathes out two swarms, which follow you and deal {hurt}.
        if: angle <= 45
        cooldown: 5
        time: 0
        do:
          launch:
            name: swarm
            glyph: w
            color: "#9acd32"
            count: 2
            spread: 90
            homing: 45
            range: 6
            hits: enemies
            do: {damage: hurt}
      crush:
        extends: strike
        numbers: {hurt: 10}
        description: It marks a lane in front of it, then deals {hurt} there.
        if: angle <= 45
        area: {line: 4, width: 2, toward: ahead}
      backhand:
        extends: strike
        numbers: {hurt: 9}
        description: It marks the cells beside it that are next to you, then deals {hurt} there.
        if: distance == 1
        cooldown: 2
        area: {ring: 1, only: {radius: 1, around: target}}
      spear:
        extends: lob
        numbers: {hurt: 9}
        description: Spears mark three cells across your way, then deal {hurt} there.
        area:
          pattern: "x@x"
          around: target
          toward: self
          plus: {radius: 0}
          minus: {under: self}
    phases:
      wrathful:
        starts: health <= 50%
        do: {say: Stone grinds under the floor. The darts come faster.}
        rules:
          spears:
            extends: timed_mark
            name: darts
            numbers: {hurt: 7, pace: 3}
            description: >-
              Every {pace} turns, darts mark your row and column. After {turns} turns they deal
              {hurt}.
            every: pace
            area: {cross: 12, around: hero}

  mummy:
    extends: minion
    name: Mummy
    description: It keeps two cells off, and lashes with its wrappings.
    glyph: m
    color: "#e0d090"
    hp: 2
    approach: 2
    moves:
      lash:
        extends: strike
        numbers: {hurt: 8}
        description: It marks a line of 3 cells, then deals {hurt} to you there.
        if: distance <= 3
        area: {line: 3, eight_ways: true}
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}

encounters:
  tomb_lord:
    extends: fourth_fight
    name: The Temple
    description: >-
      Blows from in front barely scratch it. Get round it before it turns, and strike its back.
    boss: tomb_lord
    arena:
      legend: {M: tomb_lord, m: mummy}
      maps:
        - |
          #############
          #...........#
          #.&.......&.#
          #...........#
          #......M....#
          #..@........#
          #...........#
          #..........m#
          #.&..~~~..&.#
          #...........#
          #############
        - |
          #############
          #m..........#
          #...........#
          #....M......#
          #.&.......&.#
          #.~.......~.#
          #.~.......~.#
          #...........#
          #.....@.....#
          #...........#
          #############
