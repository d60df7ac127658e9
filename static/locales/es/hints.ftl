### What a hint asks and says.
### Model-made translation.

hints-ask-goes-in = ¿Qué flor va en el lugar { $place }?
hints-ask-not-in = ¿Qué flor no puede ir en el lugar { $place }?
hints-ask-in = ¿Qué flor tiene que estar en la respuesta?
hints-ask-out = ¿Qué flor puedes descartar?
hints-ask-one-more = ¿Qué flor tiene que salir al menos { $count } veces?
hints-ask-no-more = ¿Qué flor no puede salir { $count } veces?
hints-check-tray = Mira tu bandeja.
hints-wrong-half = Tu bandeja se equivoca con { flowers-the }.
hints-untray = Así que { flowers-the } sale de la bandeja.
hints-check-marks = Mira lo que tachaste en el lugar { $place }.
hints-crossed-too-soon = En el lugar { $place } tachaste una flor antes de tiempo. Ninguna fila la descarta.
hints-uncross = Ya no hace falta tachar { $flower-in-place }.
hints-all-found = Queda una flor para cada lugar. Ponlas en la fila y pulsa OK.
hints-compare = Con tu respuesta, las filas tendrían los puntos de la derecha. No coinciden en { $rows }.
