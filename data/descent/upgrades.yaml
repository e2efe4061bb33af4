# Each ability has two upgrades, which exclude each other.
# What one without `modify` does is in `classes.yaml`.

items:
  upgrade:
    abstract: true
    tags: [upgrade]
    glyph: "+"
    color: "#9fd0ff"

  crush:
    extends: upgrade
    name: Crush
    numbers: {more: 3}
    description: Against an obstacle, Shove deals {more} more and stuns.
    modify: {shove.crush: value + more}
    offer: {for: warrior}
  shoulder:
    extends: upgrade
    name: Shoulder
    numbers: {more: 2}
    description: Shove deals {more} more, and is ready a turn sooner.
    modify: {shove.hurt: value + more, shove.wait: value - 1}
    offer: {for: warrior, excludes: crush}

  riposte:
    extends: upgrade
    name: Riposte
    description: After Guard, your next blow does 3 more.
    modify: {guard.riposte: 1}
    offer: {for: warrior}
  bulwark:
    extends: upgrade
    name: Bulwark
    numbers: {sooner: 3}
    description: Guard is ready {sooner} turns sooner.
    modify: {guard.wait: value - sooner}
    offer: {for: warrior, excludes: riposte}

  trample:
    extends: upgrade
    name: Trample
    numbers: {hurt: 3}
    description: Charge also deals {hurt} to everyone next to where you stop.
    modify: {charge.trample: value + hurt}
    offer: {for: warrior}
  momentum:
    extends: upgrade
    name: Momentum
    numbers: {sooner: 3}
    description: Charge is ready {sooner} turns sooner, and ends with full footing.
    modify: {charge.wait: value - sooner, charge.footing_after: 2}
    offer: {for: warrior, excludes: trample}

  overload:
    extends: upgrade
    name: Overload
    description: Lightning deals 3 more.
    offer: {for: mage}
  conductor:
    extends: upgrade
    name: Conductor
    description: Lightning deals 6 to enemies in water, not 3.
    offer: {for: mage, excludes: overload}

  flicker:
    extends: upgrade
    name: Flicker
    description: Blink gains 1 mana, and is ready 2 turns sooner.
    offer: {for: mage}
  cold_wake:
    extends: upgrade
    name: Cold wake
    description: Blink deals 3 to your neighbours, and roots them.
    offer: {for: mage, excludes: flicker}

  shards:
    extends: upgrade
    name: Shards
    description: Ice wall deals 3 more.
    offer: {for: mage}
  hoarfrost:
    extends: upgrade
    name: Hoarfrost
    description: Ice wall costs 1 mana, not 2.
    offer: {for: mage, excludes: shards}

  sleight:
    extends: upgrade
    name: Sleight
    description: Swap gives you 1 block.
    offer: {for: rogue}
  hamstring:
    extends: upgrade
    name: Hamstring
    description: Swap also chills for 2 turns.
    offer: {for: rogue, excludes: sleight}

  choking_smoke:
    extends: upgrade
    name: Choking smoke
    description: Smoke deals 3 to your neighbours.
    offer: {for: rogue}
  deep_pockets:
    extends: upgrade
    name: Deep pockets
    description: Smoke is ready 5 turns sooner.
    offer: {for: rogue, excludes: choking_smoke}

  serration:
    extends: upgrade
    name: Serration
    description: Cut deep deals 2 more.
    offer: {for: rogue}
  opening:
    extends: upgrade
    name: Opening
    description: Cut deep from behind takes 3 turns off all your cooldowns.
    offer: {for: rogue, excludes: serration}

  heavy_blade:
    extends: upgrade
    name: Heavy blade
    description: The boomerang deals 1 more each way.
    offer: {for: huntress}
  twin_blade:
    extends: upgrade
    name: Twin blade
    description: The boomerang is ready 2 turns sooner.
    offer: {for: huntress, excludes: heavy_blade}

  barbs:
    extends: upgrade
    name: Barbs
    numbers: {more: 5}
    description: Snares deal {more} more.
    modify: {snare.hurt: value + more}
    offer: {for: huntress}
  tripwire:
    extends: upgrade
    name: Tripwire
    numbers: {less: 2}
    description: Snares also stun, but deal {less} less.
    modify: {snare.hurt: value - less, snare.stun: 1}
    offer: {for: huntress, excludes: barbs}

  hobnails:
    extends: upgrade
    name: Hobnails
    description: 2 more HP. Vault's kick deals 7.
    vars: {growth: 2}
    rules: {grow: {extends: growth}}
    offer: {for: huntress}
  light_feet:
    extends: upgrade
    name: Light feet
    description: Vault is ready 2 turns sooner, and your next blow does 3 more.
    offer: {for: huntress, excludes: hobnails}
