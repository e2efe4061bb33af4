# A boss for the first two fights. Its idea: the hornets that chase you are also your best weapon.

creatures:
  toad:
    extends: descent_boss
    name: Old Toad
    description: It swallows whatever its tongue touches, and never looks first.
    glyph: T
    color: "#8fb04a"
    hp: 190
    approach: 3                   # It hangs back, which leaves room for a hornet in between.
    rules:
      swarm:
        extends: descent_timed
        description: Every 4 turns a hornet comes, while there are fewer than three.
        every: 4
        if: count(hornet) < 3
        do: {summon: {creature: hornet, delay: 1, at: {ring: 2, beyond_target: 1}}}
    moves:
      tongue:
        extends: descent_strike
        numbers: {hurt: 8, sting: 24}
        description: >-
          It marks a line through you, and deals {hurt}. It swallows each hornet on the line, and
          is stung for {sting}.
        if: distance >= 2
        cooldown: 3
        area: {line: 7}
        do:
          - damage: {amount: hurt, who: {group: enemies, in: area}}
          - each:
              who: {group: hornet, in: area}
              do:
                - leave: target   # No death, so it gives the hero no stamina.
                - damage: {amount: sting, who: self}
                - add: {fight.tricks: 1}
      flop:
        extends: descent_strike
        description: It marks every cell beside it, then deals {hurt} to you there.
        if: distance == 1
        cooldown: 2
        area: {ring: 1}
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}
      spit:
        extends: descent_lob
        numbers: {hurt: 6}
        description: It marks a cross on you, then deals {hurt} to you there.
        area: {cross: 1, around: target}
        do: {damage: {amount: hurt, who: {group: enemies, in: area}}}
    phases:
      swollen:
        starts: health <= 50%
        do: {say: The toad's throat swells.}
        rules:
          marsh_gas:
            extends: descent_timed
            numbers: {hurt: 6}
            description: Every 5 turns, bubbles mark cells near you. In 2 turns they deal {hurt}.
            every: 5
            do:
              later:
                turns: 2
                area: {radius: 2, around: hero, free: true, pick: 7}
                do: {damage: {amount: hurt, who: {group: hero, in: area}}}

  hornet:
    extends: descent_minion
    name: Hornet
    description: It holds still to sting, which is when the tongue can catch it.
    glyph: h
    color: "#f0c030"
    hp: 2
    damage: 4
    flags: [flying]

encounters:
  toad:
    extends: descent_fight
    name: The Toad's Hollow
    description: Keep a hornet in line with you and the toad, then step off the tongue's mark.
    boss: toad
    numbers: {fog_comes: 50}      # As in the shipped fights. The default is 70.
    arena:
      legend: {T: toad, h: hornet}
      maps:
        - |
          #############
          #~~.........#
          #~....T..h..#
          #...........#
          #..&........#
          #.........&.#
          #...........#
          #....@.....~#
          #.........~~#
          #############
        - |
          #############
          #.......&..~#
          #...........#
          #.......h...#
          #.@.........#
          #........T..#
          #...&.......#
          #~..........#
          #~~.........#
          #############

items:
  toadstone:
    extends: descent_prize
    name: Toadstone
    numbers: {gain: 2, wait: 8}
    description: A kill gains {gain} block. Once in {wait} turns.
    rules:
      gulp: {extends: descent_relic_rule, when: kill, cooldown: wait, do: {add: {block: gain}}}

patch:
  campaigns.descent.stages.0.bosses.+: toad
  campaigns.descent.stages.1.bosses.+: toad
  campaigns.descent.briefings.toad: {prize: toadstone}

tests:
  a_run_offers_the_toad: {campaign: descent, offers: [toad, toadstone]}
  the_toad_swallows_a_hornet_on_its_line:
    encounter: toad
    map: |
      @h.T
      ....
    play: [wait, {expect: in_danger}, south]
    fired: [tongue]
    expect: [hp == max_hp, boss.hp == boss.max_hp - tongue.sting, fight.tricks == 1]
  a_hornet_beside_the_line_is_spared:
    encounter: toad
    map: |
      h...
      @..T
      ....
    play: [wait, south]
    fired: [tongue]
    expect: [count(hornet) == 1, boss.hp == boss.max_hp]
  the_toadstone_waits_between_kills:
    encounter: toad
    map: "@.h.h.T"
    play: [{do: [{give: toadstone}, {damage: {amount: 9, who: hornet}}]}]
    expect: [count(hornet) == 0, block == 2]
