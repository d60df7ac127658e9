### Why an answer log is refused.
### Model-made translation.

logs-workbook = dit is een werkmap of een ander zipbestand; sla het eerst op als CSV
logs-no-header = dit is geen antwoordenlogboek: geen enkele rij noemt de kolommen { $columns }
logs-missing = in de kopregel ontbreekt { $missing }; nodig zijn { $needed }
logs-twice = de kopregel heeft twee kolommen met de naam { $column }
logs-in-row = rij { $row }: { $cause }
logs-number = { $column } is “{ $cell }”, en dat is geen aantal milliseconden
logs-width = ze heeft { $cells } cellen en de kopregel { $columns }; staat er een scheidingsteken in een cel zonder aanhalingstekens?
logs-no-pupil = de leerling is niet ingevuld
logs-puzzle = de puzzel is niet te gebruiken: { $cause }
logs-answer = het antwoord is niet te gebruiken: { $cause }
logs-past-limit = time_ms is { $time }, ver boven de limiet van { $limit }; staan beide in milliseconden?
logs-no-time = limit_ms is 0; laat het leeg als de klok uit stond
