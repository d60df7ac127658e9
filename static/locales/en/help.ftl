### Hints, crossing out, and “Why?”.

help-hint = Hint, for half the coins
help-hint-more = More of this hint
help-close = Close
help-next-idea = Next idea
help-read-aloud = Read aloud
help-show-how = Show me how
help-stop-showing = Stop showing me how

# $place (Number), $flowers (String)
help-marks = Cross out flowers for place { $place }. Left: { $flowers }
# $place (Number)
help-crossing = Press the flowers that cannot be in place { $place }.
# $flower (Flower), $digit (Number)
help-cross = Cross out { flowers-the }, { $digit }
# $place (Number), $flowers (String)
help-left-for = Left for place { $place }: { $flowers }
help-nothing = nothing

# $flowers (String)
help-tray-in = In the answer: { $flowers }
# $flowers (String)
help-tray-out = Not in the answer: { $flowers }
help-noting-in = Press the flowers that must be in the answer.
help-noting-out = Press the flowers that are not in the answer.
# $flower (Flower), $digit (Number)
help-note-in = The answer has { flowers-a }, { $digit }

help-choices = Choose a flower
# $reason (String)
help-chose-right = Yes! { $reason }
# $question (String)
help-chose-wrong = Try another. { $question }
help-working = Thinking
help-stop-working = Stop

## After a wrong answer that a misreading would explain.

# $row (Number)
help-orange-as-green = Orange is not green. In row { $row }, orange means that a flower belongs in another place.
# $flower (Flower), $row (Number)
help-counted-twice = One { $flower } in the answer counts for only one { $flower } in row { $row }.
# $row (Number)
help-lined-up = The dots are not in the order of the flowers. See how they go in row { $row }.
# $flower (Flower), $row (Number)
help-red-as-nowhere = The answer can have { flowers-a }, even if one in row { $row } gets a red dot.
# $row (Number)
help-row-ignored = Your answer fits every row but row { $row }.

help-why = Why?
help-show-why = Why? Show me
help-step-back = Previous step
help-step-on = Next step
# $number (Number), $count (Number)
help-step-of = Step { $number } of { $count }
# $dots (String)
help-would-get = Your answer would give it { $dots }.
