# The Gnoll Trickster: never trade shots with it. Keep it moving.

creatures:
  gnoll_trickster:
    name: Gnoll Trickster
    numbers: {hurt: 4}
    description: >-
      A grinning gnoll with a bag of doctored darts. Each hit makes its next worse, until it has
      to move. It cannot fight at arm's length.
    glyph: G
    color: "#e0a84f"
    hp: 40
    # The wiki gives "4+", growing with every hit.
    damage: hurt + combo
    accuracy: 16
    evasion: 5
    armor: 2
    speed: 1.5
    xp: 5
    vars: {combo: {start: 0, show: count}}
    intent: "next dart: {hurt + combo} damage"
    rules:
      find_the_range:
        name: doctored dart
        description: >-
          Each hit adds 1 to its combo. Any hit may poison you, and from the third on it may set you
          alight.
        when: hit
        do:
          - add: {combo: 1}
          - {if: combo == 3, say: The Trickster has found its range. Make it move!}
          - value: combo + (0..3)
            do:
              - if: value >= 6 and not target.has(burning)
                apply: burning
                else: {if: value >= 3, apply: {buff: poison, turns: value - 2}}
      lose_the_range:
        description: Moving ends its combo.
        quiet: true
        when: [step, teleport]
        if: combo > 0
        do: {set: {combo: 0}}
    moves:
      dart:
        extends: shoot
        description: From afar it throws a dart for {hurt} damage, plus its combo.
      back_away:
        extends: back_away
        description: When you are next to it, it steps away instead of attacking.
    drops: [curare_dart]

encounters:
  gnoll_trickster:
    extends: ghost_quest
    name: The Trickster's Gallery
    description: >-
      The Trickster's darts hurt more with every hit, then poison and burn, until it has to move.
      Don't trade shots: chase it.
    boss: gnoll_trickster
    depth: 3
    par:
      level: 3
      gear: {potion_of_healing: 1}
      heroes:
        warrior: {gear: {weapon: {level: 0}, armor: {level: 0}}}
        mage:
          gear: {potion_of_healing: 0, weapon: {level: 0}, wand: {level: 0}, armor: {level: 0}}
        rogue: {gear: {potion_of_healing: 0, weapon: {level: 0}, armor: {level: 0}}}
        huntress: {gear: {weapon: {level: 0}, boomerang: {level: 0}, armor: {level: 0}}}
    arena:
      legend:
        T: gnoll_trickster
        G: sad_ghost
      # Statues, not pillars, stand by the start: cover so near would end the fight unanswered.
      map: |
        #####################
        ###....,,###.....,,.#
        #G..............#...#
        #.....&...~~........#
        #..@......~~~..T..###
        #.....&....~........#
        ##~~.........#...,,.#
        ##~~~...###.....,,,.#
        #####################
