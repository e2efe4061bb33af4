# The Great Crab: it blocks whatever it sees coming, so let it lose sight of you.

buffs:
  catching_breath:
    description: It has just taken a step, and cannot take another yet.
    hidden: true
    turns: 1.5
    flags: [rooted]
  great_crab_claw:
    description: Wands do nothing to it.
    hidden: true
    immune: [wand]
  listening:
    description: The Great Crab's claw scrapes the stone, so you know where it is within four cells.
    color: "#5f9fe0"
    modify: {sense: "max(value, 4)"}

creatures:
  great_crab:
    name: Great Crab
    description: >-
      An old crab behind one enormous claw, which stops every attack that it sees coming. It steps
      only every other turn. Burning ground, gas and poison get past the claw.
    glyph: C
    color: "#5f9fe0"
    hp: 50
    damage: 3..10
    accuracy: 16
    evasion: 0
    armor: 4
    xp: 6
    statuses: {great_crab_claw: {while: not (unaware or helpless)}}
    intent:
      - {if: unaware or helpless, text: open to attack}
      - blocking with its claw
    rules:
      # A pause, not half speed: the wiki has it look about and attack as fast as anything else.
      lumber:
        hidden: true
        quiet: true
        when: step
        do: {apply: {buff: catching_breath, who: self}}
      parry:
        description: It blocks every blow, missile and wand, unless it is surprised or helpless.
        when: attacked
        if: not (unaware or helpless)
        rare: A hero who knows better never strikes while it is watching.
        do: cancel
      raise_the_claw:
        when: notice
        once: true
        do: {say: The Great Crab raises its claw. Duck round a corner and strike as it follows.}
    drops:
      - {item: mystery_meat, chance: 50%}

encounters:
  great_crab:
    extends: ghost_quest
    name: The Old Cistern
    description: >-
      The Great Crab blocks every attack that it sees coming. Wait behind a door or round a corner,
      strike as it comes into view, and move on to the next.
    boss: great_crab
    depth: 4
    rules:
      listen:
        description: You can hear where the Great Crab is, within four cells.
        when: start
        do: {apply: {buff: listening, who: hero}}
    par:
      level: 4
      heroes:
        warrior: {gear: {weapon: {level: 1}, armor: {level: 1}}}
        mage: {gear: {weapon: {level: 1}, wand: {level: 1}}}
        rogue: {gear: {weapon: {level: 1}}}
        huntress:
          gear: {potion_of_mending: 0, weapon: {level: 2}, boomerang: {level: 1}, armor: {level: 1}}
    arena:
      legend:
        C: great_crab
        G: sad_ghost
      map: |
        #####################
        ###.....#G...~~~~####
        ##...#..+..#..~#~~.##
        #.......#@..........#
        #....#.....#...C.#..#
        #.......#...........#
        ##...#..+..#.~~#...##
        ##,,....#...~~~~..###
        #####################
