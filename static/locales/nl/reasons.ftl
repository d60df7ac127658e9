### Why each technique holds, in words for a child of eight. proof.ftl has what follows from it.
### Model-made translation.

reasons-all-red = Rij { $row } heeft alleen rode stippen.
reasons-all-orange = Rij { $row } heeft alleen oranje stippen.
reasons-no-green = Rij { $row } heeft geen groene stip.
reasons-no-red = Rij { $row } heeft geen rode stip.
reasons-one-place-left =
    { $count ->
        [one] Het antwoord heeft { $has }, en die bloem past alleen op { $places }.
       *[other] Het antwoord heeft { $has }, en die passen alleen op { $places }.
    }
reasons-count = Rij { $row } staat vol { flowers-plural }, en heeft { $green-dots }.
reasons-greens-needed =
    { $count ->
        [one] De groene stip van rij { $row } kan alleen van { $places } komen.
       *[other] De { $count } groene stippen van rij { $row } kunnen alleen van { $places } komen.
    }
reasons-greens-found =
    { $count ->
        [one] De enige groene stip van rij { $row } is voor { $places }.
       *[other] De { $count } groene stippen van rij { $row } zijn voor { $places }.
    }
reasons-no-orange =
    { $count ->
        [one] Rij { $row } heeft geen oranje stip, en { flowers-the } kan er niet groen zijn.
       *[other] Rij { $row } heeft geen oranje stip, en de { flowers-plural } kunnen er niet groen zijn.
    }
reasons-would-be-orange = Rij { $row } heeft geen oranje stip. Op { $places } kan { flowers-the } niet groen zijn, dus { flowers-a } op { $elsewhere } zou oranje geven.
reasons-green-or-out = Rij { $row } heeft geen oranje stip. Er is { $lacks }, dus { flowers-a } op { $elsewhere } zou oranje geven.
reasons-not-all-green =
    { $count ->
        [one] Rij { $row } heeft geen groene stip meer voor { flowers-the }, en geen oranje. Een { $flower } op { $elsewhere } zou oranje geven.
       *[other] De { $count } { flowers-plural } van rij { $row } kunnen niet allemaal groen zijn, en er is geen oranje stip. Een { $flower } op { $elsewhere } zou oranje geven.
    }
reasons-kind-out = Het antwoord heeft { $has }, en dat verklaart de { $dots } van rij { $row }.
reasons-its-greens =
    { $count ->
        [one] groene stip
       *[other] groene stippen
    }
reasons-its-oranges =
    { $count ->
        [one] oranje stip
       *[other] oranje stippen
    }
reasons-its-greens-and-oranges = groene en oranje stippen
reasons-kind-in =
    { $count ->
        [one] Er is { $lacks }, en dat verklaart de rode stip van rij { $row }.
       *[other] Er is { $lacks }, en dat verklaart de rode stippen van rij { $row }.
    }
reasons-must-be-green = Het antwoord heeft { $has }, en rij { $row } heeft geen oranje stip.
reasons-places-full = Het antwoord heeft { $has }, en daarmee zijn alle plekken vol.
reasons-at-most =
    { $count ->
        [one] Rij { $row } heeft { $flowers }, maar slechts één groene of oranje stip.
       *[other] Rij { $row } heeft { $flowers }, maar slechts { $count } groene of oranje stippen.
    }
reasons-at-most-left =
    { $count ->
        [one] Het antwoord heeft { $has }, dus rij { $row } heeft nog maar één groene of oranje stip voor { $flowers }.
       *[other] Het antwoord heeft { $has }, dus rij { $row } heeft nog maar { $count } groene of oranje stippen voor { $flowers }.
    }
reasons-at-least =
    { $count ->
        [one] Rij { $row } heeft { $flowers }, maar slechts één rode stip.
       *[other] Rij { $row } heeft { $flowers }, maar slechts { $count } rode stippen.
    }
reasons-at-least-left =
    { $count ->
        [one] Er is { $lacks }, dus rij { $row } heeft nog maar één rode stip voor { $flowers }.
       *[other] Er is { $lacks }, dus rij { $row } heeft nog maar { $count } rode stippen voor { $flowers }.
    }

reasons-not-red =
    { $count ->
        [0] Het antwoord heeft geen bloem van rij { $row }.
       *[other] Het antwoord heeft precies { $count } van de bloemen van rij { $row }.
    }
reasons-not-red-and =
    { $count ->
        [0] Het antwoord heeft geen bloem van rij { $row }, maar wel { $has }.
       *[other] Het antwoord heeft { $count } van de bloemen van rij { $row }, en ook { $has }.
    }
reasons-fills = Daarmee zijn alle plekken vol.
reasons-room-for =
    { $shown ->
        [0] Dan is er alleen nog ruimte voor { $flowers }.
       *[other] Dan is er alleen nog ruimte voor { $flowers } meer dan de rij laat zien.
    }
reasons-rest-is = Alleen extra { flowers-plural } kunnen het antwoord vol maken.
reasons-rest-is-but = Behalve { $has } kunnen alleen extra { flowers-plural } het antwoord vol maken.
reasons-matches-needed = Het antwoord heeft { $count } van de bloemen van rij { $row }, en daar is alleen ruimte voor op { $places }.
reasons-more-matches-needed = Het antwoord heeft { $count } van de bloemen van rij { $row }. Je hebt al { $has } neergezet, en de rest past alleen op { $places }.

reasons-spoils-greens = Rij { $row } heeft { $green-dots } nodig van { $places }. Er is { $lacks }, dus { flowers-a } op { $elsewhere } zou er te veel bederven.
reasons-forces-greens =
    { $count ->
        [one] Het antwoord heeft { $has }. Een { $flower } op { $elsewhere } duwt die bloem naar haar plek in rij { $row }: te veel groen.
       *[other] Het antwoord heeft { $has }. Een { $flower } op { $elsewhere } duwt die naar hun plek in rij { $row }: te veel groen.
    }
reasons-has-and-lacks = Het antwoord heeft { $has }, maar { $lacks }.
reasons-makes-oranges =
    { $count ->
        [one] Een { $flower } op { $elsewhere } zou { $flowers } oranje maken in rij { $row }, en die heeft maar één oranje stip.
       *[other] Een { $flower } op { $elsewhere } zou { $flowers } oranje maken in rij { $row }, en die heeft maar { $count } oranje stippen.
    }

reasons-swap = Vergeleken met rij { $row } heeft rij { $other-row } { $new } in plaats van { $old }, en { $reds }.
reasons-more-red =
    { $count ->
        [one] één rode stip meer
       *[other] { $count } rode stippen meer
    }
reasons-same-red = evenveel rood
reasons-less-red =
    { $count ->
        [one] één rode stip minder
       *[other] { $count } rode stippen minder
    }
reasons-known-in = Het antwoord heeft { $has }.
reasons-known-out = Er is { $lacks }.

reasons-differ-equally = Rij { $row } en { $other-row } verschillen alleen op { $places }, en hebben evenveel groen.
reasons-differ =
    { $count ->
        [one] Rij { $row } en { $other-row } verschillen alleen op { $places }, en rij { $greener-row } heeft één groene stip meer.
       *[other] Rij { $row } en { $other-row } verschillen alleen op { $places }, en rij { $greener-row } heeft { $count } groene stippen meer.
    }
reasons-same-green = Rij { $row } en { $other-row } hebben evenveel groen.
reasons-more-green =
    { $count ->
        [one] Rij { $row } heeft één groene stip meer dan rij { $other-row }.
       *[other] Rij { $row } heeft { $count } groene stippen meer dan rij { $other-row }.
    }
reasons-apart = Waar ze verschillen, { $greens }.
reasons-apart-and = Waar ze verschillen, is rij { $row } groen op { $places }, en { $greens }.
reasons-not-green = kan rij { $row } niet groen zijn
reasons-green-only-in = kan rij { $row } alleen groen zijn op { $places }

reasons-together-apart = Het antwoord heeft { $count } van de bloemen van rij { $row } en { $other-count } van rij { $other-row }, en ze delen er geen.
reasons-together-sharing = Het antwoord heeft { $count } van de bloemen van rij { $row } en { $other-count } van rij { $other-row }, en ze delen alleen { $shared }.
reasons-fills-even-so = Ook als je dat één keer telt, is dat het hele antwoord.
reasons-greens-together =
    { $count ->
        [one] In { $rows } staat samen één groene stip.
       *[other] In { $rows } staan samen { $count } groene stippen.
    }
reasons-one-each =
    { $count ->
        [one] Daarvoor is groen nodig op { $places }.
       *[other] Daarvoor is groen nodig op elk van { $places }.
    }
reasons-few-apart =
    { $count ->
        [0] Die kunnen alleen komen van waar ze gelijk zijn.
       *[other] Waar ze verschillen, passen er slechts { $count }, dus de rest zit waar ze gelijk zijn.
    }
reasons-two-and-one-each = Daarvoor is twee keer groen nodig op { $places }, en één keer op { $other-places }.
