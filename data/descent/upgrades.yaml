# Each ability has two upgrades, which exclude each other. `classes.yaml` has what they do.

items:
  descent_upgrade:
    abstract: true
    tags: [descent_upgrade]
    glyph: "+"
    color: "#9fd0ff"

  descent_crush:
    extends: descent_upgrade
    name: Crush
    description: Against an obstacle, Shove deals 3 more and stuns.
    offer: {if: is(descent_warrior) and not carries(descent_shoulder)}
  descent_shoulder:
    extends: descent_upgrade
    name: Shoulder
    description: Shove deals 2 more, and is ready a turn sooner.
    offer: {if: is(descent_warrior) and not carries(descent_crush)}

  descent_riposte:
    extends: descent_upgrade
    name: Riposte
    description: After Guard, your next blow does 3 more.
    offer: {if: is(descent_warrior) and not carries(descent_bulwark)}
  descent_bulwark:
    extends: descent_upgrade
    name: Bulwark
    description: Guard is ready 3 turns sooner.
    offer: {if: is(descent_warrior) and not carries(descent_riposte)}

  descent_trample:
    extends: descent_upgrade
    name: Trample
    description: Charge also deals 3 to everyone next to where you stop.
    offer: {if: is(descent_warrior) and not carries(descent_momentum)}
  descent_momentum:
    extends: descent_upgrade
    name: Momentum
    description: Charge is ready 3 turns sooner, and ends with full footing.
    offer: {if: is(descent_warrior) and not carries(descent_trample)}

  descent_overload:
    extends: descent_upgrade
    name: Overload
    description: Lightning deals 3 more.
    offer: {if: is(descent_mage) and not carries(descent_conductor)}
  descent_conductor:
    extends: descent_upgrade
    name: Conductor
    description: Lightning deals 6 to enemies in water, not 3.
    offer: {if: is(descent_mage) and not carries(descent_overload)}

  descent_flicker:
    extends: descent_upgrade
    name: Flicker
    description: Blink gains 1 mana, and is ready 2 turns sooner.
    offer: {if: is(descent_mage) and not carries(descent_cold_wake)}
  descent_cold_wake:
    extends: descent_upgrade
    name: Cold wake
    description: Blink deals 3 to your neighbours, and roots them.
    offer: {if: is(descent_mage) and not carries(descent_flicker)}

  descent_shards:
    extends: descent_upgrade
    name: Shards
    description: Ice wall deals 3 more.
    offer: {if: is(descent_mage) and not carries(descent_hoarfrost)}
  descent_hoarfrost:
    extends: descent_upgrade
    name: Hoarfrost
    description: Ice wall costs 1 mana, not 2.
    offer: {if: is(descent_mage) and not carries(descent_shards)}

  descent_sleight:
    extends: descent_upgrade
    name: Sleight
    description: Swap gives you 1 block.
    offer: {if: is(descent_rogue) and not carries(descent_hamstring)}
  descent_hamstring:
    extends: descent_upgrade
    name: Hamstring
    description: Swap also chills for 2 turns.
    offer: {if: is(descent_rogue) and not carries(descent_sleight)}

  descent_choking_smoke:
    extends: descent_upgrade
    name: Choking smoke
    description: Smoke deals 3 to your neighbours.
    offer: {if: is(descent_rogue) and not carries(descent_deep_pockets)}
  descent_deep_pockets:
    extends: descent_upgrade
    name: Deep pockets
    description: Smoke is ready 5 turns sooner.
    offer: {if: is(descent_rogue) and not carries(descent_choking_smoke)}

  descent_serration:
    extends: descent_upgrade
    name: Serration
    description: Cut deep deals 2 more.
    offer: {if: is(descent_rogue) and not carries(descent_opening)}
  descent_opening:
    extends: descent_upgrade
    name: Opening
    description: Cut deep from behind takes 3 turns off all your cooldowns.
    offer: {if: is(descent_rogue) and not carries(descent_serration)}

  descent_heavy_blade:
    extends: descent_upgrade
    name: Heavy blade
    description: The boomerang deals 1 more each way.
    offer: {if: is(descent_huntress) and not carries(descent_twin_blade)}
  descent_twin_blade:
    extends: descent_upgrade
    name: Twin blade
    description: The boomerang is ready 2 turns sooner.
    offer: {if: is(descent_huntress) and not carries(descent_heavy_blade)}

  descent_barbs:
    extends: descent_upgrade
    name: Barbs
    description: Snares deal 5 more.
    offer: {if: is(descent_huntress) and not carries(descent_tripwire)}
  descent_tripwire:
    extends: descent_upgrade
    name: Tripwire
    description: Snares also stun, but deal 2 less.
    offer: {if: is(descent_huntress) and not carries(descent_barbs)}

  descent_hobnails:
    extends: descent_upgrade
    name: Hobnails
    description: 2 more HP. Vault's kick deals 7.
    vars: {growth: 2}
    rules: {grow: {extends: descent_growth}}
    offer: {if: is(descent_huntress) and not carries(descent_light_feet)}
  descent_light_feet:
    extends: descent_upgrade
    name: Light feet
    description: Vault is ready 2 turns sooner, and your next blow does 3 more.
    offer: {if: is(descent_huntress) and not carries(descent_hobnails)}
