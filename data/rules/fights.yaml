# What the dungeon's encounters share: the four classes, and a par for each stretch of the way.
#
# An encounter extends the stage nearest to it and states its own `par.level`. Upgrades and
# strength follow from that level; supplies and the counter to its boss go under `par.gear`.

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

  sewer_fight:
    abstract: true
    extends: dungeon_fight
    par:
      level: 8
      gear:
        weapon: {item: sword}
        armor: {item: leather_armor}

  prison_fight:
    abstract: true
    extends: sewer_fight
    par:
      level: 14
      gear:
        weapon: {item: battle_axe}
        armor: {item: mail_armor}

  cave_fight:
    abstract: true
    extends: prison_fight
    par:
      level: 24
      gear:
        weapon: {item: war_hammer}
        armor: {item: scale_armor}

  city_fight:
    abstract: true
    extends: cave_fight
    par:
      level: 28
      gear:
        armor: {item: plate_armor}

  halls_fight:
    abstract: true
    extends: city_fight
    par:
      level: 45

  last_fight:
    abstract: true
    extends: halls_fight
    par:
      level: 150
      gear:
        weapon: {item: ares_sword}
