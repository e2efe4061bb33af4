patch:
  encounters.descent_goo.tactics:
    heroes:
      descent_warrior:
        targets: {descent_lump: 4}
        moves:
          strike: {priority: -40, if: foes(1) > 0 and distance > 1, do: {attack: any}}
          shove: {if: false}
        avoid: {faced_by: descent_goo}
      descent_mage:
        moves:
          blink: {if: false}
          use_blink: {if: target.turns_left(descent_chilled) >= 2, do: {use: {ability: blink}}}
      descent_rogue:
        moves: {let_it_come: {priority: -55, if: distance == 2 and still < 2, do: wait}}
      descent_huntress:
        targets: {descent_lump: 4}
        moves: {vault: {if: false}}
        avoid: {faced_by: descent_goo}
