### A player’s options.
### Model-made translation.

options-board-any = Das Spiel wählt
options-places = Plätze
options-kinds = Blumen
options-challenge = Rätsel
options-easy = Leicht
options-normal = Normal
options-hard = Schwer
options-timer = Uhr
options-time = Zeit
options-from-next-puzzle = Ein anderes Spielfeld oder eine andere Zeit gilt ab dem nächsten Rätsel.
options-sound = Ton
options-place-count =
    { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    }
options-kind-count =
    { $count ->
        [one] { $count } Blume
       *[other] { $count } Blumen
    }
