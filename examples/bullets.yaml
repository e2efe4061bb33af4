# A boss of bullet patterns: bossrush play orrery --mod examples/bullets.yaml
#
# Every projectile marks the cells of its next move, so there is always time to step aside.

creatures:
  orrery:
    description: A machine of brass rings that never moves. It fills the hall with its stars.
    glyph: O
    color: "#f0c850"
    hp: 90
    speed: 0
    sight: 20
    flags: [anchored, vigilant]
    vars: {spin: 0}
    sequence: [ring, fan, rest]
    moves:
      ring:
        time: 2
        do:
          - launch: {name: star, glyph: "*", toward: north, rotate: spin, count: 8, do: {damage: 7}}
          - add: {spin: 22.5}
      fan:
        time: 2
        do:
          launch:
            name: comet
            glyph: o
            color: "#7fd0ff"
            count: 3
            spread: 25
            speed: 2
            do: {damage: 9}
      rest: {description: It runs down for a moment., time: 2}
    phases:
      unwound:
        starts: health <= 50%
        do: {say: "{self} slips its bearings."}
        sequence: [ring, fan, moon, rest]
        moves:
          moon:
            do:
              launch:
                name: moon
                glyph: "0"
                color: "#e0e0f0"
                rotate: 30
                bounces: 3
                range: 30
                pierce: true
                do: {damage: 9}

heroes:
  stargazer: {hp: 30, damage: 4..6, accuracy: 100, sight: 30}

encounters:
  orrery:
    name: The Orrery
    boss: orrery
    hero: stargazer
    arena:
      legend: {O: orrery, "?": [floor, floor, floor, wall]}
      map: |
        #####################
        ###...............###
        #....?.........?....#
        #...................#
        #......?.....?......#
        #@........O.........#
        #......?.....?......#
        #...................#
        #....?.........?....#
        ###...............###
        #####################
