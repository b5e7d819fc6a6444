### Simplified Chinese. The notes for translators are in en/gomoku.ftl.

## Names that other messages build on

language-name = 简体中文
list-separator = { "，" }
long-list-separator = { "、" }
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
pass = 停着
move-count = { $moves } 手
level-name =
    { $level ->
        [1] 启蒙
        [2] 入门
        [3] 休闲
        [4] 棋友
        [5] 熟手
        [6] 好手
        [7] 高手
        [8] 大师
        [9] 宗师
       *[10] 棋王
    }
numbered-level = 第 { $level } 关 · { level-name }
matched-level = { match-me } · { $rating }
opponent-name =
    { $level ->
        [1] 小鸡豆豆
        [2] 小兔桃桃
        [3] 小狗饼干
        [4] 青蛙跳跳
        [5] 花猫咪咪
        [6] 狐狸阿火
        [7] 熊猫竹竹
        [8] 猫头鹰博士
        [9] 老虎大王
       *[10] 青龙
    }
opponent-at-level = { opponent-name }（第 { $level } 关）
opponent-at-rating = { opponent-name }（{ $rating }）
opponent-style =
    { $level ->
        [1] 常常看漏活三，偶尔也看漏冲四。
        [2] 明显的棋会挡，斜线和跳着的棋常看漏。
        [3] 很少看漏活三，但从不往后算。
        [4] 会多想一步，见到双重威胁就扑上去。
        [5] 算得清短的组合，局面平稳时却很随意。
        [6] 擅长连续进攻，你错一步就够了。
        [7] 沉稳扎实，没有计划可攻不进去。
        [8] 算得很深，很少浪费先手。
        [9] 从开局起，再小的失误也不放过。
       *[10] 毫不留手，比赛级的棋力。
    }

## Rules

rule-name =
    { $rule ->
       *[freestyle] 无禁手
        [standard] 标准
        [renju] 有禁手（连珠）
        [caro] 越南规则
        [caro-overline] 越南规则（可长连）
    }
rule-summary =
    { $rule ->
       *[freestyle] 五子或更多连成一线获胜
        [standard] 恰好五子连成一线获胜
        [renju] 五连获胜，黑方有禁手
        [caro] 恰好五连获胜，两端被堵不算
        [caro-overline] 长连获胜，五连两端被堵不算
    }
rule-line = { rule-name } · { $size } × { $size } · { rule-summary }
rule-explained =
    { $rule ->
       *[freestyle] 五枚或更多己方棋子连成一线即获胜。任何空点都可以落子。
        [standard] 恰好五子连成一线才获胜。可以连成六子或更多，但不算获胜。
        [renju] 为抵消先行优势，黑方必须恰好五连才获胜，且不得一子形成长连（六子或更多）、两个四或两个活三，除非这一子同时形成五连。禁手点会在棋盘上标出。白方没有禁手，五连或长连都获胜。
        [caro] 恰好五子连成一线获胜，但两端都被对方棋子紧贴堵住时不算。棋盘边缘不算堵。
        [caro-overline] 五子连成一线获胜，但两端都被对方棋子紧贴堵住时不算。六子或更多总是获胜。
    }
foul =
    { $foul ->
       *[overline] 长连
        [double-four] 四四
        [double-three] 三三
    }
refusal-clause =
    { $why ->
       *[off-board] { $point } 在棋盘之外
        [taken] { $point } 已有棋子
        [overline] { $point } 是黑方的长连禁手
        [double-four] { $point } 是黑方的四四禁手
        [double-three] { $point } 是黑方的三三禁手
    }
refusal = { refusal-clause }。

## Results

headline-draw = 和棋
headline-computer = 电脑获胜
headline-opponent = { opponent-name }获胜
headline-person = { $name }获胜
headline-you = 你赢了
headline-colour =
    { $colour ->
        [black] 黑方获胜
       *[white] 白方获胜
    }
ending-five = 五子连珠
ending-long-row = { $stones } 子长连
ending-foul = 黑方最后一手是{ foul }禁手
ending-resignation = { colour }认输
ending-time = { colour }超时
ending-full-board = 棋盘已满
ending-passes = 双方连续停着
ending-agreement = 双方同意和棋
ending-no-legal-move = 剩余空点都是黑方的禁手
ending-recorded = 依棋谱记载
result = { $headline }。{ $ending }。
practice = 练习：本局不再计分。
tally = { $wins } 胜 · { $losses } 负 · { $draws } 和
people-tally = 黑胜 { $black } · 白胜 { $white } · 和 { $draws }

## The window

gomoku = 五子棋

## The window: menus

menu-game = 对局
menu-file = 文件
menu-view = 视图
help = 帮助
new-game = 新对局
set-up = 对局设置
set-up-game = 对局设置…
open-file = 打开…
open-file-as = 打开为…
change-rule = 本局规则…
save-file = 保存
save-as = 另存为…
previous-game = 文件中的上一局
next-game = 文件中的下一局
save-picture-as = 保存为图片…
copy-moves = 复制棋谱
paste-game = 粘贴棋谱
other-games = 文件中的其他对局…
show-assumed = 读取时的推断…
recent-files = 最近的文件
show-engines = 其他引擎…
undo = 悔棋
redo = 撤销悔棋
unlimited-undo = 不限悔棋次数
preferences = 偏好设置
show-preferences = 偏好设置…
volume = 音量
volume-off = 关
board-style = 棋盘
board-style-name =
    { $style ->
       *[wood] 木纹
        [paper] 纸面
        [contrast] 高对比度
    }
placing = 落子
one-click = 单击落子
two-clicks = 再点一次确认
click-again = 再点一次
two-clicks-explained = 适合触摸屏：第一次点击显示棋子，在同一点再点一次才落子。
forbidden-points = 禁手点
fouls-shown = 标出并禁止落子
fouls-hidden = 不标出
fouls-hidden-explained = 连珠规则下，不标出禁手点就如同实战：黑方下在禁手点即判负。
tips = 新手提示
undo-no-move = 你还没有可以悔的棋。
undo-limit = 最多只能悔两手。要多悔几手，请在“对局”菜单中打开“不限悔棋次数”。
undo-no-take-back = 现在没有可以请求悔掉的棋。
move-now = 立即落子
resign = 认输
minesweeper = 扫雷
custom-field = 自定义雷区
show-score = 积分…
exit = 退出
move-numbers = 显示手数
sound = 音效
coordinates = 显示坐标
dark-theme = 深色主题
light-theme = 浅色主题
full-screen = 全屏

## The window: the game

board = 棋盘
you = 你
computer = 电脑
your-move = 轮到你了
to-move = 请落子
waiting = 等待中
thinking = 思考中
winner = 获胜
moves = 棋谱
no-moves = 点击交叉点即可落子
first-move = 回到开局
previous-move = 上一手
next-move = 下一手
last-move = 回到最新一手
numbered-move = 第 { $number } 手：{ colour } { $name }
looking-at = 第 { $shown } 手 / 共 { $moves } 手
point-empty = 空位
point-forbidden = 禁手
point-black = 黑子
point-white = 白子
point-in-line = 变化的第 { $step } 手
spoken-four = { colour }有四：{ $points }。
spoken-open-three = { colour }有活三：{ $points }。
dismiss = 知道了

## The window: the result

play-again = 再来一局
play-opponent = 挑战{ opponent-name }
debrief-coming = 正在找输棋的原因…
debrief = 输在打叉的第 { $number } 手
open-lesson = 课程：{ $title }
learn-this = 学一学
resign-question = 确定认输吗？
resign-costs = 认输记为负局，扣 100 分。直接开始新对局则不扣分。
resign-is-free = { colour }放弃本局，积分不变。

## The window: the score

score = 积分
score-details = 积分详情
score-rule = 战胜电脑加 100 分，输给电脑扣 100 分。
won = 胜
lost = 负
drawn = 和
streak = 当前连胜
best-streak = 最长连胜
streak-of-wins = { $wins } 连胜
tally-at-level = 本关：{ $tally }
between-people = 双人对局
below-levels = 弱于第 1 关
all-levels = 合计
reset-score = 重置积分…
reset-question = 确定重置积分吗？
reset-warning = 积分将恢复为 1000，所有胜负记录都会清空，且无法恢复。
reset = 重置

## The window: the tabs

tab-play = 下棋
tab-review = 复盘
tab-puzzles = 学习
tab-progress = 成长
tab-games = 棋谱库

## The window: help during a game

hint = 提示
threat-marks = 标出威胁
learning-mode = 学习模式
take-back = 收回这手
play-on = 继续下
finding-hint = 正在寻找提示…
checking-move = 正在验算这手棋…
point-good = 好点
point-bad = 坏棋
point-undecided = 未算清
unrated = 本局不计等级分
hint-cost = 用了提示，本局就不计等级分
hint-cost-detail = 本局仍计积分，但不计等级分，因为等级分衡量的是你独立下棋的水平。
give-hint = 给我提示
not-now = 先不用

## The window: review

review-game = 复盘本局
review-question = 对局尚未结束，要复盘吗？
review-is-help = 这算作借助帮助，本局将不计等级分，但仍计积分。
verdicts = 点评
explore = 研究
set-up-position = 摆棋
chances = 胜率
chances-graph = 胜率走势图
review-progress = 复盘进度
pause = 暂停
paused = 已暂停
resume = 继续
try-again = 再试一次
next-mistake = 下一处失误
deciding-move = 看败着
show-solution = 看答案
back-to-review = 返回复盘
back-to-game = 回到实战
nothing-to-review = 还没有可复盘的棋
how-to-review = 请选择一局下过的棋或打开棋谱，也可以直接在棋盘上落子研究。
start-of-game = 开局
step-through = 用方向键逐手查看。
no-verdict-yet = 暂无点评
verdict-coming = 正在复盘，请稍候。
review-stopped = 复盘在分析到这里之前已停止。
variation = 变化
variation-has-no-verdict = 只有实战的着法才有点评。在“研究”中可以查看这里的推荐着法。
game-is-over = 此局面已终局
place = 落子
in-turn = 轮流
erase = 擦除
next-moves = 下一手
end-of-line = 已到最后一手
find-win = 寻找必胜
find-threat = 对方有何威胁？
show-win = 演示胜法
show-why = 看看为什么
show-threat = 演示威胁
play-steps = 播放
leave-steps = 返回
step-of = 第 { $step } 步，共 { $steps } 步
learn-from-mistakes = 从失误中学习
mistake-of = { $place }/{ $count } · { $title }
finish-learning = 完成
stop-searching = 正在寻找… 停止
side-to-move = 轮到
empty-board-of-size = 换用空棋盘
how-to-set-up = 点击交叉点放上棋子，再点一次即可拿掉。摆棋用的是副本，不会改动你的对局。
clear-board = 清空棋盘

## The window: puzzles

practise = 练习
lessons = 课程
puzzles = 习题
course = 课程目录
lessons-done = 已完成 { $done } / { $lessons }
exercise-of = 第 { $number } 题，共 { $count } 题
next-exercise = 下一题
next-lesson = 下一课
previous-puzzle = 上一题
skip-puzzle = 跳过
lesson-finished = 本课完成！
other-puzzles = 做别的题
more-like-this = 多练几题
analyse = 分析
analyse-later = 请先做题：分析会显示答案。
daily-puzzle = 每日一题
daily-of-date = { $date } 的每日一题
daily-streak = 连续天数
due-puzzles = 错题重做
play-the-solution = 点击绿色的勾，下在那里。
next-puzzle = 下一题
play-a-game = 去下一局
all-topics = 全部题型
own-mistakes = 我的错题
from-your-game = 本题出自你的对局
no-puzzles-yet = 这里暂时没有习题
how-to-get-puzzles = 你在对局中的漏杀和败着会自动成为这里的习题。做错的习题也会在一天后回来。
puzzle-rating = 解题等级分
solved = 已解
in-a-row = 连对

## The window: progress

rating = 等级分
history = 走势
no-score-history = 与电脑下完一局，这里就会出现走势图
no-rating-history = 下完两局计等级分的棋，这里就会出现走势图
rating-rule = 积分随每局人机对局增减 100；等级分则衡量棋力，只来自不悔棋、不借助帮助、不让子的对局。
ladder = 对手
ladder-beaten = 已战胜
ladder-next = 下一位
play-against = 挑战{ opponent-name }
rating-to-come = 再下 { $count } 局等级分对局
puzzle-rating-to-come = 再做 { $count } 题后显示
next-steps = 接下来做什么
reading-games = 正在分析你的对局…
step-mend =
    { $of ->
        [1] 上一局里，{ $habit }。
       *[other] 最近 { $of } 局中有 { $games } 局，{ $habit }。
    }
step-own-mistakes = 你对局中的 { $count } 处失误已成为习题。
step-due = 有 { $count } 道错题该重做了。
step-lesson = 下一课是“{ $title }”。
step-daily = 今天的每日一题还没做。
step-puzzles = 做几道习题，保持手感。
step-opponent = 挑战第 { $level } 关的{ opponent-name }。
step-learn = 学习
step-solve = 做题
step-play = 下棋
habit-missed-five = 你漏掉了连五
habit-unblocked-four = 你没有挡住对方的四
habit-unblocked-three = 你没有挡住对方的活三
habit-unblocked-split-three = 你看漏了跳三
habit-missed-open-four = 你漏掉了活四
habit-foul = 你下了禁手
habit-stray = 你下得离棋子太远
habit-double-three = 你看漏了双活三
habit-four-three = 你看漏了四三或双四
habit-wrong-end = 你挡错了方向
habit-trap = 你看漏了抓禁手
habit-missed-long-win = 你漏掉了连续进攻的胜法
habit-wasted-threat = 你浪费了先手
habit-lopsided = 你误判了交换开局
habit-allowed-long-win = 你让对方形成了连续进攻
habit-slow = 你丢了先手
level-follows = 对手的难度随你的等级分自动调整。
your-games = 我的对局
games-all = 全部
unfinished = 未下完
games-deleted = 已删除
no-unfinished-games = 没有未下完的对局
no-deleted-games = 删除的棋谱会留在这里，随时可以恢复
game-count = 共 { $games } 局
unreadable-game = 无法读取这局棋
set-up-origin = 摆出的局面
pasted-origin = 粘贴的棋谱
game-started = 开始于 { $time }
game-ended = 结束于 { $time }
game-changed = 最后改动于 { $time }
continue-game = 继续下
export-game = 导出…
delete-game = 删除
restore-game = 恢复
game-was-deleted = 已删除这局棋。
undo-deletion = 撤销删除
put-aside = 上一局已存入棋谱库。
way-back = 返回
put-aside-unstored = 上一局尚未保存。
not-stored = 尚未保存
quit-question = 不保存就退出？
quit-warning = 有些对局无法存入棋谱库，退出后将丢失。要保留，请取消并将其保存到文件。
position = 局面
no-games-yet = 下过和打开过的棋谱都会保存在这里

## The window: setting up

opponent = 对手
friend = 朋友
level = 难度
your-colour = 你执
alternate = 轮流
handicap = 让子
handicap-unrated = 让子棋，不计等级分
handicap-none = 不让子
handicap-own = 对手让你 { $stones } 子
handicap-opponents = 你让对手 { $stones } 子
handicap-not-here = 让子只适用于自由开局，且对手须是朋友或指定难度的电脑。
guest = 朋友
guest-unnamed = 访客
guest-explained = 用右上角的圆形按钮添加玩家，即可记录你们之间的战绩。
guest-choose = 用箭头选择一位玩家，本局就会计入你们之间的战绩。
board-size = 棋盘大小
smaller-board = 缩小棋盘
larger-board = 扩大棋盘
rule = 规则
start-game = 开始对局
cancel = 取消
close = 关闭
previous-of = { $name }：上一项
next-of = { $name }：下一项

## The window: openings and clocks

opening-and-clock = 开局、计时与让子
opening-and-clock-only = 开局与计时
players-and-board = 对手与棋盘
opening = 开局规则
side-first = 开局方
side-second = 应对方
first-player = 开局方
second-player = 应对方
point-barred = 开局规则不允许
clock = 计时
for-the-game = 每局限时
for-each-move = 每手限时
time = 时间
increment = 每手加秒
no-clock-explained = 想多久都可以。
game-clock-explained = 双方各有这么多时间下完整局，每下一手另有加秒。超时判负。
move-clock-explained = 每一手都须在此时间内下出，剩余时间不累计。超时判负。
pause-game = 暂停对局
nobody-moves = 双方都不落子，计时也已停止。

## The window: other engines

engines = 其他引擎
engine = 引擎
watch = 观战
play-engine = 对弈
remove = 移除
players = 对弈双方
about-engines = 可以添加任何支持 Gomocup 协议的程序，其文件名通常以 pbrain 开头。它会在你的电脑上运行，请只添加可信的程序。
no-engines = 还没有添加引擎
add-engine = 添加引擎…
choose-engine = 添加引擎
add = 添加
trying-engine = 正在测试引擎…
engine-time = 不计时对局中引擎的每手用时
no-points-at-stake = 本局不计积分。
engine-failed = 引擎已停止
restart-engine = 重启引擎
show-match = 引擎对抗赛…
match-title = 引擎对抗赛
about-match = 两个电脑对手或引擎连续对弈。每个均衡开局下两局，交换黑白。对局存入棋谱库，不影响积分。
match-games = 局数
match-first = 甲方
match-second = 乙方
match-time = 每手用时
start-match = 开始比赛
stop-match = 停止
another-match = 再赛一场
match-progress = 第 { $number } 局，共 { $games } 局
match-colours = 图中 { $name } 执黑。
match-over = 比赛结束，{ game-count }，均已存入棋谱库。
match-goes-on = 关闭此对话框后比赛仍会继续。
match-margin = { $name } 的得分率为 { $score }，真实水平很可能在 { $low } 到 { $high } 之间。
match-too-close = 目前还看不出谁更强。
match-elo = 约合 { $elo } 等级分。
match-one-sided = 差距过于悬殊，无法折算成等级分。
match-forfeit = 第 { $number } 局，{ $name } { $fault }，判负。
clock-millis = { $millis } ms

## The window: files

save-picture = 把棋盘保存为图片
choose-game = 选择对局
games-of-file = 文件中的对局
assumed-title = 读取时的推断
opening-file = 正在打开…
saving = 正在保存…
moves-copied = 棋谱已复制。
drop-to-open = 松开即可打开棋谱
notes = 注解
no-comment = 点击此处写注释。
open-game = 打开棋谱
open-as-title = 打开为
as-the-file-says = 自动
encoding = 文字编码
skips-i = 列号跳过字母 i
rule-title = 本局规则
read-differently = 换一种方式读取…
first-in-file = { game-count }，这是第一局
save-game = 保存棋谱
open = 打开
save = 保存
replace = 替换
file-name = 文件名或路径
file-exists = 已有同名文件，要替换吗？
no-system-dialog = 本系统没有文件对话框。请输入下面这个文件夹中的文件名，或完整路径。
in-system-dialog = 请在弹出的对话框中选择文件。
format-hint = 扩展名决定格式：.sgf 保留全部内容，.lib 是 RenLib 的格式，.psq 用于 Piskvork，.txt 只有着法。
overwrite-question = 要替换文件吗？
overwrite-warning = 覆盖 { $name } 会丢失其中的部分内容：{ $list }。
dropped-games = 其他 { $games } 局棋
dropped-changes = 打开之后其他程序所作的修改
dropped-moves = 已悔掉的着法
dropped-unread = 未能读取的部分
dropped-details = 标题、日期等其他信息

## The window: help

how-to-play = 怎么玩
rules = 规则
keyboard = 键盘
about = 关于
help-goal = 两人轮流把棋子下在棋盘的交叉点上，黑方先行，落子后不再移动。谁先在横、竖或斜线上连成五子，谁就获胜。棋盘下满仍未分胜负，则为和棋。
five = 五连
help-five = 连成五子，赢得对局。
four = 冲四
help-four = 差一手成五，必须马上挡。
open-three = 活三
help-open-three = 要及时阻挡，否则会变成挡不住的活四。
help-tip = 取胜的诀窍是一手棋同时形成两个威胁，对手只能挡住一个。下错了可以悔棋；点击棋谱可以回看之前的任何局面。
key-arrows = 在棋盘上移动
key-place = 落子
key-tab = 切换到下一个控件
key-escape = 回到棋盘
key-menu = 打开菜单
about-gomoku =
    与朋友或电脑对弈的五子棋。
    自由软件，采用 MIT 或 Apache 2.0 许可证。
about-fonts = 界面字体为 Inter 和 Noto Sans CJK，采用 SIL 开放字体许可证 1.1。
about-data = 各位玩家的积分、设置和对局保存在：

## Opening rules

opening-name =
    { $opening ->
       *[free] 自由开局
        [swap2] Swap2
        [swap] 三手交换
        [pro] Pro
        [long-pro] Long Pro
        [balanced] 随机均衡
        [taraguchi] 塔拉山口-10
        [soosyrv] 索索夫-8
        [yamaguchi] 山口
        [rif] RIF
    }
opening-explained =
    { $opening ->
       *[free] 从第一手起可任意落子，对黑方有利。
        [swap2] 一方先摆三子，另一方选择执黑或执白，或再摆两子交回选择权。
        [swap] 一方先摆三子，另一方选择执黑或执白。
        [pro] 黑方第一子下在天元，第二子须下在中央 5 × 5 之外。
        [long-pro] 黑方第一子下在天元，第二子须下在中央 7 × 7 之外。
        [balanced] 从随机摆出、双方均衡的四枚棋子开始对局。
        [taraguchi] 连珠比赛规则。前五手依次下在逐步扩大的范围内，每手之后都可交换；黑方也可改为给出十个第五手打点。
        [soosyrv] 连珠比赛规则。三手后白方可交换，再下第四手并声明打点数，随后黑方可交换。
        [yamaguchi] 连珠比赛规则。开局方摆三子并声明第五手的打点数，随后白方可交换。
        [rif] 传统连珠比赛规则：三手可交换，五手两打。
    }
opening-needs-room = { opening-name } 需要 { $lines } × { $lines } 或更大的棋盘。
opening-player =
    { $who ->
        [you] 你
        [computer] 电脑
        [engine] 引擎
        [friend] 你的朋友
        [first] 开局方
        [second] 应对方
       *[named] { $name }
    }
stone-colour =
    { $colour ->
        [black] 黑
       *[white] 白
    }
opening-deal = 正在摆放均衡开局…
opening-propose = { opening-player }先摆三子，再由对方选择执黑或执白，因此要尽量均衡。第 { $number } 子是{ stone-colour }子。
opening-add = { opening-player }再摆两子，再由对方选择执黑或执白。第 { $number } 子是{ stone-colour }子。
opening-choose-or-add = { opening-player }选择执黑或执白，或再摆两子交由对方选择。下一手轮到白方。
opening-choose = { opening-player }选择执黑或执白。下一手轮到白方。
opening-stone-on-centre = { opening-player }将第一子下在天元。
opening-stone-within = { opening-player }在中央 { $lines } × { $lines } 之内下第 { $number } 手（{ stone-colour }子）。
opening-fourth = { opening-player }在任意位置下第 4 手（白子）。
opening-count = { opening-player }声明黑方第五手的打点数。打点越多，对黑方越不利。
opening-swap = { opening-player }可继续执{ stone-colour }，或交换。
opening-swap-or-offer = { opening-player }可继续执黑或交换，再由黑方下第 5 手；也可确定执黑，给出十个打点。
opening-offer = { opening-player }标出供白方选择的第五手打点，各点不得对称：已标 { $made } 个，共需 { $count } 个。再选一次可撤回。
opening-pick = { opening-player }从这些打点中选定黑方的第五手：{ $offers }。
opening-offers-due = 黑方第五手须给出 { $count } 个打点。
opening-settled = { opening-player }是{ colour }。下一手轮到白方。
opening-answer-anywhere = 白方可任意落子。
opening-dealt = 开局已摆好，轮到黑方。
opening-centre = 第一子须下在天元。
opening-outside = 黑方第二子须下在中央 { $lines } × { $lines } 之外。
opening-choose-first = 请先选择执黑或执白。
opening-within = 这一子须下在中央 { $lines } × { $lines } 之内。
opening-count-first = 请先声明打点数。
opening-pick-an-offer = 请从打点中选择一个。
opening-twin = 不能打在 { $point }：局面对称，它与 { $twin } 是同一个打点。
opening-barred = 不能下在 { $point }。{ $demand }
choice-black = 执黑
choice-white = 执白
choice-add = 再摆两子
choice-keep = 继续执{ stone-colour }
choice-swap = 交换
choice-ten = 十打点
choice-count = { $count } 个打点
chose-colour = { opening-player }选择执{ stone-colour }。
chose-to-add = { opening-player }选择再摆两子。
chose-ten = { opening-player }选择给出十个打点。
chose-count = { opening-player }声明 { $count } 个打点。
chose-offer = { opening-player }打点 { $point }。
point-offered = 第五手打点
judged-early-swap = 双方在此交换。
judged-even = 此后双方正确应对时，黑方胜率为 { $chance }，执哪一方都可以。
judged-colours =
    { $choice ->
        [right] 这个开局{ colour }胜率为 { $chance }，选择{ colour }是对的。
        [wrong] 这个开局{ colour }胜率为 { $chance }，不该选择{ other-colour }。
       *[none] 这个开局{ colour }胜率为 { $chance }。
    }
judged-offers-sound = 黑方的打点选得妥当。
judged-offers-weak = 黑方应打 { $better }（{ $better_chance }），而不是 { $point }（{ $chance }）。
judged-pick-sound = 白方选得好：{ $point } 之后黑方胜率为 { $chance }。
judged-pick-weak = 白方应选 { $better }，那样黑方胜率是 { $better_chance }，而不是 { $chance }。

## Clocks

clock-none = 不计时
clock-minutes = { $minutes } 分钟
clock-seconds = { $seconds } 秒
clock-per-move = 每手 { $time }
clock-of-colour = { colour }剩余时间：{ $time }
clock-low = { colour }的时间不多了。

## What another engine did wrong

engine-fault = { $name } { $fault }。棋局保持原样，积分不受影响。
engine-not-added = 未能添加 { $name }：它{ $fault }。请选择支持 Gomocup 协议的程序。
engine-added = 已添加 { $name }。
engine-missing = { colour }的引擎不在你的列表中，改由你来下。
fault-start = 无法启动（{ $cause }）
fault-crashed = 未作应答便已退出
fault-hung = 没有按时应答
fault-flooded = 不断输出却没有应答
fault-refused = 的应答是“{ $line }”
fault-off-board = 试图下在棋盘之外的 { $x },{ $y }
fault-illegal = 试图违规落子（{ refusal-clause }）

## Hints and warnings

hint-make-five = 你可以连成五子。
hint-answer = { colour }有{ row-name } { $span }。
hint-make-open-four = 你可以走出挡不住的四。
hint-forced-win = 你有 { $moves } 手的必胜走法。
hint-danger = { colour }正在做杀，不应就会形成必胜。
hint-make-threat = 你可以走一步对方必须应的先手。
hint-build = 眼下没有急所。找兼顾两条线的点。
hint-when-lost = { $hint }对方若不出错，已经防不住了。
hint-ask-again = 再要一次提示，就会指出落点。
hint-play-at = 下在 { $point }。
hint-play-to-make = 下在 { $point }，形成{ tactic }。
shape =
    { $shape ->
       *[double-three] 双活三
        [four-three] 四三
        [open-four] 活四或双四
        [five] 连五
    }
shape-for-colour = { colour }可成{ shape }
warning-title = { $played } 是败着
warning-could-hold = 原本还有防守的办法。
warning-could-resist = 虽然未找到守得住的着法，但对方的威胁总要先应。

## Verdicts on moves

verdict =
    { $verdict ->
        [opening] 开局
        [best] 最佳
       *[good] 正常
        [inaccuracy] 缓手
        [mistake] 失误
        [missed-win] 漏杀
        [losing] 败着
    }
verdict-sign =
    { $verdict ->
        [inaccuracy] 缓手
        [mistake] 失误
        [missed-win] 漏杀
       *[other] { verdict }
    }
judgement =
    { $verdict ->
        [opening] 第 { $number } 手属于开局
        [best] 第 { $number } 手是最佳着法
       *[good] 第 { $number } 手没有损失
        [inaccuracy] 第 { $number } 手是缓手
        [mistake] 第 { $number } 手是失误
        [missed-win] 第 { $number } 手漏杀
        [losing] 第 { $number } 手是败着
    }
judgement-decisive = 第 { $number } 手输掉了这局棋
judgement-no-return = 第 { $number } 手之后无可挽回
judgement-turning-point = 第 { $number } 手是转折点
turning-point = 转折点是第 { $number } 手，{ colour }的胜率从 { $before } 降到 { $after }。
judgement-already-lost = 第 { $number } 手时败局已定
better-wins = 下 { $point } 就能取胜。
better-holds = 下 { $point } 可以守住。
better-move = 下 { $point } 更好。
better-resists = 最顽强的是 { $point }。
consequence-five = { colour }下 { $played } 连成五子。
consequence-won = { $played } 之后，{ colour }必胜。
consequence-lost = { other-colour }已经必胜。
consequence-chances = { $played } 之后，{ colour }的胜率为 { $after }。
forced-five = { colour }下 { $first } 即成五连。
forced-win = { colour }从 { $first } 开始，有 { $moves } 手的必胜走法。
lost-from-start = 这局棋一开始就输了
lost-from-start-proved = { colour }还没有任何挽救的机会，{ other-colour }就已经必胜。
lost-from-start-estimated = 自始至终都没有找到能挽救{ colour }的着法。
lost-in-opening = 开局决定了胜负
lost-in-opening-detail = 前 { $stones } 子之后{ colour }几乎没有机会，关键在于选择哪一方。
undecided = 没有哪一手输掉这局棋
undecided-detail = 盘面上还没有分出胜负。
finding-no-win = 这里没有靠连续活三、冲四取胜的走法，也没有找到其他必胜走法。
finding-unknown = 没有找到必胜的走法，但不排除有更深的。
threat =
    { $moves ->
        [1] { colour }下一手就能在 { $first } 连五。
       *[other] { colour }威胁从 { $first } 开始，{ $moves } 手取胜。
    }
threat-none = { colour }没有靠连续活三、冲四取胜的威胁。
threat-unknown = 没有找到{ colour }的威胁，但不排除有更深的。
defences =
    { $count ->
        [1] 只有 { $points } 能防住。
       *[other] 这些点能防住：{ $points }。
    }
defences-many = 有 { $count } 个点能防住。
defences-none = 已经防不住了。
defences-undecided = 另有 { $count } 个点未能算清。
accuracy = 准确度
key-moments = 关键手
key-moment = 关键手：第 { $number } 手
no-mistakes = 没有发现失误。
praise-found-win = { colour }从第 { $number } 手起一路必胜。
praise-blocked = { colour }挡住了 { $count } 次威胁。
praise-best-moves = { colour }有 { $count } 手是最佳着法。
praise-sound-moves = { colour }有 { $count } 手下得很稳。
reviewing = 复盘中… { $done }
review-columns = 每手棋、之后黑方的胜率及评价：
review-accuracy = 准确度：黑方 { $black }，白方 { $white }。
verdict-with-better = { verdict }（应下 { $point }）
verdict-with-stubborn = { verdict }（最顽强：{ $point }）
outlook-five = 连五
outlook-wins = { $moves } 步胜
outlook-loses = { $moves } 步负
outlook-sign-win = 胜
outlook-sign-loss = 负
best-moves = 推荐着法
ways-on =
    { $count ->
        [0] 已到最后一手
        [1] 下一手
       *[other] { $count } 种变化
    }

## Reasons

tactic =
    { $tactic ->
        [nothing] 闲着
        [open-two] 活二
        [closed-three] 眠三
        [two-lines] 两条可发展的线
        [open-three] 活三
        [double-three] 双活三
        [four] 冲四
        [four-three] 四三
        [double-four] 双四
        [open-four] 活四
       *[five] 连五
    }
tactic-name =
    { $tactic ->
        [nothing] 闲着
        [open-two] 活二
        [closed-three] 眠三
        [two-lines] 两条可发展的线
        [open-three] 活三
        [double-three] 双活三
        [four] 冲四
        [four-three] 四三
        [double-four] 双四
        [open-four] 活四
       *[five] 连五
    }
row-name =
    { $row ->
        [four] 四
       *[other] 活三
    }
finish = { $point } 的{ tactic }
finish-forbidden = { $point } 的冲四，而唯一的防点 { $block } 是黑方的{ foul }禁手
reason-forbidden = 这个点是黑方的{ foul }禁手。
reason-missed-win =
    { $moves ->
        [1] { colour }本可以取胜，只要走出 { $finish }。
       *[other] { colour }本可以从 { $first } 开始取胜，一路走到 { $finish }。
    }
reason-unanswered = 这手棋没有挡住{ colour } { $span } 的{ row-name }。
reason-wrong-block =
    { $moves ->
        [1] 挡在这一边，{ colour }就能走出 { $finish }。
       *[other] 挡在这一边，{ colour }就能一路走到 { $finish }。
    }
reason-allows =
    { $moves ->
        [1] 这手棋让{ colour }走出 { $finish }。
       *[other] 这手棋让{ colour }从 { $first } 开始，一路走到 { $finish }。
    }
reason-spent = 这手{ tactic }用掉了一个先手，{ colour }挡在 { $point } 即可。
reason-spent-and-helps = 这手{ tactic }用掉了一个先手，还让{ colour }在 { $point } 多了一颗有用的子。
reason-stray = 这颗子远离战场，既没有形成威胁，也没有挡住威胁。
reason-concedes = { $concession }。
reason-concedes-with-remedy = { $concession }；{ $remedy }。
concession =
    { $tactic ->
        [nothing] 这手棋让{ colour }占到 { $point }
       *[other] 这手棋让{ colour }在 { $point } 形成{ tactic }
    }
concession-spoils = 这手棋让{ colour }占到 { $point }，那是{ other-colour }形成{ tactic }的要点
concession-threatens =
    { $moves ->
        [1] 这手棋让{ colour }下到 { $point }，下一手就有 { $finish }
       *[other] 这手棋让{ colour }下到 { $point }，威胁一路走到 { $finish }
    }
remedy-takes-point = 应当先占住这个点
remedy-spoils = 下 { $better } 就能破坏它
remedy-makes = 下 { $better } 可以抢先形成{ tactic }
remedy-denies = 下 { $better } 可以不让{ colour }在那里形成{ tactic }
reason-lopsided =
    { $choice ->
        [right] 这个开局不均衡：{ colour }的胜率有 { $chance }，选择方也正确地选了{ colour }。
        [wrong] 这个开局{ colour }的胜率有 { $chance }，选择方不该选{ other-colour }。
        [added] 这个开局{ colour }的胜率有 { $chance }，选择方本可以直接选{ colour }，不必再添两子。
       *[none] 这个开局不均衡：{ colour }的胜率有 { $chance }。
    }
walkthrough-title = { colour } { $moves } 手取胜
walkthrough-start = 从这里开始，轮到{ colour }。
step-makes = { colour }在 { $point } 形成{ tactic }。
step-quiet = { colour }在 { $point } 做棋，还没有活三或冲四。
step-forced-block = { colour }只能在 { $point } 挡四。
step-block = { colour }在 { $point } 挡三。
step-blocks-and-makes = { colour }必须在 { $point } 挡四，同时形成{ tactic }。
step-blocks-one = { colour }挡在 { $point }，但还有另一个威胁。
step-cannot-block = 只有 { $block } 能挡四，但那是黑方的禁手。
step-ignores = { colour }下在 { $point }，威胁仍然存在。
step-defence = { colour }在 { $point } 防守。
step-name-quiet = 做棋
step-name-forced-block = 挡四
step-name-block = 挡三
step-name-block-and = 挡四兼{ tactic-name }
step-name-blocks-one = 只能挡一处
step-name-no-block = 没有挡住
step-name-defence = 防守
trial-invitation = 点击棋盘，可以替{ other-colour }试试别的防法。
trial-checking = 正在寻找对 { $point } 的应手…
trial-refuted = { $point } 也防不住。
trial-unproved = { $point } 之后的必胜走法太深，一时没有找到。

## Puzzles: the topics, and then a title and a detail for each stage of an attempt

topic-five = 一步连五
topic-fours = 连续冲四
topic-threats = 活三冲四
topic-defence = 防守
topic-trap = 抓禁手
topic-split = 跳三跳四
topic-double-three = 双活三
topic-four-three = 四三
topic-double-four = 双四
topic-which-end = 挡哪一头
topic-counter-four = 冲四反击
topic-quiet = 做棋
puzzle-difficulty = 本题难度 { $rating }
puzzle-rule = { rule-name }：{ rule-summary }。
drill-win = { colour }先行，{ $moves } 手取胜
drill-win-detail = 你是{ colour }，一直下到连成五子。
drill-hold = { colour }先行防守
drill-hold-detail = 你是{ colour }，{ other-colour }就要取胜了。找一手棋守住。
drill-improve = 轮到{ colour }
drill-improve-detail = 找出这里最好的着法之一。
drill-answer-detail = 找出{ other-colour }的威胁并应对。
drill-checking = 验算中…
drill-checking-detail = 正在寻找{ other-colour }最强的应手。
drill-defended = 好棋！
drill-defended-detail = { other-colour }挡在 { $reply }。请继续。
drill-detour = 这样也能赢，但太慢了
drill-detour-detail = 有快得多的胜法。点“再试一次”去找，也可以接着下。
drill-won = 答对了
drill-won-detail = 五子连珠。
drill-right = 答对了！
drill-wrong = 不太对
quiz-makes =
    { $tactic ->
        [nothing] { $point } 没有连成能发展的线。
       *[other] { $point } 形成了{ tactic }。
    }
quiz-allowed = { $point } 不是禁手。
drill-shown-point = 答案是 { $point }。
drill-held = { $point } 守住了
drill-held-detail = 没有找到{ other-colour }必胜的走法。
drill-answered = { $point } 应住了这个威胁
drill-answered-detail = 这局也许仍然会输，但对方的威胁总要先应。
drill-refuted = { $point } 会输
drill-slipped = { $point } 错过了胜机
drill-unproved = { $point } 看起来很强
drill-unproved-detail = 但无法证明它必胜。请找更确定的走法，这次不算答错。
drill-weak = 还有比 { $point } 更好的棋
drill-shown = 答案
drill-chance = 这样{ colour }的胜率是 { $chance }。

## Ratings and past games

match-me = 匹配对手
rating-provisional = 约{ $value }
rated-provisional = 等级分约 { $value }
rated = 等级分 { $value }
history-point =
    { $game ->
        [0] 开始时：{ $value }
       *[other] 第 { $game } 局后：{ $value }
    }
past-winner =
    { $colour ->
        [black] 黑胜
       *[white] 白胜
    }
rule-and-size = { rule-name } · { $size } × { $size }
changed-since-saved = 未存回文件

## Opening and saving

saved-to = 已保存到 { $path }
not-saved = 无法保存 { $path }：{ $cause }。
not-readable = 未保存 { $path }，因为保存后将无法再打开：{ $cause }。
not-opened = 无法打开 { $path }：{ $cause }。
not-pasted = 无法打开粘贴的文本：{ $cause }。
flaw-impossible = 第 { $number } 手无法落子，棋谱只显示到这一手之前：{ refusal }
flaw-played-on = 第 { $number } 手已经获胜，但棋谱仍有后续着法。
write-not-in-turn = .{ $format } 文件无法保存本局的停着或摆子，请使用 SGF。
write-no-moves = 没有可写入的着法。
write-binary = .{ $format } 文件不是文本，须指定文件名。
write-not-in-encoding = 有些文字无法用文件的编码 { $name } 写出。如果文件原有的文字是乱码，请换一种编码重新打开；否则请存为 SGF。
write-not-fifteen = RenLib 文件只能保存 15 × 15 的棋盘。请用 SGF。
left-out = .{ $format } 文件不包含：{ $list }。SGF 可以保存全部内容。
loss-variations = 变化
loss-notes = 注释和标记
loss-names = 棋手姓名
loss-kinds-of-mark = 标记的形状
loss-facts = 赛事和日期
loss-result = 对局结果
loss-size-and-rule = 棋盘大小和规则
games-in-file = { $name } 中有 { $count } 局棋
games-in-pasted-text = 粘贴的文本中有 { $count } 局棋

## Why the system refused a file

io-not-found = 文件或文件夹不存在
io-denied = 没有权限
io-full = 磁盘已满
io-read-only = 磁盘是只读的
io-is-folder = 这是一个文件夹
io-not-folder = 路径中应为文件夹的位置是一个文件
io-busy = 另一个程序正在使用

## Why a game file was refused

read-empty = 文件是空的
read-unknown-format = 它不是已知格式的棋谱（SGF、psq、rec、RenLib、RenjuNet、pos、sav、PlayOK、文本棋盘，或 h8 i9 这样的着法）
read-link-without-moves = 链接中没有着法，本程序也不会联网获取。请从该网页复制着法，或下载棋谱文件
read-at-byte = 第 { $byte } 字节处，{ $problem }
read-at-line = 第 { $line } 行，{ $problem }
limit-bytes = 文件超过 { $most } MiB
limit-games = 棋局超过 { $most } 局
limit-moves = 着法超过 { $most } 手
limit-notes = 注释和标记超过 { $most } 条
limit-depth = 有变化的深度超过 { $most } 层
problem-cut-short = 棋谱不完整
problem-not-a-move = “{ $text }”不是着法
problem-size = 棋盘大小为“{ $text }”，但只支持 5 至 22 路的正方形棋盘
problem-not-xml = 内容不是 XML
problem-move-number = 手数“{ $text }”与前面的着法对不上，可能漏了一手
problem-out-of-turn = “{ $text }”不属于轮到行棋的一方
problem-signs = 棋盘图中表示棋子的符号超过两种：{ $text }
problem-diagram-row = 棋盘图的“{ $text }”这一行有不认识的符号，或长度与其他行不同
problem-numbers = 这些数字可能从 0 也可能从 1 数起。请用 h8 i9 这样的坐标书写

## What was assumed in reading a game file

assumed-rule = 棋谱未注明规则，按“{ rule-name }”处理。
assumed-rule-played-on = 棋谱未注明规则，而第 { $number } 手连成一线后对局仍在继续，按“{ rule-name }”处理。
assumed-rule-foul = 棋谱未注明规则，而对局以黑方禁手结束，按“{ rule-name }”处理。
assumed-size = 棋谱未注明棋盘大小，按 { $size } × { $size } 处理。
assumed-encoding = 姓名和注释按推测的 { $name } 编码读取。
assumed-from-zero = 棋谱中有坐标 0，因此行和列从 0 数起。
assumed-off-board = 第 { $number } 手无法落子，棋谱只显示到这一手之前：“{ $written }”在棋盘之外。
assumed-ends-early = 棋谱库提前结束，可能缺少部分变化。
assumed-leftover = 棋谱库在第 { $byte } 字节处结束，文件的其余部分没有读取。
assumed-cut-off = 棋谱在第 { $line } 行中断，可能缺少着法。
assumed-broken-xml = 数据库在第 { $line } 行损坏，其后的对局未读取。
assumed-skipped = 第 { $line } 行的“{ $text }”按文字处理，不作为着法。
assumed-unread = 第 { $line } 行的“{ $text }”无法识别，已略去。
assumed-stops-at = 第 { $line } 行的“{ $text }”不是着法，该变化到此为止。
assumed-unclosed = 第 { $line } 行缺少右方括号，已补在随后的着法或属性之前。
assumed-unescaped = 第 { $line } 行的一个右方括号按注释或姓名的一部分处理。
assumed-moves-twice = 第 { $line } 行{ colour }连走两手，可能漏了一手。
assumed-new-game = 第 { $line } 行按另一局的开始处理。若是同一局，请把着法写在一行。
assumed-same-game = 第 { $line } 行按同一局的继续处理。若是另一局，请以“1.”开头。
assumed-not-understood = 棋谱中的规则或结果“{ $text }”无法识别。
assumed-diagram-alone = 棋盘图旁的着法与图不符，只读取了棋盘图。
assumed-numbers = 这些数字按列和行处理，从左上角的 { $origin } 数起。
assumed-more = 这一局还有更多同类问题，未逐一列出。
assumed-bad-bytes = 部分文字不是有效的 { $name }，姓名或注释可能是乱码。请换一种编码试试。
assumed-unknown-site = 链接来自未知网站，其中像着法的部分按棋谱读取。
assumed-lone-sign = 第 { $line } 行的“{ $text }”按分隔符处理。若表示停一手，请写“pass”。
assumed-bad-games = 文件中有 { $count } 局未能读取。第一处：{ $cause }。

## Trouble with the player's own data

subject =
    { $subject ->
       *[score] 积分
        [settings] 设置
        [library] 棋谱库
        [puzzles] 习题进度
        [best-times] 最佳成绩
        [players] 玩家名单
        [catalogue] 导入的棋谱
    }
trouble-restored = { subject }文件已损坏。已改用最近一份完好的副本。损坏的文件保留在 { $path }
trouble-damaged = { subject }文件已损坏。没有完好的副本，已重新开始。损坏的文件保留在 { $path }
trouble-newer = { $path } 来自更新版本的程序，不会被改动。可以继续下棋，但{ subject }不会保存。
trouble-unreadable = 无法读取 { $path }：{ $cause }。可以继续下棋，但{ subject }不会保存。
trouble-not-saved = 无法将{ subject }保存到 { $path }：{ $cause }。可以继续下棋。
trouble-game-lost = 无法从棋谱库读取这局棋，其他棋谱不受影响。
trouble-not-migrated = 有 { $games } 局旧版本保存的棋无法读取，文件仍在 { $path }
trouble-library-restored = 找不到棋谱库，已改用它的备份，其中可能缺少最近的对局。
trouble-library-caught-up = 棋谱库比它的备份旧。较新的对局已经找回。
trouble-game-split = 另一个窗口也修改了这一局。两个版本都已存入棋谱库。
trouble-old-score = 发现了重新开始之前的积分文件。它未被使用，已保存为 { $path }
trouble-writing-stopped = 程序出错，已无法继续保存。请把对局保存到文件，然后重新启动。
trouble-no-directory = 找不到存放数据的文件夹，因此不会保存任何内容。可用 --data-dir 指定。

## The command line

no-display = 没有可用的图形显示，无法打开窗口。
built-without-window = 此版本编译时未包含窗口界面。
try-the-terminal = 要在终端里下棋，请运行 `gomoku play`。
neither-file-nor-command = 没有名为 { $file } 的文件或命令。参见 `gomoku --help`。
standard-input = 标准输入
convert-would-shrink = { $name } 同时也是输入文件，这样会丢失{ $list }。请写入另一个文件，或加上 --force。
match-not-an-entrant = “{ $name }”既不是 1 到 10 的难度，也不是能启动的程序（{ $cause }）。
match-output-exists = { $name } 已有内容。请换一个文件，或加上 --force 覆盖它。
match-running-score = { $number }/{ $games }  { $game }（{ $tally }；得分率约 { $low } 至 { $high }）
match-result = { $first } 对 { $second }：{ $tally }
more-messages = 还有更多类似的提示。用 --game N 查看某一局的提示。
games-shown = 共 { $total } 局，只列出最近 { $shown } 局。用 --limit 可列出更多。
no-games-found = 棋谱库中没有这样的棋谱。
cannot-print = 无法写入输出：{ $cause }。
cannot-read-input = 无法读取输入：{ $cause }。
not-a-point = “{ $typed }”不是有效的点，应形如 h8。
bad-move = 第 { $number } 手无法落子：{ refusal }
unknown-output-format = 无法确定 { $name } 的格式。请以 .sgf、.psq、.lib、.svg、.png、.html 或 .txt 结尾，或使用 --to。
moves-are-no-file = 没有名为 { $moves } 的文件。如果是着法，请使用 --moves "{ $moves }"。
no-such-game = 没有第 { $number } 局：最后一局是第 { $games } 局。
first-of-many = 文件中有 { $games } 局棋，这是第一局。`gomoku show --list` 可列出全部，--game N 可选择一局。
show-moves = 着法（{ $count } 手）：{ $names }
show-tree = 全部变化：着法 { $moves } · 注释 { $comments } · 标记 { $labels }
show-forbidden = 黑方禁手（#）：{ $points }
show-forbidden-point = { $point } ({ foul })
solve-win = { colour }必胜：{ $line }
solve-no-fours = { colour }没有连续冲四胜。
solve-no-threats = { colour }没有连续进攻胜。
solve-no-win = { colour }在这里无法取胜。
defend-threat = 如果不应，{ colour }必胜：{ $line }
defend-undecided = 未能算清：{ $points }。使用 --kind vcf 或 vct 时，可以增大 --time-ms 再试。
solve-unknown = 未知：搜索结束时还没有结论。可以增大 --time-ms 再试。
solve-already-five = 局面中已有获胜的连线。
bench-result = { $nodes } 个节点，每秒 { $speed } 个
sheet-points = 积分：{ $points }
sheet-computer = 人机对局：{ $tally }
sheet-below-levels = { below-levels }：{ $tally }
sheet-level = { numbered-level }：{ $tally }
sheet-streak = 连胜：{ $streak }（最高 { $best }）
sheet-people = 双人对局：{ $tally }
sheet-rating = 等级分：{ $rating }

## The game in the terminal

terminal-help =
    输入一个点（如 c4），或它的行号和列号（如 4 3）。
    命令：undo 悔棋，redo 撤销悔棋，hint 提示，pass 停着，draw 提和，resign 认输，save 文件名 保存，help 帮助，quit 退出。悔棋或提示后，本局不计等级分。
terminal-handicap = 让子已摆在棋盘上。本局计积分，不计等级分。
terminal-seat = { colour }（{ $mark }）：{ $who }
terminal-computer = 电脑，{ $strength }
terminal-engine = 其他引擎
terminal-you = 你
terminal-person = 玩家
terminal-to-move = 轮到{ colour }（{ $mark }）
terminal-choose = 请输入 black（执黑）或 white（执白）
terminal-choose-or-add = 请输入 black（执黑）、white（执白）或 add（再摆两子）
terminal-after-the-game = undo 悔棋，save 文件名 保存，或 quit 退出
terminal-thinking = 电脑思考中…
terminal-played = { colour }下在 { $point }。
terminal-hint = 提示：{ $point }
terminal-score = 积分：{ $points }（{ $change }）
terminal-unreadable = 无法识别“{ $typed }”。请输入一个点（如 c4）、行号和列号，或 help。
terminal-off-board = { $typed } 在棋盘之外。行号和列号为 1 至 { $size }，字母为 a 至 { $last }。
terminal-save-needs-file = 请给出文件名，例如：save game.sgf
terminal-nothing-to-choose = 现在不能作此选择。
terminal-no-hint = 开局的这一步没有提示。
terminal-undo-limit = 最多只能悔两手棋。
terminal-nothing-to-undo = 没有可以悔的棋。
terminal-nothing-to-redo = 没有可以撤销的悔棋。
terminal-game-over = 对局已经结束。

## Minesweeper

mines-field = 雷区
mines-left = 剩余地雷
mines-timer = 用时
mines-best-time = 最佳成绩
mines-custom = 自定义…
mines-rows = 行数
mines-columns = 列数
mines-mines = 地雷数
mines-show = 显示地雷（练习）
mines-back = 返回五子棋
mines-click-to-resume = 点击或按 P 继续
mines-goal = 翻开所有没有地雷的格子。数字表示它周围的地雷数。
mines-open = 翻开格子
mines-open-keys = 左键 · Enter
mines-flag = 插旗
mines-flag-keys = 右键 · F
mines-open-around = 翻开周围
mines-open-around-keys = 点击数字
mines-try-the-terminal = 要在终端里玩，请运行 `gomoku mines --terminal`。
mines-terminal-help =
    输入行和列（如 `3 5`）翻开该格；若该格的数字周围已插够旗，则翻开其周围。
    `插旗 3 5` 或 `f 3 5` 插旗或拔旗。还可输入：新局、帮助、退出。
    # 未翻开，F 旗，* 地雷，X 踩中的地雷，! 插错的旗。
mines-ask-for-cell = 行和列
mines-play-or-exit = 再玩（Play）还是退出（Exit）？
mines-type-play-or-exit = 输入 `再玩` 或 `play` 再来一局，输入 `退出` 或 `exit` 结束。
mines-no-best-times = 还没有最佳成绩。
field-standard = 密集
field-beginner = 初级
field-intermediate = 中级
field-expert = 高级
field-custom = 自定义
field-layout = { $columns } × { $rows } · { mine-count }
mine-count = { $mines } 颗雷
field-bad-rows = 行数须在 { $least } 到 { $most } 之间。
field-bad-columns = 列数须在 { $least } 到 { $most } 之间。
field-bad-mines = 这个大小的雷区，地雷数须在 1 到 { $most } 之间。
mines-won-best = 你赢了，刷新最佳成绩！
mines-won-practice = 你赢了（练习）。
mines-won = 你赢了！
mines-lost = 踩到地雷，你输了。
mines-practice = 练习不计最佳成绩。
mines-first-is-safe = 第一格一定安全。
mines-to-go = 还剩 { $count } 个安全格
cell = 第 { $row } 行第 { $column } 列, { $state }
cell-closed = 未翻开
cell-flag = 已插旗
cell-empty = 空白
cell-number = 周围 { $count } 颗雷
cell-mine = 地雷
cell-exploded = 踩中的地雷
cell-wrong-flag = 插错的旗
mines-outside = 超出雷区范围。行是 1 到 { $rows }，列是 1 到 { $columns }。
mines-flagged = 该格插着旗。再插一次即可拔掉。
mines-already-open = 该格已经翻开。
mines-unsatisfied = 该格已经翻开。要翻开其周围，需在旁边插 { $mines } 面旗，现有 { $flags } 面。
mines-unreadable = “{ $typed }”不是行和列，应形如 `3 5`。输入 `帮助` 查看说明。

## Players

player-one = 玩家 1
players-title = 玩家
switch-player = 玩家：{ $name }
who-is-playing = 谁在下棋？
manage-players = 添加、改名或移除…
show-players = 玩家…
about-players = 每位玩家都有自己的积分、等级分、棋谱、习题和课程进度。
new-name = 新玩家的名字
player-name = { $name }的新名字
rename = 改名
their-record = 与你对局：{ $tally }
playing-now = 当前玩家
your-record = 你：{ $tally }
play-as = 切换
name-empty = 玩家需要一个名字。
name-too-long = 名字最多 { $most } 个字符。
name-taken = 已有玩家叫这个名字。
player-removed = { $name }（已移除）
bring-back = 恢复
last-player = 不能移除最后一位玩家。
now-playing = 现在是{ $name }在下棋。
switch-unstored = 有些对局尚未保存。请先将其保存到文件，再切换玩家。
player-line = { $name }：积分 { $points }，等级分 { $rating }
against-player = { $tally }（对手：{ $name }）
against-oneself = --against 须指定另一位玩家。
player-added = 已添加新玩家“{ $name }”。
player-added-again = 已添加新玩家“{ $name }”。要恢复已移除的同名玩家，请在窗口中打开“对局 → 玩家…”。
player-not-added = 无法保存玩家名单，因此未能添加玩家“{ $name }”。

## The first game

welcome = 连成五子就赢
welcome-detail = 点击两条线的交叉点即可落子。
new-to-the-game = 第一次玩？
i-know-the-rules = 我会下
how-strong = 你下得怎么样？据此从十位对手中为你挑选第一位。
strength-casual = 偶尔玩玩
strength-good = 常赢朋友
strength-club = 我是高手
hide-tips = 隐藏提示
start-lesson = 去上课
lesson-invitation = 下得好！到“{ $title }”这一课学点新本领吧。
tip-build = 连成五子就赢
tip-build-detail = 你是{ colour }。把自己的棋子连起来：横、竖、斜都可以。
tip-blocked = 挡得好！
tip-blocked-detail = 危险解除了。接着连你自己的棋子吧。
tip-three = 快挡住活三！
tip-three-detail = { other-colour }有三子，两头都空着（{ $span }）。再下一子就成了两头都能连五的四，而你只能挡一头。请下在它旁边的蓝圈圆点上。
tip-four = 快挡住四！
tip-four-detail = { other-colour }已有四子（{ $span }），再下一子就赢了。请下在菱形标记上。
tip-too-late = 两处都能连五
tip-too-late-detail = { other-colour }在两个菱形标记上都能连五，而你只能挡一个。点“悔棋”，早一步去挡。
tip-open-four = 连成四！
tip-open-four-detail = 下在你的三子旁边、和你同色的蓝圈圆点上。两头都空着的四是挡不住的。
tip-double = 一子两用
tip-double-detail = 下在和你同色的蓝圈圆点上，一子就有两个威胁，对方只能挡一个。
tip-five = 现在就能赢！
tip-five-detail = 你已有四子。下在和你同色的菱形标记上，连成五子。

## The course. assets/course.txt names these: each lesson has a title, an idea and a moral, and each exercise a task.

title-five = 连五
idea-five = 横、竖、斜任一方向连成五子即获胜。
moral-five = 连成五子就赢了。
title-four = 挡住四
idea-four = 再下一子就能连五的棋形叫作“四”。不挡，下一手就输了。
moral-four = 能连五就连五；不能，就立刻挡住对方的四。
title-open-three = 活三
idea-open-three = 两头都有空位的三子叫作“活三”。它能长成两头都空的“活四”。
moral-open-three = 活三会变成活四，而活四只挡得住一头。
title-stop-three = 防守活三
idea-stop-three = 两头都有空位的三子叫作“活三”。等它再长一子，你就挡不住两头了。
moral-stop-three = 见到活三要马上应对，除非你比对方更快。
title-closed-three = 眠三
idea-closed-three = 一头已被挡住的三叫作“眠三”。它只能变成一子就能挡住的“冲四”。
moral-closed-three = 活三很急，眠三可以等。
title-split = 跳三跳四
idea-split = 中间空一格的三和四威力一样，却更难发现。
moral-split = 空位两边的棋子要一起数。
title-double-three = 双活三
idea-double-three = 一个活三挡得住，两个就挡不住了。
moral-double-three = 多留意两条线的交点。
title-four-three = 四三
idea-four-three = 一子同时形成冲四和活三。对方必须挡四，活三随即取胜。
moral-four-three = 四三让对方来不及做任何事。
title-which-end = 挡哪一头
idea-which-end = 活三有两三个挡点。要选同时妨碍对方下一步进攻的那个。
moral-which-end = 挡在对方还有后续棋子的那一边。
title-fours = 连续冲四
idea-fours = 每个冲四都只有一种应法。所以可以一个接一个地冲，直到形成双重威胁。
moral-fours = 每次冲四留下的棋子，都能为下一次所用。
title-counter-four = 冲四反击
idea-counter-four = 冲四比活三快。挡活三之前，先看看自己有没有冲四。
moral-counter-four = 留着自己的眠三：关键时刻，每一个都是一手先手。
title-quiet = 做棋
idea-quiet = 先手总会用完。“做棋”不成三也不成四，却准备好了一手挡不住的进攻。
moral-quiet = 用掉先手之前，先看看能不能再添一子，让它更有力。
title-first-moves = 开局几手
idea-first-moves = 中央的棋子四面都有空间，相互靠近的棋子才能连成线。
moral-first-moves = 靠近中央，让每一子都在两条线上起作用。
title-fouls = 禁手
idea-fouls = 在有禁手（连珠）规则下，黑方不得一子形成三三、四四或长连。
moral-fouls = 黑方唯一可用的双重威胁是四三。白方没有禁手。
title-traps = 抓禁手
idea-traps = 白方可以冲四，让唯一的挡点正好是黑方的禁手。禁手点用叉标出。
moral-traps = 执白时，把冲四对准黑方的禁手点。
title-swap2 = Swap2 开局
idea-swap2 = 一方先摆三子。另一方选择执黑或执白，或再加两子，把选择权交回。
moral-swap2 = 选棋子配合好、空间大的一方。自己摆子时，不要偏向任何一方。

task-make-five = 你执黑，已有四子。点击能连成五子的位置。
task-fill-gap = 你执黑。第五子也可以下在中间。
task-block-four = 你执黑。找出白方的四，挡住它。
task-five-first = 你执黑。双方都有四，轮到你下。赢下来！
task-open-four = 你执黑。把活三走成活四，再连成五子。
task-open-four-room = 你执黑。只有一头能走成活四。一直下到连五。
task-make-three = 你执黑。把两子走成活三。
task-block-three = 你执黑。找出白方的活三，挡住它。
task-faster = 你执黑。双方都有活三，轮到你下。别挡，把自己的连成四，赢下来！
task-block-open-one = 你执黑。白方有两个三，挡住其中的活三。
task-grow-open-one = 你执黑，有两个三。用其中的活三取胜。
task-make-four = 你执黑。把眠三走成冲四。
task-split-win = 你执黑。用跳三取胜。
task-double-three = 你执黑。一子形成两个活三，再下到连五。
task-stop-double-three = 你执黑。别让白方形成双活三。
task-four-three = 你执黑。一子同时形成冲四和活三，再下到连五。
task-which-end = 你执黑。找出让白方无法取胜的挡点。
task-fours = 你执黑。每一手都冲四，直到连五。
task-counter-win = 你执黑。白方有活三，但你的冲四更快。赢下来！
task-counter-hold = 你执黑，直接去挡都会输。用冲四来解围。
task-quiet = 你执黑。先做一手棋，再下到连五。
task-centre = 你执黑。为第一子选个好位置。
task-reply = 你执白。下在紧挨着黑子的位置。
task-open-two = 你执黑。连成两子，别让白子挡在这条线上。
task-two-rows = 你执黑。用一子同时连成两个二，线上不能有白子挡着。
task-spot-double-three = 点击黑方的三三禁手点。
task-spot-double-four = 点击黑方的四四禁手点。
task-spot-overline = 点击黑方的长连禁手点。
task-trap = 你执白。让黑方的挡点成为禁手，再下到连五。
task-choose = 接下来轮到白方。你选哪一方？
task-even = 再摆一枚黑子，让黑方的胜率在 30% 到 70% 之间。越靠边，棋子越弱。

## The 26 Renju openings, each under its code

renju-D1 = 寒星
renju-D2 = 溪月
renju-D3 = 疏星
renju-D4 = 花月
renju-D5 = 残月
renju-D6 = 雨月
renju-D7 = 金星
renju-D8 = 松月
renju-D9 = 丘月
renju-D10 = 新月
renju-D11 = 瑞星
renju-D12 = 山月
renju-D13 = 游星
renju-I1 = 长星
renju-I2 = 峡月
renju-I3 = 恒星
renju-I4 = 水月
renju-I5 = 流星
renju-I6 = 云月
renju-I7 = 浦月
renju-I8 = 岚月
renju-I9 = 银月
renju-I10 = 明星
renju-I11 = 斜月
renju-I12 = 名月
renju-I13 = 彗星

## The study desk: editing and analysis

edited-origin = 修改过的副本
edited-copy = 现在编辑的是“棋谱库”中的副本，原局保持不变。
undo-edit = 撤销修改
redo-edit = 恢复修改
turn-board = 旋转棋盘
mirror-board = 左右翻转
show-details = 对局信息…
details = 对局信息
tool = 点击放置
tool-stone = 棋子
tool-letter = 字母
marker =
    { $marker ->
        [triangle] 三角
        [square] 方块
        [circle] 圆圈
       *[cross] 叉
    }
comment = 注释
edit-comment = 编辑注释
tree = 分支图
promote = 设为主线
move-up = 上移此变化
move-down = 下移此变化
delete-move = 删除
delete-move-spoken = 删除这一手及其后的变化
event = 赛事
date = 日期
result-name = 结果
result-on-board = 结果已由棋盘决定。
game-end =
    { $end ->
        [unfinished] 无结果
        [black-won] 黑胜
        [white-won] 白胜
       *[drawn] 和棋
    }
search-speed = 深度 { $depth } · 每秒 { $millions }M 节点
more-lines = 增加着法
fewer-lines = 减少着法
tool-exclude = 排除
tool-only = 只看
all-moves = 全部着法
no-move-left = 没有可看的着法了
point-excluded = 已排除
point-chosen = 已选
more-questions = 更多
find-fours = 寻找连续冲四胜（VCF）
balance-one = 寻找最均衡的一手
balance-two = 寻找最均衡的两手
analyse-with = 分析引擎
own-engine = 本程序的引擎
finding-no-fours = 这里没有连续冲四的胜法。
most-even = 最均衡的下法
balanced = { $stones }：黑方胜率 { $chance }
add-line = 摆上第一种
place-point = 下在 { $point }
opinion-move = { $point }（思考 { $seconds } 秒）
opinion-not-in-turn = 其他引擎只能分析双方轮流落子形成的局面。
opinion-fault = { $name }{ $fault }。
play-from-here = 从这里接着下…
play-from-title = 从这里接着下
play-from-detail = 你是{ colour }，先行。这是练习，不计分。
renju-opening = 开局

## The study desk: the database

played = 实战
database = 数据库
show-games = 查看这些对局
none-played = 没有哪局同样大小的{ rule-name }对局走到这个局面。只统计与棋盘规则相同的对局，规则可在“{ set-up-position }”中更改。
explore-other-rules = 只统计该规则和该大小棋盘的对局。可用 --rule 和 --size 另选。
played-row = { $name }：{ game-count }。{ $results }
search-player = 棋手
search-opponent = 对手
search-opening = 开局，如 D4
search-from = 起始年份
search-to = 截止年份
any-result = 任意结果
any-rule = 任意规则
whose =
    { $whose ->
       *[anyone] 全部对局
        [own] 我的对局
        [imported] 导入的
    }
search-position = 走到复盘中那个局面的对局。
any-position = 任意局面
search-results = 找到的对局
none-found = 没有符合条件的对局
search-bad-opening = 开局请写 D1 到 D13、I1 到 I13，或开局名称。
search-bad-date = 日期以年份开头，如 2019 或 2019-08。
this-is-me = 这是我
not-me = 不是我
show-imports = 导入棋谱…
imports = 导入的棋谱
about-imports = 导入的棋谱与你自己的对局分开保存，所有玩家共用。RenjuNet 的比赛棋谱库可在 renju.net/game 下载（仅限离线使用），然后在此导入。
import-file = 导入文件…
import-folder = 导入文件夹…
choose-import = 导入棋谱
import = 导入
no-imports = 还没有导入任何棋谱
importing = 正在导入 { $name }… { $done }
removing-import = 正在移除…
really-remove = 再点一次
import-report = 新增 { $added } 局，重复 { $duplicates } 局，因有错或没有着法而跳过 { $skipped } 局。
import-more-faults = 另有 { $count } 个文件有问题。
import-nothing = 没有找到棋谱，未导入任何内容。
show-career = 我的战绩…
career = 我的战绩
career-of = 你在这里下完的对局，以及 { $names } 的导入棋谱。
career-untied = 你在这里下完的对局。要加上导入的棋谱，请选中一局并点“这是我”。
as-colour = { colour }
all-openings = 全部开局
other-openings = 其他开局
career-columns = 胜、负、和
habits = 反复出现的失误
find-habits = 复盘我最近的对局
stop-reviewing = 停止复盘
habits-progress = 已复盘 { $reviewed } / { $games } 局
no-habits = 没有哪种失误出现过两次。
habit-count = { $habit }：{ game-count }
show-example = 看例子

## The study desk: diagrams and pages

save-page-as = 保存为可打印的网页…
save-page = 保存为可打印的网页
picture-hint = 文件名的结尾决定格式：.png 或 .svg。
no-picture = 无法绘制图片。
variations = 变化
variation-after = 第 { $number } 手 { $name } 之后：{ $line }
in-main-line = 主线中，{ $rest }
in-variation = 变化（{ $number }）中，{ $rest }
variations-left-out = 另有 { $count } 个变化未列出。
answers = 答案
no-answer = 棋谱中没有答案。
too-many-to-print = 一个网页最多容纳 { $most } 局。可用 --game N 选一局。
no-such-move = 没有第 { $number } 手：最后一手是第 { $moves } 手。
built-without-pictures = 此版本不含窗口，无法生成 PNG。请用 .svg。

## Passes, draws, and games with a friend elsewhere

pass-move = 停着
offer-draw = 提和
offer-draw-short = 提和
ask-take-back = 悔棋
accept = 接受
decline = 拒绝
rematch = 再来一局
has-passed = { colour }停着。若你也停着，本局即为和棋。
draw-offered = { colour }提和。
draw-asked = 你已提和。
take-back-wanted = 朋友请求悔掉第 { $number } 手（{ $point }）。
take-back-asked = 你已请求悔掉第 { $number } 手（{ $point }）。
rematch-wanted = 朋友想再来一局。
rematch-asked = 你已请求再来一局。
proposed =
    { $proposal ->
       *[draw] 朋友提和。
        [take-back] 朋友请求悔棋。
        [rematch] { rematch-wanted }
    }
declined =
    { $proposal ->
       *[draw] 提和被拒绝。
        [take-back] 悔棋请求被拒绝。
        [rematch] 再来一局的请求被拒绝。
    }
taken-back = 已悔掉第 { $number } 手。
invite-friend = 邀请朋友…
join-friend = 加入朋友的对局…
invite-title = 邀请朋友
join-title = 加入朋友的对局
invite = 邀请
your-friend = 你的朋友
own-name = 你的名字
connection = 连接方式
same-network = 同一网络
over-the-internet = 通过互联网
relay = 中继服务器
relay-hint = 自己的中继服务器，如 https://…
direct-explained = 两台电脑直接连接，适用于家庭或棋社的网络，不联系任何服务器。
public-relay-explained = 将使用 iroh 的开发者 number 0 运营的公共中继服务器，也可另行指定。它能看到双方的地址，但无法读取对局内容。
named-relay-explained = 将使用位于 { $relay } 的中继服务器。它能看到双方的地址，但无法读取对局内容。
no-relay-in-code = 朋友选择了同一网络，邀请码中没有中继服务器。
invitation-code = 邀请码
paste-code = 在此粘贴邀请码
join-explained = 朋友可在“对局”菜单的“邀请朋友”中获得邀请码，再发给你。
code-error =
    { $error ->
       *[no-code] 这不是邀请码。邀请码以“gomoku”开头。
        [damaged] 邀请码不完整或有错字，请重新完整复制。
        [other-version] 邀请码来自另一个版本的 Gomoku，双方须使用相同的版本。
    }
invited-by = { $name }邀请你对局：{ $terms }。
you-open = 你下第一子。
friend-opens = 朋友下第一子。
terms-hide-fouls = 不标出禁手点，下禁手即判负。
link-preparing = 正在生成邀请码…
link-inviting-title = 等待朋友加入
link-inviting = 用任意聊天工具把邀请码发给朋友，对方将它粘贴到 Gomoku 即可。邀请码只能供一人使用，请勿外传。
copy-code = 复制邀请码
code-copied = 邀请码已复制。
link-joining = 正在连接朋友…
link-reconnecting-title = 朋友已断开
link-reconnecting = 对局已保存，计时已暂停。双方都打开本局后即可继续。
link-failed-title = 无法连接
link-retry = 重试
friend-connected = 朋友已连接。
friend-disconnected = 朋友已离开，或连接已中断。
move-pending = 尚未送达
friend-record = 你对这位朋友的战绩：{ $tally }
no-help-yet = 与朋友的对局结束后才能复盘。
link-not-built = 此版本的 Gomoku 不含联网对局功能。
link-cannot-listen = Gomoku 无法在本机建立连接：{ $cause }
link-not-a-relay = { $text } 不是中继服务器的地址，地址应以 https:// 开头。
link-relay-unreachable = 中继服务器没有响应。请检查网络，或改用同一网络邀请。
link-host-unreachable = 朋友的电脑没有响应。对方须保持邀请打开；若不在同一网络，双方都须选择通过互联网连接。
link-wrong-code = 朋友的程序不认识这个邀请码，请对方重新邀请。
link-spent = 这个邀请码已被使用，请对方重新邀请。
link-other-version = 朋友使用的是另一个版本的 Gomoku，双方须使用相同的版本。
link-bad-message = 朋友的程序发来了无法读取的内容。对局保持原样。
link-illegal-deed = 朋友的程序试图做规则不允许的操作。对局保持原样。
link-other-record = 朋友的对局记录与你的不一致。你的记录保持原样。
link-objected = 朋友的程序拒绝了你发送的内容。对局保持原样。
link-broken = 连接出现故障。对局保持原样。
terminal-choose-or-offer = 请输入 black（执黑）或 white（执白），或 offer 加十个点
terminal-count = 请输入 count 加 1 到 { $most } 之间的数
terminal-offer = 请输入 offer 加 { $left } 个点
terminal-pick = 请输入其中一个打点
terminal-answer = 请输入 accept（接受）或 decline（拒绝）。
terminal-nothing-to-offer = 现在不需要打点。
terminal-nothing-to-answer = 现在没有需要接受或拒绝的请求。
terminal-no-pass = 只有连珠规则下、开局之后才能停着。
terminal-no-draw = 开局之后才能提和，每手最多一次。
terminal-no-rematch = 与朋友的联网对局结束后才能请求再来一局。
terminal-no-hint-between-friends = 与朋友对局时没有提示。
terminal-passed = { colour }停着。
terminal-clocks = 剩余时间：黑方 { $black }，白方 { $white }
terminal-inviting = 请把上面的邀请码发给朋友，对方用此命令加入：gomoku play --join 邀请码
terminal-friend-help = 与朋友对局时，undo 请求悔棋，rematch 请求再来一局。提前输入的着法会等轮到你时再下。
terminal-after-the-duel = 对局结束。请输入 rematch、save 文件名 或 quit
terminal-game-kept = 对局已保存。继续对局：gomoku play --resume
terminal-nothing-to-resume = 没有未完成的与朋友的对局。
terminal-needs-friend = --listen、--internet、--relay 和 --name 须与 --opponent friend 或 --join 一起使用。

## --help

heading-usage = 用法
heading-commands = 命令
heading-arguments = 参数
heading-options = 选项
with-default = { $text } [默认：{ $value }]
with-values = { $text } [可选值：{ $values }]
usage-analyse = 搜索局面的最佳着法
usage-analyse-exclude = 第一手要排除的点，如 "h7 j9"
usage-analyse-lines = 给出几个最佳着法，1 到 10
usage-analyse-only = 第一手只考虑这些点
usage-analyse-time-ms = 搜索时长
usage-any-black = 摆出的局面中的黑子
usage-any-data-dir = 把玩家的积分、设置和对局保存在这里 [环境变量：GOMOKU_DATA_DIR]
usage-any-encoding = 文件的文字编码，如 gbk、big5、shift_jis 或 cp1251 [默认：自动推测]
usage-any-file = 棋谱文件、对局链接，或用 - 表示标准输入。除非指定 --override，否则以其自带的棋盘大小和规则为准
usage-any-help = 显示帮助
usage-any-json = 输出一个 JSON 对象
usage-any-kind = 要寻找的胜法：vcf 只用冲四，vct 用冲四、活三及其他威胁，any 还包括做棋
usage-any-lang = 本次运行使用的语言
usage-any-moves = 黑先、双方轮流的着法，如 "h8 i9"，或对局链接
usage-any-number = 文件含多局时选第几局，从 1 数起
usage-any-overrides = 让 --size 和 --rule 优先于文件自带的设置
usage-any-player = 使用这位玩家的身份，首次使用时自动创建 [默认：窗口中的当前玩家]
usage-any-rule = freestyle、standard、renju 或 caro [默认：freestyle，或根据文件中的着法推断]
usage-any-size = 棋盘路数，5 到 22 [默认：15，或文件中的着法所需的大小]
usage-any-skip-i = 着法的列号跳过 i，h 之后就是 j
usage-any-time-ms = 超过这么多毫秒就放弃
usage-any-to-move = 摆出的局面轮到哪一方 [默认：棋子较少的一方，一样多则为 black]
usage-any-version = 显示版本
usage-any-white = 摆出的局面中的白子
usage-bench = 运行一组固定的搜索，显示节点数和速度
usage-bench-depth = 每个局面的搜索深度
usage-completions = 输出在 shell 中补全这些命令的脚本
usage-completions-shell = 所用的 shell
usage-convert = 把棋谱写成 SGF、psq、RenLib、着法文本、棋盘图或可打印的网页
usage-convert-force = 即使会丢失其中的对局或其他内容，也覆盖输入文件
usage-convert-moves-drawn = 在 .svg 或 .png 中画出这么多手之后的局面 [默认：最后一手]
usage-convert-out = 要写入的文件，以 .sgf、.psq、.lib、.txt、.svg、.png 或 .html 结尾；或用 - 表示标准输出
usage-convert-out-encoding = .lib 的文字编码。RenLib 按所在电脑的编码读取，如 gbk 或 cp1251 [默认：utf-8]
usage-convert-to = 输出格式，不论 OUT 叫什么名字 [默认：OUT 的扩展名，OUT 为 - 时用 sgf]
usage-defend = 显示对方的威胁，以及所有能防住的着法
usage-explore = 显示棋谱库中的对局在某个局面下过哪些着法
usage-games = 列出棋谱库中的对局，最近的在前
usage-games-event = 只列出赛事名称含有这段文字的对局
usage-games-from = 只列出从这一年、月或日起的对局，如 2019 或 2019-08
usage-games-limit = 最多列出多少局
usage-games-name = 只列出棋手姓名含有这段文字的对局，不区分大小写
usage-games-opening = 只列出采用这种连珠开局的对局：D1 到 D13、I1 到 I13，或开局名称
usage-games-result = 只列出这种结果的对局
usage-games-rule = 只列出采用这种规则的对局
usage-games-to = 只列出到这一年、月或日结束为止的对局
usage-gomoku = 五子棋。不带命令时打开窗口。
usage-gomoku-file = 要在窗口中打开的棋谱文件或链接
usage-help = 显示本帮助，或某个命令的帮助
usage-import = 把文件或文件夹中的对局加入棋谱库，重复的只加一次
usage-import-encoding = 这些文件的文字编码，如 gbk 或 shift_jis [默认：自动推测]
usage-import-paths = 棋谱文件（能打开的格式均可），或存放它们的文件夹
usage-import-rule = 未注明规则的对局所用的规则 [默认：根据着法推断]
usage-manual = 把手册页写入文件夹
usage-manual-folder = 目标文件夹
usage-match = 让两个电脑对手或引擎连续对弈
usage-match-first = 1 到 10 的难度，或 Gomocup 引擎的路径
usage-match-force = 即使该文件已有内容也覆盖
usage-match-games = 局数。每个开局下两局，交换黑白
usage-match-out = 同时把对局以 SGF 格式写入这个文件
usage-match-rule = freestyle、standard、renju 或 caro
usage-match-second = 它的对手，写法同上
usage-match-seed = 固定开局和电脑对手的选择
usage-match-size = 棋盘路数，5 到 22
usage-match-turn-ms = 每手用时。电脑对手完成其难度的计算量后会提前落子
usage-mines = 在窗口或终端里玩扫雷
usage-mines-best-times = 只显示最佳成绩，不开始游戏
usage-mines-columns = 2 到 50 [默认：所选雷区的列数]
usage-mines-field = 10x10 有 30 颗雷（默认），9x9 有 10 颗，16x16 有 40 颗，或 30x16 有 99 颗
usage-mines-json = 在终端里玩，并在最后一行输出一个 JSON 对象
usage-mines-mines = 最少 1 颗，最多比格子数少 1 [默认：按所选雷区的地雷密度]
usage-mines-rows = 2 到 30 [默认：所选雷区的行数]
usage-mines-seed = 固定地雷的位置
usage-mines-show-mines = 显示地雷的位置，供练习用。这样的一局不计最佳成绩
usage-mines-terminal = 在终端里玩，不打开窗口
usage-play = 在终端里下一局新棋
usage-play-against = 与这位玩家共用键盘对局，计入你们之间的战绩
usage-play-clock = 每局分钟数和每手加秒，如 5+3；或每手秒数，如 30/move
usage-play-colour = 与电脑或朋友对局时你执哪一方。在交换规则下，black 先摆子
usage-play-handicap = 开局时先摆上这么多枚让子，0 到 4。让子棋只计积分
usage-play-hide-forbidden = 不标出连珠的禁手点，下在禁手点即判负
usage-play-internet = 通过互联网与朋友对局，使用公共中继服务器或邀请码中的中继服务器
usage-play-join = 接受朋友的邀请，或回到由该邀请开始的对局
usage-play-listen = 与朋友对局时，只使用本机的这个地址
usage-play-name = 朋友看到的名字 [默认：你的玩家名]
usage-play-opening = free、swap2、swap、pro、long-pro、balanced、taraguchi、soosyrv、yamaguchi 或 rif
usage-play-opponent = 共用键盘的人、联网的朋友、与你的等级分匹配的难度，或指定难度的电脑 [默认：2]
usage-play-relay = 经由这个中继服务器，通过互联网与朋友对局
usage-play-resume = 继续最近一局与朋友未下完的棋
usage-play-rule = freestyle、standard、renju 或 caro [默认：freestyle，采用比赛开局规则时为 renju]
usage-play-seed = 固定电脑的选择
usage-play-size = 棋盘路数，5 到 22
usage-players = 列出玩家及其积分和等级分
usage-puzzle = 显示每日一题
usage-puzzle-date = 另一天的习题，如 2027-01-05 [默认：今天]
usage-puzzle-solution = 同时显示答案
usage-review = 点评一局棋的每一手，并指出败着
usage-score = 显示积分
usage-show = 显示一局棋或一个局面的棋盘和信息
usage-show-list = 列出文件中的对局，每行一局
usage-solve = 为轮到的一方寻找必胜走法
