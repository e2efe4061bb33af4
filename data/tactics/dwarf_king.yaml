patch:
  encounters.dwarf_king.tactics:
    targets: {undying: 50, all: -1}
    avoid: {faced_by: dwarf_king_tomb}
    heroes:
      warrior:
        moves:
          survive: {if: health < 15%}
      mage:
        moves:
          survive: {if: health < 22%}
      rogue:
        targets: {dwarf_king_tomb: 60}
        moves:
          survive: {if: health < 22%}
          throw_bomb: {if: appeared, do: {use: {item: bomb, ability: throw}}}
      huntress:
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
          survive: {if: health < 22%}
