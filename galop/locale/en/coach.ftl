### The coach. "Well placed" always means that the pig's card would put it in the lead.

well-placed = Well placed means no gap all the way to the front of the race.

## A hint: an order, then its reason

advice-card = Play { $pig }
advice-if-held = If you hold { $pig }, play it
advice-square = Put the bonus on { $square }

why-piles-bonus = { $order }: the first pig to get there will pick up several at once.
why-hides-bonus = { $order }: no pig can get that far, so no rival will win it.
why-places-bonus = { $order }: to win it, take the lead when the front pig is on square { SAY($count) }.
why-banks = { $order }: { $count ->
    [0] it is your last card, and you have nothing to lose.
   *[other] this last card makes { n-tokens } safe.
}
why-falls-short = { $order }: { $count ->
    [0] it is your last card, and you have nothing to lose.
   *[other] it is your last card. Sadly it does not reach the lead, and you lose { n-tokens }.
}
why-bonus = { $order }: it lands on a bonus, and you win { n-tokens }.
why-token-and-last = { $order }: you win a token, and { $same ->
    [yes] it is well placed
   *[no] { $other } stays well placed
} for your last card.
why-token-and-gap = { $order }: you win a token, and leave a gap in front of { $other }, which you do not hold.
why-token-no-gap = { $order }: you win a token, and leave no gap in front of { $other }, which you also hold.
why-token-and-more = { $order }: you win a token, and keep { $count ->
    [one] one card
   *[other] { SAY($count) } cards
} for this pig, which will be in the lead.
why-token = { $order }: it ends in the lead, and you win a token.
why-only-pig = { $order }: all your cards are for that pig.
why-fills-gap = { $order }: it fills the gap in front of { $other }, which you also hold. Both are then well placed.
why-catches-up = { $order }: it catches up with those in front, and you still hold its card to try for the lead.
why-laggard = { $order } now: it is falling behind, and as a last card it might { $count ->
    [0] win nothing.
    [one] lose your token.
   *[other] lose your tokens.
}
why-keeps = { $order }, and keep { $same ->
    [yes] its other card
   *[no] { $other }
} for later: it is well placed.
why-nearer = { $order }: { $same ->
    [yes] it makes up some ground, and you still hold its card.
   *[no] that makes one empty square fewer in front of { $other }, which you also hold.
}
why-leads = { $order }: it ends in the lead, though the supply has no token left.
why-moves = { $order }: it moves on, and wins nothing for now.

## The guard

warn-strands = Careful, you would have only { $pigs } left, trailing behind: you might lose { n-tokens }.
warn-passes-up = Careful, you would miss a bonus: { $pig } would win { n-tokens }.
warn-question = Play { $pig } anyway?

## The review: what a card did, then what another would have done

recall-bonus = Round { SAY($round) }: you put your bonus on { $square }. { $missed ->
    [yes] There was better
   *[no] Well spotted
}: on { $instead }, it would have been { $sooner ->
    [yes] nearer to
   *[no] further from
} the start.
recall-when = { $rounds ->
    [1] { NTH($card) } card
   *[other] Round { SAY($round) }, { NTH($card) } card
}
recall-turn = { $missed ->
    [yes] { $real ->
        [yes] If you held it, { $pig } was better: it
       *[no] Better to play { $pig }: it
    }
   *[no] Well spotted: { $pig }
}

n-behind = { $count ->
    [0] well placed
    [one] behind an empty square
   *[other] behind { SAY($count) } empty squares
}
n-ready = { $count ->
    [one] one well-placed card
   *[other] { SAY($count) } well-placed cards
}
n-choice = { $count ->
    [one] only one pig
   *[other] { SAY($count) } different pigs
}
n-openings = { $count ->
    [one] only one well-placed pig
   *[other] { SAY($count) } well-placed pigs
}

did-last = { $opening }: you played { $pig }, and kept { $other } for last, { n-behind }.
would-last = { $opening } would have left you { $other }, { n-behind }.
did-tokens = { $opening }: you played { $pig }, which won { $count ->
    [0] nothing.
   *[other] { n-tokens }.
}
would-tokens = { $opening } would have won { $count ->
    [0] nothing.
   *[other] { n-tokens }.
}
did-offer = { $opening }: you played { $pig }, and { $count ->
    [0] offered the next player no bonus.
   *[other] left { n-bonus } within the next player's reach.
}
would-offer = { $opening } would have { $count ->
    [0] offered them no bonus.
   *[other] left { n-bonus } within their reach.
}
did-ready = { $opening }: you played { $pig }, which left you { $count ->
    [0] no well-placed card.
   *[other] { n-ready }.
}
would-ready = { $opening } would have left you { $count ->
    [0] none.
   *[other] { n-ready }.
}
did-rear = { $opening }: you played { $pig }, and { $count ->
    [0] none of your cards was left behind.
   *[other] your worst card was then { $other }, { n-behind }.
}
would-rear = { $opening } would have left { $count ->
    [0] none of your cards behind.
   *[other] you, at worst, { $other }, { n-behind }.
}
did-openings = { $opening }: you played { $pig }, and left the next player { n-openings }.
would-openings = { $opening } would have left them { n-openings }.
did-choice = { $opening }: you played { $pig }, and kept cards for { n-choice }.
would-choice = { $opening } would have left you cards for { n-choice }.
did-odds = { $opening }: you played { $pig }.
would-odds = { $opening } would probably have paid { $count ->
    [0] less
   *[other] more
} by the end of the round.
