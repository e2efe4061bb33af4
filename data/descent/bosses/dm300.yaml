# The idea: stand so that a ray or a charge runs on into a Printer. `fight.tricks` counts wrecks.

creatures:
  dm300:
    extends: boss
    name: DM-300
    description: A mining machine that is wired to its Printers.
    glyph: D
    color: "#d9c05b"
    size: 2
    art: |
      [==]
      O##O
    hp: 380
    approach: 2
    immune: [robot]
    intent: "charges in {max(cooldown(charge), 3 - turn) + 1}"
    rules:
      print:
        extends: timed
        numbers: {pace: 3}
        description: Every {pace} turns it lets out a robot, while there are fewer than three.
        every: pace
        if: count(robot) < 3
        do:
          summon:
            creature: robot
            delay: 1
            # In line with a Printer, so that each robot's ray can be led into one.
            at:
              ring: 4
              width: 2
              around: hero
              only: {star: 8, around: {under: printer}, beyond: 3}
              free: true
              else: {ring: 3, around: hero}
      rockfall:
        extends: timed_mark
        numbers: {hurt: 12, pace: 5}
        description: >-
          Every {pace} turns, rocks mark cells near you. After {turns} turns they deal {hurt}.
        every: pace
        area: {radius: 2, around: hero, free: true, pick: 9}
    moves:
      charge:
        extends: strike
        numbers: {hurt: 15, pace: 7, turns: 2}
        description: >-
          Every {pace} turns it marks a lane for {turns} turns, then drives down it and deals {hurt}
          to all there.
        if: turn >= 3
        cooldown: pace
        windup: turns
        area: {line: 12, width: 2, eight_ways: true}
        do: [{damage: hurt}, {teleport: {around: area, free: true, last: true}}]
      drill:
        extends: strike
        numbers: {hurt: 14}
        description: It marks the cells beside it that are next to you, then deals {hurt} to you.
        if: distance == 1
        cooldown: 2
        area: {ring: 1, only: {radius: 1, around: target}}
        do: &you {damage: {amount: hurt, who: {group: enemies, in: area}}}
      vent:
        extends: strike
        numbers: {hurt: 13}
        description: It marks a cross under you, upright and tilted in turn, then deals {hurt}.
        if: distance <= 4
        area: {cross: 1, rotate: 45 * turn, around: target, minus: {under: self}}
        do: *you
    phases:
      overheating:
        starts: health <= 50%
        do: {say: DM-300 shakes the roof loose.}
        rules:
          rockfall:
            extends: timed_mark
            numbers: {hurt: 12, pace: 3}
            description: >-
              Every {pace} turns, rocks mark cells near you. After {turns} turns they deal {hurt}.
            every: pace
            area: {radius: 2, around: hero, free: true, pick: 9}

  printer:
    extends: enemy
    name: Printer
    description: Only two rays or a charge can wreck it.
    glyph: P
    color: "#7fd0d0"
    hp: 12
    speed: 0
    flags: [anchored, vigilant, inert]
    rules:
      plated: {when: taking_damage, if: not (by(robot) or by(dm300)), hidden: true, do: cancel}
      surge:
        numbers: {hurt: 56}
        description: When it is wrecked, DM-300 takes {hurt}.
        when: death
        do:
          - say: The surge runs back down the wire!
          - add: {fight.tricks: 1}
          - damage: {amount: hurt, who: boss}

  robot:
    extends: minion
    name: Robot
    description: It aims at you, and fires through whatever is in the way.
    glyph: R
    color: "#a0b0c0"
    hp: 2
    speed: 0
    moves:
      ray:
        extends: strike
        numbers: {hurt: 10}
        # The rest is when a step along its line is safe.
        description: It marks a line, deals {hurt} to all on it, and rests for a turn.
        time: 1
        area: {line: 12, eight_ways: true}

encounters:
  dm300:
    extends: fourth_fight
    name: The Robot Works
    description: >-
      Your blows cannot dent a Printer. Stand in front of one, and let a ray or a charge wreck it as
      you step aside.
    boss: dm300
    arena:
      legend: {D: dm300, P: printer, r: robot}
      maps:
        - |
          #############
          #...P.......#
          #...........#
          #.......&.r.#
          #...........#
          #..@...D...P#
          #...........#
          #...&.......#
          #.......~~..#
          #...P...~...#
          #############
        - |
          #############
          #.......~~..#
          #....D......#
          #P.......r..#
          #........&..#
          #...........#
          #..&.......P#
          #......@....#
          #...........#
          #....P......#
          #############
