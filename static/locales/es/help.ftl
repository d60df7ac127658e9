### Hints, crossing out, and “Why?”.
### Model-made translation.

help-hint = Pista, por la mitad de las monedas
help-hint-more = Más de esta pista
help-close = Cerrar
help-read-aloud = Leer en voz alta
help-show-how = Enséñame
help-stop-showing = Deja de enseñarme

help-marks = Tachar flores del lugar { $place }. Quedan: { $flowers }
help-crossing = Pulsa las flores que no pueden ir en el lugar { $place }.
help-cross = Tachar { flowers-the }, { $digit }
help-left-for = Quedan para el lugar { $place }: { $flowers }
help-nothing = nada

help-check-marks = Mira lo que tachaste en el lugar { $place }.
help-crossed-too-soon = En el lugar { $place } tachaste una flor antes de tiempo. Ninguna fila la descarta.
help-uncross = Ya no hace falta tachar { $flower-in-place }.
help-all-found = Queda una flor para cada lugar. Ponlas en la fila y pulsa OK.

help-why = ¿Por qué?
help-show-why = ¿Por qué? Muéstramelo
help-step-back = Paso anterior
help-step-on = Paso siguiente
help-step-of = Paso { $number } de { $count }
help-compare = Con tu respuesta, las filas tendrían los puntos de la derecha. No coinciden en { $rows }.
help-would-get = Con tu respuesta tendría { $dots }.
