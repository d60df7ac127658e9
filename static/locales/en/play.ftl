### A puzzle in play.

# $number (Number), $count (Number)
play-puzzle-of = Puzzle { $number } of { $count }
play-clues = Clues
# $row (Number), $flowers (String), $dots (String)
play-clue = Row { $row }: { $flowers }, with { $dots }.
play-your-answer = Your answer
# $place (Number), $holds (String)
play-place = Place { $place }: { $holds }
play-empty = empty
play-flowers = Flowers to choose from
# A flower to choose, with its key.
# $flower (Flower), $digit (Number)
play-pick = { $flower }, { $digit }
play-keys = Digits place flowers, arrows move, Backspace takes one away, and Enter answers. X crosses out, and H gives a hint.
# While the letter and number keys are turned off.
play-keys-off = Arrows choose flowers, Backspace takes one away, and Enter answers.
play-ok = OK
play-skip = Skip
play-next = Next
play-pause = Pause
play-resume = Play on
# $score (Number)
play-score = Score: { $score }
play-coins-hidden = The coins are hidden

play-key = What the dots mean
play-key-green = Right place
play-key-orange = Other place
play-key-red = No match
play-key-red-exact = Not here
play-help-green = Green: a flower of this row is in the right place.
play-help-orange = Orange: a flower of this row belongs in another place.
play-help-red = Red: a flower of this row has no match left in the answer.
play-help-red-exact = Red: a flower of this row is not in the right place.
play-help-goal = One row of flowers fits all the dots. Find it! The dots do not say which flower they mean.
play-help-pairs = Each flower of the answer matches only one flower of a row.
play-note-paper = Here one flower can give several orange dots.
play-note-no-repeats = Each flower only once.

play-row-full = The row is full. Press OK, or take a flower away.
play-right = Well done!
play-wrong = Not quite
play-timeout = Time is up
play-skipped = Skipped
# $flowers (String)
play-answer-was = The answer is { $flowers }.
# $coins (String)
play-won = You win { $coins }.
# $coins (String)
play-lost = That costs { $coins }.
# $rows (String)
play-contradicts = Your answer does not fit { $rows }.
# $numbers (String), $count (Number)
play-still-empty =
    { $count ->
        [one] Place { $numbers } is still empty.
       *[other] Places { $numbers } are still empty.
    }

# $count (Number)
play-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
# $count (Number)
play-coins-left =
    { $count ->
        [one] { $count } coin left
       *[other] { $count } coins left
    }
