### Model-made translation.

ideas-red = Rojo significa no. Esta flor no está en la respuesta.
ideas-green = Verde significa sí. Una flor está en su lugar, pero el punto no dice cuál.
ideas-unseen = La respuesta puede tener una flor que no sale en ninguna fila.
ideas-orange = Naranja significa: flor correcta, lugar equivocado. ¡Muévela!
ideas-in-turn = Una fila descarta una flor. Entonces se entiende otra fila.
ideas-one-kind = Una fila de flores iguales dice cuántas de ellas tiene la respuesta.
ideas-repeats = Una flor puede repetirse. Cada flor de la respuesta da un solo punto.
ideas-comparing = Dos filas son casi iguales. La flor que cambia hace cambiar los puntos.
ideas-counting = Cuenta los puntos que no son rojos. Ese es el número de estas flores que están en la respuesta.
ideas-supposing = Prueba una flor en tu cabeza. Si los puntos no cuadran, no puede ir ahí.
ideas-mixed = Ahora usa todo lo que sabes.
