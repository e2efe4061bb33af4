# The decision: where to draw the Arbalest's aim, so that the bolt you dodge flies on into a Gong.

damage_types:
  arbalest_bolt: {name: bolts}

creatures:
  arbalest:
    extends: descent_boss
    name: Arbalest
    description: A crossbow on iron legs. It aims at you, and never looks at what is behind you.
    glyph: A
    color: "#b8c0d0"
    hp: 260
    speed: 0.5
    approach: 2
    targets: [descent_decoy, hero]
    intent:
      - {if: cooldown(bolt) > 0, text: "shoots in {cooldown(bolt)}"}
      - shoots after your move
    rules:
      iron:
        description: Your blows deal half to it.
        when: taking_damage
        if: by(descent_blow)
        quiet: true
        do: {set: {amount: ceil(amount / 2)}}
    moves:
      bolt:
        numbers: {hurt: 13}
        description: >-
          Every 7 turns it shoots along the row, column or diagonal that points most nearly at you,
          and is rooted for a while. The bolt deals {hurt}.
        while: any
        cooldown: 7
        do:
          - apply: {buff: descent_rooted, who: self}
          - launch:
              name: bolt
              glyph: "*"
              eight_ways: true
              speed: 6
              hits: enemies
              do: {damage: {amount: hurt, type: arbalest_bolt}}
      crank:
        description: On the turn before it shoots, it only winds its string.
        while: any
        if: cooldown(bolt) == 1
        do: []
      kick:
        extends: descent_strike
        description: It marks three cells on your side, then deals {hurt} there.
        if: distance == 1
        cooldown: 2
        area: {pattern: "xxx\n.@.", toward: target}
      scrap:
        extends: descent_lob
        numbers: {hurt: 9}
        description: It marks your cell and its four diagonals, then deals {hurt} there.
        area: {cross: 1, rotate: 45, around: target, minus: self}
    phases:
      sprung:
        starts: health <= 50%
        do: {say: A spring tears loose from the Arbalest.}
        moves:
          spring:
            extends: descent_strike
            description: It marks the ring two steps from it, then deals {hurt} there.
            if: distance == 2 and cooldown(bolt) > 1
            cooldown: 4
            area: {ring: 2}

  arbalest_gong:
    name: Gong
    description: Only a bolt breaks it.
    glyph: "0"
    color: "#ffd070"
    hp: 1
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]
    rules:
      rebound:
        numbers: {hurt: 50}
        description: It sends one bolt back at the Arbalest, for {hurt}, and breaks. That bolt spares you.
        when: taking_damage
        do:
          - if: by(arbalest_bolt)
            do:
              - say: The bolt rings off the Gong!
              - launch:
                  name: returned bolt
                  glyph: "*"
                  toward: boss
                  speed: 12
                  pierce: true
                  hits: enemies
                  do: [{add: {fight.tricks: 1}}, {damage: hurt}]
              - leave
          - cancel

encounters:
  arbalest_temple:
    extends: descent_fight
    name: The Hall of Gongs
    description: >-
      Be between the Arbalest and a Gong when it shoots, then step aside, and the bolt comes back at
      it. Each Gong works once, so lead the Arbalest into line with another.
    numbers: {fog_comes: 48}
    boss: arbalest
    rules:
      load: {when: start, hidden: true, do: {unready: {turns: 4, who: boss, only: bolt}}}
    arena:
      legend: {A: arbalest, g: arbalest_gong}
      maps:
        - |
          #############
          #...g...g...#
          #...........#
          #g.........g#
          #...........#
          #..@....A...#
          #...........#
          #g.........g#
          #...........#
          #...g...g...#
          #############
        - |
          #############
          #..g...g....#
          #..........g#
          #.....A.....#
          #g..........#
          #...........#
          #..........g#
          #....@......#
          #g..........#
          #....g...g..#
          #############
