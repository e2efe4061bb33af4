# The boss that docs/tutorial.md builds.
#
#   bossrush play bellwarden --mod examples/bellwarden.yaml
#   bossrush play descent --mod examples/bellwarden.yaml --seed 2

creatures:
  bellwarden:
    extends: descent_boss
    name: Bellwarden
    glyph: B
    color: "#d9a441"
    hp: 240
    approach: 2
    moves:
      toll:
        extends: descent_strike
        numbers: {hurt: 10, echo: 20}
        description: After 3 wounds he marks a cross, and deals {hurt}. A bell in it deals him {echo}.
        if: hum >= 3
        windup: 2
        area: {cross: 9}
        do:
          - damage: hurt
          - apply: ringing_ears
          - each:
              cell: {around: area, terrain: bell, last: true}
              do: [{terrain: floor}, {damage: {amount: echo, who: self}}]
          - set: {hum: 0}
      swing:
        extends: descent_strike
        if: distance == 1
        cooldown: 2
        area: {ring: 1}
      chain:
        extends: descent_strike
        numbers: {hurt: 6}
        if: distance <= 4
        area: {line: 4, eight_ways: true}
    vars:
      hum: {max: 3, show: bar}
    rules:
      resonate:
        when: hurt
        quiet: true
        do: {add: {hum: 1}}
      moths:
        extends: descent_timed
        every: 4
        if: count(bell_moth) < 3
        do: {summon: {creature: bell_moth, delay: 1, at: {ring: 3, beyond_target: 1}}}
    phases:
      cracked:
        starts: health <= 50%
        do: {say: The belfry shakes.}
        rules:
          masonry:
            extends: descent_timed
            every: 4
            do:
              - later:
                  turns: 2
                  area: {radius: 2, around: hero, free: true, pick: 6}
                  do: {damage: {amount: 6, who: {group: hero, in: area}}}

  bell_moth:
    extends: descent_minion
    glyph: m
    color: "#c9c2e0"
    hp: 2
    damage: 6
    flags: [flying]

encounters:
  bellwarden:
    extends: descent_fight
    name: The Belfry
    description: When he tolls, a bell that the sound reaches answers him.
    boss: bellwarden
    arena:
      legend: {B: bellwarden, "!": bell}
      map: |
        #############
        #.....!.....#
        #...........#
        #.!...B...!.#
        #...........#
        #...&...&...#
        #...........#
        #.....@.....#
        #..!.....!..#
        #############

terrain:
  bell: {glyph: "!", color: "#f0e060", description: It hangs high enough to walk under.}

items:
  bellwarden_trophy:
    extends: descent_prize        # A relic that only this boss gives.
    name: "Bellwarden's trophy"
    description: You start each fight with 3 block.
    rules:
      brace: {extends: descent_relic_rule, when: spawn, do: {add: {block: 3}}}

patch:                            # The first or the second fight. `.+` adds to a list.
  campaigns.descent.stages.0.bosses.+: bellwarden
  campaigns.descent.stages.1.bosses.+: bellwarden
  campaigns.descent.briefings.bellwarden: {prize: bellwarden_trophy}

buffs:
  ringing_ears:
    description: Each turn adds a turn to your cooldowns.
    harmful: true
    turns: 3
    rules:
      deafen: {when: turn, hidden: true, do: {unready: {turns: 1, who: self}}}

tests:
  a_bell_answers_the_toll:
    encounter: bellwarden
    map: |
      .@...
      ...B!
    given: {boss.hum: 3}
    play: [{wait: 3}]
    fired: [toll]
    expect: [boss.hp == boss.max_hp - 20, hp == max_hp]
  a_run_offers_him:
    campaign: descent
    offers: [bellwarden, bellwarden_trophy]

mod:
  id: bellwarden
  version: 1.0.0
  description: A warden, his bells, and a belfry that is falling down.
