# Descent: six fights, in three tiers and a finale. A boss's numbers are for its later stage.

mutators:
  descent_first_fight:
    name: First fight
    description: The boss has a third less HP.
    patch:
      creatures.descent_boss.rules.young:
        {when: spawn, hidden: true, quiet: true, do: {set: {max_hp: max_hp * 2 / 3}}}
  descent_third_fight:
    name: Third fight
    description: The boss has a quarter less HP.
    patch:
      creatures.descent_boss.rules.young:
        {when: spawn, hidden: true, quiet: true, do: {set: {max_hp: max_hp * 3 / 4}}}

campaigns:
  descent:
    name: Descent
    description: Six fights of position, on a route that you choose, with relics, omens and ranks.
    order: 1
    heroes: [descent_warrior, descent_mage, descent_rogue, descent_huntress]
    stages:
      - bosses: &upper [descent_goo, descent_tengu, descent_yeti]
        mutators: [descent_first_fight]
      - bosses: *upper
        omens: &omens
          - descent_darkness
          - descent_flood
          - descent_crumbling
          - descent_rockfall
          - descent_vermin
          - descent_spiked_floor
          - descent_tremors
          - descent_carapace
          - descent_thin_wine
          - descent_short_temper
          - descent_wisps
          - descent_rubble
      - bosses: &middle [descent_gnoll, descent_dm300, descent_tomb_lord]
        omens: *omens
        mutators: [descent_third_fight]
      - {bosses: *middle, omens: *omens}
      - {bosses: [descent_crab_king, descent_skeleton_king, descent_dwarf_king], omens: *omens}
      - {bosses: [descent_yog, descent_zot], omens: *omens, offered: 1}
    briefings:
      descent_goo: {prize: descent_goo_heart}
      descent_tengu: {prize: descent_tengu_mask}
      descent_yeti: {prize: descent_yeti_pelt}
      descent_gnoll: {prize: descent_trick_darts}
      descent_dm300: {prize: descent_dynamo}
      descent_tomb_lord: {prize: descent_gilded_wrap}
      descent_crab_king: {prize: descent_conch, without: [descent_flood]}
      descent_skeleton_king: {prize: descent_bone_crown}
      descent_dwarf_king: {prize: descent_royal_seal}
      descent_yog: {prize: descent_yog_eye}
      descent_zot: {prize: descent_zot_orb}
    ranks:
      - descent_rank_1
      - descent_rank_2
      - descent_rank_3
      - descent_rank_4
      - descent_rank_5
      - descent_rank_6
      - descent_rank_7
      - descent_rank_8
      - descent_rank_9
      - descent_rank_10
    picks:
      relic: {name: Relic, choices: 3, items: descent_relic}
      training:
        name: Training
        choices: 2
        items: descent_upgrade
        always:
          flask:
            name: Larger flask
            description: Your flask holds one more draught.
            do: {with_item: {item: descent_flask, do: {add: {item.level: 1, item.charges: 1}}}}
    rest: [{with_item: {item: descent_flask, do: {set: {item.charges: 99}}}}]
    medals:
      unhurt: {name: Unhurt, description: Win without losing HP., if: camp.damage == 0}
      sober: {name: No flask, description: Win without a draught., unused: descent_flask}
      fast: {name: Fast, description: Win within 35 turns., if: camp.turns <= 35}
  daily_descent:
    extends: descent
    name: Daily Descent
    description: Today's Descent, the same for everyone.
    order: 5
    daily: true
