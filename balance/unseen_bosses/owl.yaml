# The decision: keep going round the Owl the same way, past what it puts in your path, until it wrings its own neck.

creatures:
  owl_elder:
    extends: descent_boss
    name: Elder Owl
    description: It never leaves its perch, and never takes its eyes off you.
    glyph: O
    color: "#d8c090"
    hp: 225
    size: 3
    speed: 0
    flags: [stiff, vigilant, anchored]
    # The quarters count clockwise from the north. `twist` is negative for the other way round.
    vars: {quarter: 3, twist: 0}
    intent: {if: twist != 0, text: "has turned its head {abs(twist)} of 4 quarters"}
    rules:
      feathers:
        description: Its feathers halve your blows.
        when: taking_damage
        if: by(descent_blow)
        quiet: true
        do: {set: {amount: ceil(amount / 2)}}
      follow:
        extends: descent_timed
        numbers: {hurt: 68}
        description: >-
          Its head turns a quarter when you reach the next of its four sides, and back if you go back. A full turn
          deals {hurt} to it.
        every: 1
        do:
          - value: >-
              if(hero.inside(owl_north), 0, if(hero.inside(owl_east), 1,
              if(hero.inside(owl_south), 2, if(hero.inside(owl_west), 3, quarter))))
            do:
              - add: {twist: "(mod(value - quarter + 4, 4) == 1) - (mod(value - quarter + 4, 4) == 3)"}
              - set: {quarter: value}
          - if: abs(twist) >= 4
            do:
              - say: The Owl's neck cracks, and its head spins back!
              - add: {fight.tricks: 1}
              - set: {twist: 0}
              - damage: {amount: hurt, who: self}
      pellet:
        extends: descent_timed
        numbers: {pace: 6}
        description: Every {pace} turns it drops a live rat, while there are fewer than two.
        every: pace
        if: count(descent_rat) < 2
        do: {summon: {creature: descent_rat, delay: 1, at: {ring: 3, around: hero}}}
    moves:
      wings:
        extends: descent_strike
        numbers: {hurt: 13}
        description: It marks every cell beside it, then deals {hurt} there.
        if: distance == 1
        cooldown: 4
        area: {ring: 1}
      talons:
        extends: descent_lob
        numbers: {hurt: 12}
        description: It marks your cell and the four beside it, then deals {hurt} there.
        cooldown: 2
        area: {cross: 1, around: target, minus: self}
      quills:
        extends: descent_lob
        description: It marks your cell and its four diagonals, then deals {hurt} there.
        area: {cross: 1, rotate: 45, around: target, minus: self}
    phases:
      ruffled:
        starts: health <= 50%
        do: {say: The Owl shakes loose its quills.}
        rules:
          moult:
            extends: descent_timed
            numbers: {pace: 5}
            description: Every {pace} turns it leaves spikes on a cell beside it.
            every: pace
            do:
              terrain:
                to: descent_spikes
                at: {ring: 1, terrain: floor, free: true, minus: {radius: 1, around: hero}, pick: 1}

encounters:
  owl_belfry:
    extends: descent_fight
    name: The Owl's Belfry
    description: Its head turns to follow you. Go all the way round it, past each of its four sides.
    boss: owl_elder
    numbers: {fog_comes: 65}
    arena:
      legend: {O: owl_elder}
      regions:
        owl_north: [5, 1, 7, 3]
        owl_east: [8, 4, 11, 6]
        owl_south: [5, 7, 7, 9]
        owl_west: [1, 4, 4, 6]
      maps:
        - |
          #############
          ##.........##
          #........&..#
          #...........#
          #....O......#
          #.@.........#
          #...........#
          #...........#
          #..&....~~..#
          ##.........##
          #############
        - |
          #############
          ##.........##
          #..~~.......#
          #...........#
          #....O......#
          #.@.......&.#
          #...........#
          #...........#
          #...........#
          ##....&....##
          #############
