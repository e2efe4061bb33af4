# A class with its own resource: bossrush play storm_trial --mod examples/stormcaller.yaml
#
# Blows and dodges build charge, and the abilities spend it.

heroes:
  stormcaller:
    description: Gathers charge by striking and by stepping out of marks, and spends it on storms.
    hp: 40
    damage: 2..3
    accuracy: 100
    vars:
      charge: {start: 1, max: 5, show: bar}
    rules:
      gather:
        description: Each of your blows gives you 1 charge.
        when: hit
        quiet: true
        do: {add: {charge: 1}}
      ride_the_wind:
        description: Stepping out of a mark gives you 2 charge.
        when: dodge
        do: [{add: {charge: 2}}, {say: "The wind lifts your charge to {charge}."}]
    abilities:
      ball_lightning:
        description: A ball flies 6 cells and comes back. It does 6 damage each way.
        cost: {charge: 3}
        aim: cell
        do:
          launch:
            name: ball of lightning
            color: "#9fe0ff"
            speed: 6
            range: 6
            pierce: true
            returns: true
            do: {damage: {amount: 6, type: lightning}}
      thunderclap:
        description: Throw everyone next to you back, which breaks a wind-up.
        cost: {charge: 2}
        area: {radius: 1}
        do: [{damage: 3}, {push: 3}]

creatures:
  clay_golem:
    description: Slow, and hard to chip away by hand.
    glyph: G
    color: "#c08060"
    hp: 90
    damage: 3..5
    attack_delay: 1.5
    moves:
      slam:
        if: distance <= 2
        cooldown: 4
        windup: 1
        area:
          toward: target
          pattern: |
            x.x
            xxx
            .@.
          leave_exit: 1
        do: {damage: 12}

encounters:
  storm_trial:
    name: The Trial of Storms
    boss: clay_golem
    hero: stormcaller
    arena:
      generate: {kind: hall, width: 21, height: 11, place: {clay_golem: 1}}
