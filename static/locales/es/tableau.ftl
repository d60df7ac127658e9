### The lab’s tableau.
### Model-made translation.

tableau-title = Árbol lógico
tableau-introduction = Cada pista es una fórmula sobre la respuesta: «1 = tulipán» dice que en el lugar 1 hay un tulipán. Una conjunción alarga una rama, y una disyunción la divide. Una rama se cierra (×) con una contradicción, y cada rama abierta (○) da la respuesta. El orden de las pistas decide cuánto crece el árbol.
tableau-about = Cómo leer el árbol
tableau-puzzle = Acertijo
tableau-show = Mostrar
tableau-another = Otro
tableau-refused = Este acertijo no sirve: { $cause }.
tableau-too-many-places = El árbol se construye para { $most } lugares como mucho.
tableau-too-many-nodes = Este árbol tiene más de { $most } nodos, que es el límite. Prueba otro orden de las pistas.
tableau-too-many-clues = El árbol más pequeño se busca con { $most } pistas como mucho.

tableau-order = Orden de las pistas
tableau-earlier = Usar antes la pista { $number }
tableau-later = Usar después la pista { $number }
tableau-papers-order = Menos casos primero
tableau-best-order = Árbol más pequeño
tableau-same-order = Las pistas ya están en ese orden.
tableau-formulas = Fórmulas

tableau-measures = Tamaño del árbol
tableau-dots = Por pistas con
tableau-root = (la raíz)
tableau-nodes = Nodos
tableau-branches = Ramas
tableau-size = Nodos: { $nodes }. Ramas: { $branches }; abiertas: { $open }. Profundidad: { $depth }.

tableau-tree = El árbol
tableau-first-step = Inicio
tableau-whole-tree = Árbol entero
tableau-smaller = Alejar
tableau-larger = Acercar
tableau-fit = Ajustar
tableau-at-root = Aún no se sabe nada.
tableau-filled = En cada lugar hay una flor
tableau-clue = Pista { $number }
tableau-extends = { $source }: una conjunción alarga la rama con { $literals }.
tableau-splits = { $source }: una disyunción divide la rama en { $count }.
tableau-closed = Ramas que se cierran: { $count }.
