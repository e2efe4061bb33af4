# Yog-Dzewa: kill three Fists, and leave the Infecting Fist alive.

creatures:
  yog_dzewa:
    name: Yog-Dzewa
    description: >-
      A buried god, all eye. It never strikes. Its armor is 10, and 30 more for each living Fist.
    glyph: Y
    color: "#ff5fd0"
    hp: 2000
    accuracy: 0
    evasion: 25
    # The wiki says both that Fists add armor and that they cut all damage. Its figures are armor.
    armor: 10 + 30 * count(fist)
    speed: 0
    xp: 50
    state: passive
    flags: [vigilant, anchored]
    immune: [amok, burning, charm, grim, psionic, sleep, terror, toxic_gas, vertigo]
    intent:
      - {if: count(fist) > 1, text: "armored by {count(fist)} Fists"}
      - {if: count(fist) == 1, text: armored by 1 Fist}
    rules:
      shed_larva:
        description: Each hit with a weapon shakes a God's Larva loose, and calls the Fists to you.
        when: struck
        if: by(physical)
        do:
          - summon: {creature: gods_larva, at: {radius: 1}, delay: 0}
          - alert: {who: allies, to: target}
      downfall:
        description: Its Fists and Evil Eyes die with it.
        when: death
        do: [{kill: fist}, {kill: evil_eye}]
    drops: [skeleton_key]
    phases:
      retreat:
        description: >-
          It teleports out of sight. If no Fist lives, all four return with 2-4 Evil Eyes.
        starts: health <= 12.5%
        do:
          - teleport: &out_of_sight {region: halls, seen: false, else: {region: halls}}
          # One sentence of the wiki lets the Eyes come regardless; the rest of it does not.
          - if: count(fist) == 0
            do:
              - say: Yog-Dzewa flees into the dark, and all four Fists rise again!
              - summon: {creature: evil_eye, count: 2..4}
              - &raise_the_fists
                area: *out_of_sight
                do:
                  - summon: {creature: burning_fist, at: area, regular: true}
                  - summon: {creature: infecting_fist, at: area, regular: true}
                  - summon: {creature: pinning_fist, at: area, regular: true}
                  - summon: {creature: rotting_fist, at: area, regular: true}
            else:
              say: Yog-Dzewa flees into the dark. While one Fist lives, it can raise no more.

  gods_larva:
    name: God's Larva
    description: A frail grub. Every blow on Yog-Dzewa makes another.
    glyph: l
    color: "#e8b8d8"
    hp: 25
    damage: 15..20
    accuracy: 30
    evasion: 20
    armor: 8

  fist_of_yog:
    abstract: true
    tags: [fist]
    accuracy: 36
    evasion: 25
    state: wandering

  burning_fist:
    extends: fist_of_yog
    description: A fist of Yog-Dzewa, wreathed in flame.
    glyph: B
    color: "#ff7a1a"
    hp: 1000
    damage: 40..52
    armor: 25
    resistant: [grim]
    immune: [amok, fire, burning, psionic, sleep, terror, toxic_gas, vertigo]
    rules:
      blaze:
        description: It sets fire to every cell next to it.
        quiet: true
        when: turn
        do: {release: {gas: fire, amount: 2, at: {radius: 1}}}
      sap:
        description: Half of the bolts that hit weaken you.
        when: hit
        if: by(shadow)
        chance: 50%
        do: {apply: weakness}
    moves:
      shadow_bolt:
        extends: shadow_bolt
        numbers: {delay: 2}
        description: At any range it fires a bolt that ignores armor. That takes it {delay} turns.
        if: clear_shot
        time: delay

  pinning_fist:
    extends: fist_of_yog
    description: A fist of Yog-Dzewa that holds you in place for the others.
    glyph: P
    color: "#b8935a"
    hp: 1000
    damage: 30..42
    armor: 25
    resistant: [grim, toxic_gas]
    immune: [amok, fire, burning, psionic, sleep, terror, vertigo]
    rules:
      pin:
        numbers: {lasts: 20}
        description: >-
          One in ten of the bolts that hit roots you for {lasts} turns. Then it may run until you
          are free.
        when: hit
        if: by(ranged)
        chance: 10%
        do:
          - apply: {buff: roots, turns: lasts}
          - {if: target.has(roots), chance: 50%, become: fleeing}
      come_back:
        extends: come_back
        if: state(fleeing) and sees_target and not target.has(roots)
        rare: It seldom runs, and is mostly cornered before the roots wear off.
      turn_at_bay: {extends: turn_at_bay}
    moves:
      pinning_bolt:
        extends: shadow_bolt
        numbers: {delay: 2}
        description: From afar it fires a bolt that ignores armor. That takes it {delay} turns.
        time: delay

  infecting_fist:
    extends: fist_of_yog
    description: A fist of Yog-Dzewa that spends much of the fight running away.
    glyph: I
    color: "#7fd13b"
    hp: 2000
    damage: 44..86
    armor: 35
    resistant: [grim, psionic]
    immune: [amok, poison, sleep, terror, toxic_gas, vertigo]
    rules:
      reek:
        description: It pours out toxic gas every turn.
        quiet: true
        when: turn
        do: {release: {gas: toxic_gas, amount: 30}}
      infect:
        extends: sting_and_run
        numbers: {lasts: 7..8}
        description: >-
          Half of its hits poison you for {lasts} turns. Then it runs until the poison ends or it is
          cornered.
        chance: 50%
        do:
          - apply: {buff: poison, turns: lasts}
          - become: fleeing
      come_back: {extends: come_back}
      turn_at_bay: {extends: turn_at_bay}

  rotting_fist:
    extends: fist_of_yog
    description: A fist of Yog-Dzewa that heals fast in water, so fight it on dry ground.
    glyph: R
    color: "#4fd1b0"
    hp: 2000
    damage: 44..86
    armor: 35
    resistant: [grim, psionic]
    immune: [amok, poison, sleep, terror, toxic_gas, vertigo]
    intent: {if: over(water) and hp < max_hp, text: healing in water}
    rules:
      ooze:
        description: One hit in three leaves caustic ooze on you.
        when: hit
        chance: 1 / 3
        do: {apply: caustic_ooze}
      soak:
        name: water
        numbers: {heals: 50}
        description: In water it heals {heals} HP a turn.
        when: turn
        if: over(water)
        do: {heal: heals}

  evil_eye:
    description: A floating, short-sighted eye. Its ray burns through friend and foe alike.
    glyph: e
    color: "#ff8fa8"
    hp: 200..275
    damage: 14..45
    accuracy: 55
    evasion: 32
    armor: 32
    attack_delay: 1.6
    sight: 4
    xp: 13
    flags: [flying]
    resistant: [disintegration, grim, vampiric]
    immune: [terror]
    moves:
      death_ray: {extends: death_ray, rare: "Eyes come only if every Fist was killed."}
    drops:
      - {item: potion_of_healing, chance: 10%}
      - {item: mystery_meat, chance: 50%}

encounters:
  yog_dzewa:
    extends: halls_fight
    name: The Demon Halls
    description: >-
      Each of four Fists adds to Yog-Dzewa's armor. Near death the god teleports, and if no Fist
      lives it raises them all again. So spare the Infecting Fist, kill the other three, and leave
      the larvae alone.
    boss: yog_dzewa
    goal: Kill Yog-Dzewa. The Fists need not die first.
    depth: 25
    sight: 4
    rules:
      arrival:
        when: start
        do: {say: "A voice shakes the walls: \"You have dug down to your doom.\""}
      awakening:
        description: Your first step melts the walls, and Yog-Dzewa and its four Fists appear.
        extends: on_leaving_start
        do:
          - say: The walls melt away. Something vast opens its eye in the dark.
          - terrain: {to: embers, at: {region: shell, walls: true}}
          - summon: {creature: yog_dzewa, at: {region: lairs}}
          - *raise_the_fists
          - reveal: everyone
    par:
      gear: {potion_of_healing: 5}
      heroes:
        warrior: {gear: {weapon: {level: level * 0.33}}}
        mage: {gear: {spare_potions: null}}
        rogue: {gear: {spare_potions: null}}
        huntress:
          gear:
            spare_potions: null
            weapon: {level: level * 0.33}
            boomerang: {level: level * 0.45}
    arena:
      legend:
        =: {terrain: wall, region: shell}
        y: {region: lairs}
        "@": {region: start}
      regions:
        halls: [6, 1, 23, 11]
      map: |
        #########################
        #########....####....####
        #####.....~~......y..####
        #####..#..~~~..#........#
        #====...............#...#
        #...=.......#......~~...#
        #.@.=...........y.~~~~..#
        #...=...#..........~~...#
        #====..........#........#
        #####.~~....#.......#...#
        #####.~~~.........y..####
        #########....####....####
        #########################
