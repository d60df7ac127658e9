### In place of the usual words, where a puzzle is a lock with digits.
### Model-made translation.

-tulip =
    { $form ->
        [plural] 1er
       *[singular] 1
    }
    .gender = feminine
-sunflower =
    { $form ->
        [plural] 2er
       *[singular] 2
    }
    .gender = feminine
-bluebell =
    { $form ->
        [plural] 3er
       *[singular] 3
    }
    .gender = feminine
-daisy =
    { $form ->
        [plural] 4er
       *[singular] 4
    }
    .gender = feminine
-lavender =
    { $form ->
        [plural] 5er
       *[singular] 5
    }
    .gender = feminine
-rose =
    { $form ->
        [plural] 6er
       *[singular] 6
    }
    .gender = feminine
-lily =
    { $form ->
        [plural] 7er
       *[singular] 7
    }
    .gender = feminine
-clover =
    { $form ->
        [plural] 8er
       *[singular] 8
    }
    .gender = feminine
-lotus =
    { $form ->
        [plural] 9er
       *[singular] 9
    }
    .gender = feminine
-dandelion =
    { $form ->
        [plural] 0er
       *[singular] 0
    }
    .gender = feminine

play-pick = { $digit }
play-keys = Tippe die Ziffern ein. Pfeile wechseln den Platz, die Rücktaste nimmt eine Ziffer weg, und Enter antwortet. X streicht, und H gibt einen Tipp.
play-help-goal = Ein Code öffnet das Schloss und passt zu allen Hinweisen. Finde ihn! Die Hinweise verraten nicht, welche Ziffer sie meinen.
help-cross = Streiche die { $digit }
help-note-in = Die Lösung hat die Ziffer { $digit }
lesson-task = Ein Code öffnet das Schloss und passt zu allen Hinweisen. Finde ihn und kreise in jedem Kästchen eine Ziffer ein.

play-flowers = Ziffern zur Auswahl
play-keys-off = Pfeile wählen Ziffern, die Rücktaste nimmt eine weg, und Enter antwortet.
play-help-green = Grün: Eine Ziffer dieser Reihe steht auf dem richtigen Platz.
play-help-orange = Orange: Eine Ziffer dieser Reihe gehört auf einen anderen Platz.
play-help-red = Rot: Für eine Ziffer dieser Reihe ist in der Lösung keine gleiche übrig.
play-help-red-exact = Rot: Eine Ziffer dieser Reihe steht nicht auf dem richtigen Platz.
play-help-pairs = Jede Ziffer der Lösung zählt nur für eine Ziffer einer Reihe.
play-note-paper = Hier kann eine Ziffer mehrere orange Punkte geben.
play-note-no-repeats = Jede Ziffer nur einmal.
play-row-full = Die Reihe ist voll. Drücke OK, oder nimm eine Ziffer weg.
help-marks = Ziffern für Platz { $place } streichen. Übrig: { $flowers }
help-crossing = Drücke auf die Ziffern, die nicht auf Platz { $place } stehen können.
help-noting-in = Drücke auf die Ziffern, die in der Lösung sein müssen.
help-noting-out = Drücke auf die Ziffern, die nicht in der Lösung sind.
help-choices = Wähle eine Ziffer
help-orange-as-green = Orange ist nicht Grün. In Reihe { $row } heißt Orange, dass eine Ziffer auf einen anderen Platz gehört.
help-lined-up = Die Punkte stehen nicht in der Reihenfolge der Ziffern. Schau, wie sie in Reihe { $row } zusammengehören.
hints-ask-goes-in = Welche Ziffer gehört auf Platz { $place }?
hints-ask-not-in = Welche Ziffer kann nicht auf Platz { $place } stehen?
hints-ask-in = Welche Ziffer muss in der Lösung sein?
hints-ask-out = Welche Ziffer kannst du ausschließen?
hints-ask-one-more = Welche Ziffer muss mindestens { flowers-times } vorkommen?
hints-ask-no-more = Welche Ziffer kann nicht { flowers-times } vorkommen?
hints-crossed-too-soon = Eine Ziffer unter Platz { $place } hast du zu früh gestrichen. Keine Reihe schließt sie aus.
hints-all-found = Für jeden Platz ist eine Ziffer übrig. Setze sie in die Reihe und drücke OK.
ideas-red = Rot heißt nein. Diese Ziffer ist nicht in der Lösung.
ideas-green = Grün heißt ja. Eine Ziffer steht auf dem richtigen Platz, aber der Punkt verrät nicht, welche.
ideas-unseen = In der Lösung kann eine Ziffer sein, die keine Reihe zeigt.
ideas-orange = Orange heißt: richtige Ziffer, falscher Platz. Verschiebe sie!
ideas-in-turn = Eine Reihe schließt eine Ziffer aus. Dann hilft dir eine andere Reihe weiter.
ideas-repeats = Eine Ziffer kann zweimal vorkommen. Jede Ziffer der Lösung gibt nur einen Punkt.
ideas-comparing = Zwei Reihen sind fast gleich. Die Ziffer, die anders ist, ändert die Punkte.
ideas-counting = Zähle die Punkte, die nicht rot sind. So viele von diesen Ziffern sind dabei.
ideas-supposing = Probiere eine Ziffer im Kopf aus. Stimmen die Punkte dann nicht, kann sie dort nicht stehen.
path-sandbox = Diesmal siehst du die Lösung. Probiere Ziffern aus und achte auf die Punkte.
proof-try-each = Probiere jetzt jede Ziffer aus, die für { $place } übrig ist: { $flowers }.
proof-nothing-left = Aber dann bleibt für Platz { $place } keine Ziffer übrig.
reasons-from-row =
    { $count ->
        [0] keine Ziffer aus Reihe { $row }
        [one] eine Ziffer aus Reihe { $row }
       *[other] { flowers-number } Ziffern aus Reihe { $row }
    }
options-kinds = Ziffern
pages-repeats = Ziffern dürfen sich wiederholen
