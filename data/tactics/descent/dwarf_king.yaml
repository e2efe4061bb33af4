patch:
  encounters.descent_dwarf_king.tactics:
    targets: {descent_dwarf_king: 0, all: 20}
    heroes:
      descent_warrior: {moves: {shove: {if: false}}}
      descent_mage:
        moves:
          use_blink: {do: {use: {ability: blink, at: descent_pedestal}}}
          survive: {priority: 30, if: health < 15%, do: [{heed: heal}, {heed: escape}]}
          use_lightning:
            if: target.turns_left(descent_rooted) >= 2
            do: {use: {ability: lightning}}
          strike: {priority: -40, if: distance == 1, do: attack}
          use_ice_wall:
            if: target.is(descent_dwarf_king) and distance == 1
            do: {use: {ability: ice_wall}}
        targets: {descent_lich: "if(target.helpless, if(target.in_danger, -1, 6), 1)"}
      descent_rogue:
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
      descent_huntress:
        moves:
          use_vault: {do: {use: {ability: vault, at: descent_pedestal}}}
          vault: {if: false}
