patch:
  encounters.dm300.tactics:
    targets: {printer: 20, robot: 20}
    heroes:
      warrior:
        moves: {close_in: {priority: -40, if: distance == 2, do: approach}}
        avoid: {near: printer, steps: 3}
      mage: {moves: {blink: {if: false}}}
      rogue:
        moves:
          let_it_come: {priority: -55, if: distance == 2 and still < 2, do: wait}
          stand: {if: target.alive, do: {go_to: {place: [behind, melee], within: 3}}}
      huntress:
        targets: {printer: 1, robot: 5}
        avoid: {faced_by: dm300}
