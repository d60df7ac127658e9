### The screens around a round.
### Model-made translation.

menus-tagline = Welke bloemen zitten verstopt?
menus-play = Spelen
menus-play-again = Nog een keer
menus-go-on = Verder
menus-new-round = Opnieuw
menus-home = Begin
menus-path = Pad
menus-garden = Tuin
menus-purse = Je beurs: { $coins }
menus-classic = Klassiek spel
menus-teachers = Voor leraren
menus-lab = Lab
menus-options = Keuzes
menus-round-done = Ronde klaar!
menus-right-of = { $right } van de { $count } goed

menus-board = Bord
menus-back = Terug
menus-timer-shown = Zichtbaar
menus-timer-hidden = Verstopt
menus-language = Taal
menus-language-missing = { $language } kon niet worden geladen.
menus-screen-missing = Een deel van het spel kon niet worden geladen. Controleer het netwerk en probeer het opnieuw.
menus-shortcuts = Letter- en cijfertoetsen
menus-on = Aan
menus-off = Uit

