patch:
  encounters.zot.tactics:
    targets: {double: -1}
    heroes:
      warrior: {moves: {shove: {priority: 0, if: distance == 1}}}
      rogue:
        moves:
          stand: {if: foes(8) >= 2, do: {hold: {place: chokepoint, within: 4, patience: 10}}}
          dodge: {if: false}
          survive: {priority: 30, if: health < 30%, do: [{heed: heal}, {heed: escape}]}
          sidestep: {priority: 1, do: {go_to: {place: safe, within: 1}}}
      huntress:
        moves:
          use_vault:
            if: target.winding_up and not has(primed)
            do: {use: {ability: vault}}
          use_boomerang: {if: appeared, do: {use: {ability: boomerang}}}
          vault: {if: false}
        avoid: {faced_by: zot}
