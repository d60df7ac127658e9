### In place of the usual words, where a puzzle is a lock with digits.

-tulip =
    { $form ->
        [plural] 1s
       *[singular] 1
    }
    .gender = other
-sunflower =
    { $form ->
        [plural] 2s
       *[singular] 2
    }
    .gender = other
-bluebell =
    { $form ->
        [plural] 3s
       *[singular] 3
    }
    .gender = other
-daisy =
    { $form ->
        [plural] 4s
       *[singular] 4
    }
    .gender = other
-lavender =
    { $form ->
        [plural] 5s
       *[singular] 5
    }
    .gender = other
-rose =
    { $form ->
        [plural] 6s
       *[singular] 6
    }
    .gender = other
-lily =
    { $form ->
        [plural] 7s
       *[singular] 7
    }
    .gender = other
-clover =
    { $form ->
        [plural] 8s
       *[singular] 8
    }
    .gender = vowel
-lotus =
    { $form ->
        [plural] 9s
       *[singular] 9
    }
    .gender = other
-dandelion =
    { $form ->
        [plural] 0s
       *[singular] 0
    }
    .gender = other

flowers-a =
    { GENDER($flower) ->
        [vowel] an { $flower }
       *[other] a { $flower }
    }
flowers-a-first =
    { GENDER($flower) ->
        [vowel] An { $flower }
       *[other] A { $flower }
    }
flowers-count =
    { $count ->
        [1] one { $flower }
        [2] two { flowers-plural }
        [3] three { flowers-plural }
        [4] four { flowers-plural }
        [5] five { flowers-plural }
        [6] six { flowers-plural }
       *[other] { $count } × { $flower }
    }
flowers-at-least = at least { flowers-count }
play-pick = { $digit }
play-keys = Type the digits. Arrows move, Backspace takes one away, and Enter answers. X crosses out, and H gives a hint.
play-help-goal = One code opens the lock, and fits every clue. Find it! The clues do not say which digit they mean.
help-cross = Cross out the { $digit }
help-note-in = The answer has the digit { $digit }
lesson-task = One code opens the lock, and fits every clue. Find it, and circle one digit in each box.

play-flowers = Digits to choose from
play-keys-off = Arrows choose digits, Backspace takes one away, and Enter answers.
play-help-green = Green: a digit of this row is in the right place.
play-help-orange = Orange: a digit of this row belongs in another place.
play-help-red = Red: a digit of this row has no match left in the answer.
play-help-red-exact = Red: a digit of this row is not in the right place.
play-help-pairs = Each digit of the answer matches only one digit of a row.
play-note-paper = Here one digit can give several orange dots.
play-note-no-repeats = Each digit only once.
play-row-full = The row is full. Press OK, or take a digit away.
help-marks = Cross out digits for place { $place }. Left: { $flowers }
help-crossing = Press the digits that cannot be in place { $place }.
help-noting-in = Press the digits that must be in the answer.
help-noting-out = Press the digits that are not in the answer.
help-choices = Choose a digit
help-orange-as-green = Orange is not green. In row { $row }, orange means that a digit belongs in another place.
help-lined-up = The dots are not in the order of the digits. See how they go in row { $row }.
hints-ask-goes-in = Which digit goes in place { $place }?
hints-ask-not-in = Which digit cannot be in place { $place }?
hints-ask-in = Which digit must be in the answer?
hints-ask-out = Which digit can you rule out?
hints-ask-one-more = Which digit must come at least { $count } times?
hints-ask-no-more = Which digit cannot come { $count } times?
hints-crossed-too-soon = One digit under place { $place } is crossed out too soon. No row rules it out.
hints-all-found = One digit is left for each place. Put them in the row and press OK.
ideas-red = Red means no. This digit is not in the answer.
ideas-green = Green means yes. One digit is in the right place, but the dot does not say which.
ideas-unseen = The answer can hold a digit that no row shows.
ideas-orange = Orange means: right digit, wrong place. Move it!
ideas-in-turn = One row rules a digit out. Then another row makes sense.
ideas-repeats = A digit can come twice. Each digit of the answer gives only one dot.
ideas-comparing = Two rows are almost the same. The digit that changes makes the dots change.
ideas-counting = Count the dots that are not red. That many of these digits are in.
ideas-supposing = Try a digit in your head. If the dots go wrong, it cannot be there.
proof-try-each = Now try each digit that is left for { $place }: { $flowers }.
proof-nothing-left = But then no digit is left for place { $place }.
reasons-not-all-green =
    { $count ->
        [one] Row { $row } has no green dot left for its { $flower }, and no orange dot. { flowers-a-first } in { $elsewhere } would give it one.
       *[other] Row { $row }’s { flowers-count } cannot all be green, and it has no orange dot. { flowers-a-first } in { $elsewhere } would give it one.
    }
reasons-not-red =
    { $count ->
        [0] The answer has none of row { $row }’s digits.
       *[other] The answer has just { $count } of row { $row }’s digits.
    }
reasons-not-red-and =
    { $count ->
        [0] The answer has none of row { $row }’s digits, but it has { $has }.
       *[other] The answer has { $count } of row { $row }’s digits, and also { $has }.
    }
reasons-forces-greens =
    { $count ->
        [one] The answer has { $has }. { flowers-a-first } in { $elsewhere } pushes it to where row { $row } shows it: too many greens.
       *[other] The answer has { $has }. { flowers-a-first } in { $elsewhere } pushes them to where row { $row } shows them: too many greens.
    }
reasons-makes-oranges =
    { $count ->
        [one] { flowers-a-first } in { $elsewhere } would make { $flowers } orange in row { $row }, which has only one orange dot.
       *[other] { flowers-a-first } in { $elsewhere } would make { $flowers } orange in row { $row }, which has only { $count } orange dots.
    }
reasons-matches-needed = The answer has { $count } of row { $row }’s digits, and only { $places } can take one.
reasons-more-matches-needed = The answer has { $count } of row { $row }’s digits. You have placed { $has }, and only { $places } can take the rest.
reasons-together-apart = The answer has { $count } of row { $row }’s digits and { $other-count } of row { $other-row }’s, and they share none.
reasons-together-sharing = The answer has { $count } of row { $row }’s digits and { $other-count } of row { $other-row }’s, and they share only { $shared }.
options-kinds = Digits
pages-repeats = Digits may repeat
