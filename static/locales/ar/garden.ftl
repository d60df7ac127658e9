### The garden, and the things for it.
### Model-made translation.

garden-to-plant = أشياء للحديقة
garden-priced = { $thing }، بسعر { $coins }
garden-plot = الحوض { $plot }: { $holds }
garden-empty = فارغ
garden-young = { $thing }، في بداية النمو
garden-lush = { $thing }، في تمام النمو
garden-lifted = في يدك: { $thing }. اضغط حوضًا آخر للنقل، أو المجرفة للاقتلاع.
garden-dig = اقتلع واسترجع { $coins }
garden-too-few-coins = العملات لا تكفي بعد. العب لتربح المزيد!
garden-coming =
    { $count ->
        [one] التالي: { $thing }. تنقصك قطرة ماء واحدة. فكّر في لغز حتى النهاية لتحصل عليها.
        [two] التالي: { $thing }. تنقصك قطرتا ماء. كل لغز تفكر فيه حتى النهاية يعطيك قطرة.
        [few] التالي: { $thing }. تنقصك { $count } قطرات ماء. كل لغز تفكر فيه حتى النهاية يعطيك قطرة.
       *[other] التالي: { $thing }. تنقصك { $count } قطرة ماء. كل لغز تفكر فيه حتى النهاية يعطيك قطرة.
    }
garden-visitors = الزوار: { $animals }
garden-no-visitors = لا زوار بعد. كل مرحلة في الطريق تأتي بزائر.
garden-save-picture = حفظ صورة
garden-picture-failed = هذه الصفحة لا تسمح للعبة بحفظ صورة.

garden-mushroom = فطر
garden-butterfly = فراشة
garden-birdhouse = بيت عصافير
garden-pond = بركة بط
garden-tree = شجرة تفاح
garden-stone-path = ممر حجري
garden-stream = جدول ماء
garden-sand-path = ممر رملي
garden-fence = سياج
garden-strawberry = فراولة
garden-carrot = جزر
garden-pumpkin = يقطينة
garden-watering-can = مرشة ماء
garden-hedge = سياج شجيرات
garden-gnome = قزم الحديقة
garden-bench = مقعد
garden-lantern = فانوس
garden-pinwheel = مروحة ورقية
garden-beehive = خلية نحل
garden-scarecrow = فزاعة
garden-wheelbarrow = عربة يد
garden-cherry-tree = شجرة كرز
garden-fir = شجرة تنوب
garden-swing = أرجوحة
garden-well = بئر
garden-lily-pond = بركة زنابق
garden-fountain = نافورة
garden-tent = خيمة
garden-windmill = طاحونة هواء
garden-treehouse = بيت الشجرة
