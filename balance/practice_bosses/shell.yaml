# The decision: which side to strike the Shell from, so that it flies back into the Bombard.

damage_types:
  shell_blast: {name: shells}

creatures:
  shell_shell:
    extends: descent_minion
    name: Shell
    description: Hurt it, and it flies straight away from you. Left alone, it bursts.
    glyph: o
    color: "#ffb040"
    hp: 1
    speed: 0
    vars:
      fuse: {start: 5, max: 5, show: count}
    rules:
      fly:
        description: It deals 14 to the first creature in its way.
        when: death
        do:
          launch:
            name: shell
            glyph: o
            toward: hero
            rotate: 180
            speed: 12
            do: {damage: {amount: 14, type: shell_blast}}
      burn:
        description: When its fuse runs out, it deals 8 to you wherever you are.
        when: turn
        quiet: true
        do:
          - add: {fuse: -1}
          - {if: fuse == 0, do: [{damage: {amount: 8, who: hero}}, leave]}

  shell_bombard:
    extends: descent_boss
    name: Bombard
    description: An iron gun that never moves. Only its own Shells hurt it.
    glyph: B
    color: "#a0a8b8"
    size: 2
    hp: 70
    speed: 0
    flags: [anchored, stiff, vigilant]
    intent: {if: cooldown(lob) > 0, text: "lobs in {cooldown(lob)}"}
    rules:
      plate: {when: taking_damage, if: not by(shell_blast), hidden: true, do: cancel}
    moves:
      lob:
        description: Every 7 turns it lobs a Shell, which lands 2 or 3 cells from you.
        while: any
        cooldown: 7
        do:
          summon:
            creature: shell_shell
            at:
              region: shell_yard
              only: {radius: 3, around: hero, beyond: 1}
              else: {region: shell_yard}
      grapeshot:
        description: It marks a line for a turn, then deals 8 along it. That spares the Shell.
        chance: 50%
        cooldown: 4
        windup: 1
        area: {line: 12}
        do: {damage: {amount: 8, who: {group: enemies, in: area}}}
      sparks:
        description: It spits sparks at you for 2, which cannot be dodged.
        chance: 50%
        do: {attack: {ranged: true, damage: 2}}

encounters:
  shell_battery:
    extends: descent_fight
    name: The Battery
    description: >-
      Only its own Shells hurt the Bombard. A Shell that you hurt flies straight away from you, so
      get behind it and line it up before its fuse runs out.
    boss: shell_bombard
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    arena:
      legend: {B: shell_bombard, y: {region: shell_yard}}
      maps:
        - |
          #############
          #...........#
          #......y....#
          #.......y...#
          #.@.yyyyyB..#
          #...yyyyy...#
          #.......y...#
          #......y....#
          #...........#
          #############
        - |
          ###############
          #.............#
          #.......B.....#
          #...yy......y.#
          #.............#
          #.....y.yy.y..#
          #....y..yy..y.#
          #.......yy....#
          #..@..........#
          ###############
