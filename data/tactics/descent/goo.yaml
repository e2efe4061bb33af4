patch:
  encounters.goo.tactics:
    heroes:
      warrior:
        targets: {lump: 4}
        moves:
          strike: {priority: -40, if: foes(1) > 0 and distance > 1, do: {attack: any}}
          shove: {if: false}
        avoid: {faced_by: goo}
      mage:
        moves:
          blink: {if: false}
          use_blink: {if: target.turns_left(chilled) >= 2, do: {use: {ability: blink}}}
      rogue:
        moves: {let_it_come: {priority: -55, if: distance == 2 and still < 2, do: wait}}
      huntress:
        targets: {lump: 4}
        moves: {vault: {if: false}}
        avoid: {faced_by: goo}
