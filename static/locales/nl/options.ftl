### A player’s options.
### Model-made translation.

options-board-any = Laat het spel kiezen
options-places = Plekken
options-kinds = Bloemen
options-challenge = Puzzels
options-easy = Makkelijk
options-normal = Gewoon
options-hard = Moeilijk
options-timer = Klok
options-time = Tijd
options-from-next-puzzle = Een ander bord of een andere tijd geldt vanaf de volgende puzzel.
options-sound = Geluid
options-place-count =
    { $count ->
        [one] { $count } plek
       *[other] { $count } plekken
    }
options-kind-count =
    { $count ->
        [one] { $count } bloem
       *[other] { $count } bloemen
    }
