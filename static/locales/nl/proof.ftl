### A step of a proof: where to look, and what follows. reasons.ftl has why.
### Model-made translation.

proof-look-at = Kijk naar { $rows }.
proof-look-at-marks = Kijk naar het bakje en de kruisjes.

proof-has = Het antwoord heeft dus { $has }.
proof-lacks = Er is dus { $lacks }.
proof-has-and-lacks = Het antwoord heeft dus { $has }, maar { $lacks }.
proof-just = Het antwoord heeft dus alleen { $has }.
proof-just-moved = Het antwoord heeft dus alleen { $has }, elk op een andere plek.
proof-exactly = Het antwoord heeft dus precies { $has }.
proof-only-fits = Dat past alleen op { $places }.
proof-put = Zet dus { $flowers-in-places }.
proof-cross-out = Streep dus door: { $flowers-in-places }.
proof-put-there = Zet daar dus { $flowers }.
proof-copy = Neem dus { $flowers } uit die rij over.
proof-cross-out-there = Streep daar dus { $flowers } door.
proof-also-cross-out = Streep door: { $flowers-in-places }.
proof-leaves = Dan houd je over: { $flowers-in-places }.
proof-leaves-unseen = Die bloem staat in geen enkele rij, maar dan blijft over: { $flowers-in-places }.
proof-used-up = Daarmee heb je { $flowers } opgebruikt.
proof-used-up-and-leaves = Daarmee heb je { $flowers } opgebruikt, en houd je over: { $flowers-in-places }.

proof-suppose = Stel, je zet { $flower-in-place }.
proof-still-supposing = We doen nog steeds alsof. { $thought }
proof-would-have = Dan zou het antwoord { $has } hebben.
proof-would-lack = Dan zou er { $lacks } zijn.
proof-would-put = Dan zet je { $flowers-in-places }.
proof-would-rule-out = Dan valt dit af: { $flowers-in-places }.
proof-try-each = Probeer nu elke bloem die over is voor { $place }: { $flowers }.
proof-and-so-on = De andere gevallen lopen net zo vast.
proof-nothing-left = Maar dan is er geen bloem over voor plek { $place }.
proof-no-room = Maar het antwoord heeft { $has } nodig, en daar is dan geen plek voor.
proof-overfull = Maar dan heeft het antwoord { $has }, en dat past niet.
proof-too-many-green =
    { $count ->
        [0] Maar dan is rij { $row } groen op { $places }, en die heeft geen groene stip.
        [one] Maar dan is rij { $row } groen op { $places }, en die heeft maar één groene stip.
       *[other] Maar dan is rij { $row } groen op { $places }, en die heeft maar { $count } groene stippen.
    }
proof-no-green-left = Maar dan kan niets groen zijn in rij { $row }, en die heeft { $green-dots }.
proof-too-few-green = Maar rij { $row } heeft { $green-dots }, en dan is groen alleen mogelijk op { $places }.
proof-too-few-red = Maar met { $has } in het antwoord krijgt rij { $row } te weinig rode stippen.
proof-too-many-red = Maar dan is er { $lacks }, en krijgt rij { $row } te veel rode stippen.
proof-other-dots = Maar dan krijgt rij { $row } de stippen { $would-get }, en er staat { $dots }.
