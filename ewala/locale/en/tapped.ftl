### On a phone with no keyboard.

tap-tip-reroll = Tap the dice to reroll, if any, then the button after the dice.
tap-tip-dice = Tap a die to use it.
tap-tip-step-pick = The last one dropped goes furthest.
tap-tip-step-more = To stop there, tap the last choice.
