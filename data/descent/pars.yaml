# A typical build for each place in the run: a prize, a relic and a training for each fight won.
# Each is a build that a run can give, chosen to keep its class within the band.
# A flask's level counts its trainings. Where a class would win too often, its boss's file takes one
# away.

encounters:
  descent_second_fight:
    abstract: true
    extends: descent_fight
    par:
      heroes:
        descent_warrior:
          gear: {descent_goo_heart: 1, descent_prayer_beads: 1, descent_riposte: 1}
        descent_mage:
          gear: {descent_goo_heart: 1, descent_rams_horn: 1, descent_flask: {level: 1}}
        descent_rogue:
          gear: {descent_goo_heart: 1, descent_iron_gauntlet: 1, descent_sleight: 1}
        descent_huntress:
          gear: {descent_goo_heart: 1, descent_tide_ring: 1, descent_flask: {level: 1}}

  descent_fourth_fight:
    abstract: true
    extends: descent_fight
    par:
      heroes:
        descent_warrior:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_prayer_beads: 1
            descent_ash_urn: 1
            descent_last_candle: 1
            descent_riposte: 1
            descent_shoulder: 1
            descent_flask: {level: 1}
        descent_mage:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_hunters_eye: 1
            descent_rain_cloud: 1
            descent_cinder_cloak: 1
            descent_conductor: 1
            descent_shards: 1
            descent_flask: {level: 1}
        descent_rogue:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_tide_ring: 1
            descent_hunters_eye: 1
            descent_eel_skin: 1
            descent_sleight: 1
            descent_deep_pockets: 1
            descent_opening: 1
        descent_huntress:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_lodestone: 1
            descent_rams_horn: 1
            descent_dancers_sash: 1
            descent_heavy_blade: 1
            descent_light_feet: 1
            descent_flask: {level: 1}

  descent_fifth_fight:
    abstract: true
    extends: descent_fight
    par:
      heroes:
        descent_warrior:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_eel_skin: 1
            descent_thunder_anklet: 1
            descent_live_coal: 1
            descent_thorn_mail: 1
            descent_bulwark: 1
            descent_momentum: 1
            descent_shoulder: 1
            descent_flask: {level: 1}
        descent_mage:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_heart_stone: 1
            descent_second_wind: 1
            descent_berserkers_tooth: 1
            descent_prayer_beads: 1
            descent_conductor: 1
            descent_hoarfrost: 1
            descent_cold_wake: 1
            descent_flask: {level: 1}
        descent_rogue:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_second_wind: 1
            descent_rams_horn: 1
            descent_standing_stone: 1
            descent_hunters_eye: 1
            descent_hamstring: 1
            descent_serration: 1
            descent_deep_pockets: 1
            descent_flask: {level: 1}
        descent_huntress:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_last_candle: 1
            descent_iron_gauntlet: 1
            descent_dancers_sash: 1
            descent_wind_chime: 1
            descent_tripwire: 1
            descent_twin_blade: 1
            descent_light_feet: 1
            descent_flask: {level: 1}

  descent_last_fight:
    abstract: true
    extends: descent_fight
    par:
      heroes:
        descent_warrior:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_royal_seal: 1
            descent_oak_shield: 1
            descent_quick_cork: 1
            descent_iron_gauntlet: 1
            descent_standing_stone: 1
            descent_tide_ring: 1
            descent_bulwark: 1
            descent_crush: 1
            descent_momentum: 1
            descent_flask: {level: 2}
        descent_mage:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_royal_seal: 1
            descent_live_coal: 1
            descent_dancers_sash: 1
            descent_mirror_shard: 1
            descent_prayer_beads: 1
            descent_cinder_cloak: 1
            descent_cold_wake: 1
            descent_conductor: 1
            descent_shards: 1
            descent_flask: {level: 2}
        descent_rogue:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_royal_seal: 1
            descent_frost_pearl: 1
            descent_quick_cork: 1
            descent_live_coal: 1
            descent_berserkers_tooth: 1
            descent_bellows: 1
            descent_deep_pockets: 1
            descent_sleight: 1
            descent_serration: 1
            descent_flask: {level: 2}
        descent_huntress:
          gear:
            descent_goo_heart: 1
            descent_tengu_mask: 1
            descent_dynamo: 1
            descent_trick_darts: 1
            descent_royal_seal: 1
            descent_quick_cork: 1
            descent_wind_chime: 1
            descent_lodestone: 1
            descent_winter_fang: 1
            descent_frost_pearl: 1
            descent_twin_blade: 1
            descent_tripwire: 1
            descent_light_feet: 1
            descent_flask: {level: 2}
