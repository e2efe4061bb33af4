# The boss that docs/tutorial.md builds.
#
#   bossrush play bellwarden --mod examples/bellwarden.yaml

creatures:
  bellwarden:
    name: Bellwarden
    glyph: B
    color: "#d9a441"
    hp: 100
    damage: 2..6
    accuracy: 16
    evasion: 4
    armor: 2
    vars: {hum: 0}
    rules:
      resonate:
        when: struck
        do:
          - add: {hum: 1}
      masonry:
        when: turn
        every: 2
        do:
          - later:
              turns: 2
              area: {radius: 1, around: hero, chance: 70%, leave_exit: 1}
              do: {damage: {amount: 16..24, who: {group: hero, in: area}}}
    moves:
      swing:
        if: distance <= 1
        cooldown: 6
        windup: 1
        area: {radius: 1, leave_exit: 1}
        do:
          - damage: 10..16
          - push: 2
      toll:
        if: hum >= 3
        windup: 1
        area: {cross: 4, leave_exit: 1}
        warn:
          - say: The great bell shivers.
        do:
          - damage: 4 * hum
          - apply: ringing_ears
          - set: {hum: 0}
    phases:
      cracked:
        starts: health <= 50%
        armor: 0
        do:
          - say: The bell cracks, and moths pour out!
          - summon: {creature: bell_moth, count: 2..3}
      runaway:
        starts: death
        title: Runaway Bell
        glyph: O
        hp: 40
        xp: 20
        without: [swing, toll, resonate]
        do:
          - say: The warden falls. The bell does not.
        moves:
          roll:
            if: clear_shot
            cooldown: 6
            windup: 1
            area: {line: 6}
            do:
              - damage: 12..18
              - teleport: {around: area, free: true, last: true}

  bell_moth:
    glyph: m
    color: "#c9c2e0"
    hp: 6..10
    damage: 1..4
    evasion: 8
    speed: 2
    flags: [flying]

buffs:
  ringing_ears:
    description: It is hard to aim through the noise.
    harmful: true
    turns: 6
    modify: {accuracy: value / 2}

encounters:
  bellwarden:
    name: The Belfry
    boss: bellwarden
    win_rate: 60%..90%
    hero_turn_limit: 300
    hero: pilgrim
    bot: tactician
    arena:
      legend: {B: bellwarden}
      map: |
        ###############
        ##...........##
        #...#..B..#...#
        #.............#
        #.............#
        #...#.....#...#
        ##.....@.....##
        ###############

heroes:
  pilgrim:
    hp: 60
    damage: 5..15
    accuracy: 17
    evasion: 12
    armor: 2
    gear: {potion_of_healing: 1}

tests:
  three_blows_make_him_toll:
    encounter: bellwarden
    map: |
      .....
      .@B..
      .....
    patch:
      creatures.bellwarden.evasion: 0
      creatures.bellwarden.moves.swing.if: false
      creatures.bellwarden.rules.masonry: null
    play: [{attack: boss, times: 3}, {expect: in_danger}, north]
    fired: [toll]
    expect: boss.hum == 0 and not has(ringing_ears)
    seeds: 10
  the_bell_rolls_on_without_him:
    encounter: bellwarden
    play: [{do: {damage: 1000}}]
    fired: [runaway]
    expect: boss.hp == 40

mod:
  id: bellwarden
  version: 1.0.0
  description: A warden, his bell, and a belfry that is falling down.
