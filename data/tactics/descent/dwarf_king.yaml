patch:
  encounters.dwarf_king.tactics:
    targets: {dwarf_king: 0, all: 20}
    heroes:
      warrior: {moves: {shove: {if: false}}}
      mage:
        moves:
          use_blink: {do: {use: {ability: blink, at: pedestal}}}
          survive: {priority: 30, if: health < 15%, do: [{heed: heal}, {heed: escape}]}
          use_lightning:
            if: target.turns_left(rooted) >= 2
            do: {use: {ability: lightning}}
          strike: {priority: -40, if: distance == 1, do: attack}
          use_ice_wall:
            if: target.is(dwarf_king) and distance == 1
            do: {use: {ability: ice_wall}}
        targets: {lich: "if(target.helpless, if(target.in_danger, -1, 6), 1)"}
      rogue:
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
      huntress:
        moves:
          use_vault: {do: {use: {ability: vault, at: pedestal}}}
          vault: {if: false}
