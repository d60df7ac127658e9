### The screens around a round.
### Model-made translation.

menus-tagline = ¿Qué flores se esconden?
menus-play = Jugar
menus-play-again = Jugar otra vez
menus-go-on = Seguir
menus-new-round = De nuevo
menus-home = Inicio
menus-path = Camino
menus-garden = Jardín
menus-purse = Tu monedero: { $coins }
menus-classic = Juego clásico
menus-teachers = Para docentes
menus-lab = Laboratorio
menus-options = Opciones
menus-round-done = ¡Ronda terminada!
menus-right-of = { $right } de { $count } bien

menus-board = Tablero
menus-board-any = Que elija el juego
menus-places = Lugares
menus-kinds = Flores
menus-challenge = Acertijos
menus-easy = Fáciles
menus-normal = Normales
menus-hard = Difíciles
menus-back = Volver
menus-timer = Reloj
menus-timer-shown = Visible
menus-timer-hidden = Oculto
menus-time = Tiempo
menus-from-next-puzzle = Otro tablero u otro tiempo empieza en el siguiente acertijo.
menus-language = Idioma
menus-language-missing = No se pudo cargar: { $language }.
menus-screen-missing = No se pudo cargar una parte del juego. Comprueba la red e inténtalo otra vez.
menus-sound = Sonido
menus-shortcuts = Teclas de letras y números
menus-on = Sí
menus-off = No

menus-place-count =
    { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }
menus-kind-count =
    { $count ->
        [one] { $count } flor
       *[other] { $count } flores
    }
