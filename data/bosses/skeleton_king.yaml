# The Skeleton King: burn your way in, then run down a skull that curses and flees.

creatures:
  royal_bones:
    abstract: true
    accuracy: 25
    evasion: 30
    xp: 10
    flags: [flying]
    immune: [fire, burning]
    drops:
      - &flame {item: potion_of_liquid_flame, chance: 10%}

  skeleton_king:
    extends: royal_bones
    name: Skeleton King
    description: A crowned skull as tall as you, who curses you and runs.
    pronoun: he
    glyph: K
    color: "#f0e6c8"
    hp: 550
    damage: 20..40
    armor: 25
    intent: {if: state(fleeing), text: flees while you are weak}
    rules:
      wither:
        description: Half of his hits weaken you. Then he flees until your strength returns.
        when: hit
        chance: 50%
        do:
          - apply: weakness
          - say: The Skeleton King saps your strength and flees. Corner him!
          - become: fleeing
      come_back: {extends: come_back, if: state(fleeing) and not target.has(weakness)}
    moves:
      bone_shard:
        extends: shoot
        description: He spits bone whenever he has a clear shot and you are not next to him.
    drops:
      - adamantite_weapon
      - {item: gold, count: 1900..4000}
      - *flame

  skeleton_hand:
    abstract: true
    extends: royal_bones
    glyph: h
    tags: [hand]
    hp: 300
    damage: 10..30
    armor: 15
    rules:
      come_back:
        extends: come_back
        if: state(fleeing) and not (target.has(burning) or target.has(roots))

  burning_hand:
    extends: skeleton_hand
    description: The Skeleton King's left hand, wrapped in flame.
    color: "#ff7a1a"
    rules:
      ignite:
        description: Half of its hits set you alight. Then both Hands flee until the flames are out.
        when: hit
        chance: 50%
        do:
          - apply: burning
          - &both_flee {become: {state: fleeing, who: hand}}

  rooting_hand:
    extends: skeleton_hand
    description: The Skeleton King's right hand, overgrown with roots.
    glyph: H
    color: "#b8935a"
    rules:
      grip:
        numbers: {lasts: 20}
        description: >-
          Half of its hits root you for {lasts} turns. Then both Hands flee until you are free.
        when: hit
        chance: 50%
        do:
          - apply: {buff: roots, turns: lasts}
          - *both_flee

encounters:
  skeleton_king:
    extends: portal_fight
    name: The Overgrown Crypt
    description: >-
      Throw liquid flame at the shrubs to get in; nothing else here burns. The King and his Hands
      flee once they have cursed you. Hit only the King, and keep away from the Burning Hands.
    boss: skeleton_king
    depth: 37
    rules:
      way_in:
        when: start
        do: {say: Drums beat beyond the shrubs. Take the flask and throw it at them.}
      # So that a wasted flask does not shut the hero out for good.
      smoked_out:
        numbers: {wait: 40}
        description: If you stay outside for {wait} turns, the shrubs are set alight.
        when: turn
        every: wait
        once: true
        do:
          each:
            cell: {region: start, terrain: shrub, pick: 1}
            do:
              - say: Something on the far side puts a torch to the shrubs.
              - release: {gas: fire, amount: 2, at: {around: spot, terrain: shrub}}
      drums:
        description: The Skeleton King and his Hands appear when you enter the hall.
        extends: on_leaving_start
        do:
          - say: The drums stop. A great skull rises from the grass, and two hands with it.
          - summon: {creature: skeleton_king, at: {region: throne}}
          - summon: {creature: burning_hand, at: {region: guard}, regular: true}
          - summon: {creature: rooting_hand, at: {region: guard}, regular: true}
    par:
      level: 20
      gear: {potion_of_levitation: 1}
      heroes:
        warrior:
          gear:
            armor: {level: level / 4}
            potion_of_healing: 2
            weapon: {level: level * 0.26}
        mage: {gear: {potion_of_healing: 2}}
        rogue: {gear: {potion_of_healing: 1}}
        huntress:
          gear:
            potion_of_healing: 2
            weapon: {level: level * 0.26}
            boomerang: {level: level * 0.31}
    arena:
      legend:
        "!": {item: potion_of_liquid_flame}
        k: {region: throne}
        h: {region: guard}
      regions:
        start: [1, 3, 6, 7]
      map: |
        ######################
        #######,,"..%,,...",,#
        #######,.....,.......#
        #~~~###..&.,.&...&...#
        #....%#.......,..h...#
        #@!..%+..,........k..#
        #....%#....,.....h...#
        #~~~###..&...&.,.&...#
        #######,.......,.....#
        #######,",..,,%...,",#
        ######################
