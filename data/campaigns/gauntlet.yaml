# All 16 fights of the dungeon. An optional fight is a risk, paid for with one more camp, the
# boss's drops and a higher score.

campaigns:
  gauntlet:
    extends: dungeon_campaign
    order: 2
    description: Up to 16 fights on a route with choices. Keys open the optional ones.
    smith:
      weapon: {lifted_by: adamantite_weapon}
      wand: {lifted_by: adamantite_weapon}
      missile: {lifted_by: adamantite_weapon}
      armor: {lifted_by: adamantite_armor}
      ring: {lifted_by: adamantite_ring}
    route:
      rat_boss: {optional: true, promise: Berries and a badge., prizes: [ratter_badge]}
      fetid_rat: &ghost {optional: true, promise: A weapon or armor from the Sad Ghost.}
      gnoll_trickster: *ghost
      great_crab: *ghost
      goo: {}
      tengu:
        promise: The Tome of Mastery, and the Hideout key if you are quick.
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
        promise: The Armor Kit, and a king's gold.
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
      yog_dzewa: {prizes: [godslayer_badge]}
      shadow_yog: {optional: true, promise: The Orb of Zot., prizes: [orb_badge]}
      otiluke: {promise: The Palantir.}
      zot: {needs: palantir, promise: The Pudding Cup., prizes: [rescue_badge]}

items:
  inscribed_bone:
    extends: key
    description: It opens the way to the Skeleton King. The camp before Tengu sells it.
    color: "#e6e6c8"
  conch_shell:
    extends: key
    description: It opens the way to the Crab King. The camp before DM-300 sells it.
    color: "#ffb3b3"
  ancient_coin:
    extends: key
    description: It opens the way to the Thief King. The camp before the Dwarf King sells it.
    color: "#ffd700"

  badge: {abstract: true, glyph: "*", color: "#ffd700", tags: [trophy, badge]}

  ratter_badge: {extends: badge, name: Ratter badge, description: For routing the Rat Boss.}
  shadow_badge: {extends: badge, name: Shadow badge, description: For tracking Tengu to his lair.}
  godslayer_badge: {extends: badge, name: Godslayer badge, description: For killing Yog-Dzewa.}
  orb_badge: {extends: badge, name: Orb badge, description: For winning the Orb of Zot.}
  rescue_badge: {extends: badge, name: Rescue badge, description: For setting Otiluke free.}
