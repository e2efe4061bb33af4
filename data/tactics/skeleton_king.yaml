patch:
  encounters.skeleton_king.tactics:
    targets: {skeleton_king: 50, all: -1}
    avoid: {near: burning_hand, steps: 3}
    moves:
      survive: {if: health < 30%}
      burn_a_way_in:
        if: not appeared
        do:
          - go_to: {item: potion_of_liquid_flame}
          - use: {item: potion_of_liquid_flame, at: {is: [shrub, start]}}
    heroes:
      warrior:
        avoid: &the_rooting_hand {near: rooting_hand, steps: 3}
      mage:
        avoid: *the_rooting_hand
        moves:
          burn_the_shrubs: {do: {use: {item: wand_of_firebolt, ability: zap, at: shrub}}}
      huntress:
        avoid: *the_rooting_hand
        moves:
          close_in: {priority: -40, if: distance > 1, do: approach}
          throw_potion_of_levitation:
            do: {use: {item: potion_of_levitation, ability: throw, at: shrub}}
