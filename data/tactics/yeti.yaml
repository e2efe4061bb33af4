patch:
  encounters.yeti.tactics:
    targets:
      # Finish off the stunned, unless a bomb or Kali is about to.
      yeti: if(target.helpless, if(target.in_danger or target.over(altar), -1, 4), 0)
    avoid: {faced_by: yeti}
    moves:
      offer:
        if: has(carrying)
        do: [{use: {ability: throw, at: altar}}, {go_to: {place: altar, within: 30}}]
      lift:
        if: target.is(yeti) and target.turns_left(stunned) > 12 and wields(whip)
        do: {use: {ability: lift}}
      fetch_a_rock:
        if: carries(whip) and not carries(thrown) and not target.helpless and foes(1) == 0
        do: {go_to: {place: {item: thrown}, within: 20}}
    heroes:
      spelunker:
        moves:
          fetch_mattock:
            priority: 2
            do: [{equip: mattock}, {go_to: {place: {item: mattock}, within: 30}}]
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
      warrior:
        targets: {caveman: 0, yeti: 1, all: 0}
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
          let_it_come: {priority: -55, if: distance == 2 and still < 6, do: wait}
      mage:
        targets: {caveman: 0, yeti: 1, all: 0}
        moves:
          fetch_yeti_body: {if: foes(1) == 0, do: {go_to: {place: {item: yeti_body}, within: 4}}}
      rogue:
        targets: {caveman: 0, yeti: 1, all: 0}
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
          let_it_come: {priority: -55, if: distance == 2 and still < 6, do: wait}
      huntress:
        targets: {caveman: 0, yeti: 1, all: 0}
        moves:
          strike_neighbours:
            priority: -40
            if: foes(1) > 0 and (distance > 1 or not target.alive)
            do: {attack: any}
          let_it_come: {priority: -55, if: distance == 2 and still < 6, do: wait}
