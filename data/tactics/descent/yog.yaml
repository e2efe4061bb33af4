patch:
  encounters.descent_yog.tactics:
    targets: {descent_fist: "if(count(descent_fist) > 1, 10, -1)"}
    heroes:
      descent_warrior:
        moves:
          close_in: {priority: -40, if: distance == 2, do: approach}
          use_shove: {if: target.is(descent_yog) and distance == 1, do: {use: {ability: shove}}}
      descent_mage:
        targets: {descent_drowned_fist: -1}
        avoid: {near: descent_drowned_fist, steps: 3}
      descent_rogue: {targets: {descent_burning_fist: -1}}
      descent_huntress:
        targets: {descent_drowned_fist: -1, descent_burning_fist: 60}
        avoid: {near: descent_drowned_fist, steps: 3}
