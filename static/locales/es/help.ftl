### Hints, crossing out, and “Why?”.
### Model-made translation.

help-hint = Pista, por la mitad de las monedas
help-hint-more = Más de esta pista
help-close = Cerrar
help-next-idea = Siguiente idea
help-read-aloud = Leer en voz alta
help-show-how = Enséñame
help-stop-showing = Deja de enseñarme

help-marks = Tachar flores del lugar { $place }. Quedan: { $flowers }
help-crossing = Pulsa las flores que no pueden ir en el lugar { $place }.
help-cross = Tachar { flowers-the }, { $digit }
help-left-for = Quedan para el lugar { $place }: { $flowers }
help-nothing = nada

help-tray-in = En la respuesta: { $flowers }
help-tray-out = Fuera de la respuesta: { $flowers }
help-noting-in = Pulsa las flores que tienen que estar en la respuesta.
help-noting-out = Pulsa las flores que no están en la respuesta.
help-note-in = La respuesta tiene { flowers-a }, { $digit }

help-choices = Elige una flor
help-chose-right = ¡Sí! { $reason }
help-chose-wrong = Prueba otra. { $question }
help-working = Pensando
help-stop-working = Parar

help-orange-as-green = Naranja no es verde. En la fila { $row }, naranja quiere decir que una flor va en otro lugar.
help-counted-twice = En la respuesta, { flowers-a } solo cuenta para { flowers-a } de la fila { $row }.
help-lined-up = Los puntos no van en el orden de las flores. Mira cómo van en la fila { $row }.
help-red-as-nowhere = La respuesta puede tener { flowers-a }, aunque esa flor tenga un punto rojo en la fila { $row }.
help-row-ignored = Tu respuesta encaja con todas las filas menos con la fila { $row }.

help-why = ¿Por qué?
help-show-why = ¿Por qué? Muéstramelo
help-step-back = Paso anterior
help-step-on = Paso siguiente
help-step-of = Paso { $number } de { $count }
help-would-get = Con tu respuesta tendría { $dots }.
