# The decision: choose an order in which to break all three threads before the Widow mends the first.

buffs:
  spider_aloft:
    name: aloft
    description: While she hangs from a thread, nothing deals more than 1 to her.
    color: "#d8d8e8"
    flags: [anchored]
    rules:
      sway: {when: taking_damage, hidden: true, quiet: true, do: {set: {amount: "min(amount, 1)"}}}

creatures:
  spider_widow:
    extends: descent_boss
    name: Widow
    description: She hangs from three threads, and spits at whoever goes near them.
    pronoun: she
    glyph: S
    color: "#d070a0"
    hp: 190
    speed: 0
    statuses:
      spider_aloft: {while: count(spider_thread) > 0}
    vars:
      mends_in: {start: 0, show: count}
    rules:
      mend:
        extends: descent_timed
        description: When her count runs out, she spins new threads until she has three.
        every: 1
        if: mends_in > 0
        do:
          - add: {mends_in: -1}
          - if: mends_in == 0
            do:
              - say: The Widow spins new threads.
              - repeat:
                  times: 3 - count(spider_thread)
                  do:
                    summon:
                      creature: spider_thread
                      at: {ring: 3, minus: {radius: 2, around: {under: spider_thread}}, else: {ring: 2}}
      hatch:
        extends: descent_timed
        numbers: {pace: 9}
        description: Every {pace} turns a spiderling drops, while there are fewer than two.
        every: pace
        if: count(spider_young) < 2
        do: {summon: {creature: spider_young, delay: 1, at: {ring: 2}}}
    moves:
      legs:
        extends: descent_strike
        numbers: {hurt: 13}
        description: She marks every cell beside her, then deals {hurt} there.
        if: distance == 1
        cooldown: 2
        area: {ring: 1}
        do: &you
          damage: {amount: hurt, who: {group: enemies, in: area}}
      venom:
        extends: descent_lob
        description: She marks your cell and the four beside it, then deals {hurt} there.
        cooldown: 3
        area: {cross: 1, around: target, minus: self}
        do: *you
      spit:
        extends: descent_strike
        description: She marks a line, then deals {hurt} along it.
        cooldown: 2
        area: {line: 8}
        do: *you

  spider_thread:
    name: Thread
    description: Any blow breaks it, and so does walking into it.
    glyph: "|"
    color: "#f0f0ff"
    hp: 1
    speed: 0
    state: passive
    flags: [anchored, inert, vigilant]
    rules:
      snap:
        numbers: {hurt: 45, turns: 11, down: 4}
        description: >-
          The Widow mends her threads {turns} turns after the first breaks. If all three break before that, she falls
          for {hurt}, and lies stunned for {down} turns.
        when: death
        quiet: true
        do:
          each:
            who: boss
            do:
              - {if: target.mends_in == 0, set: {target.mends_in: turns}}
              - if: count(spider_thread) == 0
                do:
                  - say: The last thread snaps, and the Widow falls!
                  - add: {fight.tricks: 1}
                  - set: {target.mends_in: down + 1}
                  - cure: {buff: spider_aloft, who: boss}
                  - damage: {amount: hurt, who: boss}
                  - apply: {buff: descent_stunned, turns: down, who: boss}

  spider_young:
    extends: descent_rat
    name: Spiderling
    glyph: s
    color: "#d070a0"
    moves:
      snap:
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}

encounters:
  spider_loft:
    extends: descent_fight
    name: The Widow's Loft
    description: She is out of reach while a thread holds. Break all three before she mends them, and she falls.
    boss: spider_widow
    numbers: {fog_comes: 60}
    arena:
      legend: {S: spider_widow, t: spider_thread}
      maps:
        - |
          #############
          #...........#
          #.....t.....#
          #.&.........#
          #...........#
          #.@...S.....#
          #...........#
          #........t..#
          #..t........#
          #........~~.#
          #############
        - |
          #############
          #.~~........#
          #........t..#
          #...........#
          #..t........#
          #.....S.....#
          #...........#
          #.........&.#
          #.......t...#
          #...@.......#
          #############
