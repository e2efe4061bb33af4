# The decision: when to stop hitting the Chameleon, and run for the dye that matches its next colour.

buffs:
  chameleon_red: {name: red, description: It is red., color: "#ff7060", tags: [chameleon_colour]}
  chameleon_yellow: {name: yellow, description: It is yellow., color: "#ffe060", tags: [chameleon_colour]}
  chameleon_blue: {name: blue, description: It is blue., color: "#70a8ff", tags: [chameleon_colour]}

terrain:
  chameleon_red_dye:
    name: red dye
    description: Step here to turn red.
    glyph: R
    color: "#ff7060"
    rules:
      dye: &dye
        when: enter
        if: is(hero)
        hidden: true
        do: [{cure: chameleon_colour}, {apply: chameleon_red}]
  chameleon_yellow_dye:
    name: yellow dye
    description: Step here to turn yellow.
    glyph: "Y"
    color: "#ffe060"
    rules:
      dye: {<<: *dye, do: [{cure: chameleon_colour}, {apply: chameleon_yellow}]}
  chameleon_blue_dye:
    name: blue dye
    description: Step here to turn blue.
    glyph: B
    color: "#70a8ff"
    rules:
      dye: {<<: *dye, do: [{cure: chameleon_colour}, {apply: chameleon_blue}]}

creatures:
  chameleon:
    extends: descent_boss
    name: Chameleon
    description: It slips every blow, unless it takes you for one of its own kind.
    glyph: C
    color: "#90d090"
    hp: 300
    speed: 0.5
    statuses:
      chameleon_red: {while: "mod(turn, 33) < 11"}
      chameleon_yellow: {while: "mod(turn, 33) >= 11 and mod(turn, 33) < 22"}
      chameleon_blue: {while: "mod(turn, 33) >= 22"}
    intent:
      - {if: has(chameleon_red), text: "turns yellow in {11 - mod(turn, 11)}"}
      - {if: has(chameleon_yellow), text: "turns blue in {11 - mod(turn, 11)}"}
      - "turns red in {11 - mod(turn, 11)}"
    rules:
      hide:
        numbers: {times: 3}
        description: While you are its colour, your blows deal {times} times as much. Otherwise they deal 1.
        when: taking_damage
        if: by(descent_blow)
        quiet: true
        do:
          if: >-
            has(chameleon_red) and hero.has(chameleon_red)
            or has(chameleon_yellow) and hero.has(chameleon_yellow)
            or has(chameleon_blue) and hero.has(chameleon_blue)
          do: [{set: {amount: times * amount}}, {add: {fight.tricks: 1}}]
          else: {set: {amount: 1}}
    moves:
      tail:
        extends: descent_strike
        description: It marks three cells on your side, then deals {hurt} there.
        if: distance == 1
        cooldown: 2
        area: {pattern: "xxx\n.@.", toward: target}
      tongue:
        extends: descent_strike
        numbers: {hurt: 13}
        description: It marks a line, then deals {hurt} along it.
        if: in_line and clear_shot
        cooldown: 3
        area: {line: 7}
      spit:
        extends: descent_lob
        numbers: {hurt: 8}
        description: It marks a cross on you, then deals {hurt} there.
        cooldown: 2
        area: {cross: 1, around: target, minus: self}
    phases:
      flushed:
        starts: health <= 50%
        do: {say: The Chameleon raises its crest.}
        moves:
          lash:
            extends: descent_strike
            description: It marks three lines, then deals {hurt} along them.
            cooldown: 5
            area: {line: 7, eight_ways: true, plus: [{line: 7, rotate: 45}, {line: 7, rotate: -45}]}

encounters:
  chameleon_dyeworks:
    extends: descent_fight
    name: The Dye Works
    description: >-
      Step in the dye that matches the Chameleon, or your blows barely hurt it. Every 11 turns it
      changes: red, yellow, blue, and red again.
    numbers: {fog_comes: 50}
    boss: chameleon
    arena:
      legend: {C: chameleon, R: chameleon_red_dye, "Y": chameleon_yellow_dye, B: chameleon_blue_dye}
      maps:
        - |
          #############
          ##.........##
          #.....Y.....#
          #..&......C.#
          #...........#
          #...........#
          #.@.........#
          #...R....B..#
          #......&....#
          ##.........##
          #############
        - |
          #############
          ##.........##
          #...C.......#
          #........B..#
          #...........#
          #..Y........#
          #.........&.#
          #...&...R...#
          #.....@.....#
          ##.........##
          #############
