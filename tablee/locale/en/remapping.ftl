### Giving commands other keys.

remap-title = Change the keys
remap-common = Keys of every game
remap-which = Which command?
remap-change = Choose another key
remap-restore = Go back to { $keys }
remap-press = Press the new key. Escape cancels.
remap-press-second = Press a second key: { $key } will still work. Escape cancels.
remap-done = Done.
remap-taken = The { $key } key is already taken: { $command }.
remap-taken-in = The { $key } key is already taken in { $game }: { $command }.
key-unusable = That key cannot be used.
remap-try-another = { $why } Try another key.
remap-free-it-first = { $taken } Change that command first.

remap-restore-all = Put back all the starting keys
remap-nothing-changed = These are already the starting keys.
remap-all-question = Forget all the keys that you chose?
remap-all-no = No, keep them
remap-all-yes = Yes, put back the starting ones
remap-all-restored = The starting keys are back.
