# All 16 fights of the dungeon. An optional fight is a risk, paid for with one more camp, the
# boss's drops and a higher score. Each win makes the later camps grant a little less of par, so
# that a hero who has fought them all is stronger, but not safe.

campaigns:
  gauntlet:
    extends: dungeon_campaign
    order: 3
    any_class: true
    description: Up to 16 fights on a route with choices. Keys open the optional ones.
    smith:
      weapon: {lifted_by: adamantite_weapon}
      wand: {lifted_by: adamantite_weapon}
      missile: {lifted_by: adamantite_weapon}
      armor: {lifted_by: adamantite_armor}
      ring: {lifted_by: adamantite_ring}
    catch_up:
      share: max(70%, 103% - 6% * camp.wins)
      # Over so many camps, supplies that were added to would pile up.
      supplies: ceil(camp.par * 0.7 - camp.carried)
      upgrades: camp.par * if(is(rogue) and camp.wins > 4, 75%, 100%)
    route:
      rat_boss:
        optional: true
        promise: Berries and a badge.
        catch_up: {share: 100%, level: camp.par + 1}
        prizes: [ratter_badge]
      fetid_rat: &ghost
        optional: true
        promise: A weapon or armor from the Sad Ghost.
        catch_up: {share: 100%, level: camp.par + 1}
      gnoll_trickster: {<<: *ghost, catch_up: {share: 100%, level: camp.par + 2}}
      great_crab: *ghost
      goo:
        catch_up: {share: 115% - 9% * camp.wins}
      tengu:
        promise: The Tome of Mastery, for a subclass. The Hideout key, if he does not escape.
        wares:
          inscribed_bone: &portal_key
            description: It opens the way to the Skeleton King, after this fight.
            if: not carries(inscribed_bone)
            price: 25 * level
            appeal: 4
            do: {give: inscribed_bone}
      skeleton_king:
        optional: true
        needs: inscribed_bone
        promise: Adamantite for weapons, and gold.
      hideout_tengu:
        optional: true
        needs: hideout_key
        promise: Adamantite for rings, gold, and the Rat King's chests.
        prizes: [shadow_badge]
      dm300:
        catch_up:
          share: max(63%, if(is(huntress), 108%, if(is(rogue), 90%, 98%)) - 4% * camp.wins)
        wares:
          conch_shell:
            <<: *portal_key
            description: It opens the way to the Crab King, after this fight.
            if: not carries(conch_shell)
            do: {give: conch_shell}
      crab_king:
        optional: true
        needs: conch_shell
        promise: Adamantite for armor, gold, and keys to the crystal chests.
      dwarf_king:
        promise: The Armor Kit, which gives your class its ability, and 4,900-10,000 gold.
        wares:
          ancient_coin:
            <<: *portal_key
            description: It opens the way to the Thief King, after this fight.
            if: not carries(ancient_coin)
            do: {give: ancient_coin}
      thief_king:
        optional: true
        needs: ancient_coin
        promise: Adamantite for rings, and gold.
      yog_dzewa:
        catch_up: {share: "max(62%, 88% - 3% * camp.wins)"}
        prizes: [godslayer_badge]
      shadow_yog:
        optional: true
        promise: The Orb of Zot, which conjures a mighty turret.
        catch_up: {share: "max(62%, 88% - 3% * camp.wins)"}
        prizes: [orb_badge]
      otiluke:
        promise: The Palantir, which opens the way to Zot.
        wares:
          dumpling_bombs:
            description: >-
              Two dumpling bombs. Each sends unhurt Guardians and Towers elsewhere, and to sleep.
            price: 20 * min(level, 70) * (1 + camp.bought)
            appeal: 0
            do: {give: {item: dumpling_bomb, count: 2}}
          spectacles:
            description: >-
              Spectacles, and a potion of mind vision that works here while you wear them.
            if: not carries(spectacles)
            price: 25 * min(level, 70)
            appeal: 0
            do: [{give: spectacles}, {give: potion_of_mind_vision}]
        catch_up:
          share: max(62%, if(is(rogue) or is(warrior), 92%, 100%) - 2.2% * camp.wins)
          supplies: if(is(rogue) or is(warrior), 0, ceil(camp.par * 0.7 - camp.carried))
      zot:
        needs: palantir
        promise: The Pudding Cup, the last trophy.
        catch_up:
          share: >-
            if(is(warrior), 81%, if(is(rogue), 91%, if(is(mage), 82%, 88%))) - 1.1% * camp.wins
          supplies: if(is(warrior), 0, ceil(camp.par * 0.7 - camp.carried))
        prizes: [rescue_badge]
