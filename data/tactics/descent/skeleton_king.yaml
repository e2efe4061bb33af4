patch:
  encounters.descent_skeleton_king.tactics:
    targets: {descent_skeleton: 2}
    heroes:
      descent_warrior:
        moves:
          shove: {if: false}
          close_in: {priority: -40, if: distance > 1, do: approach}
          use_charge:
            if: target.is(descent_skeleton_king) and distance == 1
            do: {use: {ability: charge}}
          redirect: {if: false}
        targets: {descent_skeleton: 1}
        avoid: {near: descent_skeleton, steps: 1}
      descent_mage: {targets: {descent_skeleton: 0, all: 0, descent_skeleton_king: 1}}
      descent_rogue:
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
        avoid: {near: descent_skeleton, steps: 1}
      descent_huntress: {moves: {vault: {if: false}}, avoid: {faced_by: descent_skeleton_king}}
