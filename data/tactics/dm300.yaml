patch:
  encounters.dm300.tactics:
    targets:
      robot_printer: if(count(robot_printer) > 1, 20, -1)
      dm300: if(count(robot_printer) > 1, -1, 10)
      broken_robot: -1
    moves:
      # Rays come in volleys, which the last few turns do not foretell.
      survive: {if: health < 40%}
      draw_it_off_the_trap:
        if: target.is(dm300) and target.standing_on(spent_trap)
        do: {go_to: {place: cover, within: 8}}
    heroes:
      warrior:
        avoid: {faced_by: robot_printer}
        moves:
          survive: {if: health < 30%}
      mage:
        moves:
          stand: {if: appeared, do: {hold: {place: mounts, within: 12, patience: 20}}}
          survive: {if: health < 30%}
      rogue:
        avoid: {faced_by: robot_printer}
        moves:
          drink_potion_of_purification:
            if: target.is(dm300) and distance == 1 and not has(purity)
            do: {use: {item: potion_of_purification, ability: drink}}
          stand:
            if: not target.unaware and not target.helpless
            do: {hold: {place: ambush, within: 3, patience: 10}}
          # A turn spent hiding is a turn in which more robots gather.
          rally: {if: false}
          survive: {if: health < 30%}
          throw_bomb: {do: {use: {item: bomb, ability: throw, at: water}}}
      huntress:
        moves:
          stand: {if: appeared, do: {hold: {place: mounts, within: 12, patience: 20}}}
          survive: {if: health < 30%}
