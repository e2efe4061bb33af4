# Relics, in six families that feed each other: steps, pushes, water, fire, block and blood.
# "Your blows" are your steps and your abilities, and not what relics deal.

rules:
  relic_rule: {hidden: true, quiet: true, rare: It needs its relic.}
  on_blow: {extends: relic_rule, when: dealing_damage, if: by(blow)}
  on_step: {extends: relic_rule, when: step, quiet: false}
  on_start: {extends: relic_rule, when: spawn}
  on_step_blow: {extends: on_blow, if: by(blow) and not by(descent_ability)}
  # The price of a relic that takes the step's place as the main source of damage.
  weak_steps: {extends: on_step_blow, do: {set: {amount: "min(amount, max(2, amount / 2))"}}}
  growth:
    extends: relic_rule
    # A hero at par starts with the relic, and never picks it up.
    when: [pickup, spawn]
    do: [{add: {max_hp: item.growth, hp: item.growth}}, {set: {item.growth: 0}}]
  puddles:
    extends: on_start
    do: {terrain: {to: water, at: {anywhere: true, terrain: floor, pick: 6}}}

items:
  any_relic: {abstract: true, glyph: "*", color: "#f0c850"}
  relic: {abstract: true, extends: any_relic, tags: [relic]}

  # Steps.
  dancers_sash:
    extends: relic
    name: Dancer's sash
    numbers: {more: 2, less: 1}
    description: After a diagonal step your blows do {more} more. After a straight one, {less} less.
    vars: {edge: 0}
    rules:
      sway:
        extends: relic_rule
        when: step
        area: {cross: 1, around: spot}
        do: {set: {item.edge: "if(caught(hero), -less, more)"}}
      strike: {extends: on_blow, do: {set: {amount: "max(1, amount + item.edge)"}}}
  thunder_anklet:
    extends: relic
    name: Thunder anklet
    numbers: {hurt: 6, steps: 5}
    description: Once in {steps} steps, a step deals {hurt} to your neighbours and stuns them.
    vars: {steps_taken: {max: steps - 1, show: bar}}
    rules:
      clap:
        extends: relic_rule
        when: step
        do:
          if: item.steps_taken >= steps - 1
          do:
            - set: {item.steps_taken: 0}
            - each: {who: {group: enemies, within: 1}, do: [{damage: hurt}, {apply: stunned}]}
          else: {add: {item.steps_taken: 1}}
  wind_chime:
    extends: relic
    name: Wind chime
    numbers: {turns: 2}
    description: >-
      A step that ends 3 cells or more from the boss takes {turns} turns off your cooldowns.
    rules:
      ring: {extends: relic_rule, when: step, if: boss.distance(hero) >= 3, do: {ready: turns}}
  mirror_shard:
    extends: relic
    name: Mirror shard
    numbers: {hurt: 3}
    description: >-
      Step beside a projectile to send it back. Step out of a mark to deal {hurt} to its maker, if
      that is then 3 cells away or more.
    rules:
      reflect: {extends: on_step, quiet: true, do: {deflect: {at: {radius: 1}, back: true}}}
      flash:
        extends: on_step
        when: dodge
        # What an omen marks counts as the hero's own, and a double's false mark is no blow.
        if: target.alive and not (target.is(hero) or target.is(double)) and distance >= 3
        do: {damage: hurt}
  silk_slippers:
    extends: relic
    name: Silk slippers
    numbers: {hurt: 3}
    description: Step away from a neighbour to deal {hurt} to it.
    rules:
      trip: {extends: on_step, do: {damage: {amount: hurt, who: {group: enemies, stepped: away}}}}
  hunters_eye:
    extends: relic
    name: Hunter's eye
    numbers: {more: 3, less: 1}
    description: >-
      Your blows do {more} more from 3 cells away or further, and {less} less to a neighbour.
    offer: {if: not (is(warrior) or is(rogue))}
    rules:
      exploit:
        extends: on_blow
        do: {set: {amount: "max(1, amount + more * (distance >= 3) - less * (distance == 1))"}}

  # Pushes.
  powder_keg:
    extends: relic
    name: Powder keg
    numbers: {hurt: 6}
    description: >-
      What you push explodes, for {hurt} to it and the enemies beside it. Your steps deal half.
    offer: {if: &pushes is(warrior) or carries(gust) or carries(heavy_blade) or carries(pusher)}
    rules:
      weaken: {extends: weak_steps}
      explode:
        extends: on_step
        when: push
        do: {damage: {amount: hurt, who: {group: enemies, in: {radius: 1, around: target}}}}
  iron_gauntlet:
    extends: relic
    name: Iron gauntlet
    numbers: {more: 3, pace: 4}
    description: >-
      Once in {pace} turns, a blow on a neighbour does {more} more, and pushes it and its mark.
    tags: [relic, descent_pusher]
    rules:
      knock:
        extends: on_blow
        if: by(blow) and distance == 1
        cooldown: pace
        quiet: false
        do: [{add: {amount: more}}, {push: 1}]
  lodestone:
    extends: relic
    name: Lodestone
    numbers: {hurt: 2}
    description: Step away from a neighbour to drag it and its mark after you, for {hurt}.
    tags: [relic, descent_pusher]
    rules:
      drag:
        extends: on_step
        do: {each: {who: {group: enemies, stepped: away}, do: [{damage: hurt}, {push: -1}]}}
  counterweight:
    extends: relic
    name: Counterweight
    numbers: {hurt: 6, gain: 1}
    description: Push an enemy to the edge of the arena to deal {hurt} and gain {gain} block.
    offer: {if: *pushes}
    rules:
      brace:
        extends: on_step
        when: push
        area: {radius: 1, around: target, terrain: wall}
        do: {if: cell_count, do: [{damage: {amount: hurt, who: target}}, {add: {block: gain}}]}
  flint_knuckles:
    extends: relic
    name: Flint knuckles
    description: What you push catches fire.
    tags: [relic, descent_igniter]
    offer: {if: *pushes}
    rules:
      spark: {extends: relic_rule, when: push, do: {apply: burning}}

  # Water.
  undertow_stone:
    extends: relic
    name: Undertow stone
    numbers: {hurt: 7, pace: 3}
    description: >-
      Your steps deal half, but leave water under what they hit. Every {pace} turns, each enemy in
      water takes {hurt}.
    rules:
      weaken: {extends: weak_steps}
      soak:
        extends: on_step_blow
        do: {terrain: {to: water, at: {under: target, terrain: floor}}}
      pull:
        extends: on_step
        when: turn
        every: pace
        do: {damage: {amount: hurt, who: {group: enemies, if: target.standing_on(water)}}}
  eel_skin:
    extends: relic
    name: Eel skin
    numbers: {more: 4}
    description: While you stand in water, your blows do {more} more. Each fight has more puddles.
    rules:
      puddles: {extends: puddles}
      conduct: {extends: on_blow, if: by(blow) and standing_on(water), do: {add: {amount: more}}}
  rain_cloud:
    extends: relic
    name: Rain cloud
    numbers: {hurt: 5, pace: 6}
    description: >-
      Every {pace} turns it rains on you. That deals {hurt} to your neighbours, and leaves water.
    rules:
      rain:
        extends: on_step
        when: turn
        every: pace
        do:
          - terrain: {to: water, at: {cross: 1, terrain: floor}}
          - damage: {amount: hurt, who: {group: enemies, within: 1}}
  tide_ring:
    extends: relic
    name: Tide ring
    numbers: {gain: 1}
    description: >-
      Step into water to drink it up. That gains {gain} block and 1 stamina, and primes your next
      blow. Each fight has more puddles.
    rules:
      puddles: {extends: puddles}
      lap:
        extends: relic_rule
        when: step
        if: standing_on(water)
        do:
          - terrain: {to: floor, at: self}
          - add: {block: gain, stamina: 1}
          - apply: {buff: primed, who: self}
  frost_pearl:
    extends: relic
    name: Frost pearl
    numbers: {hurt: 4}
    description: >-
      Step out of water, and it bursts into ice, for {hurt} to enemies within 2 cells of it. Each
      fight has more puddles.
    rules:
      puddles: {extends: puddles}
      freeze:
        extends: on_step
        if: spot.is(water)
        do:
          - terrain: {to: floor, at: spot}
          - damage: {amount: hurt, who: {group: enemies, in: {radius: 2, around: spot}}}
  storm_bell:
    extends: relic
    name: Storm bell
    numbers: {hurt: 9, price: 3, pace: 5}
    description: >-
      Every {pace} turns, lightning deals {hurt} to each enemy in water, and {price} to you if you
      are. Each fight has more puddles.
    rules:
      puddles: {extends: puddles}
      toll:
        extends: on_step
        when: turn
        every: pace
        do:
          - damage:
              amount: hurt
              type: lightning
              who: {group: enemies, if: target.standing_on(water)}
          - {if: standing_on(water), damage: {amount: price, type: lightning, who: self}}
  winter_fang:
    extends: relic
    name: Winter fang
    numbers: {more: 3}
    description: >-
      Your blows do {more} more to an enemy that is in water, chilled or rooted. Each fight has more
      puddles.
    rules:
      puddles: {extends: puddles}
      bite:
        extends: on_blow
        if: by(blow) and (target.standing_on(water) or target.has(chilled) or target.rooted)
        do: {add: {amount: more}}

  # Fire.
  live_coal:
    extends: relic
    name: Live coal
    numbers: {turns: 2}
    description: >-
      Each cell that you leave burns for {turns} turns. Enemies beside it catch fire, and you cannot
      safely step back.
    tags: [relic, descent_igniter]
    offer: {if: not is(mage)}
    rules:
      kindle:
        extends: relic_rule
        when: step
        do:
          # Flames lose 1 on the turn that they are lit.
          - release: {gas: flames, amount: turns + 1, at: spot}
          - apply: {buff: burning, who: {group: enemies, in: {radius: 1, around: spot}}}
  cinder_cloak:
    extends: relic
    name: Cinder cloak
    numbers: {hurt: 2}
    description: Step past an enemy to deal {hurt} and set it burning.
    tags: [relic, descent_igniter]
    rules:
      flare:
        extends: on_step
        do:
          each:
            who: {group: enemies, stepped: past}
            do: [{damage: {amount: hurt, type: fire}}, {apply: burning}]
  bellows:
    extends: relic
    name: Bellows
    numbers: {more: 2, turns: 3}
    description: >-
      Your steps deal half, but set what they hit burning for {turns} turns. Burning deals {more}
      more.
    tags: [relic, descent_igniter]
    rules:
      weaken: {extends: weak_steps}
      fan: {extends: on_step_blow, do: {apply: {buff: burning, turns: turns}}}
  salamander_scale:
    extends: relic
    name: Salamander scale
    numbers: {gain: 2, hurt: 6, pace: 4}
    description: >-
      Once in {pace} turns, a step that ends beside a burning boss deals {hurt} to it and gains
      {gain} block.
    offer: {if: carries(igniter) or carries(fireball), weight: 3}
    rules:
      shield:
        extends: on_step
        if: boss.has(burning) and boss.distance(hero) == 1
        cooldown: pace
        do: [{add: {block: gain}}, {damage: {amount: hurt, type: fire, who: boss}}]
  ash_urn:
    extends: relic
    name: Ash urn
    numbers: {turns: 6}
    description: A kill sets the enemies within 3 cells of the dead burning, for {turns} turns.
    tags: [relic, descent_igniter]
    rules:
      pyre:
        extends: relic_rule
        when: kill
        do:
          apply:
            buff: burning
            turns: turns
            who: {group: enemies, in: {radius: 3, around: target}}
  firewater:
    extends: relic
    name: Firewater
    numbers: {hurt: 20, price: 3}
    description: >-
      A draught deals {hurt} to enemies within 2 cells and breaks their marks, but heals {price}
      less.
    modify: {flask.heals: value - price}
    rules:
      breathe:
        extends: on_step
        when: use
        if: by(draught)
        do:
          each:
            who: {group: enemies, within: 2}
            do: [interrupt, {damage: {amount: hurt, type: fire}}]

  # Block.
  oak_shield:
    extends: relic
    name: Oak shield
    numbers: {gain: 6}
    description: You start each fight with {gain} block, and no stamina.
    rules:
      raise: {extends: on_start, do: [{add: {block: gain}}, {set: {stamina: 0}}]}
  thorn_mail:
    extends: relic
    name: Thorn mail
    numbers: {hurt: 15, gain: 4}
    description: >-
      An enemy that hits you while you have block takes {hurt}. You start with {gain} block.
    rules:
      raise: {extends: on_start, do: {add: {block: gain}}}
      thorns:
        extends: on_step
        when: taking_damage
        if: >-
          block > 0 and target.alive and not target.is(hero)
          and not (has(guarding) and angle <= guarding.arc)
        do: {damage: hurt}
  prayer_beads:
    extends: relic
    name: Prayer beads
    numbers: {gain: 1, pace: 6}
    description: >-
      Once in {pace} turns, using an ability with no enemy beside you gains {gain} block, and primes
      your next blow.
    rules:
      count:
        extends: relic_rule
        when: use
        if: near(enemies, 1) == 0 and not by(draught)
        cooldown: pace
        do: [{add: {block: gain}}, {apply: {buff: primed, who: self}}]
  rams_horn:
    extends: relic
    name: Ram's horn
    numbers: {more: 2, gain: 1, price: 2}
    description: >-
      With block your blows do {more} more, and without it you take {price} more. You start with
      {gain}.
    rules:
      raise: {extends: on_start, do: {add: {block: gain}}}
      butt: {extends: on_blow, if: by(blow) and block > 0, do: {add: {amount: more}}}
      exposed:
        extends: relic_rule
        when: taking_damage
        if: block == 0
        do: {add: {amount: price}}
  trophy_rack:
    extends: relic
    name: Trophy rack
    numbers: {gain: 1, pace: 4}
    description: >-
      Once in {pace} turns, a kill gains {gain} block, and primes your next blow. Every 10 turns its
      smell draws a rat.
    rules:
      mount:
        extends: relic_rule
        when: kill
        cooldown: pace
        do: [{add: {block: gain}}, {apply: {buff: primed, who: self}}]
      smell:
        extends: relic_rule
        when: turn
        every: 10
        do: {summon: {creature: rat, faction: monsters, delay: 1, at: {ring: 3}}}
  standing_stone:
    extends: relic
    name: Standing stone
    numbers: {gain: 1, price: 4}
    description: >-
      A turn in which you stay put gains {gain} block, and primes your next blow. The fog comes
      {price} turns sooner.
    vars: {moved: 1}
    rules:
      weigh: {extends: on_start, do: [{add: {fight.fog_in: -price}}, {set: {item.moved: 1}}]}
      stir: {extends: relic_rule, when: [step, teleport], do: {set: {item.moved: 1}}}
      settle:
        extends: relic_rule
        when: turn
        do:
          - {if: not item.moved, do: [{add: {block: gain}}, {apply: {buff: primed, who: self}}]}
          - set: {item.moved: 0}

  # Blood.
  quick_cork:
    extends: relic
    name: Quick cork
    description: Drinking takes no time, and fills your stamina.
    modify: {flask.delay: 0}
    rules:
      rally: {extends: relic_rule, when: use, if: by(draught), do: {add: {stamina: 9}}}
  second_wind:
    extends: relic
    name: Second wind
    numbers: {turns: 4}
    description: A kill takes {turns} turns off your cooldowns.
    rules:
      rally: {extends: relic_rule, when: kill, do: {ready: turns}}
  berserkers_tooth:
    extends: relic
    name: Berserker's tooth
    numbers: {more: 3, price: 2}
    description: >-
      With two enemies within 2 cells, your blows do {more} more. Every hit on you does {price}
      more.
    rules:
      rage: {extends: on_blow, if: "by(blow) and near(enemies, 2) >= 2", do: {add: {amount: more}}}
      reckless: {extends: relic_rule, when: taking_damage, do: {add: {amount: price}}}
  last_candle:
    extends: relic
    name: Last candle
    numbers: {heals: 20}
    description: What would kill you leaves you with {heals} HP, and uses the candle up.
    rules:
      gutter:
        extends: relic_rule
        when: dying
        do: [{heal: heals}, {say: The candle gutters in your place.}, consume]
  heart_stone:
    extends: relic
    name: Heart stone
    numbers: {gain: 14, price: 3}
    description: You have {gain} more HP, but a draught heals {price} less.
    modify: {flask.heals: value - price}
    vars: {growth: gain}
    rules: {grow: {extends: growth}}
  grudge_book:
    extends: relic
    name: Grudge book
    numbers: {pages: 2}
    description: >-
      Each hit by a step fills a page. With {pages} pages full, a hit by a step deals double and gains
      1 stamina. A wound empties the book.
    vars: {grudge: {max: pages, show: bar}}
    rules:
      empty: {extends: relic_rule, when: [spawn, hurt], do: {set: {item.grudge: 0}}}
      note:
        extends: on_step_blow
        do:
          if: item.grudge >= pages
          do: [{set: {amount: 2 * amount}}, {add: {stamina: 1}}]
          else: {add: {item.grudge: 1}}
