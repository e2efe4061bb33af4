patch:
  encounters.shadow_yog.tactics:
    targets:
      spectral_rat: 3
      grey_oni: &finish_it if(target.helpless, if(target.in_danger, -1, 6), 1)
    moves:
      stand:
        if: target.is(shadow_yog) and target.turns_left(paralysis) <= 1
        do: {hold: {place: door, within: 6, patience: 15}}
    heroes:
      warrior:
        avoid: {is: door}
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
          survive: {if: health < 70% and hp <= danger + 3% * max_hp}
      mage:
        # The Oni is a denizen too, and the first label that fits is used.
        targets: {grey_oni: *finish_it, denizen: 5}
        moves:
          scout: {if: false}
      rogue:
        moves:
          survive: {if: health < 70% and hp <= 0.7 * danger + 3% * max_hp}
          fetch_meat: {if: foes(1) == 0, do: {go_to: {place: {item: meat}, within: 4}}}
      huntress:
        avoid: {is: door}
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
          survive: {if: health < 22%}
          scout: {if: false}
