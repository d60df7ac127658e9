### A lock’s clues in words. digits/ has the other words that differ for a lock.

lock-nothing = Nothing is right
lock-none-placed = No digit is in its place
# $count (Number)
lock-placed =
    { $count ->
        [one] One digit is right, and in the right place
       *[other] { $count } digits are right, and in the right places
    }
# $count (Number)
lock-misplaced =
    { $count ->
        [one] One digit is right, but in the wrong place
       *[other] { $count } digits are right, but in the wrong places
    }
# $count (Number), $placed (Number)
lock-both =
    { $placed ->
        [one] { $count } digits are right, but only one is in its place
       *[other] { $count } digits are right, but only { $placed } are in their places
    }
