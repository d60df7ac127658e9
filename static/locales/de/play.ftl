### A puzzle in play.
### Model-made translation.

play-puzzle-of = Rätsel { $number } von { $count }
play-clues = Hinweise
play-clue = Reihe { $row }: { $flowers }. Dazu: { $dots }.
play-your-answer = Deine Antwort
play-place = Platz { $place }: { $holds }
play-empty = leer
play-flowers = Blumen zur Auswahl
play-pick = { $flower }, { $digit }
play-keys = Ziffern setzen Blumen, Pfeile wechseln den Platz, die Rücktaste nimmt eine weg, und Enter antwortet. X streicht, und H gibt einen Tipp.
play-keys-off = Pfeile wählen Blumen, die Rücktaste nimmt eine weg, und Enter antwortet.
play-ok = OK
play-skip = Auslassen
play-next = Weiter
play-pause = Pause
play-resume = Weiterspielen
play-score = Stand: { $score }
play-coins-hidden = Die Münzen sind versteckt

play-key = Was die Punkte bedeuten
play-key-green = Platz stimmt
play-key-orange = Woanders
play-key-red = Kein Treffer
play-key-red-exact = Nicht hier
play-help-green = Grün: Eine Blume dieser Reihe steht auf dem richtigen Platz.
play-help-orange = Orange: Eine Blume dieser Reihe gehört auf einen anderen Platz.
play-help-red = Rot: Für eine Blume dieser Reihe ist in der Lösung keine gleiche übrig.
play-help-red-exact = Rot: Eine Blume dieser Reihe steht nicht auf dem richtigen Platz.
play-help-goal = Eine Blumenreihe passt zu allen Punkten. Finde sie! Die Punkte verraten nicht, welche Blume sie meinen.
play-help-pairs = Jede Blume der Lösung zählt nur für eine Blume einer Reihe.
play-note-paper = Hier kann eine Blume mehrere orange Punkte geben.
play-note-no-repeats = Jede Blume nur einmal.

play-row-full = Die Reihe ist voll. Drücke OK, oder nimm eine Blume weg.
play-right = Gut gemacht!
play-wrong = Nicht ganz
play-timeout = Die Zeit ist um
play-skipped = Ausgelassen
play-answer-was = Die Lösung ist: { $flowers }.
play-won = Du gewinnst { $coins }.
play-lost = Das kostet { $coins }.
play-contradicts = Deine Antwort passt nicht zu { $rows }.
play-still-empty =
    { $count ->
        [one] Platz { $numbers } ist noch leer.
       *[other] Die Plätze { $numbers } sind noch leer.
    }

play-coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
play-coins-left =
    { $count ->
        [one] Noch { $count } Münze
       *[other] Noch { $count } Münzen
    }
