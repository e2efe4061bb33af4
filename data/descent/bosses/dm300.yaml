# The decision: wreck the Printers yourself, or stand where the robots' rays will do it for you.

creatures:
  dm300:
    extends: boss
    name: DM-300
    description: A mining machine that cannot stop once it has started.
    glyph: D
    color: "#d9c05b"
    size: 2
    art: |
      [==]
      O##O
    hp: 165
    damage: 4
    rules:
      powered:
        description: Each blow on it does 1 less for each Printer that stands.
        when: taking_damage
        if: by(blow) and count(printer) > 0
        quiet: true
        do: {set: {amount: "max(1, amount - count(printer))"}}
    moves:
      charge:
        description: >-
          It marks a lane for 2 turns, then drives down it and deals 15 to all that is there.
        if: clear_shot
        chance: if(distance > 1, 70%, 25%)
        cooldown: 6
        windup: 2
        follows: true
        area: {line: 8, width: 2, leave_exit: 1}
        do: [{damage: 15}, {teleport: {around: area, last: true}}]
      drill:
        description: It marks the cells in front of it for a turn, then deals 12 there.
        if: distance == 1
        chance: 35%
        cooldown: 4
        windup: 1
        area: {ring: 1, only: {radius: 1, around: target}, leave_exit: 1}
        do: {damage: 12}
      winch:
        description: Its winch deals 4 from afar, and drags you 2 cells nearer.
        if: distance > 2 and clear_shot
        cooldown: 3
        do: [{attack: {ranged: true}}, {push: -2}]
    phases:
      overheating:
        description: It unfolds a spare Printer, if none is left.
        starts: health <= 50%
        gate: true
        do:
          - say: DM-300 shakes the roof loose.
          - if: count(printer) == 0
            summon: {creature: printer, at: {ring: 4, in_view: true, else: {ring: 2}}}
        rules:
          rockfall:
            description: Every 6 turns rocks mark cells near you. After 2 turns they deal 10.
            when: turn
            every: 6
            do:
              later:
                turns: 2
                area: {radius: 2, around: hero, chance: 45%, minus: {under: self}, leave_exit: 2}
                do: {damage: 10}

  printer:
    extends: enemy
    name: Printer
    description: It powers DM-300 and prints robots. A ray or a charge does it double damage.
    glyph: P
    color: "#7fd0d0"
    hp: 18
    speed: 0
    flags: [anchored, vigilant]
    intent: {if: cooldown(print) > 0, text: "prints in {cooldown(print)}"}
    rules:
      fury: null
      fragile:
        hidden: true
        when: taking_damage
        if: by(robot) or by(dm300)
        quiet: true
        do: {set: {amount: 2 * amount}}
    moves:
      print:
        description: It prints a robot every 16 turns, while there are fewer than three.
        while: any
        if: count(robot) < 3
        cooldown: 16
        do: {summon: robot}

  robot:
    extends: minion
    name: Robot
    description: It aims at you, and fires through whatever is in the way.
    glyph: r
    color: "#a0b0c0"
    hp: 5
    damage: 1
    speed: 0.5
    moves:
      ray:
        description: It marks a line for 2 turns, then deals 9 to all that is on it.
        if: distance <= 7
        cooldown: 7
        windup: 2
        follows: true
        area: {line: 12, leave_exit: 1}
        do: {damage: 9}
      zap:
        description: Between rays it zaps you for 1 from up to 4 cells away.
        if: distance <= 4 and clear_shot
        do: {attack: {ranged: true}}

encounters:
  dm300:
    extends: fourth_fight
    name: The Robot Works
    description: >-
      The Printers blunt your blows on DM-300. Stand in front of one, and let a ray or a charge
      wreck it as you step aside.
    boss: dm300
    par:
      heroes:
        warrior: &other_prize {gear: {dynamo: null, gilded_wrap: 1}}
        mage: *other_prize
        rogue: *other_prize
        huntress:
          gear:
            dynamo: null
            gilded_wrap: 1
            dancers_sash: null
            bellows: 1
    arena:
      generate:
        kind: hall
        width: 23
        height: 13
        place: {dm300: 1, printer: 2, water: 8}
