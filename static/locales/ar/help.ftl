### Hints, crossing out, and “Why?”.
### Model-made translation.

help-hint = تلميح بنصف العملات
help-hint-more = المزيد من التلميح
help-close = إغلاق
help-next-idea = الفكرة التالية
help-read-aloud = اقرأ لي
help-show-how = أرني كيف
help-stop-showing = أوقف الشرح

help-marks = اشطب زهرات للمكان { $place }. الباقي: { $flowers }
help-crossing = اضغط الزهرات التي لا يمكن أن تكون في المكان { $place }.
help-cross = اشطب { flowers-the }، { $digit }
help-left-for = الباقي للمكان { $place }: { $flowers }
help-nothing = لا شيء

help-tray-in = الحل يضم: { $flowers }
help-tray-out = خارج الحل: { $flowers }
help-noting-in = اضغط الزهرات التي يجب أن تكون في الحل.
help-noting-out = اضغط الزهرات التي ليست في الحل.
help-note-in = في الحل { flowers-a }، { $digit }

help-choices = اختر زهرة
help-chose-right = نعم! { $reason }
help-chose-wrong = جرّب مرة أخرى. { $question }
help-working = أفكر
help-stop-working = إيقاف

## After a wrong answer that a misreading would explain.

help-orange-as-green = البرتقالي ليس كالأخضر. في الصف { $row }، البرتقالي يعني أن لإحدى الزهرات مكانًا آخر.
help-counted-twice = كل { $flower } في الحل تقابل { $flower } واحدة فقط في الصف { $row }.
help-lined-up = النقاط ليست بترتيب الزهرات. انظر إليها في الصف { $row }.
help-red-as-nowhere = قد يحتوي الحل على { flowers-a }، حتى لو حصلت واحدة مثلها في الصف { $row } على نقطة حمراء.
help-row-ignored = إجابتك تناسب كل الصفوف إلا الصف { $row }.

help-why = لماذا؟
help-show-why = لماذا؟ أرني
help-step-back = الخطوة السابقة
help-step-on = الخطوة التالية
help-step-of = الخطوة { $number } من { $count }
help-would-get = إجابتك تعطيه { $dots }.
