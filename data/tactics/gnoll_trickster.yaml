patch:
  encounters.gnoll_trickster.tactics:
    moves:
      stand: {if: distance > 1, do: {hold: {place: cover, within: 3}}}
    heroes:
      warrior:
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
      mage:
        avoid: {is: water}
        moves:
          close_in: {priority: -40, if: distance == 2, do: approach}
      rogue:
        avoid: {faced_by: gnoll_trickster}
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
      huntress:
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
          survive: {if: health < 22%}
