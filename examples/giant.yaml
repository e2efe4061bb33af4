# A 3x3 giant: bossrush play giant --mod examples/giant.yaml
#
# The stamp leaves one cell to stand on. At half health the giant brings the pillars down.

creatures:
  hill_giant:
    description: It is too wide for the gaps between the pillars, so it throws things instead.
    glyph: G
    color: "#d2a679"
    size: 3
    art: |
      \(oo)/
      -|##|-
      _/  \_
    hp: 110
    damage: 3..5
    attack_delay: 2
    speed: 0.5
    intent: {if: cooldown(stamp) > 0, text: "stamps in {cooldown(stamp)}"}
    moves:
      stamp:
        if: distance <= 2
        cooldown: 6
        windup: 2
        area: {radius: 2, leave_exit: 1}
        do: [{damage: 14}, {push: 2}]
      club:
        if: distance == 1
        cooldown: 4
        windup: 1
        area: {line: 4}
        do: {damage: 10}
      hurl:
        if: distance > 2 and clear_shot
        cooldown: 4
        do:
          launch: {name: boulder, glyph: O, speed: 2, do: {damage: 9}}
    phases:
      raging:
        starts: health <= 50%
        gate: true
        speed: 1
        do:
          - say: "{self} roars, and the pillars fall."
          - arena: |
              ,?????????,
              ???????????
              ,?????????,
              ???????????
              ,?????????,

heroes:
  giant_killer: {hp: 45, damage: 5..7, accuracy: 100}

encounters:
  giant:
    name: The Giant's Hall
    boss: hill_giant
    hero: giant_killer
    arena:
      legend: {G: hill_giant}
      map: |
        #####################
        #...................#
        #...................#
        #....#.........#....#
        #.........G.........#
        #..@.#.........#....#
        #...................#
        #....#.........#....#
        #...................#
        #...................#
        #####################
