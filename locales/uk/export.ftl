export-error-no-rounds = Немає раундів, якими можна поділитися. Складіть план або виберіть інші раунди.
export-error-child-absent = Цієї дитини немає в жодному з вибраних раундів.
export-error-no-dates = Для календаря потрібні дати, а жодна з цих зустрічей не має дати. Укажіть дату початку плану.
export-error-address = «{ $address }» не є вебадресою. Вона повинна мати такий вигляд: https://example.org/playgroups.html.
export-error-too-long = Це надто довгий документ, щоб його роздавати. Виберіть менше раундів або одну дитину.
export-error-writer = Не вдалося створити файл: { $detail }
export-link-no-plan = У цьому посиланні немає плану. Скопіюйте його повністю, разом із довгою частиною після #.
export-link-family-sheet = Тут лише частина плану для однієї родини. Натомість відкрийте PDF із планом класу, сторінку для телефонів або посилання для всього класу.
export-link-several-plans = Тут кілька планів показано як один, тому це не можна відкрити як клас. Натомість відкрийте PDF із планом класу.
export-link-cut-short = Посилання обрізане. Скопіюйте його повністю та спробуйте ще раз.
export-link-damaged = Посилання пошкоджене, тому план у ньому неможливо прочитати. Попросіть нове.
export-link-too-large = Після розпакування посилання займає понад { $most } МБ, а таких великих планів не буває.
export-link-no-children = У посиланні немає дітей.
export-link-many-children = Кількість дітей у посиланні: { $count }, а в класі може бути щонайбільше { $most }.
export-link-many-rounds = Кількість раундів у посиланні: { $count }, а в плані може бути щонайбільше { $most }.
export-link-unknown-child = У раунді { $round } є дитина, якої немає в класі.
export-link-twice = У раунді { $round } двічі вказано: { $twice }.
export-link-missing = У раунді { $round } не вказано: { $missing }.
export-link-twice-and-missing = У раунді { $round } двічі вказано: { $twice }. Не вказано: { $missing }.

export-warning-letters = Жоден із наявних шрифтів не має всіх літер у { $examples }, тому в PDF замість них будуть квадрати. Надрукуйте із застосунку або поділіться сторінкою для телефонів.
export-warning-formula = Перед текстом, що починається з =, +, - або @, додано апостроф, щоб електронна таблиця не сприйняла його як формулу. У файлі Excel це не потрібно.
export-warning-over = Усі зустрічі вже минули, тому тут показано весь навчальний рік.
export-warning-no-cover = Хто прочитає весь план, зможе здогадатися, кого ви розділяєте, бо всі інші зустрічаються.
export-warning-undated =
    { $count ->
        [one] { $count } зустріч не має дати й не потрапить до календаря.
        [few] { $count } зустрічі не мають дати й не потраплять до календаря.
       *[other] { $count } зустрічей не мають дати й не потраплять до календаря.
    }
export-warning-long-link = Кількість символів у посиланні: { $length }. Деякі поштові програми обрізають такі посилання. Виберіть менше раундів або поділіться сторінкою для телефонів.

## Words in the hand-outs

export-play-groups = Ігрові групи
export-dinner-groups = Групи для спільних вечерь
export-table-groups = Групи за столами
export-partners-groups = Навчальні пари
export-groups = Групи
export-earlier = { $round } (раніше)
export-made = Створено { $date }
export-long-date = { $day } { $year }
export-span = { $first } – { $last }
export-no-date = Дати ще немає
export-cancelled = Скасовано
export-no-more-visits = Більше немає зустрічей
export-with-home = { $words } ({ $home })
export-turn-for = { $time }, для групи, у якій { $name }
export-host-picks = Родина, яка приймає гостей, обирає день і запрошує.
export-agreed-day = Узгоджений день
export-contacts = Як зв’язатися з іншими
export-message = Корисно знати
export-usual-once = Щоразу діти в нових групах, і кожна група зустрічається вдома в родини, яка приймає гостей.
export-usual-in-turn = Діти залишаються в одній групі на кілька зустрічей, а родини приймають гостей по черзі.
export-usual-day-host = Родина, яка приймає гостей, обирає день і завчасно запрошує інших.
export-usual-day-plan = День указано в плані. Родина, яка приймає гостей, обирає час і завчасно запрошує інших.
export-usual-advice = Усе може бути просто: досить гри й легкого частування. Повідомте про алергії та завчасно попередьте, якщо не можете прийти або прийняти гостей.
export-usual-advice-dinner = Усе може бути просто: досить звичайної вечері. Повідомте про алергії й про те, чого дитина не їсть, і завчасно попередьте, якщо не можете прийти або прийняти гостей.
export-organiser = Запитання та зміни: { $name }
export-open-link = Ваші зустрічі на телефоні:
export-scan = Скануйте телефоном
export-visit = Зустріч { $number }
export-host = приймає гостей
export-at = Запрошує { $name }
export-at-home = У нас удома
export-elsewhere = В іншому місці
export-with = Також у групі: { $names }
export-place-your-turn = { $place } (ваша черга)
export-your-turns = Наша черга приймати гостей
export-when = Коли
export-where = Де
export-with-whom = З ким
export-legend = Приймає гостей. Група зустрічається вдома в цієї дитини.
export-legend-in-turn = Приймає гостей на цій зустрічі. Щоразу збирається вся група, по черзі в кожної дитини.
export-page-of = Сторінка { $number } з { $total }
export-file-family-sheets = аркуші для родин
export-file-for-printing = усі аркуші для родин для друку
export-file-link = посилання

export-column-round = Раунд
export-column-label = Назва
export-column-date = Дата
export-column-week = Тиждень
export-column-group = Група
export-column-host = Приймає гостей
export-column-guest = Гість { $number }
export-column-child = Дитина { $number }
export-column-last-day = Останній день
export-column-remark = Примітка
export-column-event = Подія
export-column-description = Опис

export-event-at = { $name }: ігрова група, запрошує { $host }
export-event-home = { $name }: ігрова група в нас удома
export-event-elsewhere = { $name }: ігрова група в іншому місці
export-event = { $name }: ігрова група
export-event-cancelled = Скасовано: { $event }

export-page-choose = Виберіть свою дитину
export-page-choose-again = Вибрати іншу дитину
export-page-next = Наступна зустріч
export-page-now = Поточна група
export-page-as-of = { $heading } станом на { $date }
export-page-first = Перша зустріч
export-page-over = У цьому плані більше немає зустрічей.
export-page-continues = План триває, але наступних зустрічей тут немає. Попросіть найновіший план.
export-page-whole-plan = План для всього класу
export-page-calendar = Додати в календар
export-page-print = Друкувати
export-page-language = Мова
export-page-needs-script = Ця сторінка зчитує план із посилання, і для цього потрібен JavaScript.
export-page-old-browser = Цей браузер застарий, щоб прочитати план із посилання. Оновіть його або попросіть надіслати план файлом.

## The message on what has changed

news-none = Майбутні зустрічі не змінилися.
news-heading = Зміни в ігрових групах
news-heading-of = Зміни в ігрових групах: { $title }
news-heading-of-plan = Зміни: { $title }
news-for = { $round }. Кого стосується – { $names }:
news-dropped-round = Зустрічі, яких не буде
news-regrouped = План змінився в багатьох місцях. Перша зміна: { $round }. Користуйтеся новим планом, а старий викиньте.
news-group = Склад групи: { $names }.
news-came = Тепер у групі також: { $names }.
news-went = Більше не в групі: { $names }.
news-changed = Було: { $before }. Тепер: { $now }.
news-other-host = Зміна ({ $time }): тепер запрошує { $now }, а не { $before }.
news-moved = Зустріч, на яку запрошує { $name }, перенесено. Було: { $before }. Тепер: { $now }.
news-new = Нова зустріч: { $visit }.
news-cancelled = Скасовано: { $visit }.
news-not-in = Ваша дитина більше не бере участі в цій зустрічі: { $visit }.
visit-at-home = запрошує { $place }
visit-at-home-when = { $time }, запрошує { $place }
visit-at-place = { $place }
visit-at-place-when = { $time }, { $place }
visit-elsewhere = в іншому місці
visit-elsewhere-when = { $time }, в іншому місці

## How the language is written

export-direction = ltr
export-comma = ,
export-csv-separator = ;
export-alphabet-end = z
