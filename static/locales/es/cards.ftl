### The pupils’ cards, and the link for shared tablets.
### Model-made translation.

cards-about = Cada niño escanea su tarjeta en cualquier dispositivo y juega con su nombre. La tarjeta lleva la lección, el nivel y los capítulos del día en que la imprimes.
cards-with-lesson = Con la lección asignada
cards-no-pupils = Añade primero los nombres de tus alumnos
cards-open = Abrir el juego como { $name }
cards-lesson-too-long = Escanea esto y abre luego el enlace de la lección.
cards-shared-tablets = Un enlace para tabletas compartidas
cards-class-link = Enlace de la clase
cards-about-class-link = Muestra los dibujos de la clase, y cada niño pulsa el suyo. Cambia con cada lección que asignes, así que vuelve a escanearlo o enviarlo. Contiene los nombres, así que dáselo solo a la clase.
