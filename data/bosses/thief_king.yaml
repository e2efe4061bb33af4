# The Thief King: never be low on health while a Countdown runs.

buffs:
  countdown:
    name: Countdown
    numbers: {lasts: 5}
    description: >-
      When it ends you lose {floor(max_hp / 4)} HP, a quarter of your full HP. Nothing stops it, so
      heal first.
    color: "#ff5f87"
    harmful: true
    turns: lasts
    stacking: ignore
    rules:
      go_off:
        description: Each Shadow Bandit then heals {floor(max_hp / 8)} HP.
        when: end
        do:
          - value: floor(max_hp / 8)
            heal: {amount: value, who: shadow_bandit}
          - damage: max_hp / 4

creatures:
  thief_king:
    name: Thief King
    description: >-
      He floats over the pits of his own hall. His thrown knives may poison or slow; the one in his
      hand does neither.
    pronoun: he
    glyph: K
    color: "#f0c850"
    tags: [thief]
    hp: 500
    damage: 20..70
    accuracy: 25
    evasion: 28
    armor: 14
    xp: 16
    flags: [flying]
    resistant: [lightning]
    intent: {if: hero.has(countdown), text: "Countdown costs {floor(hero.max_hp / 4)} HP"}
    rules:
      coated_knives:
        numbers: {slow_for: 5, poisoned_for: 7..8}
        description: >-
          Each thrown knife may slow you for {slow_for} turns (10%) or poison you for {poisoned_for}
          (10%), even if it misses.
        when: attack
        if: by(ranged)
        do:
          - {chance: 10%, apply: {buff: slow, turns: slow_for}}
          - {chance: 10%, apply: {buff: poison, turns: poisoned_for}}
    moves:
      knife:
        extends: shoot
        description: He throws a knife whenever he has a clear shot and you are not next to him.
    drops:
      - adamantite_ring
      - {item: gold, count: 1900..4000}
      - chance: 33%
        item:
          [scroll_of_recharging, scroll_of_psionic_blast, scroll_of_magic_mapping, scroll_of_terror,
           scroll_of_lullaby, scroll_of_rage, scroll_of_teleportation, scroll_of_regrowth]

  shadow_bandit:
    description: A thief who does no harm by itself.
    glyph: b
    color: "#9b8fd1"
    tags: [thief]
    hp: 200
    damage: 0
    accuracy: 25
    evasion: 20
    armor: 20
    speed: 2
    xp: 10
    flags: [flying]
    rules:
      mark:
        description: >-
          Its touch starts a Countdown: {countdown.lasts} turns later you lose
          {floor(hero.max_hp / 4)} HP. Then it runs until it is cornered.
        when: hit
        if: not target.has(countdown)
        do:
          - say: "{self} marks you. In five turns it will cost a quarter of your health."
          - apply: countdown
          - become: fleeing
      turn_at_bay: {extends: turn_at_bay}
    drops:
      - {item: master_thieves_armband, chance: 33%}

encounters:
  thief_king:
    extends: city_fight
    name: The Hall of Pits
    description: >-
      A Shadow Bandit's touch starts a Countdown: five turns later you lose a quarter of your full
      HP, so heal before it ends. All three thieves must die. Kill the King first.
    boss: thief_king
    goal: Kill the Thief King and both Shadow Bandits.
    depth: 40
    win: appeared and count(thief) == 0
    rules:
      arrival:
        when: start
        do: {say: Coins ring on stone behind the door.}
      stand_and_deliver:
        description: The Thief King and two Shadow Bandits appear when you enter the hall.
        extends: on_leaving_start
        do:
          - say: The counting stops. The Thief King drifts out over the pits with two Bandits.
          - summon: {creature: thief_king, at: {region: throne}}
          - summon: {creature: shadow_bandit, count: 2, at: {region: guard}, regular: true}
    par:
      level: 32
      gear: {potion_of_healing: 1, potion_of_mending: 2}
      heroes:
        warrior: {gear: {weapon: {level: level * 0.2}}}
        mage: {gear: {potion_of_healing: 0, potion_of_mending: 1, spare_potions: null}}
        rogue: {gear: {weapon: {level: level * 0.22}}}
        huntress:
          gear:
            spare_potions: null
            weapon: {level: level * 0.3}
            boomerang: {level: level * 0.4}
    arena:
      legend:
        k: {region: throne}
        b: {region: guard}
      regions:
        start: [1, 3, 4, 7]
      map: |
        ####################
        ######............##
        #####..............#
        #~~~#.:.:.:.:.:.:..#
        #...#............b.#
        #..@+.........k....#
        #...#............b.#
        #~~~#.:.:.:.:.:.:..#
        #####..............#
        ######............##
        ####################
