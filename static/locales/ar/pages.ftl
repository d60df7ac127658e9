### What the teacher’s desk, the classic game and the lab share.
### Model-made translation.

pages-to-game = إلى اللعبة
pages-whole-number = استخدم عددًا صحيحًا من ⁨{ $least }⁩ إلى ⁨{ $most }⁩.
pages-most-places = عدد أماكن اللوحة هنا من 1 إلى { $most }.
pages-rule = القاعدة
pages-standard = القياسية
pages-paper = قاعدة بحث 2012
pages-exact = الدقيقة: بلا برتقالي
pages-repeats = يجوز تكرار الزهرات
pages-kinds-raised = بلا تكرار يحتاج كل مكان إلى زهرة خاصة به، لذلك زاد عدد الزهرات.
pages-needs-repeats = إذا زادت الأماكن على 10 لزم التكرار، لأن عدد الزهرات 10. لم تتغير اللوحة.
pages-place = المكان { $place }
pages-green-dots = النقاط الخضراء
pages-orange-dots = النقاط البرتقالية
pages-add-clue = إضافة دليل
pages-most-clues = أقصى عدد من الأدلة في اللغز هو { $most }.
pages-remove-clue = إزالة الدليل { $number }
pages-clear = إزالة كل الأدلة
pages-as-text = نص اللغز
pages-mend-text = تتعذر قراءة النص. صححه لترى ما ينتج عنه.
pages-how-to-type = اكتب حروفًا لاتينية أو أرقامًا، وكل دليل في سطر إن شئت: ⁨682 1A0B⁩ و⁨682 1,0⁩ و⁨682 B⁩ كلها تعني أن واحدًا صحيح وفي مكانه. في الأرقام يأتي 0 أخيرًا.
pages-note = ملاحظة: { $remark }.
pages-clashes = متعارض
pages-no-answer = لا يوجد حل مناسب.
pages-clashing = هذه الأدلة متعارضة: { $numbers }.
pages-impossible-clue = لا يوجد حل يعطي الدليل { $number } هذه النقاط.
pages-one-answer = يوجد حل واحد بالضبط.
pages-several-answers = عدد الحلول { $count }، ومنها:
pages-or-drop = أو أفلت الملفات هنا
pages-unreadable = تتعذر قراءة هذا الملف.
pages-as-table = الأرقام في جدول
pages-cancel = إلغاء
pages-cancelled = تم الإلغاء.
pages-again = البدء من جديد
pages-no-worker = تعذر حساب هذا: لم يشغّله المتصفح في الخلفية. أعد تحميل الصفحة، أو جرّب متصفحًا أحدث.
pages-working = جارٍ الحساب…
