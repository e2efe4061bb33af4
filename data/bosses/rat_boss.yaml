# The Rat Boss: don't let its pack surround you.

creatures:
  rat_boss:
    name: Rat Boss
    description: The biggest rat in the sewers. The moment that it sees you, it calls its pack.
    glyph: R
    color: "#d9a066"
    hp: 14..17
    damage: 3..9
    accuracy: 12
    evasion: 5
    armor: 1
    xp: 20
    resistant: [grim, poison, psionic, toxic_gas]
    intent: {if: state(sleeping), text: calls four rats on waking}
    rules:
      call_the_pack:
        description: When it first sees you, it calls four Marsupial Rats and lets them go first.
        when: notice
        once: true
        do:
          - say: The Rat Boss squeals, and its pack pours out of the shadows. Find a narrow place!
          - summon: {creature: marsupial_rat, count: 4, at: {cross: 1}}
          - delay: {turns: 2, who: self}
    drops:
      - {item: [black_berry, blue_berry, cloud_berry, moon_berry], chance: 50%}
      - {item: scroll_of_regrowth, chance: 10%}

  marsupial_rat:
    description: Little danger alone, but it is never alone.
    glyph: r
    color: "#b08d6a"
    tags: [rat]
    hp: 9..11
    damage: 1..6
    accuracy: 6
    evasion: 3
    armor: 1
    xp: 1
    drops:
      - {item: mystery_meat, chance: 50%}

encounters:
  rat_boss:
    extends: first_fight
    name: The Rat Nest
    description: >-
      The Rat Boss calls four rats when it sees you. Back into a tunnel, where they have to come
      one at a time. Only the Boss has to die.
    boss: rat_boss
    depth: 1
    par:
      level: 1
      heroes:
        warrior: {gear: {dart: 0}}
        rogue: {gear: {bomb: 0}}
    arena:
      legend:
        R: {creature: rat_boss, state: sleeping}
      map: |
        #####################
        ########,,....~~~####
        #...####,......~~~.##
        #.~.####...#........#
        #........@....R...,,#
        #...####...#......,"#
        ########~~.......,"##
        #########~~~...,,####
        #####################
