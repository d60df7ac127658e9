### A lock’s clues in words.
### Model-made translation.

lock-nothing = Nada es correcto
lock-none-placed = Ninguna cifra está en su lugar
lock-placed =
    { $count ->
        [one] Una cifra es correcta y está en su lugar
       *[other] { $count } cifras son correctas y están en su lugar
    }
lock-misplaced =
    { $count ->
        [one] Una cifra es correcta, pero está mal colocada
       *[other] { $count } cifras son correctas, pero están mal colocadas
    }
lock-both =
    { $placed ->
        [one] { $count } cifras son correctas, pero solo una está en su lugar
       *[other] { $count } cifras son correctas, pero solo { $placed } están en su lugar
    }
