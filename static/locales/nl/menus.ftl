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
menus-board-any = Laat het spel kiezen
menus-places = Plekken
menus-kinds = Bloemen
menus-challenge = Puzzels
menus-easy = Makkelijk
menus-normal = Gewoon
menus-hard = Moeilijk
menus-back = Terug
menus-timer = Klok
menus-timer-shown = Zichtbaar
menus-timer-hidden = Verstopt
menus-time = Tijd
menus-from-next-puzzle = Een ander bord of een andere tijd geldt vanaf de volgende puzzel.
menus-language = Taal
menus-language-missing = { $language } kon niet worden geladen.
menus-screen-missing = Een deel van het spel kon niet worden geladen. Controleer het netwerk en probeer het opnieuw.
menus-sound = Geluid
menus-shortcuts = Letter- en cijfertoetsen
menus-on = Aan
menus-off = Uit

menus-place-count =
    { $count ->
        [one] { $count } plek
       *[other] { $count } plekken
    }
menus-kind-count =
    { $count ->
        [one] { $count } bloem
       *[other] { $count } bloemen
    }
