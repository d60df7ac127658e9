### A step of a proof: where to look, and what follows. reasons.ftl has why.
### $has is a list such as “a tulip and 2 roses”, and $lacks one such as “no tulip and no second rose”.
### Model-made translation.

proof-look-at = Schau dir { $rows } an.
proof-look-at-marks = Schau dir die Ablage und die Kreuze an.

proof-has = Also hat die Lösung { $has }.
proof-lacks = Also hat die Lösung { $lacks }.
proof-has-and-lacks = Also hat die Lösung { $has }, aber { $lacks }.
proof-just = Also hat die Lösung { $has } und sonst nichts.
proof-just-moved = Also hat die Lösung genau { $has }, nur steht alles auf einem anderen Platz.
proof-exactly = Also hat die Lösung genau { $has }.
proof-only-fits = Das passt nur auf { $places }.
proof-put = Setze also { $flowers-in-places }.
proof-cross-out = Streiche also { $flowers-in-places }.
proof-put-there = Setze also { $flowers } dorthin.
proof-copy = Übernimm also { $flowers } aus dieser Reihe.
proof-cross-out-there = Streiche dort also { $flowers }.
proof-also-cross-out = Streiche { $flowers-in-places }.
proof-leaves = Das lässt nur { $flowers-in-places } übrig.
proof-leaves-unseen = Das lässt nur { $flowers-in-places } übrig, auch wenn das in keiner Reihe zu sehen ist.
proof-used-up = Damit hast du { $flowers } aufgebraucht.
proof-used-up-and-leaves = Damit hast du { $flowers } aufgebraucht. Das lässt nur { $flowers-in-places } übrig.

proof-suppose = Angenommen, du setzt { $flower-in-place }.
proof-still-supposing = Immer noch angenommen: { $thought }
proof-would-have = Dann hätte die Lösung { $has }.
proof-would-lack = Dann hätte die Lösung { $lacks }.
proof-would-put = Dann müsstest du { $flowers-in-places } setzen.
proof-would-rule-out = Dann müsstest du { $flowers-in-places } streichen.
proof-try-each = Probiere jetzt jede Blume aus, die für { $place } übrig ist: { $flowers }.
proof-and-so-on = Die anderen Fälle gehen genauso schief.
proof-nothing-left = Aber dann bleibt für Platz { $place } keine Blume übrig.
proof-no-room = Aber die Lösung braucht { $has }, und dafür ist dann kein Platz.
proof-overfull = Aber dann hat die Lösung { $has }, und so viel passt nicht hinein.
proof-too-many-green =
    { $count ->
        [0] Aber dann ist Reihe { $row } auf { $places } grün. Sie hat jedoch keinen grünen Punkt.
       *[other] Aber dann ist Reihe { $row } auf { $places } grün. Sie hat jedoch nur { flowers-green-dots }.
    }
proof-no-green-left = Aber dann kann in Reihe { $row } nichts grün sein. Sie hat jedoch { $green-dots }.
proof-too-few-green = Aber Reihe { $row } hat { $green-dots }, und sie kann dann nur auf { $places } grün sein.
proof-too-few-red = Aber wenn die Lösung { $has } hat, bekommt Reihe { $row } zu wenige rote Punkte.
proof-too-many-red = Aber wenn die Lösung { $lacks } hat, bekommt Reihe { $row } zu viele rote Punkte.
proof-other-dots = Aber dann würde Reihe { $row } { $would-get } bekommen. Sie hat jedoch { $dots }.
