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

# $place (Number)
help-ask-goes-in = Which flower goes in place { $place }?
# $place (Number)
help-ask-not-in = Which flower cannot be in place { $place }?
help-ask-in = Which flower must be in the answer?
help-ask-out = Which flower can you rule out?
# $count (Number)
help-ask-one-more = Which flower must come at least { $count } times?
# $count (Number)
help-ask-no-more = Which flower cannot come { $count } times?
help-choices = Choose a flower
# $reason (String)
help-chose-right = Yes! { $reason }
# $question (String)
help-chose-wrong = Try another. { $question }
help-working = Thinking
help-stop-working = Stop

help-check-tray = Look at your tray.
# $flower (Flower)
help-wrong-half = Your tray is wrong about { flowers-the }.
# $flower (Flower)
help-untray = So { flowers-the } comes off the tray.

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
