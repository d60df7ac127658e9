### In place of the usual words, where a puzzle is a lock with digits.
### Model-made translation.

-tulip =
    { $form ->
        [plural] enen
       *[singular] 1
    }
    .gender = common
-sunflower =
    { $form ->
        [plural] tweeën
       *[singular] 2
    }
    .gender = common
-bluebell =
    { $form ->
        [plural] drieën
       *[singular] 3
    }
    .gender = common
-daisy =
    { $form ->
        [plural] vieren
       *[singular] 4
    }
    .gender = common
-lavender =
    { $form ->
        [plural] vijven
       *[singular] 5
    }
    .gender = common
-rose =
    { $form ->
        [plural] zessen
       *[singular] 6
    }
    .gender = common
-lily =
    { $form ->
        [plural] zevens
       *[singular] 7
    }
    .gender = common
-clover =
    { $form ->
        [plural] achten
       *[singular] 8
    }
    .gender = common
-lotus =
    { $form ->
        [plural] negens
       *[singular] 9
    }
    .gender = common
-dandelion =
    { $form ->
        [plural] nullen
       *[singular] 0
    }
    .gender = common

play-pick = { $digit }
play-keys = Typ de cijfers. Met pijltjes schuif je op, Backspace haalt er een weg en Enter geeft antwoord. Met X streep je door, en H geeft een hint.
play-help-goal = Eén code opent het slot en past bij alle aanwijzingen. Zoek die code! De aanwijzingen zeggen niet welk cijfer ze bedoelen.
help-cross = Streep de { $digit } door
help-note-in = Het antwoord heeft een { $digit }
help-chose-wrong = Probeer een ander cijfer. { $question }
lesson-task = Eén code opent het slot en past bij alle aanwijzingen. Zoek die code, en omcirkel in elk vakje één cijfer.

play-flowers = Cijfers om uit te kiezen
play-keys-off = Met pijltjes kies je cijfers, Backspace haalt er een weg en Enter geeft antwoord.
play-help-green = Groen: een cijfer uit deze rij staat op de goede plek.
play-help-orange = Oranje: een cijfer uit deze rij hoort op een andere plek.
play-help-red = Rood: een cijfer uit deze rij heeft geen maatje meer in het antwoord.
play-help-red-exact = Rood: een cijfer uit deze rij staat niet op de goede plek.
play-help-pairs = Elk cijfer van het antwoord is maatje van maar één cijfer uit een rij.
play-note-paper = Hier kan één cijfer meer oranje stippen geven.
play-note-no-repeats = Elk cijfer maar één keer.
play-row-full = De rij is vol. Druk op OK, of haal een cijfer weg.
help-marks = Cijfers doorstrepen voor plek { $place }. Over: { $flowers }
help-crossing = Druk op de cijfers die niet op plek { $place } kunnen.
help-noting-in = Druk op de cijfers die in het antwoord moeten zitten.
help-noting-out = Druk op de cijfers die niet in het antwoord zitten.
help-choices = Kies een cijfer
help-orange-as-green = Oranje is geen groen. In rij { $row } betekent oranje dat een cijfer op een andere plek hoort.
help-lined-up = De stippen staan niet in de volgorde van de cijfers. Kijk hoe het zit in rij { $row }.
hints-ask-goes-in = Welk cijfer komt op plek { $place }?
hints-ask-not-in = Welk cijfer kan niet op plek { $place }?
hints-ask-in = Welk cijfer moet in het antwoord zitten?
hints-ask-out = Welk cijfer valt af?
hints-ask-one-more = Welk cijfer moet er minstens { $count } keer in?
hints-ask-no-more = Welk cijfer kan er geen { $count } keer in?
hints-crossed-too-soon = Onder plek { $place } is één cijfer te vroeg doorgestreept. Geen enkele rij sluit het uit.
hints-all-found = Voor elke plek is nog één cijfer over. Zet ze in de rij en druk op OK.
ideas-red = Rood betekent nee. Dit cijfer zit niet in het antwoord.
ideas-green = Groen betekent ja. Eén cijfer staat goed, maar de stip zegt niet welk.
ideas-unseen = In het antwoord kan een cijfer zitten dat in geen enkele rij staat.
ideas-orange = Oranje betekent: goed cijfer, verkeerde plek. Verplaats het cijfer!
ideas-in-turn = Door één rij valt een cijfer af. Dan snap je een andere rij.
ideas-repeats = Een cijfer kan twee keer voorkomen. Elk cijfer van het antwoord geeft maar één stip.
ideas-comparing = Twee rijen zijn bijna gelijk. Het cijfer dat anders is, verandert de stippen.
ideas-counting = Tel de stippen die niet rood zijn. Zoveel van deze cijfers zitten erin.
ideas-supposing = Probeer een cijfer in je hoofd. Kloppen de stippen niet, dan kan dat cijfer daar niet staan.
proof-leaves-unseen = Dat cijfer staat in geen enkele rij, maar dan blijft over: { $flowers-in-places }.
proof-try-each = Probeer nu elk cijfer dat over is voor { $place }: { $flowers }.
proof-nothing-left = Maar dan is er geen cijfer over voor plek { $place }.
reasons-one-place-left =
    { $count ->
        [one] Het antwoord heeft { $has }, en dat cijfer past alleen op { $places }.
       *[other] Het antwoord heeft { $has }, en die passen alleen op { $places }.
    }
reasons-not-red =
    { $count ->
        [0] Het antwoord heeft geen cijfer van rij { $row }.
       *[other] Het antwoord heeft precies { $count } van de cijfers van rij { $row }.
    }
reasons-not-red-and =
    { $count ->
        [0] Het antwoord heeft geen cijfer van rij { $row }, maar wel { $has }.
       *[other] Het antwoord heeft { $count } van de cijfers van rij { $row }, en ook { $has }.
    }
reasons-matches-needed = Het antwoord heeft { $count } van de cijfers van rij { $row }, en daar is alleen ruimte voor op { $places }.
reasons-more-matches-needed = Het antwoord heeft { $count } van de cijfers van rij { $row }. Je hebt al { $has } neergezet, en de rest past alleen op { $places }.
reasons-forces-greens =
    { $count ->
        [one] Het antwoord heeft { $has }. Een { $flower } op { $elsewhere } duwt dat cijfer naar zijn plek in rij { $row }: te veel groen.
       *[other] Het antwoord heeft { $has }. Een { $flower } op { $elsewhere } duwt die naar hun plek in rij { $row }: te veel groen.
    }
reasons-together-apart = Het antwoord heeft { $count } van de cijfers van rij { $row } en { $other-count } van rij { $other-row }, en ze delen er geen.
reasons-together-sharing = Het antwoord heeft { $count } van de cijfers van rij { $row } en { $other-count } van rij { $other-row }, en ze delen alleen { $shared }.
options-kinds = Cijfers
pages-repeats = Cijfers mogen vaker voorkomen
