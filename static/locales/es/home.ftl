### What the first screen says of the player, and of saving.
### Model-made translation.

home-change-player = { $name }: cambiar de jugador
home-picture = { $animal }, { $colour }
home-progress = Progreso
home-hand-in = Entregar

home-save-damaged = Una parte del progreso guardado está dañada. Se ha apartado sin tocarla.
home-save-newer = Una parte del progreso guardado es de una versión más nueva. Se ha apartado sin tocarla.
home-partly-known = Tu progreso anterior no se puede leer ahora, así que falta aquí. Puedes seguir jugando, pero no cambiar este jugador. El juego sigue intentándolo.
home-not-saved = El progreso aún no se ha guardado: el almacenamiento va lento, está bloqueado o está lleno. El juego sigue intentándolo.
home-frame-forgets = Safari olvida el progreso de este marco al cerrarse. Entrega antes, o abre el juego en su propia pestaña.

home-cat = Gato
home-rabbit = Conejo
home-bear = Oso
home-frog = Rana
home-owl = Búho
home-mouse = Ratón
home-fish = Pez

home-orange = naranja
home-blue = azul
home-pink = rosa
home-green = verde
home-purple = violeta
home-grey = gris
