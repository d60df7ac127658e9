### Parts of sentences: lists, numbers, rows and places.
### Model-made translation.

parts-language = Deutsch
parts-direction = ltr
parts-decimal-mark = ,
parts-percent = { $number } %
parts-seconds = { $count } s
parts-comma = { $first }, { $next }
parts-and = { $others } und { $last }
parts-semicolon = { $first }; { $next }
parts-semicolon-and = { $others }; und { $last }
parts-nor-comma = { $first }, { $next }
parts-nor = { $others } und { $last }
parts-or = { $others } oder { $last }
parts-labelled = { $label }: { $value }
# “Reihe 1 und 3” and “Platz 1 und 3” are the same in every case.
parts-rows = Reihe { $numbers }
parts-places = Platz { $numbers }
parts-in-places = { $flowers } auf { $places }
