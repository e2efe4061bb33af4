patch:
  encounters.hideout_tengu.tactics:
    moves:
      make_haste:
        if: target.is(hideout_tengu) and not has(haste) and distance > 1
        do: {use: {item: dew_vial, ability: splash}}
      close_in: {if: has(haste) and distance > 1, do: approach}
    heroes:
      mage:
        targets: {hideout_tengu: 5, all: 0}
        moves:
          strike: {priority: -40, if: distance == 1, do: attack}
      rogue:
        targets: {hideout_tengu: 5, all: 0}
        moves:
          throw_bomb: {if: appeared, do: {use: {item: bomb, ability: throw}}}
          hide:
            if: target.is(hideout_tengu) and distance > 1 and not has(cloaked)
            do: {use: {item: cloak_of_shadows, ability: hide}}
          dodge: {if: false}
          rally: {if: false}
      huntress:
        moves:
          close_in: {priority: -40, if: distance > 1}
