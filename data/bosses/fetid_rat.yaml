# The Fetid Rat: keep from in front of it, and out of its stench.

creatures:
  fetid_rat:
    name: Fetid Rat
    description: >-
      A rat that has begun to rot. Its stench paralyses, and reaches the cells diagonal to it last.
    glyph: R
    color: "#8a9a3b"
    hp: 20
    damage: 1..7
    accuracy: 12
    evasion: 5
    armor: 2
    xp: 4
    # The wiki says "resistant", but resistance only softens damage, and stench does none.
    immune: [stench]
    intent: {if: not hero.helpless, text: giving off stench}
    rules:
      reek:
        description: It gives off stench every turn, except while you lie helpless.
        quiet: true
        when: turn
        if: not target.helpless
        do: {release: {gas: stench, amount: 20}}
      warn:
        when: notice
        once: true
        do: {say: A foul cloud rolls off the Fetid Rat. Step out as soon as it reaches you.}
      ooze:
        description: One bite in three leaves caustic ooze on you.
        when: hit
        chance: 1 / 3
        do: {apply: caustic_ooze}

encounters:
  fetid_rat:
    extends: ghost_quest
    name: The Reeking Drain
    description: >-
      The rat's stench paralyses whoever ends a turn in it. Keep from in front of the rat.
    boss: fetid_rat
    depth: 2
    par:
      level: 1
      heroes:
        warrior: {gear: {dart: 3, armor: 0}}
        mage: {gear: {wand: 0, dart: 3, armor: 0}}
        rogue: {gear: {bomb: 0, dart: 6}}
    arena:
      legend:
        R: fetid_rat
        G: sad_ghost
      map: |
        ###################
        ####....~~~...,,###
        #G.......~~.....,##
        #.....#.....#.....#
        #.....@....R.~....#
        #.....#.....#~~...#
        ##~~.............##
        ###~~~....,,"....##
        ###################
