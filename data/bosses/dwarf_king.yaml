# The Dwarf King: kill him between his pedestals, then take a pickaxe to his Tomb.

terrain:
  pedestal:
    description: The Dwarf King will come back to it later.
    glyph: _
    color: "#8c8c8c"
  lit_pedestal:
    description: The Dwarf King's next stop. He cannot use it while someone else stands on it.
    glyph: "☼"
    color: "#ffe066"
    background: "#4a3d10"

buffs:
  royal_ward:
    description: Nothing can harm the Tomb while the Dwarf King lives.
    color: "#ffe066"
    flags: [invulnerable, inert]

creatures:
  dwarf_king:
    description: >-
      He traded his court for endless life. Whenever he is short of Undead Dwarves, he walks to the
      lit pedestal, raises more and heals.
    pronoun: he
    glyph: K
    color: "#f0c850"
    tags: [undying]
    hp: 500
    damage: 20..38
    accuracy: 32
    evasion: 25
    armor: 14
    xp: 40
    resistant: [grim, psionic]
    immune: [terror, toxic_gas]
    vars: {army: 1, wanted: 0}  # the dwarves that he should have, and those that he lacks
    intent:
      - {if: wanted > 0 and over(lit_pedestal), text: raising the dead}
      - {if: wanted > 0, text: going to the pedestal}
    rules:
      mend:
        numbers: {heals: 6..12}
        description: One turn in three he heals {heals} HP.
        when: turn
        if: hp < max_hp
        chance: 1 / 3
        do: {heal: heals}
      muster:
        description: He wants one Undead Dwarf, and one more for each fifth of his health lost.
        quiet: true
        when: turn
        area: {anywhere: true, terrain: lit_pedestal}
        do:
          - set: {army: 1 + floor(5 * (max_hp - hp) / max_hp)}
          # While someone else stands on the lit pedestal, he fights instead.
          - set: {wanted: "if(caught(others) > 0, 0, army - count(undead_dwarf))"}
      change_pedestal:
        description: If he attacks someone on the lit pedestal, the other lights up instead.
        when: attack
        if: target.over(lit_pedestal)
        do:
          - terrain: {to: lit_pedestal, at: {region: pedestals}}
          - terrain: {to: pedestal, at: target}
      last_rites:
        description: His death lifts the ward from the Tomb, and raises four Dwarf Liches round it.
        when: death
        do:
          - say: The Dwarf King falls, and Liches rise round his Tomb. Now break it!
          - cure: {buff: royal_ward, who: dwarf_king_tomb}
          - summon:
              creature: dwarf_lich
              count: 4
              at: {cross: 1, around: dwarf_king_tomb}
              regular: true
    moves:
      # The wiki has him heal on a pedestal, and stop once his army is whole: so only as he summons.
      raise_the_dead:
        name: raising the dead
        description: >-
          On the lit pedestal he summons the Undead Dwarves that he lacks, and heals anything up to
          nearly all of his HP. Then the other pedestal lights up.
        if: wanted > 0 and over(lit_pedestal)
        do:
          - say: The Dwarf King calls up his court, and draws life from the pedestal.
          - summon: {creature: undead_dwarf, count: wanted, delay: 0}
          - heal: 1..(max_hp - hp - 1)
          - terrain: {to: lit_pedestal, at: {region: pedestals}}
          - terrain: pedestal
      walk_to_pedestal:
        hidden: true
        while: [hunting, searching]
        if: wanted > 0 and not over(lit_pedestal)
        do:
          step:
            toward: {anywhere: true, terrain: lit_pedestal}
            blocked: {if: distance <= 1, do: attack}
    drops: [sokoban_page_4]

  dwarf_king_tomb:
    name: King's Tomb
    description: >-
      The seat of the Dwarf King's power. Once he is dead, four blows of a pickaxe break it.
    glyph: "0"
    color: "#cfcfcf"
    tags: [undying]
    hp: 600
    accuracy: 0
    evasion: 5
    armor: 8
    speed: 0
    xp: 10
    state: passive
    flags: [vigilant, anchored]
    statuses: [royal_ward]
    rules:
      crack:
        description: A pickaxe takes {ceil(max_hp / 4)} HP with every hit.
        when: struck
        if: by(pickaxe)
        do: {set: {amount: ceil(max_hp / 4)}}
      crumble:
        description: When it breaks, every Undead Dwarf and Dwarf Lich dies.
        when: death
        do:
          - say: The Tomb splits, and the King's court falls to dust.
          - kill: courtier
    drops:
      - skeleton_key
      - armor_kit
      - {item: gold, count: 4900..10000}

  undead_dwarf:
    description: >-
      A bearded skeleton. The Dwarf King replaces each one that you kill, and heals as he does.
    glyph: d
    color: "#d8d0b8"
    tags: [courtier]
    hp: 50
    damage: 12..16
    accuracy: 16
    evasion: 15
    armor: 5
    state: wandering
    immune: [grim, paralysis]
    rules:
      grip:
        description: One hit in five paralyses you for a turn.
        when: hit
        chance: 20%
        do: {apply: {buff: paralysis, turns: 1}}

  dwarf_lich:
    description: It hurls bones from afar, and runs from a blade.
    glyph: L
    color: "#b48cff"
    tags: [courtier]
    hp: 190..240
    damage: 20..32
    accuracy: 45..46
    evasion: 32..34
    armor: 16
    speed: 2..3
    xp: 14
    resistant: [poison, vampiric]
    rules:
      stun:
        description: One hit in 15 that hurts you paralyses you for a turn.
        when: after_hit
        if: amount > 0
        chance: 1 / 15
        do: {apply: {buff: paralysis, turns: 1}}
      raise_wraith:
        description: If you corner it, it raises Red Wraiths.
        when: cornered
        if: distance <= 1
        rare: The Tomb usually breaks before anyone corners a Lich.
        do: {summon: red_wraith}
    moves:
      bone_shower:
        extends: shoot
        description: It hurls bones whenever it has a clear shot and you are not next to it.
      keep_distance: {extends: back_away, if: null, hidden: true}
    drops:
      - {item: black_berry, chance: 20%}
      - {item: potion_of_healing, chance: 20%}

  red_wraith:
    description: One touch ends it, but it dodges almost any blade. Use a wand, or surprise.
    glyph: w
    color: "#ff5f5f"
    hp: 1
    damage: 1..(3 + depth)
    accuracy: 10 + depth
    evasion: 5 * (10 + depth)
    xp: 1
    flags: [flying]
    immune:
      [grim, terror, amok, charm, sleep, toxic_gas, psionic, vertigo, burning, paralysis, roots,
       frost]
    rules:
      dread:
        description: One hit in four gives you vertigo, so that your steps go astray.
        when: hit
        chance: 25%
        rare: Only a cornered Lich raises one.
        do: [{apply: vertigo}, {apply: terror}]
    drops:
      - item: [yellow_dew, red_dew]
      - {item: ring_of_wealth, chance: 4%}

encounters:
  dwarf_king:
    extends: city_fight
    name: The Throne Hall
    description: >-
      The Dwarf King heals whenever he raises the dead at the lit pedestal, so leave his dwarves
      alone and hit him. Then break his Tomb while the Liches shoot: a pickaxe does it in four
      blows.
    boss: undying
    goal: Kill the Dwarf King, and then break his Tomb.
    depth: 20
    rules:
      audience:
        description: When you step in, the door locks and the Dwarf King appears.
        extends: on_leaving_start
        do:
          - say: Iron doors slam behind you. The Dwarf King steps down to meet you.
          - terrain: {to: locked_door, at: {region: doorway}}
          - summon: {creature: dwarf_king, at: {region: throne}, delay: 1}
    par:
      gear:
        potion_of_healing: 1
        pickaxe: {equipped: false}
      heroes:
        warrior: {gear: {weapon: {level: level * 0.2}}}
        mage:
          gear:
            potion_of_healing: 1
            spare_potions: null
            weapon: {level: level * 0.26}
            wand: {level: level * 0.2}
            wand_of_disintegration: {level: level * 0.2}
        rogue: {gear: {weapon: {level: level * 0.26}}}
        huntress:
          gear:
            armor: {level: level * 0.26}
            potion_of_healing: 1
            spare_potions: null
            weapon: {level: level * 0.33}
            boomerang: {level: level * 0.42}
    arena:
      legend:
        T: dwarf_king_tomb
        +: {terrain: door, region: doorway}
        k: {region: throne}
        "1": {terrain: lit_pedestal, region: pedestals}
        "2": {terrain: pedestal, region: pedestals}
      regions:
        start: [1, 3, 3, 7]
      map: |
        ##################
        #####...........##
        ####.............#
        #..#..&.&.1.&.&..#
        #..#.............#
        #.@+.........k.T.#
        #..#.............#
        #..#..&.&.2.&.&..#
        ####.............#
        #####...........##
        ##################
