# The decision: her comet follows you, so put a gong in its way and it flies back at her.

damage_types:
  comet_light: {name: starlight}

creatures:
  comet_astrologer:
    extends: descent_boss
    name: Astrologer
    description: She keeps her distance, and sets comets on your trail.
    pronoun: she
    glyph: A
    color: "#a8b0ff"
    hp: 270
    speed: 0.5
    targets: [descent_decoy, hero]
    approach: {distance: 4, retreats: true}
    rules:
      hang:
        extends: descent_timed
        numbers: {pace: 3}
        description: Every {pace} turns a gong is lowered, while there are fewer than two.
        every: pace
        if: count(comet_gong) < 2
        do:
          summon:
            creature: comet_gong
            at: {region: comet_floor, minus: [{radius: 2, around: self}, {radius: 2, around: hero}]}
    moves:
      comet:
        numbers: {hurt: 12, pace: 7, cells: 12}
        description: Every {pace} turns she looses a comet. It follows you for {cells} cells, and deals {hurt}.
        # From closer, there would be no room to turn it aside.
        if: turn >= 2 and distance >= 2
        cooldown: pace
        do:
          launch:
            name: comet
            glyph: "*"
            homing: 45
            range: cells
            hits: enemies
            do: {damage: {amount: hurt, type: comet_light}}
      flash:
        extends: descent_strike
        numbers: {hurt: 12}
        description: She marks every cell beside her, then deals {hurt} there and pushes 2 cells.
        if: distance == 1
        cooldown: 2
        area: {ring: 1}
        do: [{damage: hurt}, {push: 2}]
      star:
        extends: descent_lob
        description: She marks your cell and its four diagonals, then deals {hurt} there.
        cooldown: 2
        area: {cross: 1, rotate: 45, around: target, minus: self}
    phases:
      eclipse:
        starts: health <= 50%
        do: {say: The Astrologer tears up her charts.}
        moves:
          ray:
            extends: descent_strike
            description: She marks a line, then deals {hurt} along it.
            if: in_line and distance > 1
            cooldown: 4
            area: {line: 10}

  comet_gong:
    name: Gong
    description: It throws back one comet, and cracks. Nothing else harms it.
    glyph: O
    color: "#e0b050"
    hp: 1
    speed: 0
    faction: neutral
    state: passive
    flags: [anchored, inert]
    rules:
      ring:
        numbers: {hurt: 45}
        description: A comet that hits it flies back to the Astrologer, and deals {hurt} to her.
        when: taking_damage
        quiet: true
        do:
          - if: by(comet_light)
            do:
              - say: The gong rings, and the comet flies back!
              - launch:
                  name: returning comet
                  glyph: "*"
                  toward: boss
                  speed: 4
                  homing: 180
                  pierce: true
                  range: 12
                  do:
                    if: target.is(comet_astrologer)
                    do: [{add: {fight.tricks: 1}}, {damage: hurt}]
              - leave
          - cancel

encounters:
  comet_observatory:
    extends: descent_fight
    name: The Observatory
    description: A comet turns after you. Lead it into a gong, and it flies back at the Astrologer.
    boss: comet_astrologer
    numbers: {fog_comes: 60}
    arena:
      legend: {A: comet_astrologer, O: comet_gong}
      regions: {comet_floor: [3, 3, 9, 7]}
      maps:
        - |
          #############
          ##.........##
          #...........#
          #....O......#
          #...........#
          #..@.....A..#
          #...........#
          #.....O.....#
          #........~~.#
          ##.........##
          #############
        - |
          #############
          ##.........##
          #.....A.....#
          #.~.........#
          #.~.........#
          #...O.......#
          #........O..#
          #...........#
          #.....@.....#
          ##.........##
          #############
