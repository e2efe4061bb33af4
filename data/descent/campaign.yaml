# Descent: six fights, in three tiers and a finale. A boss's numbers are for its later stage.

mutators:
  first_fight:
    name: First fight
    description: The boss has a third less HP.
    patch:
      creatures.boss.rules.young:
        {when: spawn, hidden: true, quiet: true, do: {set: {max_hp: max_hp * 2 / 3}}}
  third_fight:
    name: Third fight
    description: The boss has a quarter less HP.
    patch:
      creatures.boss.rules.young:
        {when: spawn, hidden: true, quiet: true, do: {set: {max_hp: max_hp * 3 / 4}}}

campaigns:
  descent:
    name: Descent
    description: Six fights of position, on a route that you choose, with relics, omens and ranks.
    order: 1
    heroes: [warrior, mage, rogue, huntress]
    stages:
      - bosses: &upper [goo, tengu, yeti]
        mutators: [first_fight]
      - bosses: *upper
        omens: &omens
          - darkness
          - flood
          - crumbling
          - rockfall
          - vermin
          - spiked_floor
          - tremors
          - carapace
          - thin_wine
          - short_temper
          - wisps
          - rubble
      - bosses: &middle [gnoll, dm300, tomb_lord]
        omens: *omens
        mutators: [third_fight]
      - {bosses: *middle, omens: *omens}
      - {bosses: [crab_king, skeleton_king, dwarf_king], omens: *omens}
      - {bosses: [yog, zot], omens: *omens, offered: 1}
    briefings:
      goo: {prize: goo_heart}
      tengu: {prize: tengu_mask}
      yeti: {prize: yeti_pelt}
      gnoll: {prize: trick_darts}
      dm300: {prize: dynamo}
      tomb_lord: {prize: gilded_wrap}
      crab_king: {prize: conch, without: [flood]}
      skeleton_king: {prize: bone_crown}
      dwarf_king: {prize: royal_seal}
      yog: {prize: yog_eye}
      zot: {prize: zot_orb}
    ranks:
      - rank_1
      - rank_2
      - rank_3
      - rank_4
      - rank_5
      - rank_6
      - rank_7
      - rank_8
      - rank_9
      - rank_10
    picks:
      relic: {name: Relic, choices: 3, items: relic}
      training:
        name: Training
        choices: 2
        items: upgrade
        always:
          flask:
            name: Larger flask
            description: Your flask holds one more draught.
            do: {with_item: {item: flask, do: {add: {item.level: 1, item.charges: 1}}}}
    rest: [{with_item: {item: flask, do: {set: {item.charges: 99}}}}]
    medals:
      unhurt: {name: Unhurt, description: Win without losing HP., if: camp.damage == 0}
      sober: {name: No flask, description: Win without a draught., unused: flask}
      fast: {name: Fast, description: Win within 35 turns., if: camp.turns <= 35}
