bots:
  tactician:
    description: Plays as a careful player would, and follows each encounter's tactics.
    targets:
      boss: 1
    moves:
      # Staying alive comes before an encounter's own moves, which have priority 0.
      dodge:
        priority: 40
        if: hp > wound or not can_heal
        do: dodge
      survive:
        priority: 30
        if: health < 70% and hp <= danger + max_hp * if(in_danger, 25%, 10%)
        do:
          - heed: heal
          - heed: escape
      last_stand:
        priority: 25
        if: health < 50% and not can_heal and hp <= max(3 * danger, 25% * max_hp)
        do:
          - heed: desperate
      scavenge:
        priority: 22
        if: health < 50% and not can_heal
        do:
          - go_to: {place: {is: safe, item: potion}, within: 3}
      cure:
        priority: 20
        if: afflicted or gassed
        do:
          - heed: cure
      recover:
        priority: 10
        if: health < 2 / 3
        do:
          - heed: recover

      wash:
        priority: -5
        if: >-
          afflicted and foes(2) == 0
          and (has(caustic_ooze) or turns_left(burning) > 3 and not flying)
        do:
          - go_to: {place: [water, safe], within: 2}
      prepare:
        priority: -10
        if: foes(1) == 0
        do:
          - heed: prepare
      leave_gas:
        priority: -20
        if: gassed and distance == 1
        do:
          - go_to: {place: [melee, safe], within: 1}
      rally:
        priority: -30
        if: target.alive
        do:
          - heed: deploy
          - heed: buff
      single_file:
        priority: -45
        if: distance > 1 and wound == 0 and target.state(hunting) and foes(4) >= 3
        do:
          - hold: {place: [chokepoint, safe], within: 2, patience: 5}
      attack:
        priority: -50
        if: target.alive
        do:
          - best_attack
      loot:
        priority: -60
        if: health < 2 / 3 and foes(8) == 0
        do:
          - go_to: {place: [loot, safe], within: 3}
      scout:
        priority: -70
        if: not target.alive
        do:
          - heed: scout
      approach:
        priority: -80
        do:
          - approach
          - attack: any
      search:
        priority: -90
        if: not target.alive or idle >= 10
        do: search
