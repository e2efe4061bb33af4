# The Huntress keeps her enemies on a line, and steps along it.

heroes:
  huntress:
    extends: class
    pronoun: she
    form_of: huntress
    name: Huntress
    description: Shoots along the line of each step, ahead and behind.
    color: "#ffd27a"
    gear: {boomerang: 1, vault: 1}
    vars:
      aim: {max: 2, show: bar}
    rules:
      arrow:
        numbers: {hurt: 4, more: 2}
        description: >-
          Step straight towards an enemy or away from it to shoot it for {hurt}, unless it is then
          beside you. Each shot in a row does {more} more, up to twice.
        when: step
        area: {shot: 6, toward: ahead, plus: {shot: 6, toward: behind}, beyond: 1}
        do:
          if: caught(enemies)
          do:
            - damage: {amount: hurt + more * aim, who: {group: enemies, in: area}}
            - add: {aim: 1}
          else: {set: {aim: 0}}

items:
  boomerang:
    extends: ability
    name: Boomerang
    numbers: {hurt: 4, blades: 1, push: 0, pace: 6}
    description: >-
      It flies 4 cells through every enemy, and next turn back to wherever you are. It deals {hurt}
      each way.
    offer: {for: huntress}
    abilities:
      boomerang:
        hidden: true
        aim: direction
        range: 4
        cooldown: pace
        do:
          launch:
            name: boomerang
            glyph: ")"
            count: blades
            spread: 45
            eight_ways: true
            speed: 4
            range: 4
            pierce: true
            returns: true
            hits: enemies
            do: [{damage: hurt}, {if: push, push: 1}]
  heavy_blade:
    extends: honing
    name: Heavy blade
    description: >-
      Boomerang pushes what it hits, and its mark, a cell. It deals half as much again, and is ready sooner.
    modify: {boomerang.push: 1, boomerang.hurt: 1.5 * value, boomerang.pace: value - sooner}
    offer: {if: carries(boomerang)}
  twin_blade:
    extends: honing
    name: Three blades
    description: Boomerang becomes a fan of three. It deals half as much again, and is ready sooner.
    modify: {boomerang.blades: 3, boomerang.hurt: 1.5 * value, boomerang.pace: value - sooner}
    offer: {if: carries(boomerang), excludes: heavy_blade}

  vault:
    extends: ability
    name: Vault
    numbers: {hurt: 3, cells: 3, landing: 0, price: 1}
    description: Kick your neighbours for {hurt}, and leap up to {cells} cells over anyone.
    offer: {for: huntress}
    abilities:
      vault:
        hidden: true
        aim: direction
        range: cells
        cost: {stamina: price}
        cooldown: 9 - 4 * price
        do:
          - damage: {amount: hurt, who: {group: enemies, within: 1}}
          - teleport: {line: cells, free: true, last: true}
          - damage: {amount: landing, who: {group: enemies, within: 1}}
  hobnails:
    extends: upgrade
    name: Hobnails
    numbers: {hurt: 10}
    description: Vault also deals {hurt} to the enemies beside where you land.
    modify: {vault.landing: value + hurt}
    offer: {if: carries(vault)}
  light_feet:
    extends: upgrade
    name: Light feet
    description: Vault costs no stamina, but takes longer to be ready.
    modify: {vault.price: 0}
    offer: {if: carries(vault), excludes: hobnails}

  snare:
    extends: ability
    name: Snare
    description: >-
      Take a step, and set a snare under the nearest enemy within 3 cells, or else where you stood.
    offer: {for: huntress}
    abilities:
      snare:
        hidden: true
        aim: direction
        range: 1
        cooldown: 8
        do:
          - face: target
          - teleport: spot
          - terrain:
              to: snare
              at:
                around: {under: enemies}
                only: {radius: 3, around: self}
                terrain: floor
                last: true
                else: {around: behind, terrain: floor}
  barbs:
    extends: upgrade
    name: Barbs
    numbers: {cells: 2}
    description: A snare deals double, and also cuts the enemies within {cells} cells of its victim.
    modify: {snare.reach: cells, snare.hurt: 2 * value}
    offer: {if: carries(snare)}
  tripwire:
    extends: upgrade
    name: Tripwire
    description: A snare also stuns.
    modify: {snare.stun: 1}
    offer: {if: carries(snare), excludes: barbs}

  long_shot:
    extends: ability
    name: Long shot
    numbers: {hurt: 2, width: 1, pace: 7}
    description: >-
      Shoot through every enemy on a line, for {2 * hurt} and {hurt} more for each cell between you,
      up to {5 * hurt}.
    offer: {for: huntress}
    abilities:
      long_shot:
        hidden: true
        aim: direction
        range: 12
        cooldown: pace
        area: {line: 12, width: width}
        do:
          - deflect: area
          - damage: {amount: "hurt * min(5, distance + 1)", who: {group: enemies, in: area}}
  broadhead:
    extends: honing
    name: Broadhead
    numbers: {cells: 3}
    description: Long shot is {cells} cells wide. It deals double, and is ready sooner.
    modify: {long_shot.width: cells, long_shot.hurt: 2 * value, long_shot.pace: value - sooner}
    offer: {if: carries(long_shot)}

  volley:
    extends: ability
    name: Volley
    numbers: {hurt: 5, cells: 3, pace: 7}
    description: Deal {hurt} in a cone {cells} cells long, and hop back a cell.
    offer: {for: huntress}
    abilities:
      volley:
        hidden: true
        aim: direction
        range: cells
        cooldown: pace
        do:
          - damage: {amount: hurt, who: {group: enemies, in: {cone: cells}}}
          - teleport: {line: 1, rotate: 180}
  full_quiver:
    extends: honing
    name: Full quiver
    numbers: {cells: 5}
    description: Volley reaches {cells} cells. It deals double, and is ready sooner.
    modify: {volley.cells: cells, volley.hurt: 2 * value, volley.pace: value - sooner}
    offer: {if: carries(volley)}

  hound:
    extends: ability
    name: Hound
    numbers: {pack: 1}
    description: Take a step, and call a hound that fights for {hound.turns} turns.
    offer: {for: huntress}
    abilities:
      hound:
        hidden: true
        aim: direction
        range: 1
        cooldown: 10
        do: [{teleport: spot}, {summon: {creature: hound, count: pack, delay: 1}}]
  pack:
    extends: upgrade
    name: Pack
    description: Two hounds come.
    modify: {hound.pack: 2}
    offer: {if: carries(hound)}

terrain:
  snare:
    name: snare
    numbers: {hurt: 5, stun: 0, reach: 0}
    description: An enemy that is on it takes {hurt}, and is rooted.
    glyph: "x"
    color: "#d9c08a"
    rules:
      spring:
        name: snare
        when: enter
        # It springs only under one to whom the hero is an enemy.
        area: {under: hero}
        if: caught(enemies)
        hidden: true
        do:
          - terrain: {to: floor, at: spot}
          - {if: reach, damage: {amount: hurt, who: {group: allies, within: reach}}}
          - damage: {amount: hurt, who: self}
          - apply: {buff: rooted, who: self}
          - {if: stun, apply: {buff: stunned, who: self}}

creatures:
  hound:
    name: Hound
    numbers: {turns: 5}
    description: It bites the nearest enemy, and pays marks no heed.
    glyph: d
    color: "#ffd27a"
    hp: 9
    damage: 3
    sight: 40
    faction: hero
    vars: {age: 0}
    rules:
      age:
        when: turn
        hidden: true
        quiet: true
        do: [{add: {age: 1}}, {if: age > turns, do: leave}]
