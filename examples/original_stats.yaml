# The shipped bosses have the wiki's numbers. This patch gives them the stat lines of Sprouted Pixel
# Dungeon 0.4.2, as that version plays, wherever the two differ. It changes no behaviour.
#
#   bossrush sim all --mod examples/original_stats.yaml

patch:
  creatures.tengu.phases.last_stand.speed: 1

  creatures.dm300:
    description: A mining engine turned sentry. Each Robot Printer adds to its damage and armor.
    damage: hurt * (count(robot_printer) + 1)
    armor: 14 + 4 * count(robot_printer)
  creatures.dm300.moves.lightning.do.0.attack.damage: 10..21
  creatures.broken_robot: {hp: 79..82, damage: 10..13, accuracy: 21, evasion: 21}

  creatures.dwarf_king:
    immune: [paralysis, vertigo]
    resistant: [grim, psionic, toxic_gas, disintegration]
  creatures.dwarf_king_tomb: {armor: 18, evasion: 0}
  creatures.dwarf_lich: {hp: 107, accuracy: 37, evasion: 25, armor: 17, speed: 1}

  creatures.skeleton_hand.hp: 200    # Both hands extend this one.

  creatures.hermit_crab.moves.lightning.do.0.attack.damage: 15..29
  creatures.shadow_bandit: {damage: 1..8, attack_delay: 0.5, accuracy: 12}

  creatures.rat_boss: {damage: 2..9, armor: 0, xp: 1, resistant: null}
  creatures.gnoll_trickster: {damage: 2..8, speed: 1}
  creatures.great_crab: {damage: 3..7, accuracy: 13}

  creatures.yog_dzewa.evasion: 0
  creatures.shadow_yog.armor: count(others)
  creatures.spectral_rat.evasion: 2
  creatures.spectral_rat.moves.shadow_bolt.do.0.attack.damage: 20..44

  creatures.otiluke: {hp: 7005..7007, damage: 250..251, accuracy: 251, evasion: 51}
  creatures.otiluke.moves.shadow_bolt.do.0.attack.damage: 100..160
  creatures.guardian:
    hp: 1740
    accuracy: 154
    evasion: 21
    armor: 3
    modify: {damage: value * 2}

  creatures.zot_phase.accuracy: 101
  creatures.zot_phase.moves.lightning.do.0.attack.damage: 81..160
  creatures.enchanted_evil_eye.accuracy: 31
