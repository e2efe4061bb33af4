patch:
  encounters.crab_king.tactics:
    targets: {crab_king: 50, all: -1}
    moves:
      levitate:
        if: appeared and not flying
        do: {use: {item: potion_of_levitation, ability: drink}}
    heroes:
      mage:
        moves:
          lure_crab_king:
            if: target.is(crab_king) and not target.over(floor)
            do: {hold: {place: {lure: floor}, within: 12, patience: 20}}
          stand:
            if: not target.unaware and not target.helpless
            do: {hold: {place: ambush, within: 3}}
          burn_the_door: {do: {use: {item: wand_of_firebolt, ability: zap, at: door}}}
          levitate: {if: false}
          survive: {if: health < 30%}
          recover: {if: false}
      rogue:
        avoid: {faced_by: crab_king}
        moves:
          throw_bomb:
            priority: 1
            if: target.is(crab_king) and distance >= 3 and not target.in_danger
            do: {use: {item: bomb, ability: throw, at: {faced_by: crab_king}}}
          survive: {if: health < 30%}
      huntress:
        moves:
          throw_potion_of_levitation:
            if: appeared
            do: {use: {item: potion_of_levitation, ability: throw}}
          stand: {if: target.alive, do: {hold: {place: door, within: 4}}}
          levitate: {if: false}
          survive: {if: health < 30%}
