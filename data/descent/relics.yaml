# Relics, in six families that feed each other: dodging, pushing, water, fire, block and blood.
# "Your blows" are your attack and your abilities, and not what relics deal.

rules:
  descent_relic_rule: {hidden: true, quiet: true, rare: It needs its relic.}
  descent_on_blow: {extends: descent_relic_rule, when: dealing_damage, if: by(descent_blow)}
  descent_growth:
    extends: descent_relic_rule
    # A hero at par starts with the relic, and never picks it up.
    when: [pickup, spawn]
    do: [{add: {max_hp: item.growth, hp: item.growth}}, {set: {item.growth: 0}}]

items:
  descent_any_relic: {abstract: true, glyph: "*", color: "#f0c850"}
  descent_relic: {abstract: true, extends: descent_any_relic, tags: [descent_relic]}

  # Dodging.
  descent_dancers_sash:
    extends: descent_relic
    name: Dancer's sash
    description: After you step out of a mark, your next blow does 3 more. Once in 4 turns.
    rules:
      prime:
        extends: descent_relic_rule
        when: dodge
        cooldown: 4
        do: {apply: {buff: descent_primed, who: self}}
  descent_thunder_anklet:
    extends: descent_relic
    name: Thunder anklet
    description: After you step out of a mark, your next blow stuns. Once in 12 turns.
    vars: {charged: 0}
    rules:
      charge: {extends: descent_relic_rule, when: dodge, do: {set: {item.charged: 1}}}
      stun:
        extends: descent_on_blow
        if: by(descent_blow) and item.charged
        cooldown: 12
        do: [{apply: descent_stunned}, {set: {item.charged: 0}}]
  descent_wind_chime:
    extends: descent_relic
    name: Wind chime
    description: Stepping out of a mark takes 2 turns off your cooldowns.
    rules:
      ring: {extends: descent_relic_rule, when: dodge, do: {ready: 2}}
  descent_mirror_shard:
    extends: descent_relic
    name: Mirror shard
    description: Stepping out of a mark deals 2 to whoever made it. Once in 4 turns.
    rules:
      flash:
        extends: descent_relic_rule
        when: dodge
        # What an omen marks counts as the hero's own.
        if: target.alive and not target.is(hero)
        cooldown: 4
        quiet: false
        do: {damage: 2}
  descent_silk_slippers:
    extends: descent_relic
    name: Silk slippers
    description: Stepping out of a mark gives you 1 block. Once in 3 turns.
    rules:
      glide: {extends: descent_relic_rule, when: dodge, cooldown: 3, do: {add: {block: 1}}}
  descent_hunters_eye:
    extends: descent_relic
    name: Hunter's eye
    description: Your blows do 4 more to an enemy that is winding up.
    rules:
      exploit:
        extends: descent_on_blow
        if: by(descent_blow) and target.winding_up
        do: {add: {amount: 4}}

  # Pushing.
  descent_powder_keg:
    extends: descent_relic
    name: Powder keg
    description: What you push explodes, for 3 to it and the enemies beside it.
    offer: {if: &pushes is(descent_warrior) or is(descent_huntress) or carries(descent_pusher)}
    rules:
      explode:
        extends: descent_relic_rule
        when: push
        quiet: false
        do: {damage: {amount: 3, who: {group: enemies, in: {radius: 1, around: target}}}}
  descent_iron_gauntlet:
    extends: descent_relic
    name: Iron gauntlet
    description: Every 7 turns, a blow of yours also does 2 more, and pushes a cell.
    tags: [descent_relic, descent_pusher]
    rules:
      knock:
        extends: descent_on_blow
        cooldown: 7
        quiet: false
        do: [{add: {amount: 2}}, {push: 1}]
  descent_lodestone:
    extends: descent_relic
    name: Lodestone
    description: An enemy that strikes you takes 5, and is thrown back a cell. Once in 10 turns.
    tags: [descent_relic, descent_pusher]
    rules:
      repel:
        extends: descent_relic_rule
        when: struck
        if: by(melee)
        cooldown: 10
        quiet: false
        do: [{damage: 5}, {push: 1}]
  descent_counterweight:
    extends: descent_relic
    name: Counterweight
    description: Each push gives you 2 block.
    offer: {if: *pushes}
    rules:
      brace: {extends: descent_relic_rule, when: push, do: {add: {block: 2}}}
  descent_flint_knuckles:
    extends: descent_relic
    name: Flint knuckles
    description: What you push catches fire.
    tags: [descent_relic, descent_igniter]
    offer: {if: *pushes}
    rules:
      spark: {extends: descent_relic_rule, when: push, do: {apply: descent_burning}}
  descent_undertow_stone:
    extends: descent_relic
    name: Undertow stone
    description: What you push is chilled, and lands in water.
    offer: {if: *pushes}
    rules:
      soak:
        extends: descent_relic_rule
        when: push
        do: [{apply: descent_chilled}, {terrain: {to: water, at: {around: target, terrain: floor}}}]

  # Water.
  descent_eel_skin:
    extends: descent_relic
    name: Eel skin
    description: A blow on an enemy in water runs along it, for 1 more to all enemies in water.
    rules:
      conduct:
        extends: descent_on_blow
        if: by(descent_blow) and target.standing_on(water)
        do: {damage: {amount: 1, who: &in_water {group: enemies, if: target.standing_on(water)}}}
  descent_rain_cloud:
    extends: descent_relic
    name: Rain cloud
    description: Every 8 turns it rains on the boss. That deals 2, and leaves water around it.
    rules:
      rain:
        extends: descent_relic_rule
        when: turn
        every: 8
        do:
          - terrain: {to: water, at: {radius: 1, around: boss, terrain: floor}}
          - damage: {amount: 2, who: boss}
  descent_tide_ring:
    extends: descent_relic
    name: Tide ring
    description: Every 2 turns that you end in water, you gain 1 block.
    rules:
      lap:
        extends: descent_relic_rule
        when: turn
        every: 2
        if: standing_on(water)
        do: {add: {block: 1}}
  descent_frost_pearl:
    extends: descent_relic
    name: Frost pearl
    description: A blow on an enemy in water chills it, and gives you 1 block. Once in 6 turns.
    rules:
      freeze:
        extends: descent_on_blow
        if: by(descent_blow) and target.standing_on(water)
        cooldown: 6
        do: [{apply: descent_chilled}, {add: {block: 1}}]
  descent_storm_bell:
    extends: descent_relic
    name: Storm bell
    description: Every 6 turns, lightning deals 3 to each enemy in water.
    rules:
      toll:
        extends: descent_relic_rule
        name: lightning
        when: turn
        every: 6
        quiet: false
        do: {damage: {amount: 3, type: lightning, who: *in_water}}
  descent_winter_fang:
    extends: descent_relic
    name: Winter fang
    description: Your blows do 1 more to a chilled or rooted enemy. Your first blow chills.
    rules:
      bite:
        extends: descent_on_blow
        if: by(descent_blow) and (target.has(descent_chilled) or target.rooted)
        do: {add: {amount: 1}}
      first: {extends: descent_on_blow, once: true, do: {apply: {buff: descent_chilled, turns: 8}}}

  # Fire.
  descent_live_coal:
    extends: descent_relic
    name: Live coal
    description: Every 7 turns, a blow of yours sets its target burning for 3 turns.
    tags: [descent_relic, descent_igniter]
    rules:
      kindle: {extends: descent_on_blow, cooldown: 7, do: {apply: descent_burning}}
  descent_cinder_cloak:
    extends: descent_relic
    name: Cinder cloak
    description: An enemy that hurts you catches fire. Once in 7 turns.
    tags: [descent_relic, descent_igniter]
    rules:
      flare:
        extends: descent_relic_rule
        when: hurt
        if: target.alive
        cooldown: 7
        do: {apply: descent_burning}
  descent_bellows:
    extends: descent_relic
    name: Bellows
    description: Your blows do 1 more to a burning enemy.
    offer: {if: &ignites carries(descent_igniter), weight: 3}
    rules:
      fan:
        extends: descent_on_blow
        if: by(descent_blow) and target.has(descent_burning)
        do: {add: {amount: 1}}
  descent_salamander_scale:
    extends: descent_relic
    name: Salamander scale
    description: A burning enemy does 1 less damage to you.
    offer: {if: *ignites, weight: 3}
    rules:
      shield:
        extends: descent_relic_rule
        when: taking_damage
        if: target.has(descent_burning)
        do: {add: {amount: -1}}
  descent_ash_urn:
    extends: descent_relic
    name: Ash urn
    description: >-
      Each kill, but not by burning or a snare, sets every enemy burning for 6 turns. So does your
      first blow in a fight.
    tags: [descent_relic, descent_igniter]
    rules:
      pyre:
        extends: descent_relic_rule
        when: kill
        do: &burn_all {apply: {buff: descent_burning, turns: 6, who: enemies}}
      first: {extends: descent_on_blow, once: true, do: *burn_all}
  descent_firewater:
    extends: descent_relic
    name: Firewater
    description: A draught from your flask sets every enemy burning for 6 turns.
    tags: [descent_relic, descent_igniter]
    rules:
      breathe:
        extends: descent_relic_rule
        when: use
        if: by(descent_draught)
        do: *burn_all

  # Block.
  descent_oak_shield:
    extends: descent_relic
    name: Oak shield
    description: You start each fight with 9 block.
    rules:
      raise: {extends: descent_relic_rule, when: spawn, do: {add: {block: 9}}}
  descent_thorn_mail:
    extends: descent_relic
    name: Thorn mail
    description: An enemy that strikes you while you have block takes 3. You start with 2 block.
    rules:
      raise: {extends: descent_relic_rule, when: spawn, do: {add: {block: 2}}}
      thorns:
        extends: descent_relic_rule
        when: struck
        if: by(melee) and block > 0
        quiet: false
        do: {damage: 3}
  descent_prayer_beads:
    extends: descent_relic
    name: Prayer beads
    description: Using an ability gives you 1 block. Once in 8 turns.
    rules:
      count: {extends: descent_relic_rule, when: use, cooldown: 8, do: {add: {block: 1}}}
  descent_rams_horn:
    extends: descent_relic
    name: Ram's horn
    description: Your blows do 1 more while you have block. You start with 3 block.
    rules:
      raise: {extends: descent_relic_rule, when: spawn, do: {add: {block: 3}}}
      butt: {extends: descent_on_blow, if: by(descent_blow) and block > 0, do: {add: {amount: 1}}}
  descent_trophy_rack:
    extends: descent_relic
    name: Trophy rack
    description: Each kill, but not by burning or a snare, gives you 3 block. You start with 3.
    rules:
      raise: {extends: descent_relic_rule, when: spawn, do: {add: {block: 3}}}
      mount: {extends: descent_relic_rule, when: kill, do: {add: {block: 3}}}
  descent_standing_stone:
    extends: descent_relic
    name: Standing stone
    description: Each time that you go 4 turns without a step or a leap, you gain 1 block.
    vars: {stood: 0}
    rules:
      stir: {extends: descent_relic_rule, when: [step, teleport], do: {set: {item.stood: 0}}}
      settle:
        extends: descent_relic_rule
        when: turn
        do:
          if: item.stood >= 3
          do: [{set: {item.stood: 0}}, {add: {block: 1}}]
          else: {add: {item.stood: 1}}

  # Blood.
  descent_quick_cork:
    extends: descent_relic
    name: Quick cork
    description: Drinking takes no time.
    modify: {descent_flask.delay: 0}
  descent_second_wind:
    extends: descent_relic
    name: Second wind
    description: A draught from your flask readies your abilities, and your next blow does 3 more.
    rules:
      rally:
        extends: descent_relic_rule
        when: use
        if: by(descent_draught)
        do: [{ready: 99}, {apply: {buff: descent_primed, who: self}}]
  descent_berserkers_tooth:
    extends: descent_relic
    name: Berserker's tooth
    description: Below half your HP, your blows do 2 more.
    rules:
      rage:
        extends: descent_on_blow
        if: by(descent_blow) and health < 50%
        do: {add: {amount: 2}}
  descent_last_candle:
    extends: descent_relic
    name: Last candle
    description: Once in each fight, what would kill you leaves you with 4 HP.
    rules:
      gutter:
        extends: descent_relic_rule
        when: dying
        once: true
        do: [{heal: 4}, {say: The candle gutters in your place.}]
  descent_heart_stone:
    extends: descent_relic
    name: Heart stone
    description: You have 7 more HP.
    vars: {growth: 7}
    rules: {grow: {extends: descent_growth}}
  descent_grudge_book:
    extends: descent_relic
    name: Grudge book
    description: >-
      After you lose 5 HP or more at once, you gain 1 block, and your next blow does 3 more.
    rules:
      note:
        extends: descent_relic_rule
        when: hurt
        if: amount >= 5
        do: [{add: {block: 1}}, {apply: {buff: descent_primed, who: self}}]
