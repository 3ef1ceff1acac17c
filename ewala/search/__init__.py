"""Looking ahead through one turn, for the bots and the coach. docs/bots-ewala.md explains it."""
