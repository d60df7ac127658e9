### Parts of sentences: lists, numbers, rows and places.
### Model-made translation.

parts-language = Nederlands
parts-direction = ltr
parts-decimal-mark = ,
parts-percent = { $number }%
parts-seconds = { $count } s
parts-comma = { $first }, { $next }
parts-and = { $others } en { $last }
parts-semicolon = { $first }; { $next }
parts-semicolon-and = { $others }; en { $last }
parts-nor-comma = { $first }, { $next }
parts-nor = { $others } en { $last }
parts-or = { $others } of { $last }
parts-labelled = { $label }: { $value }
parts-rows =
    { $count ->
        [one] rij { $numbers }
       *[other] de rijen { $numbers }
    }
parts-places =
    { $count ->
        [one] plek { $numbers }
       *[other] de plekken { $numbers }
    }
parts-in-places = { $flowers } op { $places }
