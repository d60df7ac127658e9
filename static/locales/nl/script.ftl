### What the page says without its WebAssembly. These take no blanks.
### Model-made translation.

script-cannot-start = Petalogic kan niet starten.
script-no-wasm = Deze browser heeft geen WebAssembly, of het staat uit.
script-wasm-forbidden = De Content Security Policy van deze pagina verbiedt WebAssembly. In script-src moet 'wasm-unsafe-eval' staan.
script-not-loaded = Een van de bestanden kon niet worden geladen. Ze moeten naast het script staan, en CORS en connect-src moeten ze toelaten.
script-too-old = Deze browser is misschien te oud voor deze WebAssembly.

script-broke-down = Er ging iets mis. Wat je tot nu toe deed, is bewaard.
script-play-on = Speel verder
script-new-round = Nieuwe ronde

script-not-graded = Deze ronde krijgt geen cijfer. Sluit hem en open hem opnieuw vanuit de cursus.
script-not-committed = De cursus heeft je laatste antwoorden nog niet ontvangen. Laat deze pagina open: ze blijft het proberen.
script-no-credit = Dit is om te oefenen. Je krijgt er geen cijfer voor.
