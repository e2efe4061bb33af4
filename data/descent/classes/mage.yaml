# The Mage draws a loop past his enemies. The longer he leaves it open, the harder it bursts.

gases:
  spark:
    name: spark
    description: Step back onto one, and all of them burst.
    glyph: "°"
    color: "#c7a8ff"
    spread: none
    harmful: false

heroes:
  mage:
    extends: class
    pronoun: he
    form_of: mage
    name: Mage
    description: Leaves a trail of sparks, and bursts it by stepping back onto it.
    color: "#c7a8ff"
    gear: {lightning: 1, blink: 1}
    rules:
      sparks:
        numbers: {hurt: 3, lasts: 5}
        description: >-
          A step leaves a spark for {lasts - 1} turns. Step onto one, and each enemy beside the
          trail takes {hurt} for every spark.
        when: [step, teleport]
        do:
          if: in_gas(spark)
          area: {anywhere: true, gas: spark}
          do:
            - damage:
                amount: hurt * cell_count
                who: {group: enemies, in: {radius: 1, around: {around: area}}}
            - clear: spark
          else: {release: {gas: spark, amount: lasts, at: spot}}

items:
  lightning:
    extends: ability
    name: Lightning
    numbers: {hurt: 7, wet: 3, forks: 0, pace: 7}
    description: >-
      Deal {hurt} along a line of 6 cells. If that hits anyone, each enemy in water takes {wet}.
    offer: {for: mage}
    abilities:
      lightning:
        hidden: true
        aim: direction
        range: 6
        cooldown: pace
        area: {line: 6, plus: [{line: 6 * forks, rotate: 45}, {line: 6 * forks, rotate: -45}]}
        # In the dark it can be cast blind, since a refusal would tell what is there.
        if: caught(enemies) or sight < 6
        refusal: Nobody is in reach that way.
        do:
          if: caught(enemies)
          do:
            - damage: {amount: hurt, type: lightning, who: {group: enemies, in: area}}
            - damage:
                amount: wet
                type: lightning
                who: {group: enemies, if: target.standing_on(water)}
            - if: carries(conductor)
              terrain: {to: water, at: {around: area, terrain: floor}}
  overload:
    extends: honing
    name: Fork
    description: Lightning takes three lines. It deals double, and is ready sooner.
    modify: {lightning.forks: 1, lightning.hurt: 2 * value, lightning.pace: value - sooner}
    offer: {if: carries(lightning)}
  conductor:
    extends: upgrade
    name: Conductor
    numbers: {more: 7}
    description: Lightning leaves water along its line, and deals {more} more to those in water.
    modify: {lightning.wet: value + more}
    offer: {if: carries(lightning), excludes: overload}

  blink:
    extends: ability
    name: Blink
    numbers: {cells: 3, price: 1, chill: 0}
    description: Jump up to {cells} cells over anyone, and leave sparks all along the way.
    offer: {for: mage}
    abilities:
      blink:
        hidden: true
        aim: direction
        range: cells
        cost: {stamina: price}
        cooldown: 9 - 4 * price
        area: {line: cells}
        do:
          - each: {who: {group: enemies, within: 2 * chill}, do: {apply: chilled}}
          - teleport: {around: area, free: true, last: true}
          - release: {gas: spark, amount: sparks.lasts, at: {around: area, minus: self}}
  flicker:
    extends: upgrade
    name: Flicker
    description: Blink costs no stamina, but takes longer to be ready.
    modify: {blink.price: 0}
    offer: {if: carries(blink)}
  cold_wake:
    extends: upgrade
    name: Cold wake
    description: Blink chills the enemies within 2 cells of where you stood.
    modify: {blink.chill: 1}
    offer: {if: carries(blink), excludes: flicker}

  ice_wall:
    extends: ability
    name: Ice wall
    numbers: {hurt: 6, reach: 0, turns: 3, pace: 7}
    description: >-
      Raise a wall on one side, which stops marked lines and melts after {turns} turns. Enemies in
      its way or beside it take {hurt}.
    offer: {for: mage}
    abilities:
      ice_wall:
        hidden: true
        aim: direction
        range: 2
        cooldown: pace
        area: {ring: 1, around: self, only: {cross: 1, around: spot}}
        do:
          - each:
              who: {group: enemies, in: {radius: 1 + reach, around: {around: area}}}
              do: [{damage: hurt}, {if: carries(hoarfrost), apply: chilled}]
          - terrain: {to: ice, at: {around: area, terrain: floor, free: true}}
          - area: {radius: 0, if: false}
            later:
              turns: turns
              name: thaw
              do: {terrain: {to: water, at: {radius: 1, terrain: ice}}}
  shards:
    extends: honing
    name: Shards
    description: Ice wall reaches 2 cells from the wall. It deals double, and is ready sooner.
    modify: {ice_wall.reach: 1, ice_wall.hurt: 2 * value, ice_wall.pace: value - sooner}
    offer: {if: carries(ice_wall)}
  hoarfrost:
    extends: honing
    name: Hoarfrost
    description: Ice wall chills those that it hurts. It deals double, and is ready sooner.
    modify: {ice_wall.hurt: 2 * value, ice_wall.pace: value - sooner}
    offer: {if: carries(ice_wall), excludes: shards}

  fireball:
    extends: ability
    name: Fireball
    numbers: {hurt: 6, reach: 1, pace: 8}
    description: >-
      It flies 4 cells or to the first creature. Enemies within {reach} take {hurt}, and burn.
    offer: {for: mage}
    abilities:
      fireball:
        hidden: true
        aim: direction
        range: 4
        area: {radius: reach, around: {shot: 4, last: true}}
        if: caught(enemies) or sight < 4 + reach
        refusal: Nobody is in reach that way.
        cooldown: pace
        do:
          each:
            who: {group: enemies, in: area}
            do: [{damage: {amount: hurt, type: fire}}, {apply: burning}]
  wildfire:
    extends: honing
    name: Wildfire
    numbers: {cells: 2}
    description: Fireball has a blast of {cells} cells. It deals double, and is ready sooner.
    modify: {fireball.reach: cells, fireball.hurt: 2 * value, fireball.pace: value - sooner}
    offer: {if: carries(fireball)}

  gust:
    extends: ability
    name: Gust
    numbers: {hurt: 4, cells: 2, pace: 6}
    description: >-
      In a cone {cells} cells long, deal {hurt}, push enemies and their marks 2 cells, and send
      projectiles back.
    offer: {for: mage}
    abilities:
      gust:
        hidden: true
        aim: direction
        range: cells
        cooldown: pace
        area: {cone: cells}
        do:
          - deflect: {back: true}
          - damage: {amount: hurt, who: &blown {group: enemies, in: area}}
          - push: {distance: 2, who: *blown}
  gale:
    extends: honing
    name: Gale
    numbers: {cells: 4}
    description: Gust reaches {cells} cells. It deals double, and is ready sooner.
    modify: {gust.cells: cells, gust.hurt: 2 * value, gust.pace: value - sooner}
    offer: {if: carries(gust)}

  flare:
    extends: ability
    name: Flare
    numbers: {hurt: 2, reach: 2, pace: 8}
    description: >-
      Take a step. Each enemy within {reach} of your trail takes {hurt} for every spark, and the
      trail stays.
    offer: {for: mage}
    abilities:
      flare:
        hidden: true
        aim: direction
        range: 1
        cooldown: pace
        do:
          - teleport: spot
          - area: {anywhere: true, gas: spark}
            damage:
              amount: hurt * cell_count
              who: {group: enemies, in: {radius: reach, around: {around: area}}}
  beacon:
    extends: honing
    name: Beacon
    numbers: {cells: 4}
    description: Flare reaches {cells} cells from your trail. It deals double, and is ready sooner.
    modify: {flare.reach: cells, flare.hurt: 2 * value, flare.pace: value - sooner}
    offer: {if: carries(flare)}
