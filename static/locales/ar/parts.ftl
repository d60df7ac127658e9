### Parts of sentences: lists, numbers, rows and places.
### Model-made translation.

parts-language = العربية
parts-direction = rtl
parts-decimal-mark = .
parts-percent = { $number }%
parts-seconds = { $count } ث
parts-comma = { $first }، { $next }
parts-and = { $others } و{ $last }
parts-semicolon = { $first }؛ و{ $next }
parts-semicolon-and = { $others }؛ و{ $last }
parts-nor-comma = { $first } ولا { $next }
parts-nor = { $others } ولا { $last }
parts-or = { $others } أو { $last }
parts-labelled = ⁨{ $label }⁩: { $value }
# These two stand as an object or after a preposition.
parts-rows =
    { $count ->
        [one] الصف { $numbers }
        [two] الصفين { $numbers }
       *[other] الصفوف { $numbers }
    }
parts-places =
    { $count ->
        [one] المكان { $numbers }
        [two] المكانين { $numbers }
       *[other] الأماكن { $numbers }
    }
parts-in-places = { $flowers } في { $places }
