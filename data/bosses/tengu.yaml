# Tengu: he has two lives, and the second is a race.

creatures:
  # The Tengu of the Hideout is one of these too.
  tengu_assassin:
    pronoun: he
    abstract: true
    name: Tengu
    glyph: T
    color: "#e0564f"
    evasion: 30
    speed: 2
    xp: 20
    resistant: [grim, poison, psionic, toxic_gas]
    rules:
      coated_blades:
        numbers: {slow_for: 5, paralysed_for: 2}
        description: >-
          Each shuriken may set you alight (20%), slow you for {slow_for} turns (10%) or paralyse
          you for {paralysed_for} (5%), even if it misses.
        when: attack
        if: by(ranged)
        do:
          - {chance: 20%, apply: burning}
          - {chance: 10%, apply: {buff: slow, turns: slow_for}}
          - {chance: 5%, apply: {buff: paralysis, turns: paralysed_for}}
    moves:
      shuriken:
        extends: shoot
        description: He throws shuriken whenever he has a clear shot and you are not next to him.

  tengu:
    extends: tengu_assassin
    description: >-
      A masked assassin who never walks. He teleports, and every jump arms more of the floor.
    hp: 300
    damage: 15..18
    accuracy: 20
    armor: 10
    flags: [rooted]
    vars: {strikes: 0, jumps: 0}
    intent:
      - {if: strikes >= 4, text: jumps if you are adjacent}
      - {if: strikes == 3, text: can jump after 1 attack}
      - "can jump after {4 - strikes} attacks"
    rules:
      count_strikes: {extends: count_strikes}
      arm_traps:
        description: Each teleport turns 1-4 spent traps into poison traps.
        when: teleport
        area: {anywhere: true, terrain: spent_trap, free: true, pick: 1..4}
        do:
          - set: {strikes: 0}
          - terrain: poison_trap
    moves:
      slip_away:
        description: After four attacks, he teleports as soon as you are next to him.
        extends: blink
        priority: 1
        if: strikes >= 4 and distance <= 1
        do: &within_the_cell
          teleport: {region: cell, beyond_target: 1}
      find_an_angle:
        description: He teleports when he has no clear shot.
        while: [hunting, searching, wandering]
        if: not clear_shot and not hero.invisible
        do: *within_the_cell
    drops:
      - skeleton_key
      - sokoban_page_2
      - {item: tome_of_mastery, if: not hero.has(subclass)}
      - {item: egg, if: hero.has(subclass)}

    phases:
      last_stand:
        numbers: {wait: 2}
        description: The door unlocks, and he waits for {wait} turns.
        starts: death
        hp: 100
        armor: 15
        intent:
          - {if: strikes >= 4 and jumps == 4, text: about to escape}
          - {if: strikes >= 4, text: "jump {jumps + 1} of 5 is next"}
          - "jump {jumps + 1} of 5 in {4 - strikes}"
        do:
          - say: Tengu springs up again! Kill him before his fifth teleport, or he gets away.
          - terrain: {to: door, at: {anywhere: true, terrain: locked_door}}
          - set: {strikes: 0}
          - delay: {turns: wait, who: self}
        rules:
          count_jumps:
            description: >-
              His fifth teleport takes him out of the fight. You still win, but he drops nothing
              more.
            when: teleport
            do:
              - add: {jumps: 1}
              - {if: jumps == 3, say: Two more teleports and Tengu is gone.}
              - {if: jumps == 4, say: One more teleport and Tengu is gone!}
              - if: jumps == 5
                do:
                  - say: Tengu escapes.
                  - outcome: escaped
                  - leave
          routed:
            when: death
            do:
              - say: Tengu is beaten, and crawls away.
              - outcome: routed
        moves:
          slip_away:
            description: After every four attacks he teleports, very rarely out of the room.
            extends: blink
            priority: 1
            if: strikes >= 4
            do:
              - chance: 2%
                teleport: {region: start, beyond_target: 1}
                else: *within_the_cell
        drops: [hideout_key]

encounters:
  tengu:
    extends: prison_fight
    name: Tengu's Cell
    description: >-
      Tengu's shuriken burn, slow and paralyse. When he is far off, duck behind a pillar: he has to
      teleport instead of throwing. In good armor, go over the traps that he arms. He has a second
      life.
    boss: tengu
    depth: 10
    rules:
      ambush:
        description: When you step in, the door locks and Tengu appears.
        extends: on_leaving_start
        do:
          - say: An iron door drops behind you. A masked figure leaps from the rafters.
          - terrain: {to: locked_door, at: {region: doorway}}
          - summon: {creature: tengu, at: {region: cell, beyond_target: 2}, delay: 1}
    par:
      heroes:
        warrior:
          gear: {potion_of_healing: 2, weapon: {level: level * 0.3}, armor: {level: level * 0.15}}
        mage:
          gear: {potion_of_healing: 2, weapon: {level: level * 0.34}, wand: {level: level * 0.23}}
        rogue: {gear: {potion_of_healing: 1, weapon: {level: level * 0.3}}}
        huntress:
          gear:
            potion_of_healing: 2
            weapon: {level: level * 0.4}
            boomerang: {level: level * 0.45}
    arena:
      legend:
        ^: spent_trap
        +: {terrain: door, region: doorway}
      regions:
        start: [1, 3, 4, 5]
        cell: [5, 1, 11, 7]
      map: |
        #############
        #####.......#
        #####.^^^^^.#
        #...#.^#^^^.#
        #..@+.^^^^^.#
        #...#.^^^#^.#
        #####.^^^^^.#
        #####.......#
        #############
