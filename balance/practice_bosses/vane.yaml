# The decision: in which order to shut the Vanes, so that the ball comes back to the Cannon.

damage_types:
  vane_ball: {name: the ball}

buffs:
  vane_open:
    name: open
    description: A ball bursts on it, and you take 8 wherever you are.
    color: "#e06060"

creatures:
  vane_vane:
    name: Vane
    description: While shut, it turns the ball clockwise. Any blow shuts it, or opens it again.
    glyph: "/"
    color: "#c0f0ff"
    tags: [vane_any]
    hp: 1
    speed: 0
    state: passive
    flags: [anchored, vigilant]
    vars: {bearing: 90}
    rules:
      swing:
        when: taking_damage
        hidden: true
        do:
          - if: not by(vane_ball)
            do: {if: has(vane_open), cure: vane_open, else: {apply: {buff: vane_open, who: self}}}
          - if: by(vane_ball) and has(vane_open)
            damage: {amount: 8, who: hero}
          - if: by(vane_ball) and not has(vane_open)
            launch: &ball
              name: ball
              glyph: o
              toward: north
              rotate: bearing
              speed: 6
              do: {damage: {amount: 12, type: vane_ball}}
          - cancel
  vane_second: {extends: vane_vane, vars: {bearing: 180}}
  vane_third: {extends: vane_vane, vars: {bearing: 270}}

  vane_cannon:
    extends: descent_boss
    name: Cannon
    description: It never moves. Only its own ball hurts it.
    glyph: C
    color: "#d0a060"
    hp: 36
    speed: 0
    flags: [anchored, inert, stiff, vigilant]
    vars: {bearing: 0}
    intent: "fires in {14 - mod(turn + 5, 14)}"
    rules:
      plating: {when: taking_damage, if: not by(vane_ball), hidden: true, do: cancel}
      fire:
        description: Every 14 turns it fires a ball north, which deals 12.
        when: turn
        every: 1
        if: mod(turn, 14) == 9
        do: {launch: *ball}
      jolt:
        description: Whenever it is hurt, two Vanes swing open.
        when: hurt
        do: &jolt {apply: {buff: vane_open, who: {group: vane_any, pick: 2}}}
    moves:
      mortar:
        description: It marks a cross on you for a turn, then deals 7 to you there.
        while: any
        chance: 40%
        cooldown: 5
        windup: 1
        area: {cross: 1, around: hero, minus: {under: self}}
        do: {damage: {amount: 7, who: {group: hero, in: area}}}
      sparks:
        description: Its sparks deal 2 to you, and cannot be dodged.
        while: any
        chance: 35%
        do: {attack: {ranged: true, damage: 2, who: hero}}

encounters:
  vane_range:
    extends: descent_fight
    name: The Firing Range
    description: >-
      Only its own ball hurts the Cannon. Three Vanes turn the ball round and back to it, if all are
      shut. Strike each open Vane once before the ball gets there, and keep out of the ball's way.
    boss: vane_cannon
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    rules:
      first_jolt: {when: start, hidden: true, do: *jolt}
    arena:
      legend: {C: vane_cannon, a: vane_vane, b: vane_second, c: vane_third}
      maps:
        - |
          #############
          #...........#
          #..a.....b..#
          #...........#
          #.....@.....#
          #...........#
          #..C.....c..#
          #...........#
          #############
        - |
          ##############
          ##..........##
          #...a....b...#
          #............#
          #......@.....#
          #.#........#.#
          #............#
          #...C....c...#
          ##..........##
          ##############
