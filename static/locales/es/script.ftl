### What the page says without its WebAssembly. These take no blanks.
### Model-made translation.

script-cannot-start = Petalogic no puede empezar.
script-no-wasm = Este navegador no tiene WebAssembly, o está desactivado.
script-wasm-forbidden = La Content Security Policy de esta página prohíbe WebAssembly. Su script-src necesita 'wasm-unsafe-eval'.
script-not-loaded = No se pudo cargar uno de sus archivos. Deben estar junto al script, y CORS y connect-src deben permitirlos.
script-too-old = Puede que este navegador sea demasiado antiguo para su WebAssembly.

script-broke-down = Algo ha fallado. Lo que hiciste hasta ahora está guardado.
script-play-on = Seguir
script-new-round = Nueva ronda

script-not-graded = Esta ronda no tendrá nota. Ciérrala y ábrela de nuevo desde el curso.
script-not-committed = El curso aún no ha recibido tus últimas respuestas. Deja esta página abierta: sigue intentándolo.
script-no-credit = Esto es para practicar. No se califica.
