patch:
  encounters.goo.tactics.heroes:
    warrior:
      moves:
        survive: {if: health < 22%}
        recover: {if: false}
        close_in: {priority: -40, if: distance > 1, do: approach}
        fetch_potion_of_mending:
          if: foes(1) == 0
          do: {go_to: {place: {item: potion_of_mending}, within: 4}}
    mage:
      targets: {goo: "if(boss.has(burning), -1, 1)"}
      moves:
        strike: {priority: -40, if: distance == 1, do: attack}
        stand:
          if: target.is(goo) and target.turns_left(burning) <= 1
          do: {hold: {place: water, within: 6, patience: 15}}
        survive: {if: health < 22%}
    rogue:
      targets: {poison_goo: "if(target.helpless, if(target.in_danger, -1, 6), 1)"}
      moves:
        hide_cloak_of_shadows:
          if: appeared and not has(cloaked)
          do: {use: {item: cloak_of_shadows, ability: hide}}
        throw_bomb: {if: foes(2) >= 3, do: {use: {item: bomb, ability: throw}}}
        fetch_potion_of_mending:
          if: foes(1) == 0
          do: {go_to: {place: {item: potion_of_mending}, within: 4}}
    huntress:
      moves:
        stand:
          if: target.is(goo) and target.turns_left(burning) <= 1
          do: {hold: {place: water, within: 6, patience: 15}}
