### The garden, and the things for it.
### Model-made translation.

garden-to-plant = Cosas para plantar
garden-priced = { $thing }, { $coins }
garden-plot = Parcela { $plot }: { $holds }
garden-empty = vacía
garden-young = { $thing }, aún por crecer
garden-lush = { $thing }, en su esplendor
garden-lifted = Has levantado: { $thing }. Pulsa otra parcela para cambiar su sitio, o la pala para quitar eso del jardín.
garden-dig = Quitar y recuperar { $coins }
garden-too-few-coins = Aún no hay bastantes monedas. ¡Juega para ganar más!
garden-coming =
    { $count ->
        [one] Lo próximo: { $thing }. Falta una gota de agua. Piensa bien un puzle para conseguirla.
       *[other] Lo próximo: { $thing }. Faltan { $count } gotas de agua. Cada puzle bien pensado da una.
    }
garden-visitors = De visita: { $animals }
garden-no-visitors = Aún no hay visitas. Cada capítulo del camino trae una.
garden-save-picture = Guardar una foto
garden-picture-failed = Esta página no deja que el juego guarde una foto.

garden-mushroom = seta
garden-butterfly = mariposa
garden-birdhouse = casita de pájaros
garden-pond = estanque con pato
garden-tree = manzano
garden-stone-path = camino de piedra
garden-stream = arroyo
garden-sand-path = camino de arena
garden-fence = valla
garden-strawberry = fresas
garden-carrot = zanahorias
garden-pumpkin = calabaza
garden-watering-can = regadera
garden-hedge = seto
garden-gnome = gnomo
garden-bench = banco
garden-lantern = farol
garden-pinwheel = molinillo
garden-beehive = colmena
garden-scarecrow = espantapájaros
garden-wheelbarrow = carretilla
garden-cherry-tree = cerezo
garden-fir = abeto
garden-swing = columpio
garden-well = pozo
garden-lily-pond = estanque de nenúfares
garden-fountain = fuente
garden-tent = tienda de campaña
garden-windmill = molino
garden-treehouse = casa del árbol
