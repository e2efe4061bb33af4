# What all of Descent's fights share. Nothing rolls to hit, and every blow is marked a turn ahead.

buffs:
  stunned:
    name: stunned
    description: It loses its mark, and its next turn.
    color: "#f0e060"
    harmful: true
    turns: 0.9
    flags: [helpless]
  rooted:
    name: rooted
    description: It cannot step, but can still attack.
    color: "#9acd32"
    harmful: true
    turns: 2.9
    flags: [rooted]
  chilled:
    name: chilled
    description: It takes twice as long over each new mark.
    color: "#9fe0ff"
    harmful: true
    turns: 1.9
    modify: {action_time: value * 2}
  burning:
    name: burning
    numbers: {hurt: 1}
    description: It takes {hurt + bellows.more * hero.carries(bellows)} damage each turn.
    color: "#ff8040"
    tags: [fire]
    harmful: true
    turns: 3
    rules:
      burn:
        when: turn
        hidden: true
        do: {damage: {amount: hurt + bellows.more * hero.carries(bellows), type: fire}}
  primed:
    name: primed
    numbers: {more: 5}
    description: Your next blow does {more} more.
    color: "#ffd060"
    rules:
      spend:
        when: dealing_damage
        if: by(blow)
        hidden: true
        quiet: true
        do: [{add: {amount: more}}, {cure: primed}]
  guarding:
    name: guarding
    numbers: {arc: 45, refund: 0}
    description: A blow from an enemy on the side that you face hits that enemy instead.
    color: "#9fb4d9"
    turns: 0.9
    rules:
      turn_back:
        name: guard
        when: taking_damage
        if: target.alive and not target.is(hero) and angle <= arc
        hidden: true
        do: [{damage: amount}, {add: {stamina: refund}}, cancel]
      block: {extends: spend_block, hidden: true}
  hidden:
    name: hidden
    description: Enemies have lost you, and your next blow counts as from behind.
    color: "#b0b0c0"
    flags: [invisible]
    rules:
      strike:
        when: dealing_damage
        if: by(blow)
        hidden: true
        quiet: true
        do: {cure: hidden}

gases:
  fog:
    name: fog
    numbers: {hurt: 5}
    description: It costs you {hurt} for each turn that you end in it, and never lifts.
    color: "#8a7aa8"
    spread: none
    rules:
      choke:
        name: fog
        when: turn
        if: is(hero)
        hidden: true
        rare: A quick fight ends before it comes.
        do: {damage: hurt}
  flames:
    name: flames
    numbers: {hurt: 5}
    description: They cost you {hurt} for each turn that you end in them, and soon die down.
    glyph: "♦"
    color: "#ff8040"
    spread: none
    rules:
      scorch:
        name: flames
        when: turn
        if: is(hero)
        hidden: true
        rare: Everyone walks round them.
        do: {damage: {amount: hurt, type: fire}}

terrain:
  ice:
    name: ice wall
    description: It stops steps and marked lines, and soon melts into water.
    glyph: "="
    color: "#bfefff"
    background: "#2a5a78"
    solid: true
  spikes:
    name: spikes
    numbers: {hurt: 6}
    description: Whoever steps or is pushed here takes {hurt}, and flattens them.
    glyph: "^"
    color: "#e06060"
    hazard: true
    rules:
      spring:
        name: spikes
        when: enter
        if: not flying
        hidden: true
        rare: Everyone walks round them.
        do: [{terrain: floor}, {damage: hurt}]
  coals:
    name: burning ground
    numbers: {hurt: 3}
    description: Whoever ends a turn here takes {hurt}.
    glyph: "•"
    color: "#ff8040"
    background: "#3a1505"
    hazard: true
    rules:
      scorch:
        name: burning ground
        when: turn
        if: not flying
        hidden: true
        rare: Everyone walks round it.
        do: {damage: {amount: hurt, type: fire}}

moves:
  # Each deals `hurt` on its area. A push moves the mark of a strike, but not that of a lob.
  strike: {numbers: {hurt: 11}, windup: 1, follows: true, do: {damage: hurt}}
  lob: {numbers: {hurt: 11}, windup: 1, fixed: true, do: {damage: hurt}}

rules:
  spend_block:
    when: taking_damage
    if: block > 0
    quiet: true
    rare: Only relics give block.
    do:
      value: min(block, amount)
      do:
        - add: {block: -value, amount: -value}
        - {if: amount == 0, do: [{say: "Your block takes {value}."}, cancel]}
  # For what a boss does by the clock, beside its moves.
  timed: {when: turn, quiet: true}
  # It marks its area, and deals `hurt` to the hero there after `turns`. Nothing stops it.
  timed_mark:
    extends: timed
    numbers: {hurt: 8, turns: 2}
    do: {later: {turns: turns, do: {damage: {amount: hurt, who: {group: hero, in: area}}}}}

creatures:
  enemy:
    abstract: true
    announces: true
    targets: [decoy]
    sight: 40
    # No blow misses, so surprise would mean nothing.
    flags: [vigilant]
    rules:
      watch:
        when: [turn, step]
        if: sees_target and not (winding_up or helpless)
        hidden: true
        quiet: true
        do: {face: target}
  minion:
    abstract: true
    extends: enemy
    tags: [minion]
  boss:
    abstract: true
    extends: enemy
    # `stiff` shows which way it faces, which the Rogue plays by.
    flags: [stiff, vigilant]
  rat:
    extends: minion
    name: Rat
    description: It keeps two cells off, and snaps.
    glyph: r
    color: "#b08d6a"
    hp: 2
    approach: 2
    moves:
      snap:
        extends: strike
        numbers: {hurt: 5}
        description: It marks two cells towards you, then deals {hurt} there.
        if: distance <= 2
        area: {line: 2, eight_ways: true}

encounters:
  fight:
    abstract: true
    hero: warrior
    heroes: [mage, rogue, huntress]
    bot: planner
    sight: 40
    numbers: {fog_comes: 70, fog_pace: 4}
    vars:
      fog_in: {start: fog_comes, show: count}
      fury: 0 # How far the fog reaches from the walls.
      tricks: 0 # How often the boss's own idea has paid, for feats.
    rules:
      fury:
        name: fog
        description: >-
          After {fog_comes} turns, fog rises along the walls. It comes a cell further in every
          {fog_pace} turns.
        when: turn
        every: 1
        quiet: true
        do:
          - add: {fight.fog_in: -1}
          - if: fight.fog_in <= 0
            do:
              - add: {fight.fury: 1, fight.fog_in: fog_pace}
              - say: The fog closes in.
              - release:
                  gas: fog
                  amount: 9999
                  at: {radius: fight.fury, around: {anywhere: true, terrain: wall}}
  # A shipped fight extends the one for its place in the run.
  second_fight: {abstract: true, extends: fight, numbers: {fog_comes: 50}}
  fourth_fight: {abstract: true, extends: fight, numbers: {fog_comes: 48}}
  fifth_fight: {abstract: true, extends: fight, numbers: {fog_comes: 48}}
  last_fight: {abstract: true, extends: fight, numbers: {fog_comes: 75}}
