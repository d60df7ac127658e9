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
pages-place = Lugar { $place }
pages-green-dots = Puntos verdes
pages-orange-dots = Puntos naranjas
pages-add-clue = Añadir una pista
pages-remove-clue = Quitar la pista { $number }
pages-clear = Quitar todas las pistas
pages-as-text = El acertijo como texto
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
