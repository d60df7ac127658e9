### The classic game.
### Model-made translation.

classic-who-plays = ¿Quién adivina?
classic-solo = Yo
classic-computer = El ordenador
classic-duel = Dos jugadores
classic-party = De 3 a 5 jugadores
classic-players = Jugadores
classic-player = Jugador { $number }
classic-strategy = Estrategia
classic-maker-gives-dots = Quien esconde da la respuesta; un fallo cuesta 20
classic-own-board = Un tablero a tu medida
classic-turns = Turnos
classic-feedback = Respuesta
classic-dots = Puntos
classic-pegs = Clavijas
classic-size = { $places } × { $kinds }
classic-size-without-repeats = { $places } × { $kinds }, sin repetir
classic-new-match = Nueva partida
classic-rename = Seguir con estos nombres
classic-under-way = Hay una partida en marcha. Una nueva borra sus filas y sus puntos.
classic-lose-match = Borrarla
classic-points = Puntos
classic-too-large = Esta estrategia admite como mucho { $most } códigos en un tablero así. Elige otra, o un tablero más pequeño.
classic-set-aside = La partida guardada está dañada o es de una versión más nueva. Se ha apartado sin tocarla.

classic-hide = { $name }: elige una fila secreta. ¡Que nadie mire!
classic-turn = Turno { $number } de { $count }
classic-find-it = Encuentra la fila escondida. Cada intento tiene su respuesta.
classic-guess = { $name }: te toca adivinar.
classic-think-of-one = Piensa una fila secreta y responde a mi intento.
classic-my-guess = Mi intento es { $flowers }.
classic-mark = { $name }: responde a este intento.
classic-corrected = Esa respuesta era errónea y se ha corregido. Cuesta 20 puntos a quien esconde.
classic-mark-or-correct = Responde a mi intento, o pulsa una fila anterior para corregirla.
classic-press-to-correct = Pulsa una fila para corregir su respuesta.
classic-correct = Corregir la fila { $row }
classic-drops-rows =
    { $count ->
        [one] Así el juego acaba aquí y se borra la fila siguiente. Pulsa OK otra vez para hacerlo.
       *[other] Así el juego acaba aquí y se borran las { $count } filas siguientes. Pulsa OK otra vez para hacerlo.
    }
classic-too-many-dots = Son demasiados: los dos números suman como máximo { $places }.
classic-other-guess = Jugar otro intento
classic-peek = Ver el secreto
classic-right-place = En su lugar
classic-other-place = En otro lugar
classic-red-peg = Roja: en su lugar
classic-white-peg = Blanca: otro lugar
classic-no-peg = Sin clavija: fallo
classic-no-pegs = ninguna clavija
classic-give-up = Rendirse
classic-ends-for-all = Esto termina el juego para todos.
classic-broken = ¡Encontrada en { $turns }!
classic-not-broken = Esta vez no salió
classic-next-game = Otra ronda
classic-score-sheet = Puntuación
classic-game = Ronda { $number }
classic-total = Total
classic-as-maker = * al esconder
classic-leads = Todos han escondido las mismas veces. Más puntos: { $names }.

classic-coach = Entrenador
classic-possible = Filas aún posibles: { $rows }. Grupos de flores: { $sets }.
classic-stage-colours = Primero averigua qué flores son.
classic-stage-order = Ya se saben las flores. Busca ahora su orden.
classic-stage-solved = Resuelto: solo encaja una fila. ¿Puedes deducirla?
classic-show-rows = Ver las filas
classic-show-sets = Ver los grupos
classic-cannot-be = Este intento no puede ser el secreto. No encaja con { $rows }.
classic-suggest = Sugerir un intento
classic-sampled = El tablero es demasiado grande para probarlo todo, así que usé una muestra.
classic-proof = Deducirla
classic-as-puzzle = Jugarla como acertijo
classic-review = Repasar
classic-ruled-out = De { $before } filas descartó el { $percent } y dejó { $after }.
classic-only-one = Ya solo era posible una fila.
classic-skill = Destreza: { $percent }. De media, este intento deja { $average }.
classic-lucky = Buena suerte: quedaron { $difference } menos.
classic-unlucky = Mala suerte: quedaron { $difference } más.
classic-no-luck = La suerte no influyó.
classic-was-best = Ningún intento de los que probé es mejor.
classic-best = El mejor intento deja { $average } de media:
classic-best-here = Aquí habría dejado { $count }.
classic-about-skill = La destreza es cuánto descarta un intento de media, frente al mejor. La suerte es lo que el secreto añadió o quitó.

classic-turn-count =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
classic-red-pegs =
    { $count ->
        [one] { $count } clavija roja
       *[other] { $count } clavijas rojas
    }
classic-white-pegs =
    { $count ->
        [one] { $count } clavija blanca
       *[other] { $count } clavijas blancas
    }

classic-preset-classic = Clásico
classic-preset-six = Seis flores
classic-preset-bulls = Toros y vacas
classic-preset-super = Súper
classic-preset-jotto = Jotto: sin naranja

classic-method-simple = Simple
classic-method-knuth = Knuth
classic-method-expected-size = Tamaño esperado
classic-method-entropy = Entropía
classic-method-most-parts = Más partes
classic-method-colours-first = Primero los colores
classic-method-optimal = Óptima
