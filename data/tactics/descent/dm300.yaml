patch:
  encounters.descent_dm300.tactics:
    targets: {descent_printer: 20, descent_robot: 20}
    heroes:
      descent_warrior:
        moves: {close_in: {priority: -40, if: distance == 2, do: approach}}
        avoid: {near: descent_printer, steps: 3}
      descent_mage: {moves: {blink: {if: false}}}
      descent_rogue:
        moves:
          let_it_come: {priority: -55, if: distance == 2 and still < 2, do: wait}
          stand: {if: target.alive, do: {go_to: {place: [behind, melee], within: 3}}}
      descent_huntress:
        targets: {descent_printer: 1, descent_robot: 5}
        avoid: {faced_by: descent_dm300}
