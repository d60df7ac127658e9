### Hints, crossing out, and “Why?”.

help-hint = Hint, for half the coins
help-hint-more = More of this hint
help-close = Close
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

# $place (Number)
help-check-marks = Look at your crosses under place { $place }.
# $place (Number)
help-crossed-too-soon = One flower under place { $place } is crossed out too soon. No row rules it out.
# $flower-in-place (String)
help-uncross = Take the cross off { $flower-in-place }.
help-all-found = One flower is left for each place. Put them in the row and press OK.

help-why = Why?
help-show-why = Why? Show me
help-step-back = Previous step
help-step-on = Next step
# $number (Number), $count (Number)
help-step-of = Step { $number } of { $count }
# $rows (String)
help-compare = With your answer, the rows would get the dots on the right. Those do not match for { $rows }.
# $dots (String)
help-would-get = Your answer would give it { $dots }.
