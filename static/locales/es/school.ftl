### The desk on a school’s server: the live view, sharing, cards and the bank.
### Model-made translation.

school-tab-live = En directo
school-pause = Pausar la clase
school-resume = Dejar que sigan
school-is-paused = La clase está en pausa: todos los juegos están tapados y las monedas esperan. Termina sola a la media hora.
school-free-play = Juego libre
school-send-to-all = Enviar a la clase
school-send-to =
    { $count ->
        [one] Enviar a { $count } alumno
       *[other] Enviar a { $count } alumnos
    }
school-sent = Enviada. Se abre cuando cada niño termine su acertijo.
school-away = ausente
school-idle = sin actividad
school-guessing = adivina
school-stuck = se atasca
school-working = trabaja
school-so-far = { $count } de { $of }
school-today = Juego libre: { $count } hoy
school-about-tiles = Marca alumnos para enviarles una lección solo a ellos. Se atasca: tres fallos seguidos. Adivina: tres de las últimas cinco fueron erróneas casi al instante. Sin actividad: el juego está abierto, pero lleva tres minutos sin responder.
school-most-missed = Acertijos que muchos han fallado hoy
school-missed-by = Lo han fallado { $count } niños:
school-project = Ponerlo en el proyector

school-missing =
    { $count ->
        [0] Todos han jugado.
       *[other] Faltan por jugar: { $count }
    }
school-was-set = Está asignada y se abre sola.
school-kept-there = El servidor del centro guarda esta clase. Una copia de seguridad se abre en cualquier escritorio, con servidor o sin él.
school-can-be-undone = Puedes deshacerlo mientras esta página siga abierta, hasta la próxima fusión, traslado o borrado. Un alumno borrado necesitará entonces una tarjeta nueva, y su jardín solo estará en sus dispositivos.
school-in-browser = Este navegador tiene la clase «{ $name }», que no está entre las tuyas del servidor.
school-move-in = Copiarla al servidor
school-teachers = Docentes de esta clase
school-about-sharing = Cualquiera de ellos puede verlo y cambiarlo todo.
school-colleague = Colega
school-share = Compartir la clase
school-unshare = Quitar
school-unsharing = { $name } ya no verá esta clase. Puede conservar copias de las tarjetas, que puedes retirar en la página de cada alumno.

school-about-cards = Cada niño escanea su tarjeta en cualquier dispositivo y sigue donde lo dejó. La tarjeta dura todo el curso. Es su llave: si se pierde, retírala en la página del alumno.
school-about-class-link = Muestra los dibujos de la clase, y cada niño pulsa el suyo. Contiene las llaves de todos los alumnos, así que úsalo solo en los dispositivos de la clase. Cambia cuando añades un alumno o retiras una tarjeta.
school-card-and-data = Tarjeta y datos
school-withdraw = Retirar esta tarjeta
school-withdrawing = La tarjeta de { $name } deja de funcionar en todos los dispositivos y recibes otra para imprimir. Todo su trabajo se conserva.
school-card-replaced = La tarjeta anterior está retirada. Imprime la nueva.
school-save-progress = Guardar todo lo que han enviado sus juegos como archivo de progreso
school-answers-of-one = Sus respuestas (CSV)

school-bank = El banco de acertijos del centro
school-about-bank = La mitad del juego libre sale del banco, para que muchos niños vean cada acertijo. La valoración parte de la predicción y se mueve con la primera respuesta de cada niño. Ambas van en logits.
school-in-bank = Acertijos en el banco: { $count }. Vistos por algún niño: { $met }.
school-rating = Valoración
school-against = La valoración de cada acertijo frente a su predicción
school-difference = Diferencia
school-children = Niños
school-gap = Hueco: hay alumnos y menos de tres acertijos
school-gaps = Niveles con hueco: { $levels }.
school-add-to-bank = Añadirlos al banco
school-added = Nuevos en el banco: { $added }. Ya estaban, quizá con otras flores: { $known }.
school-save-log = Guardar el registro anónimo de todo el centro (CSV)
