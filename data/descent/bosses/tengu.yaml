# The decision: chase Tengu through his shuriken, or wait beside the cell where he will land.

creatures:
  tengu:
    extends: boss
    name: Tengu
    description: An assassin who never stays in reach. He is no safer from his spikes than you are.
    pronoun: he
    glyph: T
    color: "#ff7a6a"
    hp: 120
    damage: 2
    intent: {if: cooldown(jump) > 0, text: "jumps again in {cooldown(jump)}"}
    moves:
      jump:
        description: >-
          He marks where he will land. After 2 turns he does, deals 8 around him, and leaves spikes
          where he stood.
        if: distance <= 3
        cooldown: 9
        do:
          each:
            cell: {ring: 4, around: target, free: true, in_view: true, pick: 1}
            do:
              later:
                name: landing
                turns: 2
                area: {radius: 1, leave_exit: 1}
                do:
                  - damage: {amount: 8, who: {group: enemies, in: area}}
                  - teleport: spot
      fan:
        description: He throws a fan of five shuriken, which deal 6 each.
        if: distance > 1 and clear_shot
        chance: 70%
        cooldown: 4
        do:
          launch: {name: shuriken, glyph: "*", count: 5, spread: 22, speed: 2, do: {damage: 6}}
      slash:
        description: He marks a star 2 cells long for a turn, then deals 9 there.
        if: distance <= 2
        chance: 40%
        cooldown: 4
        windup: 1
        area: {star: 2, minus: self, leave_exit: 1}
        do: {damage: 9}
      knife:
        description: From afar he throws a knife, which deals 2 and cannot be dodged.
        if: distance > 1 and clear_shot
        chance: 95%
        do: {attack: {ranged: true}}
    rules:
      kick:
        description: He answers a blow from behind with a kick for 2. Once in 4 turns.
        when: hurt
        if: alive and by(blow) and distance == 1 and angle > 90 and not helpless
        cooldown: 4
        do: {damage: 2}
      bind_wounds:
        description: On each turn that a wall hides you from him, he heals 1.
        when: turn
        if: not sees_target and not hero.has(hidden)
        do: {heal: 1}
      scatter:
        hidden: true
        when: teleport
        do:
          terrain: {to: spikes, at: {radius: 0, around: spot, terrain: floor, free: true}}
    phases:
      unmasked:
        starts: health <= 50%
        gate: true
        do: {say: "Tengu's mask falls. \"Now we dance.\""}
        rules:
          whirl:
            description: As he lands, he throws a ring of eight shuriken.
            when: teleport
            do:
              launch: {name: shuriken, glyph: "*", count: 8, range: 7, do: {damage: 6}}

encounters:
  tengu:
    extends: second_fight
    name: The Cells
    description: >-
      Tengu marks where he will land, so be near when he does. His spikes hurt him too, if you can
      put him on them.
    boss: tengu
    arena:
      generate: {kind: hall, width: 21, height: 12, place: {tengu: 1, spikes: 5}}
