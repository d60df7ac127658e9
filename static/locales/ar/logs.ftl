### Why an answer log is refused.
### Model-made translation.

logs-workbook = هذا مصنف جداول أو ملف zip آخر؛ احفظه أولًا بصيغة CSV
logs-no-header = هذا ليس سجل إجابات: لا صف فيه يسمي الأعمدة ⁨{ $columns }⁩
logs-missing = ينقص صف العناوين ⁨{ $missing }⁩؛ وهو يحتاج إلى ⁨{ $needed }⁩
logs-twice = في صف العناوين عمودان باسم ⁨{ $column }⁩
logs-in-row = الصف { $row }: { $cause }
logs-number = قيمة ⁨{ $column }⁩ هي «⁨{ $cell }⁩»، وهذا ليس عددًا بالملي ثانية
logs-width = عدد خلاياه { $cells } وعدد خلايا صف العناوين { $columns }؛ هل يوجد فاصل في خلية بلا علامتي اقتباس؟
logs-short = عدد خلاياه { $cells } فقط وعدد خلايا صف العناوين { $columns }؛ هل الملف مبتور؟
logs-open-quote = هناك علامة اقتباس لم تُغلق، فستضيع الصفوف التي بعدها
logs-above-header = هذه الإجابة فوق صف العناوين؛ هل فُرز الجدول مع عناوينه؟
logs-no-pupil = خلية التلميذ فارغة
logs-puzzle = لا يمكن استخدام اللغز: { $cause }
logs-answer = لا يمكن استخدام الإجابة: { $cause }
logs-past-limit = قيمة ⁨time_ms⁩ هي { $time }، وهذا فوق الحد { $limit } بكثير؛ هل كلاهما بالملي ثانية؟
logs-no-time = قيمة ⁨limit_ms⁩ هي 0؛ اتركها فارغة إذا كان المؤقت متوقفًا
logs-in-seconds = في ⁨time_ms⁩ أوقات مثل ⁨{ $cell }⁩، ويبدو أنها بالثواني؛ اكتب ⁨time_ms⁩ و⁨limit_ms⁩ بالملي ثانية
logs-maybe-seconds = بعض الأوقات أقل من 250؛ قُرئت بالملي ثانية، لكنها قد تكون بالثواني
logs-thousands = في أعداد مثل ⁨{ $cell }⁩، قُرئت العلامة فاصلًا للآلاف: فالأرقام التي قبلها تُحسب ثواني
logs-outcomes = اعتُمدت الإجابة حيث تخالفها النتيجة المسجلة (الصفوف: { $rows })
logs-read = الصفوف المقروءة: { $rows }. المكرر منها، وقد أُهمل: { $copies }.
