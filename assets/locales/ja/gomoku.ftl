### Japanese. Model-translated from the English file, which has the notes for translators.

## Names that other messages build on

language-name = 日本語
list-separator = { "、" }
long-list-separator = { "／" }
sentence-separator = { "" }
title-as-sentence = { $title }。
figure = { $name }：{ $value }
colour =
    { $colour ->
        [black] 黒
       *[white] 白
    }
other-colour =
    { $colour ->
        [black] 白
       *[white] 黒
    }
pass = パス
move-count = { $moves }手
level-name =
    { $level ->
        [1] 入門
        [2] 初心者
        [3] 初級
        [4] 中級
        [5] 上級
        [6] 強豪
        [7] 達人
        [8] 師範
        [9] 名人
       *[10] 王者
    }
numbered-level = レベル{ $level } · { level-name }
matched-level = { match-me } · { $rating }
opponent-name =
    { $level ->
        [1] ピヨ
        [2] モモ
        [3] ポチ
        [4] ケロ
        [5] タマ
        [6] コン
        [7] ササ
        [8] フク
        [9] トラ
       *[10] タツ
    }
opponent-at-level = { opponent-name }（Lv.{ $level }）
opponent-at-rating = { opponent-name }（{ $rating }）
opponent-style =
    { $level ->
        [1] 三をよく見落とし、ときには四も見落とします。
        [2] 簡単な形は止めますが、斜めと飛び形は苦手です。
        [3] 三はほぼ見逃しませんが、先は読みません。
        [4] 一手先を読み、両狙いのチャンスに飛びつきます。
        [5] 短い手筋は見えますが、静かな局面では迷いがち。
        [6] 三と四をつないで攻めます。一度のミスが命取り。
        [7] 冷静で手堅い相手。崩すには作戦が必要です。
        [8] 長い追い手順を読み、攻めに無駄がありません。
        [9] 序盤から、小さなミスも見逃しません。
       *[10] 手加減なし。大会レベルの強さです。
    }

## Rules

rule-name =
    { $rule ->
       *[freestyle] フリー
        [standard] 標準
        [renju] 連珠
        [caro] カロ
        [caro-overline] カロ（長連あり）
    }
rule-summary =
    { $rule ->
       *[freestyle] 5つ以上で勝ち
        [standard] ちょうど5つで勝ち
        [renju] 五連で勝ち、黒に禁手あり
        [caro] ちょうど5つで勝ち、両端止めは無効
        [caro-overline] 6つで勝ち、5つは両端止めでなければ勝ち
    }
rule-line = { rule-name } · { $size } × { $size } · { rule-summary }
rule-explained =
    { $rule ->
       *[freestyle] 自分の石を続けて5つ以上並べると勝ちです。空いている所ならどこでも打てます。
        [standard] ちょうど5つ並べると勝ちです。6つ以上並べてもかまいませんが、勝ちにはなりません。
        [renju] 先手の黒は有利なので、ちょうど5つ並べる必要があります。また、長連（6つ以上）、四四（四が同時に2つ）、三三（活三が同時に2つ）になる所には、同時に五連ができる場合を除いて打てません。そこには印がつきます。白はどこでも打てて、5つ以上で勝ちです。
        [caro] ちょうど5つ並べると勝ちです。ただし、両端を相手の石でふさがれていると勝てません。盤の端はふさいだことになりません。
        [caro-overline] 5つ並べると勝ちですが、両端を相手の石でふさがれていると勝てません。6つ以上なら必ず勝ちです。
    }
foul =
    { $foul ->
       *[overline] 長連
        [double-four] 四四
        [double-three] 三三
    }
refusal-clause =
    { $why ->
       *[off-board] { $point }は盤の外です
        [taken] { $point }には石があります
        [overline] { $point }は長連（6つ以上）になるため、黒の禁手です
        [double-four] { $point }は四四になるため、黒の禁手です
        [double-three] { $point }は三三になるため、黒の禁手です
    }
refusal = { refusal-clause }。

## Results. Headlines and endings have no full stop.

headline-draw = 引き分け
headline-computer = CPUの勝ち
headline-opponent = { opponent-name }の勝ち
headline-person = { $name }の勝ち
headline-you = 勝利
headline-colour =
    { $colour ->
        [black] 黒の勝ち
       *[white] 白の勝ち
    }
ending-five = 五連が完成
ending-long-row = { $stones }連が完成
ending-foul = 黒の最後の手が禁手（{ foul }）
ending-resignation = { colour }が投了
ending-time = { colour }の時間切れ
ending-full-board = 盤が埋まって満局
ending-passes = 両者がパス
ending-agreement = 両者の合意
ending-no-legal-move = 空いている所はすべて黒の禁点
ending-recorded = 棋譜の記録による
result = { $headline }。{ $ending }。
practice = 練習：この先は成績に入りません。
tally = { $wins }勝 · { $losses }敗 · { $draws }引分
people-tally = 黒{ $black }勝 · 白{ $white }勝 · { $draws }引分

## The window

gomoku = 五目並べ

## The window: menus

menu-game = ゲーム
menu-file = ファイル
menu-view = 表示
help = ヘルプ
new-game = 新規対局
set-up = 設定…
set-up-game = 対局の設定…
open-file = 開く…
open-file-as = 形式を指定して開く…
change-rule = この対局のルール…
save-file = 保存
save-as = 別名保存
previous-game = ファイル内の前の棋譜
next-game = ファイル内の次の棋譜
save-picture-as = 画像を保存…
copy-moves = 手順コピー
paste-game = 棋譜貼り付け
other-games = ファイル内のほかの棋譜…
show-assumed = 推測した内容…
recent-files = 最近の棋譜
show-engines = 外部エンジン…
undo = 戻す
redo = 進む
unlimited-undo = 何手でも戻す
preferences = 環境設定
show-preferences = 環境設定…
volume = 音量
volume-off = 切
board-style = 盤
board-style-name =
    { $style ->
       *[wood] 木目
        [paper] 紙
        [contrast] くっきり
    }
placing = 打ち方
one-click = 1クリック
two-clicks = 確認してから打つ
click-again = もう一度
two-clicks-explained = タッチ画面向けです。1回目のクリックで石を仮に置き、同じ所をもう一度押すと確定します。
forbidden-points = 禁点
fouls-shown = 表示して防ぐ
fouls-hidden = 非表示
fouls-hidden-explained = 連珠で禁点を隠すと、実際の対局と同じく、黒はそこに打つと負けになります。
tips = 初心者アドバイス
undo-no-move = 戻せる自分の手がありません。
undo-limit = 戻せるのは2手までです。もっと戻すには「対局」メニューの「何手でも戻す」をオンにします。
undo-no-take-back = 今は、友達に待ったをお願いできる手がありません。
move-now = すぐ打つ
resign = 投了
minesweeper = マインスイーパ
custom-field = カスタム盤面
show-score = 得点…
exit = 終了
move-numbers = 手順番号
sound = 音
coordinates = 座標
dark-theme = 暗い配色
light-theme = 明るい配色
full-screen = 全画面

## The window: the game

board = 盤
you = 自分
computer = CPU
your-move = 手番です
to-move = 手番
waiting = 待機中
thinking = 考え中
winner = 勝者
moves = 手順
no-moves = 交点をクリックして打ちます
first-move = 最初へ
previous-move = 前の手
next-move = 次の手
last-move = 最新の手へ
numbered-move = { $number }手目：{ colour } { $name }
looking-at = { $shown }/{ $moves }手目
point-empty = 空き
point-forbidden = 禁点
point-black = 黒石
point-white = 白石
point-in-line = 読み筋の{ $step }手目
spoken-four = { colour }の四：{ $points }。
spoken-open-three = { colour }の活三：{ $points }。
dismiss = 閉じる

## The window: the result

play-again = もう一局
play-opponent = 次：{ opponent-name }
debrief-coming = 敗因を調べています…
debrief = 敗因は？ ×印の{ $number }手目を見る
open-lesson = 講座：{ $title }
learn-this = これを学ぶ
resign-question = 投了しますか？
resign-costs = 負けとなり、100点減ります。投了せずに新しい対局を始めれば減りません。
resign-is-free = { colour }の負けになります。得点は変わりません。

## The window: the score

score = 得点
score-details = 得点の詳細
score-rule = CPUに勝つと100点増え、負けると100点減ります。
won = 勝
lost = 敗
drawn = 分
streak = 連勝
best-streak = 最多連勝
streak-of-wins = { $wins }連勝中
tally-at-level = このレベル：{ $tally }
between-people = 対人戦
below-levels = レベル1未満
all-levels = 全レベル
reset-score = 得点を消去…
reset-question = 得点を消去？
reset-warning = 得点は1000に戻り、勝ち・負け・引き分けの記録はすべて消えます。元には戻せません。
reset = 消去

## The window: the tabs

tab-play = 対局
tab-review = 検討
tab-puzzles = 学ぶ
tab-progress = 成績
tab-games = 棋譜

## The window: help during a game

hint = ヒント
threat-marks = 狙いの印
learning-mode = 学習モード
take-back = 打ち直す
play-on = 続ける
finding-hint = ヒントを考え中…
checking-move = 打った手を確認中…
point-good = 好手
point-bad = 悪手
point-undecided = 不明
unrated = レート対象外
hint-cost = ヒントを見るとレート対象外です
hint-cost-detail = 得点には入りますが、自力での強さを表すレートには反映されません。
give-hint = ヒントを見る
not-now = やめる

## The window: review

review-game = 検討する
review-question = 対局の途中で検討しますか？
review-is-help = 手助けとみなされ、この対局ではレートが変わりません。得点には入ります。
verdicts = 評価
explore = 研究
set-up-position = 局面編集
chances = 勝率
chances-graph = 勝率のグラフ
review-progress = 検討の進み具合
pause = 中断
paused = 中断中
resume = 再開
try-again = やり直す
next-mistake = 次の悪手
deciding-move = 勝負の一手
show-solution = 答えを見る
back-to-review = 検討に戻る
back-to-game = 対局に戻る
nothing-to-review = 検討する手がない
how-to-review = 棋譜を選ぶか、ファイルを開いてください。盤をクリックして研究もできます。
start-of-game = 開始局面
step-through = 矢印キーで一手ずつ動かせます。
no-verdict-yet = 評価はまだです
verdict-coming = ただいま検討中です。
review-stopped = この手の前で検討が中止されました。
variation = 変化手順
variation-has-no-verdict = 評価がつくのは実戦の手だけです。ここからの最善手は「研究」で見られます。
game-is-over = ここで終局です
place = 置く
in-turn = 交互
erase = 消す
next-moves = 次
end-of-line = 手順の終わり
find-win = 勝ちを探す
find-threat = 相手の狙いは？
show-win = 勝ち筋を見る
show-why = 理由
show-threat = 狙いを見る
play-steps = 自動再生
leave-steps = 戻る
step-of = { $step }/{ $steps }手目
learn-from-mistakes = 自分のミスから学ぶ
mistake-of = { $place }/{ $count } · { $title }
finish-learning = 終わる
stop-searching = 探索中… 停止
side-to-move = 手番
empty-board-of-size = 新しい盤のサイズ
how-to-set-up = 交点をクリックすると石を置き、もう一度で取り除きます。コピーを編集するので、元の棋譜は変わりません。
clear-board = 盤を空にする

## The window: puzzles

practise = 練習
lessons = 講座
puzzles = 問題
course = 講座一覧
lessons-done = { $done }/{ $lessons } 修了
exercise-of = 練習 { $number }/{ $count }
next-exercise = 次へ
next-lesson = 次の講座
previous-puzzle = 前の問題
skip-puzzle = スキップ
lesson-finished = 講座クリア！
other-puzzles = ほかの問題
more-like-this = もっと練習
analyse = 解析
analyse-later = 解析すると答えが見えます。まず解いてみよう。
daily-puzzle = 今日の問題
daily-of-date = { $date }の問題
daily-streak = 連続日数
due-puzzles = 間違えた問題
play-the-solution = チェック印に打ってみよう。
next-puzzle = 次の問題
play-a-game = 対局する
all-topics = 全部
own-mistakes = 自分のミス
from-your-game = 自分の対局から
no-puzzles-yet = 問題はありません
how-to-get-puzzles = 対局で逃した勝ちや敗着が、問題になってここに並びます。間違えた問題も、1日たつとここに出ます。
puzzle-rating = 問題レート
solved = 正解数
in-a-row = 連続正解

## The window: progress

rating = レート
history = 推移
no-score-history = CPUとの対局を終えるとグラフが始まります
no-rating-history = レート戦を2局打つとグラフが出ます
rating-rule = 得点はCPUと対局するたびに100点ずつ増減します。レートは強さの目安で、「戻す」・手助け・ハンデなしの対局から計算します。
ladder = 対戦相手
ladder-beaten = 勝利済
ladder-next = 次
play-against = { opponent-name }と対局
rating-to-come = レート戦あと{ $count }局
puzzle-rating-to-come = あと{ $count }問
next-steps = 次のおすすめ
reading-games = 棋譜を読み込み中…
step-mend =
    { $of ->
        [1] 前回の対局：{ $habit }。
       *[other] 最近{ $of }局のうち{ $games }局：{ $habit }。
    }
step-own-mistakes = 対局でのミスが{ $count }件、問題になっています。
step-due = 間違えた{ $count }問にもう一度挑戦できます。
step-lesson = 次の講座は「{ $title }」です。
step-daily = 今日の問題があります。
step-puzzles = 問題を解いて腕を磨こう。
step-opponent = { opponent-name }（Lv.{ $level }）に挑戦しよう。
step-learn = 学ぶ
step-solve = 解く
step-play = 対局
habit-missed-five = 五連を見逃した
habit-unblocked-four = 四を止めなかった
habit-unblocked-three = 活三を止めなかった
habit-unblocked-split-three = 飛び三を見落とした
habit-missed-open-four = 達四を見逃した
habit-foul = 禁手を打った
habit-stray = 離れた所に打った
habit-double-three = 三三を見落とした
habit-four-three = 四三や四四を見落とした
habit-wrong-end = 止める側を間違えた
habit-trap = 禁手のワナを見落とした
habit-missed-long-win = 追い詰めの勝ちを見逃した
habit-wasted-threat = 追い手を無駄にした
habit-lopsided = 開局の形勢を見誤った
habit-allowed-long-win = 追い詰めを許した
habit-slow = 主導権を手放した
level-follows = レートに合うレベルになります。
your-games = 自分の棋譜
games-all = 全部
unfinished = 対局途中
games-deleted = 削除済
no-unfinished-games = 途中の対局はありません
no-deleted-games = 削除した棋譜はここに残り、あとで復元できます
game-count = { $games }局
unreadable-game = この棋譜は読めません
set-up-origin = 編集した局面
pasted-origin = 貼付棋譜
game-started = 開始 { $time }
game-ended = 終局 { $time }
game-changed = 最終更新 { $time }
continue-game = 続ける
export-game = 書出し…
delete-game = 削除
restore-game = 復元
game-was-deleted = 棋譜を削除しました。
undo-deletion = 元に戻す
put-aside = 前の対局は「棋譜」にあります。
way-back = 戻る
put-aside-unstored = 前の対局は未保存です。
not-stored = 未保存
quit-question = 保存せずに終了？
quit-warning = ライブラリに保存できなかった棋譜は失われます。残すには、終了を中止してファイルに保存してください。
position = 局面
no-games-yet = 打った対局や開いた棋譜は、ここに残ります

## The window: setting up

opponent = 対戦相手
friend = 友達
level = 強さ
your-colour = 自分の石
alternate = 交互
handicap = ハンデ
handicap-unrated = ハンデ・レート外
handicap-none = なし
handicap-own = 自分に置き石{ $stones }つ
handicap-opponents = 相手に置き石{ $stones }つ
handicap-not-here = ハンデは開局が「自由」で、相手が友達か自分で選んだレベルのときに使えます。
guest = 友達
guest-unnamed = ゲスト
guest-explained = 右上の丸いボタンから対局者を追加すると、二人の対戦成績を残せます。
guest-choose = 矢印で対局者を選ぶと、その人との対戦成績に記録されます。
board-size = 盤のサイズ
smaller-board = 盤を小さく
larger-board = 盤を大きく
rule = ルール
start-game = 対局開始
cancel = やめる
close = 閉じる
previous-of = { $name }：前へ
next-of = { $name }：次へ

## The window: openings and clocks

opening-and-clock = 開局・時計・ハンデ
opening-and-clock-only = 開局と時計
players-and-board = 対局者と盤
opening = 開局
side-first = 仮先
side-second = 仮後
first-player = 仮先
second-player = 仮後
point-barred = 開局規定により打てません
clock = 時計
for-the-game = 持ち時間
for-each-move = 一手ごと
time = 時間
increment = 加算時間
no-clock-explained = 好きなだけ考えられます。
game-clock-explained = 一局を通して使える時間です。一手打つごとに加算時間が足されます。使い切ると負けです。
move-clock-explained = 一手ごとに使える時間です。残りは持ち越せません。使い切ると負けです。
pause-game = 対局を中断
nobody-moves = 対局も時計も止まっています。

## The window: other engines

engines = 外部エンジン
engine = 外部
watch = 観戦
play-engine = 対局
remove = 削除
players = 対局者
about-engines = Gomocupプロトコル対応のプログラムを追加できます。名前はたいていpbrainで始まります。このパソコン上で動くため、信頼できるものだけを追加してください。
no-engines = エンジン未登録
add-engine = エンジン追加…
choose-engine = エンジン追加
add = 追加
trying-engine = エンジンを確認中…
engine-time = 時計のない対局での一手の時間
no-points-at-stake = この対局は得点に入りません。
engine-failed = エンジンが止まりました
restart-engine = エンジンを再起動
show-match = エンジン同士の対戦…
match-title = エンジン同士の対戦
about-match = 2つのレベルやエンジンが連続で対局します。互角の序盤ごとに、黒白を入れ替えて2局打ちます。棋譜はライブラリに残り、得点は変わりません。
match-games = 局数
match-first = A側
match-second = B側
match-time = 一手ごと
start-match = 対戦開始
stop-match = 停止
another-match = 新しい対戦
match-progress = { $number }/{ $games }局目
match-colours = この対局の黒は{ $name }です。
match-over = { game-count }終了。「棋譜」にあります。
match-goes-on = 閉じても対戦は続きます。
match-margin = { $name }の得点率は{ $score }で、実力はおそらく{ $low }～{ $high }です。
match-too-close = 差が小さく、どちらが強いかは言えません。
match-elo = Elo差は約{ $elo }です。
match-one-sided = 差が大きすぎてEloでは表せません。
match-forfeit = 第{ $number }局は{ $name }の負け。{ $fault }。
clock-millis = { $millis } ms

## The window: files

save-picture = 盤面を画像で保存
choose-game = 棋譜を選ぶ
games-of-file = ファイル内の棋譜
assumed-title = 推測した内容
opening-file = 読込中…
saving = 保存中…
moves-copied = 手順をコピーしました
drop-to-open = ドロップして開きます
notes = メモ
no-comment = クリックでコメントを入力
open-game = 棋譜を開く
open-as-title = 開き方
as-the-file-says = 自動
encoding = 文字コード
skips-i = 列の文字でiを飛ばす
rule-title = この対局のルール
read-differently = 読み方を変える…
first-in-file = 全{ game-count }の1局目
save-game = 棋譜を保存
open = 開く
save = 保存
replace = 上書き
file-name = ファイル名かパス
file-exists = 同名ファイルがあります。上書きする？
no-system-dialog = ファイル選択画面が使えません。下のフォルダー内の名前か、フルパスを入力してください。
in-system-dialog = 開いた画面でファイルを選んでください。
format-hint = 形式は拡張子で決まります。.sgfはすべてを保存し、.libはRenLib用、.psqはPiskvork用、.txtは手順のみです。
overwrite-question = 上書きしますか？
overwrite-warning = { $name }に上書きすると、次の内容が失われます：{ $list }。
dropped-games = ほかの棋譜{ $games }局
dropped-changes = 開いたあとに別のプログラムが加えた変更
dropped-moves = 取り消した手
dropped-unread = 読み取れなかった部分
dropped-details = タイトルや日付などの情報

## The window: help

how-to-play = 遊び方
rules = ルール
keyboard = キー操作
about = 情報
help-goal = 二人で交互に、線と線の交わる所へ石を打ちます。黒が先で、打った石は動かせません。縦・横・斜めのどれかに、先に石を続けて5つ並べたほうが勝ちです。その前に盤が埋まったら引き分けです。
five = 五連
help-five = 5つ並べたら勝ちです。
four = 四
help-four = あと一手で五連です。
open-three = 活三
help-open-three = 今止めないと、両端の空いた四になります。
help-tip = 勝つコツは、一手で二つの狙いを作ること。相手は片方しか止められません。「戻す」で手を取り消せます。手順の一覧をクリックすると、前の局面を見られます。
key-arrows = 盤の上を移動
key-place = 石を打つ
key-tab = 次の項目へ移動
key-escape = 盤に戻る
key-menu = メニューを開く
about-gomoku =
    友達やコンピューターと遊べる五目並べです。
    MITまたはApache 2.0ライセンスの自由ソフトウェアです。
about-fonts = フォントはInterとNoto Sans CJK（SIL Open Font License 1.1）です。
about-data = 対局者とその得点・設定・棋譜の保存先：

## Opening rules

opening-name =
    { $opening ->
       *[free] 自由
        [swap2] Swap2
        [swap] Swap
        [pro] Pro
        [long-pro] Long Pro
        [balanced] ランダム互角
        [taraguchi] 五珠交替
        [soosyrv] 四珠交替
        [yamaguchi] 題数打ち
        [rif] RIF
    }
opening-explained =
    { $opening ->
       *[free] 初手からどこでも打てます。黒が有利です。
        [swap2] 一方が石を3つ置きます。もう一方は黒か白を選ぶか、石を2つ足して相手に選ばせます。
        [swap] 一方が石を3つ置き、もう一方が黒か白を選びます。
        [pro] 黒は初手を天元（中央）に打ち、2つ目の石を中央5 × 5の外に打ちます。
        [long-pro] 黒は初手を天元（中央）に打ち、2つ目の石を中央7 × 7の外に打ちます。
        [balanced] 互角になるようランダムに置かれた4つの石から始めます。
        [taraguchi] 連珠の大会規定（タラグチ10）。5手目までは打てる範囲が一手ずつ広がり、毎手のあと黒白を交替できます。黒は代わりに5手目を10題提示することもできます。
        [soosyrv] 連珠の大会規定（ソーソロフ8）。白は3手目のあと交替でき、白番が4手目を打って5手目の題数を指定します。そのあと黒も交替できます。
        [yamaguchi] 連珠の題数指定打ち（山口ルール）。仮先が石を3つ置き、5手目の題数を指定します。そのあと白は交替できます。
        [rif] 連珠の伝統的な二題打ち。白は3手目のあと交替でき、黒が提示する2題から5手目を選びます。
    }
opening-needs-room = { opening-name }には{ $lines } × { $lines }以上の盤が必要です。
opening-player =
    { $who ->
        [you] あなた
        [computer] CPU
        [engine] エンジン
        [friend] 友達
        [first] 仮先
        [second] 仮後
       *[named] { $name }
    }
stone-colour =
    { $colour ->
        [black] 黒
       *[white] 白
    }
opening-deal = 互角の序盤を並べています…
opening-propose =
    { $who ->
        [you] 石を3つ置いてください。そのあと相手が黒か白を選ぶので、互角の形にしましょう。3つのうち{ $number }つ目は{ stone-colour }です。
       *[other] { opening-player }が石を3つ置きます。そのあと相手が黒か白を選ぶので、互角の形をめざします。3つのうち{ $number }つ目は{ stone-colour }です。
    }
opening-add =
    { $who ->
        [you] 石を2つ足してください。そのあと相手が黒か白を選びます。{ $number }つ目は{ stone-colour }です。
       *[other] { opening-player }が石を2つ足し、そのあと相手が黒か白を選びます。{ $number }つ目は{ stone-colour }です。
    }
opening-choose-or-add =
    { $who ->
        [you] 黒か白を選ぶか、石を2つ足して相手に選ばせてください。次は白の番です。
       *[other] { opening-player }が黒か白を選ぶか、石を2つ足して相手に選ばせます。次は白の番です。
    }
opening-choose =
    { $who ->
        [you] 黒か白を選びましょう。次は白の番です。
       *[other] { opening-player }が黒か白を選びます。次は白の番です。
    }
opening-stone-on-centre =
    { $who ->
        [you] 初手を天元（中央）に打ってください。
       *[other] { opening-player }が初手を天元（中央）に打ちます。
    }
opening-stone-within =
    { $who ->
        [you] { $number }手目の{ stone-colour }を、中央{ $lines } × { $lines }の中に打ってください。
       *[other] { opening-player }が{ $number }手目の{ stone-colour }を、中央{ $lines } × { $lines }の中に打ちます。
    }
opening-fourth =
    { $who ->
        [you] 4手目の白を、好きな所に打ってください。
       *[other] { opening-player }が4手目の白を、好きな所に打ちます。
    }
opening-count =
    { $who ->
        [you] 黒が提示する5手目の数（題数）を指定してください。多いほど黒が苦しくなります。
       *[other] { opening-player }が、黒の5手目の題数を指定します。
    }
opening-swap =
    { $who ->
        [you] { colour }のままか、{ other-colour }に交替するか選びます。
       *[other] { opening-player }が、{ colour }のままか{ other-colour }に交替するか選びます。
    }
opening-swap-or-offer =
    { $who ->
        [you] 黒のままか交替かを選ぶと、黒が5手目を打ちます。または黒に決めて、5手目を10題提示できます。
       *[other] { opening-player }が、黒のまま・交替・10題提示から選びます。
    }
opening-offer =
    { $who ->
        [you] 白に選ばせる5手目を、互いに対称にならないよう提示してください（{ $made }/{ $count }題）。同じ所をもう一度選ぶと取り消せます。
       *[other] { opening-player }が、白に選ばせる5手目を提示します（{ $made }/{ $count }題）。
    }
opening-pick =
    { $who ->
        [you] 提示から黒の5手目を選んでください：{ $offers }。
       *[other] { opening-player }が提示から黒の5手目を選びます：{ $offers }。
    }
opening-offers-due = 黒は5手目を{ $count }題提示します。
opening-settled =
    { $who ->
        [you] あなたは{ colour }。次は白の番です。
       *[other] { opening-player }は{ colour }。次は白の番です。
    }
opening-answer-anywhere = 白はどこでも打てます。
opening-dealt = 序盤が決まりました。次は黒の番です。
opening-centre = 初手は天元（中央）に打ちます。
opening-outside = 黒の2つ目の石は中央{ $lines } × { $lines }の外に打ちます。
opening-choose-first = 先に黒か白を選びます
opening-within = 中央{ $lines } × { $lines }の中に打ちます。
opening-count-first = 先に題数を指定してください。
opening-pick-an-offer = 提示された所から選びます。
opening-twin = { $point }は提示できません。対称形なので、{ $twin }と同じ手になります。
opening-barred = { $point }には打てません。{ $demand }
choice-black = 黒を選ぶ
choice-white = 白を選ぶ
choice-add = 石を2つ足す
choice-keep = { colour }のまま
choice-swap = 交替
choice-ten = 10題提示
choice-count = { $count }題
chose-colour = { opening-player }は{ colour }を選択。
chose-to-add = { opening-player }は石を2つ足します。
chose-ten = { opening-player }は5手目を10題提示します。
chose-count = { opening-player }：{ $count }題。
chose-offer = { opening-player }は{ $point }を提示。
point-offered = 5手目の候補として提示
judged-early-swap = ここで交替しました。
judged-even = ここから最善を尽くすと黒の勝率は{ $chance }で、どちらを選んでも互角です。
judged-colours =
    { $choice ->
        [right] この序盤は{ colour }の勝率が{ $chance }で、{ colour }を選んだのは正解でした。
        [wrong] この序盤は{ colour }の勝率が{ $chance }なので、{ other-colour }を選んだのは誤りでした。
       *[none] この序盤は{ colour }の勝率が{ $chance }です。
    }
judged-offers-sound = 黒の提示は適切でした。
judged-offers-weak = 黒は{ $point }（{ $chance }）より{ $better }（{ $better_chance }）を提示すべきでした。
judged-pick-sound = 白の選択は適切。{ $point }で黒の勝率は{ $chance }です。
judged-pick-weak = 白は{ $better }を選ぶべきでした。黒の勝率は{ $chance }でなく{ $better_chance }になります。

## Clocks

clock-none = 時計なし
clock-minutes = { $minutes }分
clock-seconds = { $seconds }秒
clock-per-move = 一手{ $time }
clock-of-colour = { colour }の残り時間：{ $time }
clock-low = { colour }は残りわずかです。

## What another engine did wrong. Each fault goes on from the engine's name, or from “it”.

engine-fault = { $name }は{ $fault }。対局はそのままで、得点も減りません。
engine-not-added = { $name }は追加できません。{ $fault }。Gomocupプロトコル対応のプログラムを選んでください。
engine-added = { $name }を追加。
engine-missing = { colour }のエンジンが未登録のため、あなたが代わりに打ちます。
fault-start = 起動できませんでした（{ $cause }）
fault-crashed = 応答せず終了しました
fault-hung = 応答が時間切れでした
fault-flooded = 応答せずに出力を続けました
fault-refused = 「{ $line }」と応答しました
fault-off-board = 盤の外（{ $x },{ $y }）に打とうとしました
fault-illegal = 反則の手を返しました（{ refusal-clause }）

## Hints and warnings. Say “forced” only where English does: it means that the win is proved.

hint-make-five = 五連が作れます。
hint-answer = { $span }に{ colour }の{ $row ->
        [four] 四
       *[other] 活三
    }があります。
hint-make-open-four = 相手が止められない四を作れます。
hint-forced-win = あと{ $moves }手の必勝手順があります。
hint-danger = { colour }が必勝手順を狙っています。
hint-make-threat = 相手が受けるしかない攻めの手があります。
hint-build = 急ぐ所はありません。二つの方向に同時に働く所を探しましょう。
hint-when-lost = { $hint }ただし、どう打っても相手の必勝です。
hint-ask-again = もう一度「ヒント」を押すと場所が出ます。
hint-play-at = { $point }です。
hint-play-to-make = { $point }に打つと{ tactic }ができます。
shape =
    { $shape ->
       *[double-three] 三三
        [four-three] 四三
        [open-four] 達四または四四
        [five] 五連
    }
shape-for-colour = { colour }の{ shape }
warning-title = { $played }は必敗です
warning-could-hold = しのぐ手がありました。
warning-could-resist = しのぐ手は見つかっていませんが、狙いは必ず受けましょう。

## Verdicts on moves. $number is a move's number, $played its point, and chances are percentages.

verdict =
    { $verdict ->
        [opening] 開局
        [best] 最善
       *[good] 良手
        [inaccuracy] 疑問手
        [mistake] 悪手
        [missed-win] 勝ち逃し
        [losing] 敗着
    }
verdict-sign =
    { $verdict ->
        [inaccuracy] ?!
        [mistake] ?
        [missed-win] 見逃し
       *[other] { verdict }
    }
judgement =
    { $verdict ->
        [opening] { $number }手目は開局の一部です
        [best] { $number }手目は最善手
       *[good] { $number }手目は損のない手
        [inaccuracy] { $number }手目は疑問手
        [mistake] { $number }手目は悪手
        [missed-win] { $number }手目で勝ちを逃した
        [losing] { $number }手目は負けになる手
    }
judgement-decisive = { $number }手目が敗着
judgement-no-return = { $number }手目で挽回が難しくなった
judgement-turning-point = { $number }手目が勝負の分かれ目
turning-point = 勝負の分かれ目は{ $number }手目で、{ colour }の勝率が{ $before }から{ $after }に下がりました。
judgement-already-lost = { $number }手目ではすでに負けの局面
better-wins = { $point }なら勝ちでした。
better-holds = { $point }ならしのげました。
better-move = { $point }が有力。
better-resists = 最も粘れたのは{ $point }です。
consequence-five = { $played }で{ colour }の五連です。
consequence-won = { $played }で{ colour }の必勝です。
consequence-lost = { other-colour }の必勝です。
consequence-chances = { $played }のあと、{ colour }の勝率は{ $after }です。
forced-five = { $first }で{ colour }の五連です。
forced-win = { colour }には{ $first }から{ $moves }手の必勝手順があります。
lost-from-start = 最初から負けの局面でした
lost-from-start-proved = { colour }が助かる手を選ぶ機会もないうちから、{ other-colour }の必勝でした。
lost-from-start-estimated = どの時点にも、{ colour }が助かる手は見つかりませんでした。
lost-in-opening = 開局で勝負がつきました
lost-in-opening-detail = 最初の{ $stones }手で{ colour }の勝ち目はほぼなく、黒白の選択が勝負を分けました。
undecided = 敗着はありません
undecided-detail = 盤上では勝負がついていません。
finding-no-win = 三と四で追い続ける勝ちはなく、呼手を使う勝ちも見つかりませんでした。
finding-unknown = 必勝手順は見つかりませんが、長手順の可能性は残ります。
threat =
    { $moves ->
        [1] { colour }は{ $first }で五連を狙っています。
       *[other] { colour }は{ $first }から{ $moves }手での勝ちを狙っています。
    }
threat-none = { colour }に三と四で追って勝つ狙いはありません。
threat-unknown = { colour }の狙いは見つかりませんが、長い手順ならあるかもしれません。
defences =
    { $count ->
        [1] 防ぎは{ $points }だけです。
       *[other] 防げる手：{ $points }。
    }
defences-many = 防ぎは{ $count }通り。
defences-none = 防げません。
defences-undecided = { $count }通りの手は未確定です。
accuracy = 正確さ
key-moments = 勝負どころ
key-moment = 勝負どころ：{ $number }手目
no-mistakes = 悪手はありません。
praise-found-win = { colour }は{ $number }手目で勝ちを発見。
praise-blocked = { colour }は狙いを{ $count }回阻止。
praise-best-moves = { colour }は最善手を{ $count }回発見。
praise-sound-moves = { colour }は堅実な手が{ $count }回。
reviewing = 検討中… { $done }
review-columns = 各手と、そのあとの黒の勝率、評価：
review-accuracy = 正確さ：黒{ $black }、白{ $white }。
verdict-with-better = { verdict }（推奨：{ $point }）
verdict-with-stubborn = { verdict }（最強の粘り：{ $point }）
outlook-five = 五連
outlook-wins = { $moves }手で勝ち
outlook-loses = { $moves }手で負け
outlook-sign-win = 勝
outlook-sign-loss = 負
best-moves = 候補手
ways-on =
    { $count ->
        [0] 手順の終わり
        [1] 次の手
       *[other] 変化{ $count }通り
    }

## Reasons: why a move is bad, in one sentence. The board draws the shapes that it names.

tactic =
    { $tactic ->
        [nothing] 単独の石
        [open-two] 活二
        [closed-three] 剣先
        [two-lines] 攻めにつながる二つの並び
        [open-three] 活三
        [double-three] 三三
        [four] 四
        [four-three] 四三
        [double-four] 四四
        [open-four] 達四
       *[five] 五連
    }
tactic-name =
    { $tactic ->
        [nothing] 呼手
        [open-two] 活二
        [closed-three] 剣先
        [two-lines] 二方向
        [open-three] 三
        [double-three] 三三
        [four] 四
        [four-three] 四三
        [double-four] 四四
        [open-four] 達四
       *[five] 五連
    }
row-name =
    { $row ->
        [four] 四
       *[other] 活三
    }
finish = { $point }の{ tactic }
finish-forbidden = { $point }の四（唯一の止め場所{ $block }は{ foul }で黒の禁手）
reason-forbidden = ここは{ foul }になるので、黒は打てません。
reason-missed-win =
    { $moves ->
        [1] { colour }は{ $finish }で勝てました。
       *[other] { colour }は{ $first }から{ $finish }まで、必勝の手順がありました。
    }
reason-unanswered = { colour }の{ row-name }（{ $span }）を止めていません。
reason-wrong-block =
    { $moves ->
        [1] ここに止めると、{ colour }に{ $finish }を作られます。
       *[other] ここに止めると、{ colour }に{ $finish }まで追い詰められます。
    }
reason-allows =
    { $moves ->
        [1] { colour }に{ $finish }を許します。
       *[other] { colour }に{ $first }と打たれ、{ $moves }手で{ $finish }まで追い詰められます。
    }
reason-spent = この{ tactic-name }は追い手の無駄づかいで、{ colour }に{ $point }と止められるだけです。
reason-spent-and-helps = この{ tactic-name }は追い手の無駄づかいで、{ $point }に止めた{ colour }の石が働いてきます。
reason-stray = この石は戦いから遠く、攻めにも守りにもなっていません。
reason-concedes = { $concession }。
reason-concedes-with-remedy = { $concession }。{ $remedy }。
concession =
    { $tactic ->
        [nothing] { colour }に{ $point }を取られます
       *[other] { colour }に{ $point }で{ tactic }を作られます
    }
concession-spoils = { other-colour }が{ tactic }を作れる{ $point }を、{ colour }に取られます
concession-threatens =
    { $moves ->
        [1] { colour }に{ $point }と打たれ、{ $finish }を狙われます
       *[other] { colour }に{ $point }と打たれ、{ $finish }までの追い詰めを狙われます
    }
remedy-takes-point = 先にそこへ打つべきでした
remedy-spoils = { $better }ならそれを防げました
remedy-makes = { $better }なら先に{ tactic }を作れました
remedy-denies = { $better }なら、{ colour }が{ tactic }を作れる所を先に取れました
reason-lopsided =
    { $choice ->
        [right] この形は互角ではありません。{ colour }の勝率が{ $chance }で、{ colour }を選んだのは正解でした。
        [wrong] この形は{ colour }の勝率が{ $chance }なので、{ other-colour }を選んだのは誤りでした。
        [added] この形は{ colour }の勝率が{ $chance }なので、石を足さずに{ colour }を選べました。
       *[none] この形は互角ではなく、{ colour }の勝率が{ $chance }です。
    }
walkthrough-title = { $moves }手で{ colour }の勝ち
walkthrough-start = ここから始まります。{ colour }の番です。
step-makes = { colour }が{ $point }で{ tactic }を作ります。
step-quiet = { colour }は三も四も作らず、{ $point }で攻めの準備をします。
step-forced-block = { colour }は{ $point }で四を止めるしかありません。
step-block = { colour }が{ $point }で三を止めます。
step-blocks-and-makes = { colour }は{ $point }で四を止めるしかなく、それが{ tactic }になります。
step-blocks-one = { colour }は{ $point }に止めますが、別の狙いが残ります。
step-cannot-block = 四を止められるのは{ $block }だけですが、そこは黒の禁点です。
step-ignores = { colour }は{ $point }に打ち、狙いは残ったままです。
step-defence = { colour }は{ $point }に受けます。
step-name-quiet = 呼手
step-name-forced-block = 四を止める
step-name-block = 止め
step-name-block-and = 止めて{ tactic-name }
step-name-blocks-one = 片方を止める
step-name-no-block = 止めず
step-name-defence = 受け
trial-invitation = 交点をクリックして、{ other-colour }の別の受けを試せます。
trial-checking = { $point }への応手を考え中…
trial-refuted = { $point }でもしのげません。
trial-unproved = { $point }のあとの勝ちは長すぎて、ここでは示せません。

## Puzzles: the topics, and then a title and a detail for each stage of an attempt

topic-five = 五連作り
topic-fours = 四追い
topic-threats = 追い詰め
topic-defence = 受け
topic-trap = 禁手のワナ
topic-split = 飛び形
topic-double-three = 三三
topic-four-three = 四三
topic-double-four = 四四
topic-which-end = 正しい止め方
topic-counter-four = 四で反撃
topic-quiet = 呼手
puzzle-difficulty = 難易度 { $rating }
puzzle-rule = { rule-name }：{ rule-summary }。
drill-win = { colour }先、{ $moves }手で勝ち
drill-win-detail = あなたは{ colour }。五連ができるまで打とう。
drill-hold = { colour }先でしのごう
drill-hold-detail = あなたは{ colour }。このままでは{ other-colour }の勝ちです。防ぐ手を見つけよう。
drill-improve = { colour }の番
drill-improve-detail = ここでの最善手を見つけよう。
drill-answer-detail = { other-colour }の狙いを見つけて受けよう。
drill-checking = 確認中…
drill-checking-detail = { other-colour }の最善の応手を探しています。
drill-defended = いい手！
drill-defended-detail = { other-colour }は{ $reply }に受けました。続けよう。
drill-detour = 勝てるけれど遠回り
drill-detour-detail = もっと早く勝てます。「やり直す」で探すか、このまま続けよう。
drill-won = 正解
drill-won-detail = 五連が完成。
drill-right = 正解！
drill-wrong = おしい！
quiz-makes =
    { $tactic ->
        [nothing] { $point }では、のばせる並びができません。
       *[other] { $point }は{ tactic }です。
    }
quiz-allowed = 黒は{ $point }に打てます。
drill-shown-point = 答えは{ $point }です。
drill-held = { $point }で正解
drill-held-detail = { other-colour }の必勝手順は見つかりません。
drill-answered = { $point }で受かります
drill-answered-detail = それでも負けるかもしれませんが、狙いは必ず受けましょう。
drill-refuted = { $point }は負け
drill-slipped = { $point }は勝ちを逃します
drill-unproved = { $point }は有力です
drill-unproved-detail = 勝ちとは証明できませんでした。もっと確実な手を探そう。ミスには数えません。
drill-weak = { $point }より良い手があります
drill-shown = 答え
drill-chance = { colour }の勝率は{ $chance }になります。

## Ratings and past games

match-me = おまかせ
rating-provisional = ~{ $value }
rated-provisional = レート約{ $value }
rated = レート{ $value }
history-point =
    { $game ->
        [0] 開始時：{ $value }
       *[other] { $game }局目のあと：{ $value }
    }
past-winner =
    { $colour ->
        [black] 黒の勝ち
       *[white] 白の勝ち
    }
rule-and-size = { rule-name } · { $size } × { $size }
changed-since-saved = ファイルに未保存

## Opening and saving. $cause is one of the clauses in the next two groups.

saved-to = 保存先：{ $path }
not-saved = { $path }を保存できません：{ $cause }。
not-readable = あとで開けなくなるため、{ $path }は保存しませんでした：{ $cause }。
not-opened = { $path }を開けません：{ $cause }。
not-pasted = 貼り付けた内容を開けません：{ $cause }。
flaw-impossible = { $number }手目が打てないため、そこまでを表示します：{ refusal }
flaw-played-on = { $number }手目で勝負がついたあとも、棋譜が続いています。
write-not-in-turn = .{ $format }形式にはパスや配置した石を保存できません。SGFを使ってください。
write-no-moves = 書き出す手がありません。
write-binary = .{ $format }形式はテキストではないため、ファイル名が必要です。
write-not-in-encoding = ファイルの文字コード{ $name }では書けない文字があります。元の内容が文字化けしていれば、「開き方…」で別の文字コードを選んでください。そうでなければSGFで保存してください。
write-not-fifteen = RenLib形式は15 × 15専用です。SGFを使ってください。
left-out = .{ $format }形式で省かれた内容：{ $list }。SGFならすべて残せます。
loss-variations = 変化手順
loss-notes = コメントと印
loss-names = 対局者名
loss-kinds-of-mark = 印の形
loss-facts = 大会名と日付
loss-result = 結果
loss-size-and-rule = 盤のサイズとルール
games-in-file = { $name }内の{ $count }局
games-in-pasted-text = 貼り付けた内容の{ $count }局

## Why the system refused a file

io-not-found = ファイルやフォルダーがありません
io-denied = アクセス権がありません
io-full = ディスクが満杯です
io-read-only = 書き込み禁止です
io-is-folder = フォルダーです
io-not-folder = フォルダーのはずの場所にファイルがあります
io-busy = 別のプログラムが使用中です

## Why a game file was refused

read-empty = 中身が空です
read-unknown-format = 対応する棋譜の形式（SGF、psq、rec、RenLib、RenjuNet、pos、sav、PlayOK、盤面図、h8 i9のような手順）ではありません
read-link-without-moves = リンクに手順がなく、ページの取得も行いません。ページから手順をコピーするか、ファイルを保存してください
read-at-byte = { $byte }バイト目で、{ $problem }
read-at-line = { $line }行目で、{ $problem }
limit-bytes = { $most } MiBを超えています
limit-games = 棋譜が{ $most }局を超えています
limit-moves = 手数が{ $most }を超えています
limit-notes = コメントと印が{ $most }個を超えています
limit-depth = 手順の深さが{ $most }を超えています
problem-cut-short = ファイルが棋譜の途中で終わっています
problem-not-a-move = 「{ $text }」は着手ではありません
problem-size = 盤のサイズが「{ $text }」ですが、使えるのは5～22路の正方形です
problem-not-xml = 内容がXMLではありません
problem-move-number = 手順番号「{ $text }」が前の手とつながらず、手が抜けているかもしれません
problem-out-of-turn = 「{ $text }」が手番の側の手になっていません
problem-signs = 盤面図に石の記号が3種類以上あります：{ $text }
problem-diagram-row = 盤面図の行「{ $text }」に不明な記号があるか、長さがほかの行と違います
problem-numbers = 数字が0始まりか1始まりかわかりません。h8 i9のように書いてください

## What was assumed in reading a game file

assumed-rule = ルールの記載がないため、{ rule-name }とみなします。
assumed-rule-played-on = ルールの記載がありません。{ $number }手目で石が並んだあとも対局が続くため、{ rule-name }とみなします。
assumed-rule-foul = ルールの記載がありません。黒の禁手で終わっているため、{ rule-name }とみなします。
assumed-size = 盤のサイズの記載がないため、{ $size } × { $size }とみなします。
assumed-encoding = 名前とコメントは{ $name }と推測して読みました。
assumed-from-zero = 座標に0があるため、行と列を0から数えます。
assumed-off-board = { $number }手目の「{ $written }」は盤の外で打てないため、そこまでを表示します。
assumed-ends-early = ライブラリが途中で切れ、変化が欠けている恐れがあります。
assumed-leftover = ライブラリは{ $byte }バイト目で終わっており、残りは読みません。
assumed-cut-off = 棋譜が{ $line }行目で切れており、手が欠けているかもしれません。
assumed-broken-xml = データベースが{ $line }行目で壊れており、以降の棋譜は読みません。
assumed-skipped = { $line }行目の「{ $text }」は、着手ではなく文として読みます。
assumed-unread = { $line }行目の「{ $text }」は読めないため省きます。
assumed-stops-at = { $line }行目の「{ $text }」は着手ではないため、その手順はそこまでです。
assumed-unclosed = { $line }行目に閉じかっこがありません。情報が失われたり同じ側が続けて打ったりしないよう、続きの前に補います。
assumed-unescaped = { $line }行目の閉じかっこは、コメントか名前の一部として読みます。
assumed-moves-twice = { $line }行目で{ colour }が続けて打っており、手が抜けているかもしれません。
assumed-new-game = { $line }行目は別の対局の始まりとして読みます。同じ対局なら、手順を1行にまとめてください。
assumed-same-game = { $line }行目は同じ対局の続きとして読みます。別の対局なら「1.」で始めてください。
assumed-not-understood = ルールまたは結果の記載「{ $text }」を解釈できません。
assumed-diagram-alone = 添えられた手順が盤面図と合わないため、盤面図だけを読みます。
assumed-numbers = 数字は、左上を{ $origin }として数えた列と行として読みます。
assumed-more = ほかにも同様の不備がありますが、表示は省きます。
assumed-bad-bytes = { $name }で読めない部分があり、名前やコメントが化ける恐れがあります。別の文字コードをお試しください。
assumed-unknown-site = 不明なサイトへのリンクです。手順らしい部分を棋譜として読みます。
assumed-lone-sign = { $line }行目の「{ $text }」は手の区切りとして読みます。パスなら「pass」と書いてください。
assumed-bad-games = ファイル内の{ $count }局を省きました。最初の理由：{ $cause }。

## Trouble with the player's own data

subject =
    { $subject ->
       *[score] 得点
        [settings] 設定
        [library] 棋譜ライブラリ
        [puzzles] 問題の進み具合
        [best-times] 最速記録
        [players] 対局者一覧
        [catalogue] 取り込んだ棋譜
    }
trouble-restored = { subject }のファイルが壊れていたため、最後の正常なコピーを使います。壊れたファイルの保存先：{ $path }
trouble-damaged = { subject }のファイルが壊れており、正常なコピーもないため、新しく始めます。壊れたファイルの保存先：{ $path }
trouble-newer = { $path }は新しいバージョンのものなので変更しません。対局はできますが、{ subject }は保存されません。
trouble-unreadable = { $path }を読めません：{ $cause }。対局はできますが、{ subject }は保存されません。
trouble-not-saved = { subject }を{ $path }に保存できません：{ $cause }。対局は続けられます。
trouble-game-lost = この棋譜はライブラリから読めません。ほかの棋譜に影響はありません。
trouble-not-migrated = 以前のバージョンの棋譜を{ $games }局読めませんでした。ファイルは{ $path }に残っています
trouble-library-restored = 棋譜ライブラリがないため、バックアップを使います。最近の棋譜は入っていないかもしれません。
trouble-library-caught-up = 棋譜ライブラリがバックアップより古かったため、新しい棋譜を復元しました。
trouble-game-split = 別のウィンドウでもこの対局が変更されました。両方を「棋譜」に残します。
trouble-old-score = 前回の初期化より前の得点が見つかりました。使わずに{ $path }に残してあります
trouble-writing-stopped = アプリの不具合で自動保存が止まりました。棋譜をファイルに保存し、アプリを再起動してください。
trouble-no-directory = データ用のフォルダーがなく、何も保存されません。--data-dir で指定してください。

## The command line. Commands, options and what is typed stay in English.

no-display = ウィンドウを開ける画面がありません。
built-without-window = ウィンドウ機能なしのビルドです。
try-the-terminal = ターミナルで遊ぶには `gomoku play` を実行します。
neither-file-nor-command = { $file }というファイルやコマンドはありません。`gomoku --help` を参照。
standard-input = 標準入力
convert-would-shrink = { $name }は入力でもあり、{ $list }が失われます。別のファイルに書くか、--force を付けてください。
match-not-an-entrant = 「{ $name }」は1～10のレベルでも、起動できるプログラムでもありません（{ $cause }）。
match-output-exists = { $name }にはすでに内容があります。別のファイルを選ぶか、--force で上書きしてください。
match-running-score = { $number }/{ $games }  { $game }  （{ $tally }、推定{ $low }～{ $high }）
match-result = { $first } 対 { $second }：{ $tally }
more-messages = 同様のメッセージがほかにもあります。--game N で1局分を表示します。
games-shown = 全{ $total }局中の最新{ $shown }局。--limit で増やせます。
no-games-found = ライブラリに該当する棋譜はありません。
cannot-print = 出力できません：{ $cause }。
cannot-read-input = 入力を読めません：{ $cause }。
not-a-point = 「{ $typed }」はh8のような座標ではありません。
bad-move = { $number }手目は打てません：{ refusal }
unknown-output-format = { $name }の形式がわかりません。拡張子を .sgf、.psq、.lib、.txt、.svg、.png、.html にするか、--to を使ってください。
moves-are-no-file = { $moves }というファイルはありません。手順なら --moves "{ $moves }" とします。
no-such-game = 第{ $number }局はありません。最後は第{ $games }局です。
first-of-many = 全{ $games }局のうち1局目です。`gomoku show --list` で一覧を表示し、--game N で選べます。
show-moves = 手順（{ $count }手）：{ $names }
show-tree = 全変化の合計：{ $moves }手 · コメント{ $comments } · ラベル{ $labels }
show-forbidden = 黒の禁点（#）：{ $points }
show-forbidden-point = { $point }（{ foul }）
solve-win = { colour }の必勝：{ $line }
solve-no-fours = { colour }に四追い勝ちはありません。
solve-no-threats = { colour }に追い詰め勝ちはありません。
solve-no-win = { colour }はここから勝てません。
defend-threat = 放置すると{ colour }の必勝：{ $line }
defend-undecided = 未確定：{ $points }。--kind が vcf か vct なら、--time-ms を増やすと決まるかもしれません。
solve-unknown = 不明：答えが出ないまま探索を終えました。--time-ms を増やすと見つかるかもしれません。
solve-already-five = この局面にはすでに勝ちの並びがあります。
bench-result = { $nodes }ノード、毎秒{ $speed }
sheet-points = 得点：{ $points }
sheet-computer = CPU戦：{ $tally }
sheet-below-levels = { below-levels }：{ $tally }
sheet-level = { numbered-level }：{ $tally }
sheet-streak = 連勝：{ $streak }（最多{ $best }）
sheet-people = 対人戦：{ $tally }
sheet-rating = レート：{ $rating }

## The game in the terminal. $mark is the letter that stands for a side's stones.

terminal-help =
    c4 のような座標か、4 3 のように行と列を入力します。
    コマンド：undo, redo, hint, pass, draw, resign, save FILE, help, quit。undo や hint を使うとレート対象外です。
terminal-handicap = ハンデの石を置きました。この対局は得点に入りますが、レートには入りません。
terminal-seat = { colour }（{ $mark }）：{ $who }
terminal-computer = CPU、{ $strength }
terminal-engine = 外部エンジン
terminal-you = 自分
terminal-person = 人
terminal-to-move = { colour }（{ $mark }）の番
terminal-choose = black か white を入力
terminal-choose-or-add = black、white、add を入力
terminal-after-the-game = undo、save FILE、quit
terminal-thinking = CPUが考えています…
terminal-played = { colour }の手：{ $point }
terminal-hint = ヒント：{ $point }
terminal-score = 得点：{ $points }（{ $change }）
terminal-unreadable = 「{ $typed }」は着手ではありません。c4 のような座標、行と列、help を入力できます。
terminal-off-board = { $typed }は盤の外です。行と列は1～{ $size }、文字はa～{ $last }です。
terminal-save-needs-file = ファイル名が必要です。例：save game.sgf
terminal-nothing-to-choose = 今はそれを選べません。
terminal-no-hint = 開局のこの段階にはヒントがありません。
terminal-undo-limit = 戻せるのは2手までです。
terminal-nothing-to-undo = 戻せる手がありません。
terminal-nothing-to-redo = 進める手がありません。
terminal-game-over = 対局終了です。

## Minesweeper

mines-field = 地雷原
mines-left = 残りの地雷
mines-timer = 時間
mines-best-time = 最速記録
mines-custom = 指定…
mines-rows = 行数
mines-columns = 列数
mines-mines = 地雷
mines-show = 地雷を表示（練習）
mines-back = 五目並べに戻る
mines-click-to-resume = クリックかPキーで再開
mines-goal = 地雷のないマスをすべて開けよう。数字はまわりにある地雷の数です。
mines-open = マスを開く
mines-open-keys = クリック/Enter
mines-flag = 旗を立てる
mines-flag-keys = 右クリック · F
mines-open-around = 周囲を開く
mines-open-around-keys = 数字をクリック
mines-try-the-terminal = ターミナルで遊ぶには `gomoku mines --terminal` を実行します。
mines-terminal-help =
    `3 5` のように行と列を入力するとマスが開きます。旗がそろった数字なら、その周囲が開きます。
    `flag 3 5` か `f 3 5` で旗を立てたり外したりします。ほかに new, help, quit。
    記号は # が閉じたマス、F が旗、* が地雷、X が爆発した地雷、! が間違った旗です。
mines-ask-for-cell = 行と列
mines-play-or-exit = play か exit？
mines-type-play-or-exit = もう一度なら `play`、終了なら `exit`。
mines-no-best-times = 記録はありません。
field-standard = 密集
field-beginner = 初級
field-intermediate = 中級
field-expert = 上級
field-custom = 指定
field-layout = { $columns } × { $rows } · { mine-count }
mine-count = 地雷{ $mines }個
field-bad-rows = 行数は{ $least }～{ $most }です。
field-bad-columns = 列数は{ $least }～{ $most }です。
field-bad-mines = この広さでは地雷は1～{ $most }個です。
mines-won-best = クリア！ 新記録です！
mines-won-practice = 練習でクリア！
mines-won = クリア！
mines-lost = 地雷を踏んで負けです。
mines-practice = 練習では記録は残りません。
mines-first-is-safe = 最初のマスは必ず安全です。
mines-to-go = 安全なマス：残り{ $count }
cell = { $row }行{ $column }列、{ $state }
cell-closed = 未開封
cell-flag = 旗
cell-empty = 空き
cell-number = 周囲に{ $count }個
cell-mine = 地雷
cell-exploded = 爆発した地雷
cell-wrong-flag = 間違った旗
mines-outside = 盤面の外です。行は1～{ $rows }、列は1～{ $columns }です。
mines-flagged = そのマスには旗があります。もう一度旗の操作をすると外れます。
mines-already-open = そのマスは開いています。
mines-unsatisfied = そのマスは開いています。周囲を開くには、となりの旗が{ $flags }本でなく{ $mines }本必要です。
mines-unreadable = 「{ $typed }」は `3 5` のような行と列ではありません。詳しくは `help`。

## Players

player-one = 対局者1
players-title = 対局者
switch-player = 対局者：{ $name }
who-is-playing = だれが遊ぶ？
manage-players = 追加・名前変更・削除…
show-players = 対局者…
about-players = 得点・レート・棋譜・問題・講座は、対局者ごとに記録されます。
new-name = 新しい対局者の名前
player-name = { $name }の新しい名前
rename = 改名
their-record = あなたに{ $tally }
playing-now = プレイ中
your-record = 戦績 { $tally }
play-as = 切替
name-empty = 名前が必要です。
name-too-long = 名前は{ $most }文字までです。
name-taken = その名前は使われています。
player-removed = { $name }（削除済）
bring-back = 復元
last-player = 最後の対局者は削除できません。
now-playing = { $name }に交代しました。
switch-unstored = 未保存の棋譜があります。対局者を切り替える前に、ファイルに保存してください。
player-line = { $name }：得点{ $points }、レート{ $rating }
against-player = 対{ $name }：{ $tally }
against-oneself = --against には、自分以外の対局者を指定してください。
player-added = 対局者「{ $name }」を追加。
player-added-again = 対局者「{ $name }」を新しく追加しました。削除した同名の対局者は、ウィンドウの「対局 → 対局者…」で復元できます。
player-not-added = 対局者一覧を保存できないため、「{ $name }」を追加できませんでした。

## The first game

welcome = 石を5つ並べよう
welcome-detail = 線が交わる所をクリックして石を打ちます。
new-to-the-game = はじめてですか？
i-know-the-rules = 遊んだことがある
how-strong = 腕前はどのくらい？ 10人の中から最初の相手を選びます。
strength-casual = たまに遊ぶ
strength-good = 友達には勝てる
strength-club = 本格的に打つ
hide-tips = 説明を隠す
start-lesson = 講座を始める
lesson-invitation = おみごと！ 講座「{ $title }」で新しい技を覚えよう。
tip-build = 石を5つ並べよう
tip-build-detail = あなたは{ colour }です。たて・よこ・ななめに、石をつなげて並べよう。
tip-blocked = よく止めた！
tip-blocked-detail = もう大丈夫。今度は自分の石を並べよう。
tip-three = 三を止めよう！
tip-three-detail = { other-colour }が3つ並び、両はしが空いています（{ $span }）。あと1つで両側にのびる四になり、片方しか止められません。そばの青い輪のついた点に打とう。
tip-four = 四を止めよう！
tip-four-detail = { other-colour }が4つ（{ $span }）。あと1つで負けてしまいます。ひし形に打とう。
tip-too-late = 五連が2か所に
tip-too-late-detail = { other-colour }はどちらのひし形でも5つ並び、片方しか止められません。「戻す」を押して、一手早く止めよう。
tip-open-four = 四にしよう！
tip-open-four-detail = 三のはしにある、青い輪のついた自分の色の点に打とう。両はしの空いた四は止められません。
tip-double = 一度に二つの並び
tip-double-detail = 青い輪のついた自分の色の点に打つと、狙いが二つできます。相手は片方しか止められません。
tip-five = 今なら勝てる！
tip-five-detail = 四ができています。自分の色のひし形に打って、5つ並べよう。

## The course. assets/course.txt names these: each lesson has a title, an idea and a moral, and each exercise a task.

title-five = 5つ並べよう
idea-five = たて・よこ・ななめに、自分の石を続けて5つ並べたら勝ち。これが五連です。
moral-five = 5つ並べれば、それだけで勝ちです。
title-four = 四を止めよう
idea-four = あと1つで五連になる形が「四」です。止めなければ、次の手で勝負が決まります。
moral-four = 5つ並ぶなら並べよう。できないなら、すぐ四を止めよう。
title-open-three = 活三
idea-open-three = 3つ並んで両はしが空いている形が「活三（かつさん）」です。のばすと、両はしの空いた四になります。
moral-open-three = 活三をのばすと達四（たっし）に。相手は片方のはししか止められません。
title-stop-three = 活三を止めよう
idea-stop-three = 3つ並んで両はしが空いている形が「活三（かつさん）」です。あと1つ打たれると、もう両方は止められません。
moral-stop-three = 自分のほうが速いとき以外は、活三はすぐ止めよう。
title-closed-three = 剣先
idea-closed-three = 片方のはしを止められた三が「剣先（けんさき）」です。四にしても、石1つで止められます。
moral-closed-three = 活三は大急ぎ。剣先はあわてなくて大丈夫。
title-split = 飛び三・四
idea-split = 間が1つ空いた三や四も、強さは同じ。しかも見つけにくい形です。
moral-split = すき間の両側の石を、合わせて数えよう。
title-double-three = 三三
idea-double-three = 活三は1つなら止められます。同時に2つは無理です。
moral-double-three = 二つの並びが交わる所をさがそう。
title-four-three = 四三
idea-four-three = 一手で四と活三を同時に作ります。相手は四を止めるしかなく、残った三をのばして勝てます。
moral-four-three = 四三ができれば、相手は間に合いません。
title-which-end = どちらを止める？
idea-which-end = 活三の止め方は2つか3つあります。次の攻めのじゃまにもなる所を選ぼう。
moral-which-end = 相手のほかの石が待っている側を止めよう。
title-fours = 四追い
idea-fours = 四を作ると、相手の止め方は1つだけ。だから、狙いが二つできるまで四を打ち続けられます。
moral-fours = 四を作った石が、次の四の材料になります。
title-counter-four = 四で切り返そう
idea-counter-four = 四は三より速い手です。活三を止める前に、自分に四が作れないか見てみよう。
moral-counter-four = 剣先はとっておこう。いざというとき、先手で一手打てます。
title-quiet = 呼手
idea-quiet = 三や四はいつか種切れになります。「呼手（こしゅ）」は三も四も作らず、一手では防げない攻めを準備する手です。
moral-quiet = 三や四を打つ前に、あと1つ足せばもっと強くならないか考えよう。
title-first-moves = 最初の打ち方
idea-first-moves = まん中の石は、どの方向にものばせます。石どうしが近いと、並びを作りやすくなります。
moral-first-moves = まん中の近くで、二つの並びに役立つ所に打とう。
title-fouls = 連珠の禁手
idea-fouls = 連珠（れんじゅ）では、黒は一手で活三を2つ、四を2つ、または6つ以上の並びを作ってはいけません。
moral-fouls = 黒に許された両狙いは四三だけ。白に禁手はありません。
title-traps = 連珠のワナ
idea-traps = 白は、止める場所が黒の禁手になるような四を作れます。黒が打てない所には×印がつきます。
moral-traps = 白のときは、黒の×印をねらって四を作ろう。
title-swap2 = Swap2
idea-swap2 = 一人が石を3つ置きます。もう一人は黒か白を選ぶか、石を2つ足して相手に選ばせます。
moral-swap2 = 広い所で石が協力している側を選ぼう。自分が置くときは互角にしよう。

task-make-five = あなたは黒で、四があります。5つ並ぶ所をクリックしよう。
task-fill-gap = あなたは黒。5つ目の石は、間に入れてもいいのです。
task-block-four = あなたは黒。白の四を見つけて止めよう。
task-five-first = あなたは黒。どちらにも四があって、あなたの番です。勝とう！
task-open-four = あなたは黒。三を両はしの空いた四にして、5つ並べよう。
task-open-four-room = あなたは黒。両はしの空いた四にできるのは片側だけ。五連まで打とう。
task-make-three = あなたは黒。2つの石を活三にしよう。
task-block-three = あなたは黒。白の活三を見つけて止めよう。
task-faster = あなたは黒。どちらにも活三があって、あなたの番です。止めずに自分の三を四にして勝とう！
task-block-open-one = あなたは黒。白に三が2つ。活三のほうを止めよう。
task-grow-open-one = あなたは黒で、三が2つ。活三のほうで勝とう。
task-make-four = あなたは黒。剣先から四を作ろう。
task-split-win = あなたは黒。飛び三を使って勝とう。
task-double-three = あなたは黒。一手で活三を2つ作って、五連まで打とう。
task-stop-double-three = あなたは黒。白が活三を同時に2つ作るのを防ごう。
task-four-three = あなたは黒。一手で四と活三を作って、五連まで打とう。
task-which-end = あなたは黒。白に勝ちが残らない止め方を見つけよう。
task-fours = あなたは黒。五連ができるまで、毎回四を作ろう。
task-counter-win = あなたは黒。白に活三がありますが、こちらの四が先です。勝とう！
task-counter-hold = あなたは黒。ふつうに止めると負けます。四を使ってしのごう。
task-quiet = あなたは黒。呼手で準備してから、五連まで打とう。
task-centre = あなたは黒。最初の石によい場所を選ぼう。
task-reply = あなたは白。はなれずに、黒石のとなりに打とう。
task-open-two = あなたは黒。白石にじゃまされない方向に、2つ並べよう。
task-two-rows = あなたは黒。白にじゃまされない方向に、2つの並びを一手で2本作ろう。
task-spot-double-three = 黒が打つと活三が2つできる所をクリックしよう。
task-spot-double-four = 黒が打つと四が2つできる所をクリックしよう。
task-spot-overline = 黒が打つと6つ並ぶ所をクリックしよう。
task-trap = あなたは白。黒の止める所が禁手になるようにして、五連まで打とう。
task-choose = 次は白の番です。黒と白、どちらを選ぶ？
task-even = 黒の勝率が30%～70%になるように黒石を足そう。盤のはしの石は弱くなります。

## The 26 Renju openings, each under its code

renju-D1 = 寒星
renju-D2 = 渓月
renju-D3 = 疎星
renju-D4 = 花月
renju-D5 = 残月
renju-D6 = 雨月
renju-D7 = 金星
renju-D8 = 松月
renju-D9 = 丘月
renju-D10 = 新月
renju-D11 = 瑞星
renju-D12 = 山月
renju-D13 = 遊星
renju-I1 = 長星
renju-I2 = 峡月
renju-I3 = 恒星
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

edited-origin = 編集コピー
edited-copy = コピーを「棋譜」に作りました。元の棋譜は変わりません。
undo-edit = 編集を戻す
redo-edit = 編集やり直し
turn-board = 盤を回転
mirror-board = 盤を反転
show-details = 詳細…
details = 対局の詳細
tool = 置くもの
tool-stone = 石
tool-letter = ABC
marker =
    { $marker ->
        [triangle] 三角
        [square] 四角
        [circle] 丸
       *[cross] バツ
    }
comment = コメント
edit-comment = コメントを編集
tree = 分岐
promote = 本譜に
move-up = 変化を上へ移動
move-down = 変化を下へ移動
delete-move = 削除
delete-move-spoken = この手以降をすべて削除
event = 大会
date = 日付
result-name = 結果
result-on-board = 結果は盤面のとおりです。
game-end =
    { $end ->
        [unfinished] 結果なし
        [black-won] 黒の勝ち
        [white-won] 白の勝ち
       *[drawn] 引分
    }
search-speed = 深さ{ $depth } · 毎秒{ $millions }Mノード
more-lines = 候補を追加
fewer-lines = 候補を削減
tool-exclude = 除外
tool-only = 限定
all-moves = 全候補
no-move-left = 調べる手が残っていません
point-excluded = 除外中
point-chosen = 選択中
more-questions = 他
find-fours = 四追い勝ちを探す（VCF）
balance-one = 最も互角になる次の1手を探す
balance-two = 最も互角になる次の2手を探す
analyse-with = 解析エンジン
own-engine = 内蔵エンジン
finding-no-fours = ここから四追い勝ちはありません。
most-even = 最も互角な手
balanced = { $stones }：黒の勝率{ $chance }
add-line = 第1候補を打つ
place-point = { $point }に打つ
opinion-move = { $point }（{ $seconds }秒）
opinion-not-in-turn = 外部エンジンに渡せるのは、黒白交互に打たれた局面だけです。
opinion-fault = { $name }は{ $fault }。
play-from-here = ここから対局…
play-from-title = ここから対局
play-from-detail = あなたは手番の{ colour }を持ちます。練習なので、成績には入りません。
renju-opening = 珠型

## The study desk: the database

played = 実戦例
database = 棋譜集
show-games = この棋譜を見る
none-played = このサイズの{ rule-name }の棋譜に、この局面はありません。盤と同じルールの棋譜だけが対象で、ルールは「局面編集」で変えられます。
explore-other-rules = このルールとサイズの棋譜だけが対象です。--rule と --size で変更できます。
played-row = { $name }：{ game-count }。{ $results }
search-player = 対局者
search-opponent = 対戦相手
search-opening = 珠型（例 D4）
search-from = 開始年
search-to = 終了年
any-result = 全結果
any-rule = 全ルール
whose =
    { $whose ->
       *[anyone] 全棋譜
        [own] 自分
        [imported] 取込済
    }
search-position = 「検討」の局面が現れた棋譜です。
any-position = すべての局面
search-results = 検索結果
none-found = 該当なし
search-bad-opening = 珠型はD1～D13、I1～I13か、名前で指定します。
search-bad-date = 日付は2019や2019-08のように年から書きます。
this-is-me = これは自分
not-me = 別人
show-imports = 棋譜の取込…
imports = 取り込んだ棋譜
about-imports = 取り込んだ棋譜は自分の棋譜とは別に保存され、どの対局者も使えます。RenjuNetの大会棋譜データベースは renju.net/game にあります。オフライン用に各自でダウンロードして、取り込んでください。
import-file = ファイル取込…
import-folder = フォルダー取込…
choose-import = 棋譜の取込
import = 取込
no-imports = 取り込んだ棋譜はなし
importing = { $name }を取込中… { $done }
removing-import = 削除中…
really-remove = もう一度
import-report = 追加：{ $added }局。登録済み：{ $duplicates }局。不備や手順なしで除外：{ $skipped }局。
import-more-faults = ほかの不備ファイル：{ $count }件。
import-nothing = 棋譜が見つからず、何も取り込みませんでした。
show-career = 自分の戦績…
career = 自分の戦績
career-of = ここで打ち終えた対局と、取り込んだ{ $names }の棋譜です。
career-untied = ここで打ち終えた対局です。取り込んだ棋譜も加えるには、1局選んで「これは自分」を押します。
as-colour = { colour }番
all-openings = すべての珠型
other-openings = その他の珠型
career-columns = 勝・敗・分
habits = くり返すミス
find-habits = 最近の対局を検討
stop-reviewing = 検討を中止
habits-progress = { $reviewed }/{ $games }局を検討済み
no-habits = くり返したミスはありません。
habit-count = { $habit }：{ game-count }
show-example = 実例

## The study desk: diagrams and pages

save-page-as = 印刷用ページを保存…
save-page = 印刷用ページを保存
picture-hint = 形式は拡張子（.pngか.svg）で決まります。
no-picture = 画像を作成できませんでした。
variations = 変化手順
variation-after = { $number }手目{ $name }のあと：{ $line }
in-main-line = 本譜で、{ $rest }
in-variation = ({ $number })で、{ $rest }
variations-left-out = 省略した変化：{ $count }通り。
answers = 解答
no-answer = 棋譜に解答はありません。
too-many-to-print = 1ページに{ $most }局までです。--game N で選べます。
no-such-move = { $number }手目はありません。最後は{ $moves }手目です。
built-without-pictures = ウィンドウ機能なしのビルドではPNGを作れません。.svgを使ってください。

## Passes, draws, and games with a friend elsewhere

pass-move = パス
offer-draw = 引き分け提案
offer-draw-short = 引分
ask-take-back = 待った
accept = 受ける
decline = 断る
rematch = 再戦
has-passed = { colour }がパス。続けてパスすると引き分けです。
draw-offered = { colour }が引き分けを提案。
draw-asked = 引き分けを提案しました。
take-back-wanted = 友達が{ $number }手目{ $point }の待ったを求めています。
take-back-asked = { $number }手目{ $point }の待ったをお願いしました。
rematch-wanted = 友達が再戦を希望しています。
rematch-asked = 再戦を申し込みました。
proposed =
    { $proposal ->
       *[draw] 友達が引き分けを提案中。
        [take-back] 友達が待ったを求めています。
        [rematch] { rematch-wanted }
    }
declined =
    { $proposal ->
       *[draw] 引き分けは断られました。
        [take-back] 待ったは断られました。
        [rematch] 再戦は断られました。
    }
taken-back = { $number }手目を戻しました。
invite-friend = 友達を招待…
join-friend = 招待を受ける…
invite-title = 友達を招待
join-title = 招待を受ける
invite = 招待
your-friend = 友達
own-name = 名前
connection = 接続方法
same-network = 同じLAN
over-the-internet = インターネット
relay = 中継
relay-hint = 自分の中継サーバー https://…
direct-explained = 家やクラブのネットワークなどで、2台が直接通信します。サーバーには接続しません。
public-relay-explained = ほかに指定がなければ、irohの開発元number 0の公開中継サーバーを使います。双方のアドレスは伝わりますが、対局の内容は読まれません。
named-relay-explained = 中継サーバー{ $relay }を使います。双方のアドレスは伝わりますが、対局の内容は読まれません。
no-relay-in-code = 友達が「同じLAN」を選んだため、コードに中継先はありません。
invitation-code = コード
paste-code = コードを貼り付け
join-explained = 友達に「対局」メニューの「友達を招待」でコードを作って、送ってもらいましょう。
code-error =
    { $error ->
       *[no-code] 招待コードではありません。コードは「gomoku」で始まります。
        [damaged] コードに欠けや誤りがあります。全体を再コピーしてください。
        [other-version] 別のバージョンのコードです。二人とも同じバージョンが必要です。
    }
invited-by = { $name }から対局の招待です：{ $terms }。
you-open = 初手はあなたが打ちます。
friend-opens = 初手は友達が打ちます。
terms-hide-fouls = 禁点は表示されず、禁手を打つと負けです。
link-preparing = コード作成中…
link-inviting-title = 友達を待っています
link-inviting = メッセージアプリなどでコードを送り、友達のアプリに貼り付けてもらいます。使えるのは1人だけなので、ほかの人には秘密です。
copy-code = コードコピー
code-copied = コピーしました。
link-joining = 友達に接続しています…
link-reconnecting-title = 友達は離席中です
link-reconnecting = 対局は保存され、時計も止まっています。二人ともこの対局を開くと再開します。
link-failed-title = 接続なし
link-retry = 再試行
friend-connected = 友達とつながりました。
friend-disconnected = 友達が退出したか、接続が切れました。
move-pending = 送信待ち
friend-record = この友達との対戦成績：{ $tally }
no-help-yet = 友達との対局は、終局後に検討できます。
link-not-built = このビルドには通信対局の機能がありません。
link-cannot-listen = このパソコンで接続を開始できません：{ $cause }
link-not-a-relay = { $text }は中継サーバーのアドレス（https://…）ではありません。
link-relay-unreachable = 中継サーバーが応答しません。インターネット接続を確認するか、同じLANで招待してください。
link-host-unreachable = 友達のパソコンが応答しません。招待を開いたままにしてもらってください。同じLANでなければ、二人とも「インターネット」を選ぶ必要があります。
link-wrong-code = 友達のアプリにないコードです。新しくもらってください。
link-spent = 使用済みのコードです。新しくもらってください。
link-other-version = 友達とバージョンが違います。二人とも同じバージョンが必要です。
link-bad-message = 友達のアプリから読めないデータが届きました。対局はそのまま残ります。
link-illegal-deed = 友達のアプリがルールに反する操作をしようとしました。対局はそのまま残ります。
link-other-record = 友達の棋譜がこちらと一致しません。こちらの棋譜はそのまま残ります。
link-objected = 送った内容を友達のアプリが拒否しました。対局はそのまま残ります。
link-broken = 通信できなくなりました。対局はそのまま残ります。
terminal-choose-or-offer = black か white、または offer と座標10個を入力
terminal-count = count と1～{ $most }の数を入力
terminal-offer = offer と座標{ $left }個を入力
terminal-pick = 提示された座標を1つ入力
terminal-answer = accept か decline を入力。
terminal-nothing-to-offer = 今は5手目を提示できません。
terminal-nothing-to-answer = 返事の必要な申し出はありません。
terminal-no-pass = パスできるのは、連珠で開局が終わってからです。
terminal-no-draw = 引き分けは開局のあと、一手につき1回提案できます。
terminal-no-rematch = 再戦は、通信対局が終わってから友達に申し込めます。
terminal-no-hint-between-friends = 友達との対局ではヒントを使えません。
terminal-passed = { colour }はパス。
terminal-clocks = 残り時間：黒{ $black }、白{ $white }
terminal-inviting = 上のコードを友達に送ってください。参加方法：gomoku play --join CODE
terminal-friend-help = 友達との対局では、undo で待ったを、rematch で再戦を申し込みます。先に入力した手は、自分の番が来てから打たれます。
terminal-after-the-duel = 対局終了です。rematch、save FILE、quit を入力
terminal-game-kept = 対局を保存しました。再開するには：gomoku play --resume
terminal-nothing-to-resume = 友達との途中の対局はありません。
terminal-needs-friend = --listen、--internet、--relay、--name には --opponent friend か --join が必要です。

## --help. usage-COMMAND says what a command does. usage-COMMAND-OPTION describes one of its options,
## and usage-any-OPTION one that several commands have. Commands, options and values stay in English.

heading-usage = 使い方
heading-commands = コマンド
heading-arguments = 引数
heading-options = オプション
with-default = { $text } [既定: { $value }]
with-values = { $text } [指定できる値: { $values }]
usage-analyse = 局面の最善手を探索する
usage-analyse-exclude = 最初の手から除く座標（例 "h7 j9"）
usage-analyse-lines = 表示する候補手の数（1～10）
usage-analyse-only = 最初の手をこの座標に限る
usage-analyse-time-ms = 探索する時間
usage-any-black = 配置する局面の黒石
usage-any-data-dir = 対局者の得点・設定・棋譜の保存先 [環境変数: GOMOKU_DATA_DIR]
usage-any-encoding = ファイルの文字コード（shift_jis、gbk、big5、cp1251 など） [既定: 推測]
usage-any-file = 棋譜ファイル、棋譜へのリンク、または標準入力を表す -。--override がなければ、棋譜のサイズとルールを優先する
usage-any-help = ヘルプ表示
usage-any-json = JSONオブジェクトを1つ出力
usage-any-kind = 探す勝ちの種類。vcf は四追いのみ、vct は四・三などの追い手による追い詰め、any は呼手も使う
usage-any-lang = 今回の実行で使う言語
usage-any-moves = 黒から交互の手順（例 "h8 i9"）、または棋譜へのリンク
usage-any-number = 複数の棋譜があるファイルの何局目か（1から）
usage-any-overrides = --size と --rule をファイルの記載より優先する
usage-any-player = この対局者として実行する。初回は新しく作る [既定: ウィンドウの現在の対局者]
usage-any-rule = freestyle、standard、renju、caro [既定: freestyle、または棋譜の進行から判断]
usage-any-size = 盤の路数（5～22） [既定: 15、または棋譜の手順に必要なサイズ]
usage-any-skip-i = 手順の列の文字で、h の次を j とする
usage-any-time-ms = このミリ秒数で探索を打ち切る
usage-any-to-move = 配置する局面の手番 [既定: 石の少ない側、同数なら black]
usage-any-version = バージョンを表示
usage-any-white = 配置する局面の白石
usage-bench = 決まった探索を実行し、ノード数と速度を表示する
usage-bench-depth = 各局面を探索する深さ
usage-completions = シェル用のコマンド補完スクリプトを出力する
usage-completions-shell = シェル
usage-convert = 棋譜をSGF、psq、RenLib、手順テキスト、盤面図、印刷用ページに書き出す
usage-convert-force = 棋譜やほかの内容が失われる場合も、入力ファイルに上書きする
usage-convert-moves-drawn = .svg や .png に、この手数の局面を描く [既定: 最終手]
usage-convert-out = 出力ファイル（.sgf、.psq、.lib、.txt、.svg、.png、.html）。- なら標準出力
usage-convert-out-encoding = .lib の文字コード。RenLibは実行環境の文字コード（shift_jis、gbk など）で読む [既定: utf-8]
usage-convert-to = OUT の名前によらず使う形式 [既定: OUT の拡張子、- なら sgf]
usage-defend = 相手の狙いと、それを防ぐすべての手を表示する
usage-explore = ライブラリの棋譜で、その局面から打たれた手を表示する
usage-games = ライブラリの棋譜を新しい順に一覧表示する
usage-games-event = 大会名にこの文字列を含む棋譜のみ
usage-games-from = この年・月・日以降の棋譜のみ（例 2019、2019-08）
usage-games-limit = 表示する最大の局数
usage-games-name = 対局者名にこれを含む棋譜のみ（大文字小文字は不問）
usage-games-opening = この珠型で始まる棋譜のみ（D1～D13、I1～I13、または名前）
usage-games-result = この結果の棋譜のみ
usage-games-rule = このルールの棋譜のみ
usage-games-to = この年・月・日の終わりまでの棋譜のみ
usage-gomoku = 五目並べ。コマンドを省くとウィンドウを開きます。
usage-gomoku-file = ウィンドウで開く棋譜ファイルまたはリンク
usage-help = このヘルプかコマンドのヘルプを表示する
usage-import = ファイルやフォルダーの棋譜を、重複なくライブラリに加える
usage-import-encoding = ファイルの文字コード（shift_jis、gbk など） [既定: 推測]
usage-import-paths = 対応する形式の棋譜ファイル、またはそのフォルダー
usage-import-rule = ルールの記載がない棋譜のルール [既定: 進行から判断]
usage-manual = manページをフォルダーに書き出す
usage-manual-folder = フォルダー
usage-match = 2つのレベルやエンジンを連続で対局させる
usage-match-first = 1～10のレベル、またはGomocupエンジンのパス
usage-match-force = そのファイルに内容があっても上書きする
usage-match-games = 対局数。序盤ごとに黒白を入れ替えて2局打つ
usage-match-out = 棋譜をこのファイルにもSGFで書き出す
usage-match-rule = freestyle、standard、renju、caro
usage-match-second = その相手（指定方法は同じ）
usage-match-seed = 序盤と各レベルの手の選択を固定する
usage-match-size = 盤の路数（5～22）
usage-match-turn-ms = 一手の時間。各レベルは、決まった量を読み終えると早めに打つ
usage-mines = ウィンドウかターミナルでマインスイーパを遊ぶ
usage-mines-best-times = 遊ばずに最速記録を表示する
usage-mines-columns = 2～50 [既定: 盤面に従う]
usage-mines-field = 10x10で地雷30個（既定）、9x9で10個、16x16で40個、30x16で99個
usage-mines-json = ターミナルで遊び、最後の行にJSONオブジェクトを1つ出力する
usage-mines-mines = 1から、マスの数より1少ない数まで [既定: 盤面と同じ割合]
usage-mines-rows = 2～30 [既定: 盤面に従う]
usage-mines-seed = 地雷の配置を固定する
usage-mines-show-mines = 練習用に地雷の位置を表示する。記録は残らない
usage-mines-terminal = ウィンドウではなくターミナルで遊ぶ
usage-play = ターミナルで新しく対局する
usage-play-against = 同じキーボードでこの対局者と打ち、対戦成績に記録する
usage-play-clock = 持ち時間（分）と一手ごとの加算（秒）を 5+3 のように、または一手の秒数を 30/move のように指定
usage-play-colour = CPUや友達と打つときの自分の色。交替のある開局規定では、black が最初の石を置く
usage-play-handicap = 最初に置く石の数（0～4）。置いた対局は得点にだけ入る
usage-play-hide-forbidden = 連珠の禁点を表示せず、そこに打つと負けにする
usage-play-internet = 公開の中継サーバーか招待にある中継サーバーを通し、インターネットで友達と打つ
usage-play-join = 友達の招待を受ける、またはその招待で始めた対局に戻る
usage-play-listen = 友達との対局で、このパソコンのこのアドレスだけを使う
usage-play-name = 友達に表示される名前 [既定: 対局者の名前]
usage-play-opening = free、swap2、swap、pro、long-pro、balanced、taraguchi、soosyrv、yamaguchi、rif
usage-play-opponent = 同じキーボードの人、離れた友達、レートに合うレベル、または指定レベルのCPU [既定: 2]
usage-play-relay = この中継サーバーを通し、インターネットで友達と打つ
usage-play-resume = 友達との最新の未終了の対局を再開する
usage-play-rule = freestyle、standard、renju、caro [既定: freestyle、大会用の開局規定では renju]
usage-play-seed = CPUの手の選択を固定する
usage-play-size = 盤の路数（5～22）
usage-players = 対局者を得点・レートとともに一覧表示する
usage-puzzle = 今日の問題を表示する
usage-puzzle-date = 別の日の問題（例 2027-01-05） [既定: 今日]
usage-puzzle-solution = 答えも表示する
usage-review = 対局の各手を評価し、敗着を示す
usage-score = 得点を表示する
usage-show = 棋譜や局面の盤面と情報を表示する
usage-show-list = ファイル内の棋譜を1行ずつ表示する
usage-solve = 手番側の必勝手順を探す
