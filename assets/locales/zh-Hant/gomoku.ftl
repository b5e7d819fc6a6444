### Traditional Chinese. Model-translated from the English file, which has the notes for translators.

## Names that other messages build on

language-name = 繁體中文
list-separator = { "、" }
long-list-separator = { "；" }
sentence-separator = { "" }
title-as-sentence = { $title }。
figure = { $name }：{ $value }
colour =
    { $colour ->
        [black] 黑方
       *[white] 白方
    }
other-colour =
    { $colour ->
        [black] 白方
       *[white] 黑方
    }
pass = 虛手
move-count = { $moves } 手
level-name =
    { $level ->
        [1] 啟蒙
        [2] 入門
        [3] 休閒
        [4] 棋友
        [5] 熟手
        [6] 好手
        [7] 高手
        [8] 大師
        [9] 宗師
       *[10] 棋王
    }
numbered-level = 第 { $level } 關 · { level-name }
matched-level = { match-me } · { $rating }
opponent-name =
    { $level ->
        [1] 豆豆
        [2] 桃桃
        [3] 餅乾
        [4] 跳跳
        [5] 咪咪
        [6] 阿火
        [7] 竹竹
        [8] 博士
        [9] 虎后
       *[10] 青龍
    }
opponent-at-level = { opponent-name }（第 { $level } 關）
opponent-at-rating = { opponent-name }（{ $rating }）
opponent-style =
    { $level ->
        [1] 常常漏看活三，偶爾也漏看衝四。
        [2] 明顯的棋會擋，斜線和跳著的棋常漏看。
        [3] 很少漏看活三，但從不往後算。
        [4] 會多想一步，見到雙重威脅就撲上去。
        [5] 算得清短的組合，局面平穩時卻很隨意。
        [6] 擅長連續進攻，你錯一步就夠了。
        [7] 沉穩紮實，沒有計畫就攻不進去。
        [8] 算得很深，很少浪費先手。
        [9] 從開局起，再小的失誤也不放過。
       *[10] 毫不留手，比賽級的棋力。
    }

## Rules

rule-name =
    { $rule ->
       *[freestyle] 無禁手
        [standard] 標準
        [renju] 連珠
        [caro] Caro
        [caro-overline] Caro（可長連）
    }
rule-summary =
    { $rule ->
       *[freestyle] 五子以上連線獲勝
        [standard] 剛好五子連線獲勝
        [renju] 連五獲勝，黑方有禁手
        [caro] 剛好連五獲勝，兩端被擋不算
        [caro-overline] 長連獲勝，連五兩端被擋不算
    }
rule-line = { rule-name } · { $size } × { $size } · { rule-summary }
rule-explained =
    { $rule ->
       *[freestyle] 五顆或更多己方棋子連成一線即獲勝。任何空點都可以落子。
        [standard] 剛好五子連成一線才獲勝。可以連成六子或更多，但不算獲勝。
        [renju] 為抵消先行優勢，黑方必須剛好連五才獲勝，且不得一子形成長連（六子或更多）、兩個四或兩個活三，除非這一子同時形成連五。禁手點會在棋盤上標出。白方沒有禁手，連五或長連都獲勝。
        [caro] 剛好五子連成一線獲勝，但兩端都被對方棋子緊貼擋住時不算。棋盤邊緣不算阻擋。
        [caro-overline] 五子連成一線獲勝，但兩端都被對方棋子緊貼擋住時不算。六子或更多總是獲勝。
    }
foul =
    { $foul ->
       *[overline] 長連
        [double-four] 四四
        [double-three] 三三
    }
refusal-clause =
    { $why ->
       *[off-board] { $point } 在棋盤之外
        [taken] { $point } 已有棋子
        [overline] { $point } 是黑方的長連禁手
        [double-four] { $point } 是黑方的四四禁手
        [double-three] { $point } 是黑方的三三禁手
    }
refusal = { refusal-clause }。

## Results

headline-draw = 和局
headline-computer = 電腦獲勝
headline-opponent = { opponent-name }獲勝
headline-person = { $name }獲勝
headline-you = 你贏了
headline-colour =
    { $colour ->
        [black] 黑方獲勝
       *[white] 白方獲勝
    }
ending-five = 五子連珠
ending-long-row = { $stones } 子長連
ending-foul = 黑方最後一手是{ foul }禁手
ending-resignation = { colour }認輸
ending-time = { colour }逾時
ending-full-board = 棋盤已滿
ending-passes = 雙方連續虛手
ending-agreement = 雙方同意和局
ending-no-legal-move = 剩餘空點都是黑方的禁手
ending-recorded = 依棋譜記載
result = { $headline }。{ $ending }。
practice = 練習：本局不再計分。
tally = { $wins } 勝 · { $losses } 敗 · { $draws } 和
people-tally = 黑勝 { $black } · 白勝 { $white } · 和 { $draws }

## The window

gomoku = 五子棋

## The window: menus

menu-game = 對局
menu-file = 檔案
menu-view = 檢視
help = 說明
new-game = 新對局
set-up = 設定…
set-up-game = 對局設定…
open-file = 開啟…
open-file-as = 開啟為…
change-rule = 本局規則…
save-file = 儲存
save-as = 另存為…
previous-game = 檔案中的上一局
next-game = 檔案中的下一局
save-picture-as = 儲存為圖片…
copy-moves = 複製手順
paste-game = 貼上棋譜
other-games = 檔案中的其他對局…
show-assumed = 讀取時的推斷…
recent-files = 最近的檔案
show-engines = 其他引擎…
undo = 悔棋
redo = 重做
unlimited-undo = 不限悔棋次數
preferences = 偏好設定
show-preferences = 偏好設定…
volume = 音量
volume-off = 關
board-style = 棋盤
board-style-name =
    { $style ->
       *[wood] 木紋
        [paper] 紙面
        [contrast] 高對比
    }
placing = 落子
one-click = 點一下
two-clicks = 點選後再確認
click-again = 再點一次
two-clicks-explained = 適合觸控螢幕：第一次點選顯示棋子，在同一點再點一次才落子。
forbidden-points = 禁手點
fouls-shown = 標出並禁止落子
fouls-hidden = 不標出
fouls-hidden-explained = 連珠規則下，不標出禁手點就如同實戰：黑方下在禁手點即判負。
tips = 新手提示
undo-no-move = 你還沒有可以悔的棋。
undo-limit = 最多只能悔兩手。要多悔幾手，請在「對局」選單中開啟「不限悔棋次數」。
undo-no-take-back = 現在沒有可以請求悔掉的棋。
move-now = 立即落子
resign = 認輸
minesweeper = 踩地雷
custom-field = 自訂雷區
show-score = 積分…
exit = 結束
move-numbers = 顯示手數
sound = 音效
coordinates = 顯示座標
dark-theme = 深色主題
light-theme = 淺色主題
full-screen = 全螢幕

## The window: the game

board = 棋盤
you = 你
computer = 電腦
your-move = 輪到你了
to-move = 請落子
waiting = 等待中
thinking = 思考中
winner = 獲勝
moves = 手順
no-moves = 點選交叉點即可落子
first-move = 回到開局
previous-move = 上一手
next-move = 下一手
last-move = 回到最新一手
numbered-move = 第 { $number } 手：{ colour } { $name }
looking-at = 第 { $shown }/{ $moves } 手
point-empty = 空位
point-forbidden = 禁手
point-black = 黑子
point-white = 白子
point-in-line = 變化的第 { $step } 手
spoken-four = { colour }有四：{ $points }。
spoken-open-three = { colour }有活三：{ $points }。
dismiss = 知道了

## The window: the result

play-again = 再來一局
play-opponent = 挑戰{ opponent-name }
debrief-coming = 正在找輸棋的原因…
debrief = 輸在打叉的第 { $number } 手
open-lesson = 課程：{ $title }
learn-this = 學一學
resign-question = 確定認輸嗎？
resign-costs = 認輸會記為一敗，並扣 100 分。直接開始新對局則不扣分。
resign-is-free = { colour }放棄本局，積分不變。

## The window: the score

score = 積分
score-details = 積分明細
score-rule = 戰勝電腦加 100 分，輸給電腦扣 100 分。
won = 勝
lost = 敗
drawn = 和
streak = 目前連勝
best-streak = 最長連勝
streak-of-wins = { $wins } 連勝
tally-at-level = 本關：{ $tally }
between-people = 雙人對局
below-levels = 弱於第 1 關
all-levels = 合計
reset-score = 重設積分…
reset-question = 確定重設積分嗎？
reset-warning = 積分會回到 1000，所有勝敗與和局紀錄都會清除，且無法復原。
reset = 重設

## The window: the tabs

tab-play = 下棋
tab-review = 覆盤
tab-puzzles = 學習
tab-progress = 成長
tab-games = 棋譜

## The window: help during a game

hint = 提示
threat-marks = 標出威脅
learning-mode = 學習模式
take-back = 收回這手
play-on = 繼續下
finding-hint = 正在尋找提示…
checking-move = 正在驗算這手棋…
point-good = 好點
point-bad = 壞棋
point-undecided = 未算清
unrated = 不計等級分
hint-cost = 用了提示，本局就不計等級分
hint-cost-detail = 本局仍計積分，但不計等級分，因為等級分衡量的是你獨立下棋的水準。
give-hint = 給我提示
not-now = 先不用

## The window: review

review-game = 覆盤本局
review-question = 對局尚未結束，要覆盤嗎？
review-is-help = 這算是使用輔助，本局將不計等級分，但仍計積分。
verdicts = 講評
explore = 研究
set-up-position = 擺棋
chances = 勝率
chances-graph = 勝率走勢圖
review-progress = 覆盤進度
pause = 暫停
paused = 已暫停
resume = 繼續
try-again = 再試一次
next-mistake = 下一處失誤
deciding-move = 看敗著
show-solution = 看答案
back-to-review = 返回覆盤
back-to-game = 回到實戰
nothing-to-review = 還沒有可覆盤的棋
how-to-review = 請選擇一局下過的棋或開啟棋譜，也可以直接在棋盤上落子研究。
start-of-game = 開局
step-through = 用方向鍵逐手檢視。
no-verdict-yet = 暫無講評
verdict-coming = 正在覆盤，請稍候。
review-stopped = 覆盤在分析到這裡之前已停止。
variation = 變化
variation-has-no-verdict = 只有實戰的下法才有講評。在「研究」中可以檢視這裡的推薦下法。
game-is-over = 此局面已終局
place = 落子
in-turn = 輪流
erase = 清除
next-moves = 後續
end-of-line = 已到最後一手
find-win = 尋找必勝
find-threat = 對方有何威脅？
show-win = 示範勝法
show-why = 看原因
show-threat = 示範威脅
play-steps = 播放
leave-steps = 返回
step-of = 第 { $step }/{ $steps } 步
learn-from-mistakes = 從失誤中學習
mistake-of = { $place }/{ $count } · { $title }
finish-learning = 完成
stop-searching = 正在尋找… 停止
side-to-move = 輪到
empty-board-of-size = 換用空棋盤
how-to-set-up = 點選交叉點放上棋子，再點一次即可拿掉。擺棋用的是副本，不會更動你的對局。
clear-board = 清空棋盤

## The window: puzzles

practise = 練習
lessons = 課程
puzzles = 習題
course = 課程目錄
lessons-done = 完成 { $done }/{ $lessons }
exercise-of = 第 { $number }/{ $count } 題
next-exercise = 繼續
next-lesson = 下一課
previous-puzzle = 上一題
skip-puzzle = 跳過
lesson-finished = 本課完成！
other-puzzles = 做別的題
more-like-this = 多練幾題
analyse = 分析
analyse-later = 請先做題：分析會顯示答案。
daily-puzzle = 每日一題
daily-of-date = { $date } 的每日一題
daily-streak = 連續天數
due-puzzles = 錯題重做
play-the-solution = 點選打勾的位置落子。
next-puzzle = 下一題
play-a-game = 去下一局
all-topics = 綜合
own-mistakes = 我的錯題
from-your-game = 本題出自你的對局
no-puzzles-yet = 這裡暫時沒有習題
how-to-get-puzzles = 你在對局中的漏殺和敗著會自動成為這裡的習題。做錯的習題也會在一天後回來。
puzzle-rating = 解題等級分
solved = 已解
in-a-row = 連對

## The window: progress

rating = 等級分
history = 走勢
no-score-history = 與電腦下完一局，這裡就會出現走勢圖
no-rating-history = 下完兩局計等級分的棋，這裡就會出現走勢圖
rating-rule = 積分隨每局與電腦對局增減 100；等級分則衡量棋力，只來自不悔棋、不使用輔助、不讓子的對局。
ladder = 對手
ladder-beaten = 已戰勝
ladder-next = 待戰
play-against = 挑戰{ opponent-name }
rating-to-come = 再下 { $count } 局等級分對局
puzzle-rating-to-come = 再做 { $count } 題後顯示
next-steps = 接下來做什麼
reading-games = 正在分析你的對局…
step-mend =
    { $of ->
        [1] 上一局裡，{ $habit }。
       *[other] 最近 { $of } 局中有 { $games } 局，{ $habit }。
    }
step-own-mistakes = 你對局中的 { $count } 處失誤已成為習題。
step-due = 有 { $count } 題答錯過的習題可以重做了。
step-lesson = 下一課是「{ $title }」。
step-daily = 今天的每日一題還沒做。
step-puzzles = 做幾題練習，保持手感。
step-opponent = 挑戰第 { $level } 關的{ opponent-name }。
step-learn = 學習
step-solve = 做題
step-play = 下棋
habit-missed-five = 你漏掉了連五
habit-unblocked-four = 你沒有擋住對方的四
habit-unblocked-three = 你沒有擋住對方的活三
habit-unblocked-split-three = 你漏看了跳三
habit-missed-open-four = 你漏掉了活四
habit-foul = 你下了禁手
habit-stray = 你下得離棋子太遠
habit-double-three = 你漏看了雙活三
habit-four-three = 你漏看了四三或雙四
habit-wrong-end = 你擋錯了方向
habit-trap = 你漏看了逼禁的陷阱
habit-missed-long-win = 你漏掉了連續進攻的勝法
habit-wasted-threat = 你浪費了先手
habit-lopsided = 你誤判了交換開局
habit-allowed-long-win = 你讓對方形成了連續進攻
habit-slow = 你丟了先手
level-follows = 對手的難度隨你的等級分自動調整。
your-games = 我的對局
games-all = 全部
unfinished = 未下完
games-deleted = 已刪除
no-unfinished-games = 沒有未下完的對局
no-deleted-games = 刪除的棋譜會留在這裡，隨時可以還原
game-count = 共 { $games } 局
unreadable-game = 無法讀取這局棋
set-up-origin = 擺出的局面
pasted-origin = 貼上的棋譜
game-started = { $time } 開始
game-ended = { $time } 結束
game-changed = 最後更動於 { $time }
continue-game = 繼續下
export-game = 匯出…
delete-game = 刪除
restore-game = 還原
game-was-deleted = 已刪除這局棋。
undo-deletion = 復原刪除
put-aside = 上一局已存到「棋譜」。
way-back = 返回
put-aside-unstored = 上一局尚未儲存。
not-stored = 尚未儲存
quit-question = 不儲存就結束程式？
quit-warning = 有些對局無法存入棋譜庫，結束後就會遺失。若要保留，請按「取消」再存成檔案。
position = 局面
no-games-yet = 下過和開啟過的棋譜都會儲存在這裡

## The window: setting up

opponent = 對手
friend = 朋友
level = 難度
your-colour = 你執
alternate = 輪流
handicap = 讓子
handicap-unrated = 讓子，不計等級分
handicap-none = 無
handicap-own = 對手讓你 { $stones } 子
handicap-opponents = 你讓對手 { $stones } 子
handicap-not-here = 讓子只適用於自由開局，且對手須是朋友或指定難度的電腦。
guest = 朋友
guest-unnamed = 訪客
guest-explained = 用右上角的圓形按鈕新增玩家，即可記錄你們之間的戰績。
guest-choose = 用箭頭選擇一位玩家，本局就會計入你們之間的戰績。
board-size = 棋盤大小
smaller-board = 縮小棋盤
larger-board = 擴大棋盤
rule = 規則
start-game = 開始對局
cancel = 取消
close = 關閉
previous-of = { $name }：上一項
next-of = { $name }：下一項

## The window: openings and clocks

opening-and-clock = 開局、計時與讓子
opening-and-clock-only = 開局與計時
players-and-board = 對手與棋盤
opening = 開局
side-first = 假先
side-second = 假後
first-player = 假先方
second-player = 假後方
point-barred = 開局規則不允許
clock = 計時
for-the-game = 每局限時
for-each-move = 每手限時
time = 時間
increment = 每手加秒
no-clock-explained = 想多久都可以。
game-clock-explained = 雙方各有這麼多時間下完整局，每下一手另有加秒。逾時判負。
move-clock-explained = 每一手都須在此時間內下出，剩餘時間不累計。逾時判負。
pause-game = 暫停對局
nobody-moves = 雙方都不落子，計時也已停止。

## The window: other engines

engines = 其他引擎
engine = 引擎
watch = 觀戰
play-engine = 對弈
remove = 移除
players = 雙方
about-engines = 可以新增任何支援 Gomocup 通訊協定的程式，其檔名通常以 pbrain 開頭。它會在你的電腦上執行，請只新增可信的程式。
no-engines = 還沒有新增引擎
add-engine = 新增引擎…
choose-engine = 新增引擎
add = 新增
trying-engine = 正在測試引擎…
engine-time = 不計時對局中引擎的每手時間
no-points-at-stake = 本局不計積分。
engine-failed = 引擎已停止
restart-engine = 重新啟動引擎
show-match = 引擎對抗賽…
match-title = 引擎對抗賽
about-match = 兩個電腦對手或引擎連續對弈。每個平衡開局下兩局，交換黑白。對局存入棋譜庫，不影響積分。
match-games = 局數
match-first = 甲方
match-second = 乙方
match-time = 每手時間
start-match = 開始比賽
stop-match = 停止
another-match = 再賽一場
match-progress = 第 { $number }/{ $games } 局
match-colours = 圖中 { $name } 執黑。
match-over = 比賽結束，{ game-count }，都已存到「棋譜」。
match-goes-on = 關閉此對話方塊後比賽仍會繼續。
match-margin = { $name } 的得分率為 { $score }，真實水準很可能在 { $low } 到 { $high } 之間。
match-too-close = 目前還看不出誰更強。
match-elo = 大約相當於 { $elo } Elo。
match-one-sided = 差距太懸殊，無法換算成 Elo。
match-forfeit = 第 { $number } 局，{ $name } { $fault }，判負。
clock-millis = { $millis } ms

## The window: files

save-picture = 把棋盤儲存為圖片
choose-game = 選擇對局
games-of-file = 檔案中的對局
assumed-title = 讀取時的推斷
opening-file = 開啟中…
saving = 儲存中…
moves-copied = 已複製手順。
drop-to-open = 放開即可開啟棋譜
notes = 註解
no-comment = 點這裡撰寫註解。
open-game = 開啟棋譜
open-as-title = 開啟為
as-the-file-says = 自動
encoding = 文字編碼
skips-i = 座標跳過字母 i
rule-title = 本局規則
read-differently = 換一種方式讀取…
first-in-file = { game-count }，這是第一局
save-game = 儲存棋譜
open = 開啟
save = 儲存
replace = 取代
file-name = 檔名或路徑
file-exists = 已有同名檔案，要取代嗎？
no-system-dialog = 本系統沒有檔案對話方塊。請輸入下面這個資料夾中的檔名，或完整路徑。
in-system-dialog = 請在跳出的對話方塊中選擇檔案。
format-hint = 副檔名決定格式：.sgf 保留全部內容，.lib 是 RenLib 的格式，.psq 用於 Piskvork，.txt 只有下法。
overwrite-question = 要取代檔案嗎？
overwrite-warning = 覆寫 { $name } 會遺失其中的部分內容：{ $list }。
dropped-games = 其他 { $games } 局棋
dropped-changes = 開啟之後其他程式所做的修改
dropped-moves = 已悔掉的下法
dropped-unread = 未能讀取的部分
dropped-details = 標題、日期等其他資訊

## The window: help

how-to-play = 玩法
rules = 規則
keyboard = 鍵盤
about = 關於
help-goal = 兩人輪流把棋子下在棋盤的交叉點上，黑方先行，落子後不再移動。誰先在橫、直或斜線上連成五子，誰就獲勝。棋盤下滿仍未分勝負，則為和局。
five = 連五
help-five = 連成五子，贏得對局。
four = 四
help-four = 差一手成五，必須馬上擋。
open-three = 活三
help-open-three = 要及時阻擋，否則會變成擋不住的活四。
help-tip = 取勝的訣竅是一手棋同時形成兩個威脅，對手只能擋住一個。下錯了可以悔棋；點選手順可以回看之前的任何局面。
key-arrows = 在棋盤上移動
key-place = 落子
key-tab = 切換到下一個控制項
key-escape = 回到棋盤
key-menu = 開啟選單
about-gomoku =
    與朋友或電腦對弈的五子棋。
    自由軟體，採用 MIT 或 Apache 2.0 授權。
about-fonts = 介面字型為 Inter 和 Noto Sans CJK，採用 SIL Open Font License 1.1 授權。
about-data = 各位玩家的積分、設定和對局儲存在：

## Opening rules

opening-name =
    { $opening ->
       *[free] 自由
        [swap2] Swap2
        [swap] 交換
        [pro] Pro
        [long-pro] Long Pro
        [balanced] 隨機平衡
        [taraguchi] 塔拉山口-10
        [soosyrv] 索索夫-8
        [yamaguchi] 山口
        [rif] RIF
    }
opening-explained =
    { $opening ->
       *[free] 從第一手起可任意落子，對黑方有利。
        [swap2] 一方先擺三子，另一方選擇執黑或執白，或再擺兩子交回選擇權。
        [swap] 一方先擺三子，另一方選擇執黑或執白。
        [pro] 黑方第一子下在天元，第二子須下在中央 5 × 5 之外。
        [long-pro] 黑方第一子下在天元，第二子須下在中央 7 × 7 之外。
        [balanced] 從隨機擺出、雙方平衡的四顆棋子開始對局。
        [taraguchi] 連珠比賽規則。前五手依序下在逐步擴大的範圍內，每手之後都可交換；黑方也可改為提出十個第五手打點。
        [soosyrv] 連珠比賽規則。三手後白方可交換，再下第四手並宣告打點數，隨後黑方可交換。
        [yamaguchi] 連珠比賽規則。假先方擺三子並宣告第五手的打點數，隨後白方可交換。
        [rif] 傳統連珠比賽規則：三手可交換，五手兩打。
    }
opening-needs-room = { opening-name } 需要 { $lines } × { $lines } 或更大的棋盤。
opening-player =
    { $who ->
        [you] 你
        [computer] 電腦
        [engine] 引擎
        [friend] 你的朋友
        [first] 假先方
        [second] 假後方
       *[named] { $name }
    }
stone-colour =
    { $colour ->
        [black] 黑
       *[white] 白
    }
opening-deal = 正在擺放平衡開局…
opening-propose = { opening-player }先擺三子，再由對方選擇執黑或執白，因此要盡量平衡。第 { $number } 子是{ stone-colour }子。
opening-add = { opening-player }再擺兩子，再由對方選擇執黑或執白。第 { $number } 子是{ stone-colour }子。
opening-choose-or-add = { opening-player }選擇執黑或執白，或再擺兩子交由對方選擇。下一手輪到白方。
opening-choose = { opening-player }選擇執黑或執白。下一手輪到白方。
opening-stone-on-centre = { opening-player }將第一子下在天元。
opening-stone-within = { opening-player }在中央 { $lines } × { $lines } 之內下第 { $number } 手（{ stone-colour }子）。
opening-fourth = { opening-player }在任意位置下第 4 手（白子）。
opening-count = { opening-player }宣告黑方第五手的打點數。打點越多，對黑方越不利。
opening-swap = { opening-player }可繼續執{ stone-colour }，或交換。
opening-swap-or-offer = { opening-player }可繼續執黑或交換，再由黑方下第 5 手；也可確定執黑，提出十個打點。
opening-offer = { opening-player }標出供白方選擇的第五手打點，各點不得對稱：已標 { $made } 個，共需 { $count } 個。再選一次可撤回。
opening-pick = { opening-player }從這些打點中選定黑方的第五手：{ $offers }。
opening-offers-due = 黑方第五手須提出 { $count } 個打點。
opening-settled = { opening-player }是{ colour }。下一手輪到白方。
opening-answer-anywhere = 白方可任意落子。
opening-dealt = 開局已擺好，輪到黑方。
opening-centre = 第一子須下在天元。
opening-outside = 黑方第二子須下在中央 { $lines } × { $lines } 之外。
opening-choose-first = 請先選擇執黑或執白。
opening-within = 這一子須下在中央 { $lines } × { $lines } 之內。
opening-count-first = 請先宣告打點數。
opening-pick-an-offer = 請從打點中選擇一個。
opening-twin = 不能打在 { $point }：局面對稱，它與 { $twin } 是同一個打點。
opening-barred = 不能下在 { $point }。{ $demand }
choice-black = 執黑
choice-white = 執白
choice-add = 再擺兩子
choice-keep = 續執{ stone-colour }
choice-swap = 交換
choice-ten = 十打點
choice-count = { $count } 個打點
chose-colour = { opening-player }選擇執{ stone-colour }。
chose-to-add = { opening-player }選擇再擺兩子。
chose-ten = { opening-player }選擇提出十個打點。
chose-count = { opening-player }宣告 { $count } 個打點。
chose-offer = { opening-player }打點 { $point }。
point-offered = 第五手打點
judged-early-swap = 雙方在此交換。
judged-even = 此後雙方正確應對時，黑方勝率為 { $chance }，執哪一方都可以。
judged-colours =
    { $choice ->
        [right] 這個開局{ colour }勝率為 { $chance }，選擇{ colour }是對的。
        [wrong] 這個開局{ colour }勝率為 { $chance }，不該選擇{ other-colour }。
       *[none] 這個開局{ colour }勝率為 { $chance }。
    }
judged-offers-sound = 黑方的打點選得妥當。
judged-offers-weak = 黑方應打 { $better }（{ $better_chance }），而不是 { $point }（{ $chance }）。
judged-pick-sound = 白方選得好：{ $point } 之後黑方勝率為 { $chance }。
judged-pick-weak = 白方應選 { $better }，那樣黑方勝率是 { $better_chance }，而不是 { $chance }。

## Clocks

clock-none = 不計時
clock-minutes = { $minutes } 分
clock-seconds = { $seconds } 秒
clock-per-move = 每手 { $time }
clock-of-colour = { colour }剩餘時間：{ $time }
clock-low = { colour }的時間不多了。

## What another engine did wrong

engine-fault = { $name } { $fault }。棋局保持原樣，積分不受影響。
engine-not-added = 未能新增 { $name }：它{ $fault }。請選擇支援 Gomocup 通訊協定的程式。
engine-added = 已新增 { $name }。
engine-missing = { colour }的引擎不在你的清單中，改由你來下。
fault-start = 無法啟動（{ $cause }）
fault-crashed = 沒有回應就結束了
fault-hung = 沒有在時限內回應
fault-flooded = 不斷輸出卻沒有回應
fault-refused = 回應了「{ $line }」
fault-off-board = 試圖下在棋盤之外的 { $x },{ $y }
fault-illegal = 試圖違規落子（{ refusal-clause }）

## Hints and warnings

hint-make-five = 你可以連成五子。
hint-answer = { colour }有{ row-name } { $span }。
hint-make-open-four = 你可以下出擋不住的四。
hint-forced-win = 你有 { $moves } 手的必勝下法。
hint-danger = { colour }正在做殺，不防守就會形成必勝。
hint-make-threat = 你可以做出對方必須防守的威脅。
hint-build = 目前沒有急迫的地方。找一個能兼顧兩條線的點。
hint-when-lost = { $hint }不論你怎麼下，對方都必勝。
hint-ask-again = 再要一次提示，就會指出落點。
hint-play-at = 下在 { $point }。
hint-play-to-make = 下在 { $point }，形成{ tactic }。
shape =
    { $shape ->
       *[double-three] 雙活三
        [four-three] 四三
        [open-four] 活四或雙四
        [five] 連五
    }
shape-for-colour = { colour }可成{ shape }
warning-title = 下 { $played } 必敗
warning-could-hold = 原本還有防守的辦法。
warning-could-resist = 雖然沒找到守得住的下法，但遇到威脅還是要先防守。

## Verdicts on moves

verdict =
    { $verdict ->
        [opening] 開局
        [best] 最佳
       *[good] 正常
        [inaccuracy] 緩手
        [mistake] 失誤
        [missed-win] 漏殺
        [losing] 敗著
    }
verdict-sign =
    { $verdict ->
        [inaccuracy] 緩手
        [mistake] 失誤
        [missed-win] 漏殺
       *[other] { verdict }
    }
judgement =
    { $verdict ->
        [opening] 第 { $number } 手屬於開局
        [best] 第 { $number } 手是最佳下法
       *[good] 第 { $number } 手沒有損失
        [inaccuracy] 第 { $number } 手是緩手
        [mistake] 第 { $number } 手是失誤
        [missed-win] 第 { $number } 手漏殺
        [losing] 第 { $number } 手是敗著
    }
judgement-decisive = 第 { $number } 手輸掉了這局棋
judgement-no-return = 第 { $number } 手之後無可挽回
judgement-turning-point = 第 { $number } 手是轉折點
turning-point = 轉折點是第 { $number } 手，{ colour }的勝率從 { $before } 降到 { $after }。
judgement-already-lost = 第 { $number } 手時敗局已定
better-wins = 下 { $point } 就能取勝。
better-holds = 下 { $point } 可以守住。
better-move = 下 { $point } 更好。
better-resists = 最頑強的是 { $point }。
consequence-five = { colour }下 { $played } 連成五子。
consequence-won = { $played } 之後，{ colour }必勝。
consequence-lost = { other-colour }已經必勝。
consequence-chances = { $played } 之後，{ colour }的勝率為 { $after }。
forced-five = { colour }下 { $first } 即成連五。
forced-win = { colour }從 { $first } 開始，有 { $moves } 手的必勝下法。
lost-from-start = 這局棋一開始就輸了
lost-from-start-proved = { colour }還沒有任何挽救的機會，{ other-colour }就已經必勝。
lost-from-start-estimated = 自始至終都沒有找到能挽救{ colour }的下法。
lost-in-opening = 開局決定了勝負
lost-in-opening-detail = 前 { $stones } 子之後{ colour }幾乎沒有機會，關鍵在於選擇哪一方。
undecided = 沒有哪一手輸掉這局棋
undecided-detail = 盤面上還沒有分出勝負。
finding-no-win = 這裡沒有靠連續活三、衝四取勝的下法，也沒有找到其他必勝下法。
finding-unknown = 沒有找到必勝的下法，但不排除有更深的。
threat =
    { $moves ->
        [1] { colour }下一手就能在 { $first } 連五。
       *[other] { colour }威脅從 { $first } 開始，{ $moves } 手取勝。
    }
threat-none = { colour }沒有靠連續活三、衝四取勝的威脅。
threat-unknown = 沒有找到{ colour }的威脅，但不排除有更深的。
defences =
    { $count ->
        [1] 只有 { $points } 能防住。
       *[other] 這些點能防住：{ $points }。
    }
defences-many = 有 { $count } 個點能防住。
defences-none = 已經防不住了。
defences-undecided = 另有 { $count } 個點未能算清。
accuracy = 準確度
key-moments = 關鍵手
key-moment = 關鍵手：第 { $number } 手
no-mistakes = 沒有發現失誤。
praise-found-win = { colour }從第 { $number } 手起一路必勝。
praise-blocked = { colour }擋住了 { $count } 次威脅。
praise-best-moves = { colour }有 { $count } 手是最佳下法。
praise-sound-moves = { colour }有 { $count } 手下得很穩。
reviewing = 覆盤中… { $done }
review-columns = 每手棋、之後黑方的勝率及評價：
review-accuracy = 準確度：黑方 { $black }，白方 { $white }。
verdict-with-better = { verdict }（應下 { $point }）
verdict-with-stubborn = { verdict }（最頑強：{ $point }）
outlook-five = 連五
outlook-wins = { $moves } 手勝
outlook-loses = { $moves } 手敗
outlook-sign-win = 勝
outlook-sign-loss = 敗
best-moves = 推薦下法
ways-on =
    { $count ->
        [0] 已到最後一手
        [1] 下一手
       *[other] { $count } 種變化
    }

## Reasons

tactic =
    { $tactic ->
        [nothing] 閒棋
        [open-two] 活二
        [closed-three] 死三
        [two-lines] 兩條可發展的線
        [open-three] 活三
        [double-three] 雙活三
        [four] 衝四
        [four-three] 四三
        [double-four] 雙四
        [open-four] 活四
       *[five] 連五
    }
tactic-name =
    { $tactic ->
        [nothing] 閒棋
        [open-two] 活二
        [closed-three] 死三
        [two-lines] 兩條線
        [open-three] 活三
        [double-three] 雙活三
        [four] 衝四
        [four-three] 四三
        [double-four] 雙四
        [open-four] 活四
       *[five] 連五
    }
row-name =
    { $row ->
        [four] 四
       *[other] 活三
    }
finish = { $point } 的{ tactic }
finish-forbidden = { $point } 的衝四，而唯一的防點 { $block } 是黑方的{ foul }禁手
reason-forbidden = 這個點是黑方的{ foul }禁手。
reason-missed-win =
    { $moves ->
        [1] { colour }原本可以取勝，只要下出 { $finish }。
       *[other] { colour }原本可以從 { $first } 開始取勝，一路下到 { $finish }。
    }
reason-unanswered = 這手棋沒有擋住{ colour } { $span } 的{ row-name }。
reason-wrong-block =
    { $moves ->
        [1] 擋在這一邊，{ colour }就能下出 { $finish }。
       *[other] 擋在這一邊，{ colour }就能一路下到 { $finish }。
    }
reason-allows =
    { $moves ->
        [1] 這手棋讓{ colour }下出 { $finish }。
       *[other] 這手棋讓{ colour }從 { $first } 開始，以 { $moves } 手一路逼到 { $finish }。
    }
reason-spent = 這手{ tactic }用掉了一個先手，{ colour }擋在 { $point } 即可。
reason-spent-and-helps = 這手{ tactic }用掉了一個先手，還讓{ colour }在 { $point } 多了一顆有用的子。
reason-stray = 這顆子遠離戰場，既沒有形成威脅，也沒有擋住威脅。
reason-concedes = { $concession }。
reason-concedes-with-remedy = { $concession }；{ $remedy }。
concession =
    { $tactic ->
        [nothing] 這手棋讓{ colour }佔到 { $point }
       *[other] 這手棋讓{ colour }在 { $point } 形成{ tactic }
    }
concession-spoils = 這手棋讓{ colour }佔到 { $point }，那是{ other-colour }形成{ tactic }的要點
concession-threatens =
    { $moves ->
        [1] 這手棋讓{ colour }下到 { $point }，下一手就有 { $finish }
       *[other] 這手棋讓{ colour }下到 { $point }，威脅一路下到 { $finish }
    }
remedy-takes-point = 應該先佔住這個點
remedy-spoils = 下 { $better } 就能破壞它
remedy-makes = 下 { $better } 可以搶先形成{ tactic }
remedy-denies = 下 { $better } 可以不讓{ colour }在那裡形成{ tactic }
reason-lopsided =
    { $choice ->
        [right] 這個開局不平衡：{ colour }的勝率有 { $chance }，選擇方也正確地選了{ colour }。
        [wrong] 這個開局{ colour }的勝率有 { $chance }，選擇方不該選{ other-colour }。
        [added] 這個開局{ colour }的勝率有 { $chance }，選擇方原本可以直接選{ colour }，不必再加兩子。
       *[none] 這個開局不平衡：{ colour }的勝率有 { $chance }。
    }
walkthrough-title = { colour } { $moves } 手取勝
walkthrough-start = 從這裡開始，輪到{ colour }。
step-makes = { colour }在 { $point } 形成{ tactic }。
step-quiet = { colour }在 { $point } 做棋，還沒有活三或衝四。
step-forced-block = { colour }只能在 { $point } 擋四。
step-block = { colour }在 { $point } 擋三。
step-blocks-and-makes = { colour }必須在 { $point } 擋四，同時形成{ tactic }。
step-blocks-one = { colour }擋在 { $point }，但還有另一個威脅。
step-cannot-block = 只有 { $block } 能擋四，但那是黑方的禁手。
step-ignores = { colour }下在 { $point }，威脅仍然存在。
step-defence = { colour }在 { $point } 防守。
step-name-quiet = 做棋
step-name-forced-block = 擋四
step-name-block = 擋三
step-name-block-and = 擋四兼{ tactic-name }
step-name-blocks-one = 只能擋一處
step-name-no-block = 沒有擋住
step-name-defence = 防守
trial-invitation = 點選棋盤，可以替{ other-colour }試試別的防法。
trial-checking = 正在尋找對 { $point } 的應手…
trial-refuted = { $point } 也防不住。
trial-unproved = { $point } 之後的必勝下法太深，一時沒有找到。

## Puzzles: the topics, and then a title and a detail for each stage of an attempt

topic-five = 一步連五
topic-fours = 追四勝
topic-threats = 活三衝四
topic-defence = 防守
topic-trap = 逼禁
topic-split = 跳三跳四
topic-double-three = 雙活三
topic-four-three = 四三
topic-double-four = 雙四
topic-which-end = 擋哪一頭
topic-counter-four = 衝四反擊
topic-quiet = 做棋
puzzle-difficulty = 本題難度 { $rating }
puzzle-rule = { rule-name }：{ rule-summary }。
drill-win = { colour } { $moves } 手勝
drill-win-detail = 你是{ colour }，一直下到連成五子。
drill-hold = { colour }先行防守
drill-hold-detail = 你是{ colour }，{ other-colour }就要取勝了。找一手棋守住。
drill-improve = 輪到{ colour }
drill-improve-detail = 找出這裡最好的下法之一。
drill-answer-detail = 找出{ other-colour }的威脅並應對。
drill-checking = 驗算中…
drill-checking-detail = 正在尋找{ other-colour }最強的應手。
drill-defended = 好棋！
drill-defended-detail = { other-colour }擋在 { $reply }。請繼續。
drill-detour = 這樣也能贏，但太慢了
drill-detour-detail = 有快得多的勝法。按「再試一次」去找，也可以接著下。
drill-won = 答對了
drill-won-detail = 五子連珠。
drill-right = 答對了！
drill-wrong = 不太對
quiz-makes =
    { $tactic ->
        [nothing] { $point } 沒有連成能發展的線。
       *[other] { $point } 形成了{ tactic }。
    }
quiz-allowed = { $point } 不是禁手。
drill-shown-point = 答案是 { $point }。
drill-held = { $point } 守住了
drill-held-detail = 沒有找到{ other-colour }必勝的下法。
drill-answered = { $point } 擋下了這個威脅
drill-answered-detail = 這局也許仍然會輸，但遇到威脅還是要先防守。
drill-refuted = { $point } 會輸
drill-slipped = { $point } 錯過了勝機
drill-unproved = { $point } 看起來很強
drill-unproved-detail = 但無法證明它必勝。請找更確定的下法，這次不算答錯。
drill-weak = 還有比 { $point } 更好的棋
drill-shown = 答案
drill-chance = 這樣{ colour }的勝率是 { $chance }。

## Ratings and past games

match-me = 配對對手
rating-provisional = ~{ $value }
rated-provisional = 等級分 ~{ $value }
rated = 等級分 { $value }
history-point =
    { $game ->
        [0] 開始時：{ $value }
       *[other] 第 { $game } 局後：{ $value }
    }
past-winner =
    { $colour ->
        [black] 黑勝
       *[white] 白勝
    }
rule-and-size = { rule-name } · { $size } × { $size }
changed-since-saved = 未存回檔案

## Opening and saving

saved-to = 已儲存到 { $path }
not-saved = 無法儲存 { $path }：{ $cause }。
not-readable = 未儲存 { $path }，因為儲存後將無法再開啟：{ $cause }。
not-opened = 無法開啟 { $path }：{ $cause }。
not-pasted = 無法開啟貼上的文字：{ $cause }。
flaw-impossible = 第 { $number } 手無法落子，棋譜只顯示到這一手之前：{ refusal }
flaw-played-on = 第 { $number } 手已經獲勝，但棋譜仍有後續下法。
write-not-in-turn = .{ $format } 檔案無法儲存本局的虛手或擺子，請使用 SGF。
write-no-moves = 沒有可寫入的下法。
write-binary = .{ $format } 檔案不是文字檔，必須指定檔名。
write-not-in-encoding = 有些文字無法以檔案的編碼 { $name } 寫入。如果檔案原有的文字是亂碼，請用「{ open-file-as }」換一種編碼；否則請存成 SGF。
write-not-fifteen = RenLib 檔案只能儲存 15 × 15 的棋盤。請用 SGF。
left-out = .{ $format } 檔案不包含：{ $list }。SGF 可以儲存全部內容。
loss-variations = 變化
loss-notes = 註解和標記
loss-names = 棋手姓名
loss-kinds-of-mark = 標記的形狀
loss-facts = 賽事和日期
loss-result = 對局結果
loss-size-and-rule = 棋盤大小和規則
games-in-file = { $name } 中有 { $count } 局棋
games-in-pasted-text = 貼上的文字中有 { $count } 局棋

## Why the system refused a file

io-not-found = 檔案或資料夾不存在
io-denied = 沒有權限
io-full = 磁碟已滿
io-read-only = 磁碟為唯讀
io-is-folder = 這是一個資料夾
io-not-folder = 路徑中應為資料夾的位置是一個檔案
io-busy = 另一個程式正在使用

## Why a game file was refused

read-empty = 檔案是空的
read-unknown-format = 它不是已知格式的棋譜（SGF、psq、rec、RenLib、RenjuNet、pos、sav、PlayOK、文字棋盤，或 h8 i9 這樣的下法）
read-link-without-moves = 連結中沒有下法，本程式也不會上網擷取。請從該網頁複製下法，或下載棋譜檔案
read-at-byte = 第 { $byte } 位元組處，{ $problem }
read-at-line = 第 { $line } 行，{ $problem }
limit-bytes = 檔案超過 { $most } MiB
limit-games = 棋局超過 { $most } 局
limit-moves = 下法超過 { $most } 手
limit-notes = 註解和標記超過 { $most } 個
limit-depth = 有變化的深度超過 { $most } 層
problem-cut-short = 檔案在對局中途就結束了
problem-not-a-move = 「{ $text }」不是下法
problem-size = 棋盤大小為「{ $text }」，但只支援 5 至 22 路的正方形棋盤
problem-not-xml = 內容不是 XML
problem-move-number = 手數「{ $text }」與前面的下法對不上，可能漏了一手
problem-out-of-turn = 「{ $text }」不屬於輪到行棋的一方
problem-signs = 棋盤圖中表示棋子的符號超過兩種：{ $text }
problem-diagram-row = 棋盤圖的「{ $text }」這一列有無法辨識的符號，或長度與其他列不同
problem-numbers = 這些數字可能從 0 也可能從 1 數起。請用 h8 i9 這樣的座標書寫

## What was assumed in reading a game file

assumed-rule = 棋譜未註明規則，以「{ rule-name }」處理。
assumed-rule-played-on = 棋譜未註明規則，而第 { $number } 手連成一線後對局仍在繼續，以「{ rule-name }」處理。
assumed-rule-foul = 棋譜未註明規則，而對局以黑方禁手結束，以「{ rule-name }」處理。
assumed-size = 棋譜未註明棋盤大小，以 { $size } × { $size } 處理。
assumed-encoding = 姓名和註解以推測的 { $name } 編碼讀取。
assumed-from-zero = 棋譜中有座標 0，因此列和欄都從 0 算起。
assumed-off-board = 第 { $number } 手無法落子，棋譜只顯示到這一手之前：「{ $written }」在棋盤之外。
assumed-ends-early = 棋譜庫提前結束，可能缺少部分變化。
assumed-leftover = 棋譜庫在第 { $byte } 位元組處結束，檔案的其餘部分沒有讀取。
assumed-cut-off = 棋譜在第 { $line } 行中斷，可能缺少下法。
assumed-broken-xml = 資料庫在第 { $line } 行損毀，其後的對局未讀取。
assumed-skipped = 第 { $line } 行的「{ $text }」當作文字，不作為下法。
assumed-unread = 第 { $line } 行的「{ $text }」無法辨識，已略去。
assumed-stops-at = 第 { $line } 行的「{ $text }」不是下法，該變化到此為止。
assumed-unclosed = 第 { $line } 行缺少右方括號，已補在後續內容之前，否則會漏掉資訊，或讓一方連下兩手。
assumed-unescaped = 第 { $line } 行的一個右方括號當作註解或姓名的一部分處理。
assumed-moves-twice = 第 { $line } 行{ colour }連下兩手，可能漏了一手。
assumed-new-game = 第 { $line } 行視為另一局的開始。若是同一局，請把下法寫在同一行。
assumed-same-game = 第 { $line } 行視為同一局的後續。若是另一局，請以「1.」開頭。
assumed-not-understood = 棋譜中的規則或結果「{ $text }」無法辨識。
assumed-diagram-alone = 棋盤圖旁的下法與圖不符，只讀取了棋盤圖。
assumed-numbers = 這些數字依序當作欄和列，從左上角的 { $origin } 算起。
assumed-more = 這一局還有更多同類問題，未逐一列出。
assumed-bad-bytes = 部分文字不是有效的 { $name }，姓名或註解可能是亂碼。請換一種編碼試試。
assumed-unknown-site = 連結來自未知網站，其中像下法的部分當作棋譜讀取。
assumed-lone-sign = 第 { $line } 行的「{ $text }」視為分隔符號。若表示虛手，請寫「pass」。
assumed-bad-games = 檔案中有 { $count } 局未能讀取。第一處：{ $cause }。

## Trouble with the player's own data

subject =
    { $subject ->
       *[score] 積分
        [settings] 設定
        [library] 棋譜庫
        [puzzles] 習題進度
        [best-times] 最佳成績
        [players] 玩家名單
        [catalogue] 匯入的棋譜
    }
trouble-restored = { subject }檔案已損毀。已改用最近一份完好的副本。損毀的檔案保留在 { $path }
trouble-damaged = { subject }檔案已損毀。沒有完好的副本，已重新開始。損毀的檔案保留在 { $path }
trouble-newer = { $path } 來自較新版本的 Gomoku，不會更動它。可以繼續下棋，但{ subject }不會儲存。
trouble-unreadable = 無法讀取 { $path }：{ $cause }。可以繼續下棋，但{ subject }不會儲存。
trouble-not-saved = 無法將{ subject }儲存到 { $path }：{ $cause }。可以繼續下棋。
trouble-game-lost = 無法從棋譜庫讀取這局棋，其他棋譜不受影響。
trouble-not-migrated = 有 { $games } 局舊版本儲存的棋無法讀取，檔案仍在 { $path }
trouble-library-restored = 找不到棋譜庫，已改用它的備份，其中可能缺少最近的對局。
trouble-library-caught-up = 棋譜庫比它的備份舊。較新的對局已經找回。
trouble-game-split = 另一個視窗也修改了這一局。兩個版本都已存到「棋譜」。
trouble-old-score = 發現了重新開始之前的積分檔案。它未被使用，已儲存為 { $path }
trouble-writing-stopped = 程式發生錯誤，已無法繼續儲存。請把對局存成檔案，再重新啟動 Gomoku。
trouble-no-directory = 找不到存放資料的資料夾，因此不會儲存任何內容。可用 --data-dir 指定。

## The command line

no-display = 沒有可用的圖形顯示，無法開啟視窗。
built-without-window = 此版本編譯時未包含視窗介面。
try-the-terminal = 要在終端機裡下棋，請執行 `gomoku play`。
neither-file-nor-command = 沒有名為 { $file } 的檔案或指令。請參閱 `gomoku --help`。
standard-input = 標準輸入
convert-would-shrink = { $name } 同時也是輸入檔案，這樣會遺失{ $list }。請寫入另一個檔案，或加上 --force。
match-not-an-entrant = 「{ $name }」既不是 1 到 10 的難度，也不是能啟動的程式（{ $cause }）。
match-output-exists = { $name } 已有內容。請換一個檔案，或加上 --force 覆寫它。
match-running-score = { $number }/{ $games }  { $game }（{ $tally }；得分率約 { $low } 至 { $high }）
match-result = { $first } 對 { $second }：{ $tally }
more-messages = 還有更多類似的訊息。用 --game N 可檢視某一局的訊息。
games-shown = 共 { $total } 局，只列出最近 { $shown } 局。用 --limit 可列出更多。
no-games-found = 棋譜庫中沒有這樣的棋譜。
cannot-print = 無法寫入輸出：{ $cause }。
cannot-read-input = 無法讀取輸入：{ $cause }。
not-a-point = 「{ $typed }」不是有效的點，格式應為 h8。
bad-move = 第 { $number } 手無法落子：{ refusal }
unknown-output-format = 無法確定 { $name } 的格式。請以 .sgf、.psq、.lib、.svg、.png、.html 或 .txt 結尾，或使用 --to。
moves-are-no-file = 沒有名為 { $moves } 的檔案。如果是下法，請使用 --moves "{ $moves }"。
no-such-game = 沒有第 { $number } 局：最後一局是第 { $games } 局。
first-of-many = 檔案中有 { $games } 局棋，這是第一局。`gomoku show --list` 可列出全部，--game N 可選擇一局。
show-moves = 手順（{ $count }）：{ $names }
show-tree = 全部變化：下法 { $moves } · 註解 { $comments } · 標記 { $labels }
show-forbidden = 黑方禁手（#）：{ $points }
show-forbidden-point = { $point }（{ foul }）
solve-win = { colour }必勝：{ $line }
solve-no-fours = { colour }沒有追四勝。
solve-no-threats = { colour }無法靠連續進攻取勝。
solve-no-win = { colour }在這裡無法取勝。
defend-threat = 如果不防守，{ colour }必勝：{ $line }
defend-undecided = 未能算清：{ $points }。使用 --kind vcf 或 vct 時，可以增大 --time-ms 再試。
solve-unknown = 未知：搜尋結束時還沒有結論。可以增大 --time-ms 再試。
solve-already-five = 局面中已有獲勝的連線。
bench-result = { $nodes } 個節點，每秒 { $speed } 個
sheet-points = 積分：{ $points }
sheet-computer = 與電腦對局：{ $tally }
sheet-below-levels = { below-levels }：{ $tally }
sheet-level = { numbered-level }：{ $tally }
sheet-streak = 連勝：{ $streak }（最高 { $best }）
sheet-people = 雙人對局：{ $tally }
sheet-rating = 等級分：{ $rating }

## The game in the terminal

terminal-help =
    輸入一個點（如 c4），或它的列號和欄號（如 4 3）。
    指令：undo 悔棋，redo 重做，hint 提示，pass 虛手，draw 提和，resign 認輸，save 檔名 儲存，help 說明，quit 結束。悔棋或提示後，本局不計等級分。
terminal-handicap = 讓子已擺在棋盤上。本局計積分，不計等級分。
terminal-seat = { colour }（{ $mark }）：{ $who }
terminal-computer = 電腦，{ $strength }
terminal-engine = 其他引擎
terminal-you = 你
terminal-person = 玩家
terminal-to-move = 輪到{ colour }（{ $mark }）
terminal-choose = 請輸入 black（執黑）或 white（執白）
terminal-choose-or-add = 請輸入 black（執黑）、white（執白）或 add（再擺兩子）
terminal-after-the-game = undo 悔棋，save 檔名 儲存，或 quit 結束
terminal-thinking = 電腦思考中…
terminal-played = { colour }下在 { $point }。
terminal-hint = 提示：{ $point }
terminal-score = 積分：{ $points }（{ $change }）
terminal-unreadable = 無法辨識「{ $typed }」。請輸入一個點（如 c4）、列號和欄號，或 help。
terminal-off-board = { $typed } 在棋盤之外。列號和欄號為 1 至 { $size }，字母為 a 至 { $last }。
terminal-save-needs-file = 請指定檔名，例如：save game.sgf
terminal-nothing-to-choose = 現在不能做這個選擇。
terminal-no-hint = 開局的這一步沒有提示。
terminal-undo-limit = 最多只能悔兩手棋。
terminal-nothing-to-undo = 沒有可以悔的棋。
terminal-nothing-to-redo = 沒有可以重做的棋。
terminal-game-over = 對局已經結束。

## Minesweeper

mines-field = 雷區
mines-left = 剩餘地雷
mines-timer = 時間
mines-best-time = 最佳成績
mines-custom = 自訂…
mines-rows = 列數
mines-columns = 欄數
mines-mines = 地雷
mines-show = 顯示地雷（練習）
mines-back = 返回五子棋
mines-click-to-resume = 點選或按 P 繼續
mines-goal = 翻開所有沒有地雷的格子。數字表示它周圍的地雷數。
mines-open = 翻開格子
mines-open-keys = 左鍵 · Enter
mines-flag = 插旗
mines-flag-keys = 右鍵 · F
mines-open-around = 翻開周圍
mines-open-around-keys = 點選數字
mines-try-the-terminal = 要在終端機裡玩，請執行 `gomoku mines --terminal`。
mines-terminal-help =
    輸入列和欄（如 `3 5`）翻開該格；若該格的數字周圍已插夠旗，則翻開其周圍。
    `flag 3 5` 或 `f 3 5` 插旗或拔旗。還可輸入：new（新局）、help（說明）、quit（結束）。
    # 未翻開，F 旗，* 地雷，X 踩中的地雷，! 插錯的旗。
mines-ask-for-cell = 列和欄
mines-play-or-exit = 再玩（Play）還是結束（Exit）？
mines-type-play-or-exit = 輸入 `play` 再玩一局，或輸入 `exit` 結束。
mines-no-best-times = 還沒有最佳成績。
field-standard = 密集
field-beginner = 初級
field-intermediate = 中級
field-expert = 高級
field-custom = 自訂
field-layout = { $columns } × { $rows } · { mine-count }
mine-count = { $mines } 顆地雷
field-bad-rows = 列數須在 { $least } 到 { $most } 之間。
field-bad-columns = 欄數須在 { $least } 到 { $most } 之間。
field-bad-mines = 這個大小的雷區，地雷數須在 1 到 { $most } 之間。
mines-won-best = 你贏了，刷新最佳成績！
mines-won-practice = 你贏了（練習）。
mines-won = 你贏了！
mines-lost = 踩到地雷，你輸了。
mines-practice = 練習不計最佳成績。
mines-first-is-safe = 第一格一定安全。
mines-to-go = 還剩 { $count } 個安全格
cell = 第 { $row } 列第 { $column } 欄，{ $state }
cell-closed = 未翻開
cell-flag = 已插旗
cell-empty = 空白
cell-number = 周圍 { $count } 顆地雷
cell-mine = 地雷
cell-exploded = 踩中的地雷
cell-wrong-flag = 插錯的旗
mines-outside = 超出雷區範圍。列是 1 到 { $rows }，欄是 1 到 { $columns }。
mines-flagged = 該格插著旗。再插一次即可拔掉。
mines-already-open = 該格已經翻開。
mines-unsatisfied = 該格已經翻開。要翻開其周圍，需在旁邊插 { $mines } 面旗，現有 { $flags } 面。
mines-unreadable = 「{ $typed }」不是列和欄，格式應為 `3 5`。輸入 `help` 可查看說明。

## Players

player-one = 玩家 1
players-title = 玩家
switch-player = 玩家：{ $name }
who-is-playing = 誰在下棋？
manage-players = 新增、改名或移除…
show-players = 玩家…
about-players = 每位玩家都有自己的積分、等級分、棋譜、習題和課程進度。
new-name = 新玩家的名字
player-name = { $name }的新名字
rename = 改名
their-record = 與你對局：{ $tally }
playing-now = 目前玩家
your-record = 你：{ $tally }
play-as = 切換
name-empty = 玩家需要一個名字。
name-too-long = 名字最多 { $most } 個字元。
name-taken = 已有玩家叫這個名字。
player-removed = { $name }（已移除）
bring-back = 恢復
last-player = 不能移除最後一位玩家。
now-playing = 現在是{ $name }在下棋。
switch-unstored = 有些對局尚未儲存。請先將其儲存到檔案，再切換玩家。
player-line = { $name }：積分 { $points }，等級分 { $rating }
against-player = { $tally }（對手：{ $name }）
against-oneself = --against 須指定另一位玩家。
player-added = 已新增玩家「{ $name }」。
player-added-again = 已新增玩家「{ $name }」。要恢復已移除的同名玩家，請在視窗中開啟「對局 → 玩家…」。
player-not-added = 無法儲存玩家名單，因此未能新增玩家「{ $name }」。

## The first game

welcome = 連成五子就贏
welcome-detail = 點選兩條線的交叉點即可落子。
new-to-the-game = 第一次玩？
i-know-the-rules = 我會下
how-strong = 你的棋力如何？這會決定你從十位對手中的哪一位開始。
strength-casual = 偶爾玩玩
strength-good = 常贏朋友
strength-club = 認真鑽研
hide-tips = 隱藏提示
start-lesson = 去上課
lesson-invitation = 下得好！到「{ $title }」這一課學個新招吧。
tip-build = 連成五子就贏
tip-build-detail = 你是{ colour }。把自己的棋子連起來：橫、直、斜都可以。
tip-blocked = 擋得好！
tip-blocked-detail = 危險解除了。接著連你自己的棋子吧。
tip-three = 快擋住活三！
tip-three-detail = { other-colour }有三子，兩頭都空著（{ $span }）。再下一子就成了兩頭都能連五的四，而你只能擋一頭。請下在它旁邊的藍圈圓點上。
tip-four = 快擋住四！
tip-four-detail = { other-colour }已有四子（{ $span }），再下一子就贏了。請下在菱形標記上。
tip-too-late = 兩處都能連五
tip-too-late-detail = { other-colour }在兩個菱形標記上都能連五，而你只能擋一個。按「悔棋」，早一步去擋。
tip-open-four = 連成四！
tip-open-four-detail = 下在你的三子旁邊、和你同色的藍圈圓點上。兩頭都空著的四是擋不住的。
tip-double = 一子兩用
tip-double-detail = 下在和你同色的藍圈圓點上，一子就有兩個威脅，對方只能擋一個。
tip-five = 現在就能贏！
tip-five-detail = 你已有四子。下在和你同色的菱形標記上，連成五子。

## The course. assets/course.txt names these: each lesson has a title, an idea and a moral, and each exercise a task.

title-five = 連五
idea-five = 橫、直、斜任一方向連成五子即獲勝。
moral-five = 連成五子就贏了。
title-four = 擋住四
idea-four = 再下一子就能連五的棋型叫做「四」。不擋，下一手就輸了。
moral-four = 能連五就連五；不能，就立刻擋住對方的四。
title-open-three = 活三
idea-open-three = 兩頭都有空位的三子叫做「活三」。它能長成兩頭都空的「活四」。
moral-open-three = 活三會變成活四，而活四只擋得住一頭。
title-stop-three = 防守活三
idea-stop-three = 兩頭都有空位的三子叫做「活三」。等它再長一子，你就擋不住兩頭了。
moral-stop-three = 見到活三要馬上應對，除非你比對方更快。
title-closed-three = 死三
idea-closed-three = 一頭已被擋住的三叫做「死三」，又稱「眠三」。它只能變成一子就擋得住的「死四」，也就是「衝四」。
moral-closed-three = 活三很急，死三可以等。
title-split = 跳三跳四
idea-split = 中間空一格的三和四威力一樣，卻更難發現。
moral-split = 空位兩邊的棋子要一起數。
title-double-three = 雙活三
idea-double-three = 一個活三擋得住，兩個就擋不住了。
moral-double-three = 多留意兩條線的交點。
title-four-three = 四三
idea-four-three = 一子同時形成衝四和活三。對方必須擋四，活三隨即取勝。
moral-four-three = 四三讓對方來不及做任何事。
title-which-end = 擋哪一頭
idea-which-end = 活三有兩三個擋點。要選同時妨礙對方下一步進攻的那個。
moral-which-end = 擋在對方還有後續棋子的那一邊。
title-fours = 追四勝
idea-fours = 每次衝四，對方都只有一種應法。所以可以一個接一個地衝，直到形成雙重威脅，這叫做「追四勝」。
moral-fours = 每次衝四留下的棋子，都能為下一次所用。
title-counter-four = 衝四反擊
idea-counter-four = 衝四比活三快。擋活三之前，先看看自己有沒有衝四。
moral-counter-four = 留著自己的死三：需要的時候，每一個都是一次先手。
title-quiet = 做棋
idea-quiet = 先手總會用完。「做棋」不成三也不成四，卻準備好了一手擋不住的進攻。
moral-quiet = 用掉先手之前，先看看能不能再加一子，讓它更有力。
title-first-moves = 開局幾手
idea-first-moves = 中央的棋子四面都有空間，互相靠近的棋子才能連成線。
moral-first-moves = 靠近中央，讓每一子都在兩條線上發揮作用。
title-fouls = 禁手
idea-fouls = 在連珠規則下，黑方不得一子形成三三、四四或長連。
moral-fouls = 黑方唯一可用的雙重威脅是四三。白方沒有禁手。
title-traps = 逼禁
idea-traps = 白方可以衝四，讓唯一的擋點正好是黑方的禁手。禁手點用叉標出。
moral-traps = 執白時，把衝四對準黑方的禁手點。
title-swap2 = Swap2
idea-swap2 = 一方先擺三子。另一方選擇執黑或執白，或再加兩子，把選擇權交回。
moral-swap2 = 選棋子配合好、空間大的一方。自己擺子時，不要偏向任何一方。

task-make-five = 你執黑，已有四子。點選能連成五子的位置。
task-fill-gap = 你執黑。第五子也可以下在中間。
task-block-four = 你執黑。找出白方的四，擋住它。
task-five-first = 你執黑。雙方都有四，輪到你下。拿下這局！
task-open-four = 你執黑。把活三下成活四，再連成五子。
task-open-four-room = 你執黑。只有一頭能下成活四。一直下到連五。
task-make-three = 你執黑。把兩子下成活三。
task-block-three = 你執黑。找出白方的活三，擋住它。
task-faster = 你執黑。雙方都有活三，輪到你下。別擋，把自己的連成四，拿下這局！
task-block-open-one = 你執黑。白方有兩個三，擋住其中的活三。
task-grow-open-one = 你執黑，有兩個三。用其中的活三取勝。
task-make-four = 你執黑。把死三下成衝四。
task-split-win = 你執黑。用跳三取勝。
task-double-three = 你執黑。一子形成兩個活三，再下到連五。
task-stop-double-three = 你執黑。別讓白方形成雙活三。
task-four-three = 你執黑。一子同時形成衝四和活三，再下到連五。
task-which-end = 你執黑。找出讓白方無法取勝的擋點。
task-fours = 你執黑。每一手都衝四，直到連五。
task-counter-win = 你執黑。白方有活三，但你的衝四更快。拿下這局！
task-counter-hold = 你執黑，直接去擋都會輸。用衝四來解圍。
task-quiet = 你執黑。先做一手棋，再下到連五。
task-centre = 你執黑。為第一子選個好位置。
task-reply = 你執白。下在緊鄰黑子的位置。
task-open-two = 你執黑。連成兩子，別讓白子擋在這條線上。
task-two-rows = 你執黑。用一子同時連成兩個二，線上不能有白子擋著。
task-spot-double-three = 點選黑方的三三禁手點。
task-spot-double-four = 點選黑方的四四禁手點。
task-spot-overline = 點選黑方的長連禁手點。
task-trap = 你執白。讓黑方的擋點成為禁手，再下到連五。
task-choose = 接下來輪到白方。你選哪一方？
task-even = 再擺一顆黑子，讓黑方的勝率在 30% 到 70% 之間。越靠邊，棋子越弱。

## The 26 Renju openings, each under its code

renju-D1 = 寒星
renju-D2 = 溪月
renju-D3 = 疏星
renju-D4 = 花月
renju-D5 = 殘月
renju-D6 = 雨月
renju-D7 = 金星
renju-D8 = 松月
renju-D9 = 丘月
renju-D10 = 新月
renju-D11 = 瑞星
renju-D12 = 山月
renju-D13 = 遊星
renju-I1 = 長星
renju-I2 = 峽月
renju-I3 = 恆星
renju-I4 = 水月
renju-I5 = 流星
renju-I6 = 雲月
renju-I7 = 浦月
renju-I8 = 嵐月
renju-I9 = 銀月
renju-I10 = 明星
renju-I11 = 斜月
renju-I12 = 名月
renju-I13 = 彗星

## The study desk: editing and analysis

edited-origin = 修改的副本
edited-copy = 現在編輯的是「棋譜」中的副本，原本的對局保持不變。
undo-edit = 復原修改
redo-edit = 重做修改
turn-board = 旋轉棋盤
mirror-board = 左右翻轉
show-details = 資訊…
details = 對局資訊
tool = 點選放置
tool-stone = 棋子
tool-letter = 字母
marker =
    { $marker ->
        [triangle] 三角
        [square] 方塊
        [circle] 圓圈
       *[cross] 叉
    }
comment = 註解
edit-comment = 編輯註解
tree = 分支
promote = 設為主線
move-up = 上移此變化
move-down = 下移此變化
delete-move = 刪除
delete-move-spoken = 刪除這一手及其後的變化
event = 賽事
date = 日期
result-name = 結果
result-on-board = 結果已由棋盤決定。
game-end =
    { $end ->
        [unfinished] 無結果
        [black-won] 黑勝
        [white-won] 白勝
       *[drawn] 和局
    }
search-speed = 深度 { $depth } · 每秒 { $millions } 百萬個節點
more-lines = 增加下法
fewer-lines = 減少下法
tool-exclude = 排除
tool-only = 只看
all-moves = 全部下法
no-move-left = 沒有可看的下法了
point-excluded = 已排除
point-chosen = 已選
more-questions = 更多
find-fours = 尋找追四勝（VCF）
balance-one = 尋找最平衡的一手
balance-two = 尋找最平衡的兩手
analyse-with = 分析引擎
own-engine = 本程式的引擎
finding-no-fours = 這裡沒有追四勝。
most-even = 最平衡的下法
balanced = { $stones }：黑方勝率 { $chance }
add-line = 擺上第一種
place-point = 下在 { $point }
opinion-move = { $point }（思考 { $seconds } 秒）
opinion-not-in-turn = 其他引擎只能分析雙方輪流落子形成的局面。
opinion-fault = { $name } { $fault }。
play-from-here = 從這裡接著下…
play-from-title = 從這裡接著下
play-from-detail = 你是{ colour }，輪到你下。這是練習，不計分。
renju-opening = 珠型

## The study desk: the database

played = 實戰
database = 資料庫
show-games = 檢視這些對局
none-played = 沒有哪局同樣大小的{ rule-name }對局下到這個局面。只統計與棋盤規則相同的對局，規則可在「{ set-up-position }」中更改。
explore-other-rules = 只統計該規則和該大小棋盤的對局。可用 --rule 和 --size 另選。
played-row = { $name }：{ game-count }。{ $results }
search-player = 棋手
search-opponent = 對手
search-opening = 珠型，如 D4
search-from = 起始年
search-to = 結束年
any-result = 不限結果
any-rule = 不限規則
whose =
    { $whose ->
       *[anyone] 全部對局
        [own] 我的對局
        [imported] 匯入的
    }
search-position = 下到覆盤中那個局面的對局。
any-position = 不限局面
search-results = 找到的對局
none-found = 沒有符合的對局
search-bad-opening = 珠型請輸入 D1 到 D13、I1 到 I13，或它的名稱。
search-bad-date = 日期以年份開頭，如 2019 或 2019-08。
this-is-me = 這是我
not-me = 不是我
show-imports = 匯入棋譜…
imports = 匯入的棋譜
about-imports = 匯入的棋譜與你自己的對局分開儲存，所有玩家共用。RenjuNet 的比賽棋譜庫可在 renju.net/game 下載（僅限離線使用），然後在此匯入。
import-file = 匯入檔案…
import-folder = 匯入資料夾…
choose-import = 匯入棋譜
import = 匯入
no-imports = 還沒有匯入任何棋譜
importing = 正在匯入 { $name }… { $done }
removing-import = 正在移除…
really-remove = 再點一次
import-report = 新增 { $added } 局，重複 { $duplicates } 局，因有錯或沒有下法而跳過 { $skipped } 局。
import-more-faults = 另有 { $count } 個檔案有問題。
import-nothing = 沒有找到棋譜，未匯入任何內容。
show-career = 我的戰績…
career = 我的戰績
career-of = 你在這裡下完的對局，以及 { $names } 的匯入棋譜。
career-untied = 你在這裡下完的對局。要加上匯入的棋譜，請選取一局並按「這是我」。
as-colour = { colour }
all-openings = 所有珠型
other-openings = 其他開局
career-columns = 勝、敗、和
habits = 反覆出現的失誤
find-habits = 覆盤我最近的對局
stop-reviewing = 停止覆盤
habits-progress = 已覆盤 { $reviewed } / { $games } 局
no-habits = 沒有哪種失誤出現過兩次。
habit-count = { $habit }：{ game-count }
show-example = 範例

## The study desk: diagrams and pages

save-page-as = 儲存為可列印的網頁…
save-page = 儲存為可列印的網頁
picture-hint = 檔名的結尾決定格式：.png 或 .svg。
no-picture = 無法繪製圖片。
variations = 變化
variation-after = 第 { $number } 手 { $name } 之後：{ $line }
in-main-line = 主線中，{ $rest }
in-variation = 變化（{ $number }）中，{ $rest }
variations-left-out = 另有 { $count } 個變化未列出。
answers = 答案
no-answer = 棋譜中沒有答案。
too-many-to-print = 一個網頁最多容納 { $most } 局。可用 --game N 選一局。
no-such-move = 沒有第 { $number } 手：最後一手是第 { $moves } 手。
built-without-pictures = 此版本不含視窗，無法產生 PNG。請用 .svg。

## Passes, draws, and games with a friend elsewhere

pass-move = 虛手
offer-draw = 提和
offer-draw-short = 提和
ask-take-back = 悔棋
accept = 接受
decline = 拒絕
rematch = 再戰
has-passed = { colour }虛手。若你也虛手，本局即為和局。
draw-offered = { colour }提和。
draw-asked = 你已提和。
take-back-wanted = 朋友請求悔掉第 { $number } 手（{ $point }）。
take-back-asked = 你已請求悔掉第 { $number } 手（{ $point }）。
rematch-wanted = 朋友想再來一局。
rematch-asked = 你已請求再來一局。
proposed =
    { $proposal ->
       *[draw] 朋友提和。
        [take-back] 朋友請求悔棋。
        [rematch] { rematch-wanted }
    }
declined =
    { $proposal ->
       *[draw] 提和遭拒絕。
        [take-back] 悔棋請求遭拒絕。
        [rematch] 再來一局的請求遭拒絕。
    }
taken-back = 已悔掉第 { $number } 手。
invite-friend = 邀請朋友…
join-friend = 加入對局…
invite-title = 邀請朋友
join-title = 加入對局
invite = 邀請
your-friend = 你的朋友
own-name = 你的名字
connection = 連線方式
same-network = 同一網路
over-the-internet = 透過網際網路
relay = 中繼
relay-hint = 自己的中繼伺服器，如 https://…
direct-explained = 兩台電腦直接連線，適用於家庭或棋社的網路，不會連到任何伺服器。
public-relay-explained = 將使用 iroh 的開發者 number 0 營運的公用中繼伺服器，也可另行指定。它能看到雙方的位址，但無法讀取對局內容。
named-relay-explained = 將使用位於 { $relay } 的中繼伺服器。它能看到雙方的位址，但無法讀取對局內容。
no-relay-in-code = 朋友選擇了同一網路，邀請碼中沒有中繼伺服器。
invitation-code = 代碼
paste-code = 在此貼上邀請碼
join-explained = 朋友可在「對局」選單的「邀請朋友」中獲得邀請碼，再傳給你。
code-error =
    { $error ->
       *[no-code] 這不是邀請碼。邀請碼以「gomoku」開頭。
        [damaged] 邀請碼不完整或有錯字，請重新完整複製。
        [other-version] 邀請碼來自另一個版本的 Gomoku，雙方須使用相同的版本。
    }
invited-by = { $name }邀請你對局：{ $terms }。
you-open = 你下第一子。
friend-opens = 朋友下第一子。
terms-hide-fouls = 不標出禁手點，下禁手即判負。
link-preparing = 產生邀請碼中…
link-inviting-title = 等待朋友加入
link-inviting = 用任意通訊軟體把邀請碼傳給朋友，對方將它貼上到 Gomoku 即可。邀請碼只能供一人使用，請勿外傳。
copy-code = 複製邀請碼
code-copied = 邀請碼已複製。
link-joining = 正在與朋友連線…
link-reconnecting-title = 朋友已離線
link-reconnecting = 對局已儲存，計時已暫停。雙方都開啟本局後即可繼續。
link-failed-title = 無法連線
link-retry = 重試
friend-connected = 朋友已連線。
friend-disconnected = 朋友已離開，或連線已中斷。
move-pending = 尚未送達
friend-record = 你對這位朋友的戰績：{ $tally }
no-help-yet = 與朋友的對局結束後才能覆盤。
link-not-built = 此版本的 Gomoku 不含連線對局功能。
link-cannot-listen = Gomoku 無法在本機建立連線：{ $cause }
link-not-a-relay = { $text } 不是中繼伺服器的位址，位址應以 https:// 開頭。
link-relay-unreachable = 中繼伺服器沒有回應。請檢查網路，或改用同一網路邀請。
link-host-unreachable = 朋友的電腦沒有回應。對方須保持邀請開啟；若不在同一網路，雙方都須選擇透過網際網路連線。
link-wrong-code = 朋友的程式不認得這個邀請碼，請對方重新邀請。
link-spent = 這個邀請碼已被使用，請對方重新邀請。
link-other-version = 朋友使用的是另一個版本的 Gomoku，雙方須使用相同的版本。
link-bad-message = 朋友的程式傳來了無法讀取的內容。對局保持原樣。
link-illegal-deed = 朋友的程式試圖做規則不允許的操作。對局保持原樣。
link-other-record = 朋友的對局紀錄與你的不一致。你的紀錄保持原樣。
link-objected = 朋友的程式拒絕了你傳送的內容。對局保持原樣。
link-broken = 連線發生問題。對局保持原樣。
terminal-choose-or-offer = 請輸入 black（執黑）或 white（執白），或 offer 加十個點
terminal-count = 請輸入 count 加 1 到 { $most } 之間的數
terminal-offer = 請輸入 offer 加 { $left } 個點
terminal-pick = 請輸入其中一個打點
terminal-answer = 請輸入 accept（接受）或 decline（拒絕）。
terminal-nothing-to-offer = 現在不需要打點。
terminal-nothing-to-answer = 現在沒有需要接受或拒絕的請求。
terminal-no-pass = 只有連珠規則下、開局之後才能虛手。
terminal-no-draw = 開局之後才能提和，每手最多一次。
terminal-no-rematch = 與朋友的連線對局結束後才能請求再來一局。
terminal-no-hint-between-friends = 與朋友對局時沒有提示。
terminal-passed = { colour }虛手。
terminal-clocks = 剩餘時間：黑方 { $black }，白方 { $white }
terminal-inviting = 請把上面的邀請碼傳給朋友，對方用此指令加入：gomoku play --join 邀請碼
terminal-friend-help = 與朋友對局時，undo 請求悔棋，rematch 請求再來一局。提前輸入的下法會等輪到你時再下。
terminal-after-the-duel = 對局結束。請輸入 rematch、save 檔名 或 quit
terminal-game-kept = 對局已儲存。繼續對局：gomoku play --resume
terminal-nothing-to-resume = 沒有與朋友未下完的對局。
terminal-needs-friend = --listen、--internet、--relay 和 --name 須與 --opponent friend 或 --join 一起使用。

## --help

heading-usage = 用法
heading-commands = 指令
heading-arguments = 參數
heading-options = 選項
with-default = { $text } [預設：{ $value }]
with-values = { $text } [可用值：{ $values }]
usage-analyse = 搜尋局面的最佳下法
usage-analyse-exclude = 第一手要排除的點，如 "h7 j9"
usage-analyse-lines = 列出幾個最佳下法，1 到 10
usage-analyse-only = 第一手只考慮這些點
usage-analyse-time-ms = 搜尋多久
usage-any-black = 擺出的局面中的黑子
usage-any-data-dir = 把玩家的積分、設定和對局儲存在這裡 [環境變數：GOMOKU_DATA_DIR]
usage-any-encoding = 檔案的文字編碼，如 gbk、big5、shift_jis 或 cp1251 [預設：自動推測]
usage-any-file = 棋譜檔案、對局連結，或用 - 表示標準輸入。除非指定 --override，否則以其本身的棋盤大小和規則為準
usage-any-help = 顯示說明
usage-any-json = 輸出一個 JSON 物件
usage-any-kind = 要尋找的勝法：vcf 只用衝四，vct 用衝四、活三及其他威脅，any 還包括做棋
usage-any-lang = 本次執行使用的語言
usage-any-moves = 黑先、雙方輪流的下法，如 "h8 i9"，或對局連結
usage-any-number = 檔案含多局時選第幾局，從 1 數起
usage-any-overrides = 讓 --size 和 --rule 優先於檔案本身的設定
usage-any-player = 使用這位玩家的身分，首次使用時自動建立 [預設：視窗中的目前玩家]
usage-any-rule = freestyle、standard、renju 或 caro [預設：freestyle，或根據檔案中的下法推斷]
usage-any-size = 棋盤路數，5 到 22 [預設：15，或檔案中的下法所需的大小]
usage-any-skip-i = 座標跳過 i，h 之後就是 j
usage-any-time-ms = 超過這麼多毫秒就放棄
usage-any-to-move = 擺出的局面輪到哪一方 [預設：棋子較少的一方，一樣多則為 black]
usage-any-version = 顯示版本
usage-any-white = 擺出的局面中的白子
usage-bench = 執行一組固定的搜尋，顯示節點數和速度
usage-bench-depth = 每個局面的搜尋深度
usage-completions = 輸出在 shell 中自動完成這些指令的指令碼
usage-completions-shell = 所用的 shell
usage-convert = 把棋譜寫成 SGF、psq、RenLib、下法文字、棋盤圖或可列印的網頁
usage-convert-force = 即使會遺失其中的對局或其他內容，也覆寫輸入檔案
usage-convert-moves-drawn = 在 .svg 或 .png 中畫出這麼多手之後的局面 [預設：最後一手]
usage-convert-out = 要寫入的檔案，以 .sgf、.psq、.lib、.txt、.svg、.png 或 .html 結尾；或用 - 表示標準輸出
usage-convert-out-encoding = .lib 的文字編碼。RenLib 依所在電腦的編碼讀取，如 gbk 或 cp1251 [預設：utf-8]
usage-convert-to = 輸出格式，不論 OUT 叫什麼名字 [預設：OUT 的副檔名，OUT 為 - 時用 sgf]
usage-defend = 顯示對方的威脅，以及所有能防住的下法
usage-explore = 顯示棋譜庫中的對局在某個局面下過哪些下法
usage-games = 列出棋譜庫中的對局，最近的在前
usage-games-event = 只列出賽事名稱含有這段文字的對局
usage-games-from = 只列出從這一年、月或日起的對局，如 2019 或 2019-08
usage-games-limit = 最多列出多少局
usage-games-name = 只列出棋手姓名含有這段文字的對局，不區分大小寫
usage-games-opening = 只列出這種連珠珠型的對局：D1 到 D13、I1 到 I13，或它的名稱
usage-games-result = 只列出這種結果的對局
usage-games-rule = 只列出採用這種規則的對局
usage-games-to = 只列出到這一年、月或日結束為止的對局
usage-gomoku = 五子棋。不帶指令時開啟視窗。
usage-gomoku-file = 要在視窗中開啟的棋譜檔案或連結
usage-help = 顯示這份說明，或某個指令的說明
usage-import = 把檔案或資料夾中的對局加入棋譜庫，重複的只加一次
usage-import-encoding = 這些檔案的文字編碼，如 gbk 或 shift_jis [預設：自動推測]
usage-import-paths = 棋譜檔案（能開啟的格式均可），或存放它們的資料夾
usage-import-rule = 未註明規則的對局所用的規則 [預設：根據下法推斷]
usage-manual = 把手冊頁寫入資料夾
usage-manual-folder = 目標資料夾
usage-match = 讓兩個電腦對手或引擎連續對弈
usage-match-first = 1 到 10 的難度，或 Gomocup 引擎的路徑
usage-match-force = 即使該檔案已有內容也覆寫
usage-match-games = 局數。每個開局下兩局，交換黑白
usage-match-out = 同時把對局以 SGF 格式寫入這個檔案
usage-match-rule = freestyle、standard、renju 或 caro
usage-match-second = 它的對手，寫法同上
usage-match-seed = 固定開局和電腦對手的選擇
usage-match-size = 棋盤路數，5 到 22
usage-match-turn-ms = 每手時間。電腦對手完成其難度的計算量後會提前落子
usage-mines = 在視窗或終端機裡玩踩地雷
usage-mines-best-times = 只顯示最佳成績，不開始遊戲
usage-mines-columns = 2 到 50 [預設：所選雷區的欄數]
usage-mines-field = 10x10 有 30 顆地雷（預設），9x9 有 10 顆，16x16 有 40 顆，或 30x16 有 99 顆
usage-mines-json = 在終端機裡玩，並在最後一行輸出一個 JSON 物件
usage-mines-mines = 最少 1 顆，最多比格子數少 1 [預設：依所選雷區的地雷密度]
usage-mines-rows = 2 到 30 [預設：所選雷區的列數]
usage-mines-seed = 固定地雷的位置
usage-mines-show-mines = 顯示地雷的位置，供練習用。這樣的一局不計最佳成績
usage-mines-terminal = 在終端機裡玩，不開啟視窗
usage-play = 在終端機裡下一局新棋
usage-play-against = 與這位玩家共用鍵盤對局，計入你們之間的戰績
usage-play-clock = 每局分鐘數和每手加秒，如 5+3；或每手秒數，如 30/move
usage-play-colour = 與電腦或朋友對局時你執哪一方。在交換規則下，black 先擺子
usage-play-handicap = 開局時先擺上這麼多顆讓子，0 到 4。讓子棋只計積分
usage-play-hide-forbidden = 不標出連珠的禁手點，下在禁手點即判負
usage-play-internet = 透過網際網路與朋友對局，使用公用中繼伺服器或邀請碼中的中繼伺服器
usage-play-join = 接受朋友的邀請，或回到由該邀請開始的對局
usage-play-listen = 與朋友對局時，只使用本機的這個位址
usage-play-name = 朋友看到的名字 [預設：你的玩家名稱]
usage-play-opening = free、swap2、swap、pro、long-pro、balanced、taraguchi、soosyrv、yamaguchi 或 rif
usage-play-opponent = 共用鍵盤的人、遠端的朋友、配合你等級分的難度，或指定難度的電腦 [預設：2]
usage-play-relay = 經由這個中繼伺服器，透過網際網路與朋友對局
usage-play-resume = 繼續最近一局與朋友未下完的棋
usage-play-rule = freestyle、standard、renju 或 caro [預設：freestyle，採用比賽開局規則時為 renju]
usage-play-seed = 固定電腦的選擇
usage-play-size = 棋盤路數，5 到 22
usage-players = 列出玩家及其積分和等級分
usage-puzzle = 顯示每日一題
usage-puzzle-date = 另一天的習題，如 2027-01-05 [預設：今天]
usage-puzzle-solution = 同時顯示答案
usage-review = 講評一局棋的每一手，並指出敗著
usage-score = 顯示積分
usage-show = 顯示一局棋或一個局面的棋盤和資訊
usage-show-list = 列出檔案中的對局，每行一局
usage-solve = 為輪到的一方尋找必勝下法
