### What a hint asks and says.
### Model-made translation.

hints-times =
    { $count ->
        [one] مرة واحدة
        [two] مرتين
       *[other] { $count } مرات
    }

hints-ask-goes-in = أي زهرة نضع في المكان { $place }؟
hints-ask-not-in = أي زهرة لا يمكن أن تكون في المكان { $place }؟
hints-ask-in = أي زهرة يجب أن تكون في الحل؟
hints-ask-out = أي زهرة يمكنك أن تستبعد؟
hints-ask-one-more = أي زهرة يجب أن تظهر { hints-times } على الأقل؟
hints-ask-no-more = أي زهرة لا يمكن أن تظهر { hints-times }؟
hints-check-tray = انظر إلى صينيتك.
hints-wrong-half = في صينيتك خطأ يخص { flowers-the }.
hints-untray = إذن أخرج { flowers-the } من الصينية.
hints-check-marks = انظر إلى ما شطبته تحت المكان { $place }.
hints-crossed-too-soon = تسرعت في شطب زهرة تحت المكان { $place }. لا يستبعدها أي صف.
hints-uncross = أزل الشطب عن { $flower-in-place }.
hints-all-found = بقيت زهرة واحدة لكل مكان. ضع الزهرات في الصف واضغط «تأكيد».
hints-compare = مع إجابتك، تحصل الصفوف على النقاط التي على اليمين. وهي تخالف نقاط { $rows }.
