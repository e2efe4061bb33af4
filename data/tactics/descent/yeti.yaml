patch:
  encounters.descent_yeti.tactics:
    heroes:
      descent_warrior:
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
          use_shove: {if: target.is(descent_yeti) and distance > 1, do: {use: {ability: shove}}}
          shove: {if: false}
        avoid: {near: descent_young_yeti, steps: 1}
      descent_mage:
        moves:
          blink: {if: false}
          use_blink:
            priority: 1
            if: target.is(descent_yeti) and distance >= 3 and not target.in_danger
            do: {use: {ability: blink, at: {faced_by: descent_yeti}}}
        avoid: {near: descent_young_yeti, steps: 1}
        targets: {descent_yeti: 50, all: 0}
      descent_rogue: {targets: {descent_yeti: 50, all: -1}, avoid: {faced_by: descent_yeti}}
      descent_huntress:
        avoid: {near: descent_young_yeti, steps: 1}
        targets: {descent_yeti: 5, all: 0}
