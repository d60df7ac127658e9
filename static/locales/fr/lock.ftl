### A lock’s clues in words. digits/ has the other words that differ for a lock.
### Model-made translation.

lock-nothing = Rien n’est bon
lock-none-placed = Aucun chiffre n’est bien placé
lock-placed =
    { $count ->
        [one] Un chiffre est bon et bien placé
       *[other] { $count } chiffres sont bons et bien placés
    }
lock-misplaced =
    { $count ->
        [one] Un chiffre est bon, mais mal placé
       *[other] { $count } chiffres sont bons, mais mal placés
    }
lock-both =
    { $placed ->
        [one] { $count } chiffres sont bons, mais un seul est bien placé
       *[other] { $count } chiffres sont bons, mais seulement { $placed } sont bien placés
    }
