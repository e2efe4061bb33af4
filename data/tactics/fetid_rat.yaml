patch:
  encounters.fetid_rat.tactics:
    avoid: {faced_by: fetid_rat}
    moves:
      hold_your_nose:
        if: gassed
        do:
          - go_to: {place: [melee, safe], within: 1}
          - go_to: {place: safe, within: 2}
    heroes:
      huntress:
        moves:
          close_in: &close_in {priority: -40, if: distance == 2, do: approach}
      rogue:
        moves:
          close_in: *close_in
          rally: {if: false}
