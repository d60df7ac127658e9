### Accounts on a school’s server, and why it refuses a request.
### Model-made translation.

accounts-sign-in = تسجيل الدخول
accounts-about-signing-in = فصولك على خادم المدرسة. والمسؤول عنه يعطيك حسابًا أو كلمة مرور جديدة.
accounts-first-account = إنشاء الحساب الأول
accounts-about-first-account = هذا الحساب يضيف بقية المعلمين. اختر كلمة مرور من 8 أحرف أو أكثر.
accounts-make-account = إنشاء الحساب
accounts-name = الاسم
accounts-password = كلمة المرور
accounts-your-account = حسابك
accounts-sign-out = تسجيل الخروج
accounts-sign-out-everywhere = تسجيل الخروج من كل المتصفحات
accounts-present-password = كلمة المرور الحالية
accounts-new-password = كلمة المرور الجديدة
accounts-change-password = تغيير كلمة المرور
accounts-password-changed = تغيرت كلمة مرورك، وسُجل خروجك من المتصفحات الأخرى.

accounts-accounts = الحسابات
accounts-role = الدور
accounts-keeper = الحساب الأول
accounts-researcher = باحث
accounts-teacher = معلم
accounts-about-roles = لا يرى كل شخص إلا فصوله. ويستطيع الباحث أيضًا إضافة ألغاز إلى البنك، وحفظ إجابات المدرسة كلها بلا أسماء.
accounts-add-account = إضافة الحساب
accounts-fresh-password = كلمة مرور حساب ⁨{ $name }⁩ هي ⁨{ $password }⁩ ويمكن تغييرها بعد الدخول. لن تظهر إلا الآن.
accounts-reset-password = كلمة مرور جديدة
accounts-resetting = سيُسجل خروج ⁨{ $name }⁩، وتتوقف كلمة المرور القديمة عن العمل.
accounts-remove = إزالة
accounts-removing = لن يمكن الدخول بحساب ⁨{ $name }⁩ بعد الآن. والفصول التي ليس لها معلم آخر تصبح لك.

accounts-not-sent = لم تصل تغييراتك الأخيرة إلى الخادم. أبق هذه الصفحة مفتوحة: فهي تواصل المحاولة.
accounts-refused = لم يُحفظ تغييرك الأخير. { $cause }
accounts-left-out = جزء من تغييرك الأخير يخص تلميذًا محذوفًا، ولذلك أُهمل.
accounts-not-signed-in = لم تسجل الدخول.
accounts-wrong-password = الاسم أو كلمة المرور خطأ.
accounts-too-many-tries = أُدخلت كلمات مرور خاطئة كثيرة لهذا الاسم. انتظر دقيقة، وحاول مجددًا.
accounts-link-used = هذا الرابط استُخدم من قبل، أو لا يخص هذا الخادم. سجل الدخول بدلًا من ذلك.
accounts-bad-name = طول الاسم من حرف واحد إلى 60 حرفًا.
accounts-name-taken = هذا الاسم لحساب آخر.
accounts-bad-password = طول كلمة المرور من 8 أحرف إلى 200 حرف.
accounts-not-allowed = لا يُسمح لحسابك بهذا.
accounts-not-yours = هذا لم يعد موجودًا، أو ليس في أحد فصولك.
accounts-class-taken = هذا الفصل لدى معلم آخر على الخادم. اطلب منه أن يشاركه معك.
accounts-last-teacher = يحتاج الفصل إلى معلم واحد على الأقل.
accounts-unknown-card = هذه البطاقة سُحبت، أو ليست لهذا التلميذ.
accounts-other-site = جاء الطلب من موقع آخر. خلف خادم وكيل، يجب تمرير ترويسة Host دون تغيير.
accounts-malformed = لا يستطيع الخادم استخدام هذا.
accounts-too-large = هذا أكبر مما يقبله الخادم.
accounts-too-fast = الطلبات كثيرة في وقت واحد. حاول بعد قليل.
accounts-unavailable = يتعذر الوصول الآن إلى خادم المدرسة أو قاعدة بياناته.
