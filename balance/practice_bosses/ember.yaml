# The decision: when to stop hitting, and where to stand so that the Flame crosses the snow.

terrain:
  ember_snow:
    name: snow
    description: It melts under the Salamander or the Flame. The Flame takes 6 from it.
    glyph: "*"
    color: "#e0f0ff"
    rules:
      melt:
        when: enter
        if: is(ember_salamander)
        hidden: true
        do: [{terrain: floor}, {if: phase == 1, damage: {amount: 6, type: ember_cold}}]

damage_types:
  ember_cold: {name: snow}

creatures:
  ember_salamander:
    extends: descent_boss
    name: Salamander
    description: It melts the snow that it walks on. When it dies, its Flame lives on.
    glyph: S
    color: "#ff8040"
    hp: 60
    damage: 2
    moves:
      breathe:
        description: It marks a line for a turn, then deals 9 along it.
        if: distance <= 4
        chance: 60%
        cooldown: 4
        windup: 1
        area: {line: 5}
        do: {damage: {amount: 9, type: fire}}
    phases:
      flame:
        description: Only snow hurts the Flame. It chases you.
        starts: death
        title: Flame
        glyph: F
        color: "#ffe060"
        hp: 30
        damage: 4
        without: [breathe]
        do: {say: The Flame leaps from the carcass.}
        rules:
          feed:
            description: Whatever else would hurt it heals it by 2.
            when: taking_damage
            if: not by(ember_cold)
            do: [{heal: 2}, cancel]

encounters:
  ember_cave:
    extends: descent_fight
    name: The Melting Cave
    description: >-
      The roof falls after 50 turns. Kill the Salamander before it melts the snow, for its Flame
      lives on. Blows only heal the Flame: lead it over five cells of snow.
    goal: Put out the Flame within 50 turns.
    boss: ember_salamander
    lose: fight.roof == 0
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      roof: {start: 50, max: 50, show: count}
    rules:
      crack: {when: turn, hidden: true, quiet: true, do: {add: {fight.roof: -1}}}
    arena:
      legend: {S: ember_salamander, s: ember_snow}
      maps:
        - |
          ###############
          #.............#
          #..ss.....ss..#
          #.............#
          #..@.......S..#
          #.............#
          #.....#.......#
          #..ss.....ss..#
          #.............#
          ###############
        - |
          #############
          #...........#
          #.s...S...s.#
          #.s.......s.#
          #...........#
          #...#...#...#
          #...........#
          #.s.......s.#
          #.s...@...s.#
          #...........#
          #############
