# The decision: which side to strike the Wrestler from, so that he staggers onto the trapdoor.

damage_types:
  sumo_fall: {name: a fall}

terrain:
  sumo_trapdoor:
    name: trapdoor
    description: It bears you, but the Wrestler falls through for 15. Then another opens.
    glyph: "□"
    color: "#ffd060"
    rules:
      drop:
        when: enter
        if: is(sumo_wrestler)
        hidden: true
        do:
          - terrain: floor
          - damage: {amount: 15, type: sumo_fall}
          - teleport: &middle {nearby: 1, around: {region: sumo_middle}}

creatures:
  sumo_wrestler:
    extends: descent_boss
    name: Wrestler
    description: He never walks. Only a fall hurts him.
    pronoun: he
    glyph: W
    color: "#e0a080"
    hp: 75
    speed: 0
    rules:
      stagger:
        description: Any other damage pushes him a cell away from you.
        when: taking_damage
        if: not by(sumo_fall)
        do: [{push: {who: self, from: hero}}, cancel]
      rebound:
        description: If he is beside a wall, he leaps back to the middle, and you take 6.
        when: turn
        if: not inside(sumo_ring)
        do: [{teleport: *middle}, {damage: {amount: 6, who: hero}}]
    moves:
      stomp:
        description: He marks a cross on you for a turn, then deals 7 to you there.
        chance: 40%
        cooldown: 5
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: 7}
      salt:
        description: He throws salt at you for 2, which cannot be dodged.
        chance: 50%
        do: {attack: {ranged: true, damage: 2}}

encounters:
  sumo_bout:
    extends: descent_fight
    name: The Bout
    description: >-
      Your blows only push the Wrestler a cell away from you. Push him onto the trapdoor five times.
      He climbs back in the middle, and the next one opens. Do not push him to the wall.
    boss: sumo_wrestler
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    rules:
      open:
        when: [start, turn]
        hidden: true
        quiet: true
        do:
          terrain:
            to: sumo_trapdoor
            at:
              region: sumo_doors
              terrain: sumo_trapdoor
              else: {region: sumo_doors, free: true, pick: 1}
    arena:
      legend:
        W: {creature: sumo_wrestler, region: sumo_middle}
        d: {region: sumo_doors}
      regions: {sumo_ring: [2, 2, 10, 8]}
      maps:
        - |
          #############
          #...........#
          #...........#
          #....d...d..#
          #..d........#
          #.....W.....#
          #........d..#
          #..d...d....#
          #....@......#
          #...........#
          #############
        - |
          #############
          ##.........##
          #....d......#
          #.......d...#
          #...d.......#
          #.@...W.....#
          #.......d...#
          #...d.......#
          #......d....#
          ##.........##
          #############
