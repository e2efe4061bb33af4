# Each ability has two upgrades, which exclude each other.
# What one without `modify` does is in `classes.yaml`.

items:
  descent_upgrade:
    abstract: true
    tags: [descent_upgrade]
    glyph: "+"
    color: "#9fd0ff"

  descent_crush:
    extends: descent_upgrade
    name: Crush
    numbers: {more: 3}
    description: Against an obstacle, Shove deals {more} more and stuns.
    modify: {shove.crush: value + more}
    offer: {for: descent_warrior}
  descent_shoulder:
    extends: descent_upgrade
    name: Shoulder
    numbers: {more: 2}
    description: Shove deals {more} more, and is ready a turn sooner.
    modify: {shove.hurt: value + more, shove.wait: value - 1}
    offer: {for: descent_warrior, excludes: descent_crush}

  descent_riposte:
    extends: descent_upgrade
    name: Riposte
    description: After Guard, your next blow does 3 more.
    modify: {guard.riposte: 1}
    offer: {for: descent_warrior}
  descent_bulwark:
    extends: descent_upgrade
    name: Bulwark
    numbers: {sooner: 3}
    description: Guard is ready {sooner} turns sooner.
    modify: {guard.wait: value - sooner}
    offer: {for: descent_warrior, excludes: descent_riposte}

  descent_trample:
    extends: descent_upgrade
    name: Trample
    numbers: {hurt: 3}
    description: Charge also deals {hurt} to everyone next to where you stop.
    modify: {charge.trample: value + hurt}
    offer: {for: descent_warrior}
  descent_momentum:
    extends: descent_upgrade
    name: Momentum
    numbers: {sooner: 3}
    description: Charge is ready {sooner} turns sooner, and ends with full footing.
    modify: {charge.wait: value - sooner, charge.footing_after: 2}
    offer: {for: descent_warrior, excludes: descent_trample}

  descent_overload:
    extends: descent_upgrade
    name: Overload
    description: Lightning deals 3 more.
    offer: {for: descent_mage}
  descent_conductor:
    extends: descent_upgrade
    name: Conductor
    description: Lightning deals 6 to enemies in water, not 3.
    offer: {for: descent_mage, excludes: descent_overload}

  descent_flicker:
    extends: descent_upgrade
    name: Flicker
    description: Blink gains 1 mana, and is ready 2 turns sooner.
    offer: {for: descent_mage}
  descent_cold_wake:
    extends: descent_upgrade
    name: Cold wake
    description: Blink deals 3 to your neighbours, and roots them.
    offer: {for: descent_mage, excludes: descent_flicker}

  descent_shards:
    extends: descent_upgrade
    name: Shards
    description: Ice wall deals 3 more.
    offer: {for: descent_mage}
  descent_hoarfrost:
    extends: descent_upgrade
    name: Hoarfrost
    description: Ice wall costs 1 mana, not 2.
    offer: {for: descent_mage, excludes: descent_shards}

  descent_sleight:
    extends: descent_upgrade
    name: Sleight
    description: Swap gives you 1 block.
    offer: {for: descent_rogue}
  descent_hamstring:
    extends: descent_upgrade
    name: Hamstring
    description: Swap also chills for 2 turns.
    offer: {for: descent_rogue, excludes: descent_sleight}

  descent_choking_smoke:
    extends: descent_upgrade
    name: Choking smoke
    description: Smoke deals 3 to your neighbours.
    offer: {for: descent_rogue}
  descent_deep_pockets:
    extends: descent_upgrade
    name: Deep pockets
    description: Smoke is ready 5 turns sooner.
    offer: {for: descent_rogue, excludes: descent_choking_smoke}

  descent_serration:
    extends: descent_upgrade
    name: Serration
    description: Cut deep deals 2 more.
    offer: {for: descent_rogue}
  descent_opening:
    extends: descent_upgrade
    name: Opening
    description: Cut deep from behind takes 3 turns off all your cooldowns.
    offer: {for: descent_rogue, excludes: descent_serration}

  descent_heavy_blade:
    extends: descent_upgrade
    name: Heavy blade
    description: The boomerang deals 1 more each way.
    offer: {for: descent_huntress}
  descent_twin_blade:
    extends: descent_upgrade
    name: Twin blade
    description: The boomerang is ready 2 turns sooner.
    offer: {for: descent_huntress, excludes: descent_heavy_blade}

  descent_barbs:
    extends: descent_upgrade
    name: Barbs
    numbers: {more: 5}
    description: Snares deal {more} more.
    modify: {descent_snare.hurt: value + more}
    offer: {for: descent_huntress}
  descent_tripwire:
    extends: descent_upgrade
    name: Tripwire
    numbers: {less: 2}
    description: Snares also stun, but deal {less} less.
    modify: {descent_snare.hurt: value - less, descent_snare.stun: 1}
    offer: {for: descent_huntress, excludes: descent_barbs}

  descent_hobnails:
    extends: descent_upgrade
    name: Hobnails
    description: 2 more HP. Vault's kick deals 7.
    vars: {growth: 2}
    rules: {grow: {extends: descent_growth}}
    offer: {for: descent_huntress}
  descent_light_feet:
    extends: descent_upgrade
    name: Light feet
    description: Vault is ready 2 turns sooner, and your next blow does 3 more.
    offer: {for: descent_huntress, excludes: descent_hobnails}
