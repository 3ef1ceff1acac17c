"""The least that a pygame program can do: open a window and play the sound file that is named."""

import sys

import pygame

if __name__ == "__main__":
    pygame.display.init()
    pygame.display.set_mode((1024, 640))
    pygame.mixer.init()
    pygame.mixer.Sound(sys.argv[1]).play()
    while pygame.event.wait().type != pygame.QUIT:
        pass
