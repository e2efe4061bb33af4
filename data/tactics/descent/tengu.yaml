patch:
  encounters.tengu.tactics:
    heroes:
      warrior: {moves: {shove: {if: false}, redirect: {if: false}}}
      huntress:
        avoid: {faced_by: tengu}
        moves:
          use_boomerang: {if: appeared, do: {use: {ability: boomerang}}}
