# What the fights off the main road share: their pars, and the Sad Ghost's quest.

encounters:
  # A hero who has only just set out, with the kit of its class.
  first_fight:
    abstract: true
    extends: dungeon_fight
    par:
      strength: null
      gear:
        weapon: {level: level / 2}
        armor: {level: level / 2}
        potion_of_healing: 0
      heroes:
        mage: {gear: {wand: {item: wand_of_magic_missile, level: level / 2}}}

  ghost_quest:
    abstract: true
    extends: first_fight
    rules:
      plea:
        when: start
        do: {say: "A Sad Ghost whispers: \"Kill the thing that killed me, and I will repay you.\""}
      repay:
        description: >-
          The Sad Ghost leaves the winner a gift: a weapon or armor.
        when: end
        do:
          - say: The Sad Ghost smiles and fades. It leaves you a weapon or armor, as you choose.
          - give: ghosts_gift

  # Between Tengu and DM-300. Leather would not do against three or more at once.
  portal_fight:
    abstract: true
    extends: prison_fight
    par:
      heroes:
        mage: {gear: {armor: {item: mail_armor}}}
        huntress: {gear: {weapon: {item: longsword}, armor: {item: mail_armor}}}

creatures:
  bystander:
    abstract: true
    hp: 1
    state: passive
    faction: neutral
    flags: [invulnerable, inert, anchored]

  sad_ghost:
    extends: bystander
    name: Sad Ghost
    description: It died here, and cannot rest until its killer is dead too.
    glyph: S
    color: "#b0c4de"

items:
  ghosts_gift:
    name: Sad Ghost's gift
    description: It becomes a weapon or armor, as you choose, of any tier and with up to 3 upgrades.
    glyph: "("
    color: "#b0c4de"
    stacks: true
    abilities:
      take_a_weapon:
        description: You get a random weapon, from +0 to +3.
        tags: [camp]
        consumes: true
        do:
          give:
            item: [knuckleduster, dagger, quarterstaff, spear, mace, sword, battle_axe, longsword,
                   war_hammer, glaive]
            level: 0..3
        advice: {prepare: true}
      take_armor:
        description: You get a random suit of armor, from +0 to +3.
        tags: [camp]
        consumes: true
        do:
          give:
            item: [cloth_armor, leather_armor, mail_armor, scale_armor, plate_armor]
            level: 0..3
