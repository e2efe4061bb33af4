# A boss, a class and a relic for Descent.
mod: {id: marsh, version: 1.0.0}

creatures:
  marsh_toad:
    extends: descent_boss
    name: Marsh Toad
    description: It spits from afar, and flops on whoever stands beside it.
    glyph: T
    size: 2
    hp: 60
    damage: 3
    moves:
      flop:
        if: distance == 1
        cooldown: 5
        windup: 1
        area: {ring: 1, leave_exit: 1}
        do: {damage: 8}
      spit:
        if: distance > 2 and clear_shot
        cooldown: 4
        do: {launch: {name: mud, glyph: "*", count: 3, spread: 30, range: 8, do: {damage: 4}}}

heroes:
  marsh_warden:
    extends: descent_hero
    name: Warden
    description: Strikes from two cells away.
    hp: 60
    damage: 5
    abilities:
      poke:
        description: Deal 6 to an enemy within 2 cells.
        aim: creature
        range: 2
        cooldown: 3
        do: {damage: 6}

items:
  marsh_reed:
    extends: descent_relic
    name: Marsh reed
    description: Your blows do 1 more.
    offer: {weight: 1000}
    rules:
      sharpen: {extends: descent_on_blow, do: {add: {amount: 1}}}

encounters:
  marsh_toad:
    extends: descent_fight
    name: The Marsh
    boss: marsh_toad
    heroes: [descent_mage, descent_rogue, descent_huntress, marsh_warden]
    arena:
      generate: {kind: cave, width: 17, height: 11, place: {marsh_toad: 1, water: 10}}

patch:
  campaigns.descent.heroes.+: marsh_warden
  campaigns.descent.stages.0.bosses.+: marsh_toad
