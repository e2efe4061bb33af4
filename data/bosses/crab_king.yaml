# The Crab King: every wound that you deal comes back as lightning, so get out of the water.

rules:
  charge_the_shell:
    description: Each point of damage taken adds a point to the Lightning Shell's charge.
    quiet: true
    when: hurt
    if: count(lightning_shell) > 0 and not by(lightning_shell)
    do: {add: {fight.charge: amount}}

creatures:
  crab_king:
    name: Crab King
    description: >-
      A hoarder in stolen armor. His wounds charge the Lightning Shell, and he draws on that charge
      to mend them.
    pronoun: he
    glyph: K
    color: "#e0564f"
    hp: 300
    damage: 20..50
    accuracy: 35
    evasion: 30
    armor: 10
    speed: 2
    xp: 20
    resistant: [grim, poison, psionic, toxic_gas]
    vars: {strikes: 0}
    intent: {if: hp < max_hp and fight.charge > 10, text: "drawing {floor(fight.charge / 10)} HP"}
    rules:
      charge_the_shell: {extends: charge_the_shell}
      draw_on_the_shell:
        name: the Shell's charge
        description: >-
          While he is hurt and the Shell's charge is over 10, he takes a tenth of it as healing each
          time that he acts.
        when: turn
        if: hp < max_hp and fight.charge > 10
        do:
          value: floor(fight.charge / 10)
          do: [{heal: value}, {add: {fight.charge: -value}}]
      count_strikes: {extends: count_strikes}
    moves:
      scuttle:
        description: After four attacks he teleports away, if you are next to him.
        extends: blink
        if: strikes >= 4 and distance <= 1
        do:
          - set: {strikes: 0}
          - teleport: {radius: 8, in_view: true, beyond_target: 1}
      harpoon:
        extends: shoot
        description: He throws a harpoon whenever he has a clear shot and you are not next to him.
    drops:
      - adamantite_armor
      - {item: gold, count: 1900..4000}

  lightning_shell:
    name: Lightning Shell
    description: >-
      All the damage that you deal here charges it, and it gives that back as lightning, wherever
      you are. Hitting it in melee earns a bolt at once.
    glyph: "0"
    color: "#9fe3ff"
    hp: 600
    accuracy: 100
    evasion: 0
    armor: 10
    speed: 0
    xp: 25
    state: passive
    flags: [anchored]
    resistant: [lightning, grim, psionic]
    immune: [terror, toxic_gas]
    rules:
      charge_the_shell:
        extends: charge_the_shell
        rare: &left_alone A hero who knows better leaves the Shell alone.
      conduct: {extends: conduct}
      discharge:
        name: lightning bolt
        description: >-
          With more than 21 charge it may fire at you on any turn, and the more it holds the
          likelier that is. The bolt ignores armor, and does a quarter to a half of the charge.
        when: turn
        if: fight.charge > 21 and not helpless
        chance: 1 - 21 / fight.charge
        do:
          # Its lightning is drawn to all that lives, so a spark strays to one of its own.
          - damage: {amount: 1, type: lightning, who: {group: allies, pick: 1}}
          - &bolt
            value: flat(fight.charge / 4, fight.charge / 2 - 1)
            do:
              - add: {fight.charge: -value}
              - attack: {damage: value, magic: true, type: lightning, who: hero}
      backlash:
        description: A hit in melee makes it fire at once.
        when: hurt
        if: alive and not helpless and by(melee) and target.is(hero)
        rare: *left_alone
        do: *bolt
      crackle:
        when: turn
        if: fight.charge >= 60
        cooldown: 10
        do: {say: The Lightning Shell crackles with all the damage that you have dealt.}
      go_dark:
        description: When it breaks, all the charge is lost.
        when: death
        rare: *left_alone
        do:
          - say: The Lightning Shell cracks, and its charge drains away.
          - set: {fight.charge: 0}
    drops: [red_dew]

  hermit_crab:
    description: >-
      It guards the Lightning Shell, and throws lightning from afar. Big blows barely hurt it.
    glyph: c
    color: "#e8a87c"
    hp: 20
    damage: 10..20
    accuracy: 25
    evasion: 22
    armor: 4
    xp: 6
    resistant: [lightning]
    rules:
      charge_the_shell: {extends: charge_the_shell}
      absorb:
        numbers: {heavy: 6, taken: 1}
        description: >-
          While the Shell stands, a hit of {heavy} or more does it only {taken}, and the rest
          charges the Shell. Lightning gets through.
        when: taking_damage
        if: amount >= heavy and not by(lightning) and count(lightning_shell) > 0
        do:
          - add: {fight.charge: amount - taken}
          - set: {amount: taken}
          - say: The Hermit Crab ducks in, and the Lightning Shell drinks the blow.
      conduct: {extends: conduct}
    moves:
      lightning:
        extends: lightning_bolt
        description: >-
          From afar it throws lightning, which ignores armor. That takes it {delay} turns.
    drops:
      - golden_key
      - {item: [black_berry, blue_berry, cloud_berry, moon_berry], chance: 33%}

encounters:
  crab_king:
    extends: cave_fight
    name: The Flooded Hall
    description: >-
      All the damage that you deal charges the Lightning Shell, which throws it back at you. The
      whole floor is water, where lightning is half as bad again: levitate, and hit only the King.
    boss: crab_king
    depth: 38
    vars: {charge: 20}
    shown: [charge]
    rules:
      arrival:
        when: start
        do: {say: Deep water surges behind the door.}
      high_tide:
        description: The Crab King, the Shell and four Hermit Crabs appear when you enter the hall.
        extends: on_leaving_start
        do:
          - say: The water heaves. The Crab King surfaces, and a great shell begins to hum.
          - summon: {creature: crab_king, at: {region: throne}}
          - summon: {creature: lightning_shell, at: {region: mount}, regular: true}
          - summon:
              creature: hermit_crab
              count: 4
              at: {cross: 1, around: lightning_shell}
              regular: true
    par:
      level: 30
      gear: {potion_of_healing: 2, potion_of_levitation: 2}
      heroes:
        warrior: {gear: {potion_of_healing: 4}}
        mage: {gear: {potion_of_healing: 1}}
        rogue: {gear: {potion_of_healing: 2, weapon: {level: level * 0.34}}}
        huntress:
          gear:
            spare_potions: null
            weapon: {level: level * 0.31}
            boomerang: {level: level * 0.37}
    arena:
      floor: water
      legend:
        _: floor
        "@": {terrain: floor}
        k: {region: throne}
        s: {region: mount}
      regions:
        start: [1, 3, 4, 7]
      map: |
        ####################
        ######............##
        #####..............#
        #~~~#..&...&...&...#
        #___#..............#
        #__@+.......k....s.#
        #___#..............#
        #~~~#..&...&...&...#
        #####..............#
        ######............##
        ####################
