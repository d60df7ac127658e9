### What each technique tells, in words for a child of eight.

# $row (Number)
reasons-all-red = Row { $row } has only red dots. None of its flowers is in the answer.
# $row (Number)
reasons-all-orange = Row { $row } has only orange dots. The answer has the same flowers, but each in another place.
# $row (Number)
reasons-no-green = Row { $row } has no green dot. None of its flowers is in the right place.
# $row (Number)
reasons-no-red = Row { $row } has no red dot. The answer has only these flowers.
# $row (Number), $flower (Flower), $count (Number)
reasons-count = Row { $row } shows only { flowers-the }. Its green dots count how many the answer has: { $count }.
# “It” is $flower.
# $places (String), $flower (Flower)
reasons-only-fits = It fits only in { $places }.
# “It” is $flower.
# $places (String), $flower (Flower)
reasons-already-have = You already have it in { $places }.
# $row (Number), $green-dots (String), $places (String)
reasons-greens-needed = Row { $row } has { $green-dots }. Green is only possible in { $places }.
# $row (Number), $green-dots (String), $places (String)
reasons-greens-found = Row { $row } has { $green-dots }. You already found green in { $places }, so the rest is not green.
# $row (Number), $flowers-in-places (String)
reasons-no-orange = Row { $row } has no orange dot. You know that { $flowers-in-places } cannot be green. Without orange, that flower can stand only where this row shows it.
# $row (Number), $places (String)
reasons-matches-found = What you found in { $places } already gives row { $row } all its dots that are not red. Its other flowers are red.
# $count is how many $flowers names.
# $row (Number), $flowers (String), $matches (String), $count (Number)
reasons-kind-needed = Row { $row } needs { $matches }, and no more of its flowers still fit than that. So it needs { $flowers } too, and there is only one way.
# $row (Number), $places (String)
reasons-matches-needed = Row { $row } still needs matches for its dots. They fit only in { $places }, so no other flower goes there.
# $row (Number), $other-row (Number), $place (String)
reasons-one-difference = Rows { $row } and { $other-row } differ only in { $place }, and have just as much green. So neither is green there.
# $row (Number), $other-row (Number)
reasons-equal-greens = Rows { $row } and { $other-row } have just as much green. Where they differ, row { $row } cannot be green. So row { $other-row } is not green there either.
# $row (Number), $other-row (Number), $green-dots (String), $places (String)
reasons-extra-greens = Row { $row } has { $green-dots } more than row { $other-row }. Look where they differ: the extra green can only be in { $places }.
# $row (Number), $other-row (Number), $how-many (String), $flowers (String)
reasons-compare-flowers = Forget the order. Row { $other-row } has { $how-many } that row { $row } does not have, and just as many more red dots. So red goes to { $flowers }.
# $row (Number), $other-row (Number)
reasons-rows-together = Rows { $row } and { $other-row } share no flower. Together they have a match for every place. So the answer has no other flowers.

# $count (Number)
reasons-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
# $count (Number)
reasons-green-dots =
    { $count ->
        [one] { $count } green dot
       *[other] { $count } green dots
    }
