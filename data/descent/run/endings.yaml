# What is told when a run is won, for each last boss.

patch:
  campaigns.descent.briefings.yog.ending: >-
    The eye shuts. For the first time since you came down, nothing is watching, and the walls turn
    out to be only stone. The Fist that you spared opens slowly, palm up, and lifts you to the
    stair. You climb for three days. At the top it is raining, and you stand in it and do not step
    aside.
  campaigns.descent.briefings.zot.ending: >-
    The doubles look to Zot for what to do next, and one by one they go out. What is left is a small
    old man who had made himself some company. You take the orb from his lap, and it shows you the
    way up. In each puddle along that way, you check that your reflection is facing you.
