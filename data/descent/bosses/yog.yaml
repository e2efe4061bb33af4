# The decision: which Fist to leave alive, since Yog-Dzewa ends the fight with that one's power.

terrain:
  thorns:
    name: thorns
    description: Whoever steps here takes 1 damage.
    glyph: "†"
    color: "#9acd32"
    background: "#16260a"
    hazard: true
    rules:
      prick:
        name: thorns
        when: enter
        if: is(hero)
        hidden: true
        rare: Everyone walks round them.
        do: [{terrain: floor}, {damage: 1}]

creatures:
  yog:
    extends: boss
    name: Yog-Dzewa
    description: An eye as wide as a well. Nothing harms it while two of its Fists live.
    glyph: Y
    color: "#ff6f91"
    size: 3
    art: |
      /~~~~\
      ( () )
      \~~~~/
    hp: 220
    speed: 0
    flags: [anchored, stiff, vigilant]
    vars: {sweep: 0}
    statuses:
      shut: {while: count(fist) > 1}
    moves:
      beams:
        description: >-
          It marks four beams for 2 turns, then deals 14 along them, to Fists too. They turn
          clockwise each time.
        while: any
        cooldown: 5
        windup: 2
        area:
          toward: north
          rotate: sweep
          line: 14
          plus: [{line: 14, toward: east}, {line: 14, toward: south}, {line: 14, toward: west}]
          leave_exit: 1
        do: [{damage: 14}, {add: {sweep: 30}}]
    phases:
      open:
        description: >-
          This begins when only one Fist is left. Yog-Dzewa can now be hurt, and takes that Fist's
          power.
        starts: count(fist) <= 1
        do:
          - say: The eye opens, and draws the last Fist's power into itself.
        rules:
          glare:
            description: Its glare deals 2 every third turn that it sees you.
            when: turn
            every: 3
            if: sees_target
            do: {damage: 2}
          barbs:
            description: Its back is barbed. A blow from behind costs you 4.
            when: hurt
            if: alive and by(blow) and distance == 1 and angle > 90
            do: {damage: 4}
          stare:
            description: Every 4 turns it marks a line through you for a turn, then deals 12 there.
            when: turn
            every: 4
            if: sees_target
            do:
              later:
                turns: 1
                area: {line: 14, around: self, toward: hero, leave_exit: 1}
                do: {damage: 12}
          lash:
            description: Every 5 turns, if you are beside it, it marks those cells for 18.
            when: turn
            every: 5
            if: distance == 1
            do: {later: {turns: 1, area: {ring: 1, leave_exit: 1}, do: {damage: 18}}}
          fire:
            name: rain of fire
            description: "The Burning Fist's power: fire falls near you every 6 turns, for 12."
            when: turn
            every: 6
            if: count(burning_fist) == count(fist)
            rare: It needs that Fist to be spared.
            do:
              later:
                turns: 2
                area: {radius: 2, around: hero, chance: 60%, minus: {under: self}, leave_exit: 1}
                do: {damage: {amount: 12, type: fire}}
          seeds: &seeds
            description: "The Rotting Fist's power: it sows a ring of seeds every 6 turns, for 10."
            when: turn
            every: 6
            if: count(rotting_fist) == count(fist)
            rare: It needs that Fist to be spared.
            do: {launch: {name: seed, glyph: "*", count: 10, hits: enemies, do: {damage: 10}}}
          tide: &tide
            name: undertow
            description: >-
              The Drowned Fist's power: it drags you 2 cells nearer every 6 turns. After 2 more it
              deals 14 beside the eye.
            when: turn
            every: 6
            if: count(drowned_fist) == count(fist)
            rare: It needs that Fist to be spared.
            do:
              - push: {distance: -2, who: hero}
              - later: {turns: 2, area: {ring: 1, leave_exit: 1}, do: {damage: 14}}
      alone:
        description: >-
          If you kill the last Fist too, the eye takes the powers of all three, and glares harder.
        starts: count(fist) == 0
        rare: It is wiser to spare a Fist.
        do: {say: "With no Fist left to feed, the eye takes all three powers. Its glare grows."}
        rules:
          glare:
            description: Its glare deals 4 every other turn that it sees you.
            when: turn
            every: 2
            if: sees_target
            do: {damage: 4}
          # The powers take turns, since all three at once cannot be read.
          seeds: {<<: *seeds, every: 2, if: "mod(turn, 6) == 1"}
          tide: {<<: *tide, every: 2, if: "mod(turn, 6) == 3"}

  fist:
    abstract: true
    extends: enemy
    name: Fist
    tags: [fist]
    hp: 40
    damage: 2
    flags: [stiff, vigilant]
    rules:
      spared:
        description: Only your own blows hurt the last Fist.
        when: taking_damage
        if: count(fist) == 1 and not by(blow)
        quiet: true
        do: cancel
    moves:
      pound:
        description: >-
          It marks a cross under you for 2 turns, then deals 11 and spoils the ground. The mark
          moves if the Fist does.
        if: distance <= 3
        chance: 60%
        cooldown: 5
        windup: 2
        follows: true
        area: {cross: 1, around: target, minus: {under: self}, leave_exit: 1}
  burning_fist:
    extends: fist
    name: Burning Fist
    description: It leaves burning ground. Spared, it gives the eye a rain of fire.
    glyph: B
    color: "#ff8040"
    immune: [fire]
    moves:
      pound:
        do:
          - damage: 11
          - terrain: {to: coals, at: {around: area, terrain: floor, pick: 2}}
  rotting_fist:
    extends: fist
    name: Rotting Fist
    description: It leaves thorns. Spared, it gives the eye rings of seeds.
    glyph: R
    color: "#9acd32"
    moves:
      pound:
        do: [{damage: 11}, {terrain: {to: thorns, at: {around: area, terrain: floor}}}]
  drowned_fist:
    extends: fist
    name: Drowned Fist
    description: It leaves water. Spared, it gives the eye an undertow.
    glyph: D
    color: "#5fa8ff"
    moves:
      pound:
        do: [{damage: 11}, {terrain: {to: water, at: {around: area, terrain: floor}}}]

buffs:
  shut:
    name: shut
    description: Nothing harms it until only one Fist is left.
    flags: [invulnerable]

encounters:
  yog:
    extends: last_fight
    name: The Eye's Hall
    description: >-
      Kill two Fists to open the eye, and let its beams help. The third gives the eye its power.
      Kill that one too, and the eye has all three.
    boss: yog
    par:
      heroes:
        # She can keep out of every Fist's reach, so her par here has the smallest flask.
        huntress: {gear: {flask: {level: 0}}}
    arena:
      legend:
        Y: yog
        B: burning_fist
        R: rotting_fist
        D: drowned_fist
      maps:
        - |
          #######################
          ####...............####
          ##......R.....D......##
          #.....................#
          #....&....Y......&....#
          #.@..................B#
          #....&...........&....#
          #.....................#
          ##...................##
          ####...............####
          #######################
        - |
          #######################
          #B...................D#
          #.....................#
          #...&&...........&&...#
          #.........Y...........#
          #.....................#
          #.....................#
          #...&&...........&&...#
          #.....................#
          #..........@.........R#
          #######################
        - |
          #######################
          #~~.......R.........~~#
          #~...................~#
          #......&.......&......#
          #.........Y...........#
          #D...................@#
          #.....................#
          #......&.......&......#
          #~...................~#
          #~~.......B.........~~#
          #######################
