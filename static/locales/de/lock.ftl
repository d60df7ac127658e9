### A lock’s clues in words. digits/ has the other words that differ for a lock.
### Model-made translation.

lock-nothing = Nichts ist richtig
lock-none-placed = Keine Ziffer ist auf ihrem Platz
lock-placed =
    { $count ->
        [one] Eine Ziffer ist richtig und auf dem richtigen Platz
       *[other] { $count } Ziffern sind richtig und auf dem richtigen Platz
    }
lock-misplaced =
    { $count ->
        [one] Eine Ziffer ist richtig, aber auf dem falschen Platz
       *[other] { $count } Ziffern sind richtig, aber auf dem falschen Platz
    }
lock-both =
    { $placed ->
        [one] { $count } Ziffern sind richtig, aber nur eine ist auf ihrem Platz
       *[other] { $count } Ziffern sind richtig, aber nur { $placed } sind auf ihrem Platz
    }
