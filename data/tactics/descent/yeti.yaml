patch:
  encounters.yeti.tactics:
    heroes:
      warrior:
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
          use_shove: {if: target.is(yeti) and distance > 1, do: {use: {ability: shove}}}
          shove: {if: false}
        avoid: {near: young_yeti, steps: 1}
      mage:
        moves:
          blink: {if: false}
          use_blink:
            priority: 1
            if: target.is(yeti) and distance >= 3 and not target.in_danger
            do: {use: {ability: blink, at: {faced_by: yeti}}}
        avoid: {near: young_yeti, steps: 1}
        targets: {yeti: 50, all: 0}
      rogue: {targets: {yeti: 50, all: -1}, avoid: {faced_by: yeti}}
      huntress:
        avoid: {near: young_yeti, steps: 1}
        targets: {yeti: 5, all: 0}
