### A lock’s clues in words.
### Model-made translation.

lock-nothing = Niets is goed
lock-none-placed = Geen cijfer staat op zijn plek
lock-placed =
    { $count ->
        [one] Eén cijfer is goed, en staat op de goede plek
       *[other] { $count } cijfers zijn goed, en staan op de goede plek
    }
lock-misplaced =
    { $count ->
        [one] Eén cijfer is goed, maar staat op de verkeerde plek
       *[other] { $count } cijfers zijn goed, maar staan op de verkeerde plek
    }
lock-both =
    { $placed ->
        [one] { $count } cijfers zijn goed, maar er staat er maar één op zijn plek
       *[other] { $count } cijfers zijn goed, maar er staan er maar { $placed } op hun plek
    }
