### What the teacher’s desk, the classic game and the lab share.
### Model-made translation.

pages-to-game = Zum Spiel
pages-whole-number = Erlaubt ist eine ganze Zahl von { $least } bis { $most }.
pages-most-places = Hier hat ein Spielfeld 1 bis { $most } Plätze.
pages-rule = Regel
pages-standard = Standard
pages-paper = Wie im Artikel von 2012
pages-exact = Exakt: ohne Orange
pages-repeats = Blumen dürfen sich wiederholen
pages-kinds-raised = Ohne Wiederholung braucht jeder Platz eine eigene Blume. Deshalb gibt es jetzt mehr Blumen.
pages-needs-repeats = Mehr als 10 Plätze gehen nur mit Wiederholung, denn es gibt 10 Blumen. Das Spielfeld bleibt unverändert.
pages-place = Platz { $place }
pages-green-dots = Grüne Punkte
pages-orange-dots = Orange Punkte
pages-add-clue = Hinweis hinzufügen
pages-most-clues = Ein Rätsel hat höchstens { $most } Hinweise.
pages-remove-clue = Hinweis { $number } entfernen
pages-clear = Alle Hinweise entfernen
pages-as-text = Das Rätsel als Text
pages-mend-text = Der Text lässt sich nicht lesen. Sobald er korrigiert ist, steht hier, was daraus folgt.
pages-how-to-type = Buchstaben oder Ziffern eingeben, gern einen Hinweis pro Zeile: 682 1A0B, 682 1,0 und 682 B bedeuten alle, dass eine richtig ist und auf ihrem Platz steht. Bei den Ziffern kommt die 0 zuletzt.
pages-note = Anmerkung: { $remark }.
pages-clashes = Widerspruch
pages-no-answer = Es gibt keine Lösung.
pages-clashing = Diese Hinweise widersprechen sich: { $numbers }.
pages-impossible-clue = Bei keiner Lösung bekommt Hinweis { $number } diese Punkte.
pages-one-answer = Es gibt genau eine Lösung.
pages-several-answers = Es gibt { $count } Lösungen, zum Beispiel:
pages-or-drop = oder Dateien hierher ziehen
pages-unreadable = Diese Datei lässt sich nicht lesen.
pages-as-table = Die Zahlen als Tabelle
pages-cancel = Abbrechen
pages-cancelled = Abgebrochen.
pages-again = Neu starten
pages-no-worker = Das ließ sich nicht berechnen: Der Browser hat es nicht im Hintergrund ausgeführt. Bitte die Seite neu laden oder einen neueren Browser verwenden.
pages-working = Wird berechnet …
