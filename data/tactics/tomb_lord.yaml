patch:
  encounters.tomb_lord.tactics:
    targets: {tomb_lord: 50, caveman: 0}
    avoid: {faced_by: temple_horror}
    moves:
      # It walks straight on, into the blast.
      bomb:
        priority: 1
        if: target.is(tomb_lord) and distance >= 3 and not target.in_danger
        do: {use: {item: cave_bomb, at: {faced_by: tomb_lord}}}
      climb: {if: appeared, do: {hold: {place: ledge, within: 20, patience: 30}}}
    heroes:
      spelunker:
        targets: {caveman: 0, tomb_lord: 1, all: 0}
        avoid: {faced_by: tomb_lord}
        moves:
          climb: {if: false}
          fetch_the_machete:
            priority: 2
            do: [{equip: machete}, {go_to: {place: {item: machete}, within: 30}}]
          wait_in_the_tunnel:
            if: target.is(tomb_lord) and target.turns_left(resting) <= 1
            do: {hold: {place: tunnel, within: 6, patience: 15}}
          turn_away:
            if: target.is(tomb_lord) and distance == 1 and angle <= 90
            do: {use: {ability: turn_away}}
          let_it_come: {priority: -55, if: distance == 2 and still < 6, do: wait}
      warrior: &stay_low {avoid: {is: ledge}}
      mage: *stay_low
      rogue: *stay_low
      huntress: *stay_low
