### A puzzle in play.
### Model-made translation.

play-puzzle-of = Puzzel { $number } van { $count }
play-clues = Aanwijzingen
play-clue = Rij { $row }: { $flowers }, met { $dots }.
play-your-answer = Jouw antwoord
play-place = Plek { $place }: { $holds }
play-empty = leeg
play-flowers = Bloemen om uit te kiezen
play-pick = { $flower }, { $digit }
play-keys = Met cijfers zet je bloemen neer, met pijltjes schuif je op, Backspace haalt er een weg en Enter geeft antwoord. Met X streep je door, en H geeft een hint.
play-keys-off = Met pijltjes kies je bloemen, Backspace haalt er een weg en Enter geeft antwoord.
play-ok = OK
play-skip = Overslaan
play-next = Verder
play-pause = Pauze
play-resume = Speel verder
play-score = Score: { $score }
play-coins-hidden = De munten zijn verstopt

play-key = Wat de stippen betekenen
play-key-green = Goede plek
play-key-orange = Andere plek
play-key-red = Geen maatje
play-key-red-exact = Niet hier
play-help-green = Groen: een bloem uit deze rij staat op de goede plek.
play-help-orange = Oranje: een bloem uit deze rij hoort op een andere plek.
play-help-red = Rood: een bloem uit deze rij heeft geen maatje meer in het antwoord.
play-help-red-exact = Rood: een bloem uit deze rij staat niet op de goede plek.
play-help-goal = Eén rij bloemen past bij alle stippen. Zoek die rij! De stippen zeggen niet bij welke bloem ze horen.
play-help-pairs = Elke bloem van het antwoord is maatje van maar één bloem uit een rij.
play-note-paper = Hier kan één bloem meer oranje stippen geven.
play-note-no-repeats = Elke bloem maar één keer.

play-row-full = De rij is vol. Druk op OK, of haal een bloem weg.
play-right = Goed zo!
play-wrong = Net niet
play-timeout = De tijd is om
play-skipped = Overgeslagen
play-answer-was = Het antwoord is { $flowers }.
play-won = Je wint { $coins }.
play-lost = Dat kost { $coins }.
play-contradicts = Je antwoord past niet bij { $rows }.
play-still-empty =
    { $count ->
        [one] Plek { $numbers } is nog leeg.
       *[other] De plekken { $numbers } zijn nog leeg.
    }

play-coins =
    { $count ->
        [one] { $count } munt
       *[other] { $count } munten
    }
play-coins-left =
    { $count ->
        [one] Nog { $count } munt
       *[other] Nog { $count } munten
    }
