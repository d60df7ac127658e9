### Model-made translation.

chapters-red = Rojo
chapters-red-visitor = mariquita
chapters-green = Verde
chapters-green-visitor = rana
chapters-unseen = La flor escondida
chapters-unseen-visitor = topo
chapters-orange = Naranja
chapters-orange-visitor = zorro
chapters-in-turn = Fila a fila
chapters-in-turn-visitor = patitos
chapters-one-kind = Todas iguales
chapters-one-kind-visitor = oruga
chapters-repeats = Gemelas
chapters-repeats-visitor = conejos
chapters-comparing = Busca la diferencia
chapters-comparing-visitor = petirrojo
chapters-counting = Contar
chapters-counting-visitor = erizo
chapters-supposing = ¿Y si…?
chapters-supposing-visitor = búho
chapters-mixed = Todo junto
chapters-mixed-visitor = ciervo
