### Each chapter's title, and the animal that visits the garden when it is done.
### Model-made translation.

chapters-red = الأحمر
chapters-red-visitor = دعسوقة
chapters-green = الأخضر
chapters-green-visitor = ضفدع
chapters-unseen = الزهرة المخفية
chapters-unseen-visitor = خُلد
chapters-orange = البرتقالي
chapters-orange-visitor = ثعلب
chapters-in-turn = صف بعد صف
chapters-in-turn-visitor = صغار البط
chapters-one-kind = نوع واحد
chapters-one-kind-visitor = يرقة
chapters-repeats = التوائم
chapters-repeats-visitor = أرانب
chapters-comparing = اكتشف الفرق
chapters-comparing-visitor = أبو الحناء
chapters-counting = العدّ
chapters-counting-visitor = قنفذ
chapters-supposing = ماذا لو؟
chapters-supposing-visitor = بومة
chapters-mixed = الكل معًا
chapters-mixed-visitor = غزال
