### Why a setting was refused. A cause follows a colon, and gets its full stop later.
### Model-made translation.

refusals-heading = لا يمكن استخدام جزء من الإعدادات
refusals-play-without = يمكنك اللعب من دونه.
refusals-and-more = وهناك غيرها: { $count }.

refusals-not-in-range = يجب أن تكون القيمة عددًا صحيحًا من ⁨{ $least }⁩ إلى ⁨{ $most }⁩
refusals-not-one-of = يجب أن تكون القيمة واحدة من ⁨{ $names }⁩
refusals-not-an-origin = يجب أن تكون القيمة عنوان موقع واحد، في أوله ⁨https://⁩
refusals-not-levels = يجب أن تكون القيمة مستويين من 1 إلى 30، مثل ⁨5-12⁩
refusals-not-weights = يجب أن تكون القيمة 17 عددًا صحيحًا
refusals-nearly-ours = لا يوجد إعداد بهذا الاسم؛ لعل المقصود «⁨{ $name }⁩»
refusals-in-puzzle = اللغز { $number }: { $cause }
refusals-in-clue = الدليل { $number }: { $cause }
refusals-in-typed-clue = الدليل { $number }، «⁨{ $typed }⁩»: { $cause }
refusals-in-board = «⁨{ $typed }⁩» ليست لوحة: { $cause }
refusals-too-many-puzzles = أقصى عدد من الألغاز في الرابط هو { $most }، لا { $count }
refusals-too-many-clues = أقصى عدد من الأدلة في اللغز هو { $most }، لا { $count }
refusals-no-answer = ليس له حل: الأدلة متعارضة
refusals-several-answers = له عدة حلول، مثل ⁨{ $one }⁩ و⁨{ $other }⁩
refusals-board-notation = تُكتب اللوحة بعدد الأماكن ثم x ثم عدد الأنواع، مثل ⁨2x3⁩ أو ⁨4x8n⁩
refusals-places = عدد أماكن اللوحة من 1 إلى { $most }
refusals-kinds = عدد أنواع الزهرات في اللوحة من 2 إلى { $most }
refusals-too-few-kinds = بلا تكرار، تحتاج اللوحة إلى أنواع بعدد الأماكن على الأقل
refusals-clue-notation = يُكتب الدليل بالزهرات ثم شرطة ثم النقاط، مثل ⁨AB-gr⁩
refusals-not-a-flower = «⁨{ $letter }⁩» ليست من زهرات هذه اللوحة
refusals-not-a-dot = «⁨{ $letter }⁩» ليست نقطة؛ النقاط هي ⁨g⁩ و⁨o⁩ و⁨r⁩
refusals-flower-count = يحتاج الصف إلى زهرة لكل مكان، وعدد زهراته { $count }
refusals-dot-count = يحتاج الصف إلى نقطة لكل زهرة: { $places }، لا { $count }
refusals-repeat = «⁨{ $letter }⁩» مكررة في لوحة بلا تكرار
refusals-no-orange = ليس في القاعدة الدقيقة نقاط برتقالية
refusals-not-on-board = «⁨{ $sign }⁩» ليست في هذه اللوحة، ففيها من ⁨{ $first }⁩ إلى ⁨{ $last }⁩
refusals-letters-and-digits = في الصف حروف أو أرقام، لا الاثنان معًا
refusals-no-feedback = يُكتب الرد هكذا: ⁨gor⁩ أو ⁨1A1B⁩ أو ⁨1,1⁩ أو ⁨BW⁩، وإن لم يصح شيء فاكتب ⁨0,0⁩
refusals-too-many-hits = عدد نقاطه الخضراء والبرتقالية { $count }، وطول الصف { $places } فقط
refusals-two-meanings = قد يعني هذا ⁨{ $one }⁩ أو ⁨{ $other }⁩؛ اكتب أحد هذين الزوجين من الأعداد
refusals-which-board = هذه الأدلة لا تحدد اللوحة، فقد تكون ⁨{ $one }⁩ أو ⁨{ $other }⁩؛ اكتبها أولًا
refusals-assumed = افترضنا أن اللوحة ⁨{ $board }⁩ (الأماكن: { $places }؛ الزهرات أو الأرقام: { $kinds }؛ يجوز التكرار)
refusals-assumed-without-repeats = افترضنا أن اللوحة ⁨{ $board }⁩ (الأماكن: { $places }؛ الزهرات أو الأرقام: { $kinds }؛ بلا تكرار)
