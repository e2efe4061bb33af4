# Tengu's Hideout: he never stays put, and every jump brings another of his clan.

terrain:
  chest:
    description: Step on it to open it. Any that are left are yours when the fight is won.
    glyph: "="
    color: "#d9a05b"
    rules:
      open:
        description: It holds an Egg, a turret, a seeking cluster bomb, a berry or a little gold.
        when: enter
        if: is(hero)
        rare: The chests are behind a door, away from the fight.
        do: &open_the_chest
          - terrain: floor
          - one_of:
              - give: egg
              - give: mr_destructo
              - give: seeking_cluster_bomb
              - {weight: 2, do: {give: {item: [black_berry, blue_berry, cloud_berry, moon_berry]}}}
              - {weight: 3, do: {give: {item: gold, count: 1..5}}}

creatures:
  hideout_tengu:
    extends: tengu_assassin  # in tengu.yaml
    description: >-
      The assassin on his own ground, and better armed. He never stays put, and never fights alone.
    hp: 400
    # The wiki's prose says 40% more than in his cell, which holds only for the top of this range.
    damage: 15..25
    accuracy: 28
    armor: 20
    intent: {if: not (state(sleeping) or helpless), text: "next jump in {5 - mod(turn, 5)}"}
    rules:
      vanish:
        description: Every fifth turn he teleports and calls a Shinobi, up to seven.
        when: turn
        every: 5
        if: not (state(sleeping) or helpless)
        do:
          - teleport: {region: den, beyond_target: 1}
          - {if: count(shinobi) < 7, summon: shinobi}
          - alert: {who: self, to: hero}
    drops:
      - adamantite_ring
      - {item: gold, count: 1900..4000}

  shinobi:
    description: >-
      One of Tengu's clan: frail, but quick.
    glyph: s
    color: "#b48cff"
    hp: 35..50
    damage: 10..23
    accuracy: 25
    evasion: 15
    armor: 5
    speed: 2
    attack_delay: 0.75
    xp: 10
    resistant: [grim, poison, psionic, toxic_gas]
    rules:
      numbing_blades:
        description: One shuriken in five slows you for {slow.lasts} turns, even if it misses.
        when: attack
        if: by(ranged)
        chance: 20%
        do: {apply: slow}
    moves:
      shuriken:
        extends: shoot
        description: It throws shuriken whenever it has a clear shot and you are not next to it.

  rat_king:
    extends: bystander
    name: Rat King
    description: He is only hiding here. The chests are Tengu's, so he does not care who opens them.
    pronoun: he
    glyph: r
    color: "#ffd700"

encounters:
  hideout_tengu:
    extends: portal_fight
    name: Tengu's Hideout
    description: >-
      Tengu teleports every five turns and calls a Shinobi each time, up to seven. Splash yourself
      with dew for the haste to reach him. The Rat King sits on his chests in a side room.
    boss: hideout_tengu
    depth: 36
    rules:
      arrival:
        when: start
        do: {say: The key has led you to Tengu's own ground. His clan is near.}
      plunder:
        description: The winner gets what is left in the chests.
        when: end
        do: {each: {cell: {anywhere: true, terrain: chest}, do: *open_the_chest}}
    par:
      level: 22
      gear: {dew_vial: {charges: 30}, potion_of_healing: 1}
      heroes:
        warrior: {gear: {armor: {level: level / 4}, weapon: {level: level * 0.4}}}
        mage:
          gear:
            armor: {item: scale_armor}
            weapon: {level: level * 0.4}
            wand: {level: level * 0.23}
        rogue: {gear: {weapon: {level: level * 0.29}}}
        huntress:
          gear:
            armor: {item: scale_armor}
            weapon: {level: level * 0.4}
            boomerang: {level: level * 0.46}
    arena:
      legend:
        T: {creature: hideout_tengu, state: sleeping}
        R: rat_king
        =: chest
      regions:
        den: [5, 1, 15, 7]
      map: |
        ######################
        #######,,...~~########
        ######,......~~##=.=##
        #####...#...#...#...R#
        #..@..........T.+...##
        #####...#...#...#=.=##
        ######~~......,#######
        #######~~...,,########
        ######################
