"""The screens around the fights: title, choices, route, camp, aftermath, scores, replays."""
