# What Spelunky's fights share. Ten of its steps are a turn, 16 pixels a cell, and a heart 1 HP.
# Its heights are terrain: ledges to strike and stomp from, and tunnels with a low ceiling.

damage_types:
  stomp: {description: Being landed on.}
  bullet: {description: A shot from a gun.}
  flies: {description: "A Tomb Lord's swarm, which hurts even the invincible."}

terrain:
  ledge:
    description: A step up. Monsters cannot follow, and you can strike down or stomp from it.
    glyph: "="
    color: "#d9c08a"
    background: "#3a3220"
    height: 1

  high_ledge:
    extends: ledge
    description: >-
      Two steps up, above flies and out of a whip's reach. A stomp from it does double damage.
    glyph: "≡"
    color: "#fff0c0"
    background: "#5c4f30"
    height: 2

  tunnel:
    description: The ceiling is one block high. Nobody can be thrown or stomped on here.
    glyph: "-"
    color: "#8fa3b8"
    background: "#1a2230"

  block:
    extends: wall
    description: A bomb or a mattock breaks it.
    symbol: null
    glyph: "■"
    color: "#d9a05b"

  spikes:
    description: Whoever falls onto them dies.
    glyph: "^"
    color: "#ff5f5f"
    tags: [drop]
    hazard: true
    rules:
      impale:
        hidden: true
        when: enter
        if: not flying
        do: kill
        rare: Someone has to be knocked onto them.

  lava:
    extends: spikes
    description: Whoever stands in it dies.
    glyph: "≈"
    color: "#ffb347"
    background: "#7a1f00"

  spear_trap:
    numbers: {hurt: 2}
    description: Spears take {hurt} HP from whoever steps here, every time.
    glyph: "|"
    color: "#d9c08a"
    hazard: true
    rules:
      spear:
        hidden: true
        when: enter
        if: not flying
        do: {damage: hurt}
        rare: Someone has to blunder into it.

  altar:
    name: Kali's altar
    numbers: {wait: 2}
    description: >-
      Kali takes whoever lies on it stunned or dead for {wait} turns. At 8 favour she gives a
      shotgun, and at 16 one more HP. You have {favour} favour.
    glyph: "_"
    color: "#ff5f87"
    background: "#3a1020"

buffs:
  stunned:
    numbers: {lasts: 20}
    description: >-
      Knocked out: no actions until it ends.
    color: "#e8d44d"
    harmful: true
    turns: lasts
    flags: [helpless]

  # Applied to the hero, with the worth of a sacrifice as its power.
  kalis_gaze:
    name: Kali's gaze
    hidden: true
    rules:
      judge:
        hidden: true
        when: start
        do:
          - if: favour > -8
            do:
              - say: Kali accepts the sacrifice.
              - if: favour < 8 and favour + power >= 8
                do: [{say: She is pleased. A gift appears!}, {give: shotgun}]
              - if: favour < 16 and favour + power >= 16
                do: [{say: She is delighted. You feel hardier!}, {add: {max_hp: 1, hp: 1}}]
              - add: {favour: power}
            else: {say: "Kali takes the sacrifice, and is unmoved."}
          - cure: kalis_gaze

moves:
  # Neighbouring cells are not always touching: give it a `chance` for when it faces elsewhere.
  touch:
    while: any
    priority: 1
    if: distance == 1 and target.height == height and not target.has(invincible)

creatures:
  # One that ambles about, and that most hits knock out.
  burly:
    abstract: true
    tags: [burly]
    state: wandering
    speed: 5 / 6  # 4 pixels in 3 steps
    flags: [stiff]
    vars: {worth: 0, lain: 0}
    rules:
      set_off:
        hidden: true
        when: spawn
        do: &any_way {face: {way: random, straight: true}}
        quiet: true
      out_cold:
        description: Stomps and thrown things do nothing to the stunned.
        when: taking_damage
        if: has(stunned) and (by(stomp) or by(thrown))
        rare: Few waste a throw on the stunned.
        do: cancel
      knocked_out:
        description: Any damage is a knockout for {stunned.lasts} turns, and a push back.
        when: hurt
        if: not by(flies)
        do:
          - apply: {buff: stunned, who: self}
          - {if: target.alive and not by(stomp), push: {who: self, from: target}}
      sacrifice:
        description: >-
          Kali takes whoever lies stunned on her altar for {altar.wait} turns. This one is worth
          {worth} favour.
        when: turn
        if: lain > 0 or over(altar)
        rare: It has to be carried to the altar.
        do:
          - set: {lain: (lain + 1) * (has(stunned) and over(altar))}
          - if: lain > altar.wait
            do: [{apply: {buff: kalis_gaze, power: worth, who: hero}}, leave]
    moves:
      # One chance in 100 each step is 11 for each cell.
      stand:
        hidden: true
        while: wandering
        chance: 11%
        time: real(2, 5)
        do: *any_way
      amble:
        name: wandering
        description: >-
          Straight on, with a pause now and then, turning round at walls and stopping at spikes and
          lava.
        while: wandering
        do:
          if: ahead.is(drop)
          do: [{delay: {turns: "real(1, 4)", who: self}}, *any_way]
          else: {step: {toward: ahead, blocked: {face: back}}}

  caveman:
    extends: burly
    numbers: {hurt: 1}
    description: He charges once he sees you, and his touch takes {hurt} HP. Any hit stuns him.
    pronoun: he
    glyph: c
    color: "#d9a05b"
    hp: 3
    damage: hurt
    sight: 4
    vars: {worth: 2}
    modify:
      speed:
        formula: if(state(hunting), 1, value)
        description: Once he charges, he is as fast as you.
    rules:
      square_up:
        hidden: true
        when: [step, attack]
        if: state(hunting)
        do: {face: target}
        quiet: true
      out_of_reach:
        description: He cannot reach you on a ledge.
        when: attack
        if: target.height > height
        do: cancel

encounters:
  spelunky_fight:
    abstract: true
    hero: spelunker
    heroes: [spelunker, warrior, mage, rogue, huntress]
    win_rate: 55%..85%
    par:
      heroes:
        warrior: &visitor {statuses: [caving, three_hearts]}
        mage: *visitor
        # Every dart is a stun, and the boomerang would be an endless supply.
        rogue: {<<: *visitor, gear: {dart: 2}}
        huntress: {<<: *visitor, gear: {boomerang: 0, dart: 5}}
    tactics:
      targets: {caveman: "if(target.state(hunting) and not target.helpless, 4, -1)"}
      moves:
        arm: {priority: 5, do: {equip: [machete, mattock, whip]}}
        let_him_come:
          priority: -55
          if: target.is(caveman) and distance == 2 and still < 2
          do: wait
