patch:
  encounters.skeleton_king.tactics:
    targets: {skeleton: 2}
    heroes:
      warrior:
        moves:
          shove: {if: false}
          close_in: {priority: -40, if: distance > 1, do: approach}
          use_charge:
            if: target.is(skeleton_king) and distance == 1
            do: {use: {ability: charge}}
          redirect: {if: false}
        targets: {skeleton: 1}
        avoid: {near: skeleton, steps: 1}
      mage: {targets: {skeleton: 0, all: 0, skeleton_king: 1}}
      rogue:
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
        avoid: {near: skeleton, steps: 1}
      huntress: {moves: {vault: {if: false}}, avoid: {faced_by: skeleton_king}}
