# The idea: only the true Zot faces you, and only his marks land. Stand so that his lance runs on
# into one of his doubles. `fight.tricks` counts the doubles that he breaks.

creatures:
  zot:
    extends: boss
    name: Zot
    description: &tell >-
      His doubles mark all that he marks, but only his own spells land. Strike a double, and he
      heals and scatters again.
    pronoun: he
    glyph: Z
    color: "#7fe0c0"
    hp: 800
    approach: 3
    intent:
      - {if: "cooldown(scatter) <= mod(turn, 2)", text: "scatters in {cooldown(scatter) + 1}"}
      - "lance in {mod(turn, 2) + 1}"
    rules:
      fade: {when: death, hidden: true, quiet: true, do: {leave: double}}
    moves:
      scatter:
        numbers: {pace: 9}
        description: Every {pace} turns he vanishes, and comes back among three doubles.
        cooldown: pace
        do:
          - leave: double
          - teleport: &around_you {ring: 3, around: hero}
          - face: target
          - summon: {creature: double, count: 3, at: *around_you, delay: 1}
      lance: &lance
        extends: strike
        numbers: {hurt: 18, rebound: 90}
        description: >-
          Every other turn he marks a line through you, then deals {hurt} along it. A double on it
          breaks, and he takes {rebound}.
        if: mod(turn, 2) == 0
        area: {line: 12}
        do:
          - &you {damage: {amount: hurt, who: {group: enemies, in: area}}}
          - each:
              who: {group: double, in: area}
              do:
                - say: The lance breaks a double, and Zot screams!
                - leave: target
                - add: {fight.tricks: 1}
                - damage: {amount: rebound, who: self}
      arc: &arc
        extends: strike
        numbers: {hurt: 18}
        description: He marks the cells near you that are as far from him, then deals {hurt} there.
        weight: 1
        area: {ring: distance, only: {radius: 1, around: target}}
        do: *you
      star: &star
        extends: lob
        numbers: {hurt: 18}
        description: He marks your cell and its four diagonals, then deals {hurt} there.
        weight: 1
        area: {cross: 1, rotate: 45, around: target, minus: self}
        do: *you
    phases:
      unravelling:
        starts: health <= 50%
        do: {say: "\"Which of us did you strike?\" say four voices."}
      unbound:
        starts: health <= 25%
        do: {say: The mirrors crack from side to side.}

  double:
    extends: boss
    name: Zot
    description: *tell
    pronoun: he
    glyph: Z
    color: "#7fe0c0"
    disguise: zot
    hp: 1
    approach: 3
    rules:
      watch: {do: {face: away}}
      appear: {when: spawn, hidden: true, quiet: true, do: {face: away}}
      mist: {when: taking_damage, if: not by(blow), hidden: true, quiet: true, do: cancel}
      unmask:
        numbers: {heals: 25}
        description: If a double is struck, Zot heals {heals} and scatters at once.
        when: death
        do:
          - say: It was only a double, and Zot drinks what is left of it.
          - heal: {amount: heals, who: boss}
          - ready: {turns: 99, who: boss}
    moves:
      lance: {<<: *lance, do: []}
      arc: {<<: *arc, do: []}
      star: {<<: *star, do: []}

  eye:
    extends: minion
    name: Magic eye
    description: It is no illusion.
    glyph: e
    color: "#7fe0c0"
    hp: 2
    approach: 3
    moves:
      gaze:
        extends: strike
        numbers: {hurt: 12}
        description: It marks a line, then deals {hurt} to you there.
        area: {line: 8, eight_ways: true}
        do: *you

encounters:
  zot:
    extends: last_fight
    name: The Mirror Vault
    description: >-
      Only the true Zot faces you, as the arrow beside him shows. Never strike the others. Stand so
      that his lance runs on into one.
    boss: zot
    # These are the vault's, since only the true Zot could do them, and that would give him away.
    rules:
      eyes:
        extends: timed
        numbers: {pace: 8}
        description: From half of his HP on, a magic eye opens every {pace} turns, if none is open.
        every: pace
        if: boss.phase and not count(eye)
        do: {summon: {creature: eye, delay: 1, at: {ring: 4, around: hero}}}
      glass:
        extends: timed_mark
        name: glass
        numbers: {hurt: 18, pace: 3, turns: 3}
        description: >-
          Every {pace} turns, glass marks a wide patch around you. After {turns} turns it deals
          {hurt} to you, so start away at once.
        every: pace
        area: {radius: 2, around: hero, minus: {cross: 2, rotate: 45, beyond: 1}}
    arena:
      legend: {Z: zot}
      maps:
        - |
          #############
          #...........#
          #.&.......&.#
          #...........#
          #...........#
          #...@...Z...#
          #...........#
          #.....~.....#
          #.&..~~~..&.#
          #...........#
          #############
        - |
          #############
          #~.........~#
          #.....Z.....#
          #...........#
          #..&.....&..#
          #.....@.....#
          #...........#
          #...........#
          #.....&.....#
          #~.........~#
          #############
