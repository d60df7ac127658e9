### What a hint asks and says.
### Model-made translation.

hints-ask-goes-in = Welche Blume gehört auf Platz { $place }?
hints-ask-not-in = Welche Blume kann nicht auf Platz { $place } stehen?
hints-ask-in = Welche Blume muss in der Lösung sein?
hints-ask-out = Welche Blume kannst du ausschließen?
hints-ask-one-more = Welche Blume muss mindestens { flowers-times } vorkommen?
hints-ask-no-more = Welche Blume kann nicht { flowers-times } vorkommen?
hints-check-tray = Schau dir deine Ablage an.
hints-wrong-half = Für { flowers-the } stimmt deine Ablage nicht.
hints-untray = Nimm also { flowers-the } aus der Ablage.
hints-check-marks = Schau dir deine Kreuze unter Platz { $place } an.
hints-crossed-too-soon = Eine Blume unter Platz { $place } hast du zu früh gestrichen. Keine Reihe schließt sie aus.
hints-uncross = Nimm das Kreuz für { $flower-in-place } weg.
hints-all-found = Für jeden Platz ist eine Blume übrig. Setze sie in die Reihe und drücke OK.
hints-compare = Mit deiner Antwort würden die Reihen die Punkte rechts bekommen. Bei { $rows } stimmen sie nicht.
