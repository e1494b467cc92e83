"""A game between devices: who has which seat, what needs consent, and what each player is told.

Each action is that of the seat in `History.here`. It gives the game as it then is, to be saved; or
None if it cannot be done now, or is done already. So an action can safely be tried again.
"""
