### On a phone with no keyboard.

tap-tip-reroll = Touche les dés à relancer, s'il y en a, puis le bouton qui suit les dés.
tap-tip-dice = Touche un dé pour t'en servir.
tap-tip-step-pick = Le dernier posé va le plus loin.
tap-tip-step-more = Pour t'arrêter là, touche la dernière proposition.
