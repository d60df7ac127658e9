### Why an answer log is refused.
### Model-made translation.

logs-workbook = dit is een werkmap of een ander zipbestand; sla het eerst op als CSV
logs-no-header = dit is geen antwoordenlogboek: geen enkele rij noemt de kolommen { $columns }
logs-missing = in de kopregel ontbreekt { $missing }; nodig zijn { $needed }
logs-twice = de kopregel heeft twee kolommen met de naam { $column }
logs-in-row = rij { $row }: { $cause }
logs-number = { $column } is “{ $cell }”, en dat is geen aantal milliseconden
logs-width = ze heeft { $cells } cellen en de kopregel { $columns }; staat er een scheidingsteken in een cel zonder aanhalingstekens?
logs-short = de rij heeft maar { $cells } van de { $columns } cellen van de kop; is het bestand afgebroken?
logs-open-quote = een aanhalingsteken is niet gesloten, waardoor de rijen erna verloren zouden gaan
logs-above-header = dit antwoord staat boven de kop; is de tabel met kop en al gesorteerd?
logs-no-pupil = de leerling is niet ingevuld
logs-puzzle = de puzzel is niet te gebruiken: { $cause }
logs-answer = het antwoord is niet te gebruiken: { $cause }
logs-past-limit = time_ms is { $time }, ver boven de limiet van { $limit }; staan beide in milliseconden?
logs-no-time = limit_ms is 0; laat het leeg als de klok uit stond
logs-in-seconds = time_ms heeft tijden zoals { $cell }, die op seconden lijken; geef time_ms en limit_ms in milliseconden
logs-maybe-seconds = sommige tijden liggen onder 250; ze zijn gelezen als milliseconden, maar kunnen seconden zijn
logs-thousands = getallen zoals { $cell } zijn gelezen als duizenden milliseconden, dus seconden, en niet als breuken
logs-outcomes = waar outcome iets anders zegt, is het antwoord gebruikt (rijen: { $rows })
logs-read = Rijen gelezen: { $rows }. Kopieën daaronder, weggelaten: { $copies }.
