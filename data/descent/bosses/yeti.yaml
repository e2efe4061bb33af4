# The decision: dodge the icicles early, or stand still to keep the yetis under them.

creatures:
  yeti:
    extends: boss
    name: Yeti King
    description: His roar brings the ceiling down, on his own head too.
    pronoun: he
    glyph: Y
    color: "#dff3ff"
    hp: 128
    damage: 3
    intent: {if: cooldown(roar) > 0, text: "roars in {cooldown(roar)}"}
    moves:
      roar:
        description: >-
          Icicles mark half the cells near you. After 2 turns they deal 9 to whoever is there, yetis
          too.
        cooldown: 7
        do:
          later:
            name: icicles
            turns: 2
            area:
              radius: 3
              around: target
              chance: 50%
              leave_exit: 2
            do: {damage: 9}
      throw:
        description: >-
          He marks the cells in front of him for a turn. Whoever is there takes 8 and is thrown 4
          cells, for 3 more against an obstacle.
        if: distance == 1
        chance: 38%
        cooldown: 4
        windup: 1
        area: {cone: 2, leave_exit: 1}
        do: [{damage: 8}, {push: {distance: 4, blocked: {damage: 3}}}]
      snowball:
        description: He rolls a snowball that bounces twice, and deals 7 to all in its way.
        if: distance > 2 and clear_shot
        cooldown: 6
        do:
          launch:
            name: snowball
            glyph: O
            speed: 2
            bounces: 2
            range: 24
            pierce: true
            do: {damage: 7}
      bound:
        description: From up to 5 cells away he bounds to your side, and cuffs you.
        if: distance > 1 and distance <= 5 and clear_shot and not rooted
        cooldown: 3
        quiet: true
        do:
          - say: The Yeti King bounds at you.
          - teleport: {ring: 1, around: target}
          - {if: distance == 1, attack: {}}
    phases:
      calling:
        description: Two Young Yetis join him.
        starts: health <= 55%
        gate: true
        do:
          - say: The Yeti King howls, and his kin answer.
          - summon: {creature: young_yeti, count: 2, at: {ring: 4, in_view: true}}

  young_yeti:
    extends: minion
    name: Young Yeti
    description: It cuffs for 1. One icicle is the end of it.
    glyph: y
    color: "#bfd9ee"
    hp: 9
    damage: 1

encounters:
  yeti:
    extends: second_fight
    name: The Ice Cave
    description: Icicles fall on yetis as hard as on you. Lead them, or push them, onto the marks.
    boss: yeti
    arena:
      generate:
        kind: cave
        width: 21
        height: 12
        clearance: 2
        place: {yeti: 1, young_yeti: 1, water: 10}
