# What all of Descent's fights share. Nothing here rolls to hit: nobody has evasion or armor.

buffs:
  stunned:
    name: stunned
    description: It loses its next action, and whatever it was winding up.
    color: "#f0e060"
    harmful: true
    turns: 1
    flags: [helpless]
  rooted:
    name: rooted
    description: It cannot step, but can still attack.
    color: "#9acd32"
    harmful: true
    turns: 2
    flags: [rooted]
  chilled:
    name: chilled
    description: All that it does takes half as long again.
    color: "#9fe0ff"
    harmful: true
    turns: 3
    modify: {action_time: value * 1.5}
  burning:
    name: burning
    description: It takes 1 damage each turn.
    color: "#ff8040"
    tags: [fire]
    harmful: true
    turns: 3
    rules:
      burn: {when: turn, hidden: true, do: {damage: {amount: 1, type: fire}}}
  primed:
    name: primed
    description: Your next blow does 3 more damage.
    color: "#ffd060"
    rules:
      spend:
        when: dealing_damage
        if: by(blow)
        hidden: true
        quiet: true
        do: [{add: {amount: 3}}, {cure: primed}]
  guarding:
    name: guarding
    description: All damage that would reach you goes to the nearest enemy within 4 instead.
    color: "#9fb4d9"
    rules:
      turn_back:
        name: guard
        when: taking_damage
        hidden: true
        do:
          - damage: {amount: amount, who: {group: enemies, within: 4, prefer: nearest}}
          - cancel
  hidden:
    name: hidden
    description: Enemies have lost you, until you strike.
    color: "#b0b0c0"
    flags: [invisible]
    rules:
      strike:
        when: dealing_damage
        if: by(blow)
        hidden: true
        quiet: true
        do: {cure: hidden}

terrain:
  ice:
    name: ice wall
    description: It stops steps and shots, and soon melts into water.
    glyph: "="
    color: "#bfefff"
    background: "#2a5a78"
    solid: true
  snare:
    name: snare
    numbers: {hurt: 6, stun: 0}
    description: An enemy that steps here is rooted, and takes {hurt} damage.
    glyph: "x"
    color: "#d9c08a"
    rules:
      spring:
        name: snare
        when: enter
        if: not is(hero)
        hidden: true
        do:
          - terrain: floor
          - damage: hurt
          - apply: rooted
          - {if: stun, apply: stunned}
  spikes:
    name: spikes
    description: Whoever steps or is pushed here takes 6 damage, and flattens them.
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
        do: [{terrain: floor}, {damage: 6}]
  coals:
    name: burning ground
    description: Whoever ends a turn here takes 2 damage.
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
        do: {damage: {amount: 2, type: fire}}

creatures:
  enemy:
    abstract: true
    sight: 40
    # No blow misses, so surprise would mean nothing.
    flags: [vigilant]
    rules:
      watch:
        when: turn
        if: sees_target and not (winding_up or helpless)
        hidden: true
        quiet: true
        do: {face: target}
      fury:
        when: dealing_damage
        if: fight.fury > 0 and target.is(hero)
        hidden: true
        quiet: true
        rare: A quick fight ends before the fury rises.
        do: {add: {amount: fight.fury}}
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
    description: It bites for 1, and dies to one good blow.
    glyph: r
    color: "#b08d6a"
    hp: 3
    damage: 1

encounters:
  fight:
    abstract: true
    hero: warrior
    heroes: [mage, rogue, huntress]
    sight: 40
    win_rate: 65%..95%
    leave_exit: true
    vars:
      fury: {show: count}
    rules:
      fury:
        description: >-
          As the fight drags on the fury rises, and each hit from an enemy does 1 more. What falls
          or bursts by itself stays the same.
        when: turn
        every: 25
        do: [{add: {fight.fury: 1}}, {say: "The fury rises. Enemies hit for {fight.fury} more."}]
    tactics:
      moves:
        survive: {if: hp <= max_hp - 12 and (health < 65% or hp <= danger + 14), do: {heed: heal}}
        single_file: {if: false}
      heroes:
        warrior:
          moves:
            guard: {priority: 50, if: struck_within(1), do: {use: {ability: guard}}}
            redirect: {priority: 45, do: redirect}
            shove:
              priority: 42
              if: distance == 1 and target.winding_up
              do: {use: {ability: shove}}
        mage:
          moves:
            blink: {priority: 41, if: foes(1) > 0, do: {heed: escape}}
            blink_clear: {priority: 39, if: struck_within(1), do: {heed: escape}}
            shoot: {priority: -40, if: target.alive and distance > 1, do: {heed: attack}}
        rogue:
          moves:
            swap:
              priority: 45
              if: target.alive and (target.angle <= 90 or distance > 1)
              do: {use: {ability: swap}}
            smoke: {if: target.alive and not has(hidden), do: {use: {ability: smoke}}}
        huntress:
          moves:
            vault: {priority: 41, if: foes(1) > 0, do: {heed: escape}}
            leap_clear: {priority: 39, if: struck_within(1), do: {heed: escape}}
            snare: {if: target.alive, do: {use: {ability: snare}}}
            shoot: {priority: -40, if: target.alive and distance > 1, do: {heed: attack}}
