### Parts of sentences: lists, numbers, rows and places.

# The language’s name for itself.
parts-language = English
# ltr for a language that runs from left to right, and otherwise rtl.
parts-direction = ltr
parts-decimal-mark = .
# $number (Number)
parts-percent = { $number }%
# $count (Number)
parts-seconds = { $count } s
# Between the items of a list.
# $first (String), $next (String)
parts-comma = { $first }, { $next }
# Before the last item of a list.
# $others (String), $last (String)
parts-and = { $others } and { $last }
# The same two, between items that are lists themselves.
# $first (String), $next (String)
parts-semicolon = { $first }; { $next }
# $others (String), $last (String)
parts-semicolon-and = { $others }; and { $last }
# The same two, in a list such as “no tulip, no daisy and no rose”.
# $first (String), $next (String)
parts-nor-comma = { $first }, { $next }
# $others (String), $last (String)
parts-nor = { $others } and { $last }
# $others (String), $last (String)
parts-or = { $others } or { $last }
# $label (String), $value (String)
parts-labelled = { $label }: { $value }
# $numbers is a list such as “1, 2 and 4”, and $count is its length.
# $numbers (String), $count (Number)
parts-rows =
    { $count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
# $numbers (String), $count (Number)
parts-places =
    { $count ->
        [one] place { $numbers }
       *[other] places { $numbers }
    }
# $flowers (String), $places (String)
parts-in-places = { $flowers } in { $places }
