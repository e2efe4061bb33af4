# Zot: bring a Tier-6 weapon and Spectacles, and pay no heed to his doubles.

terrain:
  eye_trap:
    extends: trap
    name: summoning trap
    description: It calls up to three Evil Eyes, once.
    color: "#ff8fa8"
    rules:
      spring:
        hidden: true
        rare: It lies in plain view, and off the way out.
        do:
          - terrain: spent_trap
          - summon: {creature: evil_eye, count: 1 + chance(50%) * (1..2), state: wandering}

creatures:
  zot:
    numbers: {heals: 50..99}
    description: >-
      The mad wizard of the Palantir, solid and trimmed with gold. He never sleeps, and his wounds
      close as you watch.
    pronoun: he
    glyph: Z
    color: "#ffd24a"
    hp: 10000
    damage: 300..400
    accuracy: 350
    evasion: 70
    armor: 100
    speed: 2
    xp: 20
    resistant: [poison]
    immune: [amok, burning, charm, grim, psionic, sleep, terror, toxic_gas, vampiric, vertigo]
    statuses: [thick_hide]
    vars: {strikes: 0, stung: 0}  # since his last teleport: his attacks, and whether he was hit
    intent:
      - {if: strikes >= 4, text: teleports if he is hit}
      - {if: hp < max_hp, text: healing fast}
    rules:
      regenerate:
        name: regeneration
        description: He heals {heals} HP each time that he acts, also while you look for him.
        when: turn
        do: {heal: heals}
      stun:
        description: One hit in ten paralyses you for a turn.
        when: hit
        chance: 10%
        do: {apply: {buff: paralysis, turns: 1}}
      count_strikes: {extends: count_strikes}
      conjure:
        description: >-
          Every hit on him with a weapon or a wand calls an Enchanted Evil Eye, or one time in six a
          double. They are asleep at first.
        when: taking_damage
        if: by(physical) or by(wand)
        do:
          - set: {stung: 1}
          - one_of:
              - weight: 5
                do: {summon: {creature: enchanted_evil_eye, at: &near {radius: 3, in_view: true}}}
              - summon: {creature: zot_phase, at: *near}
      undone:
        description: His doubles and Eyes die with him.
        when: death
        do:
          - say: Zot's creatures fade with him. Far away, Otiluke wakes from the stone.
          - kill: conjured
    moves:
      teleport:
        description: >-
          After four attacks he teleports anywhere in the caves, once he is hit or you are next to
          him.
        extends: blink
        if: strikes >= 4 and (stung or distance <= 1)
        do:
          - set: {strikes: 0, stung: 0}
          - teleport: {anywhere: true, beyond_target: 1}
      force_blast:
        extends: shoot
        description: >-
          He blasts you whenever he has a clear shot and you are not next to him. Armor softens it.

  zot_phase:
    name: Zot
    description: >-
      The mad wizard of the Palantir, or so it seems. The floor shows through his robes, and there
      is no gold on them.
    pronoun: he
    glyph: Z
    color: "#c9b98a"
    tags: [conjured]
    disguise: zot
    hp: 1000
    damage: 115..161
    accuracy: 100
    evasion: 41
    armor: 4
    speed: 2
    attack_delay: 0.5
    xp: 36
    state: sleeping
    resistant: [lightning]
    rules:
      conduct: {extends: conduct, rare: His caves are dry.}
    moves:
      lightning:
        extends: lightning_bolt
        description: At any range he throws lightning, which ignores armor, twice a turn.
        if: clear_shot
        time: null
    drops:
      - chance: 33%
        item:
          [scroll_of_recharging, scroll_of_psionic_blast, scroll_of_magic_mapping, scroll_of_terror,
           scroll_of_lullaby, scroll_of_rage, scroll_of_teleportation, scroll_of_regrowth]

  enchanted_evil_eye:
    extends: evil_eye  # in yog_dzewa.yaml
    description: An Evil Eye swollen with Zot's magic. It does not care what else its ray hits.
    glyph: E
    color: "#8fb8ff"
    tags: [conjured]
    hp: 404..407
    damage: 50..100
    accuracy: 30
    evasion: 41
    armor: 71
    xp: 16
    state: sleeping
    moves:
      # The wiki names both death rays and lightning. Its prose likens them to Evil Eyes: so rays.
      death_ray: {rare: null}
    drops:
      - {item: potion_of_mending, chance: 5%}

encounters:
  zot:
    extends: last_fight
    name: Inside the Palantir
    description: >-
      Zot heals fast and keeps teleporting, so you must hit very hard and find him again quickly.
      Wear Spectacles and drink mind vision to find him, and eat a moon berry for one blow of four
      times the damage. The real Zot is golden and never sleeps.
    boss: zot
    goal: >-
      Kill the real Zot, and the rest die with him. He heals {zot.heals} HP each time that he acts,
      and takes only a quarter of the damage from anything but a Tier-6 weapon, the Spork, a wand of
      firebolt or a wand of disintegration.
    depth: 99
    sight: 3
    rules:
      arrival:
        when: start
        do: {say: The Palantir cracks and draws you in. Something wicked waits in here.}
      cloud_the_mind:
        description: Mind vision and mapping need Spectacles here.
        when: start
        do: {apply: {buff: clouded, who: hero}}
      appear:
        description: When you step out of the central room, Zot appears somewhere in the dark.
        extends: on_leaving_start
        do:
          - say: Laughter rolls through the dark. Zot is here.
          - summon: {creature: zot, at: {anywhere: true, seen: false}}
      stray_phase:
        numbers: {wait: 25}
        description: Every {wait} turns another double of Zot appears.
        when: turn
        every: wait
        if: appeared
        do: {summon: {creature: zot_phase, at: {anywhere: true, seen: false}}}
      thanks:
        hidden: true
        when: end
        do:
          - say: "Otiluke calls: \"Thank you, friend. Come home with me: there is pudding.\""
          - give: {item: pudding_cup, who: hero}
    par:
      gear:
        spectacles: 1
        torch: 1
        potion_of_mind_vision: 2
        potion_of_healing: 1
        ankh: 1
        moon_berry: 1
      heroes:
        warrior: {gear: {weapon: {level: level * 0.353}}}
        mage:
          gear:
            wand: {level: level * 0.13}
            spare_potions: null
            weapon: {level: level * 0.39}
            wand_of_disintegration: {level: level * 0.161}
        rogue: {gear: {spare_potions: null}}
        huntress: {gear: {potion_of_healing: 4, spare_potions: null}}
    arena:
      legend:
        "!": eye_trap
      regions:
        start: [10, 4, 14, 8]
      map: |
        #########################
        #######...........#######
        ####.................####
        ###...#..#######..#...###
        ##.......#!!!!!#.......##
        #........#.....#........#
        #...#....#.....#....#...#
        #........#..@..#........#
        #........###+###........#
        #..#.................#..#
        ##......#.......#......##
        ###...................###
        #####.......#.......#####
        ########.........########
        #########################
