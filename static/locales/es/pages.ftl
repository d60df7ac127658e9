### What the teacher’s desk, the classic game and the lab share.
### Model-made translation.

pages-to-game = Al juego
pages-whole-number = Usa un número entero de { $least } a { $most }.
pages-most-places = Aquí un tablero tiene de 1 a { $most } lugares.
pages-rule = Regla
pages-standard = Estándar
pages-paper = La del artículo de 2012
pages-exact = Exacta: sin naranja
pages-repeats = Las flores pueden repetirse
pages-kinds-raised = Sin repeticiones cada lugar necesita su propia flor, así que ahora hay más flores.
pages-needs-repeats = Con más de 10 lugares hay que repetir, porque hay 10 flores. El tablero no ha cambiado.
pages-place = Lugar { $place }
pages-green-dots = Puntos verdes
pages-orange-dots = Puntos naranjas
pages-add-clue = Añadir una pista
pages-most-clues = Un acertijo tiene como máximo { $most } pistas.
pages-remove-clue = Quitar la pista { $number }
pages-clear = Quitar todas las pistas
pages-as-text = El acertijo como texto
pages-mend-text = El texto no se puede leer. Corrígelo para ver qué se deduce.
pages-how-to-type = Escribe letras o cifras, si quieres una pista por línea: 682 1A0B, 682 1,0 y 682 B significan una correcta y en su lugar. Entre las cifras, el 0 es la última.
pages-note = Nota: { $remark }.
pages-clashes = choca
pages-no-answer = No encaja ninguna respuesta.
pages-clashing = Estas pistas se contradicen: { $numbers }.
pages-impossible-clue = Ninguna respuesta da estos puntos a la pista { $number }.
pages-one-answer = Hay exactamente una respuesta.
pages-several-answers = Hay { $count } respuestas, como:
pages-or-drop = o suelta aquí los archivos
pages-unreadable = Este archivo no se puede leer.
pages-as-table = Las cifras en una tabla
pages-cancel = Cancelar
pages-cancelled = Cancelado.
pages-again = Empezar de nuevo
pages-no-worker = No se pudo calcular: el navegador no lo ejecutó en segundo plano. Recarga la página o prueba un navegador más nuevo.
pages-working = Calculando…
