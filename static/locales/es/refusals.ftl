### Why a setting was refused. A cause follows a colon, and gets its full stop later.
### Model-made translation.

refusals-heading = Una parte de los ajustes no sirve
refusals-play-without = Puedes jugar sin ella.
refusals-and-more = Y { $count } más.

refusals-not-in-range = debe ser un número entero de { $least } a { $most }
refusals-not-one-of = debe ser uno de estos: { $names }
refusals-not-an-origin = debe ser la dirección de un solo sitio, con https:// delante
refusals-not-levels = deben ser dos niveles de 1 a 30, por ejemplo 5-12
refusals-not-weights = deben ser 17 números enteros
refusals-nearly-ours = ese ajuste no existe; quizá sea «{ $name }»
refusals-in-puzzle = acertijo { $number }: { $cause }
refusals-in-clue = pista { $number }: { $cause }
refusals-in-typed-clue = pista { $number }, «{ $typed }»: { $cause }
refusals-in-board = «{ $typed }» no es un tablero: { $cause }
refusals-too-many-puzzles = en un enlace caben { $most } acertijos, no { $count }
refusals-too-many-clues = un acertijo tiene como mucho { $most } pistas, no { $count }
refusals-no-answer = no tiene respuesta: las pistas se contradicen
refusals-several-answers = tiene varias respuestas, como { $one } y { $other }
refusals-board-notation = un tablero se escribe como lugares x tipos, por ejemplo 2x3 o 4x8n
refusals-places = un tablero tiene de 1 a { $most } lugares
refusals-kinds = un tablero tiene de 2 a { $most } tipos de flor
refusals-too-few-kinds = sin repeticiones hacen falta al menos tantos tipos como lugares
refusals-clue-notation = una pista se escribe como flores, un guion y puntos, por ejemplo AB-gr
refusals-not-a-flower = «{ $letter }» no es una flor de este tablero
refusals-not-a-dot = «{ $letter }» no es un punto; los puntos son g, o y r
refusals-flower-count = la fila necesita una flor por lugar, y tiene { $count }
refusals-dot-count = la fila necesita un punto por flor: { $places }, no { $count }
refusals-repeat = «{ $letter }» se repite en un tablero sin repeticiones
refusals-no-orange = la regla exacta no tiene puntos naranjas
refusals-not-on-board = «{ $sign }» no está en este tablero, que va de { $first } a { $last }
refusals-letters-and-digits = una fila lleva letras o cifras, no ambas
refusals-no-feedback = los puntos se escriben como gor, 1A1B, 1,1 o BW, y ningún acierto como 0,0
refusals-too-many-hits = hay { $count } puntos verdes y naranjas, y la fila solo mide { $places }
refusals-two-meanings = puede significar { $one } o { $other }; escribe uno de esos pares de números
refusals-which-board = estas pistas no determinan el tablero, que puede ser { $one } o { $other }; escríbelo al principio
refusals-assumed = se supone el tablero { $board } (lugares: { $places }; flores o cifras: { $kinds }; pueden repetirse)
refusals-assumed-without-repeats = se supone el tablero { $board } (lugares: { $places }; flores o cifras: { $kinds }; sin repeticiones)
