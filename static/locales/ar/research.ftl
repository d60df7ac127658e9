### Export and calibration.
### Model-made translation.

research-export = سجل الإجابات
research-exported = التلاميذ: { $pupils }. الإجابات: { $answers }.
research-anonymous = مجهول الهوية: بلا أسماء أو تواريخ أو معرّفات
research-csv = ملف CSV للغة R أو Python
research-excel = ملف CSV لبرنامج Excel في أي منطقة
research-json = JSON Lines
research-codebook = دليل الترميز (بالإنجليزية)
research-calibrate = معايرة
research-about = تقدّر المعايرة قدرات التلاميذ وصعوبات الألغاز من الإجابات، بوحدة اللوجيت. وتُجمع معًا الألغاز التي لا تختلف إلا في التسميات.
research-with-class = مع إجابات هذا الفصل
research-open-logs = إضافة سجلات إجابات (CSV)
research-limit = تقبل الصفحة سجلات حجمها الكلي { $most } ميغابايت. لما هو أكبر، استخدم الأمر: ⁨petalogic calibrate⁩.
research-remove = إزالة ⁨{ $file }⁩
research-no-answers = لا توجد إجابات للمعايرة.
research-without-speed = أُهملت السرعة، لأن الصواب والخطأ وحدهما أفضل في توقع هذه الإجابات.
research-similar = يُحسب «⁨{ $one }⁩» و«⁨{ $other }⁩» تلميذين.
research-explained = من تباين صعوبة الألغاز (وعددها { $puzzles })، يفسر الحجم وحده ⁨{ $by-size }⁩، والحجم مع السمات المنطقية ⁨{ $by-features }⁩ (بالتحقق المتقاطع).
research-too-few = يحتاج حساب التباين المفسَّر إلى ألغاز عددها { $count }، لكل منها { players-answers }.
research-weights = الأوزان المعايَرة
research-use-weights = استخدامها في الدرس
research-estimates = كل التقديرات (JSON Lines)
research-ability = القدرة
research-difficulty = الصعوبة
research-predicted = المتوقع
research-error = الخطأ المعياري
research-first-rows = يعرض الجدول صفوفه الأولى، حتى الصف { $count }.
