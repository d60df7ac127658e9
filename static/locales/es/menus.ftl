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
menus-back = Volver
menus-timer-shown = Visible
menus-timer-hidden = Oculto
menus-language = Idioma
menus-language-missing = No se pudo cargar: { $language }.
menus-screen-missing = No se pudo cargar una parte del juego. Comprueba la red e inténtalo otra vez.
menus-shortcuts = Teclas de letras y números
menus-on = Sí
menus-off = No

