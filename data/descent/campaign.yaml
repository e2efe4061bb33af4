# Descent: six fights, in three tiers and a finale. A boss's numbers are for its later stage.
# Its events, feats, kits and endings are in run/.

mutators:
  first_fight:
    name: First fight
    description: The boss has half its HP.
    patch:
      creatures.boss.rules.young:
        {when: spawn, hidden: true, quiet: true, do: {set: {max_hp: max_hp / 2}}}
  third_fight:
    name: Third fight
    description: The boss has a fifth less HP.
    patch:
      creatures.boss.rules.young:
        {when: spawn, hidden: true, quiet: true, do: {set: {max_hp: max_hp * 4 / 5}}}

campaigns:
  descent:
    name: Descent
    description: Six fights of position, on a route that you choose, with relics, omens and ranks.
    order: 1
    announced: true
    heroes: [warrior, mage, rogue, huntress]
    bot: novice
    keeps_hp: true
    sites_offered: 2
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
        elites: &elites [elite_escort, elite_barrage, elite_fog, elite_embers]
      - bosses: &middle [gnoll, dm300, tomb_lord]
        offered: 3
        omens: *omens
        elites: *elites
        mutators: [third_fight]
      - {bosses: *middle, omens: *omens, elites: *elites}
      - bosses: [crab_king, skeleton_king, dwarf_king]
        offered: 3
        omens: *omens
        elites: *elites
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
    currency: gold
    pays: 25 + 15 * camp.elite
    elite_appeal: hp + 10 * charges(flask) >= 40
    limits: {descent_ability: 4}
    picks:
      relic: {name: Relic, choices: 2, items: relic, also: {descent_ability: 1}}
      elite: {name: Relic, if: camp.elite, choices: 2, items: relic}
    sites:
      rest:
        description: Heal {round(max_hp * 2 / 3)} HP.
        weight: 5
        # Growth pays in every fight that is left, so early on it takes more to make a rest worth it.
        appeal: (max_hp - hp) / (16 - 2 * camp.wins)
        do: {heal: round(max_hp * 2 / 3)}
      smith:
        description: Gain 3 maximum HP, and take one for nothing.
        weight: 5
        appeal: 1.3
        do: {add: {max_hp: 3, hp: 3}}
        options:
          upgrade: {items: upgrade, choices: 3, appeal: 2}
          flask:
            name: Larger flask
            description: Your flask holds one more draught, and gains it now.
            do: {with_item: {item: flask, do: {add: {item.level: 1, item.charges: 1}}}}
      shop:
        description: Buy what you can afford.
        # After one fight there is little to spend.
        weight: if(camp.wins == 1, 0.5, 2)
        appeal: carries(gold) / 65
        wares:
          relic: {items: relic, choices: 3, price: 60}
          ability: {items: descent_ability, price: 40}
          draught:
            description: One more draught in your flask.
            price: 30 + 15 * camp.bought
            appeal: 2 - 1.5 * health
            do: {with_item: {item: flask, do: {add: {item.charges: 1}}}}
      event:
        description: You cannot tell what waits there, and cannot turn back.
        weight: 3
        appeal: 1.2
        event: true
    score: 1000 * camp.wins + 300 * camp.elites + 100 * camp.feats
    medals:
      unhurt: {name: Unhurt, description: Win without losing HP., if: camp.damage == 0}
      sober: {name: No flask, description: Win without a draught., unused: flask}
      fast: {name: Fast, description: Win within 35 turns., if: camp.turns <= 35}
