### Collecting hand-ins, and the report.
### Model-made translation.

class-class = Clase
class-first-class = Mi clase
class-numbered = Clase { $number }
class-new-class = Nueva clase
class-sample = Clase de ejemplo (simulada)
class-sample-note = Esta es una clase de ejemplo. Sus alumnos y respuestas son simulados.
class-nothing-yet = Aún no hay entregas en esta clase.
class-lesson = Lección
class-all-lessons = Todas las lecciones
class-unnamed-lesson = Sin nombre
class-on-device = Jugadores de este dispositivo
class-collect = Recoger entregas
class-paste = Pega aquí códigos o enlaces, tantos como quieras
class-pasted = Texto pegado
class-add = Añadir
class-open-files = Abrir entregas o una copia
class-scan = La copia de otro docente se une a la tuya, sin borrar nada. Una entrega se puede falsificar.
class-collected = Entregas nuevas: { $added }. Ya estaban: { $known }.
class-changes = Cambios en alumnos y lecciones: { $count }.
class-refused = { $source }, línea { $line }: { $cause }
class-no-hand-in = Aquí no hay ninguna entrega. Su código empieza por PETALOGIC.
class-manage = Renombrar, copiar o borrar esta clase
class-class-name = Nombre de la clase
class-backup = Copia de seguridad
class-kept-here = Las clases solo se guardan en este navegador, que puede borrarlas. Guarda una copia.
class-not-saved = El almacenamiento está bloqueado o lleno, así que la clase aún no se ha guardado. La página sigue intentándolo. Guarda una copia antes de cerrarla.
class-set-aside = Registros dañados o de una versión más nueva: { $count }. Se dejan intactos.
class-delete-class = Borrar esta clase

class-pupils = Alumnos
class-pupil = Alumno
class-level = Nivel
class-answers = Respuestas
class-right = Aciertos
class-time = Tiempo mediano
class-about-level = Un alumno resuelve siete de cada diez acertijos de su nivel. Se estima con estas respuestas, ± una desviación típica. No es una norma por edad.
class-by-skill = Tipos de razonamiento
class-about-skills = En todas las respuestas: resueltos sin ayuda, entre los acertijos cuyo paso más difícil es de ese tipo. Se marca menos de la mitad de dos o más.
class-one-scale = Alumnos y acertijos en una misma escala
class-number = Cantidad
class-gap = Hueco: alumnos sin acertijos cerca de su nivel
class-puzzles = Acertijos
class-puzzle = Acertijo
class-show-all = Mostrar los { $count }
class-to-class = ← Volver a la clase
class-not-found = Eso no está en esta clase.
class-over-time = Nivel tras cada respuesta
class-deviation = ± una desviación típica
class-date = Fecha
class-given = Respuesta dada
class-result = Resultado
class-seconds = Tiempo
class-hints = Ayudas
class-proof = Demostración
class-proof-of = Demostración { $number }
class-wrong = Error
class-save-name = Guardar el nombre
class-puzzle-summary = Nivel previsto { $level }. Aciertos: { $right } de { $count }. Tiempo mediano: { $time }.
class-wrong-answers = Respuestas erróneas más frecuentes
class-no-wrong-answers = Nadie dio una respuesta errónea.
class-breaks = Contradice la pista

class-misreadings = Malentendidos
class-misreading = Malentendido
class-fits = Respuestas erróneas que encajan
class-by-chance = Esperadas por azar
class-habit = ¿Un hábito?
class-is-habit = Sí
class-about-misreadings = Una respuesta errónea encaja con un malentendido si con él sería correcta. Adivinar también encaja a veces, así que un hábito necesita tres o más de las últimas 20 respuestas erróneas, y más de las que explica el azar.
class-orange-as-green = Toma el naranja por verde
class-counted-twice = Cuenta una flor dos veces
class-lined-up = Lee los puntos en el orden de los lugares
class-red-as-nowhere = Toma el rojo por «en ningún lugar de la respuesta»
class-row-ignored = Pasa por alto una fila

class-group = Grupo
class-make-class = Crear la clase
class-from = De { $names }.
class-deleting =
    { $pupils ->
        [one] Se borra la clase «{ $name }», con sus lecciones, { $pupils } alumno y { $answers }.
       *[other] Se borra la clase «{ $name }», con sus lecciones, { $pupils } alumnos y { $answers }.
    }
class-yes = Sí, hacerlo
class-can-be-undone = Puedes deshacerlo hasta que vuelvas a unir, mover o borrar algo.
class-last-change = Último cambio: { $change }
class-undo = Deshacer
class-keep-change = Dejarlo así para siempre
class-not-backed-up =
    { $count ->
        [0] Ninguna copia tiene tus últimos cambios en esta clase.
        [one] Hay { $count } entrega que no está en ninguna copia.
       *[other] Hay { $count } entregas que no están en ninguna copia.
    }
class-back-up-now = Hacer una copia
class-find-players = Mostrarlos
class-about-device = Sus respuestas hasta ahora entran en la clase cuando los pones en ella.
class-no-players = Nadie ha respondido acertijos en este dispositivo.
class-put-in-class = Poner en esta clase

class-start-scanning = Recoger con la cámara
class-stop-scanning = Apagar la cámara
class-camera = Cámara
class-hold-up = Pulsa «Entregar» y enseña tu tableta a la cámara.
class-part-seen = No te muevas: { $count } de { $of }
class-other-code = Eso no es una entrega. Pulsa antes «Entregar».
class-camera-refused = El navegador no tiene permiso para usar la cámara. Dáselo junto a la dirección, o pega o suelta las entregas más abajo.
class-no-camera = Aquí no se puede usar la cámara: no hay, la usa otro programa o la dirección no tiene https. Pega o suelta las entregas más abajo.
