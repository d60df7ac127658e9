### What the page says without its WebAssembly. These take no blanks.
### Model-made translation.

script-cannot-start = تعذر تشغيل Petalogic.
script-no-wasm = هذا المتصفح لا يدعم WebAssembly، أو أنها معطلة فيه.
script-wasm-forbidden = سياسة أمان المحتوى لهذه الصفحة تمنع WebAssembly. يحتاج ⁨script-src⁩ فيها إلى ⁨'wasm-unsafe-eval'⁩.
script-not-loaded = تعذر تحميل أحد ملفاتها. يجب أن تكون الملفات بجانب السكربت، وأن يسمح بها ⁨CORS⁩ و⁨connect-src⁩.
script-too-old = قد يكون هذا المتصفح أقدم من أن يشغّل WebAssembly الخاصة باللعبة.

script-broke-down = حدث خطأ. ما أنجزته حتى الآن محفوظ.
script-play-on = تابع اللعب
script-new-round = جولة جديدة

script-not-graded = لن تُحسب درجة لهذه الجولة. أغلقها، ثم افتحها مجددًا من الدورة.
script-not-committed = لم تصل إجاباتك الأخيرة إلى الدورة بعد. أبق هذه الصفحة مفتوحة: فهي تواصل المحاولة.
script-no-credit = هذا تدريب، ولا تُحسب له درجة.
