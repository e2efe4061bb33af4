# The idea: only the true Zot faces you, and only his marks land. `fight.tricks` counts the times
# that you strike him before any double.

creatures:
  zot:
    extends: boss
    name: Zot
    description: &tell His doubles mark all that he marks, but only his own spells land.
    pronoun: he
    glyph: Z
    color: "#7fe0c0"
    hp: 390
    approach: 3
    vars: {masked: 0}
    intent:
      - {if: masked and cooldown(scatter) > 4, text: "dizzy for {cooldown(scatter) - 4}"}
      - "scatters in {cooldown(scatter) + 1}"
    rules:
      exposed:
        numbers: {hurt: 50}
        description: He is dizzy for 2 turns after he scatters. The first blow then does {hurt} more.
        when: hurt
        if: alive and masked and by(blow) and cooldown(scatter) > 4
        do:
          - say: You have found him!
          - set: {masked: 0}
          - add: {fight.tricks: 1}
          - damage: {amount: hurt, who: self}
    moves:
      scatter:
        description: Every 7 turns he vanishes, and comes back among three doubles.
        cooldown: 7
        do:
          - leave: double
          - teleport: &around_you {ring: 3, around: hero}
          - face: target
          - set: {masked: 1}
          - summon: {creature: double, count: 3, at: *around_you, delay: 1}
      lance: &lance
        extends: strike
        numbers: {hurt: 12}
        description: He marks a line, then deals {hurt} along it.
        weight: 1
        area: {line: 10, eight_ways: true}
        do: &you {damage: {amount: hurt, who: {group: enemies, in: area}}}
      arc: &arc
        extends: strike
        numbers: {hurt: 12}
        description: He marks the cells near you that are as far from him, then deals {hurt} there.
        weight: 1
        area: {ring: distance, only: {radius: 1, around: target}}
        do: *you
    phases:
      unravelling:
        starts: health <= 65%
        do: {say: "\"Which of us did you strike?\" say four voices."}
      unbound:
        starts: health <= 30%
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
        numbers: {heals: 26}
        description: If a double is struck, Zot heals {heals} and scatters at once.
        when: death
        do:
          - say: It was only a double, and Zot drinks what is left of it.
          - heal: {amount: heals, who: boss}
          - set: {boss.masked: 0}
          - ready: {turns: 99, who: boss}
    moves:
      lance: {<<: *lance, do: []}
      arc: {<<: *arc, do: []}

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
        description: It marks a line, then deals {hurt} to you there.
        area: {line: 8, eight_ways: true}
        do: *you

encounters:
  zot:
    extends: last_fight
    name: The Mirror Vault
    description: >-
      Only the true Zot faces you, as the arrow beside him shows. Stand in the others' marks, and
      never strike them.
    boss: zot
    # These are the vault's, since only the true Zot could do them, and that would give him away.
    rules:
      eyes:
        extends: timed
        description: Every 6 turns a magic eye opens, while there are fewer than two.
        every: 6
        if: count(eye) < 2
        do: {summon: {creature: eye, delay: 1, at: {ring: 4, around: hero}}}
      glass:
        extends: timed_mark
        name: falling glass
        numbers: {hurt: 10}
        description: >-
          Once Zot is hurt, glass marks cells near you every 4 turns, and later every other. After 2
          turns it deals {hurt} to you.
        every: 2
        if: boss.phase == 2 or boss.phase == 1 and mod(turn, 4) == 1
        area: {radius: 2, around: hero, pick: 8}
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
