"""The settings of the window."""

from gamekit.choices import Choice

SCREEN_OFF = Choice.switch("screen_off")
CHOICES = (SCREEN_OFF,)
