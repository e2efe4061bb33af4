# A worm in a generated cave: bossrush play worm --mod examples/worm.yaml
#
# It bites with its head alone, and can be hit anywhere along its body.

creatures:
  tunnel_worm:
    description: It circles its prey, and lashes out with its whole length. Its head bites.
    glyph: W
    color: "#e08fb0"
    segments: {count: 6, glyph: o}
    hp: 80
    sight: 30
    damage: 3..5
    attack_delay: 1.5
    vars:
      fury: {max: 4, show: bar}
    rules:
      sore: {when: hurt, quiet: true, hidden: true, do: {add: {fury: 1}}}
    moves:
      lash:
        cost: {fury: 4}
        windup: 2
        area: {radius: 1, around: {under: self}, leave_exit: 1}
        do: {damage: 14}
      spit:
        if: distance > 2 and clear_shot
        cooldown: 7
        do:
          launch:
            name: glob
            glyph: "*"
            color: "#9acd32"
            homing: 45
            range: 7
            do: {damage: 6}
      circle:
        description: It often slides past instead of biting.
        if: distance == 1
        chance: 50%
        do: {step: {toward: {ring: 2, around: target, free: true, pick: 1}}}

heroes:
  caver: {hp: 45, damage: 4..6, accuracy: 100, sight: 30}

encounters:
  worm:
    name: The Worm's Cave
    boss: tunnel_worm
    hero: caver
    arena:
      generate: {kind: cave, width: 25, height: 13, clearance: 2, place: {tunnel_worm: 1, water: 14}}
