patch:
  encounters.gnoll.tactics:
    moves:
      spoil_its_aim:
        if: target.aim >= 2 and distance > 1
        do:
          - {go_to: {place: [melee, safe], within: 1}}
          - {go_to: {place: [cover, safe], within: 1}}
    heroes:
      warrior: {moves: {shove: {priority: 0, if: distance == 1}}}
      mage:
        moves:
          use_blink: {if: target.turns_left(burning) >= 2, do: {use: {ability: blink}}}
          blink: {if: false}
        avoid: {faced_by: gnoll}
      huntress: {moves: {vault: {if: false}}}
