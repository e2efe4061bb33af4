# The decision: where to stand so that the Champion turns his back on your ally, and his blows miss her.

buffs:
  champion_floored:
    name: floored
    description: She does nothing until she is up again.
    color: "#f0e060"
    harmful: true
    turns: 5
    flags: [helpless]

creatures:
  champion:
    extends: descent_boss
    name: Champion
    description: He has eyes only for you, and no armour on his back.
    pronoun: he
    glyph: C
    color: "#c0c8d8"
    hp: 300
    speed: 0.5
    targets: [descent_decoy, hero]
    moves:
      kick:
        extends: descent_strike
        description: Every 7 turns he marks every cell beside him, then deals {hurt} there.
        if: distance == 1 and turn >= 4
        cooldown: 7
        area: {ring: 1}
      cleave:
        extends: descent_strike
        numbers: {hurt: 9}
        description: He marks a wedge towards you, then deals {hurt} there.
        if: distance <= 2
        cooldown: 2
        area: {pattern: "xxx\n.x.\n.@.", toward: target}
      net:
        extends: descent_lob
        description: He marks your cell and its four diagonals, then deals {hurt} there.
        area: {cross: 1, rotate: 45, around: target, minus: self}
    phases:
      roused:
        description: He steps every turn.
        starts: health <= 40%
        speed: 1
        do: {say: The Champion throws down his shield.}

  champion_spearwoman:
    name: Spearwoman
    description: She keeps three cells from the Champion, and waits for him to show his back.
    pronoun: she
    glyph: p
    color: "#8fd0ff"
    hp: 20
    sight: 40
    faction: hero
    announces: true
    targets: [champion]
    approach: {distance: 3, retreats: true}
    intent: {if: cooldown(thrust) > 0, text: "can thrust in {cooldown(thrust)}"}
    rules:
      fall:
        description: A blow does not wound her, but floors her for 5 turns.
        when: taking_damage
        do: [{apply: {buff: champion_floored, who: self}}, cancel]
    moves:
      thrust:
        numbers: {hurt: 42}
        description: >-
          Once in 5 turns, if she is straight behind him within 3 cells, she deals {hurt} to him.
        if: distance <= 3 and target.angle >= 170
        cooldown: 5
        do:
          - say: Her spear finds his back!
          - add: {fight.tricks: 1}
          - damage: {amount: hurt, who: boss}

encounters:
  champion_pit:
    extends: descent_fight
    name: The Fighting Pit
    description: The Champion always turns to you. Keep him between you and the Spearwoman.
    numbers: {fog_comes: 45}
    boss: champion
    arena:
      legend: {C: champion, p: champion_spearwoman}
      maps:
        - |
          #############
          ##.........##
          #...........#
          #...&.......#
          #.p.........#
          #.......C...#
          #..@........#
          #.......&...#
          #...........#
          ##.........##
          #############
        - |
          #############
          ##.........##
          #.....C.....#
          #.........&.#
          #...........#
          #...........#
          #..&........#
          #......@....#
          #...p.......#
          ##.........##
          #############
        - |
          #############
          ##.........##
          #........p..#
          #.....&.....#
          #.........@.#
          #...C.......#
          #...........#
          #...........#
          #.....&.....#
          ##.........##
          #############
