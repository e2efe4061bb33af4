# The idea: knock its fire pots back at it. `fight.tricks` counts the pots that burst on it.

creatures:
  gnoll:
    extends: boss
    name: Gnoll Trickster
    description: It backs away from you, and throws whatever it has.
    glyph: G
    color: "#d9b36a"
    hp: 295
    speed: 0.5
    approach: {distance: 3, retreats: true}
    rules:
      whistle:
        extends: timed
        numbers: {pace: 3}
        description: Every {pace} turns it whistles up a rat, while there are fewer than three.
        every: pace
        if: count(rat) < 3
        do: {summon: {creature: rat, delay: 1, at: {ring: 3, around: hero}}}
    moves:
      toss:
        numbers: {pace: 5}
        description: Every {pace} turns it tosses a fire pot near you.
        if: turn >= 1
        cooldown: pace
        time: 0
        do:
          summon:
            creature: pot
            delay: 1
            at:
              ring: 4
              width: 2
              only: {ring: 2, around: target}
              free: true
              else: {ring: 2, around: target}
      # So that there is one turn on which the hero can stand still and strike the pot.
      duck:
        description: On the turn before a pot bursts, it only ducks.
        if: count(pot) and cooldown(toss) == 2
        do: []
      ricochet:
        numbers: {hurt: 10}
        description: It throws two darts wide, which bounce off the walls and deal {hurt} to you.
        cooldown: 5
        time: 0
        do:
          launch:
            name: ricochet
            glyph: "*"
            count: 2
            spread: 90
            eight_ways: true
            speed: 2
            bounces: 2
            range: 12
            hits: enemies
            do: {damage: hurt}
      volley:
        extends: strike
        numbers: {hurt: 13}
        description: It marks three lines, then deals {hurt} along them.
        cooldown: 3
        area: {line: 10, eight_ways: true, plus: [{line: 10, rotate: 45}, {line: 10, rotate: -45}]}
      dart:
        extends: strike
        numbers: {hurt: 13}
        description: It marks a line, then deals {hurt} along it.
        if: in_line
        area: {line: 10}
      caltrops:
        extends: lob
        description: It marks your cell and its four diagonals, then deals {hurt} there.
        area: {cross: 1, rotate: 45, around: target, minus: self}
    phases:
      cornered:
        description: A pot that bursts by itself leaves flames.
        starts: health <= 50%
        do: {say: The Trickster uncorks its best oil.}

  pot:
    extends: enemy
    name: Fire pot
    description: Any blow sends it rolling away from you, with its mark.
    glyph: "0"
    color: "#ff8040"
    hp: 1
    speed: 0
    flags: [vigilant, inert]
    rules:
      roll:
        numbers: {blast: 43}
        description: >-
          If it rolls within 2 cells of the Trickster, it bursts on it at once for {blast}.
        when: taking_damage
        quiet: true
        do:
          - if: by(blow)
            do:
              - repeat: {times: 8, do: {if: distance(gnoll) > 2, push: {who: self, from: hero}}}
              - if: distance(gnoll) <= 2
                do:
                  - say: The pot bursts in the Trickster's face!
                  - add: {fight.tricks: 1}
                  - damage: {amount: blast, type: fire, who: boss}
                  - leave
          - cancel
    moves:
      burst:
        extends: strike
        numbers: {hurt: 12, turns: 3}
        description: It marks the cells around it for {turns} turns, then deals {hurt} to you there.
        while: any
        windup: turns
        area: {radius: 1}
        do:
          - damage: {amount: hurt, type: fire, who: {group: enemies, in: area}}
          - {if: boss.phase, release: {gas: flames, amount: 4, at: {cross: 1, free: true}}}
          - leave

encounters:
  gnoll:
    extends: fourth_fight
    name: The Trickster's Warren
    description: >-
      Any blow sends a fire pot rolling away from you. Hit one from the far side, towards the
      Trickster.
    boss: gnoll
    arena:
      legend: {G: gnoll}
      maps:
        - |
          #############
          #...........#
          #...........#
          #...&.......#
          #.......~...#
          #..@....~G..#
          #...........#
          #.......&...#
          #.~~........#
          #...........#
          #############
        - |
          #############
          #...........#
          #.....G..~~.#
          #...........#
          #..&........#
          #...........#
          #........&..#
          #.....@.....#
          #.~.........#
          #.~.........#
          #############
