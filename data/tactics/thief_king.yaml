patch:
  encounters.thief_king.tactics:
    targets: {thief_king: 20}
    moves:
      beat_the_countdown:
        priority: 30
        if: has(countdown) and turns_left(countdown) <= 2 and hp <= max_hp / 4 + danger / 2
        do: {heed: heal}
    heroes:
      warrior:
        moves:
          stand:
            if: not target.unaware and not target.helpless
            do: {hold: {place: ambush, within: 6, patience: 100}}
          survive: {if: health < 22%}
          recover: {if: false}
      rogue:
        targets: {shadow_bandit: "if(target.state(fleeing), -1, 1)", thief_king: 1, all: 0}
        moves:
          stand:
            if: not target.unaware and not target.helpless
            do: {hold: {place: ambush, within: 3}}
          survive: {if: health < 22%}
          throw_bomb:
            priority: 1
            if: target.is(thief_king) and distance >= 3 and not target.in_danger
            do: {use: {item: bomb, ability: throw, at: {faced_by: thief_king}}}
      huntress:
        moves:
          survive: {if: health < 30%}
          recover: {if: false}
