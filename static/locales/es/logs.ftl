### Why an answer log is refused.
### Model-made translation.

logs-workbook = esto es un libro de cálculo u otro archivo zip; guárdalo primero como CSV
logs-no-header = esto no es un registro de respuestas: ninguna fila nombra las columnas { $columns }
logs-missing = a la cabecera le falta { $missing }; necesita { $needed }
logs-twice = la cabecera tiene dos columnas llamadas { $column }
logs-in-row = fila { $row }: { $cause }
logs-number = { $column } es «{ $cell }», que no es un número de milisegundos
logs-width = tiene { $cells } celdas y la cabecera { $columns }; ¿hay un separador en una celda sin comillas?
logs-no-pupil = falta el alumno
logs-puzzle = el acertijo no sirve: { $cause }
logs-answer = la respuesta no sirve: { $cause }
logs-past-limit = time_ms es { $time }, muy por encima del límite de { $limit }; ¿están ambos en milisegundos?
logs-no-time = limit_ms es 0; déjalo vacío si no había reloj
