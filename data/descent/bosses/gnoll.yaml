# The decision: keep up your attack as the Trickster's aim improves, or break its line to reset it.

creatures:
  gnoll:
    extends: boss
    name: Gnoll Trickster
    description: Each dart in a row hurts more. It loses count when it cannot get a shot.
    glyph: G
    color: "#d9b36a"
    hp: 209
    damage: 4
    vars:
      aim: {max: 3, show: bar}
    rules:
      lose_aim:
        description: Its aim is lost on any turn when you are next to it, or out of its line.
        when: turn
        if: aim > 0 and (distance == 1 or not clear_shot)
        quiet: true
        do: {set: {aim: 0}}
    moves:
      tumble:
        description: When you reach it, it tumbles away and leaves a fire pot, which deals 11.
        if: distance == 1
        chance: 60%
        cooldown: 5
        do:
          - later:
              name: fire pot
              turns: 2
              area: {radius: 1, leave_exit: 1}
              do: {damage: {amount: 11, type: fire}}
          - teleport: {ring: 4, around: target, in_view: true}
      volley:
        description: It marks three lanes for a turn, then deals 11 along them.
        if: clear_shot
        chance: 35%
        cooldown: 4
        windup: 1
        follows: true
        area: {line: 9, plus: [{line: 9, rotate: 30}, {line: 9, rotate: -30}], leave_exit: 1}
        do: {damage: 11}
      ricochet:
        description: It throws two darts wide, which bounce off the walls and deal 8.
        chance: 35%
        cooldown: 6
        do:
          launch:
            name: ricochet
            glyph: "*"
            count: 2
            spread: 70
            speed: 2
            bounces: 3
            range: 22
            do: {damage: 8}
      dart:
        description: Its dart deals 1, and 1 more for each point of aim. It cannot be dodged.
        if: distance > 1 and clear_shot
        chance: 65%
        do: [{attack: {ranged: true, damage: 1 + aim}}, {add: {aim: 1}}]
    phases:
      cornered:
        starts: health <= 45%
        gate: true
        do: {say: The Trickster lights every pot that it has.}
        rules:
          lob:
            name: fire pot
            description: Every 6 turns a pot lands on you after 2 turns, and deals 11 around it.
            when: turn
            every: 6
            do:
              later:
                turns: 2
                area: {radius: 1, around: hero, leave_exit: 1}
                do:
                  - damage: {amount: 11, type: fire}
                  - terrain: {to: coals, at: {radius: 0, terrain: floor}}

encounters:
  gnoll:
    extends: fourth_fight
    name: The Trickster's Warren
    description: >-
      Each dart in a row hurts more. Get next to the Trickster, or behind a wall, to spoil its aim.
    boss: gnoll
    arena:
      generate: {kind: hall, width: 23, height: 13, place: {gnoll: 1, water: 8}}
