"""The duel, in which the last player to place a piece wins.

Here are its search, the computer opponents, the opening book, the coach and the problems. They all
work on move numbers, and call the array of the legal moves a *position*: see `moves`.
"""
