# The four classes. Damage that is tagged `blow` is what relics call "your blows".

items:
  flask:
    name: flask
    numbers: {heals: 12, delay: 1}
    description: Each draught heals {heals}. The camp fills it again.
    glyph: "!"
    color: "#ff7070"
    charges: 2 + item.level
    abilities:
      drink:
        tags: [descent_draught]
        charges: 1
        if: hp < max_hp
        refusal: You are unhurt.
        time: delay
        advice: {heal: true}
        do: {heal: heals}

heroes:
  hero:
    abstract: true
    tags: [descent_blow]
    sight: 40
    gear: {flask: 1}
    vars:
      block: {max: 12, show: count}
    rules:
      block:
        description: Block is spent before your HP are. You can have up to 12.
        when: taking_damage
        if: block > 0 and not has(guarding)
        quiet: true
        rare: Only relics give block.
        do:
          value: min(block, amount)
          do:
            - add: {block: -value, amount: -value}
            - {if: amount == 0, do: [{say: "Your block takes {value}."}, cancel]}

  warrior:
    extends: hero
    pronoun: he
    form_of: warrior
    name: Warrior
    description: Stands his ground. His blows grow heavier until he takes a step.
    color: "#ff9a7a"
    hp: 44
    damage: 3 + footing
    vars:
      footing: {max: 2, show: bar}
    rules:
      dig_in:
        description: Each blow of your sword adds 1 damage to the next, up to 2. A step loses that.
        when: after_hit
        quiet: true
        do: {add: {footing: 1}}
      lose_footing: {when: step, quiet: true, hidden: true, do: {set: {footing: 0}}}
    abilities:
      shove:
        numbers: {hurt: 2, cells: 2, crash: 5, crush: 0, wait: 6}
        description: >-
          Deal {hurt} and push a neighbour {cells} cells. If it moves, that breaks most wind-ups.
          Against an obstacle it takes {crash + crush} more.
        aim: creature
        range: 1
        cooldown: wait
        do:
          - damage: hurt
          - push:
              distance: cells
              blocked:
                - damage: crash
                - {if: crush, do: [{damage: crush}, {apply: stunned}]}
      guard:
        numbers: {wait: 9, riposte: 0}
        description: Until your next turn, all damage goes to the nearest enemy within 4 instead.
        cooldown: wait
        do:
          - apply: {buff: guarding, turns: 0.9, who: self}
          - {if: riposte, apply: {buff: primed, who: self}}
      charge:
        numbers: {hurt: 5, cells: 5, wait: 6, trample: 0, footing_after: 0}
        description: Rush up to {cells} cells in a line, and deal {hurt} to the enemy at its end.
        aim: cell
        range: cells
        cooldown: wait
        area: {shot: distance}
        advice: {attack: distance > 1}
        do:
          - teleport: {around: area, free: true, if: not spot.is(chasm), last: true}
          - damage: {amount: hurt, who: {group: others, in: area, within: 1}}
          - if: trample
            area: {radius: 1, around: self}
            damage: trample
          - set: {footing: footing_after}

  mage:
    extends: hero
    pronoun: he
    form_of: mage
    name: Mage
    description: Shapes the arena with water and ice. His sparks earn the mana for the rest.
    color: "#c7a8ff"
    hp: 36
    damage: 2
    vars:
      mana: {start: 4, max: 6, show: bar}
      conducts: 0
    rules:
      draw_mana:
        description: A blow of your staff gains 1 mana, as a spark does.
        when: after_hit
        quiet: true
        do: {add: {mana: 1}}
    abilities:
      spark:
        description: Deal 2 to the first enemy in a line of 4 cells, and gain 1 mana.
        aim: creature
        range: 4
        advice: {attack: 1}
        do: [{area: {shot: 4}, damage: 2}, {add: {mana: 1}}]
      lightning:
        description: >-
          Deal {9 + 3 * carries(overload)} along a line of 6 cells. If it hits anyone in
          water, all enemies in water take {3 + 3 * carries(conductor)}.
        aim: cell
        range: 6
        cost: {mana: 3}
        area: {line: 6}
        advice: {attack: 2 * (mana >= 4 or target.hp <= 9)}
        do:
          - set: {conducts: 0}
          - each: {do: {if: target.standing_on(water), set: {conducts: 1}}}
          - damage: {amount: 9 + 3 * carries(overload), type: lightning}
          - if: conducts
            damage:
              amount: 3 + 3 * carries(conductor)
              type: lightning
              who: {group: enemies, if: target.standing_on(water)}
      blink:
        description: Vanish to a cell within 4, at once. Water spills where you stood.
        aim: cell
        range: 4
        cooldown: 7 - 2 * carries(flicker)
        time: 0
        advice: {escape: true}
        do:
          - terrain: {to: water, at: {radius: 1, around: self, terrain: floor}}
          - if: carries(cold_wake)
            area: {radius: 1, around: self}
            do: [{damage: 3}, {apply: rooted}]
          - {if: carries(flicker), add: {mana: 1}}
          - teleport: {nearby: 1}
      ice_wall:
        description: >-
          Raise a wall 3 cells wide on floor or water. It melts after 4 turns. Whoever is in its way
          takes {6 + 3 * carries(shards)} and is chilled.
        aim: cell
        range: 4
        cost: {mana: 2 - carries(hoarfrost)}
        cooldown: 8
        area: {pattern: "x@x", plus: {radius: 0}, toward: self}
        advice: {attack: 3 * (not target.has(chilled))}
        do:
          - damage: 6 + 3 * carries(shards)
          - apply: chilled
          - terrain: {to: water, at: {around: area, terrain: floor}}
          - terrain: {to: ice, at: {around: area, terrain: water, free: true}}
          - area: {radius: 0, free: true, if: false}
            later:
              turns: 4
              name: thaw
              do: {terrain: {to: water, at: {radius: 1, terrain: ice}}}

  rogue:
    extends: hero
    pronoun: he
    form_of: rogue
    name: Rogue
    description: Plays by timing and angles. An enemy that is winding up does not turn round.
    color: "#9fd0a0"
    hp: 36
    damage: 3
    rules:
      backstab:
        description: Your blows do double damage from hiding, or from behind.
        when: dealing_damage
        if: by(blow) and (has(hidden) or target.angle > 90)
        quiet: true
        do: {set: {amount: 2 * amount}}
    abilities:
      swap:
        description: >-
          Dart to a creature within 4 and change places with it, at once. A large one stays, and you
          land on its far side.
        aim: creature
        range: 4
        cooldown: 7
        time: 0
        do:
          - if: distance > 1
            teleport: {shot: distance, around: self, free: true, last: true, else: self}
          - swap
          - {if: carries(hamstring), apply: {buff: chilled, turns: 2}}
          - {if: carries(sleight), add: {block: 1}}
      smoke:
        description: Hide for 3 turns, or until you strike. Your neighbours lose a turn.
        cooldown: 13 - 5 * carries(deep_pockets)
        area: {radius: 1}
        do:
          - {if: carries(choking_smoke), damage: 3}
          - apply: stunned
          - apply: {buff: hidden, turns: 3, who: self}
      cut_deep:
        description: Deal {4 + 2 * carries(serration)} to a neighbour.
        aim: creature
        range: 1
        cooldown: 5
        advice: {attack: target.angle > 90 or has(hidden) or cooldown(swap) > 2}
        do:
          - {if: carries(opening) and target.angle > 90, ready: 3}
          - damage: 4 + 2 * carries(serration)

  huntress:
    extends: hero
    pronoun: she
    form_of: huntress
    name: Huntress
    description: Plays by lines and distance. Her arrows need room.
    color: "#ffd27a"
    hp: 33
    damage: 2
    abilities:
      arrow:
        description: Deal 2 to the first enemy in a line of 5 cells, or 3 if it is at least 3 away.
        aim: creature
        range: 5
        advice: {attack: 1}
        area: {shot: 5}
        do: {damage: 2 + (distance >= 3)}
      boomerang:
        description: >-
          It flies 5 cells through everyone, and next turn back to wherever you are. It deals
          {4 + carries(heavy_blade)} each way, but only once where it turns.
        aim: cell
        range: 5
        cooldown: 5 - 2 * carries(twin_blade)
        advice: {attack: 2 * (distance <= 4)}
        do:
          launch:
            name: boomerang
            glyph: ")"
            speed: 5
            range: 5
            pierce: true
            returns: true
            do: {damage: 4 + carries(heavy_blade)}
      snare:
        description: >-
          Set a snare, under an enemy if you like. It deals {snare.hurt}, and roots for 2
          turns. What is rooted can still leap or charge.
        aim: cell
        range: 4
        cooldown: 9
        if: not spot.is(pedestal)
        refusal: A snare cannot be set on a pedestal.
        do: {terrain: {to: snare, at: {radius: 0}}}
      vault:
        description: Kick your neighbours back a cell, and leap up to 3 cells, at once.
        aim: cell
        range: 3
        cooldown: 8 - 2 * carries(light_feet)
        time: 0
        advice: {escape: true}
        do:
          - area: {radius: 1, around: self}
            do:
              - {if: carries(hobnails), damage: 7}
              - push: 1
          - {if: carries(light_feet), apply: {buff: primed, who: self}}
          - teleport: {nearby: 1}
