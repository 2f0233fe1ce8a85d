export-error-no-rounds = لا توجد جولات لمشاركتها. أنشئ خطة أو اختر جولات أخرى.
export-error-child-absent = هذا الطفل غير موجود في أي من الجولات المختارة.
export-error-no-dates = يحتاج التقويم إلى تواريخ، وليس لأي من هذه الزيارات تاريخ. حدّد تاريخًا لبداية الخطة.
export-error-address = «{ $address }» ليس عنوان ويب. يجب أن يكون مثل https://example.org/playgroups.html.
export-error-too-long = سيكون هذا أطول بكثير من أن يُوزَّع. اختر جولات أقل أو طفلًا واحدًا.
export-error-writer = تعذّر إنشاء الملف: { $detail }
export-link-no-plan = لا يحتوي هذا الرابط على خطة. انسخه كاملًا، مع الجزء الطويل بعد العلامة #.
export-link-family-sheet = لا يوجد هنا إلا جزء أسرة واحدة من الخطة. افتح بدلًا منه ملف PDF لخطة الصف أو صفحة الهواتف أو رابط الصف كله.
export-link-several-plans = تظهر هنا عدة خطط في خطة واحدة، لذلك لا يمكن فتحها كصف. افتح بدلًا منها ملف PDF لخطة الصف.
export-link-cut-short = الرابط غير مكتمل. انسخه كاملًا وحاول مرة أخرى.
export-link-damaged = الرابط تالف، لذلك لا يمكن قراءة الخطة التي فيه. اطلب رابطًا جديدًا.
export-link-too-large = يتجاوز حجم الرابط { $most } ميغابايت بعد فك ضغطه، ولا توجد خطة بهذا الحجم.
export-link-no-children = لا يحتوي الرابط على أي أطفال.
export-link-many-children = عدد الأطفال في الرابط { $count }، والحد الأقصى للصف { $most }.
export-link-many-rounds = عدد الجولات في الرابط { $count }، والحد الأقصى للخطة { $most }.
export-link-unknown-child = في الجولة { $round } طفل ليس من الصف.
export-link-twice = في الجولة { $round } ورد مرتين: { $twice }.
export-link-missing = في الجولة { $round } لم يرد: { $missing }.
export-link-twice-and-missing = في الجولة { $round } ورد مرتين: { $twice }، ولم يرد: { $missing }.

export-warning-letters = لا يحتوي أي خط متاح على كل الحروف في { $examples }، لذلك تظهر مربعات مكانها في ملف PDF. اطبع من التطبيق أو شارك صفحة الهواتف.
export-warning-formula = أُضيفت فاصلة عليا قبل النص الذي يبدأ بـ = أو + أو - أو @، كي لا يعدّه برنامج الجداول صيغة. ولا يحتاج ملف Excel إلى ذلك.
export-warning-over = انتهت كل الزيارات، لذلك يُعرض هنا العام الدراسي كاملًا.
export-warning-no-cover = من يقرأ الخطة كلها يستطيع أن يعرف من تفصل بينهم، لأن الآخرين جميعًا يلتقون.
export-warning-undated =
    { $count ->
        [one] زيارة واحدة بلا تاريخ، ولن تُدرج في التقويم.
        [two] زيارتان بلا تاريخ، ولن تُدرجا في التقويم.
        [few] { $count } زيارات بلا تاريخ، ولن تُدرج في التقويم.
       *[other] { $count } زيارة بلا تاريخ، ولن تُدرج في التقويم.
    }
export-warning-long-link = عدد أحرف الرابط { $length }، وبعض برامج البريد تقطع مثل هذه الروابط. اختر جولات أقل أو شارك صفحة الهواتف.

## Words in the hand-outs

export-play-groups = مجموعات اللعب
export-dinner-groups = مجموعات العشاء
export-table-groups = مجموعات الطاولات
export-partners-groups = شركاء التعلّم
export-groups = المجموعات
export-earlier = { $round } (سابقًا)
export-made = أُعدّت في { $date }
export-long-date = { $day } { $year }
export-span = { $first } – { $last }
export-no-date = لم يُحدَّد التاريخ بعد
export-cancelled = أُلغيت
export-no-more-visits = لا زيارات أخرى
export-with-home = { $words } ({ $home })
export-turn-for = { $time }، مع مجموعة { $name }
export-host-picks = الأسرة المضيفة تختار اليوم وتوجّه الدعوة.
export-agreed-day = اليوم المتفق عليه
export-contacts = للتواصل مع الأسر الأخرى
export-message = معلومات مفيدة
export-usual-once = يكون الأطفال في مجموعات جديدة كل مرة، وتلتقي كل مجموعة في بيت الأسرة المضيفة.
export-usual-in-turn = يبقى الأطفال في المجموعة نفسها لعدة زيارات، وتتناوب الأسر على الاستضافة.
export-usual-day-host = تختار الأسرة المضيفة اليوم وتدعو الآخرين قبله بوقت كافٍ.
export-usual-day-plan = اليوم محدد في الخطة. تختار الأسرة المضيفة الساعة وتدعو الآخرين قبل الموعد بوقت كافٍ.
export-usual-advice = لا حاجة إلى التكلّف: يكفي اللعب وشيء من الطعام. أخبروا الأسرة المضيفة بأي حساسية، وأبلغوا مبكرًا إن تعذّر عليكم الحضور أو الاستضافة.
export-usual-advice-dinner = لا حاجة إلى التكلّف: تكفي وجبة عادية. أخبروا الأسرة المضيفة بأي حساسية وبما لا يأكله طفلكم، وأبلغوا مبكرًا إن تعذّر عليكم الحضور أو الاستضافة.
export-organiser = للأسئلة والتغييرات: { $name }
export-open-link = شاهدوا زياراتكم على الهاتف:
export-scan = امسحوا الرمز بالهاتف
export-visit = الزيارة { $number }
export-host = المضيف
export-at = في بيت { $name }
export-at-home = في بيتنا
export-elsewhere = اللقاء في مكان آخر
export-with = مع { $names }
export-place-your-turn = { $place } (دوركم)
export-your-turns = دورنا في الاستضافة
export-when = متى
export-where = أين
export-with-whom = مع من
export-legend = المضيف. تلتقي المجموعة في بيت هذا الطفل.
export-legend-in-turn = مضيف تلك الزيارة. تلتقي المجموعة كلها في كل مرة، في بيت كل طفل بالتناوب.
export-page-of = الصفحة { $number } من { $total }
export-file-family-sheets = أوراق الأسر
export-file-for-printing = كل أوراق الأسر للطباعة
export-file-link = رابط

export-column-round = الجولة
export-column-label = التسمية
export-column-date = التاريخ
export-column-week = الأسبوع
export-column-group = المجموعة
export-column-host = المضيف
export-column-guest = الضيف { $number }
export-column-child = الطفل { $number }
export-column-last-day = اليوم الأخير
export-column-remark = ملاحظة
export-column-event = الحدث
export-column-description = الوصف

export-event-at = { $name }: مجموعة اللعب في بيت { $host }
export-event-home = { $name }: مجموعة اللعب في بيتنا
export-event-elsewhere = { $name }: مجموعة اللعب في مكان آخر
export-event = { $name }: مجموعة اللعب
export-event-cancelled = أُلغيت: { $event }

export-page-choose = اختر طفلك
export-page-choose-again = اختر طفلًا آخر
export-page-next = الزيارة القادمة
export-page-now = المجموعة الحالية
export-page-as-of = { $heading }، بتاريخ { $date }
export-page-first = الزيارة الأولى
export-page-over = لا توجد زيارات أخرى في هذه الخطة.
export-page-continues = الخطة مستمرة، لكن الزيارات القادمة ليست هنا. اطلبوا أحدث خطة.
export-page-whole-plan = خطة الصف كله
export-page-calendar = أضف إلى التقويم
export-page-print = اطبع
export-page-language = اللغة
export-page-needs-script = تقرأ هذه الصفحة الخطة من رابطها، وتحتاج إلى JavaScript لذلك.
export-page-old-browser = هذا المتصفح أقدم من أن يقرأ الخطة في الرابط. حدّثه أو اطلب الخطة في ملف.

## The message on what has changed

news-none = لم تتغير أي زيارة قادمة.
news-heading = تغييرات في مجموعات اللعب
news-heading-of = تغييرات في مجموعات اللعب: { $title }
news-heading-of-plan = تغييرات: { $title }
news-for = { $round }، بخصوص { $names }:
news-dropped-round = زيارات أُلغيت من الخطة
news-regrouped = تغيّرت الخطة في مواضع كثيرة. أول تغيير: { $round }. يرجى اتباع الخطة الجديدة والتخلص من القديمة.
news-group = تتكون المجموعة من { $names }.
news-came = الجدد في المجموعة: { $names }.
news-went = من لم يعودوا في المجموعة: { $names }.
news-changed = سابقًا: { $before }. الآن: { $now }.
news-other-host = مضيف جديد ({ $time }): { $now } بدلًا من { $before }.
news-moved = نُقلت الزيارة في بيت { $name } من { $before } إلى { $now }.
news-new = زيارة جديدة: { $visit }.
news-cancelled = أُلغيت: { $visit }.
news-not-in = لم يعد طفلكم مشاركًا في هذه الزيارة: { $visit }.
visit-at-home = في بيت { $place }
visit-at-home-when = { $time } في بيت { $place }
visit-at-place = { $place }
visit-at-place-when = { $time }، { $place }
visit-elsewhere = في مكان آخر
visit-elsewhere-when = { $time }، في مكان آخر

## How the language is written

export-direction = rtl
export-comma = ،
export-csv-separator = ,
export-alphabet-end = z
