# Each class's second kit is a mutator that changes its gear. A feat opens it.

mutators:
  warrior_kit:
    name: Hook and Guard
    description: The Warrior starts with Hook and Guard.
    patch:
      heroes.warrior.gear: {shove: null, charge: null, hook: 1, guard: 1}
  mage_kit:
    name: Fireball and Gust
    description: The Mage starts with Fireball and Gust.
    patch:
      heroes.mage.gear: {lightning: null, blink: null, fireball: 1, gust: 1}
  rogue_kit:
    name: Dash and Decoy
    description: The Rogue starts with Dash and Decoy.
    patch:
      heroes.rogue.gear: {cut_deep: null, swap: null, dash: 1, decoy: 1}
  huntress_kit:
    name: Hound and Snare
    description: The Huntress starts with Hound and Snare.
    patch:
      heroes.huntress.gear: {boomerang: null, vault: null, hound: 1, snare: 1}

patch:
  campaigns.descent.kits:
    warrior_kit: {for: warrior, feat: swift}
    mage_kit: {for: mage, feat: sweep}
    rogue_kit: {for: rogue, feat: untouched}
    huntress_kit: {for: huntress, feat: footwork}
