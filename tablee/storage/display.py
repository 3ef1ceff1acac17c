"""The settings of the window."""

from gamekit.choices import Choice

THEME = Choice("theme", ("light", "dark", "yellow"), "light")
# Both in percent.
TEXT_SIZE = Choice("text_size", (100, 125, 150, 200, 250, 300), 100)
ZOOM = Choice("zoom", (200, 300, 400), 200)
MAGNIFIER = Choice.switch("magnifier")
REDUCED_MOTION = Choice.switch("reduced_motion")
FULL_SCREEN = Choice.switch("full_screen")
SCREEN_OFF = Choice.switch("screen_off")
CHOICES = (TEXT_SIZE, THEME, MAGNIFIER, ZOOM, REDUCED_MOTION, FULL_SCREEN, SCREEN_OFF)
