### What the first screen says of the player, and of saving.
### Model-made translation.

home-change-player = { $name }: andere speler
home-picture = { $animal }, { $colour }
home-progress = Groei
home-hand-in = Inleveren

home-save-damaged = Een deel van de bewaarde voortgang is beschadigd. Het is onaangeroerd apart gezet.
home-save-newer = Een deel van de bewaarde voortgang komt uit een nieuwere versie. Het is onaangeroerd apart gezet.
home-partly-known = Je eerdere voortgang is nu niet te lezen, dus die ontbreekt hier. Je kunt doorspelen, maar deze speler niet veranderen. Het spel blijft het proberen.
home-not-saved = De voortgang is nog niet bewaard: de opslag is traag, geblokkeerd of vol. Het spel blijft het proberen.
home-frame-forgets = Safari vergeet de voortgang in dit kader bij het afsluiten. Lever eerst in, of open het spel in een eigen tabblad.

home-cat = Kat
home-rabbit = Konijn
home-bear = Beer
home-frog = Kikker
home-owl = Uil
home-mouse = Muis
home-fish = Vis

home-orange = oranje
home-blue = blauw
home-pink = roze
home-green = groen
home-purple = paars
home-grey = grijs
