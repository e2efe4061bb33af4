# The decision: dodge the Gorgon's glare, or fetch the shield and stand in its way to send it back.

items:
  gorgon_shield:
    name: polished shield
    description: Raise it to send back a glare within 2 cells. It then falls 3 cells away, glare or none.
    glyph: "]"
    color: "#ffe890"
    abilities:
      raise:
        hidden: true
        consumes: true
        do:
          - deflect: {at: {radius: 2}, back: true}
          - drop: {item: gorgon_shield, at: {ring: 3, free: true, terrain: floor}}

creatures:
  gorgon:
    extends: descent_boss
    name: Gorgon
    description: She keeps her distance, and cannot bear her own glare.
    pronoun: she
    glyph: G
    color: "#8fd08a"
    hp: 220
    speed: 0.5
    approach: {distance: 4, retreats: true}
    intent: {if: cooldown(glare) > 0, text: "can glare in {cooldown(glare)}"}
    moves:
      glare:
        numbers: {hurt: 10, reflected: 45}
        description: >-
          Every 6 turns she sends a glare at you, and is rooted for a while. It deals {hurt} to
          you, but {reflected} to her.
        if: distance >= 2
        cooldown: 6
        time: 0
        do:
          - apply: {buff: descent_rooted, who: self}
          - launch:
              name: glare
              glyph: "o"
              speed: 2
              range: 12
              hits: enemies
              do:
                if: target.is(gorgon)
                do:
                  - say: The Gorgon meets her own eyes!
                  - add: {fight.tricks: 1}
                  - damage: reflected
                else: {damage: hurt}
      snakes:
        extends: descent_strike
        description: Her snakes mark every cell beside her, then deal {hurt} there.
        if: distance == 1
        cooldown: 3
        area: {ring: 1}
      spit:
        extends: descent_lob
        numbers: {hurt: 7}
        description: She marks a cross on you, then deals {hurt} there. She never does so as she glares.
        if: cooldown(glare) <= 4
        area: {cross: 1, around: target, minus: self}
    phases:
      cracked:
        starts: health <= 50%
        do: {say: Stone creeps up the Gorgon's tail.}
        moves:
          tail:
            extends: descent_strike
            description: She marks the ring two steps from her, then deals {hurt} there.
            if: distance == 2 and cooldown(glare) > 0 and cooldown(glare) <= 4
            cooldown: 4
            area: {ring: 2}

encounters:
  gorgon_garden:
    extends: descent_fight
    name: The Statue Garden
    description: Pick up the shield, and raise it when a glare is within 2 cells of you.
    numbers: {fog_comes: 45}
    boss: gorgon
    arena:
      legend: {G: gorgon, s: {item: gorgon_shield}}
      maps:
        - |
          #############
          #...........#
          #.......&...#
          #...s.......#
          #...........#
          #.@......G..#
          #...........#
          #...........#
          #...&.......#
          #...........#
          #############
        - |
          #############
          #...........#
          #..G........#
          #.........&.#
          #...........#
          #...........#
          #.&.......s.#
          #...........#
          #......@....#
          #...........#
          #############
