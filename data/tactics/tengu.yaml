patch:
  encounters.tengu.tactics:
    moves:
      duck: {if: distance > 2, do: {go_to: {place: cover, within: 1}}}
      wait_out_his_jumps:
        if: distance > 1 and boss.phase >= 1
        do: {hold: {place: cover, within: 2}}
    heroes:
      warrior:
        cross: poison_trap
        moves:
          survive: {if: health < 22%}
      mage:
        moves:
          survive: {if: health < 15%}
          close_in: &close_in {priority: -40, if: distance == 2, do: approach}
          strike: {priority: -40, if: distance == 1, do: attack}
      rogue:
        moves:
          hide:
            if: target.is(tengu) and distance > 1 and not has(cloaked)
            do: {use: {item: cloak_of_shadows, ability: hide}}
          survive: {if: health < 15%}
      huntress:
        moves:
          survive: {if: health < 22%}
          close_in: *close_in
