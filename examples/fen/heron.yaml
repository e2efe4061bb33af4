# A boss for the third and fourth fights, with a nest to defend. Its idea: you are the bait.

creatures:
  heron:
    extends: descent_boss
    name: Grey Heron
    description: She has come for the eggs, but cannot resist a ripple.
    pronoun: she
    glyph: H
    color: "#b8c4d0"
    hp: 280
    approach: 2
    vars: {hunger: {max: 8}}
    intent: "looks down in {8 - hunger}"
    rules:
      # With no `every`, this runs before her move, so the countdown is exact.
      hunger: {when: turn, hidden: true, quiet: true, do: {add: {hunger: 1}}}
      leeches:
        extends: descent_timed
        description: Every 5 turns a leech comes, while there are fewer than three.
        every: 5
        if: count(leech) < 3
        do: {summon: {creature: leech, delay: 1, at: {ring: 3, around: hero}}}
    moves:
      # Both dives spend the same hunger, and the first that fits is made.
      dive:
        extends: descent_lob
        numbers: {hurt: 12, stuck: 40}
        description: >-
          Every 8 turns she looks down. If you are in the shallows, she marks your cell. Stay, and
          she deals {hurt}. Step out, and she takes {stuck} from the stones. The pool drains.
        if: hero.over(shallows)
        cost: {hunger: 8}
        area: hero
        do:
          - if: caught(hero)
            damage: {amount: hurt, who: hero}
            else: [{damage: {amount: stuck, who: self}}, {add: {fight.tricks: 1}}]
          # The next pool is elsewhere, so no one place is safe to keep to.
          - terrain: {to: shallows, at: {anywhere: true, terrain: floor, free: true, pick: 1}}
          - terrain: {to: floor, at: {around: area, terrain: shallows}}
      raid:
        extends: descent_lob
        numbers: {hurt: 1}
        description: If you are not in the shallows as she looks down, she takes an egg.
        cost: {hunger: 8}
        area: {under: nest}
        do: {damage: {amount: hurt, who: {group: nest, in: area}}}
      buffet:
        extends: descent_strike
        numbers: {hurt: 11}
        description: Her wings mark a cone, then deal {hurt} to you there.
        if: distance <= 2 and clear_shot
        cooldown: 3
        area: {cone: 2, eight_ways: true}
        do: &spares_the_nest
          damage: {amount: hurt, who: {group: enemies, in: area, if: not target.is(nest)}}
      stab:
        extends: descent_strike
        numbers: {hurt: 11}
        description: She marks a line, then deals {hurt} to you there.
        if: distance <= 5 and clear_shot
        area: {line: 5}
        do: *spares_the_nest
      splash:                     # So that a statue is no place to hide.
        extends: descent_lob
        numbers: {hurt: 9}
        description: If she cannot stab, she marks a cross on you, then deals {hurt} to you there.
        area: {cross: 1, around: target}
        do: *spares_the_nest

  nest:
    name: Nest
    description: Each of its HP is an egg. You lose with the last.
    glyph: "N"
    color: "#f0e0b0"
    hp: 6
    faction: hero
    state: passive
    speed: 0
    flags: [anchored, inert]
    rules:
      # Without this, an omen's rats or the fog would end the fight.
      woven:
        description: Only the heron can take an egg.
        when: taking_damage
        quiet: true
        if: not by(heron)
        rare: It needs an omen, the fog or a stray blow.
        do: cancel

  leech:
    extends: descent_minion
    name: Leech
    description: It gets between you and the shallows.
    glyph: l
    color: "#b0607a"
    hp: 2
    damage: 5
    targets: [descent_decoy, hero]

terrain:
  # Not `water`, which relics and omens spread all over an arena.
  shallows:
    glyph: "o"
    color: "#a0f0e0"
    background: "#14484c"
    description: Stand here as the heron looks down, and she dives at you.

encounters:
  heron:
    extends: descent_fight
    name: The Reed Bed
    description: Be in the shallows as she looks down, then step out. Else she takes an egg.
    goal: Kill the heron before she empties the nest.
    boss: heron
    numbers: {fog_comes: 50}
    lose: count(nest) == 0
    arena:
      legend: {H: heron, "N": nest, o: shallows}
      maps:
        - |
          #############
          #...........#
          #..o.....H..#
          #.....&.....#
          #...........#
          #N..@.....o.#
          #...........#
          #.......&...#
          #....o......#
          #...........#
          #############
        - |
          #############
          #...........#
          #...H....o..#
          #...........#
          #..&.....&..#
          #.o.........#
          #......@....#
          #.........o.#
          #...........#
          #.....N.....#
          #############

items:
  plume:
    extends: descent_prize
    name: Heron's plume
    numbers: {wait: 3}
    description: Step out of a mark to take a turn off your cooldowns. Once in {wait} turns.
    rules:
      poise: {extends: descent_relic_rule, when: dodge, cooldown: wait, do: {ready: 1}}

patch:
  campaigns.descent.stages.2.bosses.+: heron
  campaigns.descent.stages.3.bosses.+: heron
  campaigns.descent.briefings.heron: {prize: plume}

tests:
  a_run_offers_the_heron: {campaign: descent, offers: [heron, plume]}
  she_dives_at_a_hero_in_the_shallows:
    encounter: heron
    map: &bank |
      N.@o....H
      .........
    given: {boss.hunger: 7}       # The sidebar says "looks down in 1".
    play: [east, {expect: in_danger}, south]
    expect:
      - hp == max_hp and boss.hp == boss.max_hp - dive.stuck and fight.tricks == 1
      - {of: nest, that: hp == max_hp}
  she_looks_down_on_the_eighth_turn:
    encounter: heron
    map: *bank
    given: {hp: 200}
    play: [{wait: 7}, {expect: boss.hunger == 7}, wait]
    expect: boss.hunger == 0
  the_bait_must_move:
    encounter: heron
    map: *bank
    given: {boss.hunger: 7}
    play: [east, wait]
    expect: [hp == max_hp - dive.hurt, boss.hp == boss.max_hp, not over(shallows)]
  otherwise_she_takes_an_egg:
    encounter: heron
    map: *bank
    given: {boss.hunger: 7}
    play: [{wait: 2}]
    expect: {of: nest, that: hp == max_hp - 1}
  the_last_egg_loses_the_fight:
    encounter: heron
    map: *bank
    given: {boss.hunger: 7, nest.hp: 1}
    play: [{wait: 2}]
    result: loss
  a_statue_is_no_cover:
    encounter: heron
    map: "N.@&H"
    play: [{wait: 2}]
    expect: hp == max_hp - splash.hurt
  nothing_else_hurts_the_nest:
    encounter: heron
    play: [{do: {damage: {amount: 3, who: nest}}}]
    expect: {of: nest, that: hp == max_hp}
  the_plume_hastens_an_ability:
    encounter: heron
    hero: angler
    map: |
      N.@...H
      .......
    play:
      - do: [{give: plume}, {give: bail}]
      - use: {item: bail, at: east}
      - expect: in_danger and cooldown(bail) == 5
      - southwest
    expect: cooldown(bail) == 3
