# Shadow Yog: ten sleeping gods. Meet them in a doorway.

terrain:
  summoning_trap:
    extends: trap
    description: It calls up to three Spectral Rats and Grey Oni, once.
    color: "#b48cff"
    rules:
      spring:
        hidden: true
        rare: Nobody steps on one that can be seen.
        do: &summon_denizens
          - say: A summoning trap goes off!
          - terrain: spent_trap
          - summon: {creature: [spectral_rat, grey_oni], count: 1 + chance(50%) * (1..2)}

  hidden_summoning_trap:
    name: summoning trap
    glyph: "^"
    disguise: floor
    revealed: summoning_trap
    rules:
      spring: {when: enter, if: is(hero) and not flying, do: *summon_denizens, hidden: true}

creatures:
  shadow_yog:
    name: Shadow Yog
    description: One of ten shadows of the buried god. Its HP grow with your level.
    glyph: Y
    color: "#b48cff"
    hp: 50 * hero.level
    damage: 45..125
    accuracy: 50
    evasion: 32
    armor: 35
    speed: 2
    xp: 100
    state: sleeping
    immune: [amok, burning, charm, grim, psionic, sleep, terror, toxic_gas, vertigo]
    intent: {if: health <= 1 / 8, text: flees if it is hit}
    rules:
      melt_away:
        description: >-
          At {floor(max_hp / 8)} HP or less, half of the hits on it make it teleport, and call up to
          four Spectral Rats and Grey Oni.
        when: hurt
        if: alive and health <= 1 / 8
        chance: 50%
        do:
          - say: The wounded Shadow Yog melts into the dark, and calls for help.
          - teleport: {region: den, seen: false, else: {region: den}}
          - summon:
              creature: [spectral_rat, grey_oni]
              count: 4
              at: {cross: 1, chance: 75%}
          - reveal: self
      last_of_ten:
        description: The last of the ten drops the Orb of Zot, and its creatures die with it.
        when: death
        if: count(shadow_yog) == 0
        do:
          - say: The last shadow tears apart, and its creatures with it. A red orb rolls free.
          - kill: denizen
          - drop: orb_of_zot

  spectral_rat:
    description: Half here and very fast. Its bolts are worse than its bite, which armor stops.
    glyph: r
    color: "#8fb8ff"
    tags: [denizen]
    hp: 150..255
    # The wiki has one figure, but a strong bolt and a weak bite: armor makes that difference.
    damage: 17..35
    accuracy: 50
    evasion: 32
    armor: 10
    speed: 4
    xp: 1
    state: wandering
    rules:
      sap:
        description: One in five of the bolts that hit weakens you.
        when: hit
        if: by(shadow)
        chance: 20%
        do: {apply: weakness}
    moves:
      shadow_bolt:
        extends: shadow_bolt
        description: From afar it fires a bolt that ignores armor.
    drops:
      - {item: meat, chance: 50%}

  grey_oni:
    description: A hungry troll that hits hard, twice in three turns.
    glyph: O
    color: "#a9b4c0"
    tags: [denizen]
    hp: 500
    damage: 55..115
    accuracy: 55
    evasion: 35
    armor: 32
    attack_delay: 1.5
    xp: 22
    state: wandering
    immune: [amok, terror]

encounters:
  shadow_yog:
    extends: halls_fight
    name: The Shadow Den
    description: >-
      Ten Shadow Yogs appear, asleep, when you walk out of the middle room, and all must die. The
      floor hides summoning traps. Fight from a doorway.
    boss: shadow_yog
    goal: Kill all ten Shadow Yogs.
    depth: 35
    sight: 6
    rules:
      arrival:
        when: start
        do: {say: This is the den where Yog-Dzewa's shadows hide.}
      lay_traps:
        description: One cell of the floor in twenty hides a summoning trap.
        when: start
        do: {terrain: {to: hidden_summoning_trap, at: {region: den, free: true, chance: 5%}}}
      footfall:
        description: The Shadow Yogs come at the first step that touches the floor outside.
        extends: on_leaving_start
        when: step
        if: not inside(start) and not flying
        do:
          - say: Your footstep echoes round the den. Ten shadows gather in the dark, and sleep.
          - summon: {creature: shadow_yog, count: 10, at: {region: den, seen: false}}
      stragglers:
        numbers: {wait: 20}
        description: >-
          Every {wait} turns a Spectral Rat or a Grey Oni arrives, if fewer than four are left.
        when: turn
        every: wait
        if: count(denizen) < 4
        do: {summon: {creature: [spectral_rat, grey_oni], at: {region: den, seen: false}}}
    par:
      level: 65
      gear:
        weapon: {level: level * 1.25}
        armor: {level: level * 0.95}
        ring_of_accuracy: {count: 1, level: level / 10}
        ring_of_elements: 0
        scroll_of_magic_mapping: 1
        potion_of_mind_vision: 2
      heroes:
        warrior: {gear: {potion_of_healing: 2, weapon: {level: level * 1.19}}}
        mage:
          gear:
            weapon: {item: glaive, level: level * 1.07}
            armor: {item: plate_armor}
            wand: {level: level * 0.31}
            potion_of_healing: 1
            spare_potions: null
            wand_of_disintegration: {level: level * 0.25}
        rogue:
          gear:
            ring_of_accuracy: 1
            ring_of_elements: 0
            potion_of_healing: 1
            spare_potions: null
            weapon: {level: level * 1.07}
        huntress: {gear: {potion_of_healing: 2, spare_potions: null}}
    arena:
      legend:
        "!": {terrain: summoning_trap, region: start}
        _: {region: start}
        "@": {region: start}
        +: {terrain: door, region: start}
        .: {region: den}
        r: {creature: spectral_rat, state: hunting, region: den}
        O: {creature: grey_oni, state: hunting, region: den}
      map: |
        #############################
        ########......###.....#######
        ####.....................####
        ##....#....#######...#..r..##
        #..r.......#!!!!!#..........#
        #.......#..#_____#....##....#
        #...##.....#_____#..........#
        ##.........#__@__#..#......##
        #......#...###+###......#...#
        #..O......................O.#
        ##....#..#.........#..#....##
        ####..........#..........####
        #######.....#####.....#######
        #############################
