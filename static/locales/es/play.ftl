### A puzzle in play.
### Model-made translation.

play-puzzle-of = Acertijo { $number } de { $count }
play-clues = Pistas
play-clue = Fila { $row }: { $flowers }, con { $dots }.
play-your-answer = Tu respuesta
play-place = Lugar { $place }: { $holds }
play-empty = vacío
play-flowers = Flores para elegir
play-pick = { $flower }, { $digit }
play-keys = Los números ponen flores, las flechas te mueven, Retroceso quita una e Intro responde. X tacha y H da una pista.
play-keys-off = Las flechas eligen flores, Retroceso quita una e Intro responde.
play-ok = OK
play-skip = Saltar
play-next = Seguir
play-pause = Pausa
play-resume = Seguir jugando
play-score = Puntos: { $score }
play-coins-hidden = Las monedas están escondidas

play-key = Qué significan los puntos
play-key-green = En su lugar
play-key-orange = En otro lugar
play-key-red = Sin pareja
play-key-red-exact = Aquí no
play-help-green = Verde: una flor de esta fila está en su lugar.
play-help-orange = Naranja: una flor de esta fila va en otro lugar.
play-help-red = Rojo: a una flor de esta fila no le queda pareja en la respuesta.
play-help-red-exact = Rojo: una flor de esta fila no está en su lugar.
play-help-goal = Solo una fila de flores encaja con todos los puntos. ¡Encuéntrala! Los puntos no dicen de qué flor son.
play-help-pairs = Cada flor de la respuesta es pareja de una sola flor de la fila.
play-note-paper = Aquí una flor puede dar varios puntos naranjas.
play-note-no-repeats = Cada flor una sola vez.

play-row-full = La fila está llena. Pulsa OK o quita una flor.
play-right = ¡Muy bien!
play-wrong = Casi
play-timeout = Se acabó el tiempo
play-skipped = Saltado
play-answer-was = La respuesta es { $flowers }.
play-won = Ganas { $coins }.
play-lost = Te cuesta { $coins }.
play-contradicts = Tu respuesta no encaja con { $rows }.
play-still-empty =
    { $count ->
        [one] El lugar { $numbers } sigue vacío.
       *[other] Los lugares { $numbers } siguen vacíos.
    }

play-coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
play-coins-left =
    { $count ->
        [one] Queda { $count } moneda
       *[other] Quedan { $count } monedas
    }
