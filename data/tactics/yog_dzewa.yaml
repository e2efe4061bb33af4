patch:
  encounters.yog_dzewa.tactics:
    targets:
      infecting_fist: -1
      gods_larva: -1
      fist: 20
      yog_dzewa: if(count(fist) > count(infecting_fist), -1, 10)
    moves:
      survive: {if: health < 70% and hp <= danger + 3% * max_hp}
      draw_it_from_the_water:
        if: target.is(rotting_fist) and target.over(water)
        do: {go_to: {place: {lure: {not: water}}, within: 4}}
      wash: {priority: 0, if: has(caustic_ooze), do: {go_to: {place: water, within: 8}}}
    heroes:
      mage:
        moves:
          wash: {priority: -5, if: has(caustic_ooze) and count(rotting_fist) == 0}
          close_in: {priority: -40, if: distance > 1, do: approach}
      huntress: {moves: {leave_gas: {if: false}}}
