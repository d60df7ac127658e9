### What the page says without its WebAssembly. These take no blanks.
### Model-made translation.

script-cannot-start = Petalogic kann nicht starten.
script-no-wasm = Dieser Browser hat kein WebAssembly, oder es ist ausgeschaltet.
script-wasm-forbidden = Die Content Security Policy dieser Seite verbietet WebAssembly. In script-src muss 'wasm-unsafe-eval' stehen.
script-not-loaded = Eine der Dateien konnte nicht geladen werden. Sie müssen neben dem Skript liegen, und CORS und connect-src müssen sie zulassen.
script-too-old = Dieser Browser ist vielleicht zu alt für dieses WebAssembly.

script-broke-down = Etwas ist schiefgegangen. Was du bisher gemacht hast, bleibt erhalten.
script-play-on = Weiterspielen
script-new-round = Neue Runde

script-not-graded = Diese Runde wird nicht bewertet. Schließe sie und öffne sie noch mal im Kurs.
script-not-committed = Der Kurs hat deine letzten Antworten noch nicht bekommen. Lass diese Seite offen: Sie versucht es weiter.
script-no-credit = Das ist zum Üben. Es wird nicht bewertet.
