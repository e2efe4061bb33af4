# Events. For scale: a win pays 25 gold, a relic costs 60, and a draught heals 10 and costs 30.
# A bot takes the option with the highest `appeal`, which is 1 unless it is written.

items:
  keepsake: {abstract: true, glyph: "~", color: "#c0a0d0"}
  strong_brew:
    extends: keepsake
    name: Strong brew
    description: Each draught heals 4 more.
    modify: {flask.heals: value + 4}
  debt:
    extends: keepsake
    name: Debt
    description: As each fight starts you pay 25 gold, or lose 5 HP if you have less.
    rules:
      collect:
        extends: relic_rule
        when: spawn
        do:
          value: carries(gold) >= 25
          do:
            - {if: value, consume: {item: gold, count: 25}}
            - {if: not value, add: {hp: -5}}
  late_start:
    extends: keepsake
    name: Late start
    description: In your next fight, the fog comes 12 turns sooner.
    rules:
      hurry: {extends: relic_rule, when: spawn, do: [{add: {fight.fog_in: -12}}, consume]}
  blessing:
    extends: keepsake
    name: Blessing
    description: You start each of your next two fights with 5 block.
    vars: {fights: {start: 2, show: count}}
    rules:
      shield:
        extends: relic_rule
        when: spawn
        do: [{add: {block: 5, item.fights: -1}}, {if: item.fights <= 0, do: consume}]

patch:
  campaigns.descent.events:
    red_altar:
      description: >-
        Two gifts lie on an altar, in a bowl with a drain. The channel under it is worn smooth.
      if: max_hp > 20
      options:
        pledge:
          description: Lose 6 of your maximum HP.
          items: relic
          choices: 2
          appeal: 1 + (health < 80%)
          do: {add: {max_hp: -6}}
        bleed:
          description: Lose 8 HP, and gain 45 gold.
          if: hp > 8
          appeal: 2 * health * (camp.wins < 5)
          do: [{add: {hp: -8}}, {give: {item: gold, count: 45}}]

    dark_spring:
      description: Water wells up between two skulls. It is either very pure or very still.
      options:
        drink:
          description: Two times in three, you heal 15. Otherwise you lose 6 HP.
          appeal: 3 - 3 * health
          do:
            one_of:
              - {weight: 2, do: [{heal: 15}, {say: Your wounds close as you drink.}]}
              - do: [{add: {hp: -6}}, {say: You are sick for an hour.}]
        boil_it:
          description: Gain a draught, if your flask has room, and heal 4.
          do: [&draught {with_item: {item: flask, do: {add: {item.charges: 1}}}}, {heal: 4}]

    bone_dice:
      description: A skeleton rattles a cup at you. The dice are its own knuckles.
      options:
        stake_gold:
          description: Half of the time, you win 90 gold.
          price: 30
          appeal: 1.5 * (camp.wins < 5)
          do:
            one_of:
              - do: [{give: {item: gold, count: 90}}, {say: Two sixes. It pays without a word.}]
              - say: Two ones. It was grinning before, too.
        stake_flesh:
          description: Half of the time, you gain 10 maximum HP. Otherwise you lose 5.
          if: max_hp > 20
          appeal: 1.2
          do:
            one_of:
              - do: [{add: {max_hp: 10, hp: 10}}, {say: You win what it had from the last one.}]
              - do: [{add: {max_hp: -5}}, {say: It looks a little better fed.}]
        walk_on: &leave {description: Nothing happens., appeal: 0.5}

    old_duelist:
      description: >-
        She has been down here for thirty years, and wants someone to hit. She would also take
        money.
      options:
        spar:
          description: Lose 8 HP, and gain 4 maximum HP.
          if: hp > 8
          items: upgrade
          appeal: 2.5 * health
          do: {add: {hp: -8, max_hp: 4}}
        lesson: {items: descent_ability, choices: 2, price: 20, appeal: 1.5}
        share_her_fire: {description: Heal 6., do: {heal: 6}}

    glassblower:
      description: A dwarf turns your flask over, sniffs it, and says that both could be better.
      options:
        blow_it_larger:
          description: Your flask holds two more draughts, but what is in it now is lost.
          appeal: 2 - charges(flask)
          do: {with_item: {item: flask, do: [{add: {item.level: 2}}, {set: {item.charges: 0}}]}}
        distil:
          description: Each draught heals 4 more, for the rest of the run.
          if: not carries(strong_brew)
          price: 30
          appeal: 1 + charges(flask)
          do: {give: strong_brew}
        sell_a_draught:
          description: Lose a draught, and gain 40 gold.
          if: charges(flask) >= 1
          do:
            - with_item: {item: flask, do: {add: {item.charges: -1}}}
            - give: {item: gold, count: 40}

    magpie:
      description: >-
        A bird as tall as you sits on a nest of relics. It will trade, but it does the choosing.
      if: carries(relic) >= 1
      options:
        trade:
          description: Lose one of your relics, at random, and gain 25 gold.
          items: relic
          choices: 2
          do:
            - with_item: {item: relic, pick: 1, do: consume}
            - give: {item: gold, count: 25}
        rob_it:
          description: It pecks you for 4 to 14 HP.
          if: hp > 14
          items: relic
          appeal: 2 * health
          do: {add: {hp: "-flat(4, 14)"}}
        walk_on: *leave

    silted_hoard:
      description: Coins lie thick in the silt. Behind you, the fog is already on the stair.
      if: camp.wins < 5
      options:
        dig:
          description: Gain 70 gold. In your next fight, the fog comes 12 turns sooner.
          appeal: 2 * health
          do: [{give: {item: gold, count: 70}}, {give: late_start}]
        rake_out_a_relic:
          description: In your next fight, the fog comes 12 turns sooner.
          items: relic
          appeal: 1.5 * health
          do: {give: late_start}
        snatch: {description: Gain 20 gold., do: {give: {item: gold, count: 20}}}

    moneylender:
      description: An imp has your name in its ledger already, with the sum left blank.
      if: camp.wins <= 3 and not carries(debt)
      options:
        borrow_a_relic:
          description: >-
            Gain 50 gold. As each fight starts you pay 25 gold, or lose 5 HP if you have less.
          items: relic
          choices: 2
          appeal: camp.wins / 2
          do: [{give: {item: gold, count: 50}}, {give: debt}]
        burn_the_page:
          description: Lose 4 HP, and gain 25 gold from the ashes.
          if: hp > 4
          do: [{add: {hp: -4}}, {give: {item: gold, count: 25}}]
        walk_on: *leave

    fallen_knight:
      description: He is pinned under a slab, and asks politely whether you have anything to drink.
      options:
        give_a_draught:
          description: Lose a draught. He gives you this.
          if: charges(flask) >= 1
          items: relic
          appeal: 1 + health
          do:
            - with_item: {item: flask, do: {add: {item.charges: -1}}}
            - say: He drinks half, and saves the rest for later.
        lift_the_slab:
          description: Lose 7 HP. He teaches you this.
          if: hp > 7
          items: upgrade
          appeal: 2 * health
          do: [{add: {hp: -7}}, {say: He limps off towards the stair.}]
        take_his_purse:
          description: Gain 35 gold, and lose 2 maximum HP.
          do: [{give: {item: gold, count: 35}}, {add: {max_hp: -2}}, {say: You sleep badly.}]

    broken_bridge:
      description: >-
        The bridge is down. A pack hangs from its far end, and a troll offers to carry you.
      options:
        leap:
          description: You reach the pack. Half of the time, you lose 14 HP doing so.
          if: hp > 14
          items: relic
          appeal: 2 * health
          do:
            one_of:
              - say: You land on your feet.
              - do: [{add: {hp: -14}}, {say: You land on your ribs.}]
        be_carried:
          description: You sleep on the way, and heal 10.
          price: 20
          appeal: 3 - 3 * health
          do: {heal: 10}
        go_round:
          description: In your next fight, the fog comes 12 turns sooner.
          appeal: 0.2
          do: {give: late_start}

    stone_saint:
      description: The statue holds out an alms bowl in one hand, and a shield in the other.
      options:
        give_all:
          description: Heal fully, and gain a draught if there is room. It takes at least 20 gold.
          price: max(20, carries(gold))
          appeal: 4 - 4 * health - carries(gold) / 100
          do: [{heal: max_hp}, *draught]
        kneel:
          description: You start each of your next two fights with 5 block.
          do: {give: blessing}
        empty_the_bowl:
          description: Gain 55 gold. One time in three, the shield falls on you for 12 HP.
          if: hp > 12
          appeal: 1.3 * health
          do:
            - give: {item: gold, count: 55}
            - {chance: 1 / 3, do: [{add: {hp: -12}}, {say: The shield was not fixed on.}]}

    barber:
      description: A gnoll lays out needles, and two jars of something that moves.
      if: max_hp > 20
      options:
        be_stitched:
          description: Heal fully, and lose 5 maximum HP.
          appeal: 3 - 3 * health
          do: [{add: {max_hp: -5}}, {heal: max_hp}]
        take_a_graft:
          description: Gain 12 maximum HP, and lose 6 HP.
          if: hp > 6
          appeal: 1.5 * health
          do: {add: {max_hp: 12, hp: -6}}
        walk_on: *leave
