### Several people at one table: their own settings, their secret cards, and the real set.

person-settings = { $name }'s settings
for-person = { $label }. For { $name }
choice-hints = Hints: { $value ->
    [yes] on, when you ask for one
   *[no] off, even if you ask for one
}
hints-off = Hints are turned off, in the settings.
practice-game = Practice game.

## How each gets their cards

hands-question = { $name }, how do you get your cards?
hands-change = Change how { $name } gets their cards
way-real = Real cards for everyone, with the real board
way-headphones = In my own headphones{ $spare ->
    [yes] {""}
   *[no] . Careful: that needs one more sound device
}
way-pass-headphones = In headphones that we pass round
way-pass-screen = On the screen that we pass round, with no sound
way-open = Out loud, for learning
open-hands = { $names } { $count ->
    [1] plays
   *[other] play
} with open cards.

headphones-one-device = that needs two sound devices: one for you, and one for everyone. Headphones in the round socket often replace the loudspeakers. Plug in USB or wireless ones, or choose the headphones that you pass round.
headphones-which = Which device is { $name }'s headphones?
headphones-everything = Everything is in the headphones already, announcements too
headphones-listen = { $name }, put on your headphones and listen.
headphones-test = { $name }, your cards will come here.
headphones-question = { $name }, did you hear the test in the headphones only?
tip-headphones = Down arrow to answer, Enter to hear it again.
tip-headphones-scanning = {""}
headphones-again = Hear it again
headphones-yes = Yes, in the headphones only
headphones-no = No, choose something else
headphones-silent = that device no longer answers. Plug it back in, or choose another.
headphones-whose = { $passed ->
    [yes] The
   *[no] { $name }'s
} headphones
headphones-gone = { headphones-whose } are unplugged. The cards stay secret.
headphones-back = { headphones-whose } are back.
share-the-result = For everyone to hear the result, unplug the headphones and have the news repeated.
devices-changed = A sound device has changed, so I am hiding the cards.

## Cards that are kept back

veil-title = Hidden cards.
veil-lift = Reveal { $name }'s cards.
veil-looking = { $name } is looking at their cards.
veil-wait = { $name }'s cards are hidden until their turn.
veil-pass-screen = Take the screen, then press Enter.
veil-pass-screen-scanning = Take the screen.
veil-pass-headphones = Put on the headphones, then press Enter.
veil-pass-headphones-scanning = Put on the headphones.
veil-hand-over = Pass the headphones to { $name }, who presses Enter.
veil-hand-over-scanning = Pass the headphones to { $name }.
veil-unplugged = Plug your headphones back in, or press Enter to get your cards another way.
veil-unplugged-scanning = Plug your headphones back in, or get your cards another way.
veil-no-device = Press Enter to choose your headphones.
veil-no-device-scanning = You need to choose your headphones.
veil-screen-off = Turn the screen back on, or press Enter to get your cards another way.
veil-screen-off-scanning = Turn the screen back on, or get your cards another way.
terminal-veil-pass-screen = Take the screen, then type 9.

## The real set

choice-real = Pieces: { $value ->
    [yes] the real ones, on the table. I keep count for you
   *[no] in the computer
}
real-welcome = You move the real pieces.
    .beginner = You move the real pieces. { $undo } mends a slip, and { $layout } tells where each piece goes.
real-welcome-scanning = You move the real pieces.
terminal-real-welcome = You move the real pieces. z mends a slip, and b tells where each piece goes.
real-but-dealt = A bot is playing, so I deal: leave the real cards in the box.
terminal-entry-refused = That line was not entered.
entry-undone = Entry undone.
real-put-back = Put these back. { $lines }
layout-title = The board, a line at a time
typed-layout = pieces, layout

## The command line

flag-real = keep company with a game on the real board, with real cards or real dice
flag-hands = how each gets their cards: one way for all, or one for each person, with commas
hands-unknown = --hands does not know "{ $value }"; its values are { $known }.
hands-count = --hands gives { $count } ways, and the number of people is { $people }: give one, or one for each person.
