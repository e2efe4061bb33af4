patch:
  encounters.crab_king.tactics:
    heroes:
      warrior:
        moves:
          shove: {priority: 0, if: distance == 1}
          close_in: {priority: -40, if: distance == 2, do: approach}
        targets: {crab: "if(target.helpless, if(target.in_danger, -1, 6), 1)"}
      rogue:
        targets: {crab: "if(target.helpless, if(target.in_danger, -1, 6), 1)"}
        moves: {stand: {if: distance > 1, do: {hold: {place: cover, within: 3, patience: 10}}}}
      huntress:
        moves:
          use_vault:
            if: target.is(crab_king) and distance > 1 and not has(primed)
            do: {use: {ability: vault}}
          vault: {if: false}
        targets: {crab: 5}
