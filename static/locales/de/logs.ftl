### Why an answer log is refused.
### Model-made translation.

logs-workbook = das ist eine Arbeitsmappe oder eine andere ZIP-Datei; speichern Sie sie zuerst als CSV
logs-no-header = das ist kein Antwortprotokoll: keine Zeile nennt die Spalten { $columns }
logs-missing = die Kopfzeile enthält { $missing } nicht; sie braucht { $needed }
logs-twice = die Kopfzeile hat zwei Spalten namens { $column }
logs-in-row = Zeile { $row }: { $cause }
logs-number = { $column } ist „{ $cell }“, und das ist keine Zahl von Millisekunden
logs-width = sie hat { $cells } Zellen, die Kopfzeile aber { $columns }; steht ein Trennzeichen in einer Zelle ohne Anführungszeichen?
logs-short = sie hat nur { $cells } der { $columns } Zellen der Kopfzeile; wurde die Datei abgeschnitten?
logs-open-quote = ein Anführungszeichen ist nicht geschlossen, sodass die Zeilen danach verloren gingen
logs-above-header = diese Antwort steht über der Kopfzeile; wurde die Tabelle samt Kopfzeile sortiert?
logs-no-pupil = das Feld für das Kind ist leer
logs-puzzle = das Rätsel lässt sich nicht verwenden: { $cause }
logs-answer = die Antwort lässt sich nicht verwenden: { $cause }
logs-past-limit = time_ms ist { $time } und liegt weit über der Grenze von { $limit }; sind beide in Millisekunden angegeben?
logs-no-time = limit_ms ist 0; lassen Sie das Feld leer, wenn die Uhr aus war
logs-in-seconds = time_ms enthält Zeiten wie { $cell }, die nach Sekunden aussehen; geben Sie time_ms und limit_ms in Millisekunden an
logs-maybe-seconds = manche Zeiten liegen unter 250; sie wurden als Millisekunden gelesen, könnten aber Sekunden sein
logs-thousands = in Zahlen wie { $cell } wurde das Zeichen als Tausendertrennzeichen gelesen: die Ziffern davor zählen als Sekunden
logs-outcomes = wo das Ergebnis der Antwort widerspricht, wurde die Antwort verwendet (Zeilen: { $rows })
logs-read = Gelesene Zeilen: { $rows }. Davon doppelt und ausgelassen: { $copies }.
