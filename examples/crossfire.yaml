# Won by pushing attacks into their owner's allies:
# bossrush play crossfire --mod examples/crossfire.yaml
#
# No blade gets through the Warden's plate, but its own cannons do. A cannon's mark follows it.

creatures:
  warden:
    description: Only a cannon's shot can hurt it. Shove a cannon, and its aim moves with it.
    glyph: W
    color: "#9fb4d9"
    size: 2
    hp: 30
    damage: 2..3
    attack_delay: 3
    speed: 0
    flags: [anchored]
    rules:
      plate:
        description: Your blows glance off it.
        when: taking_damage
        if: not by(cannon)
        do: cancel
  cannon:
    description: It rolls after you, is slow to fire, and never aims at the Warden.
    glyph: c
    color: "#d08050"
    hp: 1
    speed: 0.5
    flags: [invulnerable]
    moves:
      blast:
        if: distance <= 2 and caught(warden) == 0
        cooldown: 5
        windup: 3
        follows: true
        area: {line: 6}
        do: {damage: 10}

heroes:
  wrestler:
    hp: 60
    damage: 2..4
    accuracy: 100
    abilities:
      shove:
        description: Push a neighbour two cells away.
        aim: creature
        range: 1
        do: {push: 2}

encounters:
  crossfire:
    name: The Battery
    boss: warden
    hero: wrestler
    hero_turn_limit: 200   # a bot without the trick would dodge for ever
    arena:
      legend: {W: warden, c: cannon}
      map: |
        ###############
        #.............#
        #....c........#
        #.............#
        #.@......W....#
        #.............#
        #....c........#
        #.............#
        ###############
