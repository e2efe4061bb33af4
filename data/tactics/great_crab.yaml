patch:
  encounters.great_crab.tactics:
    avoid: {faced_by: great_crab}
    moves:
      let_it_come: {priority: -55, if: distance == 2 and still < 2, do: wait}
      lie_in_wait:
        if: not target.unaware and not target.helpless
        do: {hold: {place: ambush, within: 6, patience: 100}}
    heroes:
      mage:
        moves:
          zap_wand_of_magic_missile:
            if: target.is(great_crab) and distance > 1
            do: {use: {item: wand_of_magic_missile, ability: zap}}
          stand: {if: distance > 1, do: {hold: {place: cover, within: 3}}}
      rogue:
        moves:
          throw_bomb:
            priority: 1
            if: target.is(great_crab) and distance >= 3 and not target.in_danger
            do: {use: {item: bomb, ability: throw, at: {faced_by: great_crab}}}
