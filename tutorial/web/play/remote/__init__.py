"""A game between devices: the way in, a player's seat, and what makes its table live."""
