### What the page says without its WebAssembly. These take no blanks.

script-cannot-start = Petalogic cannot start.
script-no-wasm = This browser has no WebAssembly, or it is turned off.
script-wasm-forbidden = This page's Content Security Policy forbids WebAssembly. Its script-src needs 'wasm-unsafe-eval'.
script-not-loaded = One of its files could not be loaded. They must be beside the script, and allowed by CORS and connect-src.
script-too-old = This browser may be too old for its WebAssembly.

script-broke-down = Something went wrong. What you did so far is kept.
script-play-on = Play on
script-new-round = New round

script-not-graded = This round will not be graded. Close it, and open it again from the course.
script-not-committed = The course has not received your latest answers yet. Keep this page open: it keeps trying.
script-no-credit = This is practice. It is not graded.
