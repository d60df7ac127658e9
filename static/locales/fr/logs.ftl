### Why an answer log is refused.
### Model-made translation.

logs-workbook = c’est un classeur ou un autre fichier zip ; enregistrez-le d’abord en CSV
logs-no-header = ce n’est pas un journal des réponses : aucune ligne ne nomme les colonnes { $columns }
logs-missing = il manque { $missing } dans l’en-tête ; il doit contenir { $needed }
logs-twice = l’en-tête a deux colonnes nommées { $column }
logs-in-row = ligne { $row } : { $cause }
logs-number = { $column } vaut « { $cell } », ce qui n’est pas un nombre de millisecondes
logs-width = elle a { $cells } cellules et l’en-tête en a { $columns } ; y a-t-il un séparateur dans une cellule sans guillemets ?
logs-short = elle n’a que { $cells } des { $columns } cellules de l’en-tête ; le fichier a-t-il été tronqué ?
logs-open-quote = un guillemet n’est pas fermé, et les lignes suivantes seraient perdues
logs-above-header = cette réponse est au-dessus de l’en-tête ; le tableau a-t-il été trié avec son en-tête ?
logs-no-pupil = la cellule de l’élève est vide
logs-puzzle = l’énigme est inutilisable : { $cause }
logs-answer = la réponse est inutilisable : { $cause }
logs-past-limit = time_ms vaut { $time }, bien au-delà de la limite de { $limit } ; les deux sont-ils en millisecondes ?
logs-no-time = limit_ms vaut 0 ; laissez-le vide s’il n’y a pas de chrono
logs-in-seconds = time_ms contient des temps comme { $cell }, qui ressemblent à des secondes ; donnez time_ms et limit_ms en millisecondes
logs-maybe-seconds = certains temps sont inférieurs à 250 ; ils ont été lus comme des millisecondes, mais ce sont peut-être des secondes
logs-thousands = dans les nombres comme { $cell }, le signe a été lu comme un séparateur de milliers : les chiffres qui le précèdent comptent comme des secondes
logs-outcomes = la réponse a été retenue là où le résultat dit autre chose (lignes : { $rows })
logs-read = Lignes lues : { $rows }. Doublons ignorés parmi elles : { $copies }.
