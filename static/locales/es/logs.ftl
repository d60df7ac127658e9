### Why an answer log is refused.
### Model-made translation.

logs-workbook = esto es un libro de cálculo u otro archivo zip; guárdalo primero como CSV
logs-no-header = esto no es un registro de respuestas: ninguna fila nombra las columnas { $columns }
logs-missing = a la cabecera le falta { $missing }; necesita { $needed }
logs-twice = la cabecera tiene dos columnas llamadas { $column }
logs-in-row = fila { $row }: { $cause }
logs-number = { $column } es «{ $cell }», que no es un número de milisegundos
logs-width = tiene { $cells } celdas y la cabecera { $columns }; ¿hay un separador en una celda sin comillas?
logs-short = solo tiene { $cells } de las { $columns } celdas del encabezado; ¿está cortado el archivo?
logs-open-quote = hay unas comillas sin cerrar, y se perderían las filas siguientes
logs-above-header = esta respuesta está encima del encabezado; ¿se ordenó la tabla con él?
logs-no-pupil = falta el alumno
logs-puzzle = el acertijo no sirve: { $cause }
logs-answer = la respuesta no sirve: { $cause }
logs-past-limit = time_ms es { $time }, muy por encima del límite de { $limit }; ¿están ambos en milisegundos?
logs-no-time = limit_ms es 0; déjalo vacío si no había reloj
logs-in-seconds = time_ms tiene tiempos como { $cell }, que parecen segundos; da time_ms y limit_ms en milisegundos
logs-maybe-seconds = algunos tiempos son menores de 250; se leyeron como milisegundos, pero pueden ser segundos
logs-thousands = los números como { $cell } se leyeron como miles de milisegundos, es decir segundos, y no como fracciones
logs-outcomes = se usó la respuesta donde outcome dice otra cosa (filas: { $rows })
logs-read = Filas leídas: { $rows }. Copias entre ellas, omitidas: { $copies }.
