# Relics, in six families that feed each other: dodging, pushing, water, fire, block and blood.
# "Your blows" are your attack and your abilities, and not what relics deal.

rules:
  relic_rule: {hidden: true, quiet: true, rare: It needs its relic.}
  on_blow: {extends: relic_rule, when: dealing_damage, if: by(blow)}
  growth:
    extends: relic_rule
    # A hero at par starts with the relic, and never picks it up.
    when: [pickup, spawn]
    do: [{add: {max_hp: item.growth, hp: item.growth}}, {set: {item.growth: 0}}]

items:
  any_relic: {abstract: true, glyph: "*", color: "#f0c850"}
  relic: {abstract: true, extends: any_relic, tags: [relic]}

  # Dodging.
  dancers_sash:
    extends: relic
    name: Dancer's sash
    description: After you step out of a mark, your next blow does 3 more. Once in 4 turns.
    rules:
      prime:
        extends: relic_rule
        when: dodge
        cooldown: 4
        do: {apply: {buff: primed, who: self}}
  thunder_anklet:
    extends: relic
    name: Thunder anklet
    description: After you step out of a mark, your next blow stuns. Once in 12 turns.
    vars: {charged: 0}
    rules:
      charge: {extends: relic_rule, when: dodge, do: {set: {item.charged: 1}}}
      stun:
        extends: on_blow
        if: by(blow) and item.charged
        cooldown: 12
        do: [{apply: stunned}, {set: {item.charged: 0}}]
  wind_chime:
    extends: relic
    name: Wind chime
    description: Stepping out of a mark takes 2 turns off your cooldowns.
    rules:
      ring: {extends: relic_rule, when: dodge, do: {ready: 2}}
  mirror_shard:
    extends: relic
    name: Mirror shard
    description: Stepping out of a mark deals 2 to whoever made it. Once in 4 turns.
    rules:
      flash:
        extends: relic_rule
        when: dodge
        # What an omen marks counts as the hero's own.
        if: target.alive and not target.is(hero)
        cooldown: 4
        quiet: false
        do: {damage: 2}
  silk_slippers:
    extends: relic
    name: Silk slippers
    description: Stepping out of a mark gives you 1 block. Once in 3 turns.
    rules:
      glide: {extends: relic_rule, when: dodge, cooldown: 3, do: {add: {block: 1}}}
  hunters_eye:
    extends: relic
    name: Hunter's eye
    description: Your blows do 4 more to an enemy that is winding up.
    rules:
      exploit:
        extends: on_blow
        if: by(blow) and target.winding_up
        do: {add: {amount: 4}}

  # Pushing.
  powder_keg:
    extends: relic
    name: Powder keg
    description: What you push explodes, for 3 to it and the enemies beside it.
    offer: {if: &pushes is(warrior) or is(huntress) or carries(pusher)}
    rules:
      explode:
        extends: relic_rule
        when: push
        quiet: false
        do: {damage: {amount: 3, who: {group: enemies, in: {radius: 1, around: target}}}}
  iron_gauntlet:
    extends: relic
    name: Iron gauntlet
    description: Every 7 turns, a blow of yours also does 2 more, and pushes a cell.
    tags: [relic, descent_pusher]
    rules:
      knock:
        extends: on_blow
        cooldown: 7
        quiet: false
        do: [{add: {amount: 2}}, {push: 1}]
  lodestone:
    extends: relic
    name: Lodestone
    description: An enemy that strikes you takes 5, and is thrown back a cell. Once in 10 turns.
    tags: [relic, descent_pusher]
    rules:
      repel:
        extends: relic_rule
        when: struck
        if: by(melee)
        cooldown: 10
        quiet: false
        do: [{damage: 5}, {push: 1}]
  counterweight:
    extends: relic
    name: Counterweight
    description: Each push gives you 2 block.
    offer: {if: *pushes}
    rules:
      brace: {extends: relic_rule, when: push, do: {add: {block: 2}}}
  flint_knuckles:
    extends: relic
    name: Flint knuckles
    description: What you push catches fire.
    tags: [relic, descent_igniter]
    offer: {if: *pushes}
    rules:
      spark: {extends: relic_rule, when: push, do: {apply: burning}}
  undertow_stone:
    extends: relic
    name: Undertow stone
    description: What you push is chilled, and lands in water.
    offer: {if: *pushes}
    rules:
      soak:
        extends: relic_rule
        when: push
        do: [{apply: chilled}, {terrain: {to: water, at: {around: target, terrain: floor}}}]

  # Water.
  eel_skin:
    extends: relic
    name: Eel skin
    description: A blow on an enemy in water runs along it, for 1 more to all enemies in water.
    rules:
      conduct:
        extends: on_blow
        if: by(blow) and target.standing_on(water)
        do: {damage: {amount: 1, who: &in_water {group: enemies, if: target.standing_on(water)}}}
  rain_cloud:
    extends: relic
    name: Rain cloud
    description: Every 8 turns it rains on the boss. That deals 2, and leaves water around it.
    rules:
      rain:
        extends: relic_rule
        when: turn
        every: 8
        do:
          - terrain: {to: water, at: {radius: 1, around: boss, terrain: floor}}
          - damage: {amount: 2, who: boss}
  tide_ring:
    extends: relic
    name: Tide ring
    description: Every 2 turns that you end in water, you gain 1 block.
    rules:
      lap:
        extends: relic_rule
        when: turn
        every: 2
        if: standing_on(water)
        do: {add: {block: 1}}
  frost_pearl:
    extends: relic
    name: Frost pearl
    description: A blow on an enemy in water chills it, and gives you 1 block. Once in 6 turns.
    rules:
      freeze:
        extends: on_blow
        if: by(blow) and target.standing_on(water)
        cooldown: 6
        do: [{apply: chilled}, {add: {block: 1}}]
  storm_bell:
    extends: relic
    name: Storm bell
    description: Every 6 turns, lightning deals 3 to each enemy in water.
    rules:
      toll:
        extends: relic_rule
        name: lightning
        when: turn
        every: 6
        quiet: false
        do: {damage: {amount: 3, type: lightning, who: *in_water}}
  winter_fang:
    extends: relic
    name: Winter fang
    description: Your blows do 1 more to a chilled or rooted enemy. Your first blow chills.
    rules:
      bite:
        extends: on_blow
        if: by(blow) and (target.has(chilled) or target.rooted)
        do: {add: {amount: 1}}
      first: {extends: on_blow, once: true, do: {apply: {buff: chilled, turns: 8}}}

  # Fire.
  live_coal:
    extends: relic
    name: Live coal
    description: Every 7 turns, a blow of yours sets its target burning for 3 turns.
    tags: [relic, descent_igniter]
    rules:
      kindle: {extends: on_blow, cooldown: 7, do: {apply: burning}}
  cinder_cloak:
    extends: relic
    name: Cinder cloak
    description: An enemy that hurts you catches fire. Once in 7 turns.
    tags: [relic, descent_igniter]
    rules:
      flare:
        extends: relic_rule
        when: hurt
        if: target.alive
        cooldown: 7
        do: {apply: burning}
  bellows:
    extends: relic
    name: Bellows
    description: Your blows do 1 more to a burning enemy.
    offer: {if: &ignites carries(igniter), weight: 3}
    rules:
      fan:
        extends: on_blow
        if: by(blow) and target.has(burning)
        do: {add: {amount: 1}}
  salamander_scale:
    extends: relic
    name: Salamander scale
    description: A burning enemy does 1 less damage to you.
    offer: {if: *ignites, weight: 3}
    rules:
      shield:
        extends: relic_rule
        when: taking_damage
        if: target.has(burning)
        do: {add: {amount: -1}}
  ash_urn:
    extends: relic
    name: Ash urn
    description: >-
      Each kill, but not by burning or a snare, sets every enemy burning for 6 turns. So does your
      first blow in a fight.
    tags: [relic, descent_igniter]
    rules:
      pyre:
        extends: relic_rule
        when: kill
        do: &burn_all {apply: {buff: burning, turns: 6, who: enemies}}
      first: {extends: on_blow, once: true, do: *burn_all}
  firewater:
    extends: relic
    name: Firewater
    description: A draught from your flask sets every enemy burning for 6 turns.
    tags: [relic, descent_igniter]
    rules:
      breathe:
        extends: relic_rule
        when: use
        if: by(draught)
        do: *burn_all

  # Block.
  oak_shield:
    extends: relic
    name: Oak shield
    description: You start each fight with 9 block.
    rules:
      raise: {extends: relic_rule, when: spawn, do: {add: {block: 9}}}
  thorn_mail:
    extends: relic
    name: Thorn mail
    description: An enemy that strikes you while you have block takes 3. You start with 2 block.
    rules:
      raise: {extends: relic_rule, when: spawn, do: {add: {block: 2}}}
      thorns:
        extends: relic_rule
        when: struck
        if: by(melee) and block > 0
        quiet: false
        do: {damage: 3}
  prayer_beads:
    extends: relic
    name: Prayer beads
    description: Using an ability gives you 1 block. Once in 8 turns.
    rules:
      count: {extends: relic_rule, when: use, cooldown: 8, do: {add: {block: 1}}}
  rams_horn:
    extends: relic
    name: Ram's horn
    description: Your blows do 1 more while you have block. You start with 3 block.
    rules:
      raise: {extends: relic_rule, when: spawn, do: {add: {block: 3}}}
      butt: {extends: on_blow, if: by(blow) and block > 0, do: {add: {amount: 1}}}
  trophy_rack:
    extends: relic
    name: Trophy rack
    description: Each kill, but not by burning or a snare, gives you 3 block. You start with 3.
    rules:
      raise: {extends: relic_rule, when: spawn, do: {add: {block: 3}}}
      mount: {extends: relic_rule, when: kill, do: {add: {block: 3}}}
  standing_stone:
    extends: relic
    name: Standing stone
    description: Each time that you go 4 turns without a step or a leap, you gain 1 block.
    vars: {stood: 0}
    rules:
      stir: {extends: relic_rule, when: [step, teleport], do: {set: {item.stood: 0}}}
      settle:
        extends: relic_rule
        when: turn
        do:
          if: item.stood >= 3
          do: [{set: {item.stood: 0}}, {add: {block: 1}}]
          else: {add: {item.stood: 1}}

  # Blood.
  quick_cork:
    extends: relic
    name: Quick cork
    description: Drinking takes no time.
    modify: {flask.delay: 0}
  second_wind:
    extends: relic
    name: Second wind
    description: A draught from your flask readies your abilities, and your next blow does 3 more.
    rules:
      rally:
        extends: relic_rule
        when: use
        if: by(draught)
        do: [{ready: 99}, {apply: {buff: primed, who: self}}]
  berserkers_tooth:
    extends: relic
    name: Berserker's tooth
    description: Below half your HP, your blows do 2 more.
    rules:
      rage:
        extends: on_blow
        if: by(blow) and health < 50%
        do: {add: {amount: 2}}
  last_candle:
    extends: relic
    name: Last candle
    description: Once in each fight, what would kill you leaves you with 4 HP.
    rules:
      gutter:
        extends: relic_rule
        when: dying
        once: true
        do: [{heal: 4}, {say: The candle gutters in your place.}]
  heart_stone:
    extends: relic
    name: Heart stone
    description: You have 7 more HP.
    vars: {growth: 7}
    rules: {grow: {extends: growth}}
  grudge_book:
    extends: relic
    name: Grudge book
    description: >-
      After you lose 5 HP or more at once, you gain 1 block, and your next blow does 3 more.
    rules:
      note:
        extends: relic_rule
        when: hurt
        if: amount >= 5
        do: [{add: {block: 1}}, {apply: {buff: primed, who: self}}]
