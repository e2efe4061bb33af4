"""The occasions on which an ability's `advice` is asked."""

OCCASIONS = {
    "heal": "The next turn could kill the hero.",
    "escape": "The next turn could kill, and nothing heals. It is aimed far from the enemies.",
    "desperate": "The hero is a few turns from death, with nothing left that heals.",
    "cure": "The hero has a harmful status, or stands in harmful gas.",
    "recover": "The hero has lost a third of its HP, but is in no danger yet.",
    "prepare": "No enemy is next to the hero. For lasting gains.",
    "deploy": "The target is in view. It is aimed at a free cell beside the hero.",
    "buff": "The target is in view.",
    "attack": "The target is in view, and the hero would otherwise strike it or close in.",
    "scout": "The target is out of view.",
}
