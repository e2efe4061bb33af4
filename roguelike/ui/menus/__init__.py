"""The screens around the fights: title, choices, route, camp, results, scores, replays."""
