patch:
  encounters.descent_tengu.tactics:
    heroes:
      descent_warrior: {moves: {shove: {if: false}, redirect: {if: false}}}
      descent_huntress:
        avoid: {faced_by: descent_tengu}
        moves:
          use_boomerang: {if: appeared, do: {use: {ability: boomerang}}}
