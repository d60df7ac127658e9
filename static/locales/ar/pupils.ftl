### The class list, and looking after its pupils.
### Model-made translation.

pupils-list = قائمة الفصل
pupils-paste = اكتب أسماء تلاميذك أو الصقها، كل اسم في سطر
pupils-add = إضافة هؤلاء التلاميذ
pupils-open-list = فتح قائمة المدرسة
pupils-about-list = يصلح أيضًا جدول محفوظ بصيغة CSV، بعمود واحد، أو بالاسم الأول واسم العائلة.
pupils-add-more = إضافة تلاميذ
pupils-added = التلاميذ المضافون: { $count }.
pupils-known = في القائمة من قبل: ⁨{ $names }⁩.
pupils-take-off = هذا خطأ: أزلهم من القائمة
pupils-add-anyway = هؤلاء أطفال آخرون: أضفهم
pupils-not-listed = خارج القائمة

pupils-in-row = الصف { $row }: { $cause }. لم يُضف أحد.
pupils-open-quote = هناك علامة اقتباس لم تُغلق
pupils-which-columns = ليس واضحًا أي الأعمدة فيها الاسم. ضع فوقها عناوين مثل «⁨First name⁩» و«⁨Last name⁩»
pupils-wide = خلاياه أكثر من العناوين
pupils-no-name = ليس فيه اسم
pupils-too-long = عدد أحرف الاسم يزيد على { $most }
pupils-empty = لا توجد أسماء هنا.
pupils-not-text = هذا ليس نصًا. في برنامج الجداول، اختر «حفظ باسم» ثم CSV، أو انسخ الأسماء والصقها هنا.
pupils-one-or-two = قد يكون «⁨{ $text }⁩» تلميذًا واحدًا أو اثنين. ضع كل تلميذ في سطر وحده، ولا تفصل أجزاء الاسم إلا بمسافات.
pupils-too-many = عدد الأسماء في هذه القائمة يزيد على { $most }. أبق أسماء هذا الفصل فقط.

pupils-groups = إنشاء مجموعة
pupils-group-name = اسم المجموعة
pupils-put-in-group = ضمهم إلى هذه المجموعة
pupils-ungroup = إخراجهم من مجموعاتهم

pupils-manage = تغيير الاسم أو الدمج أو النقل أو الحذف
pupils-name = الاسم
pupils-save = حفظ
pupils-namesake = لتلميذ آخر اسم مشابه. يبقيان تلميذين ما لم تدمجهما.
pupils-same-child = الاسم «⁨{ $name }⁩» ليس في القائمة. هل هو والاسم «⁨{ $other }⁩» لطفل واحد؟
pupils-keep-apart = لا، طفل آخر
pupils-merge = دمج
pupils-merge-all = دمج هؤلاء جميعًا
pupils-merge-into = هو الطفل نفسه المسجل باسم
pupils-merging = دمج ⁨{ $name }⁩ ({ $answers }) في ⁨{ $other }⁩ ({ $its }).
pupils-separate = إلغاء دمج ⁨{ $name }⁩
pupils-move-to-class = ينتقل إلى الفصل
pupils-move = نقل التلميذ
pupils-moving = نقل ⁨{ $name }⁩ ({ $answers }) إلى الفصل «⁨{ $class }⁩».
pupils-hand-in = التسليم
pupils-belongs-to = يخص
pupils-move-hand-in = نقل التسليم
pupils-moving-work = نقل تسليم واحد فيه { $answers } من ⁨{ $from }⁩ إلى ⁨{ $to }⁩، في الفصل «⁨{ $class }⁩».
pupils-delete = حذف هذا التلميذ
pupils-deleting = حذف ⁨{ $name }⁩، مع العمل في كل الدروس: { $answers }.
