# The decision: which way to walk, so that the Doll, who copies your steps, comes up to the Puppeteer.

creatures:
  puppeteer:
    extends: descent_boss
    name: Puppeteer
    description: He hangs from his own strings, and only the Doll's shears can reach them.
    pronoun: he
    glyph: P
    color: "#d090e0"
    hp: 300
    speed: 0.5
    approach: 2
    targets: [descent_decoy, hero]
    rules:
      sway:
        description: He sways away from your blows, which deal half.
        when: taking_damage
        if: by(descent_blow)
        quiet: true
        do: {set: {amount: ceil(amount / 2)}}
    moves:
      cane:
        extends: descent_strike
        description: He marks a wedge towards you, then deals {hurt} there.
        if: distance <= 2
        cooldown: 3
        area: {pattern: "xxx\n.x.\n.@.", toward: target}
      wire:
        extends: descent_strike
        description: He marks a line, then deals {hurt} along it.
        if: in_line and clear_shot
        cooldown: 2
        area: {line: 8}
      sandbag:
        extends: descent_lob
        numbers: {hurt: 9}
        description: He marks a cross on you, then deals {hurt} there.
        cooldown: 2
        area: {cross: 1, around: target, minus: self}
    phases:
      frayed:
        starts: health <= 50%
        do: {say: The Puppeteer lets out all his wires.}
        moves:
          tangle:
            extends: descent_strike
            description: He marks eight lines, then deals {hurt} along them.
            cooldown: 5
            area: {star: 4, minus: self}

  puppeteer_doll:
    name: Doll
    description: >-
      She takes each step that you take, unless her way is blocked. She does not copy a leap, and
      nothing hurts her.
    pronoun: she
    glyph: d
    color: "#8fd0ff"
    hp: 10
    speed: 0
    faction: hero
    state: passive
    flags: [inert, invulnerable]

encounters:
  puppeteer_stage:
    extends: descent_fight
    name: The Puppet Theatre
    description: >-
      The Doll copies your steps. Walk her up to the Puppeteer, and she cuts a string. A wall stops
      her and not you, which changes the gap between you.
    numbers: {fog_comes: 48}
    boss: puppeteer
    vars:
      shears_in: {start: 3, max: 6, show: count}
    rules:
      copy:
        when: step
        hidden: true
        quiet: true
        do:
          # Try each of the eight directions, to find the one that the hero took.
          repeat:
            times: 8
            do:
              area: {line: 1, around: spot, toward: north, rotate: 45 * value}
              if: caught(hero)
              teleport:
                who: puppeteer_doll
                to: {line: 1, around: puppeteer_doll, toward: north, rotate: 45 * value}
      cut:
        numbers: {hurt: 45}
        description: >-
          If your step leaves the Doll beside the Puppeteer, she deals {hurt} to him. He throws her 4
          cells off, and her shears take 6 turns to open again.
        when: step
        if: fight.shears_in == 0 and boss.distance(puppeteer_doll) == 1
        do:
          - say: The Doll cuts a string!
          - add: {fight.tricks: 1}
          - set: {fight.shears_in: 6}
          - teleport: {who: puppeteer_doll, to: {ring: 4, around: boss}}
          - damage: {amount: hurt, who: boss}
      open: {extends: descent_timed, hidden: true, every: 1, do: {add: {fight.shears_in: -1}}}
    arena:
      legend: {P: puppeteer, d: puppeteer_doll}
      maps:
        - |
          #############
          #...........#
          #..d........#
          #.......&...#
          #...........#
          #........P..#
          #...@.......#
          #.....&.....#
          #...........#
          #...........#
          #############
        - |
          #############
          #...........#
          #.....P.....#
          #...........#
          #..&........#
          #.........&.#
          #...........#
          #...@....d..#
          #...........#
          #...........#
          #############
