### Russian. Model-translated from the English file, which has the notes for translators.

## Names that other messages build on

language-name = Русский
list-separator = { ", " }
long-list-separator = { "; " }
sentence-separator = { " " }
title-as-sentence = { $title }.
figure = { $name }: { $value }
colour =
    { $colour ->
        [black] Чёрные
       *[white] Белые
    }
colour-lower =
    { $colour ->
        [black] чёрные
       *[white] белые
    }
colour-genitive =
    { $colour ->
        [black] чёрных
       *[white] белых
    }
colour-dative =
    { $colour ->
        [black] чёрным
       *[white] белым
    }
other-colour =
    { $colour ->
        [black] Белые
       *[white] Чёрные
    }
other-colour-lower =
    { $colour ->
        [black] белые
       *[white] чёрные
    }
other-colour-genitive =
    { $colour ->
        [black] белых
       *[white] чёрных
    }
other-colour-dative =
    { $colour ->
        [black] белым
       *[white] чёрным
    }
pass = пас
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
level-name =
    { $level ->
        [1] Новичок
        [2] Ученик
        [3] Любитель
        [4] Клубный
        [5] Умелый
        [6] Сильный
        [7] Эксперт
        [8] Мастер
        [9] Гроссмейстер
       *[10] Чемпион
    }
numbered-level = Ур. { $level } · { level-name }
matched-level = { match-me } · { $rating }
opponent-name =
    { $level ->
        [1] Цыпа
        [2] Пушок
        [3] Бублик
        [4] Квак
        [5] Мурка
        [6] Искра
        [7] Бамбук
        [8] Софья
        [9] Рани
       *[10] Лазурь
    }
opponent-at-level = { opponent-name } (ур. { $level })
opponent-at-rating = { opponent-name } ({ $rating })
opponent-style =
    { $level ->
        [1] Часто не видит тройку, а порой и четвёрку.
        [2] Видит явное, но не диагонали и разрывы.
        [3] Тройки замечает, но планов не строит.
        [4] Смотрит на ход вперёд и не упустит вилку.
        [5] Видит короткие атаки, но теряется в затишье.
        [6] Атакует тройками и четвёрками. Не зевайте!
        [7] Играет надёжно. Без плана не пробиться.
        [8] Далеко считает и не тратит угрозы зря.
        [9] С первых ходов не прощает и мелочей.
       *[10] Не поддаётся: турнирная сила.
    }

## Rules

rule-name =
    { $rule ->
       *[freestyle] Фристайл
        [standard] Стандарт
        [renju] Рэндзю
        [caro] Каро
        [caro-overline] Каро с длин. рядом
    }
rule-summary =
    { $rule ->
       *[freestyle] пять и больше
        [standard] ровно пять в ряд
        [renju] пять в ряд; у чёрных есть фолы
        [caro] ровно пять, не запертые с двух сторон
        [caro-overline] шесть или пять, не запертые с двух сторон
    }
rule-line = { rule-name } · { $size } × { $size } · { rule-summary }
rule-explained =
    { $rule ->
       *[freestyle] Побеждает ряд из пяти и более камней. Ходить можно в любой свободный пункт.
        [standard] Побеждают ровно пять в ряд. Шесть и больше ставить можно, но это не победа.
        [renju] Чёрные ходят первыми, зато им нужно ровно пять. Им нельзя одним ходом строить шесть и больше в ряд, две четвёрки или две открытые тройки, если он не даёт пятёрку. Такие пункты отмечены. Белые ходят куда угодно, им годится пять и больше.
        [caro] Побеждают ровно пять в ряд, если соперник не запер ряд с обоих концов. Край доски ряд не запирает.
        [caro-overline] Пять в ряд побеждают, если соперник не запер ряд с обоих концов. Шесть и больше побеждают всегда.
    }
foul =
    { $foul ->
       *[overline] длинный ряд
        [double-four] вилка 4×4
        [double-three] вилка 3×3
    }
refusal-clause =
    { $why ->
       *[off-board] пункт { $point } вне доски
        [taken] пункт { $point } уже занят
        [overline] ход { $point } запрещён чёрным: это шесть или больше в ряд
        [double-four] ход { $point } запрещён чёрным: это вилка 4×4
        [double-three] ход { $point } запрещён чёрным: это вилка 3×3
    }
refusal =
    { $why ->
       *[off-board] Пункт { $point } вне доски.
        [taken] Пункт { $point } уже занят.
        [overline] Ход { $point } запрещён чёрным: это шесть или больше в ряд.
        [double-four] Ход { $point } запрещён чёрным: это вилка 4×4.
        [double-three] Ход { $point } запрещён чёрным: это вилка 3×3.
    }

## Results. Headlines and endings have no full stop.

headline-draw = Ничья
headline-computer = Победа компьютера
headline-opponent = { opponent-name } побеждает
headline-person = Победа: { $name }
headline-you = Вы победили
headline-colour =
    { $colour ->
        [black] Победа чёрных
       *[white] Победа белых
    }
ending-five = Пять в ряд
ending-long-row = { $stones } в ряд
ending-foul = Последний ход чёрных дал фол: { foul }
ending-resignation = { colour } сдались
ending-time = У { colour-genitive } вышло время
ending-full-board = Доска заполнена
ending-passes = Два паса подряд
ending-agreement = По согласию сторон
ending-no-legal-move = Все свободные пункты запрещены чёрным
ending-recorded = Согласно записи
result = { $headline }. { $ending }.
practice = Тренировка: партия уже не в счёт.
tally = { $wins } поб. · { $losses } пор. · { $draws } нич.
people-tally = Чёрные: { $black } · белые: { $white } · ничьи: { $draws }

## The window

gomoku = Гомоку

## The window: menus

menu-game = Игра
menu-file = Файл
menu-view = Вид
help = Справка
new-game = Новая игра
set-up = Условия…
set-up-game = Условия игры…
open-file = Открыть…
open-file-as = Открыть как…
change-rule = Правила партии…
save-file = Сохранить
save-as = Сохранить как…
previous-game = Предыдущая партия файла
next-game = Следующая партия файла
save-picture-as = Снимок доски…
copy-moves = Копировать ходы
paste-game = Вставить партию
other-games = Другие партии файла…
show-assumed = Допущения…
recent-files = Недавние
show-engines = Другие движки…
undo = Назад
redo = Вперёд
unlimited-undo = Назад без лимита
preferences = Настройки
show-preferences = Настройки…
volume = Громкость
volume-off = Выкл.
board-style = Доска
board-style-name =
    { $style ->
       *[wood] Дерево
        [paper] Бумага
        [contrast] Контраст
    }
placing = Ход
one-click = Один клик
two-clicks = С подтверждением
click-again = Ещё клик
two-clicks-explained = Для сенсорных экранов: первое нажатие показывает камень, а второе в тот же пункт ставит его.
forbidden-points = Фолы
fouls-shown = Видны, запрещены
fouls-hidden = Скрыты
fouls-hidden-explained = Со скрытыми фолами всё как за доской в рэндзю: сделав фол, чёрные проигрывают.
tips = Подсказки новичкам
undo-no-move = Вам пока нечего брать назад.
undo-limit = Вернуть можно не больше двух ходов. Нужно больше? Включите «Назад без лимита» в меню «Игра».
undo-no-take-back = Сейчас нет хода, который можно попросить у друга назад.
move-now = Ходи!
resign = Сдаться
minesweeper = Сапёр
custom-field = Своё поле
show-score = Счёт…
exit = Выход
move-numbers = Номера ходов
sound = Звук
coordinates = Координаты
dark-theme = Тёмная тема
light-theme = Светлая тема
full-screen = Весь экран

## The window: the game

board = Доска
you = Вы
computer = Компьютер
your-move = Ваш ход
to-move = Ходит
waiting = Ждёт
thinking = Думает
winner = Победа
moves = Ходы
no-moves = Нажмите на пункт для хода
first-move = В начало
previous-move = Ход назад
next-move = Ход вперёд
last-move = К последнему ходу
numbered-move = Ход { $number }: { colour-lower }, { $name }
looking-at = Ход { $shown } из { $moves }
point-empty = пусто
point-forbidden = фол
point-black = чёрный камень
point-white = белый камень
point-in-line = ход { $step } варианта
spoken-four = У { colour-genitive } четвёрка: { $points }.
spoken-open-three = У { colour-genitive } открытая тройка: { $points }.
dismiss = Скрыть

## The window: the result

play-again = Ещё партию
play-opponent = Далее: { opponent-name }
debrief-coming = Ищем, что пошло не так…
debrief = Почему? См. ход { $number } с крестиком
open-lesson = Урок: { $title }
learn-this = К уроку
resign-question = Сдать партию?
resign-costs = Это поражение и минус 100 очков. А просто начать новую игру можно без потерь.
resign-is-free = { colour } сдают партию. Очки не меняются.

## The window: the score

score = Счёт
score-details = Ваш счёт
score-rule = Победа над компьютером даёт 100 очков, поражение отнимает 100.
won = Выигр.
lost = Проигр.
drawn = Ничья
streak = Побед подряд
best-streak = Рекорд серии
streak-of-wins =
    { $wins ->
        [one] { $wins } победа подряд
        [few] { $wins } победы подряд
       *[many] { $wins } побед подряд
    }
tally-at-level = На уровне: { $tally }
between-people = Между людьми
below-levels = Ниже уровня 1
all-levels = Все уровни
reset-score = Сброс счёта…
reset-question = Сбросить счёт?
reset-warning = Счёт вернётся к 1000, а все победы, поражения и ничьи сотрутся. Отменить это нельзя.
reset = Сброс

## The window: the tabs

tab-play = Играть
tab-review = Разбор
tab-puzzles = Учёба
tab-progress = Успехи
tab-games = Партии

## The window: help during a game

hint = Совет
threat-marks = Метки угроз
learning-mode = Обучение
take-back = Вернуть ход
play-on = Дальше
finding-hint = Ищем совет…
checking-move = Проверяем ваш ход…
point-good = хороший ход
point-bad = плохой ход
point-undecided = неясно
unrated = без рейтинга
hint-cost = С советом игра без рейтинга
hint-cost-detail = Партия пойдёт в счёт, но не в рейтинг: он показывает, как вы играете без помощи.
give-hint = Дать совет
not-now = Не надо

## The window: review

review-game = Разобрать
review-question = Разобрать, не доиграв?
review-is-help = Это считается помощью, и партия не изменит ваш рейтинг. В счёт она всё равно пойдёт.
verdicts = Оценки
explore = Анализ
set-up-position = Позиция
chances = Шансы на победу
chances-graph = График шансов на победу
review-progress = Ход разбора
pause = Пауза
paused = Пауза
resume = Дальше
try-again = Ещё раз
next-mistake = След. ошибка
deciding-move = Решающий ход
show-solution = Решение
back-to-review = К разбору
back-to-game = К партии
nothing-to-review = Разбирать нечего
how-to-review = Выберите свою партию или откройте файл. Или нажмите на доску для анализа.
start-of-game = Начало партии
step-through = Листайте ходы клавишами-стрелками.
no-verdict-yet = Оценки ещё нет
verdict-coming = Разбор уже идёт.
review-stopped = Разбор остановлен раньше этого хода.
variation = Вариант
variation-has-no-verdict = Оценки есть только у ходов партии. Лучшие ходы отсюда покажет «Анализ».
game-is-over = Здесь партия окончена
place = Камень
in-turn = Оба
erase = Убрать
next-moves = Далее
end-of-line = Конец варианта
find-win = Выигрыш?
find-threat = В чём угроза?
show-win = Как выиграть
show-why = Почему?
show-threat = Показать угрозу
play-steps = Разыграть
leave-steps = Выйти
step-of = Шаг { $step } из { $steps }
learn-from-mistakes = Работа над ошибками
mistake-of = { $place }/{ $count } · { $title }
finish-learning = Готово
stop-searching = Поиск… Стоп
side-to-move = Чей ход
empty-board-of-size = Новая пустая доска
how-to-set-up = Нажмите на пункт, чтобы поставить камень, и ещё раз, чтобы снять. Это копия: ваши партии не изменятся.
clear-board = Очистить доску

## The window: puzzles

practise = Практика
lessons = Уроки
puzzles = Задачи
course = Курс
lessons-done = Готово { $done } из { $lessons }
exercise-of = Задание { $number } из { $count }
next-exercise = Далее
next-lesson = След. урок
previous-puzzle = Прошлая задача
skip-puzzle = Другая
lesson-finished = Урок пройден!
other-puzzles = Другие задачи
more-like-this = Ещё такие
analyse = Анализ
analyse-later = Сначала попробуйте сами: анализ выдаст ответ.
daily-puzzle = Задача дня
daily-of-date = Задача дня: { $date }
daily-streak = Дней подряд
due-puzzles = Повторение
play-the-solution = Ход отмечен галочкой.
next-puzzle = Ещё задача
play-a-game = Сыграть
all-topics = Разные
own-mistakes = Мои ошибки
from-your-game = Из вашей партии
no-puzzles-yet = Здесь пока нет задач
how-to-get-puzzles = Упущенные победы и ходы, стоившие вам партии, станут здесь задачами. Нерешённые задачи тоже вернутся сюда через день.
puzzle-rating = Рейтинг задач
solved = Решено
in-a-row = Подряд

## The window: progress

rating = Рейтинг
history = История
no-score-history = График появится после партии с компьютером
no-rating-history = Нужны две партии с рейтингом
rating-rule = Счёт растёт или падает на 100 после каждой партии с компьютером, а рейтинг измеряет вашу силу по партиям без возврата ходов, помощи и форы.
ladder = Соперники
ladder-beaten = Победа
ladder-next = Далее
play-against = Игра: { opponent-name }
rating-to-come =
    { $count ->
        [one] Ещё { $count } зачётная игра
        [few] Ещё { $count } зачётные игры
       *[many] Ещё { $count } зачётных игр
    }
puzzle-rating-to-come =
    { $count ->
        [one] Ещё { $count } задача
        [few] Ещё { $count } задачи
       *[many] Ещё { $count } задач
    }
next-steps = Что дальше
reading-games = Смотрим партии…
step-mend =
    { $of ->
        [1] { $habit } в прошлой партии.
       *[other] { $habit } в последних партиях: { $games } из { $of }.
    }
step-own-mistakes =
    { $count ->
        [1] Ошибка из вашей партии стала задачей.
        [one] { $count } ошибка из ваших партий ждёт в задачах.
        [few] { $count } ошибки из ваших партий ждут в задачах.
       *[many] { $count } ошибок из ваших партий ждут в задачах.
    }
step-due =
    { $count ->
        [1] Нерешённая задача ждёт вас снова.
        [one] { $count } нерешённая задача ждёт вас снова.
        [few] { $count } нерешённые задачи ждут вас снова.
       *[many] { $count } нерешённых задач ждут вас снова.
    }
step-lesson = Следующий урок: «{ $title }».
step-daily = Вас ждёт задача дня.
step-puzzles = Решите пару задач для формы.
step-opponent = Вас ждёт { opponent-name }, уровень { $level }.
step-learn = К уроку
step-solve = Решать
step-play = Играть
habit-missed-five = Упущена пятёрка
habit-unblocked-four = Не закрыта четвёрка
habit-unblocked-three = Не закрыта открытая тройка
habit-unblocked-split-three = Зевок тройки с разрывом
habit-missed-open-four = Упущена откр. четвёрка
habit-foul = Сделан запрещённый ход
habit-stray = Ход вдали от камней
habit-double-three = Не замечена вилка 3×3
habit-four-three = Не замечена вилка 4×3 или 4×4
habit-wrong-end = Защита не с той стороны
habit-trap = Не замечена ловушка с фолом
habit-missed-long-win = Упущен выигрыш серией угроз
habit-wasted-threat = Напрасная угроза
habit-lopsided = Просчёт в дебюте со свопом
habit-allowed-long-win = Допущена серия угроз
habit-slow = Отдана инициатива
level-follows = Сила соперника равна вашему рейтингу.
your-games = Ваши партии
games-all = Все
unfinished = В процессе
games-deleted = Корзина
no-unfinished-games = Недоигранных партий нет
no-deleted-games = Удалённые партии ждут здесь: их можно вернуть
game-count =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
unreadable-game = Партия не читается
set-up-origin = Своя позиция
pasted-origin = Из буфера
game-started = Начата { $time }
game-ended = Конец { $time }
game-changed = Изменена { $time }
continue-game = Продолжить
export-game = Экспорт…
delete-game = Удалить
restore-game = Вернуть
game-was-deleted = Партия удалена.
undo-deletion = Вернуть
put-aside = Прошлая игра в «Партиях».
way-back = К ней
put-aside-unstored = Прошлая игра не сохранена.
not-stored = Не записано
quit-question = Выйти без сохранения?
quit-warning = Часть партий не записана в библиотеку и пропадёт. Чтобы сберечь их, отмените выход и сохраните их в файл.
position = Позиция
no-games-yet = Здесь будут все сыгранные и открытые партии

## The window: setting up

opponent = Соперник
friend = Друг
level = Уровень
your-colour = Ваш цвет
alternate = Чередовать
handicap = Фора
handicap-unrated = фора, без рейтинга
handicap-none = Нет
handicap-stones =
    { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
       *[many] { $stones } камней
    }
handicap-own = { handicap-stones } форы вам
handicap-opponents = { handicap-stones } форы сопернику
handicap-not-here = Для форы нужен свободный дебют, а также друг или выбранный вами уровень.
guest = Друг
guest-unnamed = Гость
guest-explained = Добавьте игрока круглой кнопкой справа вверху, чтобы вести счёт личных встреч.
guest-choose = Выберите игрока стрелками, и партия пойдёт в счёт ваших личных встреч.
board-size = Размер
smaller-board = Доска меньше
larger-board = Доска больше
rule = Правила
start-game = Начать
cancel = Отмена
close = Закрыть
previous-of = { $name }: назад
next-of = { $name }: далее

## The window: openings and clocks

opening-and-clock = Дебют, часы, фора
opening-and-clock-only = Дебют и часы
players-and-board = Игроки и доска
opening = Дебют
side-first = Первый
side-second = Второй
first-player = Первый игрок
second-player = Второй игрок
point-barred = запрещено регламентом
clock = Часы
for-the-game = На партию
for-each-move = На ход
time = Время
increment = Добавка
no-clock-explained = Думайте сколько угодно.
game-clock-explained = Это время каждого игрока на всю партию, и после хода к нему идёт добавка. Кто не успел, тот проиграл.
move-clock-explained = Это время на каждый ход, остаток не копится. Кто не успел, тот проиграл.
pause-game = Пауза в игре
nobody-moves = Никто не ходит, часы стоят.

## The window: other engines

engines = Другие движки
engine = Движок
watch = Зритель
play-engine = Играть
remove = Убрать
players = Игроки
about-engines = Подойдёт любая программа с протоколом Gomocup; обычно её имя начинается с pbrain. Она работает на вашем компьютере, так что добавляйте лишь надёжные.
no-engines = Движков нет
add-engine = Новый движок…
choose-engine = Выбор движка
add = Добавить
trying-engine = Проверяем движок…
engine-time = Время на ход в партии без часов
no-points-at-stake = Эта партия не идёт в счёт.
engine-failed = Движок остановился
restart-engine = Перезапустить
show-match = Матч движков…
match-title = Матч движков
about-match = Два уровня или движка играют серию. Каждый равный дебют играется дважды, со сменой цвета. Партии попадут в библиотеку, а ваш счёт не изменится.
match-games = Партий
match-first = Первый
match-second = Второй
match-time = На ход
start-match = Начать матч
stop-match = Стоп
another-match = Новый матч
match-progress = Игра { $number } из { $games }
match-colours = Чёрными играет { $name }.
match-over = Итого { game-count }, см. «Партии».
match-goes-on = Окно можно закрыть: матч идёт.
match-margin = { $name } набирает { $score } очков; истинная доля, видимо, от { $low } до { $high }.
match-too-close = Разрыв мал: неясно, кто сильнее.
match-elo = Это около { $elo } Эло.
match-one-sided = Разрыв слишком велик для Эло.
match-forfeit = В партии { $number } { $name } { $fault } и проиграл.
clock-millis = { $millis } мс

## The window: files

save-picture = Сохранить снимок доски
choose-game = Выбор партии
games-of-file = Партии в файле
assumed-title = Допущения
opening-file = Чтение…
saving = Запись…
moves-copied = Ходы скопированы.
drop-to-open = Бросьте файл сюда
notes = Текст
no-comment = Нажмите для заметки.
open-game = Открыть партию
open-as-title = Открыть как
as-the-file-says = Авто
encoding = Кодировка
skips-i = Столбцы без буквы i
rule-title = Правила партии
read-differently = Прочитать иначе…
first-in-file = Первая партия из { $games }
save-game = Запись партии
open = Открыть
save = Сохранить
replace = Заменить
file-name = Имя файла, путь
file-exists = Такой файл уже есть. Заменить его?
no-system-dialog = В системе нет окна выбора файла. Введите имя в папке ниже или полный путь.
in-system-dialog = Выберите файл в открывшемся окне.
format-hint = Формат задаёт расширение: .sgf хранит всё, .lib нужен для RenLib, .psq для Piskvork, а в .txt только ходы.
overwrite-question = Заменить файл?
overwrite-warning = При записи поверх { $name } часть данных пропадёт: { $list }.
dropped-games =
    { $games ->
        [one] ещё { $games } партия
        [few] ещё { $games } партии
       *[many] ещё { $games } партий
    }
dropped-changes = правки другой программы, внесённые после открытия
dropped-moves = ходы, взятые вами назад
dropped-unread = непрочитанная часть
dropped-details = названия, даты и прочие сведения

## The window: help

how-to-play = Как играть
rules = Правила
keyboard = Клавиши
about = Об игре
help-goal = Двое по очереди ставят камни на пункты, то есть пересечения линий. Начинают чёрные, камни не двигают. Побеждает тот, кто первым соберёт пять подряд: поперёк, вдоль или наискосок. Если места не осталось, это ничья.
five = Пятёрка
help-five = Пять в ряд дают победу.
four = Четвёрка
help-four = Ход до пятёрки. Закройте сразу.
open-three = Открытая тройка
help-open-three = Закройте, или будет открытая четвёрка.
help-tip = Для победы ищите вилку, то есть ход с двумя угрозами: соперник закроет лишь одну. «Назад» отменяет ход, а в списке ходов можно выбрать и посмотреть любую прошлую позицию.
key-arrows = Двигаться по доске
key-place = Сделать ход
key-tab = К следующему элементу
key-escape = Назад к доске
key-menu = Открыть меню
about-gomoku =
    Пять в ряд с другом или компьютером.
    Свободная программа, лицензия MIT или Apache 2.0.
about-fonts = Шрифты: Inter и Noto Sans CJK, по лицензии SIL Open Font License 1.1.
about-data = Игроки, их счёт, настройки и партии хранятся здесь:

## Opening rules

opening-name =
    { $opening ->
       *[free] Свободный
        [swap2] Своп2
        [swap] Своп
        [pro] Про
        [long-pro] Лонг-про
        [balanced] Случайный равный
        [taraguchi] Тарагучи-10
        [soosyrv] Соосырв-8
        [yamaguchi] Ямагучи
        [rif] RIF
    }
opening-explained =
    { $opening ->
       *[free] Ходите куда угодно с первого хода. Это выгодно чёрным.
        [swap2] Один игрок ставит три камня. Другой выбирает цвет или добавляет два камня и отдаёт выбор.
        [swap] Один игрок ставит три камня, а другой выбирает цвет.
        [pro] Чёрные начинают в центре, а второй камень ставят вне центрального квадрата 5 × 5.
        [long-pro] Чёрные начинают в центре, а второй камень ставят вне центрального квадрата 7 × 7.
        [balanced] Игра начинается с четырёх случайных камней при равных шансах.
        [taraguchi] Турнирный регламент рэндзю. Пять первых камней ставят во всё больших квадратах, с правом смены цвета. Или чёрные дают десять пятых ходов.
        [soosyrv] Турнирное рэндзю. После трёх камней белые могут сменить цвет, затем ставят четвёртый и называют число пятых ходов. Потом смена за чёрными.
        [yamaguchi] Турнирное рэндзю. Первый игрок ставит три камня и называет число пятых ходов чёрных. Затем белые могут сменить цвет.
        [rif] Классика рэндзю. После трёх камней белые могут сменить цвет, а позже выбирают один из двух пятых ходов чёрных.
    }
opening-needs-room = { opening-name }: нужна доска от { $lines } × { $lines }.
opening-player =
    { $who ->
        [you] Вы
        [computer] Компьютер
        [engine] Движок
        [friend] Ваш друг
        [first] Первый игрок
        [second] Второй игрок
       *[named] { $name }
    }
stone-colour =
    { $colour ->
        [black] чёрный
       *[white] белый
    }
opening-deal = Ставим равный дебют…
opening-propose =
    { $who ->
        [you] Поставьте три камня. Цвет потом выберет соперник, так что шансы лучше уравнять. Камень { $number } из 3: { stone-colour }.
       *[other] { opening-player } ставит три камня. Цвет потом выберет другой игрок, так что шансы лучше уравнять. Камень { $number } из 3: { stone-colour }.
    }
opening-add =
    { $who ->
        [you] Добавьте два камня, а цвет выберет соперник. Камень { $number } из 2: { stone-colour }.
       *[other] { opening-player } добавляет два камня, а цвет выберет другой игрок. Камень { $number } из 2: { stone-colour }.
    }
opening-choose-or-add =
    { $who ->
        [you] Выберите цвет или добавьте два камня и отдайте выбор сопернику. Дальше ход белых.
       *[other] { opening-player } выбирает цвет или добавляет два камня и отдаёт выбор. Дальше ход белых.
    }
opening-choose =
    { $who ->
        [you] Выберите цвет. Дальше ход белых.
       *[other] { opening-player } выбирает цвет. Дальше ход белых.
    }
opening-stone-on-centre =
    { $who ->
        [you] Поставьте первый камень в центр.
       *[other] { opening-player } ставит первый камень в центр.
    }
opening-stone-within =
    { $who ->
        [you] Поставьте камень { $number }, { stone-colour }, в центральный квадрат { $lines } × { $lines }.
       *[other] { opening-player } ставит камень { $number }, { stone-colour }, в центральный квадрат { $lines } × { $lines }.
    }
opening-fourth =
    { $who ->
        [you] Поставьте камень 4, белый, куда угодно.
       *[other] { opening-player } ставит камень 4, белый, куда угодно.
    }
opening-count =
    { $who ->
        [you] Назовите, сколько пятых ходов предложат чёрные. Чем больше, тем им труднее.
       *[other] { opening-player } называет число пятых ходов чёрных.
    }
opening-swap =
    { $who ->
        [you] Оставьте себе { colour-lower } или возьмите { other-colour-lower }.
       *[other] { opening-player } оставляет { colour-lower } или берёт { other-colour-lower }.
    }
opening-swap-or-offer =
    { $who ->
        [you] Оставьте чёрные или смените цвет, и чёрные сделают ход 5. Или закрепите чёрные и дайте десять пятых ходов.
       *[other] { opening-player } оставляет чёрные, меняет цвет или даёт десять пятых ходов.
    }
opening-offer =
    { $who ->
        [you] Отметьте пятые ходы на выбор белым, без симметричных: пока { $made } из { $count }. Повторное нажатие снимает отметку.
       *[other] { opening-player } отмечает пятые ходы на выбор белым: пока { $made } из { $count }.
    }
opening-pick =
    { $who ->
        [you] Выберите пятый ход чёрных: { $offers }.
       *[other] { opening-player } выбирает пятый ход чёрных: { $offers }.
    }
opening-offers-due =
    { $count ->
        [one] Чёрные предложат { $count } пятый ход.
        [few] Чёрные предложат { $count } пятых хода.
       *[many] Чёрные предложат { $count } пятых ходов.
    }
opening-settled =
    { $who ->
        [you] У вас { colour-lower }. Дальше ход белых.
       *[other] { opening-player } играет за { colour-genitive }. Ход белых.
    }
opening-answer-anywhere = Белые ходят куда угодно.
opening-dealt = Дебют готов. Ход чёрных.
opening-centre = Первый камень ставят в центр.
opening-outside = Второй чёрный камень ставят вне квадрата { $lines } × { $lines } в центре.
opening-choose-first = Сначала выберите цвет.
opening-within = Ходите в центральный квадрат { $lines } × { $lines }.
opening-count-first = Сначала назовите число ходов.
opening-pick-an-offer = Выберите из предложенных ходов.
opening-twin = { $point } предложить нельзя: из-за симметрии это тот же ход, что и { $twin }.
opening-barred = На { $point } нельзя. { $demand }
choice-black = За чёрных
choice-white = За белых
choice-add = Ещё два камня
choice-keep = За { colour-genitive }
choice-swap = Смена
choice-ten = Дать 10
choice-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
chose-colour =
    { $who ->
        [you] Вы выбрали { colour-lower }.
       *[other] { opening-player } выбирает { colour-lower }.
    }
chose-to-add =
    { $who ->
        [you] Вы добавляете два камня.
       *[other] { opening-player } добавляет два камня.
    }
chose-ten =
    { $who ->
        [you] Вы предлагаете десять пятых ходов.
       *[other] { opening-player } предлагает десять пятых ходов.
    }
chose-count =
    { $who ->
        [you] Вы назвали число { $count }.
       *[other] { opening-player } называет число { $count }.
    }
chose-offer =
    { $who ->
        [you] Вы предложили { $point }.
       *[other] { opening-player } предлагает { $point }.
    }
point-offered = предложен пятым ходом
judged-early-swap = Здесь сменили цвет.
judged-even = При лучшей игре шансы чёрных { $chance }, так что годится любой цвет.
judged-colours =
    { $choice ->
        [right] В этом дебюте шансы { colour-genitive } { $chance }, и { colour-lower } выбраны верно.
        [wrong] В этом дебюте шансы { colour-genitive } { $chance }, так что { other-colour-lower } выбраны зря.
       *[none] В этом дебюте шансы { colour-genitive } { $chance }.
    }
judged-offers-sound = Пятые ходы чёрных хороши.
judged-offers-weak = Чёрным стоило предложить { $better } ({ $better_chance }), а не { $point } ({ $chance }).
judged-pick-sound = Выбор белых верен: после { $point } у чёрных { $chance }.
judged-pick-weak = Белым стоило выбрать { $better }: тогда у чёрных { $better_chance }, а не { $chance }.

## Clocks

clock-none = Без часов
clock-minutes = { $minutes } мин
clock-seconds = { $seconds } с
clock-per-move = { $time } на ход
clock-of-colour = Часы { colour-genitive }: { $time }
clock-low = У { colour-genitive } мало времени.

## What another engine did wrong. Each fault goes on from the engine's name, or from “it”.

engine-fault = { $name } { $fault }. Партия цела, очки не потеряны.
engine-not-added = Движок { $name } не добавлен: он { $fault }. Нужна программа с протоколом Gomocup.
engine-added = Добавлен { $name }.
engine-missing = Движка, игравшего за { colour-genitive }, у вас нет, и за них играете вы.
fault-start = не запустился ({ $cause })
fault-crashed = закрылся без ответа
fault-hung = не ответил вовремя
fault-flooded = всё писал, но не дал ответа
fault-refused = ответил «{ $line }»
fault-off-board = пошёл мимо доски, в { $x },{ $y }
fault-illegal = нарушил правила ({ refusal-clause })

## Hints and warnings. Say “forced” only where English does: it means that the win is proved.

hint-make-five = Есть ход на пятёрку.
hint-answer = У { colour-genitive } { row-name }: { $span }.
hint-make-open-four = Можно построить неотразимую четвёрку.
hint-forced-win = Есть форсированный выигрыш в { move-count }.
hint-danger = { colour } грозят выиграть форсированно.
hint-make-threat = Можно создать угрозу, требующую ответа.
hint-build = Спешить некуда. Ищите пункт, полезный сразу для двух линий.
hint-when-lost = { $hint } Соперник форсированно выигрывает при любом ходе.
hint-ask-again = Ещё один совет покажет пункт.
hint-play-at = Ходите { $point }.
hint-play-to-make = Ходите { $point }: это даст { tactic }.
shape =
    { $shape ->
       *[double-three] вилка 3×3
        [four-three] вилка 4×3
        [open-four] открытая четвёрка или 4×4
        [five] пятёрка
    }
shape-for-colour = { shape } у { colour-genitive }
warning-title = { $played } проигрывает
warning-could-hold = Защита была.
warning-could-resist = Спасения не видно, но на угрозу всегда нужно отвечать.

## Verdicts on moves. $number is a move's number, $played its point, and chances are percentages.

verdict =
    { $verdict ->
        [opening] дебют
        [best] лучший
       *[good] хороший
        [inaccuracy] неточность
        [mistake] ошибка
        [missed-win] упущение
        [losing] проигрыш
    }
verdict-sign =
    { $verdict ->
        [inaccuracy] ?!
        [mistake] ?
        [missed-win] упущ.
        [best] лучш.
        [good] хор.
        [losing] проигр.
       *[other] { verdict }
    }
judgement =
    { $verdict ->
        [opening] Ход { $number } входит в дебют
        [best] Ход { $number }: лучший
       *[good] Ход { $number }: без потерь
        [inaccuracy] Ход { $number }: неточность
        [mistake] Ход { $number }: ошибка
        [missed-win] Ход { $number } упустил победу
        [losing] Ход { $number } проигрывает
    }
judgement-decisive = Ход { $number } стоил партии
judgement-no-return = Ход { $number }: точка невозврата
judgement-turning-point = Ход { $number } стал переломным
turning-point = Переломным стал ход { $number }: шансы { colour-genitive } упали с { $before } до { $after }.
judgement-already-lost = К ходу { $number } игра уже проиграна
better-wins = Выигрывал ход { $point }.
better-holds = Спасал ход { $point }.
better-move = Лучше было { $point }.
better-resists = Упорнее всего было { $point }.
consequence-five = Ход { $played } даёт { colour-dative } пятёрку.
consequence-won = После { $played } { colour-lower } форсируют победу.
consequence-lost = { other-colour } форсируют победу.
consequence-chances = После { $played } шансы { colour-genitive } { $after }.
forced-five = Ход { $first } даёт { colour-dative } пятёрку.
forced-win = Начав с { $first }, { colour-lower } форсируют победу в { move-count }.
lost-from-start = Проигрыш с самого начала
lost-from-start-proved = У { other-colour-genitive } сразу был форсированный выигрыш, и ничто не спасало { colour-genitive }.
lost-from-start-estimated = За всю партию не найдено хода, который спас бы { colour-genitive }.
lost-in-opening = Партию решил дебют
lost-in-opening-detail = Первые камни ({ $stones }) почти не оставили { colour-dative } шансов, так что всё решил выбор цвета.
undecided = Роковых ходов нет
undecided-detail = На доске никто не проиграл.
finding-no-win = Выигрыша тройками и четвёрками здесь нет, тихими ходами он тоже не найден.
finding-unknown = Форсированный выигрыш не найден, но возможен длинный.
threat =
    { $moves ->
        [1] { colour } грозят пятёркой на { $first }.
       *[other] { colour } грозят выиграть в { move-count }, начав с { $first }.
    }
threat-none = { colour } не грозят выиграть тройками и четвёрками.
threat-unknown = Угроза { colour-genitive } не найдена, но возможна длинная.
defences =
    { $count ->
        [1] Спасает только { $points }.
       *[other] Спасают ходы: { $points }.
    }
defences-many =
    { $count ->
        [one] Спасает { $count } ход.
        [few] Спасают { $count } хода.
       *[many] Спасают { $count } ходов.
    }
defences-none = Защиты нет.
defences-undecided =
    { $count ->
        [one] { $count } ход остался неясным.
        [few] { $count } хода остались неясными.
       *[many] { $count } ходов остались неясными.
    }
accuracy = Точность
key-moments = Главное
key-moment = Важный момент: ход { $number }
no-mistakes = Ошибок не было.
praise-found-win = { colour } видели выигрыш с хода { $number }.
praise-blocked =
    { $count ->
        [one] { colour } отбили { $count } угрозу.
        [few] { colour } отбили { $count } угрозы.
       *[many] { colour } отбили { $count } угроз.
    }
praise-best-moves =
    { $count ->
        [one] { colour } нашли { $count } лучший ход.
        [few] { colour } нашли { $count } лучших хода.
       *[many] { colour } нашли { $count } лучших ходов.
    }
praise-sound-moves =
    { $count ->
        [one] У { colour-genitive } { $count } верный ход.
        [few] У { colour-genitive } { $count } верных хода.
       *[many] У { colour-genitive } { $count } верных ходов.
    }
reviewing = Разбор… { $done }
review-columns = Ход, шансы чёрных после него и его оценка:
review-accuracy = Точность: чёрные { $black }, белые { $white }.
verdict-with-better = { verdict } (лучше: { $point })
verdict-with-stubborn = { verdict } (упорнее: { $point })
outlook-five = пять
outlook-wins = выигр. в { $moves }
outlook-loses = проигр. в { $moves }
outlook-sign-win = поб.
outlook-sign-loss = пор.
best-moves = Лучшие ходы
ways-on =
    { $count ->
        [0] Конец варианта
        [1] След. ход
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    }

## Reasons: why a move is bad, in one sentence. The board draws the shapes that it names.

tactic =
    { $tactic ->
        [nothing] одиночный камень
        [open-two] открытую двойку
        [closed-three] закрытую тройку
        [two-lines] два ряда для будущих угроз
        [open-three] открытую тройку
        [double-three] две открытые тройки
        [four] четвёрку
        [four-three] четвёрку с тройкой
        [double-four] две четвёрки
        [open-four] открытую четвёрку
       *[five] пятёрку
    }
tactic-name =
    { $tactic ->
        [nothing] тихий ход
        [open-two] двойка
        [closed-three] закр. тройка
        [two-lines] два ряда
        [open-three] тройка
        [double-three] вилка 3×3
        [four] четвёрка
        [four-three] вилка 4×3
        [double-four] вилка 4×4
        [open-four] откр. четвёрка
       *[five] пятёрка
    }
row-name =
    { $row ->
        [four] четвёрка
       *[other] открытая тройка
    }
finish = { tactic } на { $point }
finish-forbidden = четвёрку на { $point }, которую закрыть можно лишь на { $block }, а там у чёрных фол: { foul }
reason-forbidden = Этот пункт запрещён чёрным: получается { foul }.
reason-missed-win =
    { $moves ->
        [1] { colour } выигрывали, построив { $finish }.
       *[other] { colour } выигрывали ходом { $first }, форсируя { $finish }.
    }
reason-unanswered = Осталась без ответа { row-name } { colour-genitive } { $span }.
reason-wrong-block =
    { $moves ->
        [1] При такой защите { colour-lower } строят { $finish }.
       *[other] При такой защите { colour-lower } форсируют { $finish }.
    }
reason-allows =
    { $moves ->
        [1] Теперь { colour-lower } строят { $finish }.
       *[other] Теперь { colour-lower } играют { $first } и за { move-count } форсируют { $finish }.
    }
reason-spent = Эта { tactic-name } тратит угрозу зря: { colour-lower } просто закроют её на { $point }.
reason-spent-and-helps = Эта { tactic-name } тратит угрозу и дарит { colour-dative } полезный камень на { $point }.
reason-stray = Этот камень далеко от игры: он не создаёт угроз и не мешает им.
reason-concedes = { $concession }.
reason-concedes-with-remedy = { $concession }; { $remedy }.
concession =
    { $tactic ->
        [nothing] Теперь { colour-lower } займут { $point }
       *[other] Теперь { colour-lower } строят { tactic } на { $point }
    }
concession-spoils = Теперь { colour-lower } займут { $point }, где { other-colour-lower } могли построить { tactic }
concession-threatens =
    { $moves ->
        [1] Теперь { colour-lower } играют { $point }, грозя построить { $finish }
       *[other] Теперь { colour-lower } играют { $point }, грозя форсировать { $finish }
    }
remedy-takes-point = лучше было занять этот пункт раньше
remedy-spoils = ход { $better } помешал бы этому
remedy-makes = ход { $better } дал бы { tactic } раньше
remedy-denies = ход { $better } занял бы пункт, где { colour-lower } могут построить { tactic }
reason-lopsided =
    { $choice ->
        [right] Позиция неравная: шансы { colour-genitive } { $chance }, и { colour-lower } выбраны верно.
        [wrong] Здесь шансы { colour-genitive } { $chance }, так что { other-colour-lower } выбраны зря.
        [added] Здесь шансы { colour-genitive } { $chance }, так что можно было взять { colour-lower }, не добавляя камней.
       *[none] Позиция неравная: шансы { colour-genitive } { $chance }.
    }
walkthrough-title =
    { $moves ->
        [1] Победа { colour-genitive } сразу
       *[other] Победа { colour-genitive } в { move-count }
    }
walkthrough-start = Всё начинается здесь, ход { colour-genitive }.
step-makes = { colour } строят { tactic } на { $point }.
step-quiet = { colour } готовят атаку на { $point }, без троек и четвёрок.
step-forced-block = { colour } обязаны закрыть четвёрку на { $point }.
step-block = { colour } закрывают тройку на { $point }.
step-blocks-and-makes = { colour } обязаны закрыть четвёрку на { $point } и строят { tactic }.
step-blocks-one = { colour } закрывают на { $point }, но есть вторая угроза.
step-cannot-block = Четвёрку закроет лишь { $block }, но чёрным туда ходить нельзя.
step-ignores = { colour } играют { $point }, а угроза остаётся.
step-defence = { colour } защищаются на { $point }.
step-name-quiet = тихий ход
step-name-forced-block = вынужденно
step-name-block = блок
step-name-block-and = блок и { tactic-name }
step-name-blocks-one = закрыта одна из 2
step-name-no-block = без блока
step-name-defence = защита
trial-invitation = Нажмите на пункт и проверьте другую защиту { other-colour-genitive }.
trial-checking = Ищем ответ на { $point }…
trial-refuted = { $point } тоже не спасает.
trial-unproved = Выигрыш после { $point } слишком длинный для показа.

## Puzzles: the topics, and then a title and a detail for each stage of an attempt

topic-five = Пятёрка
topic-fours = Четвёрками
topic-threats = Серия угроз
topic-defence = Защита
topic-trap = Игра на фол
topic-split = Разрывы
topic-double-three = Вилка 3×3
topic-four-three = Вилка 4×3
topic-double-four = Вилка 4×4
topic-which-end = Точная защита
topic-counter-four = Контратака
topic-quiet = Тихий ход
puzzle-difficulty = Сложность { $rating }
puzzle-rule = { rule-name }: { rule-summary }.
drill-win = Победа { colour-genitive } в { move-count }
drill-win-detail = У вас { colour-lower }. Доведите игру до пятёрки.
drill-hold = Спасите { colour-genitive }
drill-hold-detail = У вас { colour-lower }, а { other-colour-lower } вот-вот выиграют. Найдите защиту.
drill-improve = Ход { colour-genitive }
drill-improve-detail = Найдите один из лучших ходов.
drill-answer-detail = Найдите угрозу { other-colour-genitive } и отбейте.
drill-checking = Проверка…
drill-checking-detail = Ищем лучший ответ { other-colour-genitive }.
drill-defended = Отлично!
drill-defended-detail = { other-colour } отвечают { $reply }. Продолжайте.
drill-detour = Выигрыш, но долгий
drill-detour-detail = Есть путь куда короче. Нажмите «Ещё раз» и найдите его или доиграйте.
drill-won = Решено
drill-won-detail = Пять в ряд.
drill-right = Верно!
drill-wrong = Не совсем
quiz-makes =
    { $tactic ->
        [nothing] { $point } не даёт ряда с местом для роста.
       *[other] { $point } даёт { tactic }.
    }
quiz-allowed = Чёрным можно на { $point }.
drill-shown-point = Это пункт { $point }.
drill-held = { $point } спасает
drill-held-detail = Форсированный выигрыш { other-colour-genitive } не найден.
drill-answered = { $point } отбивает угрозу
drill-answered-detail = Партию это может и не спасти, но на угрозу всегда нужно отвечать.
drill-refuted = { $point } проигрывает
drill-slipped = { $point } упускает победу
drill-unproved = { $point } на вид силён
drill-unproved-detail = Доказать выигрыш не удалось. Поищите путь надёжнее; это не ошибка.
drill-weak = Есть ход лучше { $point }
drill-shown = Решение
drill-chance = Теперь шансы { colour-genitive } { $chance }.

## Ratings and past games

match-me = По силам
rating-provisional = ~{ $value }
rated-provisional = рейтинг ~{ $value }
rated = рейтинг { $value }
history-point =
    { $game ->
        [0] В начале: { $value }
       *[other] После игры { $game }: { $value }
    }
past-winner =
    { $colour ->
        [black] Поб. чёрных
       *[white] Поб. белых
    }
rule-and-size = { rule-name } · { $size } × { $size }
changed-since-saved = не сохранена в файл

## Opening and saving. $cause is one of the clauses in the next two groups.

saved-to = Сохранено: { $path }
not-saved = Не удалось сохранить { $path }: { $cause }.
not-readable = Файл { $path } не сохранён, так как его не удалось бы открыть: { $cause }.
not-opened = Не удалось открыть { $path }: { $cause }.
not-pasted = Вставленный текст не открыт: { $cause }.
flaw-impossible = Партия показана до хода { $number }: он невозможен. { refusal }
flaw-played-on = Ход { $number } выиграл, но запись идёт дальше.
write-not-in-turn = В файл .{ $format } не записать пасы и расстановку этой партии. Нужен SGF.
write-no-moves = Нет ходов для записи.
write-binary = Формат .{ $format } не текстовый, нужно имя файла.
write-not-in-encoding = Часть текста не записать в кодировке файла, { $name }. Если его текст искажён, выберите другую кодировку в «Открыть как…». Иначе сохраните в SGF.
write-not-fifteen = RenLib хранит лишь доски 15 × 15. Нужен SGF.
left-out = В файл .{ $format } не вошли: { $list }. SGF хранит всё.
loss-variations = варианты
loss-notes = заметки и метки
loss-names = имена игроков
loss-kinds-of-mark = формы меток
loss-facts = турнир и дата
loss-result = данные об итоге
loss-size-and-rule = размер доски и правила
games-in-file = Партий в { $name }: { $count }
games-in-pasted-text = Партий в тексте: { $count }

## Why the system refused a file

io-not-found = нет такого файла или папки
io-denied = нет доступа
io-full = диск заполнен
io-read-only = диск только для чтения
io-is-folder = это папка
io-not-folder = на месте папки находится файл
io-busy = файл занят другой программой

## Why a game file was refused

read-empty = там пусто
read-unknown-format = это не партия в известном формате (SGF, psq, rec, RenLib, RenjuNet, pos, sav, PlayOK, диаграмма или ходы вида h8 i9)
read-link-without-moves = в ссылке нет ходов, а Гомоку ничего не скачивает. Скопируйте ходы с той страницы или скачайте файл
read-at-byte = байт { $byte }: { $problem }
read-at-line = строка { $line }: { $problem }
limit-bytes = размер больше { $most } МиБ
limit-games = партий больше { $most }
limit-moves = ходов больше { $most }
limit-notes = заметок и меток больше { $most }
limit-depth = глубина варианта больше { $most }
problem-cut-short = файл обрывается посреди партии
problem-not-a-move = «{ $text }» не похоже на ход
problem-size = размер доски «{ $text }», а нужен квадрат от 5 до 22 линий
problem-not-xml = это не XML
problem-move-number = номер хода «{ $text }» идёт не по порядку: возможно, ход пропущен
problem-out-of-turn = ход «{ $text }» записан не за той стороной
problem-signs = в диаграмме больше двух знаков для камней: { $text }
problem-diagram-row = в строке диаграммы «{ $text }» неизвестный знак или не та длина
problem-numbers = неясно, идёт отсчёт с 0 или с 1. Запишите пункты с буквами: h8 i9

## What was assumed in reading a game file

assumed-rule = В записи нет правил. Выбрано: { rule-name }.
assumed-rule-played-on = В записи нет правил. Выбрано: { rule-name }, так как игра идёт дальше после ряда, построенного ходом { $number }.
assumed-rule-foul = В записи нет правил. Выбрано: { rule-name }, так как партия кончается фолом чёрных.
assumed-size = В записи нет размера доски. Выбрано: { $size } × { $size }.
assumed-encoding = Имена и заметки прочитаны как { $name }, но это догадка.
assumed-from-zero = В записи есть координата 0, поэтому строки и столбцы считаются с 0.
assumed-off-board = Партия показана до хода { $number }: он невозможен, «{ $written }» вне доски.
assumed-ends-early = Библиотека оборвана: часть вариантов могла пропасть.
assumed-leftover = Библиотека кончается на байте { $byte }, остаток файла не прочитан.
assumed-cut-off = Запись оборвана на строке { $line }: ходы могли пропасть.
assumed-broken-xml = База повреждена в строке { $line }, дальше партии не прочитаны.
assumed-skipped = Строка { $line }: «{ $text }» прочитано как текст, а не ход.
assumed-unread = Строка { $line }: «{ $text }» не читается и пропущено.
assumed-stops-at = Строка { $line }: «{ $text }» не похоже на ход, и вариант здесь кончается.
assumed-unclosed = Строка { $line }: нет закрывающей скобки. Она добавлена, иначе пропали бы сведения или одна сторона ходила бы дважды.
assumed-unescaped = Строка { $line }: закрывающая скобка прочитана как часть заметки или имени.
assumed-moves-twice = Строка { $line }: { colour-lower } ходят дважды подряд. Возможно, ход пропущен.
assumed-new-game = Строка { $line } прочитана как начало новой партии. Если партия та же, запишите её в одну строку.
assumed-same-game = Строка { $line } прочитана как продолжение партии. Если это новая, начните её с «1.».
assumed-not-understood = Правила или итог записаны как «{ $text }», и понять это не удалось.
assumed-diagram-alone = Ходы рядом с диаграммой к ней не ведут, поэтому прочитана только она.
assumed-numbers = Числа прочитаны как столбец и строка, с отсчётом от { $origin } слева вверху.
assumed-more = В партии есть и другие такие огрехи, они не указаны.
assumed-bad-bytes = Часть текста не в { $name }: имена и заметки могут быть искажены. Попробуйте другую кодировку.
assumed-unknown-site = Сайт в ссылке незнаком. Её часть, похожая на ходы, прочитана как партия.
assumed-lone-sign = Строка { $line }: «{ $text }» прочитано как разделитель ходов. Если это пас, напишите «pass».
assumed-bad-games =
    { $count ->
        [1] Одна партия файла пропущена: { $cause }.
       *[other] Пропущено партий файла: { $count }. Первая: { $cause }.
    }

## Trouble with the player's own data

subject =
    { $subject ->
       *[score] счёт
        [settings] настройки
        [library] библиотека партий
        [puzzles] успехи в задачах
        [best-times] рекорды
        [players] список игроков
        [catalogue] импорт партий
    }
subject-genitive =
    { $subject ->
       *[score] счёта
        [settings] настроек
        [library] библиотеки партий
        [puzzles] успехов в задачах
        [best-times] рекордов
        [players] списка игроков
        [catalogue] импорта партий
    }
trouble-restored = Файл { subject-genitive } повреждён. Взята последняя целая копия. Повреждённый файл сохранён как { $path }
trouble-damaged = Файл { subject-genitive } повреждён. Целой копии нет, и он начат заново. Повреждённый файл сохранён как { $path }
trouble-newer = Файл { $path } создан более новой версией Гомоку и не тронут. Играть можно, но без сохранения { subject-genitive }.
trouble-unreadable = Не удалось прочесть { $path }: { $cause }. Играть можно, но без сохранения { subject-genitive }.
trouble-not-saved = Сбой записи { subject-genitive } в { $path }: { $cause }. Можно играть дальше.
trouble-game-lost = Эта партия из библиотеки не читается. Остальные целы.
trouble-not-migrated = Не прочитано партий из прежней версии: { $games }. Их файлы остались в { $path }
trouble-library-restored = Библиотека партий пропала, взята резервная копия. В ней может не быть последних партий.
trouble-library-caught-up = Библиотека партий была старее своей копии. Новые партии восстановлены.
trouble-game-split = Эту партию изменили и в другом окне. Обе версии есть в «Партиях».
trouble-old-score = Нашёлся старый счёт, до начала с нуля. Он не используется и сохранён как { $path }
trouble-writing-stopped = Из-за сбоя Гомоку больше не сохраняет данные. Сохраните партию в файл и перезапустите игру.
trouble-no-directory = Нет папки для данных, ничего не сохранится. Укажите её через --data-dir.

## The command line. Commands, options and what is typed stay in English.

no-display = Нет дисплея, чтобы открыть окно.
built-without-window = Это сборка без окна.
try-the-terminal = Для игры в терминале запустите `gomoku play`.
neither-file-nor-command = Нет файла или команды { $file }. См. `gomoku --help`.
standard-input = стандартный ввод
convert-would-shrink = { $name } служит и входом, и из него пропадут: { $list }. Укажите другой файл или --force.
match-not-an-entrant = «{ $name }»: это не уровень от 1 до 10 и не программа, которую можно запустить ({ $cause }).
match-output-exists = Файл { $name } не пуст. Выберите другой или добавьте --force для замены.
match-running-score = { $number }/{ $games }  { $game }  ({ $tally }; видимо, от { $low } до { $high })
match-result = { $first } против { $second }: { $tally }
more-messages = Есть ещё такие сообщения. --game N покажет их для одной партии.
games-shown = Последние партии: { $shown } из { $total }. --limit покажет больше.
no-games-found = В библиотеке нет таких партий.
cannot-print = Ошибка вывода: { $cause }.
cannot-read-input = Ошибка чтения ввода: { $cause }.
not-a-point = «{ $typed }» не похоже на пункт вида h8.
bad-move = Ход { $number } невозможен. { refusal }
unknown-output-format = Неясно, какой формат нужен для { $name }. Добавьте .sgf, .psq, .lib, .txt, .svg, .png или .html либо укажите --to.
moves-are-no-file = Нет файла { $moves }. Ходы задаются так: --moves "{ $moves }".
no-such-game = Партии { $number } нет: всего их { $games }.
first-of-many = Партий в файле: { $games }. Это первая. `gomoku show --list` покажет список, а --game N выберет одну.
show-moves = Ходы ({ $count }): { $names }
show-tree = Во всех вариантах: ходов { $moves } · заметок { $comments } · меток { $labels }
show-forbidden = Фолы чёрных (#): { $points }
show-forbidden-point = { $point } ({ foul })
solve-win = Форсированный выигрыш { colour-genitive }: { $line }
solve-no-fours = У { colour-genitive } нет выигрыша четвёрками.
solve-no-threats = У { colour-genitive } нет выигрыша угрозами.
solve-no-win = { colour } здесь выиграть не могут.
defend-threat = Если не мешать, { colour-lower } форсируют победу: { $line }
defend-undecided = Неясно: { $points }. При --kind vcf или vct может помочь большее --time-ms.
solve-unknown = Неизвестно: поиск не дал ответа. Может помочь большее --time-ms.
solve-already-five = В позиции уже есть победный ряд.
bench-result = Узлов: { $nodes }, в секунду: { $speed }
sheet-points = Счёт: { $points }
sheet-computer = С компьютером: { $tally }
sheet-below-levels = { below-levels }: { $tally }
sheet-level = { numbered-level }: { $tally }
sheet-streak = Побед подряд: { $streak } (рекорд { $best })
sheet-people = Между людьми: { $tally }
sheet-rating = Рейтинг: { $rating }

## The game in the terminal. $mark is the letter that stands for a side's stones.

terminal-help =
    Введите пункт, например c4, или строку и столбец: 4 3.
    Команды: undo, redo, hint, pass, draw, resign, save ФАЙЛ, help, quit. С undo и hint партия идёт без рейтинга.
terminal-handicap = Камни вашей форы на доске. Партия идёт в счёт, но не в рейтинг.
terminal-seat = { colour } ({ $mark }): { $who }
terminal-computer = компьютер, { $strength }
terminal-engine = другой движок
terminal-you = вы
terminal-person = человек
terminal-to-move = Ход { colour-genitive } ({ $mark })
terminal-choose = Введите black или white
terminal-choose-or-add = Введите black, white или add
terminal-after-the-game = undo, save ФАЙЛ или quit
terminal-thinking = Компьютер думает…
terminal-played = { colour } ходят { $point }.
terminal-hint = Совет: { $point }
terminal-score = Счёт: { $points } ({ $change })
terminal-unreadable = «{ $typed }» не похоже на ход. Введите пункт вида c4, строку и столбец или help.
terminal-off-board = { $typed } вне доски. Строки и столбцы идут от 1 до { $size }, буквы от a до { $last }.
terminal-save-needs-file = Укажите файл: save game.sgf
terminal-nothing-to-choose = Сейчас такого выбора нет.
terminal-no-hint = На этом шаге дебюта совета нет.
terminal-undo-limit = Вернуть можно лишь два хода.
terminal-nothing-to-undo = Отменять нечего.
terminal-nothing-to-redo = Повторять нечего.
terminal-game-over = Партия окончена.

## Minesweeper

mines-field = Минное поле
mines-left = Ещё мин
mines-timer = Время
mines-best-time = Рекорд
mines-custom = Своё…
mines-rows = Строки
mines-columns = Столбцы
mines-mines = Мины
mines-show = Видеть мины (учёба)
mines-back = Назад в Гомоку
mines-click-to-resume = Продолжить: клик или P
mines-goal = Откройте все клетки без мин. Число показывает, сколько мин вокруг.
mines-open = Открыть
mines-open-keys = Клик · Enter
mines-flag = Флажок
mines-flag-keys = Правый клик · F
mines-open-around = Все вокруг
mines-open-around-keys = Клик по числу
mines-try-the-terminal = Для игры в терминале запустите `gomoku mines --terminal`.
mines-terminal-help =
    Введите строку и столбец, например `3 5`, чтобы открыть клетку или всё вокруг числа, если флажки расставлены.
    `flag 3 5` или `f 3 5` ставит и снимает флажок. Ещё есть new, help, quit.
    Знаки: # закрыто, F флажок, * мина, X взрыв, ! неверный флажок.
mines-ask-for-cell = Строка и столбец
mines-play-or-exit = Play или Exit?
mines-type-play-or-exit = Введите `play` для новой игры или `exit`.
mines-no-best-times = Рекордов пока нет.
field-standard = Тесное
field-beginner = Новичок
field-intermediate = Любитель
field-expert = Эксперт
field-custom = Своё
field-layout = { $columns } × { $rows } · { mine-count }
mine-count =
    { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] мин: { $mines }
    }
field-bad-rows = Строк бывает от { $least } до { $most }.
field-bad-columns = Столбцов бывает от { $least } до { $most }.
field-bad-mines = Мин на таком поле бывает от 1 до { $most }.
mines-won-best = Победа и новый рекорд!
mines-won-practice = Учебная победа.
mines-won = Победа!
mines-lost = Мина! Вы проиграли.
mines-practice = В учебной игре нет рекордов.
mines-first-is-safe = Первая клетка всегда без мины.
mines-to-go =
    { $count ->
        [one] Ещё { $count } клетка без мин
        [few] Ещё { $count } клетки без мин
       *[many] Ещё { $count } клеток без мин
    }
cell = Строка { $row }, столбец { $column }, { $state }
cell-closed = закрыто
cell-flag = флажок
cell-empty = пусто
cell-number = { $count } вокруг
cell-mine = мина
cell-exploded = взрыв мины
cell-wrong-flag = неверный флажок
mines-outside = Это вне поля. Строки идут от 1 до { $rows }, столбцы от 1 до { $columns }.
mines-flagged = Здесь флажок. Отметьте клетку ещё раз, чтобы снять его.
mines-already-open = Эта клетка уже открыта.
mines-unsatisfied = Эта клетка уже открыта. Чтобы открыть соседние, флажков рядом должно быть { $mines }, а не { $flags }.
mines-unreadable = «{ $typed }» не похоже на строку и столбец вида `3 5`. Справка: `help`.

## Players

player-one = Игрок 1
players-title = Игроки
switch-player = Игрок: { $name }
who-is-playing = Кто играет?
manage-players = Изменить список…
show-players = Игроки…
about-players = У каждого игрока свои счёт, рейтинг, партии, задачи и уроки.
new-name = Имя нового игрока
player-name = { $name }: новое имя
rename = Изменить
their-record = { $tally } с вами
playing-now = Играет
your-record = Вы: { $tally }
play-as = Выбрать
name-empty = Игроку нужно имя.
name-too-long = Знаков в имени: не больше { $most }.
name-taken = Это имя уже занято.
player-removed = { $name } (в архиве)
bring-back = Вернуть
last-player = Последнего игрока убрать нельзя.
now-playing = Теперь играет { $name }.
switch-unstored = Часть партий ещё не записана. Сохраните их в файл до смены игрока.
player-line = { $name }: счёт { $points }, рейтинг { $rating }
against-player = { $tally }, соперник: { $name }
against-oneself = Для --against нужен не тот игрок, который сейчас играет.
player-added = Новый игрок: «{ $name }».
player-added-again = Новый игрок: «{ $name }». Вернуть убранного игрока с тем же именем можно в окне: Игра → Игроки…
player-not-added = Игрок «{ $name }» не добавлен: список игроков не удаётся сохранить.

## The first game

welcome = Соберите пять в ряд
welcome-detail = Ставьте камни на пересечения линий.
new-to-the-game = Играете впервые?
i-know-the-rules = Я знаю правила
how-strong = Как вы играете? Так мы выберем первого из десяти соперников.
strength-casual = Иногда
strength-good = Лучше друзей
strength-club = Играю всерьёз
hide-tips = Без подсказок
start-lesson = Начать урок
lesson-invitation = Отлично! Новый приём ждёт вас в уроке «{ $title }».
tip-build = Соберите пять в ряд
tip-build-detail = У вас { colour-lower }. Ставьте камни рядом: поперёк, вдоль или наискосок.
tip-blocked = Вы отбились!
tip-blocked-detail = Опасность позади. Теперь стройте свой ряд.
tip-three = Закройте тройку!
tip-three-detail = У { other-colour-genitive } тройка, свободная с двух концов ({ $span }). Ещё камень, и у четвёрки будет два конца, а закрыть можно лишь один. Ходите рядом, на точку в синем кольце.
tip-four = Закройте четвёрку!
tip-four-detail = У { other-colour-genitive } четвёрка ({ $span }), до победы один камень. Ходите на ромб.
tip-too-late = Два пути к пяти
tip-too-late-detail = Любой ромб даст { other-colour-dative } пятёрку, а закрыть можно лишь один. Нажмите «Назад» и закройте на ход раньше.
tip-open-four = Нужна четвёрка!
tip-open-four-detail = Ходите на точку своего цвета в синем кольце у конца тройки. Четвёрку, свободную с двух концов, не остановить.
tip-double = Два ряда сразу
tip-double-detail = Ход на точку вашего цвета в синем кольце даст две угрозы, а закрыть можно лишь одну.
tip-five = Победа в один ход!
tip-five-detail = У вас четвёрка. Ходите на ромб своего цвета, и будет пять.

## The course. assets/course.txt names these: each lesson has a title, an idea and a moral, and each exercise a task.

title-five = Пять в ряд
idea-five = Пять ваших камней подряд дают победу: поперёк, вдоль или наискосок.
moral-five = Для победы хватит пяти камней в ряд.
title-four = Четвёрка
idea-four = Четвёрке до пятёрки не хватает камня. Если её не закрыть, она победит.
moral-four = Есть пятёрка? Ставьте! Нет? Закройте четвёрку.
title-open-three = Открытая тройка
idea-open-three = Три камня в ряд с местом на обоих концах называют открытой тройкой. Из неё растёт открытая четвёрка.
moral-open-three = Открытая тройка станет открытой четвёркой, а у той не закрыть оба конца.
title-stop-three = Закройте тройку
idea-stop-three = Три камня в ряд с местом на обоих концах называют открытой тройкой. Ещё камень, и оба конца уже не закрыть.
moral-stop-three = Закрывайте открытую тройку сразу, если вы не быстрее.
title-closed-three = Закрытая тройка
idea-closed-three = Тройку, запертую с одного конца, называют закрытой. Четвёрку из неё остановит один камень.
moral-closed-three = Открытая тройка не ждёт. Закрытая подождёт.
title-split = Разрывы
idea-split = Тройка или четвёрка с разрывом так же сильна, а заметить её труднее.
moral-split = Считайте камни по обе стороны разрыва.
title-double-three = Вилка 3×3
idea-double-three = Одну открытую тройку закрыть можно. Две сразу нельзя.
moral-double-three = Ищите пункты, где пересекаются два ряда.
title-four-three = Вилка 4×3
idea-four-three = Один камень даёт четвёрку и открытую тройку. Четвёрку придётся закрыть, а тройка принесёт победу.
moral-four-three = Вилка 4×3 не оставляет времени на ответ.
title-which-end = Где закрывать
idea-which-end = От открытой тройки есть две или три защиты. Выберите ту, что помешает и следующей атаке.
moral-which-end = Закрывайте с той стороны, где ждут другие камни.
title-fours = Серия четвёрок
idea-fours = На четвёрку есть лишь один ответ. Ставьте их одну за другой, пока не выйдет вилка.
moral-fours = Каждая четвёрка оставляет камень для следующей.
title-counter-four = Ответ четвёркой
idea-counter-four = Четвёрка быстрее тройки. Прежде чем закрывать тройку, поищите свои четвёрки.
moral-counter-four = Берегите закрытые тройки: каждая даст запасной ход в нужный миг.
title-quiet = Тихие ходы
idea-quiet = Угрозы кончаются. Тихий ход не даёт ни тройки, ни четвёрки, но готовит то, что одним камнем не закрыть.
moral-quiet = Не спешите тратить угрозу: вдруг ещё один камень её усилит?
title-first-moves = Первые ходы
idea-first-moves = В центре у камней есть место во все стороны, а из соседних камней выходят ряды.
moral-first-moves = Держитесь центра, и пусть камень служит двум рядам.
title-fouls = Рэндзю: фолы
idea-fouls = В рэндзю чёрным нельзя одним ходом строить две открытые тройки, две четвёрки или шесть в ряд. Это фол.
moral-fouls = Чёрным разрешена лишь вилка 4×3. Белым можно всё.
title-traps = Игра на фол
idea-traps = Белые могут построить четвёрку, которую чёрным не закрыть из-за фола. Фол отмечен крестиком.
moral-traps = За белых цельтесь четвёрками в крестики.
title-swap2 = Своп2
idea-swap2 = Один игрок ставит три камня. Другой выбирает цвет или добавляет два камня и отдаёт выбор.
moral-swap2 = Берите цвет, чьи камни дружнее и свободнее. А ставите сами? Уравняйте шансы.

task-make-five = У вас чёрные и четвёрка. Нажмите туда, где выйдет пять.
task-fill-gap = У вас чёрные. Пятый камень можно ставить и в середину.
task-block-four = У вас чёрные. Найдите и закройте четвёрку белых.
task-five-first = У вас чёрные. Четвёрки есть у обоих, но ход ваш. Победите!
task-open-four = У вас чёрные. Сделайте из тройки открытую четвёрку, а потом пятёрку.
task-open-four-room = У вас чёрные. Лишь один ход оставит место с двух сторон. Дойдите до пяти.
task-make-three = У вас чёрные. Сделайте из двойки открытую тройку.
task-block-three = У вас чёрные. Найдите и закройте открытую тройку белых.
task-faster = У вас чёрные. Открытые тройки у обоих, но ход ваш. Не закрывайте: стройте четвёрку и побеждайте!
task-block-open-one = У вас чёрные. У белых две тройки. Закройте открытую.
task-grow-open-one = У вас чёрные и две тройки. Победу принесёт открытая.
task-make-four = У вас чёрные. Сделайте из закрытой тройки четвёрку.
task-split-win = У вас чёрные. Победите тройкой с разрывом.
task-double-three = У вас чёрные. Постройте сразу две открытые тройки и дойдите до пяти.
task-stop-double-three = У вас чёрные. Не дайте белым построить две открытые тройки.
task-four-three = У вас чёрные. Постройте сразу четвёрку и открытую тройку и дойдите до пяти.
task-which-end = У вас чёрные. Закройте так, чтобы белые не выиграли.
task-fours = У вас чёрные. Каждым ходом стройте четвёрку, до самой пятёрки.
task-counter-win = У вас чёрные. У белых открытая тройка, но ваши четвёрки быстрее. Победите!
task-counter-hold = У вас чёрные, и простая защита не поможет. Спаситесь четвёркой.
task-quiet = У вас чёрные. Начните с тихого хода и дойдите до пяти.
task-centre = У вас чёрные. Найдите хорошее место первому камню.
task-reply = У вас белые. Держитесь рядом: ходите вплотную к чёрному камню.
task-open-two = У вас чёрные. Постройте двойку, которой не мешает белый камень.
task-two-rows = У вас чёрные. Одним камнем постройте две двойки на линиях, где не мешают белые.
task-spot-double-three = Укажите пункт, где у чёрных выйдут две открытые тройки.
task-spot-double-four = Укажите пункт, где у чёрных выйдут две четвёрки.
task-spot-overline = Укажите пункт, где у чёрных выйдет шесть в ряд.
task-trap = У вас белые. Пусть защита чёрных станет фолом. Дойдите до пяти.
task-choose = Ход белых. Какой цвет вы бы выбрали?
task-even = Добавьте чёрный камень, чтобы шансы чёрных были от 30% до 70%. У края камень слабее.

## The 26 Renju openings, each under its code

renju-D1 = Кансэй
renju-D2 = Кэйгэцу
renju-D3 = Сосэй
renju-D4 = Кагэцу
renju-D5 = Дзангэцу
renju-D6 = Угэцу
renju-D7 = Кинсэй
renju-D8 = Сёгэцу
renju-D9 = Кюгэцу
renju-D10 = Сингэцу
renju-D11 = Дзуйсэй
renju-D12 = Сангэцу
renju-D13 = Юсэй
renju-I1 = Тёсэй
renju-I2 = Кёгэцу
renju-I3 = Косэй
renju-I4 = Суйгэцу
renju-I5 = Рюсэй
renju-I6 = Унгэцу
renju-I7 = Хогэцу
renju-I8 = Рангэцу
renju-I9 = Гингэцу
renju-I10 = Мёдзё
renju-I11 = Сягэцу
renju-I12 = Мэйгэцу
renju-I13 = Суйсэй

## The study desk: editing and analysis

edited-origin = Своя копия
edited-copy = Теперь это копия в «Партиях». Оригинал не изменился.
undo-edit = Отменить правку
redo-edit = Вернуть правку
turn-board = Повернуть доску
mirror-board = Отразить доску
show-details = Сведения…
details = Сведения о партии
tool = Клик ставит
tool-stone = Камень
tool-letter = ABC
marker =
    { $marker ->
        [triangle] треугольник
        [square] квадрат
        [circle] круг
       *[cross] крестик
    }
comment = Заметка
edit-comment = Изменить заметку
tree = Дерево
promote = В главные
move-up = Поднять вариант
move-down = Опустить вариант
delete-move = Удалить
delete-move-spoken = Удалить этот ход и все после него
event = Турнир
date = Дата
result-name = Итог
result-on-board = Итог виден на доске.
game-end =
    { $end ->
        [unfinished] Нет итога
        [black-won] Поб. чёрных
        [white-won] Поб. белых
       *[drawn] Ничья
    }
search-speed = глубина { $depth } · { $millions } млн узлов/с
more-lines = Больше ходов
fewer-lines = Меньше ходов
tool-exclude = Кроме
tool-only = Только
all-moves = Все ходы
no-move-left = Ходов для анализа нет
point-excluded = исключён
point-chosen = выбран
more-questions = Ещё
find-fours = Найти выигрыш четвёрками (VCF)
balance-one = Найти самый равный ход
balance-two = Найти два самых равных хода
analyse-with = Движок
own-engine = Движок Гомоку
finding-no-fours = Выигрыша четвёрками здесь нет.
most-even = Самые равные
balanced = { $stones }: шансы чёрных { $chance }
add-line = Взять первый
place-point = Ход { $point }
opinion-move = { $point }, за { $seconds } с
opinion-not-in-turn = Другому движку можно задать лишь позицию, где камни ставились по очереди.
opinion-fault = { $name } { $fault }.
play-from-here = Играть отсюда…
play-from-title = Играть отсюда
play-from-detail = У вас { colour-lower }, ход ваш. Это тренировка, в счёт она не идёт.
renju-opening = Дебют

## The study desk: the database

played = База
database = База
show-games = Показать партии
none-played = В партиях на такой доске ({ rule-name }) этой позиции не было. Учтены лишь правила доски; сменить их можно в «Позиции».
explore-other-rules = Учтены лишь эти правила и размер. Другие задают --rule и --size.
played-row = { $name }: { game-count }. { $results }
search-player = Игрок
search-opponent = Соперник
search-opening = Дебют, напр. D4
search-from = С года
search-to = По год
any-result = Любой итог
any-rule = Все правила
whose =
    { $whose ->
       *[anyone] Все
        [own] Мои
        [imported] Импорт
    }
search-position = Партии с позицией из «Разбора».
any-position = Все позиции
search-results = Найдено
none-found = Партий нет
search-bad-opening = Дебюты: от D1 до D13, от I1 до I13 или названия.
search-bad-date = Дата начинается с года: 2019 или 2019-08.
this-is-me = Это я
not-me = Не я
show-imports = Импорт партий…
imports = Импорт партий
about-imports = Импорт хранится отдельно от ваших партий и доступен всем игрокам. База турнирных партий RenjuNet есть на renju.net/game. Скачайте копию для работы без сети и импортируйте её.
import-file = Импорт файла…
import-folder = Импорт папки…
choose-import = Импорт партий
import = Импорт
no-imports = Импорта пока не было
importing = Импорт { $name }… { $done }
removing-import = Удаление…
really-remove = Точно?
import-report = Добавлено: { $added }. Уже были: { $duplicates }. Пропущено (ошибки или нет ходов): { $skipped }.
import-more-faults = Ещё файлов с ошибками: { $count }.
import-nothing = Партий не найдено, импортировать нечего.
show-career = Мои итоги…
career = Мои итоги
career-of = Ваши оконченные партии и партии из импорта: { $names }.
career-untied = Ваши оконченные партии. Чтобы учесть импорт, выберите партию и нажмите «Это я».
as-colour = За { colour-genitive }
all-openings = Все дебюты
other-openings = Прочие дебюты
career-columns = Поб., пор. и ничьи
habits = Частые ошибки
find-habits = Разбор последних игр
stop-reviewing = Остановить
habits-progress = Разобрано партий: { $reviewed } из { $games }
no-habits = Ошибки не повторялись.
habit-count = { $habit }: { game-count }
show-example = Пример

## The study desk: diagrams and pages

save-page-as = Страница для печати…
save-page = Страница для печати
picture-hint = Формат задаёт расширение: .png или .svg.
no-picture = Снимок создать не удалось.
variations = Варианты
variation-after = после { $number }. { $name }: { $line }
in-main-line = В главном варианте { $rest }
in-variation = В ({ $number }) { $rest }
variations-left-out = Не вошло вариантов: { $count }.
answers = Ответы
no-answer = В записи нет ответа.
too-many-to-print = Партий на странице: не больше { $most }. --game N выберет одну.
no-such-move = Хода { $number } нет: всего их { $moves }.
built-without-pictures = Это сборка без окна, она не рисует PNG. Используйте .svg.

## Passes, draws, and games with a friend elsewhere

pass-move = Пас
offer-draw = Предложить ничью
offer-draw-short = Ничья
ask-take-back = Возврат
accept = Принять
decline = Отказать
rematch = Реванш
has-passed = { colour } пасуют. Ваш пас в ответ даст ничью.
draw-offered = { colour } предлагают ничью.
draw-asked = Вы предложили ничью.
take-back-wanted = Друг просит вернуть ход { $number }, { $point }.
take-back-asked = Вы попросили вернуть ход { $number }, { $point }.
rematch-wanted = Друг предлагает реванш.
rematch-asked = Вы предложили реванш.
proposed =
    { $proposal ->
       *[draw] Друг предлагает ничью.
        [take-back] Друг просит вернуть ход.
        [rematch] { rematch-wanted }
    }
declined =
    { $proposal ->
       *[draw] Ничья отклонена.
        [take-back] Возврат хода отклонён.
        [rematch] Реванш отклонён.
    }
taken-back = Ход { $number } взят назад.
invite-friend = Позвать друга…
join-friend = Войти по коду…
invite-title = Позвать друга
join-title = Войти по коду
invite = Позвать
your-friend = Ваш друг
own-name = Ваше имя
connection = Связь
same-network = Одна сеть
over-the-internet = Интернет
relay = Сервер
relay-hint = Свой ретранслятор: https://…
direct-explained = Компьютеры связаны напрямую, как в сети дома или в клубе. Серверы не используются.
public-relay-explained = Если не указать свой, связь идёт через общий ретранслятор number 0, авторов iroh. Он видит оба адреса, но не партию.
named-relay-explained = Связь идёт через ретранслятор { $relay }. Он видит оба адреса, но не партию.
no-relay-in-code = Друг играет в одной сети, и ретранслятора в коде нет.
invitation-code = Код
paste-code = Вставьте код сюда
join-explained = Друг получает код в меню «Игра» → «Позвать друга» и присылает его вам.
code-error =
    { $error ->
       *[no-code] Это не приглашение. Код начинается с «gomoku».
        [damaged] Код неполный или с опечаткой. Скопируйте его целиком.
        [other-version] Код от другой версии Гомоку. Версии должны совпадать.
    }
invited-by = { $name } зовёт вас сыграть: { $terms }.
you-open = Первый камень ставите вы.
friend-opens = Первый камень ставит друг.
terms-hide-fouls = Фолы скрыты, и фол означает поражение.
link-preparing = Создаём код…
link-inviting-title = Ждём друга
link-inviting = Отправьте код другу в любом мессенджере, и пусть вставит его в Гомоку. Код на одного: никому его не показывайте.
copy-code = Копировать
code-copied = Код скопирован.
link-joining = Соединяемся с другом…
link-reconnecting-title = Друг не в сети
link-reconnecting = Партия сохранена, часы стоят. Игра продолжится, как только её откроете и вы, и друг.
link-failed-title = Нет связи
link-retry = Повторить
friend-connected = Друг на связи.
friend-disconnected = Друга нет в игре, или связь потеряна.
move-pending = Ещё не доставлен
friend-record = Ваш счёт с этим другом: { $tally }
no-help-yet = Партию с другом можно разобрать, лишь доиграв её.
link-not-built = Это сборка Гомоку без игры по сети.
link-cannot-listen = Гомоку не может открыть соединение на этом компьютере: { $cause }
link-not-a-relay = { $text } не подходит: адрес ретранслятора начинается с https://.
link-relay-unreachable = Ретранслятор не отвечает. Проверьте интернет или позовите друга в одной сети.
link-host-unreachable = Компьютер друга не отвечает. Приглашение должно быть открыто. Если вы в разных сетях, обоим нужно выбрать игру через интернет.
link-wrong-code = Программа друга не знает этот код. Попросите новый.
link-spent = Этот код уже использован. Попросите новый.
link-other-version = У друга другая версия Гомоку. Версии должны совпадать.
link-bad-message = Программа друга прислала что-то непонятное. Партия не изменилась.
link-illegal-deed = Программа друга пыталась нарушить правила. Партия не изменилась.
link-other-record = У друга эта партия записана иначе. Ваша запись не изменилась.
link-objected = Программа друга отклонила ваши данные. Партия не изменилась.
link-broken = Связь прервалась. Партия не изменилась.
terminal-choose-or-offer = Введите black, white или offer и десять пунктов
terminal-count = Введите count и число от 1 до { $most }
terminal-offer =
    { $left ->
        [one] Введите offer и { $left } пункт
        [few] Введите offer и { $left } пункта
       *[many] Введите offer и { $left } пунктов
    }
terminal-pick = Введите один из предложенных пунктов
terminal-answer = Введите accept или decline.
terminal-nothing-to-offer = Сейчас пятые ходы не предлагают.
terminal-nothing-to-answer = Принимать или отклонять нечего.
terminal-no-pass = Пасовать можно только в рэндзю, после дебюта.
terminal-no-draw = Ничью можно предлагать после дебюта, раз за ход.
terminal-no-rematch = Реванш можно предложить другу по сети после партии.
terminal-no-hint-between-friends = В партии с другом советов нет.
terminal-passed = { colour } пасуют.
terminal-clocks = Время: чёрные { $black }, белые { $white }
terminal-inviting = Отправьте другу код выше. Войти по нему можно так: gomoku play --join КОД
terminal-friend-help = В игре с другом undo просит вернуть ход, а rematch предлагает реванш. Ход, введённый заранее, ждёт очереди.
terminal-after-the-duel = Партия окончена. Введите rematch, save ФАЙЛ или quit
terminal-game-kept = Партия сохранена. Продолжить: gomoku play --resume
terminal-nothing-to-resume = Недоигранных партий с другом нет.
terminal-needs-friend = Для --listen, --internet, --relay и --name нужен --opponent friend или --join.

## --help. usage-COMMAND says what a command does. usage-COMMAND-OPTION describes one of its options,
## and usage-any-OPTION one that several commands have. Commands, options and values stay in English.

heading-usage = Запуск
heading-commands = Команды
heading-arguments = Аргументы
heading-options = Опции
with-default = { $text } [по умолчанию: { $value }]
with-values = { $text } [значения: { $values }]
usage-analyse = Найти лучшие ходы в позиции
usage-analyse-exclude = Какие первые ходы исключить, например "h7 j9"
usage-analyse-lines = Сколько лучших ходов выдать, от 1 до 10
usage-analyse-only = Смотреть лишь эти первые ходы
usage-analyse-time-ms = Время поиска
usage-any-black = Чёрные камни в расстановке
usage-any-data-dir = Папка для счёта, настроек и партий игроков [переменная: GOMOKU_DATA_DIR]
usage-any-encoding = Кодировка файла, например gbk, big5, shift_jis или cp1251 [по умолчанию: угадать]
usage-any-file = Файл партии, ссылка на неё или - для стандартного ввода. Без --override размер и правила берутся из файла
usage-any-help = Показать справку
usage-any-json = Вывести один объект JSON
usage-any-kind = Какой выигрыш искать: vcf (только четвёрки), vct (четвёрки, тройки и другие угрозы) или any (ещё и тихие ходы)
usage-any-lang = Язык для этого запуска
usage-any-moves = Ходы по очереди, начиная с чёрных, например "h8 i9", или ссылка на партию
usage-any-number = Номер партии в файле, начиная с 1
usage-any-overrides = Считать --size и --rule важнее данных файла
usage-any-player = Действовать как этот игрок; новый будет создан [по умолчанию: текущий игрок окна]
usage-any-rule = freestyle, standard, renju или caro [по умолчанию: freestyle или по ходам в файле]
usage-any-size = Линий на доске, от 5 до 22 [по умолчанию: 15 или по ходам в файле]
usage-any-skip-i = В записи ходов за столбцом h сразу идёт j
usage-any-time-ms = Предел поиска в миллисекундах
usage-any-to-move = Чей ход в расстановке [по умолчанию: у кого меньше камней, иначе black]
usage-any-version = Показать версию
usage-any-white = Белые камни в расстановке
usage-bench = Замерить узлы и скорость на заданных позициях
usage-bench-depth = Глубина поиска в каждой позиции
usage-completions = Вывести скрипт автодополнения команд для оболочки
usage-completions-shell = Оболочка
usage-convert = Записать партию как SGF, psq, RenLib, ходы, диаграмму или страницу для печати
usage-convert-force = Писать поверх входного файла, даже теряя партии или другие данные
usage-convert-moves-drawn = После какого хода рисовать позицию в .svg или .png [по умолчанию: последнего]
usage-convert-out = Файл для записи: .sgf, .psq, .lib, .txt, .svg, .png или .html; либо - для стандартного вывода
usage-convert-out-encoding = Кодировка текста в .lib. RenLib читает его в системной, например gbk или cp1251 [по умолчанию: utf-8]
usage-convert-to = Формат, независимо от имени OUT [по умолчанию: расширение OUT или sgf для -]
usage-defend = Показать угрозу соперника и все защиты от неё
usage-explore = Показать, как играли эту позицию в партиях библиотеки
usage-games = Список партий библиотеки, начиная с новых
usage-games-event = Только партии с этим текстом в названии турнира
usage-games-from = Только партии с этого года, месяца или дня, например 2019 или 2019-08
usage-games-limit = Предел числа партий
usage-games-name = Только партии с этим текстом в имени игрока, в любом регистре
usage-games-opening = Только партии с этим дебютом рэндзю: от D1 до D13, от I1 до I13 или название
usage-games-result = Только партии с этим итогом
usage-games-rule = Только партии по этим правилам
usage-games-to = Только партии до конца этого года, месяца или дня
usage-gomoku = Пять в ряд. Без команды открывает окно.
usage-gomoku-file = Файл партии или ссылка для открытия в окне
usage-help = Показать эту справку или справку команды
usage-import = Добавить в библиотеку партии из файлов и папок, без повторов
usage-import-encoding = Кодировка файлов, например gbk или shift_jis [по умолчанию: угадать]
usage-import-paths = Файлы партий в любом читаемом формате или папки с ними
usage-import-rule = Правила партий, где они не указаны [по умолчанию: по ходам]
usage-manual = Записать man-страницы в папку
usage-manual-folder = Папка
usage-match = Провести матч двух уровней или движков
usage-match-first = Уровень от 1 до 10 или путь к движку Gomocup
usage-match-force = Заменить этот файл, даже если он не пуст
usage-match-games = Число партий. Каждый дебют играется дважды, со сменой цвета
usage-match-out = Также записать партии в этот файл SGF
usage-match-rule = freestyle, standard, renju или caro
usage-match-second = То же для соперника
usage-match-seed = Зафиксировать дебюты и выбор уровней
usage-match-size = Линий на доске, от 5 до 22
usage-match-turn-ms = Время на ход. Уровень ходит раньше, если выполнил свой объём расчёта
usage-mines = Играть в «Сапёра» в окне или терминале
usage-mines-best-times = Показать рекорды вместо игры
usage-mines-columns = От 2 до 50 [по умолчанию: как у поля]
usage-mines-field = 10x10 и 30 мин (по умолчанию), 9x9 и 10, 16x16 и 40 или 30x16 и 99
usage-mines-json = Играть в терминале и вывести последней строкой объект JSON
usage-mines-mines = От 1 до числа клеток без одной [по умолчанию: та же доля, что у поля]
usage-mines-rows = От 2 до 30 [по умолчанию: как у поля]
usage-mines-seed = Зафиксировать места мин
usage-mines-show-mines = Показывать мины для тренировки. В такой игре нет рекордов
usage-mines-terminal = Играть в терминале, а не в окне
usage-play = Новая партия в терминале
usage-play-against = Играть с этим игроком за одной клавиатурой, в счёт личных встреч
usage-play-clock = Минуты на партию и секунды добавки за ход, как 5+3, или секунды на ход, как 30/move
usage-play-colour = Ваш цвет в игре с компьютером или другом. При свопе первые камни ставит black
usage-play-handicap = Число камней форы, от 0 до 4. Партия с форой идёт в счёт, но не в рейтинг
usage-play-hide-forbidden = Не отмечать фолы в рэндзю и засчитывать за фол поражение
usage-play-internet = Играть с другом через интернет: общий ретранслятор или указанный в приглашении
usage-play-join = Принять приглашение друга или вернуться к начатой по нему партии
usage-play-listen = В игре с другом использовать только этот адрес компьютера
usage-play-name = Имя, которое видит друг [по умолчанию: имя вашего игрока]
usage-play-opening = free, swap2, swap, pro, long-pro, balanced, taraguchi, soosyrv, yamaguchi или rif
usage-play-opponent = Человек за той же клавиатурой, друг по сети, уровень по вашему рейтингу или компьютер этого уровня [по умолчанию: 2]
usage-play-relay = Играть с другом по интернету через этот ретранслятор
usage-play-resume = Продолжить последнюю недоигранную партию с другом
usage-play-rule = freestyle, standard, renju или caro [по умолчанию: freestyle, при турнирном регламенте renju]
usage-play-seed = Зафиксировать выбор компьютера
usage-play-size = Линий на доске, от 5 до 22
usage-players = Список игроков со счётом и рейтингом
usage-puzzle = Показать задачу дня
usage-puzzle-date = Задача другого дня, например 2027-01-05 [по умолчанию: сегодня]
usage-puzzle-solution = Показать и решение
usage-review = Оценить каждый ход партии и найти решающую ошибку
usage-score = Показать счёт
usage-show = Показать доску и сведения о партии или позиции
usage-show-list = Список партий файла, по одной в строке
usage-solve = Найти форсированный выигрыш за того, чей ход
