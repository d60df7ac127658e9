### Parts of sentences: lists, numbers, rows and places.
### Model-made translation.

parts-language = Français
parts-direction = ltr
parts-decimal-mark = ,
parts-percent = { $number } %
parts-seconds = { $count } s
parts-comma = { $first }, { $next }
parts-and = { $others } et { $last }
parts-semicolon = { $first } ; { $next }
parts-semicolon-and = { $others } ; et { $last }
parts-nor-comma = { $first }, { $next }
parts-nor = { $others } et { $last }
parts-or = { $others } ou { $last }
parts-labelled = { $label } : { $value }
parts-rows =
    { $count ->
        [one] la ligne { $numbers }
       *[other] les lignes { $numbers }
    }
parts-places =
    { $count ->
        [one] la case { $numbers }
       *[other] les cases { $numbers }
    }
parts-in-places = { $flowers } dans { $places }
