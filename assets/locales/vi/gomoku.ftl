### Vietnamese. Model-translated from the English file, which has the notes for translators.

## Names that other messages build on

language-name = Tiếng Việt
list-separator = { ", " }
long-list-separator = { "; " }
sentence-separator = { " " }
title-as-sentence = { $title }.
figure = { $name }: { $value }
colour =
    { $colour ->
        [black] Đen
       *[white] Trắng
    }
other-colour =
    { $colour ->
        [black] Trắng
       *[white] Đen
    }
pass = bỏ lượt
move-count = { $moves } nước
level-name =
    { $level ->
        [1] Vỡ lòng
        [2] Tập sự
        [3] Tài tử
        [4] Khá
        [5] Giỏi
        [6] Cứng cờ
        [7] Cao thủ
        [8] Kiện tướng
        [9] Đại kiện tướng
       *[10] Vô địch
    }
numbered-level = Cấp { $level } · { level-name }
matched-level = { match-me } · { $rating }
opponent-name =
    { $level ->
        [1] Chíp
        [2] Bông
        [3] Vàng
        [4] Ộp Ộp
        [5] Mướp
        [6] Lửa
        [7] Trúc
        [8] Cụ Cú
        [9] Vằn
       *[10] Long
    }
opponent-at-level = { opponent-name } (cấp { $level })
opponent-at-rating = { opponent-name } ({ $rating })
opponent-style =
    { $level ->
        [1] Hay sót đường ba, đôi khi sót cả đường bốn.
        [2] Dễ thấy thì chặn, nhưng sót đường chéo, đường gãy.
        [3] Ít khi sót đường ba, nhưng chẳng tính xa.
        [4] Tính trước một nước, thấy nước đôi là chớp ngay.
        [5] Thấy được đòn ngắn, nhưng lúng túng khi cờ lặng.
        [6] Đánh ba, đánh bốn liên hoàn. Sơ hở là thua.
        [7] Điềm tĩnh, chắc chắn. Muốn thắng phải có mưu.
        [8] Tính được chuỗi ép dài, ít khi phí nước dọa.
        [9] Bắt từng lỗi nhỏ, ngay từ những nước đầu.
       *[10] Không hề nương tay: đẳng cấp thi đấu.
    }

## Rules

rule-name =
    { $rule ->
       *[freestyle] Tự do
        [standard] Chuẩn
        [renju] Renju
        [caro] Caro
        [caro-overline] Caro tính 6 quân
    }
rule-summary =
    { $rule ->
       *[freestyle] từ 5 quân là thắng
        [standard] đúng 5 quân thắng
        [renju] 5 quân thắng; Đen có nước cấm
        [caro] đúng 5 quân thắng, trừ khi bị chặn hai đầu
        [caro-overline] 6 quân thắng; 5 quân thắng trừ khi chặn hai đầu
    }
rule-line = { rule-name } · { $size } × { $size } · { rule-summary }
rule-explained =
    { $rule ->
       *[freestyle] Xếp được từ năm quân liền nhau trở lên là thắng. Điểm trống nào cũng đi được.
        [standard] Đúng năm quân liền nhau là thắng. Được xếp sáu quân trở lên, nhưng không thắng.
        [renju] Vì được đi trước, Đen phải xếp đúng năm quân và không được đi nước tạo sáu quân trở lên, hai đường bốn hay hai đường ba mở cùng lúc, trừ khi nước đó cũng tạo đủ năm. Các điểm cấm được đánh dấu. Trắng đi đâu cũng được và thắng với năm quân trở lên.
        [caro] Đúng năm quân liền nhau là thắng, trừ khi bị quân đối thủ chặn sát cả hai đầu. Mép bàn cờ không tính là chặn.
        [caro-overline] Năm quân liền nhau là thắng, trừ khi bị quân đối thủ chặn sát cả hai đầu. Sáu quân trở lên luôn thắng.
    }
foul =
    { $foul ->
       *[overline] sáu quân trở lên
        [double-four] nước đôi 4-4
        [double-three] nước đôi 3-3
    }
refusal-clause =
    { $why ->
       *[off-board] { $point } nằm ngoài bàn cờ
        [taken] { $point } đã có quân
        [overline] Đen bị cấm đi { $point } vì tạo sáu quân liền nhau trở lên
        [double-four] Đen bị cấm đi { $point } vì tạo nước đôi 4-4
        [double-three] Đen bị cấm đi { $point } vì tạo nước đôi 3-3
    }
refusal = { refusal-clause }.

## Results. Headlines and endings have no full stop.

headline-draw = Hòa
headline-computer = Máy thắng
headline-opponent = { opponent-name } thắng
headline-person = { $name } thắng
headline-you = Bạn thắng
headline-colour = { colour } thắng
ending-five = Năm quân liền
ending-long-row = { $stones } quân liền
ending-foul = Đen vừa đi nước cấm: { foul }
ending-resignation = { colour } xin thua
ending-time = { colour } hết giờ
ending-full-board = Bàn cờ đã kín
ending-passes = Hai bên bỏ lượt
ending-agreement = Hai bên đồng ý
ending-no-legal-move = Đen bị cấm ở mọi điểm còn trống
ending-recorded = Theo biên bản
result = { $headline }. { $ending }.
practice = Đấu tập: ván này không còn được tính.
tally = { $wins } thắng · { $losses } thua · { $draws } hòa
people-tally = Đen thắng { $black } · Trắng thắng { $white } · { $draws } hòa

## The window

gomoku = Gomoku

## The window: menus

menu-game = Ván
menu-file = Tệp
menu-view = Xem
help = Trợ giúp
new-game = Ván mới
set-up = Tạo ván…
set-up-game = Tạo ván cờ…
open-file = Mở…
open-file-as = Mở theo…
change-rule = Luật của ván này…
save-file = Lưu
save-as = Lưu thành…
previous-game = Ván trước trong tệp
next-game = Ván sau trong tệp
save-picture-as = Lưu ảnh…
copy-moves = Chép nước đi
paste-game = Dán ván cờ
other-games = Các ván khác trong tệp…
show-assumed = Các giả định…
recent-files = Tệp gần đây
show-engines = Engine khác…
undo = Lùi
redo = Tiến
unlimited-undo = Lùi tùy ý
preferences = Cài đặt
show-preferences = Cài đặt…
volume = Âm lượng
volume-off = Tắt
board-style = Bàn cờ
board-style-name =
    { $style ->
       *[wood] Gỗ
        [paper] Giấy
        [contrast] Tương phản
    }
placing = Đặt quân
one-click = Một nhấp
two-clicks = Nhấp rồi xác nhận
click-again = Nhấp lại
two-clicks-explained = Cho màn hình cảm ứng: nhấp lần đầu để ướm quân, nhấp lại vào điểm đó để đặt quân.
forbidden-points = Điểm cấm
fouls-shown = Hiện và ngăn đi
fouls-hidden = Ẩn
fouls-hidden-explained = Ở luật Renju, ẩn điểm cấm giống như chơi bàn thật: Đen đi vào đó là thua.
tips = Mẹo cho người mới
undo-no-move = Bạn không có nước nào để lùi.
undo-limit = Chỉ lùi được tối đa hai nước. Muốn lùi thêm, hãy bật Lùi tùy ý trong menu Ván.
undo-no-take-back = Lúc này bạn không có nước nào để xin bạn cờ cho đi lại.
move-now = Đi ngay
resign = Xin thua
minesweeper = Dò mìn
custom-field = Bãi tùy chỉnh
show-score = Điểm…
exit = Thoát
move-numbers = Số nước đi
sound = Âm thanh
coordinates = Tọa độ
dark-theme = Nền tối
light-theme = Nền sáng
full-screen = Toàn màn hình

## The window: the game

board = Bàn cờ
you = Bạn
computer = Máy
your-move = Lượt bạn
to-move = Đến lượt
waiting = Đang chờ
thinking = Đang nghĩ
winner = Thắng
moves = Nước đi
no-moves = Nhấp một điểm để đặt quân
first-move = Về đầu ván
previous-move = Nước trước
next-move = Nước sau
last-move = Đến nước mới nhất
numbered-move = Nước { $number }: { colour } { $name }
looking-at = Nước { $shown }/{ $moves }
point-empty = trống
point-forbidden = điểm cấm
point-black = quân đen
point-white = quân trắng
point-in-line = nước { $step } của biến
spoken-four = { colour } có đường bốn: { $points }.
spoken-open-three = { colour } có ba mở: { $points }.
dismiss = Đóng

## The window: the result

play-again = Chơi lại
play-opponent = Tiếp: { opponent-name }
debrief-coming = Đang tìm xem sai ở đâu…
debrief = Vì sao? Xem nước { $number }, có dấu chéo
open-lesson = Bài: { $title }
learn-this = Học ngay
resign-question = Xin thua ván này?
resign-costs = Bạn bị tính một ván thua và mất 100 điểm. Nếu bắt đầu ván mới thì không mất gì.
resign-is-free = { colour } chịu thua ván này. Điểm không thay đổi.

## The window: the score

score = Điểm
score-details = Chi tiết điểm
score-rule = Thắng máy được cộng 100 điểm, thua máy bị trừ 100 điểm.
won = Thắng
lost = Thua
drawn = Hòa
streak = Chuỗi thắng
best-streak = Kỷ lục chuỗi
streak-of-wins = { $wins } ván thắng liền
tally-at-level = Cấp này: { $tally }
between-people = Giữa hai người
below-levels = Dưới cấp 1
all-levels = Mọi cấp
reset-score = Đặt lại điểm…
reset-question = Đặt lại điểm?
reset-warning = Điểm sẽ trở về 1000 và mọi kết quả thắng, thua, hòa đều bị xóa. Việc này không thể hoàn tác.
reset = Đặt lại

## The window: the tabs

tab-play = Chơi
tab-review = Xem lại
tab-puzzles = Học
tab-progress = Tiến bộ
tab-games = Ván cờ

## The window: help during a game

hint = Gợi ý
threat-marks = Báo nước dọa
learning-mode = Chế độ học
take-back = Đi lại
play-on = Đi tiếp
finding-hint = Đang tìm gợi ý…
checking-move = Đang xét nước đi…
point-good = nước hay
point-bad = nước dở
point-undecided = chưa rõ
unrated = không tính Elo
hint-cost = Xem gợi ý sẽ không tính Elo
hint-cost-detail = Ván này vẫn tính điểm nhưng không tính Elo, vì Elo đo sức cờ khi bạn tự chơi.
give-hint = Xem gợi ý
not-now = Để sau

## The window: review

review-game = Xem lại ván
review-question = Xem lại khi ván chưa xong?
review-is-help = Như vậy là dùng trợ giúp, nên ván này sẽ không tính Elo. Điểm thì vẫn được tính.
verdicts = Chấm
explore = Tìm
set-up-position = Thế cờ
chances = Cơ hội thắng
chances-graph = Biểu đồ cơ hội thắng
review-progress = Tiến độ đánh giá
pause = Dừng
paused = Tạm dừng
resume = Tiếp tục
try-again = Thử lại
next-mistake = Lỗi kế tiếp
deciding-move = Nước mấu chốt
show-solution = Xem lời giải
back-to-review = Về Xem lại
back-to-game = Về ván cờ
nothing-to-review = Chưa có nước nào
how-to-review = Chọn một ván của bạn hoặc mở tệp. Hoặc nhấp vào bàn cờ để đi thử.
start-of-game = Đầu ván cờ
step-through = Dùng phím mũi tên để xem từng nước.
no-verdict-yet = Chưa đánh giá
verdict-coming = Sắp có đánh giá.
review-stopped = Việc đánh giá đã dừng trước nước này.
variation = Một biến
variation-has-no-verdict = Chỉ các nước trong ván mới có đánh giá. Vào Tìm nước để xem nước hay nhất từ đây.
game-is-over = Ván kết thúc ở đây
place = Đặt
in-turn = Xen kẽ
erase = Xóa
next-moves = Tiếp
end-of-line = Hết biến
find-win = Tìm thắng
find-threat = Đang dọa gì?
show-win = Xem đòn thắng
show-why = Vì sao?
show-threat = Xem đòn dọa
play-steps = Tự chạy
leave-steps = Trở về
step-of = Bước { $step }/{ $steps }
learn-from-mistakes = Học từ lỗi của mình
mistake-of = { $place }/{ $count } · { $title }
finish-learning = Xong
stop-searching = Đang tìm… Dừng
side-to-move = Lượt đi
empty-board-of-size = Bày bàn mới, cỡ
how-to-set-up = Nhấp một điểm để thêm quân, nhấp lại để bỏ. Đây là bản sao, nên các ván của bạn vẫn giữ nguyên.
clear-board = Dọn bàn cờ

## The window: puzzles

practise = Luyện tập
lessons = Bài học
puzzles = Câu đố
course = Khóa học
lessons-done = Xong { $done }/{ $lessons }
exercise-of = Bài tập { $number }/{ $count }
next-exercise = Tiếp
next-lesson = Bài tiếp
previous-puzzle = Câu đố trước
skip-puzzle = Bỏ qua
lesson-finished = Đã học xong bài!
other-puzzles = Câu đố khác
more-like-this = Luyện thêm
analyse = Phân tích
analyse-later = Hãy thử giải trước: phân tích sẽ lộ đáp án.
daily-puzzle = Câu đố hôm nay
daily-of-date = Câu đố ngày { $date }
daily-streak = Chuỗi ngày
due-puzzles = Từng giải sai
play-the-solution = Nhấp vào dấu tích để đi.
next-puzzle = Câu tiếp
play-a-game = Chơi một ván
all-topics = Đủ loại
own-mistakes = Lỗi của tôi
from-your-game = Từ một ván của bạn
no-puzzles-yet = Chưa có gì để giải
how-to-get-puzzles = Những lần bỏ lỡ đòn thắng và những nước khiến bạn thua sẽ thành câu đố ở đây. Câu đố bạn giải sai cũng sẽ quay lại sau một ngày.
puzzle-rating = Elo giải đố
solved = Đã giải
in-a-row = Đúng liền

## The window: progress

rating = Elo
history = Lịch sử
no-score-history = Chơi xong một ván với máy để có biểu đồ
no-rating-history = Biểu đồ có sau hai ván tính Elo
rating-rule = Điểm tăng hoặc giảm 100 sau mỗi ván với máy, còn Elo đo sức cờ của bạn qua những ván không lùi nước, không trợ giúp và không chấp quân.
ladder = Đối thủ
ladder-beaten = Đã hạ
ladder-next = Tiếp
play-against = Đấu { opponent-name }
rating-to-come = Còn { $count } ván tính Elo
puzzle-rating-to-come = Còn { $count } câu đố
next-steps = Bước tiếp theo
reading-games = Đang đọc các ván…
step-mend =
    { $of ->
        [1] { $habit } ở ván vừa rồi.
       *[other] { $habit } ở { $games } trong { $of } ván gần đây.
    }
step-own-mistakes = Có { $count } lỗi trong các ván của bạn đang chờ giải.
step-due = { $count } câu đố bạn giải sai đã quay lại.
step-lesson = Bài học tiếp theo: “{ $title }”.
step-daily = Câu đố hôm nay đang chờ.
step-puzzles = Giải vài câu đố cho tinh mắt.
step-opponent = Thử sức với { opponent-name }, cấp { $level }.
step-learn = Học
step-solve = Giải
step-play = Chơi
habit-missed-five = Bạn lỡ nước đủ năm
habit-unblocked-four = Bạn không chặn đường bốn
habit-unblocked-three = Bạn không chặn ba mở
habit-unblocked-split-three = Bạn không thấy ba gãy
habit-missed-open-four = Bạn bỏ lỡ bốn mở
habit-foul = Bạn đi vào điểm cấm
habit-stray = Bạn đi quá xa đám quân
habit-double-three = Bạn không thấy nước đôi 3-3
habit-four-three = Bạn không thấy nước đôi 4-3 hoặc 4-4
habit-wrong-end = Bạn chặn nhầm đầu
habit-trap = Bạn không thấy bẫy điểm cấm
habit-missed-long-win = Bạn bỏ lỡ đòn thắng bằng chuỗi nước dọa
habit-wasted-threat = Bạn phí nước dọa
habit-lopsided = Bạn tính sai khai cuộc đổi bên
habit-allowed-long-win = Bạn để dính chuỗi nước dọa
habit-slow = Bạn để mất thế chủ động
level-follows = Cấp độ đi theo Elo của bạn.
your-games = Ván của bạn
games-all = Tất cả
unfinished = Chưa xong
games-deleted = Đã xóa
no-unfinished-games = Bạn không có ván nào dở dang
no-deleted-games = Ván đã xóa nằm ở đây, phòng khi bạn muốn lấy lại
game-count = { $games } ván
unreadable-game = Không đọc được ván này
set-up-origin = Thế cờ tự bày
pasted-origin = Ván dán vào
game-started = Bắt đầu { $time }
game-ended = Xong { $time }
game-changed = Sửa lần cuối { $time }
continue-game = Tiếp tục
export-game = Xuất…
delete-game = Xóa
restore-game = Lấy lại
game-was-deleted = Đã xóa ván cờ.
undo-deletion = Hoàn tác
put-aside = Ván trước nằm ở thẻ Ván cờ.
way-back = Trở lại
put-aside-unstored = Ván trước chưa được lưu.
not-stored = Chưa lưu
quit-question = Thoát mà không lưu?
quit-warning = Có ván không lưu được vào thư viện và sẽ bị mất. Muốn giữ ván nào, hãy nhấn Hủy rồi lưu ván đó ra tệp.
position = Thế cờ
no-games-yet = Mọi ván bạn chơi hay mở đều được lưu ở đây

## The window: setting up

opponent = Đối thủ
friend = Bạn bè
level = Cấp
your-colour = Bạn cầm
alternate = Thay phiên
handicap = Chấp
handicap-unrated = chấp, không Elo
handicap-none = Không
handicap-own = Bạn được chấp { $stones } quân
handicap-opponents = Bạn chấp đối thủ { $stones } quân
handicap-not-here = Chỉ chấp được ở khai cuộc tự do, khi đấu với bạn bè hoặc cấp do bạn chọn.
guest = Bạn cờ
guest-unnamed = Khách
guest-explained = Thêm người chơi bằng nút tròn ở góc trên bên phải để ghi thành tích đối đầu.
guest-choose = Dùng mũi tên chọn người chơi, ván này sẽ được ghi vào thành tích đối đầu.
board-size = Cỡ bàn cờ
smaller-board = Bàn nhỏ hơn
larger-board = Bàn lớn hơn
rule = Luật
start-game = Bắt đầu
cancel = Hủy
close = Đóng
previous-of = { $name }: trước
next-of = { $name }: sau

## The window: openings and clocks

opening-and-clock = Khai cuộc, giờ, chấp
opening-and-clock-only = Khai cuộc và giờ
players-and-board = Đối thủ và bàn cờ
opening = Khai cuộc
side-first = Trước
side-second = Sau
first-player = Bên đi trước
second-player = Bên đi sau
point-barred = bị luật khai cuộc cấm
clock = Đồng hồ
for-the-game = Cho cả ván
for-each-move = Cho mỗi nước
time = Giờ
increment = Cộng thêm
no-clock-explained = Nghĩ bao lâu cũng được.
game-clock-explained = Mỗi bên có chừng này thời gian cho cả ván và được cộng thêm sau mỗi nước đi. Ai hết giờ thì thua.
move-clock-explained = Mỗi nước có chừng này thời gian, phần dư không được cộng dồn. Ai hết giờ thì thua.
pause-game = Tạm dừng ván
nobody-moves = Không ai đi, đồng hồ cũng dừng.

## The window: other engines

engines = Engine khác
engine = Engine
watch = Xem
play-engine = Đấu
remove = Gỡ bỏ
players = Hai bên
about-engines = Thêm chương trình bất kỳ dùng giao thức Gomocup; tên thường bắt đầu bằng pbrain. Nó chạy trên máy bạn, nên chỉ thêm chương trình đáng tin.
no-engines = Chưa có engine
add-engine = Thêm engine…
choose-engine = Thêm engine
add = Thêm
trying-engine = Đang chạy thử engine…
engine-time = Thời gian mỗi nước khi không tính giờ
no-points-at-stake = Ván này không tính điểm.
engine-failed = Engine đã dừng
restart-engine = Chạy lại engine
show-match = Cho engine đấu nhau…
match-title = Trận đấu giữa engine
about-match = Hai cấp máy hoặc engine đấu một loạt ván. Mỗi khai cuộc cân bằng được chơi hai lần, có đổi màu quân. Các ván được lưu vào thư viện, điểm của bạn không đổi.
match-games = Số ván
match-first = Bên 1
match-second = Bên 2
match-time = Mỗi nước
start-match = Bắt đầu đấu
stop-match = Dừng
another-match = Trận khác
match-progress = Ván { $number }/{ $games }
match-colours = Trên bàn, { $name } cầm Đen.
match-over = Đã đấu { game-count }. Xem ở thẻ Ván cờ.
match-goes-on = Đóng hộp này, trận vẫn tiếp diễn.
match-margin = { $name } giành { $score } số điểm; tỉ lệ thực có lẽ từ { $low } đến { $high }.
match-too-close = Quá sít sao để biết bên nào mạnh hơn.
match-elo = Tức khoảng { $elo } Elo.
match-one-sided = Quá chênh lệch để quy ra Elo.
match-forfeit = Ở ván { $number }, { $name } { $fault } nên thua.
clock-millis = { $millis } ms

## The window: files

save-picture = Lưu ảnh bàn cờ
choose-game = Chọn một ván
games-of-file = Các ván trong tệp
assumed-title = Các giả định
opening-file = Đang mở…
saving = Đang lưu…
moves-copied = Đã chép các nước đi.
drop-to-open = Thả tệp vào để mở
notes = Ghi chú
no-comment = Nhấp để viết lời bình.
open-game = Mở ván cờ
open-as-title = Mở theo
as-the-file-says = Tự động
encoding = Bảng mã
skips-i = Tên cột bỏ qua chữ i
rule-title = Luật của ván này
read-differently = Đọc theo cách khác…
first-in-file = Ván đầu trong { game-count }
save-game = Lưu ván cờ
open = Mở
save = Lưu
replace = Ghi đè
file-name = Tên hay đường dẫn
file-exists = Đã có tệp trùng tên. Ghi đè không?
no-system-dialog = Không có hộp chọn tệp. Hãy gõ tên tệp trong thư mục dưới đây, hoặc cả đường dẫn.
in-system-dialog = Hãy chọn tệp trong hộp thoại vừa mở.
format-hint = Đuôi tệp quyết định định dạng: .sgf giữ mọi thứ, .lib là của RenLib, .psq là của Piskvork, còn .txt chỉ có các nước đi.
overwrite-question = Ghi đè tệp?
overwrite-warning = Ghi đè lên { $name } sẽ làm mất một phần nội dung: { $list }.
dropped-games = { $games } ván khác
dropped-changes = những thay đổi do chương trình khác tạo ra từ khi bạn mở tệp
dropped-moves = những nước bạn đã lùi
dropped-unread = một phần không đọc được
dropped-details = tiêu đề, ngày tháng và chi tiết khác

## The window: help

how-to-play = Cách chơi
rules = Luật
keyboard = Bàn phím
about = Thông tin
help-goal = Hai người thay nhau đặt quân vào chỗ hai đường kẻ cắt nhau. Đen đi trước, quân đã đặt thì không di chuyển. Ai xếp được năm quân liền nhau trước, theo hàng ngang, dọc hay chéo, là thắng. Bàn cờ kín mà chưa ai thắng thì hòa.
five = Đủ năm
help-five = Năm quân liền nhau là thắng.
four = Bốn
help-four = Một nước nữa là đủ năm. Chặn ngay!
open-three = Ba mở
help-open-three = Chặn ngay, kẻo thành đường bốn mở cả hai đầu.
help-tip = Muốn thắng, hãy tìm nước đôi, tức là dọa hai đường cùng lúc: đối thủ chỉ chặn được một. Nhấn Lùi để đi lại, hoặc nhấp vào danh sách nước đi để xem bất kỳ thế cờ nào trước đó.
key-arrows = Di chuyển trên bàn cờ
key-place = Đặt quân
key-tab = Sang nút tiếp theo
key-escape = Trở về bàn cờ
key-menu = Mở menu
about-gomoku =
    Cờ caro, chơi với bạn bè hoặc với máy.
    Phần mềm tự do, theo giấy phép MIT hoặc Apache 2.0.
about-fonts = Phông chữ là Inter và Noto Sans CJK, theo giấy phép SIL Open Font License 1.1.
about-data = Người chơi cùng điểm, cài đặt và các ván của họ được lưu tại:

## Opening rules

opening-name =
    { $opening ->
       *[free] Tự do
        [swap2] Swap2
        [swap] Swap
        [pro] Pro
        [long-pro] Long Pro
        [balanced] Cân bằng sẵn
        [taraguchi] Taraguchi-10
        [soosyrv] Soosyrv-8
        [yamaguchi] Yamaguchi
        [rif] RIF
    }
opening-explained =
    { $opening ->
       *[free] Đi đâu cũng được ngay từ nước đầu. Đen có lợi thế.
        [swap2] Một bên đặt ba quân. Bên kia chọn màu, hoặc đặt thêm hai quân rồi nhường lại quyền chọn.
        [swap] Một bên đặt ba quân, bên kia chọn màu.
        [pro] Đen đi quân đầu ở tâm bàn, quân thứ hai phải ở ngoài vùng 5 × 5 giữa bàn.
        [long-pro] Đen đi quân đầu ở tâm bàn, quân thứ hai phải ở ngoài vùng 7 × 7 giữa bàn.
        [balanced] Ván bắt đầu với bốn quân ngẫu nhiên, không lợi cho bên nào.
        [taraguchi] Renju thi đấu. Năm quân đầu đặt trong các vùng vuông rộng dần, sau mỗi quân đều được đổi bên. Hoặc Đen đề xuất mười phương án cho nước 5.
        [soosyrv] Renju thi đấu. Sau ba quân, Trắng được đổi bên, rồi đi quân thứ tư và nêu số phương án cho nước 5. Sau đó Đen được đổi bên.
        [yamaguchi] Renju thi đấu. Bên đi trước đặt ba quân và nêu số phương án Đen phải đưa ra cho nước 5. Sau đó Trắng được đổi bên.
        [rif] Renju thi đấu cổ điển. Sau ba quân, Trắng được đổi bên, về sau chọn nước 5 từ hai phương án của Đen.
    }
opening-needs-room = { opening-name } cần bàn cờ từ { $lines } × { $lines } trở lên.
opening-player =
    { $who ->
        [you] Bạn
        [computer] Máy
        [engine] Engine
        [friend] Bạn cờ
        [first] Bên đi trước
        [second] Bên đi sau
       *[named] { $name }
    }
stone-colour =
    { $colour ->
        [black] đen
       *[white] trắng
    }
opening-deal = Đang bày khai cuộc cân bằng…
opening-propose = { opening-player } đặt ba quân rồi bên kia chọn màu, nên thế cờ cần cân bằng. Quân { $number }/3 là quân { stone-colour }.
opening-add = { opening-player } đặt thêm hai quân rồi bên kia chọn màu. Quân { $number }/2 là quân { stone-colour }.
opening-choose-or-add = { opening-player } chọn màu, hoặc đặt thêm hai quân và nhường bên kia chọn. Trắng đi tiếp.
opening-choose = { opening-player } chọn màu. Trắng đi tiếp.
opening-stone-on-centre = { opening-player } đặt quân đầu tiên vào tâm bàn.
opening-stone-within = { opening-player } đặt quân thứ { $number }, màu { stone-colour }, trong vùng { $lines } × { $lines } giữa bàn.
opening-fourth = { opening-player } đặt quân thứ 4, màu trắng, ở bất kỳ đâu.
opening-count =
    { $who ->
        [you] Bạn nêu số phương án Đen phải đưa ra cho nước 5. Càng nhiều thì Đen càng khó.
       *[other] { opening-player } nêu số phương án Đen phải đưa cho nước 5.
    }
opening-swap = { opening-player } giữ { colour }, hoặc đổi sang cầm { other-colour }.
opening-swap-or-offer =
    { $who ->
        [you] Bạn giữ Đen hoặc đổi bên, rồi Đen đi quân thứ 5. Hoặc bạn giữ hẳn Đen và đưa 10 phương án nước 5.
       *[other] { opening-player } giữ Đen, đổi bên hoặc đưa 10 phương án nước 5.
    }
opening-offer =
    { $who ->
        [you] Bạn đánh dấu các phương án nước 5 để Trắng chọn, không được đối xứng nhau: đã có { $made }/{ $count }. Chọn lại điểm đã đánh dấu để rút nó.
       *[other] { opening-player } đánh dấu các phương án nước 5 để Trắng chọn: đã có { $made }/{ $count }.
    }
opening-pick = { opening-player } chọn nước 5 cho Đen từ các phương án: { $offers }.
opening-offers-due = Đen sẽ đưa { $count } phương án nước 5.
opening-settled = { opening-player } cầm { colour }. Trắng đi tiếp.
opening-answer-anywhere = Trắng đi đâu cũng được.
opening-dealt = Đã bày khai cuộc. Đen đi tiếp.
opening-centre = Quân đầu tiên đặt ở tâm bàn.
opening-outside = Quân thứ hai của Đen ở ngoài vùng { $lines } × { $lines } giữa bàn.
opening-choose-first = Hãy chọn màu trước.
opening-within = Đặt quân trong vùng { $lines } × { $lines } giữa bàn.
opening-count-first = Hãy nêu số phương án trước.
opening-pick-an-offer = Hãy chọn một điểm được đề xuất.
opening-twin = Không thể đề xuất { $point }. Thế cờ đối xứng nên nước này cũng chính là { $twin }.
opening-barred = Không thể đi { $point }. { $demand }
choice-black = Cầm Đen
choice-white = Cầm Trắng
choice-add = Thêm hai quân
choice-keep = Giữ { colour }
choice-swap = Đổi
choice-ten = Đề xuất 10
choice-count = { $count } nước
chose-colour = { opening-player } chọn { colour }.
chose-to-add = { opening-player } chọn đặt thêm hai quân.
chose-ten = { opening-player } chọn đưa 10 phương án nước 5.
chose-count = { opening-player } nêu số { $count }.
chose-offer = { opening-player } đề xuất { $point }.
point-offered = được đề xuất làm nước 5
judged-early-swap = Hai bên đổi màu ở đây.
judged-even = Nếu hai bên đi chuẩn, cơ hội của Đen là { $chance }, nên chọn màu nào cũng được.
judged-colours =
    { $choice ->
        [right] Khai cuộc này cho { colour } { $chance } cơ hội thắng, nên chọn { colour } là đúng.
        [wrong] Khai cuộc này cho { colour } { $chance } cơ hội thắng, nên chọn { other-colour } là sai.
       *[none] Khai cuộc này cho { colour } { $chance } cơ hội thắng.
    }
judged-offers-sound = Đen đề xuất hợp lý.
judged-offers-weak = Lẽ ra Đen nên đề xuất { $better } ({ $better_chance }) thay vì { $point } ({ $chance }).
judged-pick-sound = Trắng chọn đúng: sau { $point }, Đen còn { $chance }.
judged-pick-weak = Lẽ ra Trắng nên chọn { $better }, để Đen chỉ còn { $better_chance } thay vì { $chance }.

## Clocks

clock-none = Vô hạn
clock-minutes = { $minutes } phút
clock-seconds = { $seconds } s
clock-per-move = { $time }/nước
clock-of-colour = Giờ của { colour }: { $time }
clock-low = { colour } sắp hết giờ.

## What another engine did wrong. Each fault goes on from the engine's name, or from “it”.

engine-fault = { $name } { $fault }. Ván cờ giữ nguyên và không ai mất điểm.
engine-not-added = Không thêm được { $name }: nó { $fault }. Hãy chọn chương trình dùng giao thức Gomocup.
engine-added = Đã thêm { $name }.
engine-missing = Bạn không có engine đã cầm { colour }, nên bạn sẽ chơi thay bên đó.
fault-start = không khởi động được ({ $cause })
fault-crashed = thoát mà không trả lời
fault-hung = không trả lời kịp
fault-flooded = ghi liên tục mà không trả lời
fault-refused = trả lời “{ $line }”
fault-off-board = định đi ra ngoài bàn cờ, tại { $x },{ $y }
fault-illegal = định đi sai luật ({ refusal-clause })

## Hints and warnings. Say “forced” only where English does: it means that the win is proved.

hint-make-five = Bạn có nước đủ năm.
hint-answer = { colour } có { row-name }, { $span }.
hint-make-open-four = Bạn có thể tạo đường bốn không chặn nổi.
hint-forced-win = Bạn có đòn thắng chắc sau { $moves } nước.
hint-danger = { colour } dọa đòn thắng chắc.
hint-make-threat = Bạn có nước dọa buộc đối thủ phải đỡ.
hint-build = Chưa có gì gấp. Hãy tìm điểm có ích cho hai đường cùng lúc.
hint-when-lost = { $hint } Dù bạn đi đâu, đối thủ vẫn thắng chắc.
hint-ask-again = Xin gợi ý lần nữa để xem điểm đó.
hint-play-at = Đi { $point }.
hint-play-to-make = Đi { $point } để tạo { tactic }.
shape =
    { $shape ->
       *[double-three] đôi 3-3
        [four-three] đôi 4-3
        [open-four] bốn mở hoặc đôi 4-4
        [five] đủ năm
    }
shape-for-colour = { shape } cho { colour }
warning-title = Đi { $played } là thua chắc
warning-could-hold = Vẫn có cách đỡ được.
warning-could-resist = Chưa thấy nước nào đỡ nổi, nhưng bị dọa thì luôn nên chặn.

## Verdicts on moves. $number is a move's number, $played its point, and chances are percentages.

verdict =
    { $verdict ->
        [opening] khai cuộc
        [best] tối ưu
       *[good] tốt
        [inaccuracy] chưa chuẩn
        [mistake] sai lầm
        [missed-win] lỡ thắng
        [losing] thua
    }
verdict-sign =
    { $verdict ->
        [inaccuracy] ?!
        [mistake] ?
        [missed-win] bỏ lỡ
        [opening] mở đầu
       *[other] { verdict }
    }
judgement =
    { $verdict ->
        [opening] Nước { $number } thuộc phần khai cuộc
        [best] Nước { $number } hay nhất
       *[good] Nước { $number } không thiệt gì
        [inaccuracy] Nước { $number } chưa chuẩn
        [mistake] Nước { $number } là sai lầm
        [missed-win] Nước { $number } lỡ đòn thắng
        [losing] Nước { $number } là nước thua
    }
judgement-decisive = Thua vì nước { $number }
judgement-no-return = Từ nước { $number }, hết đường cứu vãn
judgement-turning-point = Nước { $number } là bước ngoặt
turning-point = Bước ngoặt là nước { $number }, khi cơ hội của { colour } giảm từ { $before } xuống { $after }.
judgement-already-lost = Đến nước { $number } thì cờ đã thua rồi
better-wins = Đi { $point } thì đã thắng.
better-holds = Đi { $point } thì đỡ được.
better-move = { $point } hay hơn.
better-resists = Cầm cự lâu nhất là { $point }.
consequence-five = { $played } giúp { colour } đủ năm quân.
consequence-won = Với { $played }, { colour } thắng chắc.
consequence-lost = { other-colour } có đòn thắng chắc.
consequence-chances = Sau { $played }, cơ hội của { colour } là { $after }.
forced-five = { $first } giúp { colour } đủ năm quân.
forced-win = Bắt đầu bằng { $first }, { colour } thắng chắc sau { $moves } nước.
lost-from-start = Ván cờ đã thua ngay từ đầu
lost-from-start-proved = { other-colour } đã thắng chắc trước khi { colour } có cơ hội nào để cứu vãn.
lost-from-start-estimated = Suốt ván, không tìm thấy nước nào cứu được { colour }.
lost-in-opening = Khai cuộc đã định đoạt ván cờ
lost-in-opening-detail = Sau { $stones } quân đầu, { colour } gần như hết cơ hội, nên mấu chốt là ở việc chọn màu.
undecided = Không có nước thua
undecided-detail = Không bên nào bị hạ trên bàn cờ.
finding-no-win = Từ đây không có chuỗi ba, bốn nào thắng, cũng chưa thấy cách thắng êm hơn.
finding-unknown = Chưa thấy đòn thắng chắc, nhưng có thể có đòn dài.
threat =
    { $moves ->
        [1] { colour } dọa xếp đủ năm quân tại { $first }.
       *[other] { colour } dọa thắng sau { $moves } nước, bắt đầu từ { $first }.
    }
threat-none = { colour } không dọa thắng bằng chuỗi ba, bốn.
threat-unknown = Chưa thấy { colour } dọa gì, nhưng có thể có đòn dài.
defences =
    { $count ->
        [1] Chỉ { $points } đỡ được.
       *[other] Các nước đỡ: { $points }.
    }
defences-many = { $count } nước đỡ được.
defences-none = Hết cách đỡ.
defences-undecided = Còn { $count } nước chưa rõ kết quả.
accuracy = Độ chuẩn
key-moments = Điểm nhấn
key-moment = Điểm nhấn: nước { $number }
no-mistakes = Không có nước sai lầm.
praise-found-win = { colour } thấy đòn thắng từ nước { $number }.
praise-blocked = { colour } đỡ được { $count } nước dọa.
praise-best-moves = { colour } tìm ra { $count } nước tối ưu.
praise-sound-moves = { colour } đi được { $count } nước tốt.
reviewing = Đang xét… { $done }
review-columns = Từng nước đi, cơ hội của Đen sau nước đó và đánh giá:
review-accuracy = Độ chuẩn: Đen { $black }, Trắng { $white }.
verdict-with-better = { verdict } (nên đi: { $point })
verdict-with-stubborn = { verdict } (cầm cự: { $point })
outlook-five = đủ 5
outlook-wins = thắng sau { $moves }
outlook-loses = thua sau { $moves }
outlook-sign-win = thắng
outlook-sign-loss = thua
best-moves = Nước tối ưu
ways-on =
    { $count ->
        [0] Hết biến
        [1] Nước tiếp
       *[other] { $count } biến
    }

## Reasons: why a move is bad, in one sentence. The board draws the shapes that it names.

tactic =
    { $tactic ->
        [nothing] quân lẻ
        [open-two] đường hai mở
        [closed-three] ba kín
        [two-lines] hai đường có thể thành nước dọa
        [open-three] ba mở
        [double-three] nước đôi 3-3
        [four] đường bốn
        [four-three] nước đôi 4-3
        [double-four] nước đôi 4-4
        [open-four] bốn mở
       *[five] đường năm
    }
tactic-name =
    { $tactic ->
        [nothing] nước êm
        [open-two] hai mở
        [closed-three] ba kín
        [two-lines] hai đường
        [open-three] ba mở
        [double-three] đôi 3-3
        [four] bốn
        [four-three] đôi 4-3
        [double-four] đôi 4-4
        [open-four] bốn mở
       *[five] đủ năm
    }
row-name =
    { $row ->
        [four] đường bốn
       *[other] đường ba mở
    }
finish = { tactic } tại { $point }
finish-forbidden = đường bốn tại { $point } chỉ chặn được ở { $block }, nơi Đen bị cấm vì tạo { foul }
reason-forbidden = Đen bị cấm đi điểm này vì nó tạo { foul }.
reason-missed-win =
    { $moves ->
        [1] Lẽ ra { colour } đã thắng nếu tạo { $finish }.
       *[other] Lẽ ra { colour } đã thắng với { $first }, chắc chắn dẫn đến { $finish }.
    }
reason-unanswered = Nước này bỏ ngỏ { row-name } { $span } của { colour }.
reason-wrong-block =
    { $moves ->
        [1] Chặn ở đây thì { colour } tạo được { $finish }.
       *[other] Chặn ở đây thì { colour } chắc chắn ép ra { $finish }.
    }
reason-allows =
    { $moves ->
        [1] Nước này để { colour } tạo { $finish }.
       *[other] Nước này để { colour } đi { $first }, sau { $moves } nước chắc chắn có { $finish }.
    }
reason-spent = Nước { tactic-name } này phí một đòn dọa, { colour } chỉ việc chặn ở { $point }.
reason-spent-and-helps = Nước { tactic-name } này phí một đòn dọa, lại cho { colour } một quân đẹp ở { $point }.
reason-stray = Quân này ở quá xa, không dọa được gì mà cũng chẳng chặn được gì.
reason-concedes = { $concession }.
reason-concedes-with-remedy = { $concession }; { $remedy }.
concession =
    { $tactic ->
        [nothing] Nước này để { colour } chiếm { $point }
       *[other] Nước này để { colour } tạo { tactic } tại { $point }
    }
concession-spoils = Nước này để { colour } chiếm { $point }, nơi { other-colour } có thể tạo { tactic }
concession-threatens =
    { $moves ->
        [1] Nước này để { colour } đi { $point } và dọa tạo { $finish }
       *[other] Nước này để { colour } đi { $point } và dọa ép ra { $finish }
    }
remedy-takes-point = tốt hơn là chiếm điểm đó trước
remedy-spoils = đi { $better } thì đã phá được
remedy-makes = đi { $better } thì đã tạo { tactic } trước
remedy-denies = đi { $better } thì đã chiếm điểm mà { colour } có thể tạo { tactic }
reason-lopsided =
    { $choice ->
        [right] Thế cờ này lệch: { colour } có { $chance } cơ hội thắng, nên chọn { colour } là đúng.
        [wrong] Thế cờ này cho { colour } { $chance } cơ hội thắng, nên chọn { other-colour } là sai.
        [added] Thế cờ này cho { colour } { $chance } cơ hội thắng, nên có thể chọn luôn { colour }, không cần thêm quân.
       *[none] Thế cờ này lệch: { colour } có { $chance } cơ hội thắng.
    }
walkthrough-title =
    { $moves ->
        [1] { colour } thắng ngay
       *[other] { colour } thắng sau { $moves } nước
    }
walkthrough-start = Đòn bắt đầu từ đây, đến lượt { colour }.
step-makes = { colour } tạo { tactic } tại { $point }.
step-quiet = { colour } chuẩn bị ở { $point }, chưa tạo ba hay bốn.
step-forced-block = { colour } phải chặn đường bốn ở { $point }.
step-block = { colour } chặn đường ba ở { $point }.
step-blocks-and-makes = { colour } phải chặn đường bốn ở { $point }, nhờ đó tạo { tactic }.
step-blocks-one = { colour } chặn ở { $point }, nhưng còn đường dọa khác.
step-cannot-block = Chỉ { $block } chặn được đường bốn, mà Đen lại bị cấm đi ở đó.
step-ignores = { colour } đi { $point }, bỏ mặc nước dọa.
step-defence = { colour } đỡ ở { $point }.
step-name-quiet = nước êm
step-name-forced-block = buộc chặn
step-name-block = chặn
step-name-block-and = chặn, tạo { tactic-name }
step-name-blocks-one = chặn được một bên
step-name-no-block = bỏ ngỏ
step-name-defence = đỡ
trial-invitation = Nhấp một điểm để thử cách đỡ khác cho { other-colour }.
trial-checking = Đang tìm cách đáp lại { $point }…
trial-refuted = { $point } cũng không đỡ được.
trial-unproved = Đòn thắng sau { $point } quá dài để tìm lại ở đây.

## Puzzles: the topics, and then a title and a detail for each stage of an attempt

topic-five = Xếp đủ năm
topic-fours = Chuỗi bốn
topic-threats = Chuỗi ba và bốn
topic-defence = Phòng thủ
topic-trap = Bẫy Renju
topic-split = Đường gãy
topic-double-three = Đôi 3-3
topic-four-three = Đôi 4-3
topic-double-four = Đôi 4-4
topic-which-end = Chặn đúng chỗ
topic-counter-four = Phản đòn bốn
topic-quiet = Nước êm
puzzle-difficulty = Độ khó { $rating }
puzzle-rule = { rule-name }: { rule-summary }.
drill-win = { colour } thắng, { $moves } nước
drill-win-detail = Bạn cầm { colour }. Hãy đi đến khi đủ năm quân.
drill-hold = { colour } đi và đỡ đòn
drill-hold-detail = Bạn cầm { colour }, và { other-colour } sắp thắng. Hãy tìm nước ngăn lại.
drill-improve = { colour } đi
drill-improve-detail = Hãy tìm một nước hay nhất ở đây.
drill-answer-detail = Tìm xem { other-colour } dọa gì rồi đỡ lại.
drill-checking = Đang xét…
drill-checking-detail = Đang tìm nước đáp cho { other-colour }.
drill-defended = Nước hay!
drill-defended-detail = { other-colour } đáp ở { $reply }. Đi tiếp nào.
drill-detour = Thắng, nhưng hơi chậm
drill-detour-detail = Có cách nhanh hơn nhiều. Nhấn Thử lại để tìm, hoặc cứ đi tiếp.
drill-won = Đã giải
drill-won-detail = Năm quân liền.
drill-right = Đúng rồi!
drill-wrong = Chưa đúng
quiz-makes =
    { $tactic ->
        [nothing] { $point } không tạo đường nào có chỗ nối dài.
       *[other] { $point } tạo { tactic }.
    }
quiz-allowed = Đen được đi ở { $point }.
drill-shown-point = Đáp án là { $point }.
drill-held = { $point } đỡ được
drill-held-detail = Không thấy { other-colour } có đòn thắng chắc.
drill-answered = { $point } chặn được nước dọa
drill-answered-detail = Có thể ván cờ vẫn thua, nhưng bị dọa thì luôn nên chặn.
drill-refuted = { $point } sẽ thua
drill-slipped = { $point } để tuột phần thắng
drill-unproved = { $point } có vẻ mạnh
drill-unproved-detail = Chưa chứng minh được là thắng. Hãy tìm cách chắc hơn; chưa tính là sai.
drill-weak = Có nước hay hơn { $point }
drill-shown = Lời giải
drill-chance = Cơ hội của { colour } khi đó là { $chance }.

## Ratings and past games

match-me = Vừa sức
rating-provisional = ~{ $value }
rated-provisional = Elo ~{ $value }
rated = Elo { $value }
history-point =
    { $game ->
        [0] Ban đầu: { $value }
       *[other] Sau ván { $game }: { $value }
    }
past-winner = { colour } thắng
rule-and-size = { rule-name } · { $size } × { $size }
changed-since-saved = chưa lưu vào tệp

## Opening and saving. $cause is one of the clauses in the next two groups.

saved-to = Đã lưu vào { $path }
not-saved = Không lưu được { $path }: { $cause }.
not-readable = Không lưu { $path }, vì lưu xong sẽ không mở lại được: { $cause }.
not-opened = Không mở được { $path }: { $cause }.
not-pasted = Không mở được nội dung đã dán: { $cause }.
flaw-impossible = Ván chỉ hiện đến nước { $number }, là nước không đi được: { refusal }
flaw-played-on = Nước { $number } đã thắng, nhưng biên bản vẫn còn.
write-not-in-turn = Tệp .{ $format } không chứa được nước bỏ lượt hay quân bày sẵn. Hãy dùng SGF.
write-no-moves = Không có nước nào để ghi.
write-binary = Tệp .{ $format } không phải văn bản, nên cần có tên tệp.
write-not-in-encoding = Có chữ không ghi được bằng bảng mã { $name } của tệp. Nếu chữ sẵn có trong tệp bị lỗi, hãy dùng Mở theo… với bảng mã khác. Nếu không, hãy lưu thành SGF.
write-not-fifteen = Tệp RenLib chỉ chứa bàn 15 × 15. Hãy dùng SGF.
left-out = Tệp .{ $format } không lưu được: { $list }. SGF thì giữ mọi thứ.
loss-variations = các biến
loss-notes = lời bình và dấu
loss-names = tên người chơi
loss-kinds-of-mark = hình dạng các dấu
loss-facts = giải đấu và ngày
loss-result = kết quả
loss-size-and-rule = cỡ bàn cờ và luật
games-in-file = { $count } ván trong { $name }
games-in-pasted-text = { $count } ván trong nội dung đã dán

## Why the system refused a file

io-not-found = không có tệp hay thư mục này
io-denied = không có quyền truy cập
io-full = ổ đĩa đã đầy
io-read-only = ổ đĩa chỉ cho đọc
io-is-folder = đó là thư mục
io-not-folder = chỗ cần thư mục lại là một tệp
io-busy = chương trình khác đang dùng

## Why a game file was refused

read-empty = nội dung trống
read-unknown-format = không phải ván cờ ở định dạng đã biết (SGF, psq, rec, RenLib, RenjuNet, pos, sav, PlayOK, sơ đồ, hoặc nước đi như h8 i9)
read-link-without-moves = liên kết không có nước đi, mà Gomoku không tự tải gì. Hãy chép nước đi từ trang đó, hoặc tải tệp về
read-at-byte = ở byte { $byte }, { $problem }
read-at-line = ở dòng { $line }, { $problem }
limit-bytes = dung lượng quá { $most } MiB
limit-games = có hơn { $most } ván
limit-moves = có hơn { $most } nước đi
limit-notes = có hơn { $most } lời bình và dấu
limit-depth = có biến sâu hơn { $most } nước
problem-cut-short = tệp kết thúc giữa chừng một ván
problem-not-a-move = “{ $text }” không phải nước đi
problem-size = cỡ bàn là “{ $text }”, mà bàn phải vuông và có từ 5 đến 22 đường
problem-not-xml = nội dung không phải XML
problem-move-number = số thứ tự “{ $text }” không khớp với các nước trước, nên có thể thiếu một nước
problem-out-of-turn = “{ $text }” không thuộc về bên đang đến lượt
problem-signs = sơ đồ có hơn hai ký hiệu quân cờ: { $text }
problem-diagram-row = hàng “{ $text }” của sơ đồ có ký hiệu lạ, hoặc độ dài khác các hàng còn lại
problem-numbers = không rõ các số đếm từ 0 hay từ 1. Hãy ghi điểm bằng tên, như h8 i9

## What was assumed in reading a game file

assumed-rule = Biên bản không ghi luật. Tạm coi là luật { rule-name }.
assumed-rule-played-on = Biên bản không ghi luật. Tạm coi là luật { rule-name }, vì ván vẫn tiếp tục sau đường quân do nước { $number } tạo ra.
assumed-rule-foul = Biên bản không ghi luật. Tạm coi là luật { rule-name }, vì ván kết thúc bằng một nước cấm của Đen.
assumed-size = Biên bản không ghi cỡ bàn. Tạm coi là { $size } × { $size }.
assumed-encoding = Tên và lời bình được đọc theo { $name }, đây chỉ là đoán.
assumed-from-zero = Biên bản có tọa độ 0, nên hàng và cột được đếm từ 0.
assumed-off-board = Ván chỉ hiện đến nước { $number }, là nước không đi được: “{ $written }” nằm ngoài bàn cờ.
assumed-ends-early = Thư viện bị cụt, nên có thể thiếu một số biến.
assumed-leftover = Thư viện kết thúc ở byte { $byte }, phần còn lại của tệp bị bỏ qua.
assumed-cut-off = Biên bản bị cụt ở dòng { $line }, nên có thể thiếu nước đi.
assumed-broken-xml = Cơ sở dữ liệu bị hỏng ở dòng { $line }, các ván sau đó không được đọc.
assumed-skipped = Ở dòng { $line }, “{ $text }” được coi là chữ, không phải nước đi.
assumed-unread = Ở dòng { $line }, “{ $text }” không đọc được nên bị bỏ qua.
assumed-stops-at = Ở dòng { $line }, “{ $text }” không phải nước đi, nên biến này dừng tại đó.
assumed-unclosed = Dòng { $line } thiếu dấu đóng ngoặc. Dấu này được thêm vào trước phần kế tiếp, nếu không sẽ mất thông tin hoặc một bên đi hai lần.
assumed-unescaped = Ở dòng { $line }, một dấu đóng ngoặc được coi là thuộc lời bình hoặc tên.
assumed-moves-twice = Ở dòng { $line }, { colour } đi hai lần liền, nên có thể thiếu một nước.
assumed-new-game = Dòng { $line } được coi là đầu một ván khác. Nếu vẫn là ván cũ, hãy ghi các nước trên cùng một dòng.
assumed-same-game = Dòng { $line } được coi là phần tiếp của cùng ván. Nếu là ván khác, hãy mở đầu bằng “1.”.
assumed-not-understood = Biên bản ghi luật hoặc kết quả là “{ $text }”, không rõ nghĩa là gì.
assumed-diagram-alone = Các nước đi bên cạnh không dẫn đến sơ đồ, nên chỉ sơ đồ được đọc.
assumed-numbers = Các số được hiểu là cột và hàng, đếm từ { $origin } ở góc trên bên trái.
assumed-more = Ván còn những lỗi tương tự khác, không liệt kê ở đây.
assumed-bad-bytes = Có đoạn không đúng bảng mã { $name }, nên tên hoặc lời bình có thể lỗi chữ. Hãy thử bảng mã khác.
assumed-unknown-site = Liên kết dẫn đến một trang lạ. Phần trông giống nước đi trong đó được đọc thành ván cờ.
assumed-lone-sign = Ở dòng { $line }, “{ $text }” được coi là dấu ngăn hai nước. Nếu đó là bỏ lượt, hãy ghi “pass”.
assumed-bad-games =
    { $count ->
        [1] Một ván trong tệp bị bỏ qua: { $cause }.
       *[other] { $count } ván trong tệp bị bỏ qua. Ván đầu tiên: { $cause }.
    }

## Trouble with the player's own data

subject =
    { $subject ->
       *[score] điểm số
        [settings] cài đặt
        [library] thư viện ván cờ
        [puzzles] tiến độ giải đố
        [best-times] kỷ lục
        [players] danh sách người chơi
        [catalogue] các ván đã nhập
    }
trouble-restored = Tệp { subject } bị hỏng. Đang dùng bản tốt gần nhất. Tệp hỏng được giữ tại { $path }
trouble-damaged = Tệp { subject } bị hỏng. Không có bản nào tốt nên phải làm lại từ đầu. Tệp hỏng được giữ tại { $path }
trouble-newer = { $path } thuộc bản Gomoku mới hơn nên được giữ nguyên. Bạn vẫn chơi được, nhưng { subject } sẽ không được lưu.
trouble-unreadable = Không đọc được { $path }: { $cause }. Bạn vẫn chơi được, nhưng { subject } sẽ không được lưu.
trouble-not-saved = Không lưu được { subject } vào { $path }: { $cause }. Bạn cứ chơi tiếp.
trouble-game-lost = Không đọc được ván đó từ thư viện. Các ván khác không bị ảnh hưởng.
trouble-not-migrated = Số ván từ phiên bản cũ không đọc được: { $games }. Tệp của chúng vẫn nằm trong { $path }
trouble-library-restored = Thư viện ván cờ bị mất nên đang dùng bản sao lưu. Có thể thiếu những ván mới nhất.
trouble-library-caught-up = Thư viện ván cờ cũ hơn bản sao lưu. Các ván mới hơn đã được khôi phục.
trouble-game-split = Một cửa sổ khác cũng đã sửa ván này. Cả hai bản được giữ ở thẻ Ván cờ.
trouble-old-score = Tìm thấy điểm số có từ trước lần làm lại gần nhất. Điểm này không được dùng, và được giữ tại { $path }
trouble-writing-stopped = Gomoku gặp lỗi nên không lưu được dữ liệu của bạn nữa. Hãy lưu ván cờ ra tệp rồi mở lại Gomoku.
trouble-no-directory = Không có thư mục dữ liệu nên sẽ không lưu được gì. Hãy chỉ định bằng --data-dir.

## The command line. Commands, options and what is typed stay in English.

no-display = Không có màn hình để mở cửa sổ.
built-without-window = Bản này được dựng không kèm cửa sổ.
try-the-terminal = Để chơi trong terminal, chạy `gomoku play`.
neither-file-nor-command = Không có tệp hay lệnh nào tên { $file }. Xem `gomoku --help`.
standard-input = đầu vào chuẩn
convert-would-shrink = { $name } cũng là tệp đầu vào và sẽ mất { $list }. Hãy ghi ra tệp khác, hoặc thêm --force.
match-not-an-entrant = “{ $name }” không phải cấp từ 1 đến 10, cũng không phải chương trình chạy được ({ $cause }).
match-output-exists = { $name } đã có nội dung. Hãy chọn tệp khác, hoặc thêm --force để ghi đè.
match-running-score = { $number }/{ $games }  { $game }  ({ $tally }; có lẽ từ { $low } đến { $high })
match-result = { $first } đấu { $second }: { $tally }
more-messages = Còn các thông báo tương tự. Dùng --game N để xem của một ván.
games-shown = { $shown }/{ $total } ván mới nhất. Dùng --limit để xem thêm.
no-games-found = Thư viện không có ván nào như vậy.
cannot-print = Không ghi được đầu ra: { $cause }.
cannot-read-input = Không đọc được đầu vào: { $cause }.
not-a-point = “{ $typed }” không phải một điểm như h8.
bad-move = Không đi được nước { $number }: { refusal }
unknown-output-format = Không rõ { $name } cần định dạng nào. Hãy đặt đuôi .sgf, .psq, .lib, .txt, .svg, .png hay .html, hoặc dùng --to.
moves-are-no-file = Không có tệp nào tên { $moves }. Nếu là nước đi, dùng --moves "{ $moves }".
no-such-game = Không có ván { $number }: ván cuối là ván { $games }.
first-of-many = Tệp có { $games } ván. Đây là ván đầu: dùng `gomoku show --list` để liệt kê và --game N để chọn.
show-moves = Nước đi ({ $count }): { $names }
show-tree = Trong mọi biến: { $moves } nước · { $comments } lời bình · { $labels } nhãn
show-forbidden = Đen bị cấm (#): { $points }
show-forbidden-point = { $point } ({ foul })
solve-win = { colour } thắng chắc: { $line }
solve-no-fours = { colour } không có chuỗi nước bốn thắng.
solve-no-threats = { colour } không có chuỗi nước dọa thắng.
solve-no-win = { colour } không thể thắng từ đây.
defend-threat = Nếu để yên, { colour } thắng chắc: { $line }
defend-undecided = Chưa rõ: { $points }. Với --kind vcf hoặc vct, tăng --time-ms có thể cho kết quả.
solve-unknown = Chưa rõ: tìm xong mà chưa có kết quả. Tăng --time-ms có thể sẽ tìm ra.
solve-already-five = Thế cờ đã có sẵn một đường thắng.
bench-result = { $nodes } nút, { $speed } nút/giây
sheet-points = Điểm: { $points }
sheet-computer = Đấu với máy: { $tally }
sheet-below-levels = { below-levels }: { $tally }
sheet-level = { numbered-level }: { $tally }
sheet-streak = Chuỗi thắng: { $streak } (kỷ lục { $best })
sheet-people = Giữa hai người: { $tally }
sheet-rating = Elo: { $rating }

## The game in the terminal. $mark is the letter that stands for a side's stones.

terminal-help =
    Gõ một điểm như c4, hoặc hàng và cột của nó như 4 3.
    Lệnh: undo, redo, hint, pass, draw, resign, save TỆP, help, quit. Dùng undo hay hint thì ván không tính Elo.
terminal-handicap = Các quân chấp của bạn đã ở trên bàn. Ván này tính điểm nhưng không tính Elo.
terminal-seat = { colour } ({ $mark }): { $who }
terminal-computer = máy, { $strength }
terminal-engine = engine khác
terminal-you = bạn
terminal-person = người chơi
terminal-to-move = Lượt { colour } ({ $mark })
terminal-choose = Gõ black hoặc white
terminal-choose-or-add = Gõ black, white hoặc add
terminal-after-the-game = undo, save TỆP hoặc quit
terminal-thinking = Máy đang nghĩ…
terminal-played = { colour } đi { $point }.
terminal-hint = Gợi ý: { $point }
terminal-score = Điểm: { $points } ({ $change })
terminal-unreadable = “{ $typed }” không phải nước đi. Hãy gõ một điểm như c4, hàng và cột, hoặc help.
terminal-off-board = { $typed } nằm ngoài bàn cờ. Hàng và cột từ 1 đến { $size }, chữ cái từ a đến { $last }.
terminal-save-needs-file = Hãy nêu tên tệp, như: save game.sgf
terminal-nothing-to-choose = Lúc này không có lựa chọn đó.
terminal-no-hint = Không có gợi ý cho bước khai cuộc này.
terminal-undo-limit = Chỉ lùi được tối đa hai nước.
terminal-nothing-to-undo = Không có gì để lùi.
terminal-nothing-to-redo = Không có gì để tiến.
terminal-game-over = Ván đã kết thúc.

## Minesweeper

mines-field = Bãi mìn
mines-left = Mìn còn lại
mines-timer = Giờ
mines-best-time = Kỷ lục
mines-custom = Tự tạo…
mines-rows = Hàng
mines-columns = Cột
mines-mines = Mìn
mines-show = Hiện mìn (chơi tập)
mines-back = Về Gomoku
mines-click-to-resume = Nhấp hay nhấn P để tiếp tục
mines-goal = Mở hết các ô không có mìn. Con số cho biết số mìn quanh ô đó.
mines-open = Mở một ô
mines-open-keys = Nhấp · Enter
mines-flag = Cắm cờ
mines-flag-keys = Nhấp phải · F
mines-open-around = Mở quanh ô
mines-open-around-keys = Nhấp vào số
mines-try-the-terminal = Để chơi trong terminal, chạy `gomoku mines --terminal`.
mines-terminal-help =
    Gõ hàng và cột, như `3 5`, để mở ô đó, hoặc mở các ô quanh con số của nó khi đã cắm đủ cờ.
    `flag 3 5` hoặc `f 3 5` để cắm hay nhổ cờ. Lệnh khác: new, help, quit.
    # là ô chưa mở, F là cờ, * là mìn, X là mìn đã nổ và ! là cờ cắm sai.
mines-ask-for-cell = Hàng và cột
mines-play-or-exit = Play hay Exit?
mines-type-play-or-exit = Gõ `play` để chơi ván khác, hoặc `exit`.
mines-no-best-times = Chưa có kỷ lục.
field-standard = Dày đặc
field-beginner = Dễ
field-intermediate = Trung bình
field-expert = Khó
field-custom = Tự tạo
field-layout = { $columns } × { $rows } · { mine-count }
mine-count = { $mines } mìn
field-bad-rows = Bãi mìn có từ { $least } đến { $most } hàng.
field-bad-columns = Bãi mìn có từ { $least } đến { $most } cột.
field-bad-mines = Bãi cỡ này chứa từ 1 đến { $most } quả mìn.
mines-won-best = Bạn thắng. Kỷ lục mới!
mines-won-practice = Bạn thắng ván tập.
mines-won = Thắng rồi!
mines-lost = Trúng mìn, thua rồi.
mines-practice = Chơi tập không tính kỷ lục.
mines-first-is-safe = Ô đầu tiên luôn an toàn.
mines-to-go = Còn { $count } ô an toàn
cell = Hàng { $row }, cột { $column }, { $state }
cell-closed = chưa mở
cell-flag = có cờ
cell-empty = trống
cell-number = { $count } mìn xung quanh
cell-mine = mìn
cell-exploded = mìn đã nổ
cell-wrong-flag = cờ cắm sai
mines-outside = Ô đó nằm ngoài bãi mìn. Hàng từ 1 đến { $rows }, cột từ 1 đến { $columns }.
mines-flagged = Ô đó đang cắm cờ. Cắm lại lần nữa để nhổ cờ đi.
mines-already-open = Ô đó đã mở rồi.
mines-unsatisfied = Ô đó đã mở rồi. Để mở xung quanh, số cờ cạnh nó phải là { $mines }, không phải { $flags }.
mines-unreadable = “{ $typed }” không phải hàng và cột, như `3 5`. Gõ `help` để biết thêm.

## Players

player-one = Kỳ thủ 1
players-title = Người chơi
switch-player = Người chơi: { $name }
who-is-playing = Ai đang chơi?
manage-players = Thêm, đổi tên, gỡ bỏ…
show-players = Người chơi…
about-players = Mỗi người có điểm, Elo, ván cờ, câu đố và bài học của riêng mình.
new-name = Tên người chơi mới
player-name = Tên mới cho { $name }
rename = Đổi tên
their-record = { $tally }, khi gặp bạn
playing-now = Đang chơi
your-record = Bạn: { $tally }
play-as = Chuyển
name-empty = Người chơi cần có tên.
name-too-long = Tên dài tối đa { $most } ký tự.
name-taken = Tên này đã có người dùng.
player-removed = { $name } (đã gỡ)
bring-back = Khôi phục
last-player = Không thể gỡ người chơi cuối cùng.
now-playing = Giờ { $name } đang chơi.
switch-unstored = Có ván chưa được lưu. Hãy lưu ra tệp trước khi đổi người chơi.
player-line = { $name }: điểm { $points }, Elo { $rating }
against-player = { $tally }, khi gặp { $name }
against-oneself = --against cần một người khác với người đang chơi.
player-added = “{ $name }” là người chơi mới.
player-added-again = “{ $name }” là người chơi mới. Để khôi phục người cùng tên đã bị gỡ, hãy vào Ván → Người chơi… trong cửa sổ.
player-not-added = Không thêm được người chơi “{ $name }”, vì không lưu được danh sách người chơi.

## The first game

welcome = Xếp năm quân liền
welcome-detail = Nhấp chỗ hai đường kẻ cắt nhau để đặt quân.
new-to-the-game = Bạn mới chơi?
i-know-the-rules = Tôi đã biết luật
how-strong = Bạn chơi giỏi cỡ nào? Có mười đối thủ, hãy chọn mức để bắt đầu.
strength-casual = Chơi cho vui
strength-good = Hay thắng bạn bè
strength-club = Chơi nghiêm túc
hide-tips = Ẩn các mẹo
start-lesson = Vào học
lesson-invitation = Chơi hay lắm! Học thêm mẹo mới ở bài “{ $title }” nhé.
tip-build = Xếp năm quân liền
tip-build-detail = Bạn cầm { colour }. Hãy đặt các quân sát nhau theo hàng ngang, dọc hoặc chéo.
tip-blocked = Chặn hay lắm!
tip-blocked-detail = Hết nguy hiểm rồi. Giờ hãy xếp đường của mình.
tip-three = Chặn đường ba đi!
tip-three-detail = { other-colour } có ba quân trống cả hai đầu ({ $span }). Thêm một quân là thành đường bốn nối được hai phía, mà bạn chỉ chặn được một. Hãy đi vào chấm viền xanh bên cạnh.
tip-four = Chặn đường bốn!
tip-four-detail = { other-colour } có bốn quân ({ $span }), thêm một là thắng. Hãy đi vào hình thoi.
tip-too-late = Hở cả hai chỗ
tip-too-late-detail = { other-colour } đi vào hình thoi nào cũng đủ năm, mà bạn chỉ chặn được một. Nhấn Lùi rồi chặn sớm hơn một nước nhé.
tip-open-four = Nối thành bốn!
tip-open-four-detail = Đi vào chấm viền xanh cùng màu quân bạn ở đầu đường ba. Đường bốn trống cả hai đầu thì không ai chặn nổi.
tip-double = Đánh nước đôi
tip-double-detail = Đi vào chấm viền xanh cùng màu quân bạn: một quân dọa hai đường, đối thủ chỉ chặn được một.
tip-five = Thắng được rồi!
tip-five-detail = Bạn có bốn quân. Đi vào hình thoi cùng màu quân bạn là đủ năm.

## The course. assets/course.txt names these: each lesson has a title, an idea and a moral, and each exercise a task.

title-five = Năm quân liền
idea-five = Xếp năm quân của bạn liền nhau là thắng: ngang, dọc hay chéo đều được.
moral-five = Chỉ cần năm quân liền nhau là thắng.
title-four = Chặn đường bốn
idea-four = Đường bốn chỉ thiếu một quân là đủ năm. Không bị chặn thì nước sau sẽ thắng.
moral-four = Đủ năm được thì đi. Nếu không, chặn đường bốn ngay.
title-open-three = Ba mở
idea-open-three = Ba quân liền nhau mà hai đầu còn trống gọi là ba mở. Thêm một quân sẽ thành bốn mở cả hai đầu.
moral-open-three = Ba mở sẽ thành bốn mở, và đối thủ chỉ chặn được một đầu thôi.
title-stop-three = Chặn ba mở
idea-stop-three = Ba quân liền nhau mà hai đầu còn trống gọi là ba mở. Thêm một quân nữa là bạn không chặn kịp cả hai đầu.
moral-stop-three = Thấy ba mở là chặn ngay, trừ khi bạn nhanh hơn.
title-closed-three = Ba kín
idea-closed-three = Đường ba bị chặn một đầu gọi là ba kín. Có thành đường bốn thì một quân cũng đủ chặn.
moral-closed-three = Ba mở phải lo ngay. Ba kín thì chưa vội.
title-split = Đường gãy
idea-split = Đường ba hay bốn có một chỗ hở ở giữa vẫn mạnh y hệt, lại khó thấy hơn.
moral-split = Nhớ đếm quân ở cả hai bên chỗ hở.
title-double-three = Nước đôi 3-3
idea-double-three = Một ba mở thì chặn được. Hai cùng lúc thì chịu.
moral-double-three = Hãy tìm những điểm hai đường cắt nhau.
title-four-three = Nước đôi 4-3
idea-four-three = Một quân tạo cả đường bốn lẫn ba mở. Đối thủ phải chặn đường bốn, thế là đường ba đi tiếp và thắng.
moral-four-three = Gặp nước đôi 4-3, đối thủ không kịp trở tay.
title-which-end = Chặn đầu nào?
idea-which-end = Ba mở có hai hoặc ba chỗ chặn. Hãy chọn chỗ cản được cả đòn tấn công tiếp theo.
moral-which-end = Hãy chặn ở phía có quân đối thủ đang chờ sẵn.
title-fours = Chuỗi nước bốn
idea-fours = Mỗi nước bốn chỉ có một cách đỡ. Vậy bạn cứ đánh bốn liên tiếp, đến khi ra nước đôi.
moral-fours = Mỗi nước bốn để lại một quân cho nước bốn sau dùng.
title-counter-four = Đáp bằng nước bốn
idea-counter-four = Bốn nhanh hơn ba. Trước khi chặn ba mở, hãy xem mình có nước bốn nào không.
moral-counter-four = Hãy để dành ba kín: khi cần, mỗi đường cho bạn thêm một nước.
title-quiet = Nước êm
idea-quiet = Dọa mãi cũng hết. Nước êm không tạo ba hay bốn, nhưng cài sẵn nhiều đòn mà một quân không chặn xuể.
moral-quiet = Trước khi dọa, hãy xem thêm một quân có làm đòn mạnh hơn không.
title-first-moves = Những nước đầu
idea-first-moves = Quân ở giữa bàn có chỗ đi về mọi hướng, còn các quân ở gần nhau thì dễ nối thành đường.
moral-first-moves = Hãy ở gần giữa bàn, và để mỗi quân góp vào hai đường.
title-fouls = Nước cấm Renju
idea-fouls = Theo luật Renju, Đen không được dùng một quân tạo hai ba mở, hai đường bốn hay sáu quân liền nhau.
moral-fouls = Nước đôi duy nhất của Đen là 4-3. Trắng không bị cấm gì.
title-traps = Bẫy Renju
idea-traps = Trắng có thể tạo đường bốn mà chỗ chặn lại là điểm cấm của Đen, nơi có dấu chéo.
moral-traps = Cầm Trắng, hãy nhắm đường bốn vào dấu chéo.
title-swap2 = Swap2
idea-swap2 = Một bên đặt ba quân. Bên kia chọn màu, hoặc đặt thêm hai quân rồi nhường lại quyền chọn.
moral-swap2 = Hãy chọn bên có quân liên kết ở chỗ thoáng. Khi bày quân, đừng thiên vị bên nào.

task-make-five = Bạn cầm Đen và có bốn quân. Hãy nhấp vào điểm để đủ năm.
task-fill-gap = Bạn cầm Đen. Quân thứ năm đặt vào giữa cũng được đấy.
task-block-four = Bạn cầm Đen. Tìm và chặn đường bốn của Trắng.
task-five-first = Bạn cầm Đen. Hai bên đều có đường bốn và đến lượt bạn. Thắng thôi!
task-open-four = Bạn cầm Đen. Biến đường ba thành bốn mở, rồi xếp đủ năm.
task-open-four-room = Bạn cầm Đen. Chỉ một đầu giúp bạn trống cả hai phía. Đi đến khi đủ năm.
task-make-three = Bạn cầm Đen. Biến hai quân của bạn thành ba mở.
task-block-three = Bạn cầm Đen. Tìm và chặn đường ba mở của Trắng.
task-faster = Bạn cầm Đen. Hai bên đều có ba mở và đến lượt bạn. Đừng chặn: hãy nối thành bốn rồi thắng!
task-block-open-one = Bạn cầm Đen. Trắng có hai đường ba. Hãy chặn đường mở.
task-grow-open-one = Bạn cầm Đen và có hai đường ba. Hãy thắng bằng đường mở.
task-make-four = Bạn cầm Đen. Hãy nối ba kín thành đường bốn.
task-split-win = Bạn cầm Đen. Hãy dùng đường ba gãy để thắng.
task-double-three = Bạn cầm Đen. Dùng một quân tạo hai đường ba mở, rồi đi đến khi đủ năm.
task-stop-double-three = Bạn cầm Đen. Đừng để Trắng tạo hai đường ba mở cùng lúc.
task-four-three = Bạn cầm Đen. Dùng một quân tạo cả đường bốn lẫn ba mở, rồi đi đến khi đủ năm.
task-which-end = Bạn cầm Đen. Tìm nước chặn khiến Trắng hết cách thắng.
task-fours = Bạn cầm Đen. Nước nào cũng tạo đường bốn, đến khi đủ năm.
task-counter-win = Bạn cầm Đen. Trắng có ba mở, nhưng nước bốn của bạn nhanh hơn. Thắng thôi!
task-counter-hold = Bạn cầm Đen, chặn kiểu thường là thua. Hãy cứu ván cờ bằng nước bốn.
task-quiet = Bạn cầm Đen. Chuẩn bị bằng nước êm, rồi đi đến khi đủ năm.
task-centre = Bạn cầm Đen. Hãy chọn một điểm tốt cho quân đầu tiên.
task-reply = Bạn cầm Trắng. Bám sát nhé: hãy đi ngay cạnh quân Đen.
task-open-two = Bạn cầm Đen. Tạo đường hai quân không bị quân Trắng chặn.
task-two-rows = Bạn cầm Đen. Dùng một quân tạo hai đường hai, theo những hướng Trắng không chặn.
task-spot-double-three = Nhấp vào điểm mà Đen sẽ tạo hai đường ba mở.
task-spot-double-four = Nhấp vào điểm mà Đen sẽ tạo hai đường bốn.
task-spot-overline = Nhấp vào điểm mà Đen sẽ có sáu quân liền nhau.
task-trap = Bạn cầm Trắng. Ép Đen phải chặn vào điểm cấm, rồi đi đến khi đủ năm.
task-choose = Trắng đi tiếp. Bạn sẽ chọn màu nào?
task-even = Thêm một quân đen sao cho Đen có 30% đến 70% cơ hội. Quân ở sát mép sẽ yếu đi.

## The 26 Renju openings, each under its code

renju-D1 = Hàn Tinh
renju-D2 = Khê Nguyệt
renju-D3 = Sơ Tinh
renju-D4 = Hoa Nguyệt
renju-D5 = Tàn Nguyệt
renju-D6 = Vũ Nguyệt
renju-D7 = Kim Tinh
renju-D8 = Tùng Nguyệt
renju-D9 = Khâu Nguyệt
renju-D10 = Tân Nguyệt
renju-D11 = Thụy Tinh
renju-D12 = Sơn Nguyệt
renju-D13 = Du Tinh
renju-I1 = Trường Tinh
renju-I2 = Hiệp Nguyệt
renju-I3 = Hằng Tinh
renju-I4 = Thủy Nguyệt
renju-I5 = Lưu Tinh
renju-I6 = Vân Nguyệt
renju-I7 = Phố Nguyệt
renju-I8 = Lam Nguyệt
renju-I9 = Ngân Nguyệt
renju-I10 = Minh Tinh
renju-I11 = Tà Nguyệt
renju-I12 = Danh Nguyệt
renju-I13 = Tuệ Tinh

## The study desk: editing and analysis

edited-origin = Bản đã sửa
edited-copy = Giờ đây là bản sao trong thẻ Ván cờ. Bản gốc vẫn giữ nguyên.
undo-edit = Hoàn tác
redo-edit = Làm lại
turn-board = Xoay bàn cờ
mirror-board = Lật bàn cờ
show-details = Chi tiết…
details = Chi tiết ván cờ
tool = Nhấp để đặt
tool-stone = Quân
tool-letter = ABC
marker =
    { $marker ->
        [triangle] tam giác
        [square] vuông
        [circle] tròn
       *[cross] chéo
    }
comment = Lời bình
edit-comment = Sửa lời bình
tree = Cây
promote = Biến chính
move-up = Chuyển biến này lên
move-down = Chuyển biến này xuống
delete-move = Xóa
delete-move-spoken = Xóa nước này và mọi nước sau nó
event = Giải
date = Ngày
result-name = Kết quả
result-on-board = Kết quả đã rõ trên bàn cờ.
game-end =
    { $end ->
        [unfinished] Chưa xong
        [black-won] Đen thắng
        [white-won] Trắng thắng
       *[drawn] Hòa
    }
search-speed = độ sâu { $depth } · { $millions } triệu nút/giây
more-lines = Thêm biến
fewer-lines = Bớt biến
tool-exclude = Loại ra
tool-only = Chỉ xét
all-moves = Mọi nước
no-move-left = Không còn nước nào để xét
point-excluded = đã loại
point-chosen = đã chọn
more-questions = Thêm
find-fours = Tìm đòn thắng toàn nước bốn (VCF)
balance-one = Tìm một nước cân bằng nhất
balance-two = Tìm hai nước cân bằng nhất
analyse-with = Phân tích bằng
own-engine = Engine của Gomoku
finding-no-fours = Từ đây không có chuỗi bốn nào thắng.
most-even = Cân bằng nhất
balanced = { $stones }: cơ hội của Đen là { $chance }
add-line = Đặt theo dòng 1
place-point = Đi { $point }
opinion-move = { $point }, sau { $seconds } giây
opinion-not-in-turn = Engine khác chỉ nhận được thế cờ mà hai bên đi lần lượt.
opinion-fault = { $name } { $fault }.
play-from-here = Chơi tiếp từ đây…
play-from-title = Chơi tiếp từ đây
play-from-detail = Bạn cầm { colour }, bên đang đến lượt. Đây là ván tập, không tính điểm.
renju-opening = Khai cuộc

## The study desk: the database

played = Đã đi
database = Kho ván
show-games = Xem các ván này
none-played = Chưa ván { rule-name } nào ở cỡ bàn này gặp thế cờ này. Chỉ tính ván cùng luật với bàn cờ; đổi luật ở mục Thế cờ.
explore-other-rules = Chỉ tính các ván cùng luật và cỡ bàn. Dùng --rule và --size để đổi.
played-row = { $name }: { game-count }. { $results }
search-player = Kỳ thủ
search-opponent = Đối thủ
search-opening = Khai cuộc (D4)
search-from = Từ năm
search-to = Đến năm
any-result = Mọi kết quả
any-rule = Mọi luật
whose =
    { $whose ->
       *[anyone] Mọi ván
        [own] Của tôi
        [imported] Đã nhập
    }
search-position = Các ván từng gặp thế cờ ở thẻ Xem lại.
any-position = Mọi thế cờ
search-results = Ván tìm thấy
none-found = Không có ván nào
search-bad-opening = Khai cuộc gồm D1 đến D13 và I1 đến I13, hoặc tên của chúng.
search-bad-date = Ngày phải ghi năm trước, như 2019 hoặc 2019-08.
this-is-me = Đây là tôi
not-me = Không phải
show-imports = Nhập ván cờ…
imports = Ván đã nhập
about-imports = Ván nhập vào được để riêng với ván của bạn và dùng chung cho mọi người chơi. Kho ván thi đấu của RenjuNet ở renju.net/game. Hãy tự tải một bản để dùng ngoại tuyến rồi nhập vào.
import-file = Nhập tệp…
import-folder = Nhập thư mục…
choose-import = Nhập ván cờ
import = Nhập
no-imports = Chưa nhập ván nào
importing = Đang nhập { $name }… { $done }
removing-import = Đang gỡ…
really-remove = Nhấp lại
import-report = Đã thêm: { $added }. Đã có sẵn: { $duplicates }. Bỏ qua vì lỗi hoặc không có nước đi: { $skipped }.
import-more-faults = Số tệp lỗi khác: { $count }.
import-nothing = Không tìm thấy ván nào nên chưa nhập gì.
show-career = Thành tích…
career = Thành tích
career-of = Các ván bạn đã chơi xong ở đây, và các ván đã nhập của { $names }.
career-untied = Các ván bạn đã chơi xong ở đây. Để thêm ván đã nhập, chọn một ván và nhấn “Đây là tôi”.
as-colour = Cầm { colour }
all-openings = Mọi khai cuộc
other-openings = Khai cuộc khác
career-columns = Thắng, thua và hòa
habits = Lỗi hay lặp lại
find-habits = Xét các ván gần đây
stop-reviewing = Dừng xét
habits-progress = Đã xét { $reviewed }/{ $games } ván
no-habits = Chưa lỗi nào bị lặp lại.
habit-count = { $habit }: { game-count }
show-example = Ví dụ

## The study desk: diagrams and pages

save-page-as = Lưu trang để in…
save-page = Lưu trang để in
picture-hint = Đuôi tệp quyết định định dạng: .png hoặc .svg.
no-picture = Không vẽ được ảnh.
variations = Các biến
variation-after = sau { $number }. { $name }: { $line }
in-main-line = Ở biến chính, { $rest }
in-variation = Ở ({ $number }), { $rest }
variations-left-out = Số biến khác được lược bớt: { $count }.
answers = Đáp án
no-answer = Biên bản không có đáp án.
too-many-to-print = Một trang chứa tối đa { $most } ván. Dùng --game N để chọn.
no-such-move = Không có nước { $number }: nước cuối là nước { $moves }.
built-without-pictures = Bản này được dựng không kèm cửa sổ nên không vẽ được PNG. Hãy dùng .svg.

## Passes, draws, and games with a friend elsewhere

pass-move = Bỏ lượt
offer-draw = Xin hòa
offer-draw-short = Hòa
ask-take-back = Đi lại
accept = Đồng ý
decline = Từ chối
rematch = Đấu lại
has-passed = { colour } bỏ lượt. Nếu bạn cũng bỏ lượt thì hòa.
draw-offered = { colour } xin hòa.
draw-asked = Bạn đã xin hòa.
take-back-wanted = Bạn cờ xin đi lại nước { $number }, { $point }.
take-back-asked = Bạn đã xin đi lại nước { $number }, { $point }.
rematch-wanted = Bạn cờ muốn đấu lại.
rematch-asked = Bạn đã mời đấu lại.
proposed =
    { $proposal ->
       *[draw] Bạn cờ xin hòa.
        [take-back] Bạn cờ xin đi lại một nước.
        [rematch] { rematch-wanted }
    }
declined =
    { $proposal ->
       *[draw] Lời xin hòa bị từ chối.
        [take-back] Lời xin đi lại bị từ chối.
        [rematch] Lời mời đấu lại bị từ chối.
    }
taken-back = Đã lùi nước { $number }.
invite-friend = Mời bạn chơi…
join-friend = Nhận lời mời…
invite-title = Mời bạn chơi
join-title = Nhận lời mời
invite = Mời
your-friend = Bạn cờ
own-name = Tên bạn
connection = Kết nối
same-network = Cùng mạng
over-the-internet = Qua internet
relay = Relay
relay-hint = Relay riêng của bạn, dạng https://…
direct-explained = Hai máy kết nối trực tiếp, như trong mạng ở nhà hay câu lạc bộ. Không qua máy chủ nào.
public-relay-explained = Dùng relay công cộng của number 0, hãng làm iroh, trừ khi bạn chọn relay khác. Nó thấy địa chỉ hai bên nhưng không đọc được ván.
named-relay-explained = Dùng relay tại { $relay }. Nó thấy địa chỉ hai bên nhưng không đọc được ván.
no-relay-in-code = Bạn cờ đã chọn cùng mạng, nên mã không kèm relay nào.
invitation-code = Mã
paste-code = Dán mã vào đây
join-explained = Bạn cờ lấy mã ở mục “Mời bạn chơi” trong menu Ván, rồi gửi cho bạn.
code-error =
    { $error ->
       *[no-code] Đây không phải mã mời. Mã bắt đầu bằng “gomoku”.
        [damaged] Mã bị thiếu hoặc gõ sai. Hãy chép lại toàn bộ mã.
        [other-version] Mã này thuộc phiên bản Gomoku khác. Hai bên cần dùng cùng một bản.
    }
invited-by = { $name } mời bạn chơi một ván: { $terms }.
you-open = Bạn đặt quân đầu tiên.
friend-opens = Bạn cờ đặt quân đầu tiên.
terms-hide-fouls = Điểm cấm bị ẩn, và đi nước cấm là thua.
link-preparing = Đang tạo mã…
link-inviting-title = Đang chờ bạn cờ
link-inviting = Gửi mã qua ứng dụng nhắn tin bất kỳ để bạn cờ dán vào Gomoku. Mã chỉ cho một người vào, nên đừng để lộ.
copy-code = Chép mã
code-copied = Đã chép mã.
link-joining = Đang kết nối với bạn cờ…
link-reconnecting-title = Bạn cờ đang vắng
link-reconnecting = Ván đã được lưu và đồng hồ đã dừng. Ván sẽ tiếp tục ngay khi cả hai cùng mở lại.
link-failed-title = Không kết nối
link-retry = Thử lại
friend-connected = Bạn cờ đã kết nối.
friend-disconnected = Bạn cờ đã rời đi, hoặc bị mất kết nối.
move-pending = Chưa gửi tới
friend-record = Thành tích với bạn cờ này: { $tally }
no-help-yet = Ván với bạn cờ chỉ xem lại được khi đã kết thúc.
link-not-built = Bản Gomoku này được dựng không kèm chơi qua mạng.
link-cannot-listen = Gomoku không mở được kết nối trên máy này: { $cause }
link-not-a-relay = { $text } không phải địa chỉ relay, vốn bắt đầu bằng https://.
link-relay-unreachable = Relay không phản hồi. Hãy kiểm tra kết nối internet, hoặc mời trong cùng mạng.
link-host-unreachable = Máy của bạn cờ không phản hồi. Bên đó cần để mở lời mời. Nếu không dùng chung mạng, cả hai phải chọn chơi qua internet.
link-wrong-code = Ứng dụng của bạn cờ không nhận ra mã này. Hãy xin mã mới.
link-spent = Mã này đã có người dùng. Hãy xin mã mới.
link-other-version = Bạn cờ dùng phiên bản Gomoku khác. Hai bên cần dùng cùng một bản.
link-bad-message = Ứng dụng của bạn cờ gửi dữ liệu không đọc được. Ván cờ được giữ nguyên.
link-illegal-deed = Ứng dụng của bạn cờ định làm điều luật không cho phép. Ván cờ được giữ nguyên.
link-other-record = Biên bản ván này của bạn cờ khác với của bạn. Bản của bạn được giữ nguyên.
link-objected = Ứng dụng của bạn cờ từ chối dữ liệu bên bạn gửi. Ván cờ được giữ nguyên.
link-broken = Kết nối đã ngừng hoạt động. Ván cờ được giữ nguyên.
terminal-choose-or-offer = Gõ black hay white, hoặc offer kèm mười điểm
terminal-count = Gõ count kèm một số từ 1 đến { $most }
terminal-offer = Gõ offer kèm { $left } điểm
terminal-pick = Gõ một điểm đã được đề xuất
terminal-answer = Gõ accept hoặc decline.
terminal-nothing-to-offer = Lúc này không cần đề xuất nước 5.
terminal-nothing-to-answer = Không có gì để đồng ý hay từ chối.
terminal-no-pass = Chỉ được bỏ lượt ở luật Renju, sau khai cuộc.
terminal-no-draw = Chỉ được xin hòa sau khai cuộc, mỗi nước một lần.
terminal-no-rematch = Chỉ mời đấu lại được với bạn cờ ở xa, khi ván đã kết thúc.
terminal-no-hint-between-friends = Ván với bạn cờ không có gợi ý.
terminal-passed = { colour } bỏ lượt.
terminal-clocks = Giờ còn lại: Đen { $black }, Trắng { $white }
terminal-inviting = Hãy gửi mã ở trên cho bạn cờ. Bên đó vào bằng: gomoku play --join MÃ
terminal-friend-help = Khi chơi với bạn cờ, undo là xin đi lại, rematch là mời ván nữa. Nước bạn gõ sớm sẽ chờ đến lượt bạn.
terminal-after-the-duel = Ván đã kết thúc. Gõ rematch, save TỆP hoặc quit
terminal-game-kept = Ván đã được lưu. Để chơi tiếp: gomoku play --resume
terminal-nothing-to-resume = Không có ván nào đang dở với bạn cờ.
terminal-needs-friend = --listen, --internet, --relay và --name phải đi với --opponent friend hoặc --join.

## --help. usage-COMMAND says what a command does. usage-COMMAND-OPTION describes one of its options,
## and usage-any-OPTION one that several commands have. Commands, options and values stay in English.

heading-usage = Cách dùng
heading-commands = Lệnh
heading-arguments = Đối số
heading-options = Tùy chọn
with-default = { $text } [mặc định: { $value }]
with-values = { $text } [các giá trị: { $values }]
usage-analyse = Tìm các nước hay nhất của một thế cờ
usage-analyse-exclude = Các nước đầu cần loại ra, như "h7 j9"
usage-analyse-lines = Số nước hay nhất cần đưa ra, từ 1 đến 10
usage-analyse-only = Chỉ xét các nước đầu này
usage-analyse-time-ms = Thời gian tìm
usage-any-black = Các quân Đen trong thế cờ bày sẵn
usage-any-data-dir = Nơi lưu điểm, cài đặt và các ván của người chơi [env: GOMOKU_DATA_DIR]
usage-any-encoding = Bảng mã của chữ trong tệp, như gbk, big5, shift_jis hoặc cp1251 [mặc định: tự đoán]
usage-any-file = Tệp ván cờ, liên kết đến ván cờ, hoặc - cho đầu vào chuẩn. Cỡ bàn và luật trong đó được ưu tiên, trừ khi có --override
usage-any-help = In trợ giúp
usage-any-json = In một đối tượng JSON
usage-any-kind = Kiểu thắng cần tìm: vcf là chỉ bằng nước bốn, vct là bằng nước bốn, ba và các nước dọa khác, any là bằng cả nước êm
usage-any-lang = Ngôn ngữ cho lần chạy này
usage-any-moves = Các nước đi lần lượt, Đen trước, như "h8 i9", hoặc liên kết đến ván cờ
usage-any-number = Ván thứ mấy trong tệp nhiều ván, từ 1
usage-any-overrides = Ưu tiên --size và --rule hơn giá trị trong tệp
usage-any-player = Dùng người chơi này, tự tạo ở lần dùng đầu [mặc định: người chơi hiện tại của cửa sổ]
usage-any-rule = freestyle, standard, renju hoặc caro [mặc định: freestyle, hoặc suy ra từ ván trong tệp]
usage-any-size = Số đường của bàn cờ, 5 đến 22 [mặc định: 15, hoặc đủ cho các nước trong tệp]
usage-any-skip-i = Tên cột của các nước đi nhảy thẳng từ h sang j
usage-any-time-ms = Dừng sau chừng này mili giây
usage-any-to-move = Bên đến lượt trong thế cờ bày sẵn [mặc định: bên ít quân hơn, hoặc black]
usage-any-version = In phiên bản
usage-any-white = Các quân Trắng trong thế cờ bày sẵn
usage-bench = Chạy các lượt tìm cố định, in số nút và tốc độ
usage-bench-depth = Độ sâu tìm cho mỗi thế cờ
usage-completions = In script tự hoàn thành các lệnh này cho shell
usage-completions-shell = Tên shell
usage-convert = Ghi ván cờ thành SGF, psq, RenLib, dãy nước đi, sơ đồ hoặc trang để in
usage-convert-force = Ghi đè tệp đầu vào dù có làm mất ván hay phần khác của nó
usage-convert-moves-drawn = Vẽ thế cờ sau chừng này nước, trong .svg hoặc .png [mặc định: nước cuối]
usage-convert-out = Tệp cần ghi, có đuôi .sgf, .psq, .lib, .txt, .svg, .png hay .html; hoặc - cho đầu ra chuẩn
usage-convert-out-encoding = Bảng mã của chữ trong .lib. RenLib đọc theo bảng mã của máy chạy nó, như gbk hoặc cp1251 [mặc định: utf-8]
usage-convert-to = Định dạng, bất kể OUT tên gì [mặc định: theo đuôi của OUT, hoặc sgf cho -]
usage-defend = Cho biết bên kia dọa gì, và mọi nước đỡ được
usage-explore = Cho biết các ván trong thư viện đã đi gì từ một thế cờ
usage-games = Liệt kê các ván trong thư viện, mới nhất trước
usage-games-event = Chỉ các ván có cụm này trong tên giải
usage-games-from = Chỉ các ván từ năm, tháng hay ngày này trở đi, như 2019 hoặc 2019-08
usage-games-limit = Số ván tối đa cần liệt kê
usage-games-name = Chỉ các ván có cụm này trong tên kỳ thủ, bất kể hoa thường
usage-games-opening = Chỉ các ván mở đầu bằng khai cuộc Renju này: D1 đến D13, I1 đến I13, hoặc tên của nó
usage-games-result = Chỉ các ván có kết quả này
usage-games-rule = Chỉ các ván theo luật này
usage-games-to = Chỉ các ván đến hết năm, tháng hay ngày này
usage-gomoku = Cờ caro. Nếu không có lệnh nào thì mở cửa sổ.
usage-gomoku-file = Tệp ván cờ hoặc liên kết để mở trong cửa sổ
usage-help = In trợ giúp này, hoặc của một lệnh
usage-import = Thêm ván từ tệp hay thư mục vào thư viện, mỗi ván một lần
usage-import-encoding = Bảng mã của chữ trong các tệp, như gbk hoặc shift_jis [mặc định: tự đoán]
usage-import-paths = Các tệp ván cờ ở mọi định dạng mở được, hoặc thư mục chứa chúng
usage-import-rule = Luật cho các ván không ghi luật [mặc định: suy ra từ nước đi]
usage-manual = Ghi các trang hướng dẫn vào thư mục
usage-manual-folder = Thư mục
usage-match = Cho hai cấp máy hay engine đấu một loạt ván
usage-match-first = Một cấp từ 1 đến 10, hoặc đường dẫn đến engine Gomocup
usage-match-force = Ghi đè tệp đó nếu đã có nội dung
usage-match-games = Số ván. Mỗi khai cuộc được chơi hai lần, có đổi màu quân
usage-match-out = Ghi thêm các ván vào tệp này, dạng SGF
usage-match-rule = freestyle, standard, renju hoặc caro
usage-match-second = Tương tự, cho đối thủ
usage-match-seed = Cố định khai cuộc và lựa chọn của các cấp
usage-match-size = Số đường của bàn cờ, 5 đến 22
usage-match-turn-ms = Thời gian mỗi nước. Cấp máy sẽ dừng sớm hơn nếu đã tính đủ mức của mình
usage-mines = Chơi Dò mìn, trong cửa sổ hoặc terminal
usage-mines-best-times = In các kỷ lục thay vì chơi
usage-mines-columns = 2 đến 50 [mặc định: theo bãi]
usage-mines-field = 10x10 có 30 mìn (mặc định), 9x9 có 10, 16x16 có 40, hoặc 30x16 có 99
usage-mines-json = Chơi trong terminal, và in một đối tượng JSON ở dòng cuối
usage-mines-mines = Từ 1 đến số ô trừ 1 [mặc định: theo mật độ mìn của bãi]
usage-mines-rows = 2 đến 30 [mặc định: theo bãi]
usage-mines-seed = Cố định vị trí mìn
usage-mines-show-mines = Hiện vị trí mìn để chơi tập. Ván như vậy không tính kỷ lục
usage-mines-terminal = Chơi trong terminal thay vì cửa sổ
usage-play = Chơi ván mới trong terminal
usage-play-against = Đấu với người chơi này trên cùng bàn phím, có ghi thành tích đối đầu
usage-play-clock = Số phút cho cả ván và số giây cộng mỗi nước, như 5+3, hoặc số giây cho mỗi nước, như 30/move
usage-play-colour = Màu quân của bạn khi đấu với máy hay bạn cờ. Ở luật đổi bên, black đặt những quân đầu
usage-play-handicap = Bắt đầu với chừng này quân trên bàn, 0 đến 4. Khi đó ván chỉ tính điểm, không tính Elo
usage-play-hide-forbidden = Không đánh dấu điểm cấm của Renju, và đi vào đó là thua
usage-play-internet = Chơi với bạn cờ qua internet, bằng relay công cộng hoặc relay trong lời mời
usage-play-join = Nhận lời mời của bạn cờ, hoặc trở lại ván đã bắt đầu từ lời mời đó
usage-play-listen = Khi chơi với bạn cờ, chỉ dùng địa chỉ này của máy bạn
usage-play-name = Tên mà bạn cờ sẽ thấy [mặc định: tên người chơi của bạn]
usage-play-opening = free, swap2, swap, pro, long-pro, balanced, taraguchi, soosyrv, yamaguchi hoặc rif
usage-play-opponent = Người ngồi cùng bàn phím, bạn cờ ở xa, cấp vừa với Elo của bạn, hoặc máy ở cấp đã nêu [mặc định: 2]
usage-play-relay = Chơi với bạn cờ qua internet bằng relay này
usage-play-resume = Chơi tiếp ván đang dở gần nhất với bạn cờ
usage-play-rule = freestyle, standard, renju hoặc caro [mặc định: freestyle, hoặc renju với khai cuộc thi đấu]
usage-play-seed = Cố định lựa chọn của máy
usage-play-size = Số đường của bàn cờ, 5 đến 22
usage-players = Liệt kê người chơi cùng điểm và Elo
usage-puzzle = In câu đố hôm nay
usage-puzzle-date = Câu đố của ngày khác, như 2027-01-05 [mặc định: hôm nay]
usage-puzzle-solution = In cả lời giải
usage-review = Đánh giá từng nước của ván, và chỉ ra nước thua
usage-score = In điểm số
usage-show = In bàn cờ và thông tin của một ván hay thế cờ
usage-show-list = Liệt kê các ván trong tệp, mỗi ván một dòng
usage-solve = Tìm đòn thắng chắc cho bên đến lượt
