### What is written on the board, and the captions of sounds that are counted.

label-round = Round { $round } of { $rounds }
label-supply = Supply
label-played = Cards played

sound-tap = tap
sound-hop = hop
