patch:
  encounters.rat_boss.tactics:
    targets: {rat_boss: 2}
    moves:
      back_into_a_tunnel:
        if: foes(8) >= 2
        do: {hold: {place: chokepoint, within: 4}}
    heroes:
      warrior:
        targets: {rat_boss: 5, all: 0}
        moves:
          back_into_the_corner: {do: {hold: {place: grass, within: 20, patience: 30}}}
      rogue: {targets: {rat_boss: 5}}
      huntress:
        targets: {rat_boss: 5, all: 0}
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
