### Export and calibration.
### Model-made translation.

research-export = El registro de respuestas
research-exported = Alumnos: { $pupils }. Respuestas: { $answers }.
research-anonymous = Anónimo: sin nombres, fechas ni identificadores
research-csv = CSV, para R o Python
research-excel = CSV, para Excel en cualquier región
research-json = JSON Lines
research-codebook = Libro de códigos (en inglés)
research-calibrate = Calibrar
research-about = Ajusta la habilidad de los alumnos y la dificultad de los acertijos a las respuestas, en logits. Se agrupan los acertijos que solo cambian las flores.
research-with-class = Con las respuestas de esta clase
research-open-logs = Añadir registros (CSV)
research-limit = La página admite { $most } MB de registros en total. Para más, usa el comando petalogic calibrate.
research-remove = Quitar { $file }
research-no-answers = No hay respuestas que calibrar.
research-without-speed = No se usó la rapidez, porque solo con aciertos y fallos se predicen mejor estas respuestas.
research-similar = «{ $one }» y «{ $other }» cuentan como dos alumnos.
research-explained = De la varianza en la dificultad de { $puzzles } acertijos, el tamaño solo explica el { $by-size }, y con los rasgos lógicos, el { $by-features } (con validación cruzada).
research-too-few = La varianza explicada necesita { $count } acertijos con { $count } respuestas cada uno.
research-weights = Pesos reajustados
research-use-weights = Usarlos en la lección
research-estimates = Todas las estimaciones (JSON Lines)
research-ability = Habilidad
research-difficulty = Dificultad
research-predicted = Prevista
research-error = Error típico
research-first-rows = Cada tabla muestra sus primeras { $count } filas.
