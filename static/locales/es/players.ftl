### Players, their garden, their progress and their saves.
### Model-made translation.

players-who = ¿Quién juega?
players-add = Nuevo jugador
players-profile = Mi perfil
players-animal = Animal
players-colour = Color
players-nickname = Apodo (si quieres)
players-done = Listo
players-delete = Borrar
players-delete-sure = ¿Borrar este jugador?
players-delete-warning = El jardín y { $answers } se perderán para siempre.
players-keep = Conservar

players-level = Nivel { $level }
players-chart = Tu nivel pasó de { $first } a { $now } en { $answers }.
players-nothing-yet = Juega una ronda y mira cómo crece aquí tu nivel.
players-skills = Formas de pensar
players-past = Acertijos anteriores
players-newer = Más nuevos
players-older = Más antiguos

players-transfer = Llevar el progreso
players-take-out = Llévalo a otro dispositivo
players-this-player = Este jugador
players-everyone = Todos los jugadores
players-your-name = Tu nombre
players-show-qr = Enseña el cuadro a tu docente, o envía uno de estos.
players-too-long-for-qr = Es demasiado para un código QR. Envía el código o el archivo.
players-holds =
    { $count ->
        [one] Contiene { $count } respuesta.
       *[other] Contiene { $count } respuestas.
    }
players-holds-everything =
    { $count ->
        [one] Aún no has jugado a esto. Contiene { $count } respuesta anterior.
       *[other] Aún no has jugado a esto. Contiene tus { $count } respuestas anteriores.
    }
players-may-lack-answers = Ahora no se puede leer el almacenamiento, así que pueden faltar respuestas anteriores.
players-link = Enlace
players-code = Código
players-copy = Copiar
players-copied = Copiado.
players-save-file = Guardar archivo
players-bring-in = Pega aquí un código o abre un archivo
players-import = Importar
players-open-file = Abrir archivo
players-imported = Jugadores: { $players }. Respuestas nuevas: { $answers }.
players-not-ours = Esto no es un código de progreso de Petalogic.
players-cut-off = Falta el final de este código. Cópialo entero, hasta el punto.
players-damaged = Este código está dañado: algo ha cambiado.
players-from-newer = Este código es de una versión más nueva de Petalogic.
players-too-large = Esto ocupa más de { $most } MB, que es el límite.

players-answers =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }

players-skill-ruling-out = Descartar con el rojo
players-skill-moving = Cambiar flores de lugar
players-skill-finding-greens = Encontrar el verde
players-skill-matching = Contar parejas
players-skill-comparing = Comparar filas
players-skill-supposing = Pensar «¿y si…?»

players-mastered = dominado
players-comes-next = lo siguiente
players-comes-later = más adelante

players-square = Cuadro { $number } de { $count }. No te muevas hasta que tu nombre salga en la pantalla de tu docente.
players-one-square = Mostrar en un solo cuadro
players-several-squares = Mostrar en varios cuadros
players-card-damaged = El enlace de esta tarjeta está cortado o dañado. Escanéala otra vez o pide una nueva a tu docente.

players-unsent =
    { $count ->
        [0] Tu profe ya tiene todo tu trabajo.
       *[other] Falta por enviar: { $count }
    }
players-card-withdrawn = Esta tarjeta ya no funciona. Pide otra a tu profe. Tu trabajo se queda en este dispositivo.
players-class-paused = Mira a tu profe.
