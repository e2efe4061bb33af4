# The decision: where to kill each skeleton, since its bones burst on whoever is near.

creatures:
  skeleton_king:
    extends: boss
    name: Skeleton King
    description: He raises his guard without end, and forgets that they burst.
    pronoun: he
    glyph: K
    color: "#f0f0d8"
    hp: 245
    damage: 3
    intent: {if: cooldown(raise) > 0, text: "raises the dead in {cooldown(raise)}"}
    moves:
      raise:
        description: He raises two skeletons, while he has fewer than three.
        if: count(skeleton) < 3
        cooldown: 14
        do: {summon: {creature: skeleton, count: 2, at: {ring: 2, in_view: true}}}
      sweep:
        description: >-
          He marks the cells beside him for a turn and deals 13 there. A turn later the ring beyond
          is hit too.
        if: distance <= 2
        chance: 40%
        cooldown: 6
        windup: 1
        follows: true
        area: {ring: 1, leave_exit: 1}
        do:
          - damage: {amount: 13, who: {group: enemies, in: area}}
          - later:
              name: shock wave
              turns: 1
              area: {ring: 2, around: self, leave_exit: 1}
              do: {damage: {amount: 13, who: {group: hero, in: area}}}
      hands:
        name: grasping hands
        description: Hands mark a diagonal cross under you, and then deal 11.
        chance: 30%
        cooldown: 5
        do:
          later:
            turns: 1
            area: {cross: 2, rotate: 45, around: target, minus: {under: self}, leave_exit: 1}
            do: {damage: 11}
      skull:
        description: From afar he throws a skull, which deals 3 and cannot be dodged.
        if: distance > 1 and clear_shot
        chance: 70%
        do: {attack: {ranged: true}}
    phases:
      crownless:
        starts: health <= 45%
        gate: true
        do: {say: The King's crown rolls away. He hurls his own bones.}
        moves:
          bones:
            description: He throws three bones that come back to him, and deal 9 each way.
            if: clear_shot
            chance: 40%
            cooldown: 7
            do:
              launch:
                name: bone
                glyph: "/"
                count: 3
                spread: 40
                speed: 2
                range: 6
                pierce: true
                returns: true
                hits: enemies
                do: {damage: 9}

  skeleton:
    extends: minion
    name: Skeleton
    description: It scratches for 1, and bursts when it is killed.
    glyph: s
    color: "#d8d8c0"
    hp: 4
    damage: 1
    rules:
      burst:
        name: bursting bones
        description: Two turns after its death, its bones deal 14 to everyone next to them.
        when: death
        do: {later: {turns: 2, area: {radius: 1, leave_exit: 1}, do: {damage: 14}}}

encounters:
  skeleton_king:
    extends: fifth_fight
    name: The Ossuary
    description: >-
      A skeleton bursts two turns after it falls. Kill them beside the King, and step away.
    boss: skeleton_king
    par:
      heroes: {warrior: {gear: {flask: {level: 0}}}}
    arena:
      generate:
        kind: cave
        width: 23
        height: 13
        clearance: 2
        place: {skeleton_king: 1, water: 8}
