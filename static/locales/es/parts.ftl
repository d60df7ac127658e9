### Parts of sentences: lists, numbers, rows and places.
### Model-made translation.

parts-language = Español
parts-direction = ltr
parts-decimal-mark = ,
parts-percent = { $number }%
parts-seconds = { $count } s
parts-comma = { $first }, { $next }
parts-and = { $others } y { $last }
parts-semicolon = { $first }; { $next }
parts-semicolon-and = { $others }; y { $last }
parts-nor-comma = { $first }, ni { $next }
parts-nor = { $others } ni { $last }
parts-or = { $others } o { $last }
parts-labelled = { $label }: { $value }
parts-rows =
    { $count ->
        [one] la fila { $numbers }
       *[other] las filas { $numbers }
    }
parts-places =
    { $count ->
        [one] el lugar { $numbers }
       *[other] los lugares { $numbers }
    }
parts-in-places = { $flowers } en { $places }
