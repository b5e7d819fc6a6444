### Everything that a player reads, in Fluent's syntax (https://projectfluent.org).
###
### This is the original. A translation has the same messages, with the same $arguments, and may add
### messages of its own for those to refer to, such as a colour in another case.
###
### A count is a number, so any message may select on its plural. $colour, $rule and the like are
### keywords: select on them, or refer to the message that names them, as in { colour }.
### A line break in a message is shown as one, so a long message stays on one line.

## Names that other messages build on

# The language's own name, for the View menu.
language-name = English
# Between the items of a list.
list-separator = { ", " }
# Between items that may hold commas or “and” themselves.
long-list-separator = { "; " }
# Between the sentences of a paragraph.
sentence-separator = { " " }
# A heading, made the first sentence of a paragraph.
title-as-sentence = { $title }.
# A figure after its name.
figure = { $name }: { $value }
colour =
    { $colour ->
        [black] Black
       *[white] White
    }
# The opponent of $colour.
other-colour =
    { $colour ->
        [black] White
       *[white] Black
    }
# A move on which no stone is placed.
pass = pass
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
level-name =
    { $level ->
        [1] Beginner
        [2] Novice
        [3] Casual
        [4] Club
        [5] Skilled
        [6] Strong
        [7] Expert
        [8] Master
        [9] Grandmaster
       *[10] Champion
    }
numbered-level = Level { $level } · { level-name }
# The same for a computer that plays at the player's rating.
matched-level = { match-me } · { $rating }
# The ten opponents: a chick, a rabbit, a dog, a frog, a cat, a fox, a panda, an owl, a tiger and a dragon.
opponent-name =
    { $level ->
        [1] Pip
        [2] Momo
        [3] Biscuit
        [4] Hopper
        [5] Miso
        [6] Ember
        [7] Bamboo
        [8] Sage
        [9] Rani
       *[10] Azure
    }
opponent-at-level = { opponent-name } (level { $level })
opponent-at-rating = { opponent-name } ({ $rating })
opponent-style =
    { $level ->
        [1] Often overlooks a three, and now and then a four.
        [2] Blocks what is plain, but misses diagonals and gaps.
        [3] Rarely misses a three, and never plans ahead.
        [4] Looks a step ahead, and jumps on a double threat.
        [5] Sees short combinations, but drifts when all is quiet.
        [6] Strings threes and fours together. One slip will do.
        [7] Calm and solid. It takes a plan to get through.
        [8] Reads long forcing lines, and wastes few threats.
        [9] Punishes small slips, from the very first moves.
       *[10] Holds nothing back: tournament strength.
    }

## Rules

rule-name =
    { $rule ->
       *[freestyle] Freestyle
        [standard] Standard
        [renju] Renju
        [caro] Caro
        [caro-overline] Caro with overlines
    }
# A few plain words, which have to fit in the top bar.
rule-summary =
    { $rule ->
       *[freestyle] five or more wins
        [standard] exactly five wins
        [renju] five wins; Black has forbidden points
        [caro] exactly five wins, unless both ends are blocked
        [caro-overline] six wins; five wins unless both ends are blocked
    }
# A narrow window breaks this at its last “ · ”.
rule-line = { rule-name } · { $size } × { $size } · { rule-summary }
# For someone who knows only that five in a row wins.
rule-explained =
    { $rule ->
       *[freestyle] Five or more of your stones in an unbroken row win. Any free point may be played.
        [standard] Exactly five in a row win. A row of six or more is allowed, but does not win.
        [renju] To make up for moving first, Black needs exactly five and may not play a stone that makes six or more in a row, two fours at once, or two open threes at once, unless it also makes five. Those points are marked. White may play anywhere and wins with five or more.
        [caro] Exactly five in a row win, unless the opponent's stones touch both ends of the row. The edge of the board does not block.
        [caro-overline] Five in a row win, unless the opponent's stones touch both ends of the row. Six or more always win.
    }
# What Renju forbids to Black.
foul =
    { $foul ->
       *[overline] six or more in a row
        [double-four] a double four
        [double-three] a double three
    }
# Why a stone was not placed, with no full stop.
refusal-clause =
    { $why ->
       *[off-board] { $point } is off the board
        [taken] { $point } is already taken
        [overline] { $point } is forbidden to Black: it makes six or more in a row
        [double-four] { $point } is forbidden to Black: it makes a double four
        [double-three] { $point } is forbidden to Black: it makes a double three
    }
refusal = { refusal-clause }.

## Results. Headlines and endings have no full stop.

headline-draw = Draw
headline-computer = The computer wins
headline-opponent = { opponent-name } wins
headline-person = { $name } wins
headline-you = You win
headline-colour =
    { $colour ->
        [black] Black wins
       *[white] White wins
    }
ending-five = Five in a row
ending-long-row = { $stones } in a row
ending-foul = Black's last move is forbidden: { foul }
ending-resignation = { colour } resigned
ending-time = { colour } ran out of time
ending-full-board = The board is full
ending-passes = Both sides passed
ending-agreement = Agreed by both sides
ending-no-legal-move = Every free point is forbidden to Black
ending-recorded = As the record states
result = { $headline }. { $ending }.
practice = Practice: this game no longer counts.
tally = { $wins } won · { $losses } lost · { $draws } drawn
people-tally = Black won { $black } · White won { $white } · { $draws } drawn

## The window

gomoku = Gomoku

## The window: menus

menu-game = Game
menu-file = File
menu-view = View
help = Help
new-game = New game
# A narrow button, which opens the choices for a new game.
set-up = Set up…
set-up-game = Set up a game…
open-file = Open…
open-file-as = Open as…
change-rule = Rule of this game…
save-file = Save
save-as = Save as…
previous-game = Previous game in the file
next-game = Next game in the file
save-picture-as = Save a picture…
copy-moves = Copy moves
paste-game = Paste a game
other-games = Other games in the file…
show-assumed = What was assumed…
recent-files = Recent files
show-engines = Other engines…
undo = Undo
redo = Redo
unlimited-undo = Unlimited undo
preferences = Preferences
show-preferences = Preferences…
volume = Volume
volume-off = Off
board-style = Board
board-style-name =
    { $style ->
       *[wood] Wood
        [paper] Paper
        [contrast] High contrast
    }
placing = Placing
one-click = One click
two-clicks = Click, then confirm
click-again = Click again
two-clicks-explained = For touch screens: the first click shows the stone, and a second on the same point places it.
forbidden-points = Forbidden
fouls-shown = Shown and refused
fouls-hidden = Hidden
fouls-hidden-explained = Under Renju, hidden points are as over the board: Black loses by playing on one.
tips = Tips for beginners
undo-no-move = There is no move of yours to take back.
undo-limit = Undo goes back two moves at most. To go further, turn on Unlimited undo in the Game menu.
undo-no-take-back = You have no move that your friend could be asked to take back now.
move-now = Move now
resign = Resign
minesweeper = Minesweeper
custom-field = Custom field
show-score = Score…
exit = Exit
move-numbers = Move numbers
sound = Sound
coordinates = Coordinates
dark-theme = Dark theme
light-theme = Light theme
full-screen = Full screen

## The window: the game

board = Board
you = You
computer = Computer
your-move = Your move
to-move = To move
waiting = Waiting
thinking = Thinking
winner = Winner
# Heads the list of moves.
moves = Moves
no-moves = Click a point to place a stone
first-move = To the start
previous-move = Previous move
next-move = Next move
last-move = To the latest move
numbered-move = Move { $number }: { colour } { $name }
looking-at = Move { $shown } of { $moves }
# What a screen reader says of a point, after its name.
point-empty = empty
point-forbidden = forbidden
point-black = black stone
point-white = white stone
point-in-line = move { $step } of the line
# What it says after a move. $points are the stones of the threat, such as “h8, i8, j8”.
spoken-four = { colour } has a four: { $points }.
spoken-open-three = { colour } has an open three: { $points }.
dismiss = Dismiss

## The window: the result

play-again = Play again
play-opponent = Next: { opponent-name }
debrief-coming = Looking for what went wrong…
debrief = Why? See move { $number }, with the cross
open-lesson = Lesson: { $title }
learn-this = Learn this
resign-question = Resign this game?
resign-costs = It counts as a loss and takes 100 points. Starting a new game instead costs nothing.
resign-is-free = { colour } gives up the game. The points do not change.

## The window: the score

score = Score
score-details = Score details
score-rule = A win against the computer adds 100 points, and a loss takes 100.
# Heads a column of counts, and marks a past game. So do the next two.
won = Won
lost = Lost
drawn = Drawn
streak = Wins in a row
best-streak = Best streak
streak-of-wins = { $wins } wins in a row
tally-at-level = This level: { $tally }
between-people = Between people
below-levels = Below level 1
all-levels = All levels
reset-score = Reset score…
reset-question = Reset the score?
reset-warning = The score goes back to 1000, and every win, loss and draw is forgotten. This cannot be undone.
reset = Reset

## The window: the tabs

tab-play = Play
tab-review = Review
tab-puzzles = Learn
tab-progress = Progress
tab-games = Games

## The window: help during a game

hint = Hint
threat-marks = Threat marks
learning-mode = Learning mode
take-back = Take it back
play-on = Play on
finding-hint = Looking for a hint…
checking-move = Checking your move…
# What a screen reader adds of a marked point.
point-good = good move
point-bad = bad move
point-undecided = undecided
# Follows the player's name.
unrated = unrated game
hint-cost = A hint makes this game unrated
hint-cost-detail = It still counts for your score, but not for your rating, which measures how well you play alone.
give-hint = Show the hint
not-now = Not now

## The window: review

review-game = Review game
review-question = Review before the game is over?
review-is-help = That counts as help, so this game will not change your rating. It still counts for the score.
verdicts = Verdicts
explore = Explore
# The mode in which any position is laid out.
set-up-position = Position
chances = Winning chances
chances-graph = Graph of winning chances
review-progress = Progress of the review
pause = Pause
paused = Paused
# A button, after a pause.
resume = Resume
try-again = Try again
next-mistake = Next mistake
deciding-move = Deciding move
show-solution = Show solution
back-to-review = Back to review
back-to-game = Back to game
nothing-to-review = No moves to review
how-to-review = Choose one of your games, or open a file. Or click the board to explore.
start-of-game = The start of the game
step-through = The arrow keys step through the moves.
no-verdict-yet = No verdict yet
verdict-coming = The review is on its way.
review-stopped = The review was stopped before it came here.
variation = A variation
variation-has-no-verdict = Only the game's own moves have verdicts. Explore shows the best moves from here.
game-is-over = The game is over here
# Heads the choice of what a click places.
place = Place
# Black and White take turns.
in-turn = In turn
erase = Erase
# Goes before the moves that are known from the position.
next-moves = Next
end-of-line = End of the line
find-win = Find a win
find-threat = What is the threat?
show-win = Show the win
show-why = Show why
show-threat = Show the threat
# A button that shows the steps of a forced win by itself.
play-steps = Play it out
leave-steps = Back
step-of = Step { $step } of { $steps }
learn-from-mistakes = Learn from your mistakes
mistake-of = { $place }/{ $count } · { $title }
finish-learning = Finish
stop-searching = Searching… Stop
side-to-move = Side to move
# Heads the choice of 15, 19 or 20.
empty-board-of-size = Start afresh on size
how-to-set-up = Click a point to add a stone, and again to take it off. You work on a copy, so your games stay as they are.
clear-board = Clear the board

## The window: puzzles

# Names the choice between lessons and puzzles.
practise = Practise
lessons = Lessons
puzzles = Puzzles
course = The course
lessons-done = { $done } of { $lessons } done
exercise-of = Exercise { $number } of { $count }
next-exercise = Next
next-lesson = Next lesson
previous-puzzle = Previous puzzle
skip-puzzle = Skip
lesson-finished = Lesson complete!
other-puzzles = Other puzzles
more-like-this = Practise more
analyse = Analyse
analyse-later = Try the puzzle first: analysis shows the answer.
daily-puzzle = Today’s puzzle
daily-of-date = The puzzle of { $date }
daily-streak = Days in a row
due-puzzles = Missed before
play-the-solution = Click the tick to play it.
next-puzzle = Next puzzle
play-a-game = Play a game
all-topics = Mixed
own-mistakes = My mistakes
from-your-game = From a game of yours
no-puzzles-yet = Nothing to solve here
how-to-get-puzzles = The wins that you miss and the moves that lose your games come back here as puzzles. So does each puzzle that you miss, after a day.
puzzle-rating = Puzzle rating
# Heads the count of solved puzzles.
solved = Solved
# Heads the count of puzzles solved with no miss between them.
in-a-row = In a row

## The window: progress

rating = Rating
history = History
no-score-history = Finish a game against the computer to start the graph
no-rating-history = The graph starts after two rated games
rating-rule = The score goes up or down by 100 with every game against the computer, while the rating measures your strength, from games with no undo, help or handicap.
ladder = Opponents
ladder-beaten = Beaten
ladder-next = Next
play-against = Play { opponent-name }
rating-to-come =
    { $count ->
        [one] 1 rated game to go
       *[other] { $count } rated games to go
    }
puzzle-rating-to-come =
    { $count ->
        [one] 1 puzzle to go
       *[other] { $count } puzzles to go
    }
next-steps = Your next steps
reading-games = Reading your games…
step-mend =
    { $of ->
        [1] { $habit } in your last game.
       *[other] { $habit } in { $games } of your last { $of } games.
    }
step-own-mistakes =
    { $count ->
        [one] A mistake from your games is waiting as a puzzle.
       *[other] { $count } mistakes from your games are waiting as puzzles.
    }
step-due =
    { $count ->
        [one] A puzzle that you missed has come back.
       *[other] { $count } puzzles that you missed have come back.
    }
step-lesson = Your next lesson is “{ $title }”.
step-daily = Today’s puzzle is waiting.
step-puzzles = Stay sharp with a few puzzles.
step-opponent = Take on { opponent-name }, at level { $level }.
step-learn = Learn
step-solve = Solve
step-play = Play
# Each of these is the $habit above, and has no full stop.
habit-missed-five = You missed a five
habit-unblocked-four = You left a four unblocked
habit-unblocked-three = You left an open three unblocked
habit-unblocked-split-three = You missed a split three
habit-missed-open-four = You missed an open four
habit-foul = You played a forbidden point
habit-stray = You played far from the stones
habit-double-three = You overlooked a double three
habit-four-three = You overlooked a four-three or a double four
habit-wrong-end = You blocked at the wrong end
habit-trap = You overlooked a forbidden-point trap
habit-missed-long-win = You missed a win by a chain of threats
habit-wasted-threat = You wasted a threat
habit-lopsided = You misjudged a swap opening
habit-allowed-long-win = You allowed a chain of threats
habit-slow = You gave up the initiative
level-follows = The computer plays at your rating.
your-games = Your games
games-all = All
unfinished = Unfinished
games-deleted = Deleted
no-unfinished-games = You have no unfinished games
no-deleted-games = Games that you delete wait here, in case you want them back
game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
unreadable-game = This game cannot be read
set-up-origin = Edited position
pasted-origin = Pasted game
game-started = Started { $time }
game-ended = Ended { $time }
game-changed = Last changed { $time }
continue-game = Continue
export-game = Export…
delete-game = Delete
restore-game = Restore
game-was-deleted = The game is deleted.
undo-deletion = Take it back
put-aside = The last game is kept in Games.
way-back = Return
put-aside-unstored = The last game is not stored.
not-stored = Not stored
quit-question = Quit without storing?
quit-warning = Some games could not be stored in the library, and will be lost. To keep one, cancel and save it to a file.
position = Position
no-games-yet = Every game that you play or open is kept here

## The window: setting up

opponent = Opponent
friend = A friend
level = Level
# Heads the choice of Black, White or Alternate.
your-colour = You play
alternate = Alternate
handicap = Handicap
handicap-unrated = handicap, unrated
handicap-none = None
handicap-own =
    { $stones ->
        [one] One extra stone for you
       *[other] { $stones } extra stones for you
    }
handicap-opponents =
    { $stones ->
        [one] One extra stone for your opponent
       *[other] { $stones } extra stones for your opponent
    }
handicap-not-here = A handicap needs the free opening, and a friend or a level of your choice.
guest = Friend
guest-unnamed = A visitor
guest-explained = Add a player from the round button at the top right to keep a record between you.
guest-choose = Choose a player with the arrows, and the game goes on your record against them.
board-size = Board size
smaller-board = Smaller board
larger-board = Larger board
rule = Rule
start-game = Start game
cancel = Cancel
close = Close
# The buttons on each side of the choice called $name.
previous-of = { $name }: previous
next-of = { $name }: next

## The window: openings and clocks

opening-and-clock = Opening, clock, handicap
opening-and-clock-only = Opening and clock
players-and-board = Players and board
# The opening rule.
opening = Opening
# These two stand for Black and White under a swap rule.
side-first = First
side-second = Second
first-player = First player
second-player = Second player
point-barred = barred by the opening rule
clock = Clock
for-the-game = For the game
for-each-move = For each move
time = Time
increment = Increment
no-clock-explained = Think as long as you like.
game-clock-explained = Each player has this time for the whole game, and gains the increment after each move. Whoever runs out loses.
move-clock-explained = Each move has this time, and what is left of it is not kept. Whoever runs out loses.
pause-game = Pause the game
nobody-moves = Nobody moves, and no clock runs.

## The window: other engines

engines = Other engines
engine = Engine
# A button: watch this engine play.
watch = Watch
# A button: play against this engine.
play-engine = Play
remove = Remove
players = Players
about-engines = Add any program that speaks the Gomocup protocol; its name usually starts with pbrain. It runs on your computer, so add only one that you trust.
no-engines = No engines yet
add-engine = Add an engine…
choose-engine = Add an engine
add = Add
trying-engine = Trying the engine out…
engine-time = Time for a move, in a game with no clock
no-points-at-stake = This game does not count for the score.
engine-failed = The engine has stopped
restart-engine = Restart the engine
show-match = Match between engines…
match-title = Match between engines
about-match = Two levels or engines play a series. Each balanced opening is played twice, with the colours swapped. The games go into your library, and your score is left alone.
match-games = Games
match-first = First
match-second = Second
match-time = Each move
start-match = Start match
stop-match = Stop
another-match = Another match
match-progress = Game { $number } of { $games }
match-colours = On the board, { $name } has Black.
match-over = { game-count } played. They are in Games.
match-goes-on = The match goes on if you close this.
match-margin = { $name } has { $score } of the points, and its true share is likely { $low } to { $high }.
match-too-close = That is too close to say which is stronger.
match-elo = That is about { $elo } Elo.
match-one-sided = That is too one-sided to put in Elo.
match-forfeit = In game { $number }, { $name } { $fault }, and lost.
clock-millis = { $millis } ms

## The window: files

save-picture = Save a picture of the board
choose-game = Choose a game
games-of-file = Games in the file
assumed-title = What was assumed
# A file is being read.
opening-file = Opening…
saving = Saving…
moves-copied = The moves are copied.
drop-to-open = Drop the file to open it
notes = Notes
no-comment = Click to write a comment.
open-game = Open a game
open-as-title = Open as
as-the-file-says = Automatic
encoding = Encoding
skips-i = Columns skip the letter i
rule-title = Rule of this game
read-differently = Read it differently…
first-in-file = The first of { game-count }
save-game = Save the game
open = Open
save = Save
replace = Replace
file-name = File name or path
file-exists = A file of that name exists. Replace it?
no-system-dialog = This system has no file dialog. Type a name in the folder below, or a whole path.
in-system-dialog = Choose the file in the dialog that has opened.
format-hint = The name’s ending picks the format: .sgf keeps everything, .lib is RenLib’s, .psq is Piskvork’s, and .txt has only the moves.
overwrite-question = Replace the file?
overwrite-warning = Saving over { $name } would drop part of what it holds: { $list }.
dropped-games =
    { $games ->
        [one] one other game
       *[other] { $games } other games
    }
dropped-changes = changes that another program has made since you opened it
dropped-moves = the moves that you have taken back
dropped-unread = a part that could not be read
dropped-details = its titles, dates and other details

## The window: help

how-to-play = How to play
rules = Rules
keyboard = Keyboard
about = About
help-goal = Two players take turns to put a stone where two lines cross. Black goes first, and stones never move. The first to make an unbroken row of five wins: across, down or diagonally. If the board fills up first, the game is a draw.
# Each of three diagrams has a name and a caption.
five = Five
help-five = Five in a row wins the game.
four = Four
help-four = One move from five. Block it at once.
open-three = Open three
help-open-three = Block it now, or it becomes a four with two open ends.
help-tip = To win, look for a move that makes two threats at once: your opponent can block only one. Undo takes a move back, and clicking in the move list lets you look at any earlier position.
# What keys do.
key-arrows = Move around the board
key-place = Place a stone
key-tab = Go to the next control
key-escape = Back to the board
key-menu = Open the menus
about-gomoku =
    Five in a row, against a friend or the computer.
    Free software, under the MIT or Apache 2.0 licence.
about-fonts = The text is set in Inter and Noto Sans CJK, under the SIL Open Font License 1.1.
about-data = The players, with their scores, settings and games, are kept in:

## Opening rules

opening-name =
    { $opening ->
       *[free] Free
        [swap2] Swap2
        [swap] Swap
        [pro] Pro
        [long-pro] Long Pro
        [balanced] Random balanced
        [taraguchi] Taraguchi-10
        [soosyrv] Soosyrv-8
        [yamaguchi] Yamaguchi
        [rif] RIF
    }
opening-explained =
    { $opening ->
       *[free] Play anywhere from the first move. This favours Black.
        [swap2] One player places three stones. The other picks a colour, or adds two stones and hands the choice back.
        [swap] One player places three stones, and the other picks a colour.
        [pro] Black starts on the centre, and plays its second stone outside the central 5 × 5.
        [long-pro] Black starts on the centre, and plays its second stone outside the central 7 × 7.
        [balanced] The game starts from four random stones that favour neither side.
        [taraguchi] Tournament Renju. The first five stones go in ever wider squares, and the players may swap after each. Black may offer ten fifth moves instead.
        [soosyrv] Tournament Renju. White may swap after three stones, then plays the fourth and says how many fifth moves to offer. Black may then swap.
        [yamaguchi] Tournament Renju. The opener places three stones and says how many fifth moves Black will offer. White may then swap.
        [rif] Classic tournament Renju. White may swap after three stones, and later picks the fifth from two that Black offers.
    }
opening-needs-room = { opening-name } needs a board of { $lines } × { $lines } or more.
# A player at the start of a sentence, while nobody has a colour yet.
opening-player =
    { $who ->
        [you] You
        [computer] The computer
        [engine] The engine
        [friend] Your friend
        [first] The first player
        [second] The second player
       *[named] { $name }
    }
stone-colour =
    { $colour ->
        [black] black
       *[white] white
    }
opening-deal = Placing a balanced opening…
opening-propose =
    { $who ->
        [you] You place three stones, and the other player then picks a colour, so they should be even. Stone { $number } of 3 is { stone-colour }.
       *[other] { opening-player } places three stones, and the other player then picks a colour, so they should be even. Stone { $number } of 3 is { stone-colour }.
    }
opening-add =
    { $who ->
        [you] You add two stones, and the other player then picks a colour. Stone { $number } of 2 is { stone-colour }.
       *[other] { opening-player } adds two stones, and the other player then picks a colour. Stone { $number } of 2 is { stone-colour }.
    }
opening-choose-or-add =
    { $who ->
        [you] You pick a colour, or add two stones and leave the choice to the other player. White moves next.
       *[other] { opening-player } picks a colour, or adds two stones and leaves the choice to the other player. White moves next.
    }
opening-choose =
    { $who ->
        [you] You pick a colour. White moves next.
       *[other] { opening-player } picks a colour. White moves next.
    }
opening-stone-on-centre =
    { $who ->
        [you] You place the first stone on the centre.
       *[other] { opening-player } places the first stone on the centre.
    }
opening-stone-within =
    { $who ->
        [you] You place stone { $number }, which is { stone-colour }, within the central { $lines } × { $lines }.
       *[other] { opening-player } places stone { $number }, which is { stone-colour }, within the central { $lines } × { $lines }.
    }
opening-fourth =
    { $who ->
        [you] You place stone 4, which is white, anywhere.
       *[other] { opening-player } places stone 4, which is white, anywhere.
    }
opening-count =
    { $who ->
        [you] You say how many fifth moves Black must offer. The more there are, the harder for Black.
       *[other] { opening-player } says how many fifth moves Black must offer.
    }
opening-swap =
    { $who ->
        [you] You keep { colour }, or swap and take { other-colour }.
       *[other] { opening-player } keeps { colour }, or swaps and takes { other-colour }.
    }
opening-swap-or-offer =
    { $who ->
        [you] You keep Black or swap, and Black then plays stone 5. Or you keep Black for good, and offer ten fifth moves.
       *[other] { opening-player } keeps Black, swaps, or offers ten fifth moves.
    }
opening-offer =
    { $who ->
        [you] You mark fifth moves for White to pick from, no two of them symmetric: { $made } of { $count } so far. Choose a marked point again to withdraw it.
       *[other] { opening-player } marks fifth moves for White to pick from: { $made } of { $count } so far.
    }
opening-pick =
    { $who ->
        [you] You pick Black's fifth move from the offers: { $offers }.
       *[other] { opening-player } picks Black's fifth move from the offers: { $offers }.
    }
opening-offers-due =
    { $count ->
        [one] Black will offer one fifth move.
       *[other] Black will offer { $count } fifth moves.
    }
opening-settled =
    { $who ->
        [you] You are { colour }. White moves next.
       *[other] { opening-player } is { colour }. White moves next.
    }
opening-answer-anywhere = White may answer anywhere.
opening-dealt = The opening is set. Black moves next.
opening-centre = The first stone goes on the centre.
opening-outside = Black's second stone goes outside the central { $lines } × { $lines }.
opening-choose-first = Pick a colour first.
opening-within = The stone goes within the central { $lines } × { $lines }.
opening-count-first = Name the number of offers first.
opening-pick-an-offer = Pick one of the offered points.
opening-twin = { $point } cannot be offered. The stones are symmetric, so it is the same move as { $twin }.
# $demand is a sentence that says where the stone may go.
opening-barred = { $point } cannot be played. { $demand }
# Buttons.
choice-black = Take Black
choice-white = Take White
choice-add = Add two stones
choice-keep = Keep { colour }
choice-swap = Swap
choice-ten = Offer ten
choice-count =
    { $count ->
        [one] One offer
       *[other] { $count } offers
    }
chose-colour = { opening-player } took { colour }.
chose-to-add = { opening-player } chose to add two stones.
chose-ten = { opening-player } chose to offer ten fifth moves.
chose-count = { opening-player } named { $count }.
chose-offer = { opening-player } offered { $point }.
point-offered = offered as the fifth move
judged-early-swap = The players swapped here.
judged-even = With best play from here Black's chances are { $chance }, so either colour would do.
judged-colours =
    { $choice ->
        [right] This opening gives { colour } chances of { $chance }, and the chooser rightly took { colour }.
        [wrong] This opening gives { colour } chances of { $chance }, so the chooser was wrong to take { other-colour }.
       *[none] This opening gives { colour } chances of { $chance }.
    }
judged-offers-sound = Black's offers were sound.
judged-offers-weak = Black should have offered { $better } ({ $better_chance }), and not { $point } ({ $chance }).
judged-pick-sound = White picked well: { $point } leaves Black { $chance }.
judged-pick-weak = White should have picked { $better }, which leaves Black { $better_chance } and not { $chance }.

## Clocks

clock-none = No clock
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-per-move = { $time } a move
clock-of-colour = { colour }'s clock: { $time }
clock-low = { colour } is short of time.

## What another engine did wrong. Each fault goes on from the engine's name, or from “it”.

engine-fault = { $name } { $fault }. The game is as it was, and no points are lost.
engine-not-added = { $name } was not added: it { $fault }. Choose a program that speaks the Gomocup protocol.
engine-added = Added { $name }.
engine-missing = The engine that had { colour } is not among yours, so you play that side.
fault-start = could not be started ({ $cause })
fault-crashed = quit without answering
fault-hung = did not answer in time
fault-flooded = kept writing without an answer
fault-refused = answered “{ $line }”
fault-off-board = tried to play off the board, at { $x },{ $y }
fault-illegal = tried an illegal move ({ refusal-clause })

## Hints and warnings. Say “forced” only where English does: it means that the win is proved.

hint-make-five = You can make five.
hint-answer = { colour } has { $row ->
        [four] a four
       *[other] an open three
    }, { $span }.
hint-make-open-four = You can make a four that cannot be stopped.
hint-forced-win = You have a forced win in { $moves } moves.
hint-danger = { colour } threatens a forced win.
hint-make-threat = You can make a threat that must be answered.
hint-build = Nothing is urgent. Look for a point that works on two lines at once.
# $hint is one of the hints above.
hint-when-lost = { $hint } Your opponent wins by force, whatever you play.
hint-ask-again = Ask for a hint again to see the point.
hint-play-at = Play { $point }.
hint-play-to-make = Play { $point }, which makes { tactic }.
# What a stone on a marked point would make.
shape =
    { $shape ->
       *[double-three] double three
        [four-three] four-three
        [open-four] open four or double four
        [five] five
    }
shape-for-colour = { shape } for { colour }
warning-title = { $played } loses by force
warning-could-hold = There was a way to hold.
warning-could-resist = No move is known to hold, but a threat should always be met.

## Verdicts on moves. $number is a move's number, $played its point, and chances are percentages.

verdict =
    { $verdict ->
        [opening] opening
        [best] best
       *[good] good
        [inaccuracy] inaccuracy
        [mistake] mistake
        [missed-win] missed win
        [losing] losing
    }
# For a narrow list: about six letters.
verdict-sign =
    { $verdict ->
        [inaccuracy] ?!
        [mistake] ?
        [missed-win] missed
       *[other] { verdict }
    }
judgement =
    { $verdict ->
        [opening] Move { $number } is part of the opening
        [best] Move { $number } was best
       *[good] Move { $number } cost nothing
        [inaccuracy] Move { $number } was inaccurate
        [mistake] Move { $number } was a mistake
        [missed-win] Move { $number } missed a win
        [losing] Move { $number } was a losing move
    }
judgement-decisive = Move { $number } lost the game
judgement-no-return = Move { $number } was the point of no return
judgement-turning-point = Move { $number } was the turning point
turning-point = The turning point was move { $number }, where { colour }'s chances fell from { $before } to { $after }.
judgement-already-lost = At move { $number } the game was already lost
better-wins = { $point } would have won.
better-holds = { $point } would have held.
better-move = { $point } was better.
# Where no move is known to hold.
better-resists = The most stubborn was { $point }.
consequence-five = { $played } makes five for { colour }.
consequence-won = With { $played }, { colour } wins by force.
consequence-lost = { other-colour } has a forced win.
consequence-chances = After { $played }, { colour }'s chances are { $after }.
forced-five = { $first } makes five for { colour }.
forced-win = { $first } starts a forced win for { colour } in { $moves } moves.
lost-from-start = The game was lost from the start
lost-from-start-proved = { other-colour } had a forced win before { colour } had any choice that could save it.
lost-from-start-estimated = No move was found at any point that could have saved { colour }.
lost-in-opening = The opening decided the game
lost-in-opening-detail = The first { $stones } stones left { colour } almost no chance, so the choice of colours was what mattered.
undecided = No move lost the game
undecided-detail = Neither side was beaten on the board.
finding-no-win = No chain of threes and fours wins from here, and no quieter win was found.
finding-unknown = No forced win was found, but there may be a long one.
threat =
    { $moves ->
        [1] { colour } threatens to make five at { $first }.
       *[other] { colour } threatens to win in { $moves } moves, starting at { $first }.
    }
threat-none = { colour } threatens no win by threes and fours.
threat-unknown = No threat of { colour }'s was found, but there may be a long one.
defences =
    { $count ->
        [1] Only { $points } stops it.
       *[other] These stop it: { $points }.
    }
defences-many = { $count } moves stop it.
defences-none = No move stops it.
defences-undecided =
    { $count ->
        [one] One move could not be decided.
       *[other] { $count } moves could not be decided.
    }
accuracy = Accuracy
key-moments = Key moments
key-moment = Key moment: move { $number }
no-mistakes = No move was a mistake.
# One thing that a side did well.
praise-found-win = { colour } saw the win from move { $number }.
praise-blocked = { colour } stopped { $count } threats.
praise-best-moves = { colour } found { $count } best moves.
praise-sound-moves = { colour } played { $count } sound moves.
reviewing = Reviewing… { $done }
review-columns = Each move, Black's chances after it, and its verdict:
review-accuracy = Accuracy: Black { $black }, White { $white }.
verdict-with-better = { verdict } (better: { $point })
verdict-with-stubborn = { verdict } (most stubborn: { $point })
# How a move stands, in a list and then in the room of one stone.
outlook-five = five
outlook-wins = wins in { $moves }
outlook-loses = loses in { $moves }
outlook-sign-win = win
outlook-sign-loss = loss
best-moves = Best moves
# How many moves a game file has from the position.
ways-on =
    { $count ->
        [0] End of the line
        [1] Next move
       *[other] { $count } variations
    }

## Reasons: why a move is bad, in one sentence. The board draws the shapes that it names.

# What a stone makes, as the object of “make”.
tactic =
    { $tactic ->
        [nothing] no row
        [open-two] an open two
        [closed-three] a closed three
        [two-lines] two rows that can grow into threats
        [open-three] an open three
        [double-three] two open threes at once
        [four] a four
        [four-three] a four and a three at once
        [double-four] two fours at once
        [open-four] an open four
       *[five] five
    }
# The same, for a list.
tactic-name =
    { $tactic ->
        [nothing] quiet move
        [open-two] open two
        [closed-three] closed three
        [two-lines] two rows
        [open-three] three
        [double-three] double three
        [four] four
        [four-three] four-three
        [double-four] double four
        [open-four] open four
       *[five] five
    }
row-name =
    { $row ->
        [four] four
       *[other] open three
    }
# The move that decides a forced win. One of these two is the $finish below.
finish = { tactic } at { $point }
finish-forbidden = a four at { $point } that can only be blocked at { $block }, where Black is forbidden by { foul }
reason-forbidden = This point is forbidden to Black, because it makes { foul }.
# $moves counts the winner's moves up to the $finish, and $first is the first of them.
reason-missed-win =
    { $moves ->
        [1] { colour } could have won by making { $finish }.
       *[other] { colour } could have won with { $first }, which leads by force to { $finish }.
    }
reason-unanswered = This leaves { colour }'s { row-name } { $span } unanswered.
reason-wrong-block =
    { $moves ->
        [1] Blocking here lets { colour } make { $finish }.
       *[other] Blocking here lets { colour } force its way to { $finish }.
    }
reason-allows =
    { $moves ->
        [1] This lets { colour } make { $finish }.
       *[other] This lets { colour } play { $first }, which leads by force in { $moves } moves to { $finish }.
    }
reason-spent = This { tactic-name } uses up a threat, and { colour } simply blocks it at { $point }.
reason-spent-and-helps = This { tactic-name } uses up a threat, and gives { colour } a useful stone at { $point }.
reason-stray = This stone is far from the play, and neither makes nor stops a threat.
# $concession and $remedy are the clauses below.
reason-concedes = { $concession }.
reason-concedes-with-remedy = { $concession }; { $remedy }.
concession =
    { $tactic ->
        [nothing] This lets { colour } take { $point }
       *[other] This lets { colour } make { tactic } at { $point }
    }
concession-spoils = This lets { colour } take { $point }, where { other-colour } could make { tactic }
concession-threatens =
    { $moves ->
        [1] This lets { colour } play { $point }, and threaten { $finish }
       *[other] This lets { colour } play { $point }, and threaten to force { $finish }
    }
remedy-takes-point = the better move takes that point first
remedy-spoils = { $better } would have spoilt that
remedy-makes = { $better } would have made { tactic } first
remedy-denies = { $better } would have taken a point where { colour } can make { tactic }
reason-lopsided =
    { $choice ->
        [right] These stones are lopsided: they give { colour } chances of { $chance }, and the chooser rightly took { colour }.
        [wrong] These stones give { colour } chances of { $chance }, so the chooser was wrong to take { other-colour }.
        [added] These stones give { colour } chances of { $chance }, so the chooser could have taken { colour } and added none.
       *[none] These stones are lopsided: they give { colour } chances of { $chance }.
    }
# A forced win, shown one step at a time.
walkthrough-title =
    { $moves ->
        [one] { colour } wins at once
       *[other] { colour } wins in { $moves } moves
    }
walkthrough-start = This is where it starts, with { colour } to move.
step-makes = { colour } makes { tactic } at { $point }.
step-quiet = { colour } prepares at { $point }, with no three or four yet.
step-forced-block = { colour } has to block the four at { $point }.
step-block = { colour } blocks the three at { $point }.
step-blocks-and-makes = { colour } has to block the four at { $point }, and so makes { tactic }.
step-blocks-one = { colour } blocks at { $point }, but another threat stands.
step-cannot-block = Only { $block } blocks the four, and Black is forbidden to play there.
step-ignores = { colour } plays { $point }, and leaves the threat standing.
step-defence = { colour } defends at { $point }.
step-name-quiet = quiet move
step-name-forced-block = forced block
step-name-block = block
step-name-block-and = block and { tactic-name }
step-name-blocks-one = blocks one of two
step-name-no-block = no block
step-name-defence = defence
trial-invitation = Click a point to try another defence for { other-colour }.
trial-checking = Looking for the answer to { $point }…
trial-refuted = { $point } does not hold either.
trial-unproved = The win after { $point } is too long to find again here.

## Puzzles: the topics, and then a title and a detail for each stage of an attempt

topic-five = Make five
topic-fours = Win by fours
topic-threats = Threes and fours
topic-defence = Defence
topic-trap = Renju trap
topic-split = Split shapes
topic-double-three = Double three
topic-four-three = Four-three
topic-double-four = Double four
topic-which-end = The right block
topic-counter-four = Counter-fours
topic-quiet = Quiet move
puzzle-difficulty = Difficulty { $rating }
puzzle-rule = { rule-name }: { rule-summary }.
drill-win = { colour } wins in { $moves }
drill-win-detail = You are { colour }. Play on until you make five.
drill-hold = { colour } to play and hold
drill-hold-detail = You are { colour }, and { other-colour } is about to win. Find a move that stops it.
drill-improve = { colour } to play
drill-improve-detail = Find one of the best moves here.
drill-answer-detail = Find { other-colour }'s threat, and answer it.
drill-checking = Checking…
drill-checking-detail = Looking for { other-colour }'s best answer.
drill-defended = Good move!
drill-defended-detail = { other-colour } answers at { $reply }. Keep going.
drill-detour = That wins, but slowly
drill-detour-detail = There is a much quicker way. Press Try again to look for it, or play on.
drill-won = Solved
drill-won-detail = Five in a row.
drill-right = That’s it!
drill-wrong = Not quite
quiz-makes =
    { $tactic ->
        [nothing] { $point } makes no row that has room to grow.
       *[other] { $point } makes { tactic }.
    }
quiz-allowed = Black may play at { $point }.
drill-shown-point = The point is { $point }.
drill-held = { $point } holds
drill-held-detail = No forced win was found for { other-colour }.
drill-answered = { $point } answers the threat
drill-answered-detail = The game may be lost all the same, but a threat should always be met.
drill-refuted = { $point } loses
drill-slipped = { $point } lets the win slip
drill-unproved = { $point } looks strong
drill-unproved-detail = It could not be proved to win. Try for a surer way; this is not a miss.
drill-weak = There is better than { $point }
drill-shown = The solution
drill-chance = It leaves { colour }'s chances at { $chance }.

## Ratings and past games

# Starts a game at the level of the player's rating.
match-me = Match me
rating-provisional = ~{ $value }
# These two follow the player's name.
rated-provisional = rating ~{ $value }
rated = rating { $value }
history-point =
    { $game ->
        [0] At the start: { $value }
       *[other] After game { $game }: { $value }
    }
past-winner =
    { $colour ->
        [black] Black won
       *[white] White won
    }
rule-and-size = { rule-name } · { $size } × { $size }
changed-since-saved = not saved to its file

## Opening and saving. $cause is one of the clauses in the next two groups.

saved-to = Saved to { $path }
not-saved = Could not save { $path }: { $cause }.
not-readable = Did not save { $path }, because it could not have been opened again: { $cause }.
not-opened = Could not open { $path }: { $cause }.
not-pasted = Could not open the pasted text: { $cause }.
flaw-impossible = The game is shown up to move { $number }, which cannot be played: { refusal }
flaw-played-on = Move { $number } won the game, but the record goes on.
# $format is a file's extension.
write-not-in-turn = A .{ $format } file cannot hold this game's passes or set-up stones. Use SGF.
write-no-moves = There are no moves to write.
write-binary = A .{ $format } file is not text, so it needs a file’s name.
write-not-in-encoding = Some of the text cannot be written in the file’s encoding, { $name }. If the file’s own text looks garbled, use Open as… with another encoding. Otherwise save as SGF.
write-not-fifteen = A RenLib file holds only boards of 15 × 15. Use SGF.
# $list is made of the losses below.
left-out = Left out of the .{ $format } file: { $list }. SGF keeps everything.
loss-variations = variations
loss-notes = comments and marks
loss-names = the players' names
loss-kinds-of-mark = the shapes of marks
loss-facts = the event and the date
loss-result = the result
loss-size-and-rule = the board size and the rule
games-in-file = { $count } games in { $name }
games-in-pasted-text = { $count } games in the pasted text

## Why the system refused a file

io-not-found = there is no such file or folder
io-denied = permission is denied
io-full = the disk is full
io-read-only = the disk is read-only
io-is-folder = it is a folder
io-not-folder = a file stands where a folder should be
io-busy = another program is using it

## Why a game file was refused

read-empty = it is empty
read-unknown-format = it is not a game in a known format (SGF, psq, rec, RenLib, RenjuNet, pos, sav, PlayOK, a diagram, or moves such as h8 i9)
read-link-without-moves = the link holds no moves, and Gomoku fetches nothing. Copy the moves from that page, or download its file
read-at-byte = at byte { $byte }, { $problem }
read-at-line = at line { $line }, { $problem }
limit-bytes = it is larger than { $most } MiB
limit-games = it holds more than { $most } games
limit-moves = it holds more than { $most } moves
limit-notes = it holds more than { $most } comments and marks
limit-depth = a line of play is more than { $most } deep
# Each of these is the $problem at a byte or a line.
problem-cut-short = the file ends in the middle of a game
problem-not-a-move = “{ $text }” is not a move
problem-size = the board size is “{ $text }”, and boards are square with 5 to 22 lines
problem-not-xml = the text is not XML
problem-move-number = the move number “{ $text }” does not follow from the moves before it, so one may be missing
problem-out-of-turn = “{ $text }” is not given to the side whose turn it is
problem-signs = the diagram has more than two signs for stones: { $text }
problem-diagram-row = the row “{ $text }” of the diagram has an unknown sign, or another length than the rest
problem-numbers = the numbers could count from 0 or from 1. Write the points by name, as in h8 i9

## What was assumed in reading a game file

assumed-rule = The record states no rule. { rule-name } is assumed.
assumed-rule-played-on = The record states no rule. { rule-name } is assumed, because play goes on after the row made by move { $number }.
assumed-rule-foul = The record states no rule. { rule-name } is assumed, because the game ends with a move that is forbidden to Black.
assumed-size = The record states no board size. { $size } × { $size } is assumed.
assumed-encoding = Names and comments are read as { $name }, which is a guess.
assumed-from-zero = The record has a coordinate of 0, so its rows and columns are counted from 0.
assumed-off-board = The game is shown up to move { $number }, which cannot be played: “{ $written }” is off the board.
assumed-ends-early = The library ends early, so some variations may be missing.
assumed-leftover = The library ends at byte { $byte }, and the rest of the file is not read.
assumed-cut-off = The record is cut off at line { $line }, so moves may be missing.
assumed-broken-xml = The database is damaged at line { $line }, and the games after that are not read.
assumed-skipped = At line { $line }, “{ $text }” is read as words, and not as a move.
assumed-unread = At line { $line }, “{ $text }” cannot be read and is left out.
assumed-stops-at = At line { $line }, “{ $text }” is not a move, so that line of play stops there.
assumed-unclosed = At line { $line }, a closing bracket is missing. It is put back before what follows, or a fact would be lost or one side would move twice.
assumed-unescaped = At line { $line }, a closing bracket is read as part of a comment or a name.
assumed-moves-twice = At line { $line }, { colour } moves twice in a row, so a move may be missing.
assumed-new-game = Line { $line } is read as the start of another game. If it is the same game, put its moves on one line.
assumed-same-game = Line { $line } is read as going on with the same game. If it is another, start it with “1.”.
assumed-not-understood = The record gives its rule or result as “{ $text }”, which is not understood.
assumed-diagram-alone = The moves beside the diagram do not lead to it, so only the diagram is read.
assumed-numbers = The numbers are read as a column and a row, counted from { $origin } at the top left.
assumed-more = The game has more slips of these kinds, which are not listed.
assumed-bad-bytes = Some of the text is not valid { $name }, so names or comments may be garbled. Try another encoding.
assumed-unknown-site = The link is to an unknown site. A part of it that looks like moves is read as the game.
assumed-lone-sign = At line { $line }, “{ $text }” is read as dividing two moves. If it stands for a pass, write “pass”.
assumed-bad-games =
    { $count ->
        [one] One game of the file is left out: { $cause }.
       *[other] { $count } games of the file are left out. The first: { $cause }.
    }

## Trouble with the player's own data

# What a file holds.
subject =
    { $subject ->
       *[score] score
        [settings] settings
        [library] game library
        [puzzles] puzzle progress
        [best-times] best times
        [players] list of players
        [catalogue] imported games
    }
trouble-restored = The { subject } file was damaged. The last good copy is in use. The damaged file is kept as { $path }
trouble-damaged = The { subject } file was damaged. There was no good copy, so it starts afresh. The damaged file is kept as { $path }
trouble-newer = { $path } is from a newer version of Gomoku and is left untouched. You can play, but the { subject } will not be saved.
trouble-unreadable = Could not read { $path }: { $cause }. You can play, but the { subject } will not be saved.
trouble-not-saved = Could not save the { subject } to { $path }: { $cause }. You can play on.
trouble-game-lost = That game cannot be read from the library. The others are not affected.
trouble-not-migrated = Games from an earlier version that could not be read: { $games }. Their files are still in { $path }
trouble-library-restored = The game library was missing, so its backup is in use. The latest games may not be in it.
trouble-library-caught-up = The game library was older than its backup. The newer games have been brought back.
trouble-game-split = Another window has changed this game too. Both versions are kept in Games.
trouble-old-score = A score from before the last fresh start has turned up. It is not in use, and is kept as { $path }
trouble-writing-stopped = A fault in Gomoku has stopped it from storing your work. Save your game to a file, and start Gomoku again.
trouble-no-directory = There is no folder for your data, so nothing will be saved. Name one with --data-dir.

## The command line. Commands, options and what is typed stay in English.

no-display = There is no display to open a window on.
built-without-window = This copy was built without the window.
try-the-terminal = To play in the terminal, run `gomoku play`.
neither-file-nor-command = There is no file or command named { $file }. See `gomoku --help`.
standard-input = standard input
convert-would-shrink = { $name } is also the input, and would lose { $list }. Write to another file, or add --force.
match-not-an-entrant = “{ $name }” is neither a level from 1 to 10 nor a program that can be started ({ $cause }).
match-output-exists = { $name } already holds something. Choose another file, or add --force to replace it.
match-running-score = { $number }/{ $games }  { $game }  ({ $tally }; likely { $low } to { $high })
match-result = { $first } against { $second }: { $tally }
more-messages = There are more such messages. --game N shows those of one game.
games-shown = The latest { $shown } of { $total } games. --limit shows more.
no-games-found = There are no such games in the library.
cannot-print = Could not write the output: { $cause }.
cannot-read-input = Could not read the input: { $cause }.
not-a-point = “{ $typed }” is not a point such as h8.
bad-move = Move { $number } cannot be played: { refusal }
unknown-output-format = Cannot tell which format { $name } should have. End it in .sgf, .psq, .lib, .txt, .svg, .png or .html, or use --to.
moves-are-no-file = There is no file named { $moves }. For moves, use --moves "{ $moves }".
no-such-game = There is no game { $number }: the last is game { $games }.
first-of-many = The file holds { $games } games. This is the first: `gomoku show --list` lists them, and --game N picks one.
show-moves = Moves ({ $count }): { $names }
show-tree = In all variations: moves { $moves } · comments { $comments } · labels { $labels }
show-forbidden = Forbidden to Black (#): { $points }
show-forbidden-point = { $point } ({ foul })
solve-win = { colour } wins by force: { $line }
solve-no-fours = { colour } has no win by continuous fours.
solve-no-threats = { colour } has no win by continuous threats.
solve-no-win = { colour } cannot win from here.
defend-threat = Left alone, { colour } wins by force: { $line }
defend-undecided = Not decided: { $points }. With --kind vcf or vct, a larger --time-ms may settle them.
solve-unknown = Unknown: the search ended without an answer. A larger --time-ms may find one.
solve-already-five = The position already has a winning row.
bench-result = { $nodes } nodes, { $speed } a second
# The lines of `gomoku score`.
sheet-points = Score: { $points }
sheet-computer = Against the computer: { $tally }
sheet-below-levels = { below-levels }: { $tally }
sheet-level = { numbered-level }: { $tally }
sheet-streak = Wins in a row: { $streak } (best { $best })
sheet-people = Between people: { $tally }
sheet-rating = Rating: { $rating }

## The game in the terminal. $mark is the letter that stands for a side's stones.

terminal-help =
    Type a point such as c4, or its row and column such as 4 3.
    Commands: undo, redo, hint, pass, draw, resign, save FILE, help, quit. Undo and hint make the game unrated.
terminal-handicap = Your handicap stones are on the board. The game counts for the score, and not for the rating.
# $who is a name, or one of the four players below.
terminal-seat = { colour } ({ $mark }): { $who }
# $strength is a numbered-level or a matched-level.
terminal-computer = the computer, { $strength }
terminal-engine = another engine
terminal-you = you
terminal-person = a person
terminal-to-move = { colour } ({ $mark }) to move
terminal-choose = Type black or white
terminal-choose-or-add = Type black, white or add
terminal-after-the-game = undo, save FILE or quit
terminal-thinking = The computer is thinking…
terminal-played = { colour } plays { $point }.
terminal-hint = Hint: { $point }
# $change has its sign.
terminal-score = Score: { $points } ({ $change })
terminal-unreadable = “{ $typed }” is not a move. Type a point such as c4, a row and a column, or help.
terminal-off-board = { $typed } is off the board. Rows and columns run from 1 to { $size }, letters from a to { $last }.
terminal-save-needs-file = Name the file, as in: save game.sgf
terminal-nothing-to-choose = That choice is not on offer now.
terminal-no-hint = There is no hint for this step of the opening.
terminal-undo-limit = Undo goes back two moves at most.
terminal-nothing-to-undo = There is nothing to undo.
terminal-nothing-to-redo = There is nothing to redo.
terminal-game-over = The game is over.

## Minesweeper

mines-field = Minefield
mines-left = Mines left
mines-timer = Time
mines-best-time = Best time
mines-custom = Custom…
mines-rows = Rows
mines-columns = Columns
mines-mines = Mines
mines-show = Show mines (practice)
mines-back = Back to Gomoku
mines-click-to-resume = Click or press P to go on
mines-goal = Open every cell that has no mine. A number counts the mines around it.
mines-open = Open a cell
mines-open-keys = Click · Enter
mines-flag = Set a flag
mines-flag-keys = Right-click · F
mines-open-around = Open around
mines-open-around-keys = Click a number
mines-try-the-terminal = To play in the terminal, run `gomoku mines --terminal`.
mines-terminal-help =
    Type a row and a column, such as `3 5`, to open that cell, or around its number once that has its flags.
    `flag 3 5` or `f 3 5` sets or removes a flag. Also: new, help, quit.
    # is closed, F a flag, * a mine, X the mine that went off and ! a wrong flag.
mines-ask-for-cell = Row and column
mines-play-or-exit = Play or Exit?
mines-type-play-or-exit = Type `play` for another game, or `exit`.
mines-no-best-times = No best times yet.
field-standard = Crowded
field-beginner = Beginner
field-intermediate = Intermediate
field-expert = Expert
field-custom = Custom
field-layout = { $columns } × { $rows } · { mine-count }
mine-count =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
field-bad-rows = A field has { $least } to { $most } rows.
field-bad-columns = A field has { $least } to { $most } columns.
field-bad-mines = A field of this size takes 1 to { $most } mines.
mines-won-best = You won. A new best time!
mines-won-practice = You won, in practice.
mines-won = You won!
mines-lost = You hit a mine and lost.
mines-practice = Practice sets no best time.
mines-first-is-safe = The first cell is always safe.
mines-to-go =
    { $count ->
        [one] { $count } safe cell to go
       *[other] { $count } safe cells to go
    }
# What a screen reader says of a cell. $state is one of the seven below.
cell = Row { $row }, column { $column }, { $state }
cell-closed = closed
cell-flag = flag
cell-empty = empty
cell-number = { $count } around
cell-mine = mine
cell-exploded = exploded mine
cell-wrong-flag = wrong flag
mines-outside = That is outside the field. Rows go from 1 to { $rows }, and columns from 1 to { $columns }.
mines-flagged = That cell has a flag. Flag it again to take the flag away.
mines-already-open = That cell is already open.
mines-unsatisfied = That cell is already open. To open around it, the flags next to it must number { $mines }, not { $flags }.
mines-unreadable = “{ $typed }” is not a row and a column, such as `3 5`. Type `help` for more.

## Players

player-one = Player 1
players-title = Players
switch-player = Player: { $name }
who-is-playing = Who is playing?
manage-players = Add, rename or remove…
show-players = Players…
about-players = Each player has their own score, rating, games, puzzles and lessons.
new-name = Name of a new player
player-name = A new name for { $name }
rename = Rename
their-record = { $tally }, against you
playing-now = Playing now
your-record = You: { $tally }
play-as = Switch
name-empty = A player needs a name.
name-too-long = A name has at most { $most } characters.
name-taken = Another player has that name.
player-removed = { $name } (removed)
bring-back = Bring back
last-player = The last player cannot be removed.
now-playing = { $name } is playing now.
switch-unstored = Some games are not stored yet. Save them to a file before you change players.
player-line = { $name }: score { $points }, rating { $rating }
against-player = { $tally }, against { $name }
against-oneself = --against needs another player than the one who is playing.
player-added = “{ $name }” is a new player.
player-added-again = “{ $name }” is a new player. To bring back the removed one of that name, use Game → Players… in the window.
player-not-added = The player “{ $name }” could not be added, because the list of players cannot be saved.

## The first game

welcome = Make five in a row
welcome-detail = Click where two lines cross to place a stone.
new-to-the-game = New to the game?
i-know-the-rules = I know the rules
how-strong = How well do you play? This picks the first of your ten opponents.
strength-casual = Now and then
strength-good = I beat my friends
strength-club = I play seriously
hide-tips = Hide the tips
start-lesson = Start the lesson
lesson-invitation = Well played! Learn a new trick in the lesson “{ $title }”.
tip-build = Make five in a row
tip-build-detail = You are { colour }. Put your stones next to each other: across, down or slanting.
tip-blocked = Well blocked!
tip-blocked-detail = The danger is over. Now build a row of your own.
tip-three = Block that three!
tip-three-detail = { other-colour } has three with room at both ends ({ $span }). One more makes a four that can grow both ways, and you can block only one. Play on a blue-ringed dot beside it.
tip-four = Block that four!
tip-four-detail = { other-colour } has four ({ $span }), and wins with one more. Play on the diamond.
tip-too-late = Two ways to five
tip-too-late-detail = { other-colour } can make five at either diamond, and you can block only one. Press Undo, and block one move sooner.
tip-open-four = Make it four!
tip-open-four-detail = Play on a blue-ringed dot of your colour at the end of your three. A four with room at both ends cannot be stopped.
tip-double = Two rows at once
tip-double-detail = On a blue-ringed dot of your colour, one stone makes two threats, and only one can be blocked.
tip-five = You can win now!
tip-five-detail = You have four. Play on the diamond of your colour to make five.

## The course. assets/course.txt names these: each lesson has a title, an idea and a moral, and each exercise a task.

title-five = Five in a row
idea-five = Five of your stones in an unbroken row win: across, down or slanting.
moral-five = Five in a row is all it takes to win.
title-four = Block a four
idea-four = A four is one stone short of five. It wins next move, unless it is blocked.
moral-four = Make five if you can. If not, block a four at once.
title-open-three = Open three
idea-open-three = Three in a row with room at both ends is an open three. It grows into a four with two open ends.
moral-open-three = An open three becomes an open four, and only one of its ends can be blocked.
title-stop-three = Stop an open three
idea-stop-three = Three in a row with room at both ends is an open three. One more stone, and you could not block both ends.
moral-stop-three = Answer an open three straight away, unless you are faster.
title-closed-three = Closed three
idea-closed-three = A three that is blocked at one end is closed. It can only become a four that one stone stops.
moral-closed-three = An open three is urgent. A closed three can wait.
title-split = Split shapes
idea-split = A three or a four with one gap in it is just as strong, and harder to see.
moral-split = Count the stones on both sides of a gap.
title-double-three = Double three
idea-double-three = One open three can be stopped. Two at once cannot.
moral-double-three = Look for the points where two rows cross.
title-four-three = Four-three
idea-four-three = One stone makes a four and an open three. The four must be blocked, and the three goes on to win.
moral-four-three = A four-three leaves no time for any answer.
title-which-end = Which end to block
idea-which-end = An open three has two or three blocks. Pick the one that also gets in the way of the next attack.
moral-which-end = Block on the side where the other stones are waiting.
title-fours = Winning by fours
idea-fours = Each four forces one answer. So you can play four after four, until one makes two threats.
moral-fours = Each four leaves a stone that the next one can use.
title-counter-four = Answering with a four
idea-counter-four = A four is faster than a three. Before you block an open three, look at your own fours.
moral-counter-four = Keep your closed threes: each is a free move when you need it.
title-quiet = Quiet moves
idea-quiet = Threats run out. A quiet move makes no three and no four, but prepares more than one block can stop.
moral-quiet = Before you spend a threat, see whether one more stone makes it stronger.
title-first-moves = The first moves
idea-first-moves = Stones in the middle have room in every direction, and stones near each other make rows.
moral-first-moves = Stay near the middle, and make each stone work on two rows.
title-fouls = Renju: fouls
idea-fouls = Under the Renju rule, Black may not make two open threes, two fours, or six in a row with one stone.
moral-fouls = Black’s one double threat is the four-three. White has no limits.
title-traps = Renju: traps
idea-traps = White can make a four whose only block is forbidden to Black. A cross marks such points.
moral-traps = As White, aim your fours at Black’s crosses.
title-swap2 = Swap2
idea-swap2 = One player places three stones. The other picks a colour, or adds two stones and hands the choice back.
moral-swap2 = Take the side whose stones work together in the open. When you place, favour neither.

task-make-five = You are Black, and have four. Click the point that makes five.
task-fill-gap = You are Black. The fifth stone can go in the middle, too.
task-block-four = You are Black. Find White’s four, and block it.
task-five-first = You are Black. Both sides have a four, and it is your move. Win!
task-open-four = You are Black. Make your three an open four, and then make five.
task-open-four-room = You are Black. Only one end leaves room on both sides. Play on to five.
task-make-three = You are Black. Turn your two into an open three.
task-block-three = You are Black. Find White’s open three, and block it.
task-faster = You are Black. Both sides have an open three, and it is your move. Don’t block: make yours four, and win!
task-block-open-one = You are Black. White has two threes. Block the open one.
task-grow-open-one = You are Black, and have two threes. Win with the open one.
task-make-four = You are Black. Make a four from your closed three.
task-split-win = You are Black. Turn your split three into a win.
task-double-three = You are Black. Make two open threes with one stone, and play on to five.
task-stop-double-three = You are Black. Stop White from making two open threes at once.
task-four-three = You are Black. Make a four and an open three with one stone, and play on to five.
task-which-end = You are Black. Find the block that leaves White no win.
task-fours = You are Black. Make a four with every move, until you have five.
task-counter-win = You are Black. White has an open three, but your fours come first. Win!
task-counter-hold = You are Black, and every plain block loses. Save the game with a four.
task-quiet = You are Black. Prepare with a quiet move, and play on to five.
task-centre = You are Black. Choose a good point for the first stone.
task-reply = You are White. Stay close: play on a point next to Black’s stone.
task-open-two = You are Black. Make a row of two that White’s stone does not block.
task-two-rows = You are Black. Make two rows of two with one stone, on lines that White does not block.
task-spot-double-three = Click the point where Black would make two open threes.
task-spot-double-four = Click the point where Black would make two fours.
task-spot-overline = Click the point where Black would make six in a row.
task-trap = You are White. Make Black’s block a forbidden one, and play on to five.
task-choose = White moves next. Which colour would you take?
task-even = Add a black stone that leaves Black a chance of 30% to 70%. The edge weakens a stone.

## The 26 Renju openings, each under its code

renju-D1 = Kansei
renju-D2 = Keigetsu
renju-D3 = Sosei
renju-D4 = Kagetsu
renju-D5 = Zangetsu
renju-D6 = Ugetsu
renju-D7 = Kinsei
renju-D8 = Shogetsu
renju-D9 = Kyugetsu
renju-D10 = Shingetsu
renju-D11 = Zuisei
renju-D12 = Sangetsu
renju-D13 = Yusei
renju-I1 = Chosei
renju-I2 = Kyogetsu
renju-I3 = Kosei
renju-I4 = Suigetsu
renju-I5 = Ryusei
renju-I6 = Ungetsu
renju-I7 = Hogetsu
renju-I8 = Rangetsu
renju-I9 = Gingetsu
renju-I10 = Myojo
renju-I11 = Shagetsu
renju-I12 = Meigetsu
renju-I13 = Suisei

## The study desk: editing and analysis

edited-origin = Edited copy
edited-copy = This is now a copy in Games. The original stays as it was.
undo-edit = Undo the edit
redo-edit = Redo the edit
turn-board = Turn the board
mirror-board = Mirror the board
show-details = Details…
details = Details of the game
tool = A click places
tool-stone = Stone
tool-letter = ABC
marker =
    { $marker ->
        [triangle] triangle
        [square] square
        [circle] circle
       *[cross] cross
    }
comment = Comment
edit-comment = Edit the comment
tree = Tree
promote = Main line
move-up = Move the variation up
move-down = Move the variation down
delete-move = Delete
delete-move-spoken = Delete this move and all after it
event = Event
date = Date
result-name = Result
result-on-board = The board shows the result.
game-end =
    { $end ->
        [unfinished] No result
        [black-won] Black won
        [white-won] White won
       *[drawn] Draw
    }
search-speed = depth { $depth } · { $millions } million nodes a second
more-lines = More lines
fewer-lines = Fewer lines
tool-exclude = Exclude
tool-only = Only
all-moves = All moves
no-move-left = No move is left to look at
point-excluded = excluded
point-chosen = chosen
more-questions = More
find-fours = Find a win by fours alone (VCF)
balance-one = Find the most even next stone
balance-two = Find the most even next two stones
analyse-with = Analyse with
own-engine = Gomoku’s own engine
finding-no-fours = No chain of fours wins from here.
most-even = The most even
balanced = { $stones }: Black’s chances are { $chance }
add-line = Place the first
place-point = Place { $point }
opinion-move = { $point }, after { $seconds } s
opinion-not-in-turn = Another engine can only be told a position whose stones were played in turn.
opinion-fault = { $name } { $fault }.
play-from-here = Play on from here…
play-from-title = Play on from here
play-from-detail = You take { colour }, who is to move. The game is practice, and does not count.
renju-opening = Opening

## The study desk: the database

played = Played
database = Database
show-games = Show these games
none-played = No { rule-name } game of this size reached this position. Only games under the board’s rule count, and Position changes that.
explore-other-rules = Only games of that rule and size count. --rule and --size choose others.
played-row = { $name }: { game-count }. { $results }
search-player = Player
search-opponent = Opponent
search-opening = Opening, as D4
search-from = From year
search-to = To year
any-result = Any result
any-rule = Any rule
whose =
    { $whose ->
       *[anyone] All games
        [own] My games
        [imported] Imported
    }
search-position = Games that reached the position in Review.
any-position = Any position
search-results = Games found
none-found = No game matches
search-bad-opening = The openings are D1 to D13 and I1 to I13, or their names.
search-bad-date = A date starts with its year, as in 2019 or 2019-08.
this-is-me = This is me
not-me = Not me
show-imports = Import games…
imports = Imported games
about-imports = Imports are kept apart from your own games, and serve every player here. RenjuNet’s database of tournament games is at renju.net/game. Download your own copy, for offline use, and import it.
import-file = Import a file…
import-folder = Import a folder…
choose-import = Import games
import = Import
no-imports = Nothing is imported yet
importing = Importing { $name }… { $done }
removing-import = Removing…
really-remove = Click again
import-report = Added: { $added }. Already there: { $duplicates }. Skipped as faulty or without moves: { $skipped }.
import-more-faults = More files with faults: { $count }.
import-nothing = No game was found, so nothing was imported.
show-career = My results…
career = My results
career-of = Your finished games here, and the imported games of { $names }.
career-untied = Your finished games here. To add imported ones, choose one and press “This is me”.
as-colour = As { colour }
all-openings = All openings
other-openings = Other openings
career-columns = Won, lost and drawn
habits = Mistakes that recur
find-habits = Review my latest games
stop-reviewing = Stop reviewing
habits-progress = { $reviewed } of { $games } games reviewed
no-habits = No mistake has come up twice.
habit-count = { $habit }: { game-count }
show-example = Example

## The study desk: diagrams and pages

save-page-as = Save a page to print…
save-page = Save a page to print
picture-hint = The name’s ending picks the format: .png or .svg.
no-picture = The picture could not be drawn.
variations = Variations
variation-after = after { $number }. { $name }: { $line }
in-main-line = In the main line, { $rest }
in-variation = In ({ $number }), { $rest }
variations-left-out = Further variations that are left out: { $count }.
answers = Answers
no-answer = The record gives no answer.
too-many-to-print = A page holds at most { $most } games. --game N picks one.
no-such-move = There is no move { $number }: the last is move { $moves }.
built-without-pictures = This copy was built without the window, and cannot draw a PNG. Use .svg.

## Passes, draws, and games with a friend elsewhere

pass-move = Pass
offer-draw = Offer a draw
offer-draw-short = Draw
ask-take-back = Take back
accept = Accept
decline = Decline
rematch = Rematch
has-passed = { colour } passed. If you pass too, the game is a draw.
draw-offered = { colour } offers a draw.
draw-asked = You have offered a draw.
take-back-wanted = Your friend asks to take back move { $number }, { $point }.
take-back-asked = You have asked to take back move { $number }, { $point }.
rematch-wanted = Your friend asks for a rematch.
rematch-asked = You have asked for a rematch.
proposed =
    { $proposal ->
       *[draw] Your friend offers a draw.
        [take-back] Your friend asks to take a move back.
        [rematch] { rematch-wanted }
    }
declined =
    { $proposal ->
       *[draw] The draw was declined.
        [take-back] The take-back was declined.
        [rematch] The rematch was declined.
    }
taken-back = Move { $number } was taken back.
invite-friend = Invite a friend…
join-friend = Join a friend…
invite-title = Invite a friend
join-title = Join a friend
invite = Invite
your-friend = Your friend
own-name = Your name
connection = Connection
same-network = Same network
over-the-internet = Over the internet
relay = Relay
relay-hint = A relay of your own, as https://…
direct-explained = The two computers talk directly, as on a home or club network. No server is contacted.
public-relay-explained = This uses a public relay run by number 0, the makers of iroh, unless you name another. It sees both addresses, but cannot read the game.
named-relay-explained = This uses the relay at { $relay }. It sees both addresses, but cannot read the game.
no-relay-in-code = Your friend chose the same network, so the code names no relay.
invitation-code = Code
paste-code = Paste the code here
join-explained = Your friend gets a code from “Invite a friend” in the Game menu, and sends it to you.
code-error =
    { $error ->
       *[no-code] That is not an invitation. A code starts with “gomoku”.
        [damaged] The code is cut short or mistyped. Copy all of it again.
        [other-version] The code is from another version of Gomoku. You both need the same one.
    }
invited-by = { $name } invites you to a game: { $terms }.
you-open = You place the first stone.
friend-opens = Your friend places the first stone.
terms-hide-fouls = Forbidden points are hidden, and a foul loses.
link-preparing = Making a code…
link-inviting-title = Waiting for your friend
link-inviting = Send your friend the code by any messenger. They paste it into Gomoku. It admits one person, so keep it between you.
copy-code = Copy the code
code-copied = The code is copied.
link-joining = Connecting to your friend…
link-reconnecting-title = Your friend is away
link-reconnecting = The game is saved and the clocks are stopped. It goes on as soon as you both have it open.
link-failed-title = No connection
link-retry = Try again
friend-connected = Your friend is connected.
friend-disconnected = Your friend has left, or the connection is lost.
move-pending = Not yet delivered
friend-record = Your record against this friend: { $tally }
no-help-yet = A game with a friend can be reviewed once it is over.
link-not-built = This copy of Gomoku was built without games over a network.
link-cannot-listen = Gomoku cannot open a connection on this computer: { $cause }
link-not-a-relay = { $text } is not the address of a relay, which starts with https://.
link-relay-unreachable = The relay does not answer. Check your internet connection, or invite on the same network.
link-host-unreachable = Your friend's computer does not answer. They need the invitation open. Unless you share a network, you must both choose to play over the internet.
link-wrong-code = Your friend's app does not know this code. Ask for a new one.
link-spent = Someone has used this code already. Ask for a new one.
link-other-version = Your friend has another version of Gomoku. You both need the same one.
link-bad-message = Your friend's app sent something that cannot be read. The game is kept as it was.
link-illegal-deed = Your friend's app tried something that the rules do not allow. The game is kept as it was.
link-other-record = Your friend's record of this game differs from yours. Yours is kept as it was.
link-objected = Your friend's app refused what yours sent. The game is kept as it was.
link-broken = The connection stopped working. The game is kept as it was.
terminal-choose-or-offer = Type black or white, or offer and ten points
terminal-count = Type count and a number from 1 to { $most }
terminal-offer =
    { $left ->
        [one] Type offer and one point
       *[other] Type offer and { $left } points
    }
terminal-pick = Type one of the offered points
terminal-answer = Type accept or decline.
terminal-nothing-to-offer = No fifth moves are to be offered now.
terminal-nothing-to-answer = There is nothing to accept or decline.
terminal-no-pass = A pass is allowed only under Renju, after the opening.
terminal-no-draw = A draw can be offered after the opening, once for each move.
terminal-no-rematch = A rematch can be asked of a friend elsewhere, once the game is over.
terminal-no-hint-between-friends = There are no hints in a game with a friend.
terminal-passed = { colour } passes.
terminal-clocks = Time left: Black { $black }, White { $white }
terminal-inviting = Send your friend the code above. They join with: gomoku play --join CODE
terminal-friend-help = With a friend, undo asks for a take-back, and rematch for another game. A move that you type early waits for your turn.
terminal-after-the-duel = The game is over. Type rematch, save FILE or quit
terminal-game-kept = The game is saved. To go on with it: gomoku play --resume
terminal-nothing-to-resume = There is no unfinished game with a friend.
terminal-needs-friend = --listen, --internet, --relay and --name go with --opponent friend or --join.

## --help. usage-COMMAND says what a command does. usage-COMMAND-OPTION describes one of its options,
## and usage-any-OPTION one that several commands have. Commands, options and values stay in English.

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
# These two follow an option's description.
with-default = { $text } [default: { $value }]
with-values = { $text } [possible values: { $values }]
usage-analyse = Search a position for its best moves
usage-analyse-exclude = First moves to leave out, such as "h7 j9"
usage-analyse-lines = How many of the best moves to give, 1 to 10
usage-analyse-only = The only first moves to look at
usage-analyse-time-ms = How long to search
usage-any-black = Black's stones in a set-up position
usage-any-data-dir = Keep the players' scores, settings and games here [env: GOMOKU_DATA_DIR]
usage-any-encoding = The encoding of a file's text, such as gbk, big5, shift_jis or cp1251 [default: a guess]
usage-any-file = A game file, a link to a game, or - for standard input. Its own size and rule come first, unless --override is given
usage-any-help = Print help
usage-any-json = Print one JSON object
usage-any-kind = The kind of win to look for: vcf is by fours alone, vct by fours, threes and other threats, and any by quiet moves too
usage-any-lang = The language for this run
usage-any-moves = Moves that alternate from Black, such as "h8 i9", or a link to a game
usage-any-number = Which game of a file with several, from 1
usage-any-overrides = Let --size and --rule come before the file's own
usage-any-player = Act as this player, who is made on first use [default: the window's current player]
usage-any-rule = freestyle, standard, renju or caro [default: freestyle, or what a file's play shows]
usage-any-size = Lines on the board, 5 to 22 [default: 15, or what a file's moves need]
usage-any-skip-i = The columns of the moves run from h straight to j
usage-any-time-ms = Give up after this many milliseconds
usage-any-to-move = Whose turn it is in a set-up position [default: the side with fewer stones, or black]
usage-any-version = Print the version
usage-any-white = White's stones in a set-up position
usage-bench = Run fixed searches, and print their nodes and speed
usage-bench-depth = How deep to search each position
usage-completions = Print the script that completes these commands in a shell
usage-completions-shell = The shell
usage-convert = Write a game as SGF, psq, RenLib, move text, a diagram or a page to print
usage-convert-force = Write over the input even if that drops games or other parts of it
usage-convert-moves-drawn = Draw the position after this many moves, in a .svg or .png [default: the last]
usage-convert-out = The file to write, ending in .sgf, .psq, .lib, .txt, .svg, .png or .html; or - for standard output
usage-convert-out-encoding = The encoding of a .lib's text. RenLib reads it in its computer's own, such as gbk or cp1251 [default: utf-8]
usage-convert-to = The format, whatever OUT is called [default: OUT's extension, or sgf for -]
usage-defend = Show the other side's threat, and every move that stops it
usage-explore = Show what was played from a position in the library's games
usage-games = List the games in the library, the latest first
usage-games-event = Only games with this in the name of their event
usage-games-from = Only games from this year, month or day on, such as 2019 or 2019-08
usage-games-limit = The most games to list
usage-games-name = Only games with this in a player's name, in any case
usage-games-opening = Only games that start with this Renju opening, D1 to D13 or I1 to I13, or its name
usage-games-result = Only games with this result
usage-games-rule = Only games under this rule
usage-games-to = Only games up to the end of this year, month or day
usage-gomoku = Five in a row. With no command, opens the window.
usage-gomoku-file = A game file or a link to open in the window
usage-help = Print this help, or that of a command
usage-import = Add the games of files or folders to the library, each once
usage-import-encoding = The encoding of the files' text, such as gbk or shift_jis [default: a guess]
usage-import-paths = Game files in any format that can be opened, or folders of them
usage-import-rule = The rule of games that state none [default: what their play shows]
usage-manual = Write the manual pages into a folder
usage-manual-folder = The folder
usage-match = Play a series between two levels or engines
usage-match-first = A level from 1 to 10, or the path of a Gomocup engine
usage-match-force = Replace that file if it holds something
usage-match-games = How many games. Each opening is played twice, with the colours swapped
usage-match-out = Also write the games to this file, as SGF
usage-match-rule = freestyle, standard, renju or caro
usage-match-second = The same for its opponent
usage-match-seed = Fixes the openings and the levels' choices
usage-match-size = Lines on the board, 5 to 22
usage-match-turn-ms = The time for a move. A level stops sooner if it has done its own amount of work
usage-mines = Play Minesweeper, in the window or the terminal
usage-mines-best-times = Print the best times instead of playing
usage-mines-columns = 2 to 50 [default: the field's]
usage-mines-field = 10x10 with 30 mines (the default), 9x9 with 10, 16x16 with 40, or 30x16 with 99
usage-mines-json = Play in the terminal, and print one JSON object as the last line
usage-mines-mines = From 1 to one fewer than the cells [default: the field's share of the cells]
usage-mines-rows = 2 to 30 [default: the field's]
usage-mines-seed = Fix where the mines lie
usage-mines-show-mines = Show where the mines are, for practice. Such a game sets no best time
usage-mines-terminal = Play in the terminal instead of the window
usage-play = Play a new game in the terminal
usage-play-against = Play this other player at the same keyboard, for your head-to-head record
usage-play-clock = Minutes for the game and seconds added for each move, as 5+3, or seconds for each move, as 30/move
usage-play-colour = Your colour against the computer or a friend. Under a swap rule, black places the first stones
usage-play-handicap = Start with this many stones on the board, 0 to 4. The game then counts for the score alone
usage-play-hide-forbidden = Leave Renju's forbidden points unmarked, and let a stone on one lose
usage-play-internet = With a friend, play over the internet, through a public relay or the one in the invitation
usage-play-join = Accept a friend's invitation, or go back to the game that it began
usage-play-listen = With a friend, use this address of your computer and no other
usage-play-name = The name that your friend sees [default: your player's name]
usage-play-opening = free, swap2, swap, pro, long-pro, balanced, taraguchi, soosyrv, yamaguchi or rif
usage-play-opponent = A person at the same keyboard, a friend elsewhere, the computer at your rating, or the computer at that level [default: 2]
usage-play-relay = With a friend, play over the internet through this relay
usage-play-resume = Go on with your latest unfinished game with a friend
usage-play-rule = freestyle, standard, renju or caro [default: freestyle, or renju with a tournament opening]
usage-play-seed = Fix the computer's choices
usage-play-size = Lines on the board, 5 to 22
usage-players = List the players, with their scores and ratings
usage-puzzle = Print the puzzle of the day
usage-puzzle-date = Another day's puzzle, such as 2027-01-05 [default: today]
usage-puzzle-solution = Print the solution too
usage-review = Judge each move of a game, and name the one that lost it
usage-score = Print the score
usage-show = Print the board and the facts of a game or a position
usage-show-list = List the games of a file, one a line
usage-solve = Look for a forced win for the side to move
