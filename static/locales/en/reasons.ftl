### Why each technique holds, in words for a child of eight. proof.ftl has what follows from it.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.

# $row (Number)
reasons-all-red = Row { $row } has only red dots.
# $row (Number)
reasons-all-orange = Row { $row } has only orange dots.
# $row (Number)
reasons-no-green = Row { $row } has no green dot.
# $row (Number)
reasons-no-red = Row { $row } has no red dot.
# $has (String), $places (String), $count (Number)
reasons-one-place-left =
    { $count ->
        [one] The answer has { $has }, and only { $places } for it.
       *[other] The answer has { $has }, and only { $places } for them.
    }
# $row (Number), $flower (Flower), $green-dots (String)
reasons-count = Row { $row } is all { flowers-plural }, and has { $green-dots }.
# $places (String), $row (Number), $count (Number)
reasons-greens-needed =
    { $count ->
        [one] Only { $places } can give row { $row } its green dot.
       *[other] Only { $places } can give row { $row } its { $count } greens.
    }
# $row (Number), $count (Number), $places (String)
reasons-greens-found =
    { $count ->
        [one] Row { $row }’s only green dot is for { $places }.
       *[other] Row { $row }’s { $count } green dots are for { $places }.
    }
# $row (Number), $count (Number), $flower (Flower)
reasons-no-orange =
    { $count ->
        [one] Row { $row } has no orange dot, and its { $flower } cannot be green.
       *[other] Row { $row } has no orange dot, and its { flowers-plural } cannot be green.
    }
# $row (Number), $flower (Flower), $places (String), $elsewhere (String)
reasons-would-be-orange = Row { $row } has no orange dot. Its { $flower } in { $places } cannot be green, so { flowers-a } in { $elsewhere } would make it orange.
# $row (Number), $lacks (String), $flower (Flower), $elsewhere (String)
reasons-green-or-out = Row { $row } has no orange dot. With { $lacks }, { flowers-a } in { $elsewhere } would give it one.
# $row (Number), $count (Number), $flower (Flower), $elsewhere (String)
reasons-not-all-green =
    { $count ->
        [one] Row { $row } has no green dot left for its { $flower }, and no orange dot. A { $flower } in { $elsewhere } would give it one.
       *[other] Row { $row }’s { $count } { flowers-plural } cannot all be green, and it has no orange dot. A { $flower } in { $elsewhere } would give it one.
    }
# $dots is one of the three messages after this one.
# $has (String), $row (Number), $dots (String)
reasons-kind-out = The answer has { $has }, which explains row { $row }’s { $dots }.
# $count (Number)
reasons-its-greens =
    { $count ->
        [one] green dot
       *[other] green dots
    }
# $count (Number)
reasons-its-oranges =
    { $count ->
        [one] orange dot
       *[other] orange dots
    }
reasons-its-greens-and-oranges = green and orange dots
# $lacks (String), $row (Number), $count (Number)
reasons-kind-in =
    { $count ->
        [one] There is { $lacks }, which explains row { $row }’s red dot.
       *[other] There is { $lacks }, which explains row { $row }’s red dots.
    }
# $has (String), $row (Number)
reasons-must-be-green = The answer has { $has }, and row { $row } has no orange dot.
# $has (String)
reasons-places-full = The answer has { $has }, which fills every place.
# $flowers is “3 tulips”.
# $row (Number), $flowers (String), $count (Number)
reasons-at-most =
    { $count ->
        [one] Row { $row } has { $flowers }, but only one green or orange dot.
       *[other] Row { $row } has { $flowers }, but only { $count } green or orange dots.
    }
# $has (String), $row (Number), $count (Number), $flowers (String)
reasons-at-most-left =
    { $count ->
        [one] The answer has { $has }, so row { $row } has only one green or orange dot left for its { $flowers }.
       *[other] The answer has { $has }, so row { $row } has only { $count } green or orange dots left for its { $flowers }.
    }
# $row (Number), $flowers (String), $count (Number)
reasons-at-least =
    { $count ->
        [one] Row { $row } has { $flowers }, but only one red dot.
       *[other] Row { $row } has { $flowers }, but only { $count } red dots.
    }
# $lacks (String), $row (Number), $count (Number), $flowers (String)
reasons-at-least-left =
    { $count ->
        [one] There is { $lacks }, so row { $row } has only one red dot left for its { $flowers }.
       *[other] There is { $lacks }, so row { $row } has only { $count } red dots left for its { $flowers }.
    }

## Filling the answer: one of the first two messages, and then one of the others.

# $count (Number), $row (Number)
reasons-not-red =
    { $count ->
        [0] The answer has none of row { $row }’s flowers.
       *[other] The answer has just { $count } of row { $row }’s flowers.
    }
# $count (Number), $row (Number), $has (String)
reasons-not-red-and =
    { $count ->
        [0] The answer has none of row { $row }’s flowers, but it has { $has }.
       *[other] The answer has { $count } of row { $row }’s flowers, and also { $has }.
    }
reasons-fills = That fills every place.
# $shown (Number), $flowers (String)
reasons-room-for =
    { $shown ->
        [0] That leaves room for only { $flowers }.
       *[other] That leaves room for only { $flowers } more than the row shows.
    }
# $flower (Flower)
reasons-rest-is = Only extra { flowers-plural } can fill up the answer.
# $has (String), $flower (Flower)
reasons-rest-is-but = Apart from { $has }, only extra { flowers-plural } can fill up the answer.

## Where a flower can stand. $elsewhere is “place 1 or 3”.

# $row (Number), $green-dots (String), $places (String), $lacks (String), $flower (Flower), $elsewhere (String)
reasons-spoils-greens = Row { $row } needs { $green-dots } from { $places }. With { $lacks }, { flowers-a } in { $elsewhere } would leave too few.
# $count is how many flowers $has names.
# $has (String), $flower (Flower), $elsewhere (String), $count (Number), $row (Number)
reasons-forces-greens =
    { $count ->
        [one] The answer has { $has }. A { $flower } in { $elsewhere } pushes it to where row { $row } shows it: too many greens.
       *[other] The answer has { $has }. A { $flower } in { $elsewhere } pushes them to where row { $row } shows them: too many greens.
    }
# $has (String), $lacks (String)
reasons-has-and-lacks = The answer has { $has }, but { $lacks }.
# $flower (Flower), $elsewhere (String), $flowers (String), $row (Number), $count (Number)
reasons-makes-oranges =
    { $count ->
        [one] A { $flower } in { $elsewhere } would make { $flowers } orange in row { $row }, which has only one orange dot.
       *[other] A { $flower } in { $elsewhere } would make { $flowers } orange in row { $row }, which has only { $count } orange dots.
    }
# $count (Number), $row (Number), $places (String)
reasons-matches-needed = The answer has { $count } of row { $row }’s flowers, and only { $places } can take one.
# $count (Number), $row (Number), $has (String), $places (String)
reasons-more-matches-needed = The answer has { $count } of row { $row }’s flowers. You have placed { $has }, and only { $places } can take the rest.

## Two rows. $rows is “rows 1 and 3”.

# $reds is one of the three messages after this one.
# $row (Number), $other-row (Number), $new (String), $old (String), $reds (String)
reasons-swap = Compared with row { $row }, row { $other-row } has { $new } instead of { $old }, and { $reds }.
# $count (Number)
reasons-more-red =
    { $count ->
        [one] one more red
       *[other] { $count } more reds
    }
reasons-same-red = just as many reds
# $count (Number)
reasons-less-red =
    { $count ->
        [one] one red fewer
       *[other] { $count } reds fewer
    }
# $has (String)
reasons-known-in = The answer has { $has }.
# $lacks (String)
reasons-known-out = There is { $lacks }.

# $row (Number), $other-row (Number), $places (String)
reasons-differ-equally = Rows { $row } and { $other-row } differ only in { $places }, and have just as many greens.
# $row (Number), $other-row (Number), $places (String), $greener-row (Number), $count (Number)
reasons-differ =
    { $count ->
        [one] Rows { $row } and { $other-row } differ only in { $places }, and row { $greener-row } has one more green.
       *[other] Rows { $row } and { $other-row } differ only in { $places }, and row { $greener-row } has { $count } more greens.
    }
# $row (Number), $other-row (Number)
reasons-same-green = Rows { $row } and { $other-row } have just as many greens.
# $row (Number), $count (Number), $other-row (Number)
reasons-more-green =
    { $count ->
        [one] Row { $row } has one more green than row { $other-row }.
       *[other] Row { $row } has { $count } more greens than row { $other-row }.
    }
# In these two, $greens is one of the two messages after them.
# $greens (String)
reasons-apart = Where they differ, { $greens }.
# $row (Number), $places (String), $greens (String)
reasons-apart-and = Where they differ, row { $row } is green in { $places }, and { $greens }.
# $row (Number)
reasons-not-green = row { $row } cannot be green
# $row (Number), $places (String)
reasons-green-only-in = row { $row } can be green only in { $places }

# $count (Number), $row (Number), $other-count (Number), $other-row (Number)
reasons-together-apart = The answer has { $count } of row { $row }’s flowers and { $other-count } of row { $other-row }’s, and they share none.
# $count (Number), $row (Number), $other-count (Number), $other-row (Number), $shared (String)
reasons-together-sharing = The answer has { $count } of row { $row }’s flowers and { $other-count } of row { $other-row }’s, and they share only { $shared }.
reasons-fills-even-so = Even counting that once, it makes the whole answer.

# $rows (String), $count (Number)
reasons-greens-together =
    { $count ->
        [one] Together, { $rows } have one green.
       *[other] Together, { $rows } have { $count } greens.
    }
# $places (String), $count (Number)
reasons-one-each =
    { $count ->
        [one] That needs a green in { $places }.
       *[other] That needs a green in each of { $places }.
    }
# $count (Number)
reasons-few-apart =
    { $count ->
        [0] They can get them only where they agree.
       *[other] Where they differ they get only { $count }, so they share the rest.
    }
# $places (String), $other-places (String)
reasons-two-and-one-each = That needs both green in { $places }, and one in { $other-places }.
