### Why each technique holds, in words for a child of eight. proof.ftl has what follows from it.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.
### Model-made translation.

reasons-all-red = Reihe { $row } hat nur rote Punkte.
reasons-all-orange = Reihe { $row } hat nur orange Punkte.
reasons-no-green = Reihe { $row } hat keinen grünen Punkt.
reasons-no-red = Reihe { $row } hat keinen roten Punkt.
reasons-one-place-left =
    { $count ->
        [one] Die Lösung hat { $has }, und dafür bleibt nur { $places }.
       *[other] Die Lösung hat { $has }, und dafür bleiben nur { $places }.
    }
reasons-count = Reihe { $row } zeigt nur { flowers-plural } und hat { $green-dots }.
reasons-greens-needed =
    { $count ->
        [one] Reihe { $row } kann ihren grünen Punkt nur für { $places } bekommen.
       *[other] Reihe { $row } kann ihre { flowers-number } grünen Punkte nur für { $places } bekommen.
    }
reasons-greens-found =
    { $count ->
        [one] Der einzige grüne Punkt von Reihe { $row } gehört zu { $places }.
       *[other] Die { flowers-number } grünen Punkte von Reihe { $row } gehören zu { $places }.
    }
reasons-no-orange =
    { $count ->
        [one] Reihe { $row } hat keinen orangen Punkt, und { flowers-the } darin kann nicht grün sein.
       *[other] Reihe { $row } hat keinen orangen Punkt, und die { flowers-plural } darin können nicht grün sein.
    }
reasons-would-be-orange = Reihe { $row } hat keinen orangen Punkt, und { flowers-the } auf { $places } kann nicht grün sein. Darum würde { flowers-a } auf { $elsewhere } einen orangen Punkt geben.
reasons-green-or-out = Reihe { $row } hat keinen orangen Punkt. Die Lösung hat { $lacks }. Darum würde { flowers-a } auf { $elsewhere } einen orangen Punkt geben.
reasons-not-all-green =
    { $count ->
        [one] Reihe { $row } hat für { flowers-the } keinen grünen Punkt übrig, und sie hat keinen orangen. Aber { flowers-a } auf { $elsewhere } würde ihr einen orangen geben.
       *[other] Die { flowers-count } in Reihe { $row } können nicht alle grün sein, und die Reihe hat keinen orangen Punkt. Aber { flowers-a } auf { $elsewhere } würde ihr einen geben.
    }
reasons-kind-out = Die Lösung hat { $has }. Das erklärt { $dots } in Reihe { $row }.
reasons-its-greens =
    { $count ->
        [one] den grünen Punkt
       *[other] die grünen Punkte
    }
reasons-its-oranges =
    { $count ->
        [one] den orangen Punkt
       *[other] die orangen Punkte
    }
reasons-its-greens-and-oranges = die grünen und orangen Punkte
reasons-kind-in =
    { $count ->
        [one] Die Lösung hat { $lacks }. Das erklärt den roten Punkt in Reihe { $row }.
       *[other] Die Lösung hat { $lacks }. Das erklärt die roten Punkte in Reihe { $row }.
    }
reasons-must-be-green = Die Lösung hat { $has }, und Reihe { $row } hat keinen orangen Punkt.
reasons-places-full = Die Lösung hat { $has }. Damit sind alle Plätze voll.
reasons-at-most =
    { $count ->
        [0] Reihe { $row } hat { $flowers }, aber keinen grünen oder orangen Punkt.
        [one] Reihe { $row } hat { $flowers }, aber nur einen grünen oder orangen Punkt.
       *[other] Reihe { $row } hat { $flowers }, aber nur { flowers-number } grüne oder orange Punkte.
    }
reasons-at-most-left =
    { $count ->
        [0] Die Lösung hat { $has }. Darum bleibt für { $flowers } in Reihe { $row } kein grüner oder oranger Punkt übrig.
        [one] Die Lösung hat { $has }. Darum bleibt für { $flowers } in Reihe { $row } nur ein grüner oder oranger Punkt übrig.
       *[other] Die Lösung hat { $has }. Darum bleiben für { $flowers } in Reihe { $row } nur { flowers-number } grüne oder orange Punkte übrig.
    }
reasons-at-least =
    { $count ->
        [0] Reihe { $row } hat { $flowers }, aber keinen roten Punkt.
        [one] Reihe { $row } hat { $flowers }, aber nur einen roten Punkt.
       *[other] Reihe { $row } hat { $flowers }, aber nur { flowers-number } rote Punkte.
    }
reasons-at-least-left =
    { $count ->
        [0] Die Lösung hat { $lacks }. Darum bleibt für { $flowers } in Reihe { $row } kein roter Punkt übrig.
        [one] Die Lösung hat { $lacks }. Darum bleibt für { $flowers } in Reihe { $row } nur ein roter Punkt übrig.
       *[other] Die Lösung hat { $lacks }. Darum bleiben für { $flowers } in Reihe { $row } nur { flowers-number } rote Punkte übrig.
    }

reasons-from-row =
    { $count ->
        [0] keine Blume aus Reihe { $row }
        [one] eine Blume aus Reihe { $row }
       *[other] { flowers-number } Blumen aus Reihe { $row }
    }
reasons-not-red =
    { $count ->
        [0] Die Lösung hat { reasons-from-row }.
       *[other] Die Lösung hat nur { reasons-from-row }.
    }
reasons-not-red-and =
    { $count ->
        [0] Die Lösung hat { reasons-from-row }, aber sie hat { $has }.
       *[other] Die Lösung hat { reasons-from-row } und außerdem { $has }.
    }
reasons-fills = Damit sind alle Plätze voll.
reasons-room-for =
    { $shown ->
        [0] Damit bleibt nur Platz für { $flowers }.
       *[other] Damit bleibt nur Platz für { $flowers } mehr, als die Reihe zeigt.
    }
reasons-rest-is = Nur weitere { flowers-plural } können die Lösung auffüllen.
reasons-rest-is-but = Bis auf { $has } können nur weitere { flowers-plural } die Lösung auffüllen.

reasons-spoils-greens = Reihe { $row } braucht { $green-dots } von { $places }. Die Lösung hat { $lacks }. Darum würde { flowers-a } auf { $elsewhere } zu wenig Grün übrig lassen.
reasons-forces-greens = Die Lösung hat { $has }. Steht { flowers-a } auf { $elsewhere }, musst du { $has } so setzen wie in Reihe { $row }. Das gibt zu viel Grün.
reasons-has-and-lacks = Die Lösung hat { $has }, aber { $lacks }.
reasons-makes-oranges =
    { $count ->
        [0] Steht { flowers-a } auf { $elsewhere }, macht das { $flowers } in Reihe { $row } orange. Die Reihe hat aber keinen orangen Punkt.
        [one] Steht { flowers-a } auf { $elsewhere }, macht das { $flowers } in Reihe { $row } orange. Die Reihe hat aber nur einen orangen Punkt.
       *[other] Steht { flowers-a } auf { $elsewhere }, macht das { $flowers } in Reihe { $row } orange. Die Reihe hat aber nur { flowers-number } orange Punkte.
    }
reasons-matches-needed =
    { $count ->
        [one] Die Lösung hat { reasons-from-row }, und die kann nur auf { $places } stehen.
       *[other] Die Lösung hat { reasons-from-row }, und die können nur auf { $places } stehen.
    }
reasons-more-matches-needed = Die Lösung hat { reasons-from-row }. Du hast schon { $has } gesetzt, und der Rest kann nur auf { $places } stehen.

reasons-swap = Im Vergleich zu Reihe { $row } tauscht Reihe { $other-row } { $old } gegen { $new } und hat { $reds }.
reasons-more-red =
    { $count ->
        [one] einen roten Punkt mehr
       *[other] { flowers-number } rote Punkte mehr
    }
reasons-same-red = genauso viele rote Punkte
reasons-less-red =
    { $count ->
        [one] einen roten Punkt weniger
       *[other] { flowers-number } rote Punkte weniger
    }
reasons-known-in = Die Lösung hat { $has }.
reasons-known-out = Die Lösung hat { $lacks }.

reasons-differ-equally = Reihe { $row } und { $other-row } unterscheiden sich nur auf { $places } und haben gleich viele grüne Punkte.
reasons-differ = Reihe { $row } und { $other-row } unterscheiden sich nur auf { $places }, und Reihe { $greener-row } hat { flowers-green-dots } mehr.
reasons-same-green = Reihe { $row } und { $other-row } haben gleich viele grüne Punkte.
reasons-more-green = Reihe { $row } hat { flowers-green-dots } mehr als Reihe { $other-row }.
reasons-apart = Wo sie sich unterscheiden, gilt: { $greens }.
reasons-apart-and = Wo sie sich unterscheiden, gilt: Reihe { $row } ist auf { $places } grün, und { $greens }.
reasons-not-green = Reihe { $row } kann nicht grün sein
reasons-green-only-in = Reihe { $row } kann nur auf { $places } grün sein

reasons-from-other-row =
    { $other-count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
       *[other] { $other-count }
    } aus Reihe { $other-row }
reasons-together-apart = Die Lösung hat { reasons-from-row } und { reasons-from-other-row }. Die beiden Reihen haben nichts gemeinsam.
reasons-together-sharing = Die Lösung hat { reasons-from-row } und { reasons-from-other-row }. Die beiden Reihen haben nur { $shared } gemeinsam.
reasons-fills-even-so = Auch wenn du das Gemeinsame nur einmal zählst, sind damit alle Plätze voll.

reasons-greens-together = { $rows } haben zusammen { flowers-green-dots }.
reasons-one-each =
    { $count ->
        [one] Dafür muss es auf { $places } einmal Grün geben.
       *[other] Dafür muss es auf { $places } je einmal Grün geben.
    }
reasons-few-apart =
    { $count ->
        [0] Grün können sie nur dort sein, wo sie gleich sind.
       *[other] Wo sie sich unterscheiden, bekommen sie nur { flowers-green-dots }. Den Rest bekommen sie dort, wo sie gleich sind.
    }
reasons-two-and-one-each = Dafür müssen auf { $places } beide grün sein und auf { $other-places } eine von beiden.
