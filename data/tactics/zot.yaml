patch:
  encounters.zot.tactics:
    targets: {zot: 20, zot_phase: 15}
    moves:
      open_the_mind:
        if: appeared and wields(spectacles) and not has(mind_vision) and not target.alive
        do: {use: potion_of_mind_vision}
    heroes:
      warrior:
        targets: {zot: 50, zot_phase: -1, all: -1}
        moves:
          invoke_crom_cruach_axe:
            if: appeared and not has(warded)
            do: {use: {item: crom_cruach_axe, ability: invoke}}
          use_special: {if: target.is(zot) and distance > 1, do: {use: {ability: special}}}
          survive: {if: health < 15%}
      mage:
        moves:
          strike: {priority: -40, if: distance == 1, do: attack}
          survive: {if: health < 70% and hp <= 0.7 * danger + 3% * max_hp}
          stand: {if: distance > 1, do: {hold: {place: cover, within: 3}}}
          close_in: {priority: -40, if: distance > 1, do: approach}
          invoke_neptunus_trident:
            if: target.turns_left(slow) >= 2
            do: {use: {item: neptunus_trident, ability: invoke}}
      rogue:
        avoid: {near: enchanted_evil_eye, steps: 3}
        moves:
          survive: {if: health < 70% and hp <= 0.7 * danger + 3% * max_hp}
      huntress:
        targets: {enchanted_evil_eye: -1}
        moves:
          survive: {if: health < 30%}
          invoke_lokis_flail:
            if: appeared and not has(invisibility)
            do: {use: {item: lokis_flail, ability: invoke}}
          stand: {if: appeared, do: {hold: {place: start, within: 12, patience: 20}}}
