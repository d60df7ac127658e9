### The report in plain words, and the page for parents.
### Model-made translation.

report-who-needs-me = ¿Quién me necesita, y en qué?
report-what-next = ¿Qué hago ahora?
report-nobody = Las respuestas hasta ahora no muestran a nadie que necesite ayuda.
report-first-steps = Aún no hay entregas. Asigna una lección, imprime las tarjetas y deja jugar a los niños.
report-too-few-for = Muy pocas respuestas fuera de los capítulos para dar un nivel: { $names }.
report-guesses = { $name } responde al azar: se equivoca casi al instante ({ $count } de las últimas { $of }).
report-misreads = { $name } { $habit } ({ $count } de las últimas { $of } respuestas erróneas).
report-orange-as-green = toma el naranja por verde
report-counted-twice = cuenta una flor dos veces
report-lined-up = cree que cada punto corresponde a un lugar
report-red-as-nowhere = toma el rojo por «en ningún lugar», también cuando una flor se repite
report-row-ignored = pasa por alto una fila
report-follows-hints = { $name } depende de las ayudas ({ $count } de los últimos { $of } acertijos).
report-fails-size =
    { $places ->
        [one] { $name } falló los { $count } acertijos de un lugar.
       *[other] { $name } falló los { $count } acertijos de { $places } lugares.
    }
report-fails-idea = { $name } falla los acertijos que piden la idea de «{ $chapter }» ({ $count } de los últimos { $of }).
report-stuck = { $name } no avanza: en { $count } de los últimos { $of } acertijos falló o necesitó ayuda.
report-misses-chapter = { $name } aún no supera «{ $chapter }» ({ $count } de sus { $of } acertijos fallados).
report-set-chapter = Asignar el capítulo { $number }: { $chapter }
report-comes-first = Esa idea se apoya en un capítulo anterior, que va primero.
report-set-calm = Asignar acertijos fáciles sin reloj
report-was-set = Asignado. Lo abren las tarjetas nuevas y el enlace de la clase.
report-missing =
    { $count ->
        [0] Todos han entregado.
       *[other] Faltan por entregar: { $count }
    }
report-next-in-course = Lo siguiente del curso: { $lesson }
report-set-for-class = Asignarla a la clase
report-to-course = Ver el curso
report-to-cards = Tarjetas y enlace de la clase
report-figures = Cifras y gráficos
report-for-parents = Hojas para las familias
report-grid = Alumnos por lección

report-no-answers = Aún sin respuestas
report-too-few = Aún sin nivel
report-about-level = Un alumno resuelve unos siete de cada diez acertijos de su nivel. Para darlo hacen falta cinco respuestas fuera de los capítulos. No es una norma por edad.
report-chapters = Capítulos
report-chapters-done = Capítulos terminados: { $count } de { $of }
report-no-chapters = Aún no ha terminado ningún capítulo.
report-finished = Ha terminado: { $chapters }.
report-reached = En juego libre resuelve sin ayuda acertijos hasta el capítulo «{ $chapter }».
report-this-week = Los últimos siete días
report-quiet-week = Sin respuestas.
report-level-moved = Del nivel { $before } al { $now }.

report-idea = Su idea
report-stars = Estrellas
report-parents-about = En clase jugamos a Petalogic, un juego de lógica. Hay filas de flores con puntos de colores, y hay que deducir la única fila que encaja con todos.
report-parents-level = El juego tiene 30 niveles y busca el adecuado para cada niño. No es una nota ni una norma por edad.
report-parents-calm = Lo que ayuda ahora: tomarse tiempo y comprobar la respuesta con cada fila antes de pulsar OK.
report-parents-practise = Lo que ayuda ahora: jugar juntos el capítulo «{ $chapter }».
report-parents-at-home = Para jugar en casa, escaneen esta tarjeta. No hace falta cuenta. Pregunten «¿Cómo lo sabes?» y dejen que lo explique.
