"""The judge's weights, as printed by benchmarks/ewala_training.py."""

#: By trait: for the mover's animal, the share of its likely prize and of the stake; then a rival's.
ANIMALS = {
    "racing": (0.1, 0.0, 0.1, 0.0),
    "way": (0.3, 0.1, 0.3, 0.1),
    "way squared": (0.2, 0.0, 0.2, 0.0),
    "near the line": (0.1, 0.0, 0.1, 0.0),
    "lakes ahead": (-0.1, 0.0, -0.1, 0.0),
    "in a lake": (-0.15, 0.0, -0.15, 0.0),
    "asleep": (-0.08, 0.0, -0.08, 0.0),
    "asleep far on": (-0.1, 0.0, -0.1, 0.0),
    "asleep in a lake": (0.0, 0.0, 0.0, 0.0),
    "company": (0.03, 0.0, 0.06, 0.0),
    "one sowing from home": (0.05, 0.0, 0.1, 0.0),
    "one sowing from a lake": (-0.03, 0.0, 0.0, 0.0),
    "leap": (0.03, 0.0, 0.08, 0.0),
    "leap into a lake": (-0.03, 0.0, 0.0, 0.0),
    "nobody ahead": (0.0, 0.0, 0.0, 0.0),
}
#: For the mover, then for a rival.
PLAYERS = {
    "token": (1.2, 1.2),
    "token at the end": (0.8, 0.8),
    "no token": (0.0, 0.0),
    "square point": (0.0, 0.0),
    "square point at the end": (0.8, 0.8),
    "home": (0.0, 0.0),
    "home squared": (0.0, 0.0),
    "playing": (0.0, 0.0),
}
