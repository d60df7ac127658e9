### Export and calibration.
### Model-made translation.

research-export = Das Antwortprotokoll
research-exported = Kinder: { $pupils }. Antworten: { $answers }.
research-anonymous = Anonym: ohne Namen, Datum und IDs
research-csv = CSV, für R oder Python
research-excel = CSV, für Excel in jeder Region
research-json = JSON Lines
research-codebook = Codebuch (auf Englisch)
research-calibrate = Kalibrieren
research-about = Schätzt aus den Antworten die Fähigkeiten der Kinder und die Schwierigkeiten der Rätsel, in Logits. Rätsel, die sich nur durch Umbenennung unterscheiden, werden zusammengefasst.
research-with-class = Mit den Antworten dieser Klasse
research-open-logs = Antwortprotokolle hinzufügen (CSV)
research-limit = Die Seite nimmt insgesamt { $most } MB an Protokollen an. Für mehr verwenden Sie den Befehl: petalogic calibrate.
research-remove = { $file } entfernen
research-no-answers = Es gibt keine Antworten zum Kalibrieren.
research-without-speed = Das Tempo wurde weggelassen, denn Richtig und Falsch allein sagen diese Antworten besser vorher.
research-similar = „{ $one }“ und „{ $other }“ zählen als zwei Kinder.
research-explained = Von der Varianz der Schwierigkeit von { $puzzles } Rätseln erklärt die Größe allein { $by-size }, zusammen mit den logischen Merkmalen { $by-features } (kreuzvalidiert).
research-too-few = Für die erklärte Varianz sind { $count } Rätsel mit je { $count } Antworten nötig.
research-weights = Neu geschätzte Gewichte
research-use-weights = In der Lektion verwenden
research-estimates = Alle Schätzungen (JSON Lines)
research-ability = Fähigkeit
research-difficulty = Schwierigkeit
research-predicted = Vorhersage
research-error = Standardfehler
research-first-rows = Eine Tabelle zeigt ihre ersten { $count } Zeilen.
