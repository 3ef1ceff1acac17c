### What is written on the board, and the captions of sounds that are counted.

label-round = Manche { $round } sur { $rounds }
label-supply = Réserve
label-played = Cartes jouées

sound-tap = toc
sound-hop = hop
