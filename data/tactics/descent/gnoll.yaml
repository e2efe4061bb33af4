patch:
  encounters.descent_gnoll.tactics:
    moves:
      spoil_its_aim:
        if: target.aim >= 2 and distance > 1
        do:
          - {go_to: {place: [melee, safe], within: 1}}
          - {go_to: {place: [cover, safe], within: 1}}
    heroes:
      descent_warrior: {moves: {shove: {priority: 0, if: distance == 1}}}
      descent_mage:
        moves:
          use_blink: {if: target.turns_left(descent_burning) >= 2, do: {use: {ability: blink}}}
          blink: {if: false}
        avoid: {faced_by: descent_gnoll}
      descent_huntress: {moves: {vault: {if: false}}}
