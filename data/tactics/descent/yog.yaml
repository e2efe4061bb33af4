patch:
  encounters.yog.tactics:
    targets: {fist: "if(count(fist) > 1, 10, -1)"}
    heroes:
      warrior:
        moves:
          close_in: {priority: -40, if: distance == 2, do: approach}
          use_shove: {if: target.is(yog) and distance == 1, do: {use: {ability: shove}}}
      mage:
        targets: {drowned_fist: -1}
        avoid: {near: drowned_fist, steps: 3}
      rogue: {targets: {burning_fist: -1}}
      huntress:
        targets: {drowned_fist: -1, burning_fist: 60}
        avoid: {near: drowned_fist, steps: 3}
