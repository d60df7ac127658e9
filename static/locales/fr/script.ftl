### What the page says without its WebAssembly. These take no blanks.
### Model-made translation.

script-cannot-start = Petalogic ne peut pas démarrer.
script-no-wasm = Ce navigateur n’a pas WebAssembly, ou celui-ci est désactivé.
script-wasm-forbidden = La Content Security Policy de cette page interdit WebAssembly. Son script-src doit contenir 'wasm-unsafe-eval'.
script-not-loaded = Un de ses fichiers n’a pas pu être chargé. Ils doivent se trouver à côté du script, et être autorisés par CORS et connect-src.
script-too-old = Ce navigateur est peut-être trop ancien pour son WebAssembly.

script-broke-down = Il y a eu un problème. Ce que tu as fait jusqu’ici est gardé.
script-play-on = Continuer
script-new-round = Nouvelle série

script-not-graded = Cette série ne sera pas notée. Ferme-la, puis rouvre-la depuis le cours.
script-not-committed = Le cours n’a pas encore reçu tes dernières réponses. Laisse cette page ouverte : elle continue d’essayer.
script-no-credit = C’est un entraînement. Il n’est pas noté.
