### The path, and the parts of a chapter.
### Model-made translation.

path-locked = { $number }. { $title }: bloqueado
path-open = { $number }. { $title }
path-starred = { $number }. { $title }: { $stars }
path-stars = { $count } de 3 estrellas
path-sandbox = Esta vez ves la respuesta. Prueba flores y mira los puntos.
path-answer-shown = La respuesta: { $flowers }
path-know-it = Ya lo sé: ir a los tres puzles con estrella
path-done = ¡Capítulo terminado!
path-almost = ¡Buen intento! Con dos estrellas se termina.
path-visits = En tu jardín: { $animal }
path-again = Jugar este capítulo otra vez
path-offer = Practicar: { $title }
