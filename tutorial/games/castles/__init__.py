"""Castles: a war of marching squads, hidden types and sieges."""
