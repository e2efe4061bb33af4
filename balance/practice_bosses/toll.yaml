# The decision: which blows to combine, so that their damage adds up to the price and no more.

damage_types:
  toll_payment: {name: a right payment}

creatures:
  toll_keeper:
    extends: descent_boss
    name: Tollkeeper
    description: Your damage does not hurt him. It counts as paid.
    pronoun: he
    glyph: K
    color: "#e0c060"
    hp: 75
    speed: 0.5
    vars:
      price: {start: 10, show: count}
      paid: {show: count}
    intent: "counts in {7 - mod(turn, 7)}"
    rules:
      collect:
        when: taking_damage
        if: not by(toll_payment)
        hidden: true
        do: [{add: {paid: amount}}, cancel]
      settle:
        description: >-
          Every 7 turns he counts. If you paid the price, or 1 more, he takes 15. Otherwise you
          take 9. Then he names a new price.
        when: turn
        every: 1
        if: turn > 0 and mod(turn, 7) == 0
        do:
          - if: paid == price or paid == price + 1
            damage: {amount: 15, type: toll_payment, who: self}
            else: {damage: {amount: 9, who: hero}}
          - set: {paid: 0, price: 7..13}
    moves:
      barrier:
        description: He marks a line for a turn, then deals 7 along it.
        if: distance <= 4
        chance: 50%
        cooldown: 5
        windup: 1
        area: {line: 5}
        do: {damage: 7}
      cane:
        description: He canes you for 2.
        if: distance == 1
        do: {attack: 2}

encounters:
  toll_bridge:
    extends: descent_fight
    name: The Toll Bridge
    description: >-
      The Tollkeeper names a price, and every 7 turns he counts the damage that you have dealt him.
      The price, or 1 more, hurts him. Any other sum hurts you. Add up your blows, and stop in time.
    goal: Pay the right price five times.
    boss: toll_keeper
    hero_turn_limit: 150
    win_rate: null # The inherited band is for a tactician that has been told the trick.
    arena:
      legend: {K: toll_keeper}
      maps:
        - |
          #############
          #...........#
          #..#.....#..#
          #...........#
          #....@.K....#
          #...........#
          #..#.....#..#
          #...........#
          #############
        - |
          ###############
          ###.........###
          #.............#
          #.......K.....#
          #..#.......#..#
          #......@......#
          #.............#
          #.............#
          ###.........###
          ###############
