# The Rogue stays close, and looks for the step that takes him round a corner of his enemy.

heroes:
  rogue:
    extends: class
    pronoun: he
    form_of: rogue
    name: Rogue
    description: Cuts what he steps past, twice as hard from the side or behind.
    color: "#9fd0a0"
    hp: 26
    gear: {cut_deep: 1, swap: 1}
    rules:
      cut:
        numbers: {hurt: 3}
        description: Step past an enemy, from one cell beside it to another, to deal {hurt}.
        when: step
        do: {damage: {amount: hurt, who: {group: enemies, stepped: past}}}
      backstab:
        description: Your blows do double damage from the side or behind.
        when: dealing_damage
        if: by(blow) and (has(hidden) or target.angle >= 90)
        quiet: true
        do: {set: {amount: 2 * amount}}

items:
  cut_deep:
    extends: ability
    name: Cut deep
    numbers: {hurt: 5, cells: 1, opening: 0, pace: 7}
    description: Deal {hurt} to an enemy within {cells} cells, and hop back a cell.
    offer: {for: rogue}
    abilities:
      cut_deep:
        hidden: true
        aim: direction
        range: cells
        area: {under: target}
        if: caught(enemies)
        refusal: Nobody is in reach that way.
        cooldown: pace
        do:
          - {if: opening and target.angle >= 90, ready: 99}
          - damage: hurt
          - teleport: {line: 1, rotate: 180}
  serration:
    extends: honing
    name: Long blade
    numbers: {cells: 2}
    description: Cut deep reaches {cells} cells. It deals double, and is ready sooner.
    modify: {cut_deep.cells: cells, cut_deep.hurt: 2 * value, cut_deep.pace: value - sooner}
    offer: {if: carries(cut_deep)}
  opening:
    extends: upgrade
    name: Opening
    description: Cut deep from the side or behind makes all your abilities ready.
    modify: {cut_deep.opening: 1}
    offer: {if: carries(cut_deep), excludes: serration}

  swap:
    extends: ability
    name: Swap
    numbers: {hurt: 2, cells: 4, root: 0, price: 1}
    description: >-
      Change places with the first creature within {cells} cells, and deal {hurt} to an enemy. You
      come out behind one that is large.
    offer: {for: rogue}
    abilities:
      swap:
        hidden: true
        aim: direction
        range: cells
        if: target.alive
        refusal: Nobody is in reach that way.
        cost: {stamina: price}
        cooldown: 9 - 4 * price
        do:
          - swap
          - area: {under: target}
            if: caught(enemies)
            do: [{damage: hurt}, {if: root, apply: rooted}]
  sleight:
    extends: upgrade
    name: Sleight
    description: Swap costs no stamina, but takes longer to be ready.
    modify: {swap.price: 0}
    offer: {if: carries(swap)}
  hamstring:
    extends: upgrade
    name: Hamstring
    description: Swap reaches across the arena, and roots.
    modify: {swap.cells: 12, swap.root: 1}
    offer: {if: carries(swap), excludes: sleight}

  smoke:
    extends: ability
    name: Smoke
    numbers: {reach: 2, hurt: 0, turns: 2}
    description: Enemies within {reach} cells lose their marks. You are hidden for {turns} turns.
    offer: {for: rogue}
    abilities:
      smoke:
        hidden: true
        cost: {stamina: 1}
        cooldown: 7
        do:
          - each: {who: {group: enemies, within: reach}, do: [interrupt, {damage: hurt}]}
          - apply: {buff: hidden, turns: turns, who: self}
  choking_smoke:
    extends: upgrade
    name: Choking smoke
    numbers: {hurt: 8}
    description: Smoke also deals {hurt} to each enemy in it.
    modify: {smoke.hurt: value + hurt}
    offer: {if: carries(smoke)}
  deep_pockets:
    extends: upgrade
    name: Deep pockets
    description: Smoke fills the arena.
    modify: {smoke.reach: 12}
    offer: {if: carries(smoke), excludes: choking_smoke}

  dash:
    extends: ability
    name: Dash
    numbers: {hurt: 3, cells: 2, pace: 8}
    description: Run up to {cells} cells, and deal {hurt} to each enemy beside your path.
    offer: {for: rogue}
    abilities:
      dash:
        hidden: true
        aim: direction
        range: cells
        if: not (target.alive and distance == 1)
        refusal: There is no room to run.
        cooldown: pace
        area: {shot: cells, free: true}
        do:
          - teleport: {around: area, last: true}
          - damage: {amount: hurt, who: {group: enemies, in: {radius: 1, around: {around: area}}}}
  long_stride:
    extends: honing
    name: Long stride
    numbers: {cells: 4}
    description: Dash runs up to {cells} cells. It deals double, and is ready sooner.
    modify: {dash.cells: cells, dash.hurt: 2 * value, dash.pace: value - sooner}
    offer: {if: carries(dash)}

  knives:
    extends: ability
    name: Knives
    numbers: {hurt: 5, cells: 3, pace: 6}
    description: Take a step, then deal {hurt} to each enemy within {cells} cells on a diagonal.
    offer: {for: rogue}
    abilities:
      knives:
        hidden: true
        aim: direction
        range: 1
        cooldown: pace
        do:
          - teleport: spot
          - damage:
              amount: hurt
              who:
                group: enemies
                in:
                  cross: cells
                  rotate: 45
                  around: self
                  plus: {cross: cells * carries(bandolier), rotate: 0}
  bandolier:
    extends: honing
    name: Bandolier
    description: Knives also covers your row and column. It deals double, and is ready sooner.
    modify: {knives.hurt: 2 * value, knives.pace: value - sooner}
    offer: {if: carries(knives)}

  decoy:
    extends: ability
    name: Decoy
    description: Slip 2 cells away, and leave a decoy that enemies go for.
    offer: {for: rogue}
    abilities:
      decoy:
        hidden: true
        aim: direction
        range: 2
        cost: {stamina: 1}
        cooldown: 8
        do:
          - face: target
          - each:
              cell: {radius: 0, around: self}
              do:
                - teleport: {line: 2, toward: ahead, free: true, last: true}
                - summon: {creature: decoy, at: spot, delay: 1}
  black_powder:
    extends: upgrade
    name: Black powder
    description: A decoy's burst reaches 4 cells.
    offer: {if: carries(decoy)}

creatures:
  decoy:
    name: Decoy
    numbers: {hurt: 7, turns: 3}
    description: >-
      When it is broken, or after {turns} turns, it bursts for {hurt} to enemies within 2 cells.
    glyph: "○"
    color: "#9fd0a0"
    hp: 9
    speed: 0
    faction: hero
    vars: {age: 0}
    rules:
      age:
        when: turn
        hidden: true
        quiet: true
        do: [{add: {age: 1}}, {if: age >= turns, kill: self}]
      burst:
        when: death
        hidden: true
        do:
          damage: {amount: hurt, who: {group: enemies, within: 2 + 2 * hero.carries(black_powder)}}
