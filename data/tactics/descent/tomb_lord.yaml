patch:
  encounters.tomb_lord.tactics:
    heroes:
      warrior:
        avoid: {faced_by: tomb_lord}
        moves:
          shove: {priority: 0, if: distance == 1}
          close_in: {priority: -40, if: distance == 2, do: approach}
          stand: {if: distance > 1, do: {hold: {place: cover, within: 3, patience: 4}}}
      rogue:
        moves: {let_it_come: {priority: -55, if: distance == 2 and still < 2, do: wait}}
        avoid: {faced_by: tomb_lord}
