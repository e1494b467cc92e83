"""Real games: playing them, against the computer or a friend, and reviewing them."""
