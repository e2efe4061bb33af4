# The Warrior chooses the side from which he steps in, and so where an enemy and its mark go.

heroes:
  warrior:
    extends: class
    pronoun: he
    form_of: warrior
    name: Warrior
    description: Lunges at what he steps up to, and pushes it and its mark.
    color: "#ff9a7a"
    gear: {shove: 1, charge: 1}
    rules:
      lunge:
        numbers: {hurt: 4, crash: 4}
        description: >-
          Step up to an enemy to deal {hurt} and push it a cell. Against an obstacle it takes
          {crash} more.
        when: step
        do:
          each:
            who: {group: enemies, stepped: toward}
            do: [{damage: hurt}, {push: {distance: 1, blocked: {damage: crash}}}]

items:
  shove:
    extends: ability
    name: Shove
    numbers: {hurt: 5, cells: 3, crash: 3, width: 1, stun: 0, pace: 7}
    description: >-
      Deal {hurt} to a neighbour, and push it and its mark {cells} cells. Against an obstacle it
      takes {crash} more.
    offer: {for: warrior}
    abilities:
      shove:
        hidden: true
        aim: direction
        range: 1
        if: caught(enemies)
        refusal: Nobody is beside you that way.
        cooldown: pace
        area: {ring: 1, around: self, only: {cross: (width - 1) / 2, around: spot}}
        do:
          - damage: {amount: hurt, who: &shoved {group: enemies, in: area}}
          - push:
              distance: cells
              who: *shoved
              blocked: [{damage: crash}, {if: stun, apply: stunned}]
  crush:
    extends: honing
    name: Crush
    description: Shove stuns what it drives into an obstacle. It deals double, and is ready sooner.
    modify: {shove.stun: 1, shove.hurt: 2 * value, shove.pace: value - sooner}
    offer: {if: carries(shove)}
  shoulder:
    extends: honing
    name: Shoulder
    description: Shove takes in all three cells on that side. It deals double, and is ready sooner.
    modify: {shove.width: 3, shove.hurt: 2 * value, shove.pace: value - sooner}
    offer: {if: carries(shove), excludes: crush}

  charge:
    extends: ability
    name: Charge
    numbers: {hurt: 6, cells: 4, trample: 0, refund: 0}
    description: Rush up to {cells} cells, and deal {hurt} to the enemy that stops you.
    offer: {for: warrior}
    abilities:
      charge:
        hidden: true
        aim: direction
        range: cells
        if: not (target.alive and distance == 1)
        refusal: There is no room to run.
        cost: {stamina: 1}
        cooldown: 6
        do:
          - teleport: {shot: cells, free: true, last: true}
          - area: {under: target}
            if: caught(enemies)
            do: [{damage: hurt}, {if: target.alive and refund, add: {stamina: 1}}]
          - if: trample
            area: {radius: 1, around: self}
            each: {who: {group: enemies, in: area}, do: [{damage: trample}, {push: 1}]}
  trample:
    extends: upgrade
    name: Trample
    numbers: {hurt: 7}
    description: Charge also deals {hurt} to everyone beside where you stop, and pushes them.
    modify: {charge.trample: value + hurt}
    offer: {if: carries(charge)}
  momentum:
    extends: upgrade
    name: Momentum
    description: Charge gives its stamina back if the enemy that stops you survives.
    modify: {charge.refund: 1}
    offer: {if: carries(charge), excludes: trample}

  guard:
    extends: ability
    name: Guard
    description: >-
      Cover one side for a turn. A blow from an enemy there hits that enemy, and projectiles there
      fly back.
    offer: {for: warrior}
    abilities:
      guard:
        hidden: true
        aim: direction
        range: 4
        cost: {stamina: 1}
        cooldown: 3
        do:
          - face: target
          - deflect: {at: {cone: 2}, back: true}
          - apply: {buff: guarding, who: self}
  riposte:
    extends: upgrade
    name: Riposte
    description: Guard gives its stamina back if it turns a blow.
    modify: {guarding.refund: 1}
    offer: {if: carries(guard)}
  bulwark:
    extends: upgrade
    name: Bulwark
    description: Guard turns the blows of enemies on every side.
    modify: {guarding.arc: 180}
    offer: {if: carries(guard), excludes: riposte}

  whirl:
    extends: ability
    name: Whirl
    numbers: {hurt: 5, reach: 1, pace: 7}
    description: Take a step, then deal {hurt} to every enemy within {reach}.
    offer: {for: warrior}
    abilities:
      whirl:
        hidden: true
        aim: direction
        range: 1
        cooldown: pace
        do:
          - teleport: spot
          - damage: {amount: hurt, who: {group: enemies, within: reach}}
  long_haft:
    extends: honing
    name: Long haft
    numbers: {cells: 2}
    description: Whirl reaches {cells} cells. It deals double, and is ready sooner.
    modify: {whirl.reach: cells, whirl.hurt: 2 * value, whirl.pace: value - sooner}
    offer: {if: carries(whirl)}

  hook:
    extends: ability
    name: Hook
    numbers: {hurt: 6, cells: 5, stun: 0, pace: 6}
    description: >-
      Deal {hurt} to the first enemy within {cells} cells, and drag it and its mark to you.
    offer: {for: warrior}
    abilities:
      hook:
        hidden: true
        aim: direction
        range: cells
        area: {under: target}
        if: caught(enemies)
        refusal: Nobody is in reach that way.
        cooldown: pace
        do: [{damage: hurt}, {if: stun and distance > 2, apply: stunned}, {push: -cells}]
  heavy_chain:
    extends: honing
    name: Heavy chain
    description: >-
      Hook stuns an enemy that is 3 cells away or more. It deals double, and is ready sooner.
    modify: {hook.stun: 1, hook.hurt: 2 * value, hook.pace: value - sooner}
    offer: {if: carries(hook)}

  hammer:
    extends: ability
    name: Hammer
    numbers: {hurt: 10, cells: 2, pace: 8}
    description: Deal {hurt} on a strip 3 cells wide and {cells} long.
    offer: {for: warrior}
    abilities:
      hammer:
        hidden: true
        aim: direction
        range: cells
        area: {line: cells, width: 3}
        if: caught(enemies) or sight < cells
        refusal: Nobody is in reach that way.
        cooldown: pace
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}
  fissure:
    extends: honing
    name: Fissure
    numbers: {cells: 5}
    description: Hammer reaches {cells} cells. It deals double, and is ready sooner.
    modify: {hammer.cells: cells, hammer.hurt: 2 * value, hammer.pace: value - sooner}
    offer: {if: carries(hammer)}
