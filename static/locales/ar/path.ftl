### The path, and the parts of a chapter.
### Model-made translation.

path-locked = { $number }. { $title }: مقفلة
path-open = { $number }. { $title }
path-starred = { $number }. { $title }: { $stars }
path-stars = النجوم: { $count } من 3
path-sandbox = هذه المرة ترى الحل. جرّب الزهرات، وراقب النقاط.
path-answer-shown = الحل من اليسار: { $flowers }
path-know-it = أعرف هذا: إلى ألغاز النجوم الثلاثة
path-done = أنهيت المرحلة!
path-almost = محاولة جيدة! تحتاج إلى نجمتين لإنهائها.
path-visits = في حديقتك: { $animal }
path-again = العب هذه المرحلة مجددًا
path-offer = تدرّب: { $title }
