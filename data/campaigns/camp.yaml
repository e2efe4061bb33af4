# The camp that Rush and Gauntlet share. Prices follow the hero's level, up to 70.
#
# A charm helps in every fight that is left, so it is worth most early; a hero can hold four.
# Supplies help once, so they are worth most before a hard fight.
# `appeal` is how a simulated player ranks things.

campaigns:
  dungeon_campaign:
    abstract: true
    heroes: [warrior, mage, rogue, huntress]
    currency: gold
    trophies: trophy
    score: >-
      1000 * camp.wins + 250 * carries(trophy) + 50 * carries(potion_of_healing)
      + min(500, carries(gold) / 20) - min(camp.turns / 4, 400 * camp.wins)

    catch_up:
      # Half of what was saved is kept on top of these.
      supplies: ceil(camp.par * 0.7 - camp.carried / 2)
      purse: 30 * min(level, 70)

    rewards:
      whetstone:
        description: All the harm that you do is 12% greater, for the rest of the run.
        if: not carries(whetstone) and carries(charm) < 4
        do: {give: whetstone}
      hawks_feather:
        name: Hawk's feather
        description: >-
          Twice the accuracy, and armor stops a quarter less of your attacks, for the rest of the
          run.
        if: not carries(hawks_feather) and carries(charm) < 4
        do: {give: hawks_feather}
      smoke_pearl:
        description: A quarter more evasion, for the rest of the run. Gas and blasts do not miss.
        if: not carries(smoke_pearl) and carries(charm) < 4
        do: {give: smoke_pearl}
      iron_scale:
        description: Blows and missiles hurt a fifth less, for the rest of the run.
        if: not carries(iron_scale) and carries(charm) < 4
        do: {give: iron_scale}
      ward_stone:
        description: Magic, fire, gas and poison hurt a quarter less, for the rest of the run.
        if: not carries(ward_stone) and carries(charm) < 4
        do: {give: ward_stone}
      trolls_heart:
        name: Troll's heart
        description: >-
          {level} more HP now, and one more for each level that you gain.
        if: not carries(trolls_heart) and carries(charm) < 4
        do: {give: trolls_heart}
      blood_pact:
        description: You do 30% more harm and take 15% more, for the rest of the run.
        if: not carries(blood_pact) and carries(charm) < 4
        do: {give: blood_pact}
      healers_kit:
        name: Healer's kit
        description: Three potions of healing. Each heals you fully.
        if: carries(potion_of_healing) < 7
        do: {give: {item: potion_of_healing, count: 3}}
      ankh:
        description: When you would die, you stand up again with full HP. It works once.
        if: not carries(ankh)
        weight: 0.5
        do: {give: ankh}
      tempering:
        description: >-
          {floor(1 + level / 30)} more upgrades on each item that you wear or wield, and on each
          wand and boomerang.
        do:
          with_item:
            item: upgradable
            if: item.equipped or item.is(wand) or item.is(missile)
            do: {add: {item.level: 1 + level / 30}}
      berry_basket:
        description: >-
          A cloud berry, which hastes you for {haste.lasts} turns, and two moon berries, each for
          one blow of four times the damage.
        do: [{give: cloud_berry}, {give: {item: moon_berry, count: 2}}]
      hoard:
        description: >-
          {120 * min(level, 70)} gold.
        do: {give: {item: gold, count: "120 * min(level, 70)"}}

    wares:
      potion_of_healing:
        description: It heals you fully, and cures poison. The shop sells none to a hero with eight.
        if: carries(potion_of_healing) < 8
        price: 60 * min(level, 70) * (1 + camp.bought)
        appeal: 2 - camp.bought
        do: {give: potion_of_healing}
      potion_of_mending:
        description: It heals {floor(max_hp / 4)} HP, and cures poison.
        price: 18 * min(level, 70) * (1 + camp.bought / 2)
        appeal: 0.5 - camp.bought / 4
        do: {give: potion_of_mending}
      dew_vial:
        name: Dew Vial
        description: >-
          It comes with 5 dew, and gathers what enemies drop. Ten dew heal you fully. With 30 you
          can splash yourself, to be fast and unseen.
        if: not carries(dew_vial)
        price: 30 * min(level, 70)
        appeal: 0
        do: {give: {item: dew_vial, charges: 5}}
      dew:
        description: Five dew for your Dew Vial.
        if: carries(dew_vial) and charges(dew_vial) < 100
        price: 30 * min(level, 70) * (1 + camp.bought / 2)
        appeal: 0
        do: {with_item: {item: dew_vial, do: {add: {item.charges: 5}}}}
      potion_of_purification:
        description: No gas harms you for {purity.lasts} turns.
        price: 10 * min(level, 70)
        appeal: 0
        do: {give: potion_of_purification}
      potion_of_invisibility:
        description: >-
          Monsters lose sight of you for {invisibility.lasts} turns, and your next attack cannot
          miss.
        price: 15 * min(level, 70) * (1 + camp.bought)
        appeal: 0
        do: {give: potion_of_invisibility}
      moon_berry:
        description: Your next blow or zap does four times the damage.
        price: 15 * min(level, 70) * (1 + camp.bought)
        appeal: 0
        do: {give: moon_berry}
      cloud_berry:
        description: It hastes you for {haste.lasts} turns.
        price: 20 * min(level, 70) * (1 + camp.bought)
        appeal: 0
        do: {give: cloud_berry}
      bombs:
        description: >-
          Two bombs. Each does up to {10 + 2 * depth} damage within a cell, {bomb.delay} turns after
          it lands.
        price: 10 * min(level, 70) * (1 + camp.bought)
        appeal: 0
        do: {give: {item: bomb, count: 2}}

    smith:
      weapon: &blades
        if: item.is(upgradable)
        price: 8 * min(level, 70) * (3 + camp.bought)
        cap: 2 + level / 15
        lifted_cap: 2 * floor(2 + level / 15)
        appeal: 3 - camp.bought / 2
        enchantments: [weapon]
        enchant_price: 40 * min(level, 70)
      armor:
        <<: *blades
        enchantments: [armor]
      ring: &trinkets
        if: item.is(upgradable)
        price: 8 * min(level, 70) * (3 + camp.bought)
        cap: 2 + level / 15
        lifted_cap: 2 * floor(2 + level / 15)
      wand: {<<: *trinkets, appeal: wand_lore * (3 - camp.bought / 2)}
      missile: {<<: *trinkets, appeal: 3 - camp.bought / 2}

    briefings:
      great_crab:
        counters:
          potion_of_invisibility: The crab cannot block what it does not see.
      crab_king:
        counters:
          potion_of_levitation: Off the water, the Shell's lightning does a third less.
      otiluke:
        counters:
          ares_sword: &piercing
            name: A Tier-6 weapon or the Spork
            like: [tier6, spork]
            wear: true
            why: His hide stops three quarters of the damage from almost anything else.
      dm300:
        counters:
          potion_of_purification: Drink it when the gas catches you.
      dwarf_king:
        counters:
          pickaxe: It breaks the Tomb in four blows. Equip it once the King has fallen.
      zot:
        counters:
          ares_sword: *piercing
          spectacles:
            wear: true
            why: Only with these on does a potion of mind vision show where he is.
