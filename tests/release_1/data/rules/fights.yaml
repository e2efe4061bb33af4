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
        weapon: {level: 2 + level / 3}
        armor: {level: level * 0.3}
        potion_of_healing: 3
      heroes:
        mage:
          gear:
            wand: {item: wand_of_firebolt, level: 1 + level * 0.27}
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
      level: 9
      gear:
        weapon: {item: sword}
        armor: {item: leather_armor}
      heroes:
        mage: {gear: {weapon: {item: quarterstaff}}}
        rogue: {gear: {weapon: {item: quarterstaff}, armor: {item: cloth_armor}}}

  prison_fight:
    abstract: true
    extends: sewer_fight
    par:
      level: 18
      gear:
        weapon: {item: battle_axe}
        armor: {item: scale_armor}
        ring_of_accuracy: {level: level / 10}
        ring_of_elements: {level: level / 6}
        dart: 0
      heroes:
        mage: {gear: {weapon: {item: sword}, armor: {item: leather_armor}}}
        # The cloak takes one of his two ring slots.
        rogue: {gear: {weapon: {item: longsword}, armor: {item: mail_armor}, ring_of_elements: 0}}
        huntress: {gear: {weapon: {item: sword}, armor: {item: leather_armor}}}

  # From here on, each has studied the Tome of Mastery.
  cave_fight:
    abstract: true
    extends: prison_fight
    par:
      level: 29
      gear:
        weapon: {item: war_hammer}
      heroes:
        warrior:
          statuses: {berserker: true}
        mage:
          statuses: {warlock: true}
          gear:
            wand_of_disintegration: {level: level * 0.3, equipped: false}
        rogue:
          statuses: {assassin: true}
          gear: {weapon: {item: war_hammer}, ring_of_accuracy: 0, ring_of_elements: 1}
        huntress:
          statuses: {sniper: true}
          gear:
            weapon: {item: longsword}
            armor: {item: mail_armor}
            spare_potions: {item: potion_of_healing, count: 1}

  city_fight:
    abstract: true
    extends: cave_fight
    par:
      level: 31
      heroes:
        mage:
          gear:
            weapon: {item: longsword}
            armor: {item: scale_armor}
            spare_potions: {item: potion_of_healing, count: 1}
        huntress:
          gear: {armor: {item: scale_armor}}

  # From here on, each has used the Armor Kit.
  halls_fight:
    abstract: true
    extends: city_fight
    par:
      level: 56
      gear:
        armor: {item: plate_armor, level: level * 0.4}
        ring_of_accuracy: 0
        ring_of_furor: {level: level / 20}
      heroes:
        warrior:
          statuses: {warrior_armor: true}
        mage:
          statuses: {mage_armor: true}
        rogue:
          statuses: {rogue_armor: true}
          gear:
            weapon: {item: glaive}
            armor: {item: plate_armor}
            ring_of_furor: 0
            spare_potions: {item: potion_of_healing, count: 2}
        huntress:
          statuses: {huntress_armor: true}
          gear: {weapon: {item: glaive}, armor: {item: plate_armor}}

  # Wands, the Spork and Jupiter's Wrath gain so much from an upgrade that they get fewer.
  last_fight:
    abstract: true
    extends: halls_fight
    par:
      level: 168
      gear:
        weapon: {item: crom_cruach_axe, level: level * 0.6}
        armor: {level: level}
        ring_of_furor: 0
      heroes:
        mage:
          gear:
            weapon: {item: neptunus_trident}
            wand: {level: level / 5}
            wand_of_disintegration: {level: level / 4}
        rogue:
          gear: {weapon: {item: spork, level: level * 0.28}, ring_of_elements: 0}
        huntress:
          gear:
            weapon: {item: lokis_flail}
            boomerang: {item: jupiters_wrath, level: level * 0.21}
