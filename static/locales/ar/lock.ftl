### A lock’s clues in words. digits/ has the other words that differ for a lock.
### Model-made translation.

lock-nothing = لا شيء صحيح
lock-none-placed = لا رقم في مكانه
lock-placed =
    { $count ->
        [one] رقم واحد صحيح وفي مكانه
        [two] رقمان صحيحان وفي مكانيهما
       *[other] { $count } أرقام صحيحة وفي أماكنها
    }
lock-misplaced =
    { $count ->
        [one] رقم واحد صحيح، لكن في غير مكانه
        [two] رقمان صحيحان، لكن في غير مكانيهما
       *[other] { $count } أرقام صحيحة، لكن في غير أماكنها
    }
lock-right =
    { $count ->
        [two] رقمان صحيحان، وواحد منهما
       *[other] { $count } أرقام صحيحة، وواحد منها
    }
lock-both =
    { $placed ->
        [one] { lock-right } فقط في مكانه
        [two] { $count } أرقام صحيحة، واثنان منها فقط في مكانيهما
       *[other] { $count } أرقام صحيحة، و{ $placed } منها فقط في أماكنها
    }
