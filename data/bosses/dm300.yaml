# DM-300: wreck one Printer to weaken it, and never fight it on a trap.

creatures:
  dwarven_machine:
    abstract: true
    tags: [machine]
    immune: [terror, toxic_gas]

  dm300:
    extends: dwarven_machine
    name: DM-300
    numbers: {hurt: 18..24}
    description: >-
      A mining engine turned sentry. With both Robot Printers standing it hits for {2 * hurt} and
      has 18 armor. With one, that is {hurt} and 14 armor, and with none, {hurt} and 10.
    glyph: D
    color: "#d9b44a"
    hp: 500
    # The wiki's formula gives 0 with no Printers, but its prose leaves it a weak attack.
    damage: hurt * max(1, count(robot_printer))
    accuracy: 28
    evasion: 40
    armor: 10 + 4 * count(robot_printer)
    xp: 30
    resistant: [grim, psionic]
    intent:
      - {if: standing_on(spent_trap) and hp < max_hp, text: repairing itself}
      - {if: count(robot_printer) > 1, text: "powered by {count(robot_printer)} Printers"}
      - {if: count(robot_printer) == 1, text: powered by 1 Printer}
    rules:
      exhaust:
        description: It pours out toxic gas every turn.
        quiet: true
        when: turn
        do: {release: {gas: toxic_gas, amount: 30}}
      repair:
        description: >-
          On a spent trap it repairs itself every turn, by anything up to nearly all of its HP.
        when: turn
        if: standing_on(spent_trap) and hp < max_hp
        do: {heal: 1..(max_hp - hp - 1)}
      conduct: {extends: conduct, rare: The water lies off the way to the Printers.}
    moves:
      lightning:
        extends: lightning_bolt
        description: >-
          From afar it throws lightning, which ignores armor. That takes it {delay} turns.
    drops:
      - skeleton_key
      - sokoban_page_3
      - {item: cape_of_thorns, chance: 33%}

  robot_printer:
    extends: dwarven_machine
    description: It turns out Broken Robots, and powers DM-300.
    glyph: P
    color: "#7fc8d9"
    hp: 330..375
    accuracy: 0
    armor: 10
    speed: 0
    xp: 25
    state: passive
    flags: [anchored]
    resistant: [lightning, grim, psionic]
    immune: [confusion_gas, terror, toxic_gas]
    rules:
      print:
        description: One turn in four it builds a Broken Robot on each free side.
        when: turn
        if: not helpless
        chance: 25%
        do: {summon: {creature: broken_robot, count: 4, at: {cross: 1}}}
      alarm:
        description: Each hit on it calls every machine to it.
        quiet: true
        when: taking_damage
        do: {alert: allies}
      siren:
        when: taking_damage
        cooldown: 10
        do: {say: The Printer's siren calls every machine in the cave.}
      power_cut:
        when: death
        if: count(dm300) > 0
        do: {say: "DM-300 falters: its armor thins and its blows weaken."}
    drops: [red_dew]

  broken_robot:
    extends: dwarven_machine
    description: >-
      Half built and short-sighted. Its slow ray ignores armor and grows with each body that it
      passes through, so keep out of line.
    glyph: r
    color: "#c98f6f"
    hp: 127..180
    damage: 10..27
    accuracy: 33..35
    evasion: 26..27
    armor: 5
    attack_delay: 3
    sight: 4
    xp: 13
    resistant: [grim, vampiric]
    rules:
      self_destruct:
        name: explosion
        numbers: {hurt: 1~40}
        description: >-
          One turn in 50 while it sees you, it explodes for {hurt} damage to its neighbours, less
          armor.
        when: turn
        if: sees_target
        chance: 2%
        do:
          - say: A Broken Robot blows itself apart!
          - {area: {radius: 1}, damage: {amount: hurt, type: explosion, armor: true}}
          - damage: {amount: 20~40, type: explosion, armor: true, who: self}
    moves:
      death_ray: {extends: death_ray}
    drops:
      - {item: red_dew, chance: 50%}
      - {item: scroll_of_recharging, chance: 50%}

encounters:
  dm300:
    extends: cave_fight
    name: The Robot Works
    description: >-
      Two Printers build robots and power DM-300. Wreck only one, and leave the robots alone. DM-300
      mends itself on spent traps, so duck out of sight to draw it off one.
    boss: dm300
    depth: 15
    sight: 6
    rules:
      start_up:
        description: When you step out, the door is sealed and DM-300 and two Printers start up.
        extends: on_leaving_start
        do:
          - say: Rubble seals the door. Engines cough into life around the cave.
          - terrain: {to: wall, at: {region: door}}
          - summon: {creature: robot_printer, count: 2, at: {region: mounts}, regular: true}
          - summon: {creature: dm300, at: {region: garage}}
          - reveal: machine
    par:
      gear: {potion_of_healing: 5, potion_of_purification: 2, ankh: 1}
      heroes:
        warrior: {gear: {weapon: {level: level * 0.19}}}
        mage:
          gear:
            weapon: {level: level * 0.3}
            wand: {level: level * 0.22}
            wand_of_disintegration: {level: level * 0.25}
        rogue: {gear: {potion_of_healing: 4, weapon: {level: level * 0.22}}}
        huntress:
          gear:
            spare_potions: null
            potion_of_healing: 4
            weapon: {level: level * 0.22}
            boomerang: {level: level * 0.33}
    arena:
      legend:
        ^: spent_trap
        "!": gas_trap
        +: {terrain: door, region: door}
        p: {region: mounts}
        d: {region: garage}
      regions:
        start: [9, 4, 13, 7]
      map: |
        #######################
        #####.^^.^.d.^.^^.#####
        ###.^^.^.^^.^^.^.^^.###
        ##.~~.^^#######^^.~~.##
        #..~~~^.#!!!!!#.^~~~..#
        #.^..^.^#.....#^.^..^.#
        #...#.^.#..@..#.^.#...#
        #.....^^###+###^^.....#
        ##.^.p...^...^...p.^.##
        ##......^..^..^......##
        ###..~~..#.^.#..~~..###
        #####~~~.^...^.~~~#####
        #######################
