### A player’s options.
### Model-made translation.

options-board-any = Le jeu choisit
options-places = Cases
options-kinds = Fleurs
options-challenge = Énigmes
options-easy = Faciles
options-normal = Normales
options-hard = Difficiles
options-timer = Chrono
options-time = Temps
options-from-next-puzzle = La nouvelle grille ou le nouveau temps commence à la prochaine énigme.
options-sound = Son
options-place-count =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
options-kind-count =
    { $count ->
        [one] { $count } fleur
       *[other] { $count } fleurs
    }
