### Words that the application and every game share.

series-and = { $head } and { $last }
series-or = { $head } or { $last }
complaint = { $subject }: { $why }

## Any table

player = { $you ->
    [yes] you
   *[no] { $name }
}
your-turn = { $you ->
    [yes] Your turn.
   *[no] Your turn, { $name }.
}
turn-whose = { $you ->
    [yes] Your turn
   *[no] { $name }'s turn
}
turn-over = The game is over. { $verdict }
winner = { $you ->
    [yes] You win, well done!
   *[no] { $name } wins!
}
winners = { $names } share the win!
winners-all = A tie: the win is shared!
zone-track = Track.
zone-players = Players.

## Files. Each follows the file's name and a colon.

file-missing = this file does not exist.
file-is-folder = this is a folder, not a file.
file-unreadable = the system does not let this file be read.
file-too-big = this file is over the limit of { $kilobytes } kilobytes.
file-empty = this file is empty.
file-encoding = this file is not UTF-8 text.
file-foreign = this is not a Tablée file, which would be JSON with a "format" number.
file-bad-format = the "format" of this file is { $found }, where a whole number such as 1 is expected.
file-truncated = this file is incomplete, its end is missing.
file-damaged = this file is damaged at line { $line }, column { $column }.
file-repeated-key = the key "{ $name }" is there twice.
file-newer = this file comes from a newer Tablée (format { $found } instead of { $known }), so update to open it.

## Records

record-missing-key = the key "{ $name }" is missing.
record-bad-key = the key "{ $name }" does not have the expected form.
record-not-text = item { $number } of "{ $name }" is not text.
seat-count = this game takes { $least } to { $most } players, not { $count }.
option-unknown = there is no option "{ $option }"; the options are { $known }.
option-value = the option "{ $option }" cannot be { $value }; its values are { $allowed }.
name-empty = a name is empty.
name-too-long = the name "{ $name }" is over { $limit } characters.
name-unspeakable = the name "{ $name }" holds an unreadable character.

## Entering what a real set has drawn

entry-confirm = Confirm?
tip-entry-confirm = That is all of them. Enter to confirm, Escape to correct.
