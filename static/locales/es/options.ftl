### A player’s options.
### Model-made translation.

options-board-any = Que elija el juego
options-places = Lugares
options-kinds = Flores
options-challenge = Acertijos
options-easy = Fáciles
options-normal = Normales
options-hard = Difíciles
options-timer = Reloj
options-time = Tiempo
options-from-next-puzzle = Otro tablero u otro tiempo empieza en el siguiente acertijo.
options-sound = Sonido
options-place-count =
    { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }
options-kind-count =
    { $count ->
        [one] { $count } flor
       *[other] { $count } flores
    }
