### The class list, and looking after its pupils.
### Model-made translation.

pupils-list = Lista de clase
pupils-paste = Escribe o pega los nombres de tus alumnos, uno por línea
pupils-add = Añadir estos alumnos
pupils-open-list = Abrir la lista del centro
pupils-about-list = También sirve una hoja de cálculo guardada como CSV, con una columna o con nombres y apellidos.
pupils-add-more = Añadir alumnos
pupils-added = Alumnos añadidos: { $count }.
pupils-known = Ya en la lista: { $names }.
pupils-take-off = No es correcto: quitarlos de nuevo
pupils-add-anyway = Son otros niños: añadirlos
pupils-not-listed = fuera de la lista

pupils-in-row = Fila { $row }: { $cause }. No se ha añadido a nadie.
pupils-open-quote = hay unas comillas sin cerrar
pupils-which-columns = no está claro qué columnas tienen el nombre. Ponles encabezados, como «Nombre» y «Apellidos»
pupils-wide = tiene más celdas que encabezados
pupils-no-name = no tiene ningún nombre
pupils-too-long = el nombre tiene más de { $most } caracteres
pupils-empty = Aquí no hay ningún nombre.
pupils-not-text = Esto no es texto. En la hoja de cálculo, elige «Guardar como» y CSV, o copia los nombres y pégalos aquí.
pupils-one-or-two = «{ $text }» puede ser un alumno o dos. Pon a cada uno en su propia línea, solo con espacios en el nombre.
pupils-too-many = Esta lista tiene más de { $most } nombres. Deja solo los de esta clase.

pupils-groups = Crear un grupo
pupils-group-name = Nombre del grupo
pupils-put-in-group = Ponerlos en este grupo
pupils-ungroup = Sacarlos de sus grupos

pupils-manage = Renombrar, unir, mover o borrar
pupils-name = Nombre
pupils-save = Guardar
pupils-namesake = Otro alumno tiene un nombre así. Siguen siendo dos, salvo que los unas.
pupils-same-child = «{ $name }» no está en la lista. ¿Es la misma persona que «{ $other }»?
pupils-keep-apart = No, es otra persona
pupils-merge = Unir
pupils-merge-all = Unirlos todos
pupils-merge-into = Es la misma persona que
pupils-merging = { $name } ({ $answers }) se une a { $other } ({ $its }).
pupils-separate = Volver a separar a { $name }
pupils-move-to-class = Pasa a la clase
pupils-move = Mover al alumno
pupils-moving = { $name } pasa a la clase «{ $class }», con { $answers }.
pupils-hand-in = La entrega
pupils-belongs-to = Es de
pupils-move-hand-in = Mover la entrega
pupils-moving-work = Una entrega con { $answers } pasa de { $from } a { $to }, en la clase «{ $class }».
pupils-delete = Borrar a este alumno
pupils-deleting = Se borra a { $name }, con el trabajo de todas las lecciones: { $answers }.
