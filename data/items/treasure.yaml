# What a run carries from fight to fight: gold, keys, adamantite and trophies.

items:
  gold:
    description: It buys supplies and upgrades at a camp.
    glyph: "$"
    color: "#ffd700"
    stacks: true

  key: {abstract: true, glyph: "-", tags: [key]}

  skeleton_key:
    extends: key
    description: Proof of a boss beaten. It has no further use.
    color: "#e6e6c8"
    stacks: true

  hideout_key:
    extends: key
    name: Hideout key
    description: In the Gauntlet it opens the way to Tengu's Hideout. It has no other use.
    color: "#ff6b6b"

  palantir:
    extends: key
    name: Palantir
    description: Zot is shut inside it. In the Gauntlet it opens the way to him.
    glyph: "0"
    color: "#c36bff"

  inscribed_bone:
    extends: key
    description: It opens the way to the Skeleton King. The camp before Tengu sells it.
    color: "#e6e6c8"

  conch_shell:
    extends: key
    description: It opens the way to the Crab King. The camp before DM-300 sells it.
    color: "#ffb3b3"

  ancient_coin:
    extends: key
    description: It opens the way to the Thief King. The camp before the Dwarf King sells it.
    color: "#ffd700"

  golden_key:
    extends: key
    description: At a camp it opens a crystal chest, which holds a ring or a wand.
    color: "#ffd700"
    stacks: true
    price: 200
    abilities:
      unlock:
        description: You get a ring or a wand, of up to +2.
        tags: [camp]
        if: count(enemies) == 0
        refusal: The chests are at camp, not here.
        consumes: true
        do:
          give:
            item: [ring_of_accuracy, ring_of_elements, ring_of_evasion, ring_of_haste,
                   ring_of_tenacity, wand_of_blink, wand_of_disintegration, wand_of_lightning]
            level: 0..2

  adamantite: {abstract: true, glyph: "*", color: "#7fe0d0", tags: [adamantite], price: 1000}

  adamantite_weapon:
    extends: adamantite
    description: >-
      Scrolls can take a weapon past +15. In the Gauntlet, the smith can put twice as many upgrades
      on one.

  adamantite_armor:
    extends: adamantite
    description: >-
      Scrolls can take armor past +15. In the Gauntlet, the smith can put twice as many upgrades on
      it.

  adamantite_ring:
    extends: adamantite
    description: >-
      Scrolls can take a ring past +15. In the Gauntlet, the smith can put twice as many upgrades on
      one.

  journal_page:
    abstract: true
    description: A page of Otiluke's journal, and proof of a great fight won.
    glyph: "?"
    color: "#d9a05b"
    tags: [trophy, journal_page]

  sokoban_page_1: {extends: journal_page, name: first journal page}
  sokoban_page_2: {extends: journal_page, name: second journal page}
  sokoban_page_3: {extends: journal_page, name: third journal page}
  sokoban_page_4: {extends: journal_page, name: fourth journal page}
  dolyahaven_page: {extends: journal_page, name: Dolyahaven journal page}

  pudding_cup:
    name: Pudding Cup
    description: Otiluke's thanks for his rescue. There is nothing left to win.
    glyph: "u"
    color: "#ffd9a0"
    tags: [trophy]

  badge: {abstract: true, glyph: "*", color: "#ffd700", tags: [trophy, badge]}

  ratter_badge: {extends: badge, name: Ratter badge, description: For routing the Rat Boss.}
  shadow_badge: {extends: badge, name: Shadow badge, description: For tracking Tengu to his lair.}
  godslayer_badge: {extends: badge, name: Godslayer badge, description: For killing Yog-Dzewa.}
  orb_badge: {extends: badge, name: Orb badge, description: For winning the Orb of Zot.}
  rescue_badge: {extends: badge, name: Rescue badge, description: For setting Otiluke free.}
