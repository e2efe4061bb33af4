patch:
  encounters.descent_crab_king.tactics:
    heroes:
      descent_warrior:
        moves:
          shove: {priority: 0, if: distance == 1}
          close_in: {priority: -40, if: distance == 2, do: approach}
        targets: {descent_crab: "if(target.helpless, if(target.in_danger, -1, 6), 1)"}
      descent_rogue:
        targets: {descent_crab: "if(target.helpless, if(target.in_danger, -1, 6), 1)"}
        moves: {stand: {if: distance > 1, do: {hold: {place: cover, within: 3, patience: 10}}}}
      descent_huntress:
        moves:
          use_vault:
            if: target.is(descent_crab_king) and distance > 1 and not has(descent_primed)
            do: {use: {ability: vault}}
          vault: {if: false}
        targets: {descent_crab: 5}
