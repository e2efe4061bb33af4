# The idea: kill a skeleton where its bones will burst on the King, before it reaches the lantern.
# `fight.tricks` counts the bursts that hit him.

creatures:
  skeleton_king:
    extends: boss
    name: Skeleton King
    description: He sends his dead against the lantern, and forgets that they burst.
    pronoun: he
    glyph: K
    color: "#f0f0d8"
    hp: 430
    approach: 2
    rules:
      raise:
        extends: timed
        numbers: {pace: 4}
        description: Every {pace} turns a skeleton rises, far from the lantern.
        if: count(skeleton) < 5
        cooldown: pace
        do:
          summon: {creature: skeleton, delay: 1, at: {ring: 6, around: lantern, else: {ring: 3}}}
    moves:
      sweep:
        extends: strike
        numbers: {hurt: 15}
        description: He marks every cell beside him, then deals {hurt} to you there.
        if: distance == 1
        cooldown: 4
        area: {ring: 1}
        do: &you
          damage: {amount: hurt, who: {group: enemies, in: area, if: not target.is(lantern)}}
      wave:
        extends: strike
        numbers: {hurt: 15}
        description: He marks the ring two steps from him, then deals {hurt} to you there.
        if: distance == 2
        cooldown: 3
        area: {ring: 2}
        do: *you
      hands:
        extends: lob
        name: grasping hands
        numbers: {hurt: 15}
        description: Hands mark your cell and its four diagonals, then deal {hurt} to you there.
        area: {cross: 1, rotate: 45, around: target, minus: self}
        do: *you
    phases:
      crownless:
        starts: health <= 50%
        do: {say: The King's crown rolls away. He hurls his own bones.}
        moves:
          bones:
            numbers: {hurt: 10}
            description: He throws a bone that comes back to him, and deals {hurt} each way.
            cooldown: 4
            time: 0
            do:
              launch:
                name: bone
                glyph: "/"
                eight_ways: true
                speed: 2
                range: 4
                pierce: true
                returns: true
                hits: enemies
                do: {if: not target.is(lantern), damage: hurt}

  skeleton:
    extends: minion
    name: Skeleton
    description: It walks to the lantern, and beats on it.
    glyph: s
    color: "#d8d8c0"
    hp: 2
    damage: 3
    speed: 0.5
    targets: [decoy, lantern]
    rules:
      burst:
        name: bursting bones
        numbers: {hurt: 14, shards: 54, turns: 2}
        description: >-
          As it dies it marks a cross. After {turns} turns that deals {hurt} to you, but {shards} to
          the King.
        when: death
        do:
          later:
            turns: turns
            area: {cross: 1}
            do:
              - damage: {amount: hurt, who: {group: hero, in: area}}
              - if: caught(skeleton_king)
                do:
                  - say: The shards tear through the King!
                  - add: {fight.tricks: 1}
                  - damage: {amount: shards, who: boss}

  lantern:
    name: Lantern
    description: It is the only light down here. You lose if it breaks.
    glyph: L
    color: "#ffe890"
    hp: 36
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]

encounters:
  skeleton_king:
    extends: fifth_fight
    name: The Ossuary
    description: >-
      Keep the skeletons off the lantern. Each bursts two turns after it falls, so kill it where the
      King will be.
    boss: skeleton_king
    lose: count(lantern) == 0
    goal: Kill the King before his skeletons break the lantern.
    arena:
      legend: {K: skeleton_king, L: lantern}
      maps:
        - |
          #############
          #...........#
          #.......&...#
          #...........#
          #...........#
          #.L.@....K..#
          #...........#
          #.....~~....#
          #.....~.&...#
          #...........#
          #############
        - |
          #############
          #...........#
          #..K........#
          #.......&...#
          #...........#
          #.~~........#
          #..~....@...#
          #...&.......#
          #.........L.#
          #...........#
          #############
