# What the dungeon's encounters share: the four classes, and a par for each stretch of the way.
#
# An encounter extends the stage nearest to it and states its own `par.level`. Upgrades and
# strength follow from that level; supplies and the counter to its boss go under `par.gear`.
#
# The Warrior has the heaviest arms, the Mage leans on wands, the Rogue on his cloak and on
# dodging, and the Huntress on her boomerang.

encounters:
  dungeon_fight:
    abstract: true
    heroes: [warrior, mage, rogue, huntress]
    win_rate: 55%..85%
    par:
      strength: 11 + level / 4
      gear:
        weapon: {level: level / 4}
        armor: {level: level / 4}
        potion_of_healing: 1
      heroes:
        mage:
          gear:
            wand: {item: wand_of_firebolt, level: 2 + level / 4}
        rogue:
          gear:
            cloak: {level: level / 4}
        huntress:
          gear:
            boomerang: {level: level / 2}

  sewer_fight:
    abstract: true
    extends: dungeon_fight
    par:
      level: 8
      gear:
        weapon: {item: sword}
        armor: {item: leather_armor}
      heroes:
        mage: {gear: {weapon: {item: quarterstaff}}}
        rogue: {gear: {weapon: {item: mace}}}
        huntress: {gear: {weapon: {item: spear}}}

  prison_fight:
    abstract: true
    extends: sewer_fight
    par:
      level: 12
      gear:
        weapon: {item: battle_axe}
        armor: {item: mail_armor}
        ring_of_accuracy: {level: level / 10}
      heroes:
        mage: {gear: {weapon: {item: sword}}}
        huntress: {gear: {weapon: {item: sword}}}

  cave_fight:
    abstract: true
    extends: prison_fight
    par:
      level: 20
      gear:
        weapon: {item: war_hammer}
        armor: {item: scale_armor}
      heroes:
        warrior:
          statuses: {berserker: true}
        mage:
          statuses: {warlock: true}
          gear:
            weapon: {item: longsword}
            wand_of_disintegration: {level: 2 + level / 4, equipped: false}
        rogue:
          statuses: {assassin: true}
          gear: {weapon: {item: battle_axe}}
        huntress:
          statuses: {sniper: true}
          gear: {weapon: {item: longsword}}

  city_fight:
    abstract: true
    extends: cave_fight
    par:
      level: 22

  halls_fight:
    abstract: true
    extends: city_fight
    par:
      level: 40
      gear:
        armor: {item: plate_armor}
        torch: 1
      heroes:
        warrior: {statuses: {warrior_armor: true}}
        mage: {statuses: {mage_armor: true}}
        rogue: {statuses: {rogue_armor: true}}
        huntress: {statuses: {huntress_armor: true}}

  last_fight:
    abstract: true
    extends: halls_fight
    par:
      level: 150
      gear:
        weapon: {item: ares_sword}
      heroes:
        mage: {gear: {weapon: {item: neptunus_trident}}}
        rogue: {gear: {weapon: {item: spork, enchantment: vampiric}}}
        huntress:
          gear:
            weapon: {item: lokis_flail}
            boomerang: {item: jupiters_wrath}
