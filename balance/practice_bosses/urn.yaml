# The decision: where to stand when the Bull takes aim, so that its charge misses the Urns.

creatures:
  urn_urn:
    name: Urn
    description: Any damage breaks it, yours too. You lose when two are broken.
    glyph: U
    color: "#80c0ff"
    hp: 1
    speed: 0
    faction: hero
    state: passive
    flags: [anchored, inert]
    rules:
      break: {when: death, hidden: true, do: {add: {fight.broken: 1}}}

  urn_bull:
    extends: descent_boss
    announces: false # Its own moves say when it steps.
    name: Bull
    description: It aims only at you, but breaks whatever is in its way.
    glyph: B
    color: "#d09060"
    hp: 96
    flags: [anchored, stiff, vigilant]
    vars:
      anger: {max: 2, show: bar}
    intent:
      - {if: anger > 0, text: "takes aim in {3 - anger}"}
      - {if: cooldown(leap) > 0, text: "leaps in {cooldown(leap)}"}
    moves:
      charge:
        description: >-
          It marks a lane 3 cells wide for 2 turns, through you to the wall. It then deals 16
          there, and runs 3 cells along it.
        while: any
        cost: {anger: 2}
        windup: 2
        area: {line: 14, width: 3, toward: hero}
        do:
          - damage: 16
          - teleport: {around: area, free: true, only: {ring: 3, around: self}, else: self}
      paw: {while: any, if: anger == 1, hidden: true, do: {add: {anger: 1}}}
      leap:
        description: Every 10 turns it leaps to the middle of the hall. It takes aim 2 turns later.
        while: any
        if: turn > 2
        cooldown: 10
        do:
          - teleport: {region: urn_middle, minus: {radius: 1, around: hero}, else: self}
          - set: {anger: 1}
      gore:
        description: It gores you for 2.
        if: distance(hero) == 1
        do: {attack: {damage: 2, who: hero}}
      follow: {while: any, hidden: true, quiet: true, do: {step: hero}}

encounters:
  urn_hall:
    extends: descent_fight
    name: The Hall of Urns
    description: >-
      You lose when two Urns are broken. After each leap, the Bull aims a wide charge at you. Use
      the two turns between to stand where no Urn is behind you, and only then dodge.
    goal: Kill the Bull before two Urns are broken.
    boss: urn_bull
    lose: fight.broken >= 2
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    vars:
      broken: {max: 2, show: bar}
    arena:
      legend: {B: urn_bull, U: urn_urn, m: {region: urn_middle}}
      maps:
        - |
          ###############
          #..UU.....UU..#
          #.............#
          #U............#
          #.....mmm....U#
          #..@..mmm..B..#
          #U....mmm.....#
          #............U#
          #.............#
          #..UU.....UU..#
          ###############
        - |
          #############
          #U....UU...U#
          #U..........#
          #........B..#
          #....mmm....#
          #U...mmm...U#
          #....mmm...U#
          #..@........#
          #...........#
          #U...UU....U#
          #############
