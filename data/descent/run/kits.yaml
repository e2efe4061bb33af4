# Each class's second kit is a mutator that changes its gear. A feat opens it. Every kit has a way
# out of a corner, or the hero would have to pick one whenever it is offered.

mutators:
  warrior_kit:
    name: Hook and Guard
    description: The Warrior starts with Hook and Guard.
    patch:
      heroes.warrior.gear: {shove: null, charge: null, hook: 1, guard: 1}
  mage_kit:
    name: Fireball and Gust
    description: The Mage starts with Fireball, and a Gust that throws him back.
    patch:
      heroes.mage.gear: {lightning: null, blink: null, fireball: 1, gust: 1}
      items.gust.numbers.recoil: 2
      items.gust.description: >-
        In a cone {cells} cells long, deal {hurt}, push enemies and their marks 2 cells, and send
        projectiles back. You fly {recoil} cells the other way, over anyone.
      items.gust.abilities.gust.do.+:
        teleport: {line: recoil, rotate: 180, free: true, last: true}
  rogue_kit:
    name: Dash and Decoy
    description: The Rogue starts with Dash and Decoy.
    patch:
      heroes.rogue.gear: {cut_deep: null, swap: null, dash: 1, decoy: 1}
  huntress_kit:
    name: Hound and Snare
    description: The Huntress starts with Hound, and a Snare that she sets with a leap.
    patch:
      heroes.huntress.gear: {boomerang: null, vault: null, hound: 1, snare: 1}
      items.snare.numbers.leap: 3
      items.snare.description: >-
        Leap up to {leap} cells over anyone. Set a snare under the nearest enemy within 3 cells, or
        else behind you.
      items.snare.abilities.snare.range: leap
      items.snare.abilities.snare.do.1: {teleport: {line: leap, free: true, last: true}}

patch:
  campaigns.descent.kits:
    warrior_kit: {for: warrior, feat: swift}
    mage_kit: {for: mage, feat: sweep}
    rogue_kit: {for: rogue, feat: untouched}
    huntress_kit: {for: huntress, feat: footwork}
