### A class’s lessons, and the six weeks of the course.
### Model-made translation.

course-lessons = Lecciones
course-about = Una lección por semana: cinco minutos en el proyector, unos veinte en las tabletas y una ficha. El curso es diseño nuestro y no lo hemos probado con una clase.
course-set-for = Asignar lecciones a
course-whole-class = toda la clase
course-set = Asignar a { $whom }
course-set-adaptive = Asignar juego libre a { $whom }
course-now-for = Ahora asignada a { $whom }
course-earlier = Adelantarla
course-later = Retrasarla
course-notes = Notas para ti y el enlace
course-more = El enlace
course-show = Cinco minutos en el proyector
course-look-for = En qué fijarse
course-remove = Quitarla de la lista (las respuestas se quedan)
course-restore = Recuperar «{ $lesson }»
course-add-own = Añadir una lección propia
course-untitled = Lección { $number }
course-calm = Sin prisa
course-nothing-yet = nada aún
course-begun = empezada
course-done = hecha
course-about-grid = Hecha: ha superado sus capítulos o respondido una ronda entera. Un guion: no se le asignó.
course-gradebook = Cuaderno de notas (CSV)
course-gradebook-excel = Cuaderno de notas para Excel

course-dots-aim = Los alumnos saben decir qué indican un punto rojo y un punto verde.
course-dots-show = Esconde una flor en la mano y contesta a cada intento con «rojo» o «verde». Muestra luego el primer acertijo. Antes de cada paso, pregunta: «¿Qué flor no puede ser?».
course-dots-look-for = Algunos creen que el primer punto es de la primera flor. Pregunta: «¿Dice el punto qué flor es la correcta?».
course-orange-aim = Los alumnos encuentran una flor que no sale en ninguna fila y mueven la flor que recibe un punto naranja.
course-orange-show = En el primer acertijo, la clase tacha flores hasta que quede una. Para el naranja, dos niños sostienen un dibujo cada uno y cambian de sitio. Pregunta: «¿Son los niños correctos? ¿Y los lugares?».
course-orange-look-for = Quien copia una fila con puntos naranjas toma el naranja por verde. Que intercambie dos objetos de verdad sobre la mesa.
course-rows-aim = Los alumnos empiezan por la fila que más dice y usan lo aprendido en la siguiente.
course-rows-show = La clase vota la fila más fácil, y leéis solo esa. Pregunta luego: «¿Qué nos dice ahora la siguiente?». Ante una fila de flores iguales, pregunta: «¿Cuántas de estas hay en la respuesta?».
course-rows-look-for = Algunos empiezan siempre por arriba o paran tras una fila. Pídeles que comprueben su respuesta con cada fila.
course-twins-aim = Los alumnos tienen en cuenta que una flor puede repetirse y sacan conclusiones de dos filas casi iguales.
course-twins-show = Pregunta: «¿Puede salir la misma flor dos veces?», y resolved juntos el primer acertijo. Buscad luego la diferencia entre dos filas: ¿qué flor cambió y qué pasó con los puntos?
course-twins-look-for = Algunos nunca repiten una flor, o dan dos puntos a la misma. Que unan cada punto con una sola flor de su respuesta.
course-counting-aim = Los alumnos averiguan primero qué flores hay en la respuesta, y después dónde van.
course-counting-show = En cada fila, contad en voz alta los puntos que no son rojos. Llevad dos listas en la pizarra, «dentro» y «fuera». Colocad las flores solo cuando «dentro» esté completa.
course-counting-look-for = Algunos colocan flores antes de saber cuáles están. Pregunta: «¿Cuál está seguro? ¿Cómo lo sabes?».
course-supposing-aim = Los alumnos prueban una flor mentalmente y la descartan cuando los puntos de una fila no cuadran.
course-supposing-show = Un niño elige una flor para el primer lugar, y dices: «¿Y si…?». Seguidla juntos por las filas. Si una fila no cuadra, celebradlo: ya sabéis que ahí no puede ir.
course-supposing-look-for = Suponer se distingue de adivinar en que se comprueba antes de pulsar OK. A los más pequeños les cuesta; pueden repetir un capítulo anterior.
