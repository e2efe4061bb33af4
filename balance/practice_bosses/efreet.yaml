# The decision: whether each bucket of water goes on the Efreet, or on the Tree that he has set alight.

terrain:
  efreet_well:
    name: well
    description: Step here to fill your bucket. This well then runs dry, and the other fills.
    glyph: "O"
    color: "#70c0ff"
    rules:
      fill:
        when: enter
        if: is(hero) and not has(efreet_bucket)
        hidden: true
        do:
          - terrain: {to: efreet_well, at: {anywhere: true, terrain: efreet_dry_well}}
          - terrain: {to: efreet_dry_well, at: spot}
          - apply: efreet_bucket
  efreet_dry_well:
    name: dry well
    description: It fills when you draw from the other well.
    glyph: "o"
    color: "#807860"

buffs:
  efreet_bucket:
    name: full bucket
    description: You can pour it on the Tree or on the Efreet.
    color: "#70c0ff"
    abilities:
      water_tree:
        name: water the Tree
        description: Put out the Tree, from within 2 cells. This empties the bucket.
        if: distance(efreet_tree) <= 2 and fight.blaze > 0
        refusal: The Tree must be alight, and within 2 cells.
        do: [{set: {fight.blaze: 0}}, {say: The Tree stops burning.}, {cure: efreet_bucket}]
      douse:
        name: douse the Efreet
        numbers: {hurt: 45}
        description: Deal {hurt} to the Efreet, from within 2 cells. This empties the bucket.
        if: distance(efreet) <= 2
        refusal: The Efreet must be within 2 cells.
        do:
          - say: The Efreet howls in the steam!
          - add: {fight.tricks: 1}
          - damage: {amount: hurt, who: boss}
          - cure: efreet_bucket

creatures:
  efreet:
    extends: descent_boss
    name: Efreet
    description: He has come to burn the last tree in the desert, and he fears water.
    pronoun: he
    glyph: E
    color: "#ff9050"
    hp: 270
    speed: 0.5
    targets: [descent_decoy, hero]
    intent: "feeds the blaze in {9 - mod(turn + 4, 9)}"
    moves:
      scimitar:
        extends: descent_strike
        description: He marks three cells on your side, then deals {hurt} to you there.
        if: distance == 1
        cooldown: 2
        area: {pattern: "xxx\n.@.", toward: target}
        do: &you {damage: {amount: hurt, who: {group: enemies, in: area, if: not target.is(efreet_tree)}}}
      breath:
        extends: descent_strike
        description: He marks a line, then deals {hurt} to you along it.
        if: in_line and clear_shot
        cooldown: 3
        area: {line: 8}
        do: *you
      cinders:
        extends: descent_lob
        numbers: {hurt: 8}
        description: He marks a cross on you, then deals {hurt} to you there.
        cooldown: 2
        area: {cross: 1, around: target, minus: self}
        do: *you
    phases:
      steaming:
        starts: health <= 50%
        do: {say: The Efreet begins to spin.}
        moves:
          whirl:
            extends: descent_strike
            description: He marks the ring two steps from him, then deals {hurt} to you there.
            if: distance == 2
            cooldown: 4
            area: {ring: 2}
            do: *you

  efreet_tree:
    name: Tree
    description: You lose if it burns down. Only water puts it out.
    glyph: T
    color: "#80d070"
    hp: 45
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]
    immune: [descent_blow] # Or the Rogue's Swap would chip it.

encounters:
  efreet_oasis:
    extends: descent_fight
    name: The Oasis
    description: >-
      Fetch water from the wells. A bucket puts out the Tree or scalds the Efreet, and the Tree burns
      faster the longer you leave it.
    numbers: {fog_comes: 50}
    boss: efreet
    lose: count(efreet_tree) == 0
    goal: Kill the Efreet before the Tree burns down.
    vars:
      blaze: {max: 5, show: count}
    rules:
      burn:
        extends: descent_timed
        description: Each turn the Tree loses as much HP as the blaze stands at.
        every: 1
        do: {damage: {amount: fight.blaze, type: fire, who: efreet_tree}}
      kindle:
        extends: descent_timed
        description: Every 9 turns the Efreet adds 1 to the blaze.
        every: 1
        if: mod(turn, 9) == 4
        do: [{add: {fight.blaze: 1}}, {say: Fire climbs the Tree.}]
    arena:
      legend: {E: efreet, T: efreet_tree, W: efreet_well, w: efreet_dry_well}
      maps:
        - |
          #############
          ##.........##
          #.....T.....#
          #...........#
          #.........E.#
          #...........#
          #...W...w...#
          #.@.........#
          ##....&....##
          #############
        - |
          #############
          ##.........##
          #......w....#
          #.........E.#
          #..T........#
          #.........&.#
          #......W....#
          #...@.......#
          ##.........##
          #############
