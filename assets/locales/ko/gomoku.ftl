### Korean. Model-translated from the English file, which has the notes for translators.

## Names that other messages build on

language-name = 한국어
list-separator = { ", " }
long-list-separator = { "; " }
sentence-separator = { " " }
title-as-sentence = { $title }.
figure = { $name }: { $value }
colour =
    { $colour ->
        [black] 흑
       *[white] 백
    }
other-colour =
    { $colour ->
        [black] 백
       *[white] 흑
    }
pass = 패스
move-count = { $moves }수
level-name =
    { $level ->
        [1] 입문
        [2] 초보
        [3] 초급
        [4] 중급
        [5] 상급
        [6] 강자
        [7] 고수
        [8] 달인
        [9] 명인
       *[10] 챔피언
    }
numbered-level = { $level }단계 · { level-name }
matched-level = { match-me } · { $rating }
opponent-name =
    { $level ->
        [1] 삐약
        [2] 토리
        [3] 바둑이
        [4] 개굴이
        [5] 나비
        [6] 여울
        [7] 바오
        [8] 슬기
        [9] 호야
       *[10] 미르
    }
opponent-at-level = { opponent-name } ({ $level }단계)
opponent-at-rating = { opponent-name } ({ $rating })
opponent-style =
    { $level ->
        [1] 3을 자주 놓치고, 가끔은 4도 못 봐요.
        [2] 뻔한 수는 막지만 대각선과 빈틈은 놓쳐요.
        [3] 3은 거의 안 놓치지만 앞을 내다보진 않아요.
        [4] 한 수 앞을 보고, 이중 공격은 안 놓쳐요.
        [5] 짧은 수순은 읽지만 잠잠할 땐 헤매요.
        [6] 3과 4로 몰아쳐요. 한 번만 실수해도 끝이에요.
        [7] 침착하고 탄탄해요. 뚫으려면 작전이 필요해요.
        [8] 긴 공격 수순을 읽고, 헛공격이 드물어요.
        [9] 첫 수부터 작은 실수도 그냥 넘기지 않아요.
       *[10] 봐주지 않아요. 대회급 실력이에요.
    }

## Rules

rule-name =
    { $rule ->
       *[freestyle] 자유룰
        [standard] 표준룰
        [renju] 렌주
        [caro] 카로
        [caro-overline] 카로(장목 인정)
    }
rule-summary =
    { $rule ->
       *[freestyle] 5목 이상 승리
        [standard] 딱 5목만 승리
        [renju] 5목 승리, 흑은 금수 있음
        [caro] 양끝이 다 막히지 않은 5목만 승리
        [caro-overline] 장목 승리, 5목은 양끝이 다 막히면 무효
    }
rule-line = { rule-name } · { $size } × { $size } · { rule-summary }
rule-explained =
    { $rule ->
       *[freestyle] 내 돌을 다섯 개 이상 한 줄로 이으면 이겨요. 빈자리라면 어디든 둘 수 있어요.
        [standard] 딱 다섯 개를 이어야 이겨요. 여섯 개 이상(장목)은 둘 수는 있지만 승리가 아니에요.
        [renju] 먼저 두는 흑은 딱 다섯 개를 이어야 이기고, 여섯 개 이상(장목), 4 두 개(사사), 열린 3 두 개(삼삼)를 한 수로 만들 수 없어요. 단, 5목이 함께 되면 괜찮아요. 이런 금수 자리는 판에 표시돼요. 백은 어디든 둘 수 있고 다섯 개 이상이면 이겨요.
        [caro] 딱 다섯 개를 이으면 이기지만, 양끝이 모두 상대 돌에 막히면 안 돼요. 판의 가장자리는 막힌 것으로 치지 않아요.
        [caro-overline] 다섯 개를 이으면 이기지만, 양끝이 모두 상대 돌에 막히면 안 돼요. 여섯 개 이상은 언제나 이겨요.
    }
foul =
    { $foul ->
       *[overline] 장목
        [double-four] 사사
        [double-three] 삼삼
    }
refusal-clause =
    { $why ->
       *[off-board] { $point } 자리는 판 밖이에요
        [taken] { $point }에는 이미 돌이 있어요
        [overline] { $point } 자리는 흑의 금수예요. 장목(6목 이상)이 돼요
        [double-four] { $point } 자리는 흑의 금수예요. 사사(4-4)가 돼요
        [double-three] { $point } 자리는 흑의 금수예요. 삼삼(3-3)이 돼요
    }
refusal = { refusal-clause }.

## Results. Headlines and endings have no full stop.

headline-draw = 무승부
headline-computer = 컴퓨터 승리
headline-opponent = { opponent-name } 승리
headline-person = { $name } 승리
headline-you = 승리!
headline-colour =
    { $colour ->
        [black] 흑 승리
       *[white] 백 승리
    }
ending-five = 5목 완성
ending-long-row = { $stones }목 완성
ending-foul = 흑의 마지막 수가 { foul } 금수예요
ending-resignation = { colour } 기권
ending-time = { colour } 시간 초과
ending-full-board = 판이 가득 찼어요
ending-passes = 양쪽 모두 패스
ending-agreement = 양쪽이 합의했어요
ending-no-legal-move = 남은 자리가 모두 흑의 금수예요
ending-recorded = 기보에 적힌 결과
result = { $headline }. { $ending }.
practice = 연습: 이제 전적에 반영되지 않아요.
tally = { $wins }승 · { $losses }패 · { $draws }무
people-tally = 흑 { $black }승 · 백 { $white }승 · { $draws }무

## The window

gomoku = 오목

## The window: menus

menu-game = 게임
menu-file = 파일
menu-view = 보기
help = 도움말
new-game = 새 대국
set-up = 설정…
set-up-game = 대국 설정…
open-file = 열기…
open-file-as = 지정 열기…
change-rule = 이 대국의 규칙…
save-file = 저장
save-as = 따로 저장…
previous-game = 파일의 이전 기보
next-game = 파일의 다음 기보
save-picture-as = 그림으로 저장…
copy-moves = 수순 복사
paste-game = 기보 붙여넣기
other-games = 파일의 다른 기보…
show-assumed = 추정한 내용…
recent-files = 최근 파일
show-engines = 외부 엔진…
undo = 무르기
redo = 복원
unlimited-undo = 무제한 무르기
preferences = 환경 설정
show-preferences = 환경 설정…
volume = 음량
volume-off = 끔
board-style = 판
board-style-name =
    { $style ->
       *[wood] 나무
        [paper] 종이
        [contrast] 고대비
    }
placing = 착수
one-click = 바로 놓기
two-clicks = 확인하고 놓기
click-again = 한 번 더
two-clicks-explained = 터치스크린용이에요. 한 번 누르면 돌이 미리 보이고, 같은 자리를 또 누르면 놓여요.
forbidden-points = 금수
fouls-shown = 표시하고 막기
fouls-hidden = 숨기기
fouls-hidden-explained = 렌주에서 금수를 숨기면 실제 대국처럼 흑이 그 자리에 두는 순간 져요.
tips = 초보자 팁
undo-no-move = 무를 수 있는 내 수가 없어요.
undo-limit = 두 수까지만 무를 수 있어요. 더 무르려면 게임 메뉴에서 ‘무제한 무르기’를 켜세요.
undo-no-take-back = 지금은 친구에게 무르기를 요청할 수 있는 내 수가 없어요.
move-now = 바로 두기
resign = 기권
minesweeper = 지뢰 찾기
custom-field = 지뢰밭 설정
show-score = 점수…
exit = 종료
move-numbers = 수순 번호
sound = 소리
coordinates = 좌표
dark-theme = 다크 테마
light-theme = 라이트 테마
full-screen = 전체 화면

## The window: the game

board = 판
you = 나
computer = 컴퓨터
your-move = 내 차례
to-move = 둘 차례
waiting = 대기 중
thinking = 생각 중
winner = 승리
moves = 수순
no-moves = 교차점을 눌러 돌을 놓으세요
first-move = 처음으로
previous-move = 이전 수
next-move = 다음 수
last-move = 마지막 수로
numbered-move = { $number }수째: { colour } { $name }
looking-at = { $shown } / { $moves }수
point-empty = 빈자리
point-forbidden = 금수
point-black = 흑돌
point-white = 백돌
point-in-line = 수순의 { $step }번째 수
spoken-four = { colour }에게 4가 있어요: { $points }.
spoken-open-three = { colour }에게 열린 3이 있어요: { $points }.
dismiss = 닫기

## The window: the result

play-again = 한 판 더
play-opponent = 다음: { opponent-name }
debrief-coming = 패인을 찾는 중…
debrief = 왜 졌을까요? X표 한 { $number }수째
open-lesson = 레슨: { $title }
learn-this = 배우기
resign-question = 기권할까요?
resign-costs = 패배로 기록되고 100점이 깎여요. 그냥 새 대국을 시작하면 점수는 그대로예요.
resign-is-free = { colour }이 대국을 포기해요. 점수는 바뀌지 않아요.

## The window: the score

score = 점수
score-details = 점수 상세
score-rule = 컴퓨터를 이기면 100점을 얻고, 지면 100점을 잃어요.
won = 승
lost = 패
drawn = 무
streak = 현재 연승
best-streak = 최다 연승
streak-of-wins = { $wins }연승
tally-at-level = 이 단계: { $tally }
between-people = 사람끼리
below-levels = 1단계 미만
all-levels = 모든 단계
reset-score = 점수 초기화…
reset-question = 점수 초기화
reset-warning = 점수가 1000점으로 돌아가고 승, 패, 무 기록이 모두 지워져요. 되돌릴 수 없어요.
reset = 초기화

## The window: the tabs

tab-play = 대국
tab-review = 복기
tab-puzzles = 학습
tab-progress = 성장
tab-games = 기보

## The window: help during a game

hint = 힌트
threat-marks = 위협 표시
learning-mode = 학습 모드
take-back = 다시 두기
play-on = 계속
finding-hint = 힌트를 찾는 중…
checking-move = 둔 수를 살피는 중…
point-good = 좋은 수
point-bad = 나쁜 수
point-undecided = 판단 보류
unrated = 레이팅 제외
hint-cost = 힌트를 보면 레이팅에서 빠져요
hint-cost-detail = 점수에는 그대로 반영돼요. 레이팅은 혼자 힘으로 둔 실력을 재기 때문에 반영되지 않아요.
give-hint = 힌트 보기
not-now = 나중에

## The window: review

review-game = 복기하기
review-question = 대국이 끝나기 전에 복기할까요?
review-is-help = 도움을 받은 것이 되어 이 대국은 레이팅에서 빠져요. 점수에는 그대로 반영돼요.
verdicts = 평가
explore = 검토
set-up-position = 배치
chances = 승률
chances-graph = 승률 그래프
review-progress = 복기 진행률
pause = 멈춤
paused = 멈춤
resume = 계속
try-again = 다시 도전
next-mistake = 다음 실수
deciding-move = 승부처
show-solution = 정답 보기
back-to-review = 복기로 가기
back-to-game = 대국으로
nothing-to-review = 복기할 수순 없음
how-to-review = 내 기보를 고르거나 파일을 여세요. 판을 눌러 검토해도 돼요.
start-of-game = 대국의 시작
step-through = 방향키로 한 수씩 넘겨 보세요.
no-verdict-yet = 아직 평가 전
verdict-coming = 복기하고 있어요.
review-stopped = 여기까지 오기 전에 복기가 멈췄어요.
variation = 변화도
variation-has-no-verdict = 실전에 둔 수만 평가해요. 여기서의 최선수는 ‘검토’에서 볼 수 있어요.
game-is-over = 여기서 대국이 끝나요
place = 놓기
in-turn = 번갈아
erase = 삭제
next-moves = 다음
end-of-line = 수순 끝
find-win = 필승 찾기
find-threat = 상대의 노림수는?
show-win = 필승 수순
show-why = 이유
show-threat = 노림수 보기
play-steps = 자동 재생
leave-steps = 뒤로
step-of = { $step } / { $steps }수
learn-from-mistakes = 실수에서 배우기
mistake-of = { $place }/{ $count } · { $title }
finish-learning = 마치기
stop-searching = 찾는 중… 중지
side-to-move = 둘 차례
empty-board-of-size = 새로 시작할 판 크기
how-to-set-up = 교차점을 누르면 돌이 놓이고, 다시 누르면 사라져요. 사본이라 원래 기보는 그대로예요.
clear-board = 판 비우기

## The window: puzzles

practise = 연습
lessons = 레슨
puzzles = 문제
course = 학습 과정
lessons-done = { $done }/{ $lessons } 완료
exercise-of = 연습 { $number }/{ $count }
next-exercise = 다음
next-lesson = 다음 레슨
previous-puzzle = 이전 문제
skip-puzzle = 넘김
lesson-finished = 레슨 완료!
other-puzzles = 다른 문제
more-like-this = 더 연습하기
analyse = 분석
analyse-later = 먼저 풀어 보세요. 분석하면 정답이 보여요.
daily-puzzle = 오늘의 문제
daily-of-date = { $date }의 문제
daily-streak = 연속 일수
due-puzzles = 틀린 문제
play-the-solution = 체크 표시를 눌러 두세요.
next-puzzle = 다음 문제
play-a-game = 대국하기
all-topics = 종합
own-mistakes = 내 실수
from-your-game = 내 대국에서
no-puzzles-yet = 풀 문제가 없어요
how-to-get-puzzles = 대국에서 놓친 승리와 패착이 여기에 문제로 나와요. 틀린 문제도 하루 뒤에 다시 나와요.
puzzle-rating = 문제 레이팅
solved = 정답
in-a-row = 연속

## The window: progress

rating = 레이팅
history = 기록
no-score-history = 컴퓨터와 한 판을 마치면 그래프가 시작돼요
no-rating-history = 레이팅 대국 두 판부터 그래프가 나와요
rating-rule = 점수는 컴퓨터와 둘 때마다 100점씩 오르내려요. 레이팅은 무르기, 도움, 핸디캡 없이 둔 대국으로 실력을 재요.
ladder = 상대
ladder-beaten = 이김
ladder-next = 다음
play-against = 대국: { opponent-name }
rating-to-come = 레이팅 대국 { $count }판 더
puzzle-rating-to-come = { $count }문제 남음
next-steps = 다음 할 일
reading-games = 기보를 읽는 중…
step-mend =
    { $of ->
        [1] 지난 대국에서 { $habit }.
       *[other] 최근 { $of }판 중 { $games }판에서 { $habit }.
    }
step-own-mistakes = 대국에서 한 실수 { $count }개가 문제로 나왔어요.
step-due = 틀렸던 문제 { $count }개가 다시 나왔어요.
step-lesson = 다음 레슨: ‘{ $title }’
step-daily = 오늘의 문제가 기다려요.
step-puzzles = 문제를 풀며 감각을 지키세요.
step-opponent = { $level }단계 { opponent-name }에게 도전하세요.
step-learn = 학습
step-solve = 풀기
step-play = 대국
habit-missed-five = 5목을 놓쳤어요
habit-unblocked-four = 4를 막지 않았어요
habit-unblocked-three = 열린 3을 막지 않았어요
habit-unblocked-split-three = 띈 3을 못 봤어요
habit-missed-open-four = 열린 4를 놓쳤어요
habit-foul = 금수 자리에 뒀어요
habit-stray = 동떨어진 곳에 뒀어요
habit-double-three = 삼삼을 못 봤어요
habit-four-three = 4-3이나 사사를 못 봤어요
habit-wrong-end = 엉뚱한 쪽을 막았어요
habit-trap = 금수 유도를 못 봤어요
habit-missed-long-win = 연속 공격으로 이길 기회를 놓쳤어요
habit-wasted-threat = 공격을 낭비했어요
habit-lopsided = 스왑 오프닝을 잘못 봤어요
habit-allowed-long-win = 연속 공격을 허용했어요
habit-slow = 주도권을 내줬어요
level-follows = 레이팅에 맞춰 단계가 정해져요.
your-games = 내 기보
games-all = 전체
unfinished = 진행 중
games-deleted = 휴지통
no-unfinished-games = 두다 만 대국이 없어요
no-deleted-games = 삭제한 기보는 되살릴 수 있게 여기에 남아요
game-count = { $games }판
unreadable-game = 읽을 수 없는 기보예요
set-up-origin = 편집한 국면
pasted-origin = 붙인 기보
game-started = 시작 { $time }
game-ended = 종료 { $time }
game-changed = 최종 변경 { $time }
continue-game = 계속
export-game = 저장…
delete-game = 삭제
restore-game = 복원
game-was-deleted = 기보를 삭제했어요.
undo-deletion = 되돌리기
put-aside = 지난 대국은 기보 탭에 있어요.
way-back = 복귀
put-aside-unstored = 지난 대국이 저장 안 됐어요.
not-stored = 저장 안 됨
quit-question = 저장 없이 끝낼까요?
quit-warning = 보관함에 저장하지 못한 기보는 사라져요. 남기려면 취소하고 파일로 저장하세요.
position = 국면
no-games-yet = 두거나 연 기보는 모두 여기에 보관돼요

## The window: setting up

opponent = 상대
friend = 친구
level = 단계
your-colour = 내 돌
alternate = 번갈아
handicap = 핸디캡
handicap-unrated = 핸디캡·레이팅 제외
handicap-none = 없음
handicap-own = 내 돌 { $stones }개 미리 놓기
handicap-opponents = 상대 돌 { $stones }개 미리 놓기
handicap-not-here = 핸디캡은 자유 오프닝에서 친구나 직접 고른 단계와 둘 때만 돼요.
guest = 친구
guest-unnamed = 손님
guest-explained = 오른쪽 위 둥근 버튼에서 사용자를 추가하면 상대 전적이 남아요.
guest-choose = 화살표로 사용자를 고르면 이 대국이 둘의 상대 전적에 남아요.
board-size = 판 크기
smaller-board = 판 줄이기
larger-board = 판 키우기
rule = 규칙
start-game = 대국 시작
cancel = 취소
close = 닫기
previous-of = { $name }: 이전
next-of = { $name }: 다음

## The window: openings and clocks

opening-and-clock = 오프닝, 시간, 핸디캡
opening-and-clock-only = 오프닝과 시간
players-and-board = 대국자와 판
opening = 오프닝
side-first = 선공
side-second = 후공
first-player = 선공
second-player = 후공
point-barred = 오프닝 규칙상 둘 수 없음
clock = 시계
for-the-game = 대국 전체
for-each-move = 한 수마다
time = 시간
increment = 추가 시간
no-clock-explained = 마음껏 생각하세요.
game-clock-explained = 각자 이 시간으로 한 판을 두고, 한 수 둘 때마다 추가 시간을 받아요. 시간을 다 쓰면 져요.
move-clock-explained = 한 수마다 이 시간을 쓰고, 남은 시간은 쌓이지 않아요. 시간을 다 쓰면 져요.
pause-game = 대국 일시 정지
nobody-moves = 착수도 시계도 멈춰 있어요.

## The window: other engines

engines = 외부 엔진
engine = 엔진
watch = 관전
play-engine = 대국
remove = 삭제
players = 대국자
about-engines = Gomocup 프로토콜을 쓰는 프로그램을 추가하세요. 이름은 보통 pbrain으로 시작해요. 내 컴퓨터에서 실행되니 믿을 수 있는 것만 추가하세요.
no-engines = 엔진이 없어요
add-engine = 엔진 추가…
choose-engine = 엔진 추가
add = 추가
trying-engine = 엔진을 확인하는 중…
engine-time = 시간제한 없는 대국의 한 수 시간
no-points-at-stake = 이 대국은 점수에 반영되지 않아요.
engine-failed = 엔진이 멈췄어요
restart-engine = 엔진 다시 시작
show-match = 엔진끼리 대결…
match-title = 엔진끼리 대결
about-match = 두 단계나 엔진이 여러 판을 겨뤄요. 균형 잡힌 오프닝마다 흑백을 바꿔 두 판씩 둬요. 기보는 보관함에 남고, 내 점수는 그대로예요.
match-games = 판 수
match-first = 1번
match-second = 2번
match-time = 한 수에
start-match = 대결 시작
stop-match = 중지
another-match = 새 대결
match-progress = { $games }판 중 { $number }국
match-colours = 이번 판의 흑: { $name }
match-over = { game-count } 완료. 기보 탭에 있어요.
match-goes-on = 이 창을 닫아도 대결은 계속돼요.
match-margin = { $name }의 득점률은 { $score }, 실제 값은 { $low }~{ $high } 사이로 보여요.
match-too-close = 차이가 작아 우열을 가릴 수 없어요.
match-elo = 약 { $elo } Elo 차이예요.
match-one-sided = 너무 일방적이라 Elo로 잴 수 없어요.
match-forfeit = { $number }국은 { $name }의 패배: { $fault }.
clock-millis = { $millis }ms

## The window: files

save-picture = 판을 그림으로 저장
choose-game = 기보 선택
games-of-file = 파일 속 기보
assumed-title = 추정한 내용
opening-file = 여는 중…
saving = 저장 중…
moves-copied = 수순을 복사했어요.
drop-to-open = 파일을 놓으면 열려요
notes = 메모
no-comment = 눌러서 해설을 쓰세요.
open-game = 기보 열기
open-as-title = 지정 열기
as-the-file-says = 자동
encoding = 인코딩
skips-i = 열 이름에서 i 건너뛰기
rule-title = 이 대국의 규칙
read-differently = 다르게 읽기…
first-in-file = { game-count } 중 첫 기보
save-game = 기보 저장
open = 열기
save = 저장
replace = 바꾸기
file-name = 파일명 또는 경로
file-exists = 같은 이름의 파일이 있어요. 바꿀까요?
no-system-dialog = 이 시스템에는 파일 선택 창이 없어요. 아래 폴더의 파일 이름이나 전체 경로를 입력하세요.
in-system-dialog = 새로 열린 창에서 파일을 고르세요.
format-hint = 확장자에 따라 형식이 정해져요. .sgf는 모든 내용, .lib는 RenLib용, .psq는 Piskvork용, .txt는 수순만 담아요.
overwrite-question = 파일을 바꿀까요?
overwrite-warning = { $name }에 덮어쓰면 다음 내용이 사라져요: { $list }.
dropped-games = 다른 기보 { $games }개
dropped-changes = 파일을 연 뒤 다른 프로그램이 바꾼 내용
dropped-moves = 무른 수
dropped-unread = 읽지 못한 부분
dropped-details = 제목, 날짜 등의 정보

## The window: help

how-to-play = 게임 방법
rules = 규칙
keyboard = 키보드
about = 정보
help-goal = 두 사람이 번갈아 선이 만나는 곳에 돌을 놓아요. 흑이 먼저 두고, 놓은 돌은 옮길 수 없어요. 가로, 세로, 대각선으로 다섯 개를 먼저 이으면 이겨요. 그 전에 판이 가득 차면 무승부예요.
five = 5목
help-five = 다섯 개를 이으면 이겨요.
four = 4
help-four = 한 수면 5목이에요. 바로 막으세요.
open-three = 열린 3
help-open-three = 지금 막지 않으면 양끝이 열린 4가 돼요.
help-tip = 이기려면 두 곳을 한꺼번에 노리는 수를 찾으세요. 상대는 하나밖에 못 막아요. ‘무르기’로 수를 되돌릴 수 있고, 수순 목록을 누르면 지나간 국면을 볼 수 있어요.
key-arrows = 판 위에서 이동
key-place = 돌 놓기
key-tab = 다음 항목으로 이동
key-escape = 판으로 돌아가기
key-menu = 메뉴 열기
about-gomoku =
    친구나 컴퓨터와 즐기는 오목이에요.
    MIT 또는 Apache 2.0 라이선스의 자유 소프트웨어예요.
about-fonts = 글꼴은 Inter와 Noto Sans CJK이며, SIL Open Font License 1.1을 따라요.
about-data = 사용자와 점수, 설정, 기보가 저장되는 곳:

## Opening rules

opening-name =
    { $opening ->
       *[free] 자유
        [swap2] 스왑2
        [swap] 스왑
        [pro] 프로
        [long-pro] 롱 프로
        [balanced] 무작위 균형
        [taraguchi] 타라구치-10
        [soosyrv] 소시로프-8
        [yamaguchi] 야마구치
        [rif] RIF
    }
opening-explained =
    { $opening ->
       *[free] 첫 수부터 어디든 둘 수 있어요. 흑이 유리해요.
        [swap2] 한 사람이 돌 세 개를 놓아요. 상대는 흑백을 고르거나, 두 개를 더 놓고 선택을 넘겨요.
        [swap] 한 사람이 돌 세 개를 놓고, 상대가 흑백을 골라요.
        [pro] 흑은 첫 돌을 정중앙에, 두 번째 돌을 중앙 5 × 5 밖에 둬요.
        [long-pro] 흑은 첫 돌을 정중앙에, 두 번째 돌을 중앙 7 × 7 밖에 둬요.
        [balanced] 어느 쪽도 유리하지 않게 무작위로 돌 네 개를 놓고 시작해요.
        [taraguchi] 렌주 대회 규칙. 5수까지 점점 넓은 범위 안에 두고, 매 수 뒤에 스왑할 수 있어요. 대신 흑이 5수 후보 열 개를 내도 돼요.
        [soosyrv] 렌주 대회 규칙. 백은 3수 뒤에 스왑할 수 있고, 4수를 둔 뒤 5수 후보의 개수를 정해요. 그다음 흑이 스왑할 수 있어요.
        [yamaguchi] 렌주 대회 규칙. 선공이 돌 세 개를 놓고 흑이 낼 5수 후보의 개수를 정해요. 그다음 백이 스왑할 수 있어요.
        [rif] 전통적인 렌주 대회 규칙. 백은 3수 뒤에 스왑할 수 있고, 흑이 낸 5수 후보 둘 중 하나를 골라요.
    }
opening-needs-room = { opening-name }: { $lines } × { $lines } 이상의 판이 필요해요.
opening-player =
    { $who ->
        [you] 내가
        [computer] 컴퓨터가
        [engine] 엔진이
        [friend] 친구가
        [first] 선공이
        [second] 후공이
       *[named] { $name } 님이
    }
stone-colour =
    { $colour ->
        [black] 흑돌
       *[white] 백돌
    }
opening-deal = 균형 오프닝을 놓는 중…
opening-propose =
    { $who ->
        [you] 돌 세 개를 놓으세요. 상대가 흑백을 고르니 공평하게 놓아야 해요. 3개 중 { $number }번째는 { stone-colour }이에요.
       *[other] { opening-player } 돌 세 개를 놓아요. 상대가 흑백을 고르니 공평해야 해요. 3개 중 { $number }번째는 { stone-colour }이에요.
    }
opening-add =
    { $who ->
        [you] 돌 두 개를 더 놓으면 상대가 흑백을 골라요. 2개 중 { $number }번째는 { stone-colour }이에요.
       *[other] { opening-player } 돌 두 개를 더 놓으면 상대가 흑백을 골라요. 2개 중 { $number }번째는 { stone-colour }이에요.
    }
opening-choose-or-add =
    { $who ->
        [you] 흑백을 고르거나, 돌 두 개를 더 놓고 상대에게 선택을 넘기세요. 다음은 백 차례예요.
       *[other] { opening-player } 흑백을 고르거나, 돌 두 개를 더 놓고 상대에게 선택을 넘겨요. 다음은 백 차례예요.
    }
opening-choose =
    { $who ->
        [you] 흑백을 고르세요. 다음은 백 차례예요.
       *[other] { opening-player } 흑백을 골라요. 다음은 백 차례예요.
    }
opening-stone-on-centre =
    { $who ->
        [you] 첫 돌을 정중앙에 놓으세요.
       *[other] { opening-player } 첫 돌을 정중앙에 놓아요.
    }
opening-stone-within =
    { $who ->
        [you] { $number }수째 { stone-colour }을 중앙 { $lines } × { $lines } 안에 놓으세요.
       *[other] { opening-player } { $number }수째 { stone-colour }을 중앙 { $lines } × { $lines } 안에 놓아요.
    }
opening-fourth =
    { $who ->
        [you] 4수째 백돌을 원하는 곳에 놓으세요.
       *[other] { opening-player } 4수째 백돌을 원하는 곳에 놓아요.
    }
opening-count =
    { $who ->
        [you] 흑이 낼 5수 후보의 개수를 정하세요. 많을수록 흑이 불리해요.
       *[other] { opening-player } 흑이 낼 5수 후보의 개수를 정해요.
    }
opening-swap =
    { $who ->
        [you] { colour }을 유지하거나, 스왑해서 { other-colour }을 잡으세요.
       *[other] { opening-player } { colour }을 유지하거나, 스왑해서 { other-colour }을 잡아요.
    }
opening-swap-or-offer =
    { $who ->
        [you] 흑을 유지하거나 스왑하면 흑이 5수째를 둬요. 흑으로 확정하고 5수 후보 열 개를 내도 돼요.
       *[other] { opening-player } 흑을 유지하거나, 스왑하거나, 5수 후보 열 개를 내요.
    }
opening-offer =
    { $who ->
        [you] 백이 고를 5수 후보를 서로 대칭이 아니게 표시하세요. 지금까지 { $count }개 중 { $made }개예요. 표시한 자리를 다시 고르면 취소돼요.
       *[other] { opening-player } 백이 고를 5수 후보를 표시해요. 지금까지 { $count }개 중 { $made }개예요.
    }
opening-pick =
    { $who ->
        [you] 후보 중에서 흑의 5수를 고르세요: { $offers }.
       *[other] { opening-player } 후보 중에서 흑의 5수를 골라요: { $offers }.
    }
opening-offers-due = 흑이 5수 후보를 { $count }개 내요.
opening-settled =
    { $who ->
        [you] 내가 { colour }이에요. 다음은 백 차례예요.
       *[other] { opening-player } { colour }이에요. 다음은 백 차례예요.
    }
opening-answer-anywhere = 백은 어디든 둘 수 있어요.
opening-dealt = 오프닝이 놓였어요. 흑 차례예요.
opening-centre = 첫 돌은 정중앙에 놓아요.
opening-outside = 흑의 두 번째 돌은 중앙 { $lines } × { $lines } 밖에 놓아요.
opening-choose-first = 흑백부터 고르세요.
opening-within = 돌은 중앙 { $lines } × { $lines } 안에 놓아요.
opening-count-first = 후보 개수부터 정하세요.
opening-pick-an-offer = 후보 중 하나를 고르세요.
opening-twin = { $point } 자리는 후보로 낼 수 없어요. 돌이 대칭이라 { $twin } 자리와 같은 수예요.
opening-barred = { $point }에는 둘 수 없어요. { $demand }
choice-black = 흑 선택
choice-white = 백 선택
choice-add = 두 개 더 놓기
choice-keep = { colour } 유지
choice-swap = 스왑
choice-ten = 후보 10개
choice-count = 후보 { $count }개
chose-colour = { opening-player } { colour }을 골랐어요.
chose-to-add = { opening-player } 두 개를 더 놓기로 했어요.
chose-ten = { opening-player } 5수 후보 열 개를 내기로 했어요.
chose-count = { opening-player } { $count }개로 정했어요.
chose-offer = { opening-player } { $point }에 후보를 냈어요.
point-offered = 5수 후보
judged-early-swap = 여기서 스왑했어요.
judged-even = 서로 최선으로 두면 흑의 승률이 { $chance } 정도라 어느 쪽을 골라도 괜찮아요.
judged-colours =
    { $choice ->
        [right] 이 오프닝은 { colour }의 승률이 { $chance } 정도라 { colour }을 고른 것이 옳았어요.
        [wrong] 이 오프닝은 { colour }의 승률이 { $chance } 정도라 { other-colour }을 고른 것은 실수였어요.
       *[none] 이 오프닝은 { colour }의 승률이 { $chance } 정도예요.
    }
judged-offers-sound = 흑의 후보는 적절했어요.
judged-offers-weak = 흑은 { $point }({ $chance }) 대신 { $better }({ $better_chance }) 자리를 후보로 내야 했어요.
judged-pick-sound = 백이 잘 골랐어요({ $point }, 흑 승률 { $chance }).
judged-pick-weak = 백은 { $better } 자리를 골라야 했어요. 그러면 흑의 승률이 { $chance }에서 { $better_chance }까지 내려가요.

## Clocks

clock-none = 무제한
clock-minutes = { $minutes }분
clock-seconds = { $seconds }초
clock-per-move = 매 수 { $time }
clock-of-colour = { colour }의 시간: { $time }
clock-low = { colour }의 시간이 부족해요.

## What another engine did wrong. Each fault goes on from the engine's name, or from “it”.

engine-fault = { $name } 엔진이 { $fault }. 대국과 점수는 그대로예요.
engine-not-added = { $name } 추가 실패: { $fault }. Gomocup 프로토콜을 쓰는 프로그램을 고르세요.
engine-added = { $name } 추가됨.
engine-missing = { colour }을 잡았던 엔진이 목록에 없어서 그쪽은 직접 둬야 해요.
fault-start = 시작되지 않았어요({ $cause })
fault-crashed = 응답 없이 종료됐어요
fault-hung = 제때 응답하지 않았어요
fault-flooded = 응답 없이 출력만 계속했어요
fault-refused = 이렇게 응답했어요: “{ $line }”
fault-off-board = 판 밖인 { $x },{ $y }에 두려고 했어요
fault-illegal = 규칙에 어긋난 수를 두려고 했어요({ refusal-clause })

## Hints and warnings. Say “forced” only where English does: it means that the win is proved.

hint-make-five = 5목 자리가 있어요.
hint-answer = { colour }에게 { $row ->
        [four] 4가
       *[other] 열린 3이
    } 있어요({ $span }).
hint-make-open-four = 막을 수 없는 4를 만들 수 있어요.
hint-forced-win = { $moves }수 만에 이기는 필승 수순이 있어요.
hint-danger = { colour }이 필승 수순을 노려요.
hint-make-threat = 상대가 꼭 막아야 하는 공격이 있어요.
hint-build = 급한 곳은 없어요. 두 줄에 함께 쓰이는 자리를 찾아보세요.
hint-when-lost = { $hint } 어디에 두어도 상대의 필승이에요.
hint-ask-again = 힌트를 한 번 더 보면 자리가 나와요.
hint-play-at = { $point }에 두세요.
hint-play-to-make = { $point }에 두면 { tactic-object } 만들어요.
shape =
    { $shape ->
       *[double-three] 삼삼
        [four-three] 4-3
        [open-four] 열린 4 또는 사사
        [five] 5목
    }
shape-for-colour = { colour }의 { shape }
warning-title = { $played }에 두면 필패예요
warning-could-hold = 막을 방법이 있었어요.
warning-could-resist = 버티는 수는 못 찾았지만, 위협은 언제나 막고 봐야 해요.

## Verdicts on moves. $number is a move's number, $played its point, and chances are percentages.

verdict =
    { $verdict ->
        [opening] 오프닝
        [best] 최선
       *[good] 좋음
        [inaccuracy] 의문수
        [mistake] 실수
        [missed-win] 승리 놓침
        [losing] 패착
    }
verdict-sign =
    { $verdict ->
        [inaccuracy] ?!
        [mistake] ?
        [missed-win] 놓침
       *[other] { verdict }
    }
judgement =
    { $verdict ->
        [opening] { $number }수째는 오프닝이에요
        [best] { $number }수째는 최선수
       *[good] { $number }수째는 무난했어요
        [inaccuracy] { $number }수째는 아쉬웠어요
        [mistake] { $number }수째는 실수였어요
        [missed-win] { $number }수째에 승리 놓침
        [losing] { $number }수째는 지는 수였어요
    }
judgement-decisive = { $number }수째가 패착이에요
judgement-no-return = { $number }수째부터 돌이킬 수 없었어요
judgement-turning-point = { $number }수째가 승부처였어요
turning-point = 승부처는 { $number }수째로, { colour }의 승률이 { $before }에서 { $after }까지 떨어졌어요.
judgement-already-lost = { $number }수째에는 이미 진 대국이었어요
better-wins = { $point }에 두면 이겼어요.
better-holds = { $point }에 두면 버텼어요.
better-move = 더 나은 수: { $point }.
better-resists = { $point } 자리가 가장 끈질겼어요.
consequence-five = { colour }이 { $played }에 두어 5목을 만들어요.
consequence-won = { $played }에 두어 { colour }의 필승이에요.
consequence-lost = { other-colour }의 필승이에요.
consequence-chances = { $played } 이후 { colour }의 승률은 { $after } 정도예요.
forced-five = { colour }이 { $first }에 두면 5목이에요.
forced-win = { colour }은 { $first }부터 { $moves }수 만에 필승이에요.
lost-from-start = 처음부터 진 대국이었어요
lost-from-start-proved = { colour }이 손써 볼 기회가 오기도 전에 { other-colour }의 필승이었어요.
lost-from-start-estimated = 어느 시점에서도 { colour }을 구할 수를 찾지 못했어요.
lost-in-opening = 오프닝에서 승부가 났어요
lost-in-opening-detail = 처음 { $stones }수로 { colour }은 가망이 거의 없어져서, 흑백 선택이 승부를 갈랐어요.
undecided = 패착은 없었어요
undecided-detail = 판 위에서는 승부가 나지 않았어요.
finding-no-win = 여기서 3과 4를 이어 이기는 수순은 없고, 조용한 수로 이기는 길도 못 찾았어요.
finding-unknown = 필승 수순을 못 찾았지만, 긴 수순은 있을지도 몰라요.
threat =
    { $moves ->
        [1] { colour }이 { $first }에서 5목을 노려요.
       *[other] { colour }이 { $first }부터 { $moves }수 만에 이기는 수순을 노려요.
    }
threat-none = { colour }에게 3과 4로 이기는 노림수는 없어요.
threat-unknown = { colour }의 노림수를 못 찾았지만, 긴 수순은 있을지도 몰라요.
defences =
    { $count ->
        [1] { $points }에서만 막혀요.
       *[other] 막는 수: { $points }.
    }
defences-many = 막는 수는 { $count }개예요.
defences-none = 막는 수가 없어요.
defences-undecided = { $count }개의 수는 판단하지 못했어요.
accuracy = 정확도
key-moments = 주요 장면
key-moment = 주요 장면: { $number }수째
no-mistakes = 실수가 없었어요.
praise-found-win = { colour }은 { $number }수째부터 승리를 읽었어요.
praise-blocked = { colour }은 위협을 { $count }번 막았어요.
praise-best-moves = { colour }은 최선수를 { $count }번 찾았어요.
praise-sound-moves = { colour }은 좋은 수를 { $count }번 뒀어요.
reviewing = 복기 중… { $done }
review-columns = 각 수와 그 뒤 흑의 승률, 평가:
review-accuracy = 정확도: 흑 { $black }, 백 { $white }.
verdict-with-better = { verdict } (추천: { $point })
verdict-with-stubborn = { verdict } (최선의 저항: { $point })
outlook-five = 5목
outlook-wins = { $moves }수 승
outlook-loses = { $moves }수 패
outlook-sign-win = 승
outlook-sign-loss = 패
best-moves = 최선수
ways-on =
    { $count ->
        [0] 수순 끝
        [1] 다음 수
       *[other] 변화도 { $count }개
    }

## Reasons: why a move is bad, in one sentence. The board draws the shapes that it names.

tactic =
    { $tactic ->
        [nothing] 줄이 안 되는 모양
        [open-two] 열린 2
        [closed-three] 닫힌 3
        [two-lines] 공격으로 이어질 두 줄
        [open-three] 열린 3
        [double-three] 삼삼
        [four] 4
        [four-three] 4-3
        [double-four] 사사
        [open-four] 열린 4
       *[five] 5목
    }
tactic-object =
    { $tactic ->
        [open-two] { tactic }를
        [four] { tactic }를
        [double-four] { tactic }를
        [open-four] { tactic }를
       *[other] { tactic }을
    }
tactic-name =
    { $tactic ->
        [nothing] 조용한 수
        [open-two] 열린 2
        [closed-three] 닫힌 3
        [two-lines] 두 줄
        [open-three] 열린 3
        [double-three] 삼삼
        [four] 4
        [four-three] 4-3
        [double-four] 사사
        [open-four] 열린 4
       *[five] 5목
    }
row-name =
    { $row ->
        [four] 4
       *[other] 열린 3
    }
finish = { $point }에 { tactic-object }
finish-forbidden = 막을 곳이 흑의 { foul } 금수인 { $block }뿐인 4를 { $point }에
reason-forbidden = 이 자리는 { foul }에 해당해 흑의 금수예요.
reason-missed-win =
    { $moves ->
        [1] { colour }은 { $finish } 만들어 이길 수 있었어요.
       *[other] { colour }은 { $first }부터 필승 수순으로 { $finish } 만들어 이길 수 있었어요.
    }
reason-unanswered = { $span }에 있는 { colour }의 { row-name } 위협을 막지 않았어요.
reason-wrong-block =
    { $moves ->
        [1] 여기를 막으면 { colour }이 { $finish } 만들 수 있어요.
       *[other] 여기를 막으면 { colour }이 필승 수순으로 { $finish } 만들 수 있어요.
    }
reason-allows =
    { $moves ->
        [1] 이러면 { colour }이 { $finish } 만들 수 있어요.
       *[other] 이러면 { colour }이 { $first }부터 필승 수순으로 { $moves }수 만에 { $finish } 만들 수 있어요.
    }
reason-spent = 이 { tactic-name } 공격은 낭비예요. { colour }이 { $point }에서 막으면 그만이에요.
reason-spent-and-helps = 이 { tactic-name } 공격은 낭비인 데다, { colour }에게 { $point }의 좋은 돌까지 줘요.
reason-stray = 싸움터에서 멀어 공격도 수비도 되지 않는 수예요.
reason-concedes = { $concession }.
reason-concedes-with-remedy = { $concession }. { $remedy }.
concession =
    { $tactic ->
        [nothing] 이러면 { colour }에게 { $point } 자리를 내줘요
       *[other] 이러면 { colour }이 { $point }에 { tactic-object } 만들 수 있어요
    }
concession-spoils = { other-colour }이 { tactic-object } 만들 수 있던 { $point } 자리를 { colour }에게 내줘요
concession-threatens =
    { $moves ->
        [1] 이러면 { colour }이 { $point }에 두고, 이어서 { $finish } 만들려고 해요
       *[other] 이러면 { colour }이 { $point }에 두고, 필승 수순으로 { $finish } 만들려고 해요
    }
remedy-takes-point = 그 자리를 먼저 차지하는 편이 나았어요
remedy-spoils = { $better }에 뒀으면 막았어요
remedy-makes = { $better }에 뒀으면 먼저 { tactic-object } 만들었어요
remedy-denies = { $better }에 뒀으면 { colour }이 { tactic-object } 만들 자리를 빼앗았어요
reason-lopsided =
    { $choice ->
        [right] 한쪽으로 기운 배치예요. { colour }의 승률이 { $chance } 정도라 { colour }을 고른 것이 옳았어요.
        [wrong] 이 배치는 { colour }의 승률이 { $chance } 정도라 { other-colour }을 고른 것은 실수였어요.
        [added] 이 배치는 { colour }의 승률이 { $chance } 정도라 돌을 더 놓지 않고 { colour }을 고르면 됐어요.
       *[none] 한쪽으로 기운 배치예요. { colour }의 승률이 { $chance } 정도예요.
    }
walkthrough-title =
    { $moves ->
        [1] { colour }이 바로 승리
       *[other] { colour }이 { $moves }수 만에 승리
    }
walkthrough-start = 여기서 시작해요. { colour } 차례예요.
step-makes = { colour }이 { $point }에 { tactic-object } 만들어요.
step-quiet = { colour }이 3이나 4 없이 { $point }에 두어 준비해요.
step-forced-block = { colour }은 { $point }에서 4를 막아야 해요.
step-block = { colour }이 { $point }에서 3을 막아요.
step-blocks-and-makes = { colour }은 { $point }에서 4를 막아야 하고, 그 수로 { tactic-object } 만들어요.
step-blocks-one = { colour }이 { $point }에서 막지만 다른 위협이 남아요.
step-cannot-block = 4를 막을 곳은 { $block }뿐인데, 거기는 흑의 금수예요.
step-ignores = { colour }이 위협을 놔두고 { $point }에 둬요.
step-defence = { colour }이 { $point }에서 수비해요.
step-name-quiet = 조용한 수
step-name-forced-block = 강제 수비
step-name-block = 막기
step-name-block-and = 막으며 { tactic-name }
step-name-blocks-one = 둘 중 하나 막기
step-name-no-block = 안 막음
step-name-defence = 수비
trial-invitation = 교차점을 눌러 { other-colour }의 다른 수비를 둬 보세요.
trial-checking = { $point }에 대한 응수를 찾는 중…
trial-refuted = { $point }에 둬도 못 막아요.
trial-unproved = { $point } 이후의 승리 수순은 길어서 여기서 다시 못 찾아요.

## Puzzles: the topics, and then a title and a detail for each stage of an attempt

topic-five = 5목 완성
topic-fours = 연속 4 승리
topic-threats = 3과 4로 승리
topic-defence = 수비
topic-trap = 금수 유도
topic-split = 띈 모양
topic-double-three = 삼삼
topic-four-three = 4-3
topic-double-four = 사사
topic-which-end = 막는 방향
topic-counter-four = 4로 반격
topic-quiet = 조용한 수
puzzle-difficulty = 난이도 { $rating }
puzzle-rule = { rule-name }: { rule-summary }.
drill-win = { colour } { $moves }수에 승리
drill-win-detail = { colour }으로 5목이 될 때까지 두세요.
drill-hold = { colour } 차례, 막아 내기
drill-hold-detail = 내가 { colour }이고, { other-colour }이 곧 이기려고 해요. 막는 수를 찾으세요.
drill-improve = { colour } 차례
drill-improve-detail = 여기서 최선의 수를 찾으세요.
drill-answer-detail = { other-colour }의 위협을 찾아서 막으세요.
drill-checking = 확인 중…
drill-checking-detail = { other-colour }의 최선의 응수를 찾고 있어요.
drill-defended = 잘했어요!
drill-defended-detail = { other-colour }이 { $reply }에 받았어요. 계속하세요.
drill-detour = 이기지만 느려요
drill-detour-detail = 훨씬 빠른 길이 있어요. ‘다시 도전’을 눌러 찾아보거나 계속 두세요.
drill-won = 성공
drill-won-detail = 5목 완성이에요.
drill-right = 맞았어요!
drill-wrong = 아쉬워요
quiz-makes =
    { $tactic ->
        [nothing] { $point }에 두면 더 뻗어 나갈 줄이 생기지 않아요.
       *[other] { $point }에 두면 { tactic-object } 만들어요.
    }
quiz-allowed = 흑도 { $point }에 둘 수 있어요.
drill-shown-point = 정답: { $point }.
drill-held = { $point } 성공
drill-held-detail = { other-colour }의 필승 수순은 보이지 않아요.
drill-answered = { $point }에서 위협을 막았어요
drill-answered-detail = 그래도 질지 모르지만, 위협은 언제나 막고 봐야 해요.
drill-refuted = { $point } 패착
drill-slipped = { $point }, 승리를 놓쳤어요
drill-unproved = { $point }, 강해 보여요
drill-unproved-detail = 이긴다고 증명하지는 못했어요. 오답은 아니니 더 확실한 길을 찾아보세요.
drill-weak = { $point }보다 나은 수가 있어요
drill-shown = 정답
drill-chance = 그러면 { colour }의 승률은 { $chance } 정도예요.

## Ratings and past games

match-me = 맞춤형
rating-provisional = ~{ $value }
rated-provisional = 레이팅 ~{ $value }
rated = 레이팅 { $value }
history-point =
    { $game ->
        [0] 시작: { $value }
       *[other] { $game }판 후: { $value }
    }
past-winner =
    { $colour ->
        [black] 흑 승
       *[white] 백 승
    }
rule-and-size = { rule-name } · { $size } × { $size }
changed-since-saved = 파일에 저장 안 됨

## Opening and saving. $cause is one of the clauses in the next two groups.

saved-to = { $path }에 저장됨
not-saved = { $path } 저장 실패: { $cause }.
not-readable = 다시 열 수 없게 되므로 { $path } 파일을 저장하지 않았어요: { $cause }.
not-opened = { $path } 열기 실패: { $cause }.
not-pasted = 붙여넣은 텍스트를 열지 못했어요: { $cause }.
flaw-impossible = { $number }수째를 둘 수 없어 그 앞까지만 보여요: { refusal }
flaw-played-on = { $number }수째에 승부가 났는데 기보가 이어져요.
write-not-in-turn = .{ $format } 파일에는 이 기보의 패스나 배치한 돌을 담을 수 없어요. SGF를 쓰세요.
write-no-moves = 기록할 수순이 없어요.
write-binary = .{ $format } 파일은 텍스트가 아니라서 파일 이름이 필요해요.
write-not-in-encoding = 파일의 인코딩({ $name })으로 쓸 수 없는 글자가 있어요. 파일의 원래 글자가 깨져 보이면 ‘지정 열기…’에서 다른 인코딩을 고르고, 아니면 SGF로 저장하세요.
write-not-fifteen = RenLib 파일은 15 × 15 판만 담아요. SGF를 쓰세요.
left-out = .{ $format } 파일에서 빠진 내용: { $list }. SGF에는 모두 담겨요.
loss-variations = 변화도
loss-notes = 해설과 표시
loss-names = 대국자 이름
loss-kinds-of-mark = 표시 모양
loss-facts = 대회와 날짜
loss-result = 결과
loss-size-and-rule = 판 크기와 규칙
games-in-file = { $name }의 기보 { $count }개
games-in-pasted-text = 붙여넣은 기보 { $count }개

## Why the system refused a file

io-not-found = 그런 파일이나 폴더가 없어요
io-denied = 권한이 없어요
io-full = 디스크가 꽉 찼어요
io-read-only = 읽기 전용 디스크예요
io-is-folder = 폴더예요
io-not-folder = 폴더가 있어야 할 곳에 파일이 있어요
io-busy = 다른 프로그램이 쓰고 있어요

## Why a game file was refused

read-empty = 비어 있어요
read-unknown-format = 지원하는 기보 형식이 아니에요(SGF, psq, rec, RenLib, RenjuNet, pos, sav, PlayOK, 도면, h8 i9 같은 수순)
read-link-without-moves = 링크에 수순이 없고, 이 앱은 아무것도 내려받지 않아요. 그 페이지에서 수순을 복사하거나 파일을 받으세요
read-at-byte = { $byte }바이트 위치에서 { $problem }
read-at-line = { $line }행에서 { $problem }
limit-bytes = 크기가 { $most } MiB를 넘어요
limit-games = 기보가 { $most }개를 넘어요
limit-moves = 수순이 { $most }수를 넘어요
limit-notes = 해설과 표시가 { $most }개를 넘어요
limit-depth = 한 수순의 깊이가 { $most }수를 넘어요
problem-cut-short = 기보 도중에 파일이 끝나요
problem-not-a-move = “{ $text }” 부분은 수가 아니에요
problem-size = 판 크기(“{ $text }”)가 맞지 않아요. 판은 5~22줄의 정사각형이어야 해요
problem-not-xml = XML 형식이 아니에요
problem-move-number = “{ $text }” 번호가 앞의 수와 이어지지 않아요. 빠진 수가 있을지도 몰라요
problem-out-of-turn = “{ $text }” 수는 둘 차례인 쪽의 수가 아니에요
problem-signs = 도면의 돌 기호가 두 종류를 넘어요: { $text }
problem-diagram-row = 도면의 “{ $text }” 줄에 모르는 기호가 있거나 길이가 다른 줄과 달라요
problem-numbers = 숫자가 0부터인지 1부터인지 알 수 없어요. h8 i9처럼 좌표로 써 주세요

## What was assumed in reading a game file

assumed-rule = 기보에 규칙이 없어 { rule-name } 대국으로 봤어요.
assumed-rule-played-on = 기보에 규칙이 없어요. { $number }수째에 줄이 완성된 뒤에도 계속 두어서 { rule-name } 대국으로 봤어요.
assumed-rule-foul = 기보에 규칙이 없어요. 흑의 금수로 끝나서 { rule-name } 대국으로 봤어요.
assumed-size = 기보에 판 크기가 없어 { $size } × { $size } 판으로 봤어요.
assumed-encoding = 이름과 해설은 { $name } 인코딩으로 추정해 읽었어요.
assumed-from-zero = 기보에 좌표 0이 있어 행과 열을 0부터 셌어요.
assumed-off-board = { $number }수째를 둘 수 없어 그 앞까지만 보여요. “{ $written }” 자리는 판 밖이에요.
assumed-ends-early = 라이브러리가 도중에 끝나 빠진 변화도가 있을 수 있어요.
assumed-leftover = 라이브러리가 { $byte }바이트에서 끝나 파일의 나머지는 읽지 않았어요.
assumed-cut-off = 기보가 { $line }행에서 끊겨 빠진 수가 있을 수 있어요.
assumed-broken-xml = 데이터베이스의 { $line }행이 손상되어 그 뒤의 기보는 읽지 않았어요.
assumed-skipped = { $line }행의 “{ $text }” 부분은 수가 아닌 글로 읽었어요.
assumed-unread = { $line }행의 “{ $text }” 부분은 읽을 수 없어 뺐어요.
assumed-stops-at = { $line }행의 “{ $text }” 부분은 수가 아니라서 그 수순은 거기서 끝나요.
assumed-unclosed = { $line }행에 닫는 괄호가 없어요. 그대로 두면 정보가 빠지거나 한쪽이 두 번 두게 되어 다음 내용 앞에 넣었어요.
assumed-unescaped = { $line }행의 닫는 괄호는 해설이나 이름의 일부로 읽었어요.
assumed-moves-twice = { $line }행에서 { colour }이 연달아 두 번 둬요. 빠진 수가 있을 수 있어요.
assumed-new-game = { $line }행을 다른 대국의 시작으로 읽었어요. 같은 대국이라면 수순을 한 줄에 쓰세요.
assumed-same-game = { $line }행을 같은 대국이 이어지는 것으로 읽었어요. 다른 대국이라면 앞에 “1.”을 쓰세요.
assumed-not-understood = 기보에 적힌 규칙이나 결과(“{ $text }”)를 이해하지 못했어요.
assumed-diagram-alone = 도면 옆의 수순이 도면과 맞지 않아 도면만 읽었어요.
assumed-numbers = 숫자는 왼쪽 위에서 { $origin }부터 센 열과 행으로 읽었어요.
assumed-more = 비슷한 오류가 더 있지만 목록에서는 줄였어요.
assumed-bad-bytes = { $name } 인코딩에 맞지 않는 글자가 있어 이름이나 해설이 깨질 수 있어요. 다른 인코딩을 써 보세요.
assumed-unknown-site = 모르는 사이트의 링크예요. 수순처럼 보이는 부분을 기보로 읽었어요.
assumed-lone-sign = { $line }행의 “{ $text }” 기호는 두 수의 구분으로 읽었어요. 패스라면 “pass”라고 쓰세요.
assumed-bad-games =
    { $count ->
        [1] 파일에서 기보 하나를 뺐어요: { $cause }.
       *[other] 파일에서 기보 { $count }개를 뺐어요. 첫 번째: { $cause }.
    }

## Trouble with the player's own data

subject =
    { $subject ->
       *[score] 점수
        [settings] 설정
        [library] 기보 보관함
        [puzzles] 문제 진도
        [best-times] 최고 기록
        [players] 사용자 목록
        [catalogue] 가져온 기보
    }
trouble-restored = { subject } 파일이 손상되어 마지막 정상 사본을 쓰고 있어요. 손상된 파일의 위치: { $path }
trouble-damaged = { subject } 파일이 손상되었고 정상 사본도 없어 새로 시작해요. 손상된 파일의 위치: { $path }
trouble-newer = { $path } 파일은 더 새 버전에서 만든 것이라 그대로 둬요. 게임은 할 수 있지만 { subject } 파일은 저장되지 않아요.
trouble-unreadable = { $path } 읽기 실패: { $cause }. 게임은 할 수 있지만 { subject } 파일은 저장되지 않아요.
trouble-not-saved = { subject } 파일을 { $path }에 저장하지 못했어요: { $cause }. 계속 둘 수는 있어요.
trouble-game-lost = 보관함에서 그 기보를 읽을 수 없어요. 다른 기보는 괜찮아요.
trouble-not-migrated = 읽지 못한 이전 버전의 기보: { $games }개. 파일이 남아 있는 곳: { $path }
trouble-library-restored = 기보 보관함이 없어져 백업을 쓰고 있어요. 최근 기보는 없을 수도 있어요.
trouble-library-caught-up = 기보 보관함이 백업보다 오래되어 그 뒤의 기보를 되살렸어요.
trouble-game-split = 다른 창에서도 이 대국을 바꿨어요. 둘 다 기보 탭에 보관했어요.
trouble-old-score = 마지막으로 새로 시작하기 전의 점수가 발견됐어요. 쓰지 않고 보관해 둔 곳: { $path }
trouble-writing-stopped = 앱에 문제가 생겨 자동 저장이 멈췄어요. 기보를 파일로 저장하고 앱을 다시 시작하세요.
trouble-no-directory = 데이터 폴더가 없어 아무것도 저장되지 않아요. --data-dir 옵션으로 지정하세요.

## The command line. Commands, options and what is typed stay in English.

no-display = 창을 열 디스플레이가 없어요.
built-without-window = 창 기능 없이 빌드된 버전이에요.
try-the-terminal = 터미널에서 두려면 `gomoku play`를 실행하세요.
neither-file-nor-command = 그런 파일이나 명령이 없어요: { $file }. `gomoku --help`를 보세요.
standard-input = 표준 입력
convert-would-shrink = { $name } 파일은 입력이기도 해서 다음 내용이 사라져요: { $list }. 다른 파일에 쓰거나 --force를 붙이세요.
match-not-an-entrant = “{ $name }” 값은 1~10의 단계도, 실행할 수 있는 프로그램도 아니에요({ $cause }).
match-output-exists = { $name }에 이미 내용이 있어요. 다른 파일을 고르거나 --force로 덮어쓰세요.
match-running-score = { $number }/{ $games }  { $game }  ({ $tally }, 추정 { $low }~{ $high })
match-result = { $first } 대 { $second }: { $tally }
more-messages = 이런 메시지가 더 있어요. --game N으로 기보별로 볼 수 있어요.
games-shown = { $total }판 중 최근 { $shown }판이에요. 더 보려면 --limit을 쓰세요.
no-games-found = 보관함에 그런 기보가 없어요.
cannot-print = 출력하지 못했어요: { $cause }.
cannot-read-input = 입력을 읽지 못했어요: { $cause }.
not-a-point = “{ $typed }” 값은 h8 같은 좌표가 아니에요.
bad-move = { $number }수째를 둘 수 없어요: { refusal }
unknown-output-format = { $name }의 형식을 알 수 없어요. 확장자를 .sgf, .psq, .lib, .txt, .svg, .png, .html 중 하나로 하거나 --to를 쓰세요.
moves-are-no-file = { $moves } 파일이 없어요. 수순이라면 --moves "{ $moves }"처럼 쓰세요.
no-such-game = { $number }번 기보는 없어요. 마지막은 { $games }번이에요.
first-of-many = 파일의 기보 { $games }개 중 첫 번째예요. `gomoku show --list`로 목록을 보고 --game N으로 고르세요.
show-moves = 수순({ $count }수): { $names }
show-tree = 모든 변화도 합계: 수 { $moves } · 해설 { $comments } · 표시 { $labels }
show-forbidden = 흑의 금수(#): { $points }
show-forbidden-point = { $point }({ foul })
solve-win = { colour }의 필승: { $line }
solve-no-fours = { colour }에게 연속 4 승리(VCF)는 없어요.
solve-no-threats = { colour }에게 연속 위협 승리(VCT)는 없어요.
solve-no-win = { colour }은 여기서 이길 수 없어요.
defend-threat = 그냥 두면 { colour }의 필승: { $line }
defend-undecided = 판단 보류: { $points }. --kind vcf나 vct에서는 --time-ms를 늘리면 가려질 수도 있어요.
solve-unknown = 알 수 없음: 답 없이 탐색이 끝났어요. --time-ms를 늘리면 찾을 수도 있어요.
solve-already-five = 이미 이기는 줄이 완성된 국면이에요.
bench-result = 노드 { $nodes }개, 초당 { $speed }개
sheet-points = 점수: { $points }
sheet-computer = 컴퓨터 상대: { $tally }
sheet-below-levels = { below-levels }: { $tally }
sheet-level = { numbered-level }: { $tally }
sheet-streak = 연승: { $streak } (최다 { $best })
sheet-people = 사람끼리: { $tally }
sheet-rating = 레이팅: { $rating }

## The game in the terminal. $mark is the letter that stands for a side's stones.

terminal-help =
    c4 같은 좌표나 4 3 같은 행과 열을 입력하세요.
    명령: undo, redo, hint, pass, draw, resign, save FILE, help, quit. undo나 hint를 쓰면 레이팅에서 빠져요.
terminal-handicap = 핸디캡 돌이 놓였어요. 이 대국은 점수에만 반영되고 레이팅에서는 빠져요.
terminal-seat = { colour }({ $mark }): { $who }
terminal-computer = 컴퓨터, { $strength }
terminal-engine = 외부 엔진
terminal-you = 나
terminal-person = 사람
terminal-to-move = { colour }({ $mark }) 차례
terminal-choose = black 또는 white 입력
terminal-choose-or-add = black, white 또는 add 입력
terminal-after-the-game = undo, save FILE 또는 quit
terminal-thinking = 컴퓨터가 생각 중…
terminal-played = { colour }이 { $point }에 뒀어요.
terminal-hint = 힌트: { $point }
terminal-score = 점수: { $points } ({ $change })
terminal-unreadable = “{ $typed }” 입력은 수가 아니에요. c4 같은 좌표, 행과 열, 또는 help를 입력하세요.
terminal-off-board = { $typed } 자리는 판 밖이에요. 행과 열은 1부터 { $size }까지, 글자는 a부터 { $last }까지예요.
terminal-save-needs-file = 파일 이름도 쓰세요. 예: save game.sgf
terminal-nothing-to-choose = 지금은 그 선택을 할 수 없어요.
terminal-no-hint = 오프닝의 이 단계에는 힌트가 없어요.
terminal-undo-limit = 두 수까지만 무를 수 있어요.
terminal-nothing-to-undo = 무를 것이 없어요.
terminal-nothing-to-redo = 복원할 것이 없어요.
terminal-game-over = 대국이 끝났어요.

## Minesweeper

mines-field = 지뢰밭
mines-left = 남은 지뢰
mines-timer = 시간
mines-best-time = 최고 기록
mines-custom = 맞춤…
mines-rows = 행
mines-columns = 열
mines-mines = 지뢰
mines-show = 지뢰 보기(연습)
mines-back = 오목으로 가기
mines-click-to-resume = 클릭하거나 P를 눌러 계속
mines-goal = 지뢰가 없는 칸을 모두 여세요. 숫자는 주변의 지뢰 개수예요.
mines-open = 칸 열기
mines-open-keys = 클릭 · Enter
mines-flag = 깃발 꽂기
mines-flag-keys = 우클릭 · F
mines-open-around = 주변 열기
mines-open-around-keys = 숫자 클릭
mines-try-the-terminal = 터미널에서 하려면 `gomoku mines --terminal`을 실행하세요.
mines-terminal-help =
    `3 5`처럼 행과 열을 입력하면 그 칸이 열려요. 깃발을 다 꽂은 숫자 칸이면 주변이 열려요.
    `flag 3 5`나 `f 3 5`로 깃발을 꽂거나 뽑아요. 그 밖의 명령: new, help, quit.
    #은 닫힌 칸, F는 깃발, *는 지뢰, X는 터진 지뢰, !는 잘못 꽂은 깃발이에요.
mines-ask-for-cell = 행과 열
mines-play-or-exit = play 또는 exit?
mines-type-play-or-exit = 한 판 더는 `play`, 종료는 `exit` 입력.
mines-no-best-times = 아직 기록이 없어요.
field-standard = 빽빽
field-beginner = 초급
field-intermediate = 중급
field-expert = 고급
field-custom = 맞춤
field-layout = { $columns } × { $rows } · { mine-count }
mine-count = 지뢰 { $mines }개
field-bad-rows = 행은 { $least }~{ $most }개여야 해요.
field-bad-columns = 열은 { $least }~{ $most }개여야 해요.
field-bad-mines = 이 크기에는 지뢰가 1~{ $most }개 들어가요.
mines-won-best = 성공! 최고 기록이에요!
mines-won-practice = 연습에서 성공했어요.
mines-won = 성공!
mines-lost = 지뢰를 밟아서 졌어요.
mines-practice = 연습은 기록에 남지 않아요.
mines-first-is-safe = 첫 칸은 언제나 안전해요.
mines-to-go = 안전한 칸 { $count }개 남음
cell = { $row }행 { $column }열, { $state }
cell-closed = 닫힘
cell-flag = 깃발
cell-empty = 빈칸
cell-number = 주변 { $count }개
cell-mine = 지뢰
cell-exploded = 터진 지뢰
cell-wrong-flag = 틀린 깃발
mines-outside = 지뢰밭 밖이에요. 행은 1부터 { $rows }까지, 열은 1부터 { $columns }까지예요.
mines-flagged = 깃발이 꽂힌 칸이에요. 한 번 더 꽂으면 깃발이 빠져요.
mines-already-open = 이미 열린 칸이에요.
mines-unsatisfied = 이미 열린 칸이에요. 주변을 열려면 옆의 깃발이 { $flags }개가 아니라 { $mines }개여야 해요.
mines-unreadable = “{ $typed }” 입력은 `3 5` 같은 행과 열이 아니에요. 자세한 내용은 `help`로 보세요.

## Players

player-one = 사용자 1
players-title = 사용자
switch-player = 사용자: { $name }
who-is-playing = 누가 두나요?
manage-players = 추가, 이름 변경, 삭제…
show-players = 사용자…
about-players = 점수, 레이팅, 기보, 문제, 레슨은 사용자마다 따로 관리돼요.
new-name = 새 사용자 이름
player-name = { $name } 님의 새 이름
rename = 수정
their-record = 나를 상대로 { $tally }
playing-now = 사용 중
your-record = 나: { $tally }
play-as = 전환
name-empty = 이름을 입력하세요.
name-too-long = 이름은 { $most }자까지예요.
name-taken = 이미 있는 이름이에요.
player-removed = { $name } (삭제됨)
bring-back = 되살리기
last-player = 마지막 사용자는 삭제할 수 없어요.
now-playing = 이제 { $name } 님이 둬요.
switch-unstored = 아직 저장되지 않은 기보가 있어요. 사용자를 바꾸기 전에 파일로 저장하세요.
player-line = { $name }: 점수 { $points }, 레이팅 { $rating }
against-player = { $name } 님 상대 { $tally }
against-oneself = --against에는 지금 두는 사람이 아닌 다른 사용자를 지정하세요.
player-added = 새 사용자 “{ $name }” 님을 추가했어요.
player-added-again = 새 사용자 “{ $name }” 님을 추가했어요. 같은 이름의 삭제된 사용자는 창의 게임 → 사용자…에서 되살릴 수 있어요.
player-not-added = 사용자 목록을 저장할 수 없어 “{ $name }” 님을 추가하지 못했어요.

## The first game

welcome = 다섯 개를 이으세요
welcome-detail = 선이 만나는 곳을 눌러 돌을 놓으세요.
new-to-the-game = 처음이신가요?
i-know-the-rules = 규칙을 알아요
how-strong = 실력이 어느 정도인가요? 열 상대 중 첫 상대를 골라 드려요.
strength-casual = 가끔 둬요
strength-good = 친구들은 이겨요
strength-club = 진지하게 둬요
hide-tips = 팁 숨기기
start-lesson = 레슨 시작
lesson-invitation = 잘했어요! ‘{ $title }’ 레슨에서 새 기술을 배워 보세요.
tip-build = 다섯 개를 이으세요
tip-build-detail = 내 돌은 { colour }돌이에요. 가로, 세로, 대각선으로 나란히 놓아 보세요.
tip-blocked = 잘 막았어요!
tip-blocked-detail = 위기를 넘겼어요. 이제 내 줄을 만들어 봐요.
tip-three = 3을 막으세요!
tip-three-detail = { other-colour }돌 세 개({ $span })의 양끝이 비었어요. 하나만 더 놓이면 양쪽이 열린 4가 되는데, 한쪽밖에 못 막아요. 옆의 파란 테두리 점에 두세요.
tip-four = 4를 막으세요!
tip-four-detail = { other-colour }돌이 네 개({ $span })라 하나만 더 놓이면 져요. 마름모에 두세요.
tip-too-late = 5목 자리가 두 곳
tip-too-late-detail = { other-colour }은 어느 마름모에 둬도 5목인데, 한 곳밖에 못 막아요. ‘무르기’를 누르고 한 수 먼저 막으세요.
tip-open-four = 4를 만들어요!
tip-open-four-detail = 내 3의 끝에 있는, 파란 테두리의 내 색 점에 두세요. 양끝이 열린 4는 막을 수 없어요.
tip-double = 한 번에 두 줄
tip-double-detail = 파란 테두리의 내 색 점에 두면 위협이 둘 생겨요. 상대는 하나밖에 못 막아요.
tip-five = 이길 수 있어요!
tip-five-detail = 내 돌이 네 개예요. 내 색 마름모에 두면 5목이에요.

## The course. assets/course.txt names these: each lesson has a title, an idea and a moral, and each exercise a task.

title-five = 5목 만들기
idea-five = 내 돌 다섯 개를 가로, 세로, 대각선으로 빈틈없이 이으면 이겨요.
moral-five = 다섯 개만 이으면 이겨요.
title-four = 4 막기
idea-four = 5목에서 돌 하나가 모자란 모양이 4예요. 막지 않으면 다음 수에 5목이 돼요.
moral-four = 5목이 되면 5목부터! 아니면 4를 바로 막아요.
title-open-three = 열린 3
idea-open-three = 나란한 돌 세 개의 양끝이 비어 있으면 열린 3이에요. 하나 더 놓으면 양끝이 열린 4가 돼요.
moral-open-three = 열린 3은 열린 4가 되고, 열린 4는 한쪽 끝밖에 못 막아요.
title-stop-three = 열린 3 막기
idea-stop-three = 나란한 돌 세 개의 양끝이 비어 있으면 열린 3이에요. 하나만 더 놓이면 양끝을 다 막을 수 없어요.
moral-stop-three = 내가 더 빠르지 않다면 열린 3은 바로 막아요.
title-closed-three = 닫힌 3
idea-closed-three = 한쪽 끝이 막힌 3은 닫힌 3이에요. 4가 되어도 돌 하나로 막을 수 있어요.
moral-closed-three = 열린 3은 급하고, 닫힌 3은 급하지 않아요.
title-split = 띈 모양
idea-split = 한 칸 띈 3이나 4도 힘은 똑같아요. 눈에는 더 안 보이지요.
moral-split = 빈칸 양쪽의 돌을 함께 세어 보세요.
title-double-three = 삼삼
idea-double-three = 열린 3 하나는 막아도, 한꺼번에 둘은 못 막아요.
moral-double-three = 두 줄이 만나는 자리를 찾아보세요.
title-four-three = 4-3
idea-four-three = 돌 하나로 4와 열린 3을 함께 만들어요. 상대가 4를 막는 사이에 3을 키워서 이겨요.
moral-four-three = 4-3은 막을 틈을 주지 않아요.
title-which-end = 어느 쪽을 막을까
idea-which-end = 열린 3을 막는 자리는 두세 곳이에요. 다음 공격까지 방해하는 곳을 고르세요.
moral-which-end = 상대의 다른 돌이 기다리는 쪽을 막아요.
title-fours = 연속 4로 이기기
idea-fours = 4를 두면 상대는 그곳을 막을 수밖에 없어요. 위협이 둘 생길 때까지 4를 이어 둘 수 있지요.
moral-fours = 4를 두며 놓은 돌이 다음 4의 발판이 돼요.
title-counter-four = 4로 반격하기
idea-counter-four = 4는 3보다 빨라요. 열린 3을 막기 전에 내가 만들 수 있는 4부터 살펴보세요.
moral-counter-four = 닫힌 3은 아껴 두세요. 필요할 때 공짜 한 수가 돼요.
title-quiet = 조용한 수
idea-quiet = 공격은 언젠가 바닥나요. 조용한 수는 3도 4도 아니지만, 한 수로는 못 막을 공격을 준비해요.
moral-quiet = 공격하기 전에, 돌 하나를 보태면 더 강해지는지 살펴보세요.
title-first-moves = 처음 몇 수
idea-first-moves = 가운데 돌은 어느 쪽으로든 뻗을 수 있고, 가까이 있는 돌끼리는 줄이 돼요.
moral-first-moves = 가운데 가까이에, 돌 하나가 두 줄에 쓰이게 두세요.
title-fouls = 렌주: 금수
idea-fouls = 렌주에서 흑은 돌 하나로 열린 3 두 개(삼삼), 4 두 개(사사), 여섯 개 줄(장목)을 만들면 안 돼요.
moral-fouls = 흑이 쓸 수 있는 이중 공격은 4-3뿐이에요. 백은 제한이 없어요.
title-traps = 렌주: 함정
idea-traps = 백은 막을 곳이 흑의 금수뿐인 4를 만들 수 있어요. 금수 자리에는 X표가 있어요.
moral-traps = 백이라면 흑의 X표를 노려 4를 만드세요.
title-swap2 = 스왑2
idea-swap2 = 한 사람이 돌 세 개를 놓아요. 상대는 흑백을 고르거나, 두 개를 더 놓고 선택을 넘겨요.
moral-swap2 = 넓은 곳에서 돌이 서로 돕는 쪽을 고르세요. 내가 놓을 때는 공평하게 놓아요.

task-make-five = 내 흑돌이 네 개 있어요. 5목이 되는 자리를 누르세요.
task-fill-gap = 흑으로 둬요. 다섯 번째 돌은 가운데에 놓아도 돼요.
task-block-four = 흑으로 둬요. 백의 4를 찾아서 막으세요.
task-five-first = 흑으로 둬요. 양쪽 다 4가 있고 내 차례예요. 이겨 보세요!
task-open-four = 흑으로 둬요. 3을 열린 4로 만든 다음 5목을 완성하세요.
task-open-four-room = 흑으로 둬요. 양끝이 열리는 자리는 한쪽뿐이에요. 5목까지 두세요.
task-make-three = 흑으로 둬요. 돌 두 개를 열린 3으로 만드세요.
task-block-three = 흑으로 둬요. 백의 열린 3을 찾아서 막으세요.
task-faster = 흑으로 둬요. 양쪽 다 열린 3이 있고 내 차례예요. 막지 말고 4를 만들어 이기세요!
task-block-open-one = 흑으로 둬요. 백의 3 두 개 중 열린 3을 막으세요.
task-grow-open-one = 흑으로 둬요. 내 3 두 개 중 열린 3으로 이기세요.
task-make-four = 흑으로 둬요. 닫힌 3으로 4를 만드세요.
task-split-win = 흑으로 둬요. 띈 3을 살려서 이기세요.
task-double-three = 흑으로 둬요. 돌 하나로 열린 3 두 개를 만들고 5목까지 두세요.
task-stop-double-three = 흑으로 둬요. 백이 열린 3 두 개를 한꺼번에 만들지 못하게 하세요.
task-four-three = 흑으로 둬요. 돌 하나로 4와 열린 3을 만들고 5목까지 두세요.
task-which-end = 흑으로 둬요. 백이 이길 수 없게 막는 자리를 찾으세요.
task-fours = 흑으로 둬요. 5목이 될 때까지 계속 4를 만드세요.
task-counter-win = 흑으로 둬요. 백에게 열린 3이 있지만 내 4가 더 빨라요. 이겨 보세요!
task-counter-hold = 흑으로 둬요. 그냥 막으면 어디든 져요. 4를 두어 위기를 넘기세요.
task-quiet = 흑으로 둬요. 조용한 수로 준비한 다음 5목까지 두세요.
task-centre = 흑으로 둬요. 첫 돌을 놓기 좋은 자리를 고르세요.
task-reply = 백으로 둬요. 멀리 가지 말고 흑돌 바로 옆에 두세요.
task-open-two = 흑으로 둬요. 백돌에 막히지 않게 돌 두 개를 이으세요.
task-two-rows = 흑으로 둬요. 백이 막지 않은 방향으로, 돌 하나로 두 개짜리 줄을 둘 만드세요.
task-spot-double-three = 흑이 두면 열린 3이 두 개 생기는 자리를 누르세요.
task-spot-double-four = 흑이 두면 4가 두 개 생기는 자리를 누르세요.
task-spot-overline = 흑이 두면 여섯 개가 이어지는 자리를 누르세요.
task-trap = 백으로 둬요. 흑이 막을 자리가 금수가 되게 하고 5목까지 두세요.
task-choose = 다음은 백 차례예요. 흑과 백 중 무엇을 고를까요?
task-even = 흑의 승률이 30~70%가 되게 흑돌을 하나 놓으세요. 가장자리 돌은 힘이 약해요.

## The 26 Renju openings, each under its code

renju-D1 = 한성
renju-D2 = 계월
renju-D3 = 소성
renju-D4 = 화월
renju-D5 = 잔월
renju-D6 = 우월
renju-D7 = 금성
renju-D8 = 송월
renju-D9 = 구월
renju-D10 = 신월
renju-D11 = 서성
renju-D12 = 산월
renju-D13 = 유성(직접)
renju-I1 = 장성
renju-I2 = 협월
renju-I3 = 항성
renju-I4 = 수월
renju-I5 = 유성(간접)
renju-I6 = 운월
renju-I7 = 포월
renju-I8 = 람월
renju-I9 = 은월
renju-I10 = 명성
renju-I11 = 사월
renju-I12 = 명월
renju-I13 = 혜성

## The study desk: editing and analysis

edited-origin = 편집 사본
edited-copy = 기보 탭에 사본을 만들었어요. 원본은 그대로예요.
undo-edit = 편집 취소
redo-edit = 편집 복원
turn-board = 판 돌리기
mirror-board = 판 뒤집기
show-details = 정보…
details = 대국 정보
tool = 누르면 놓을 것
tool-stone = 돌
tool-letter = ABC
marker =
    { $marker ->
        [triangle] 세모
        [square] 네모
        [circle] 원
       *[cross] X표
    }
comment = 해설
edit-comment = 해설 편집
tree = 트리
promote = 주 수순
move-up = 변화도 위로 옮기기
move-down = 변화도 아래로 옮기기
delete-move = 삭제
delete-move-spoken = 이 수부터 끝까지 삭제
event = 대회
date = 날짜
result-name = 결과
result-on-board = 결과는 판에 나와 있어요.
game-end =
    { $end ->
        [unfinished] 결과 없음
        [black-won] 흑 승
        [white-won] 백 승
       *[drawn] 비김
    }
search-speed = 깊이 { $depth } · 초당 { $millions }백만 노드
more-lines = 후보 더
fewer-lines = 후보 덜
tool-exclude = 제외
tool-only = 한정
all-moves = 모든 수
no-move-left = 살펴볼 수가 남지 않았어요
point-excluded = 제외됨
point-chosen = 선택됨
more-questions = 기타
find-fours = 연속 4 승리 찾기(VCF)
balance-one = 가장 균형 잡힌 다음 한 수 찾기
balance-two = 가장 균형 잡힌 다음 두 수 찾기
analyse-with = 분석 엔진
own-engine = 내장 엔진
finding-no-fours = 연속 4로 이기는 수순은 없어요.
most-even = 최고의 균형
balanced = { $stones }: 흑 승률 { $chance }
add-line = 첫 후보 놓기
place-point = { $point } 놓기
opinion-move = { $point }, { $seconds }초 걸림
opinion-not-in-turn = 외부 엔진에는 흑백이 번갈아 둔 국면만 전달할 수 있어요.
opinion-fault = { $name }: { $fault }.
play-from-here = 여기서 이어 두기…
play-from-title = 여기서 이어 두기
play-from-detail = 둘 차례인 { colour }을 내가 잡아요. 연습 대국이라 전적에 남지 않아요.
renju-opening = 주형

## The study desk: the database

played = 실전
database = 기보 DB
show-games = 이 기보들 보기
none-played = 이 크기의 { rule-name } 기보에는 이 국면이 없어요. 판과 규칙이 같은 기보만 세며, 규칙은 ‘배치’에서 바꿔요.
explore-other-rules = 그 규칙과 크기의 기보만 집계해요. --rule과 --size로 바꿀 수 있어요.
played-row = { $name }: { game-count }. { $results }
search-player = 대국자
search-opponent = 상대
search-opening = 주형(예: D4)
search-from = 시작 연도
search-to = 끝 연도
any-result = 모든 결과
any-rule = 전체
whose =
    { $whose ->
       *[anyone] 모든 기보
        [own] 내 기보
        [imported] 가져옴
    }
search-position = 복기 중인 국면이 나온 기보예요.
any-position = 모든 국면
search-results = 찾은 기보
none-found = 맞는 기보 없음
search-bad-opening = 주형은 D1~D13, I1~I13 또는 이름으로 쓰세요.
search-bad-date = 날짜는 2019, 2019-08처럼 연도부터 쓰세요.
this-is-me = 나예요
not-me = 아니요
show-imports = 기보 가져오기…
imports = 가져온 기보
about-imports = 가져온 기보는 내 기보와 따로 보관되고 모든 사용자가 함께 써요. RenjuNet의 대회 기보 데이터베이스는 renju.net/game에 있어요. 오프라인용으로 직접 내려받아 가져오세요.
import-file = 파일 가져오기…
import-folder = 폴더 가져오기…
choose-import = 기보 가져오기
import = 가져오기
no-imports = 가져온 기보가 없어요
importing = { $name } 읽는 중… { $done }
removing-import = 삭제 중…
really-remove = 한 번 더
import-report = 추가: { $added }. 이미 있음: { $duplicates }. 오류가 있거나 수순이 없어 건너뜀: { $skipped }.
import-more-faults = 그 밖의 오류 파일: { $count }개.
import-nothing = 기보를 찾지 못해 가져온 것이 없어요.
show-career = 내 전적…
career = 내 전적
career-of = 여기서 마친 내 대국과, 가져온 { $names }의 기보예요.
career-untied = 여기서 마친 내 대국이에요. 가져온 기보도 넣으려면 하나를 골라 ‘나예요’를 누르세요.
as-colour = { colour }일 때
all-openings = 모든 주형
other-openings = 그 밖의 주형
career-columns = 승, 패, 무
habits = 자주 하는 실수
find-habits = 최근 대국 복기하기
stop-reviewing = 복기 중지
habits-progress = { $games }판 중 { $reviewed }판 복기함
no-habits = 두 번 나온 실수는 없어요.
habit-count = { $habit }: { game-count }
show-example = 예시

## The study desk: diagrams and pages

save-page-as = 인쇄용 문서 저장…
save-page = 인쇄용 문서 저장
picture-hint = 확장자(.png 또는 .svg)로 형식이 정해져요.
no-picture = 그림을 그리지 못했어요.
variations = 변화도
variation-after = { $number }수째 { $name } 이후: { $line }
in-main-line = 주 수순에서 { $rest }
in-variation = ({ $number })에서 { $rest }
variations-left-out = 생략한 변화도: { $count }개.
answers = 정답
no-answer = 기보에 정답이 없어요.
too-many-to-print = 한 문서에는 기보가 { $most }개까지 들어가요. --game N으로 고르세요.
no-such-move = { $number }수째는 없어요. 마지막은 { $moves }수째예요.
built-without-pictures = 창 기능 없이 빌드된 버전이라 PNG를 그릴 수 없어요. .svg를 쓰세요.

## Passes, draws, and games with a friend elsewhere

pass-move = 패스
offer-draw = 무승부 제안
offer-draw-short = 무승부
ask-take-back = 무르기
accept = 수락
decline = 거절
rematch = 재대국
has-passed = { colour }이 패스했어요. 나도 패스하면 무승부예요.
draw-offered = { colour }의 무승부 제안이에요.
draw-asked = 무승부를 제안했어요.
take-back-wanted = 친구가 { $number }수째({ $point }) 무르기를 요청했어요.
take-back-asked = { $number }수째({ $point }) 무르기를 요청했어요.
rematch-wanted = 친구가 재대국을 요청했어요.
rematch-asked = 재대국을 요청했어요.
proposed =
    { $proposal ->
       *[draw] 친구가 무승부를 제안했어요.
        [take-back] 친구가 무르기를 요청했어요.
        [rematch] { rematch-wanted }
    }
declined =
    { $proposal ->
       *[draw] 무승부가 거절됐어요.
        [take-back] 무르기가 거절됐어요.
        [rematch] 재대국이 거절됐어요.
    }
taken-back = { $number }수째를 물렀어요.
invite-friend = 친구 초대…
join-friend = 초대로 참가…
invite-title = 친구 초대
join-title = 초대로 참가
invite = 초대
your-friend = 친구
own-name = 내 이름
connection = 연결
same-network = 같은 네트워크
over-the-internet = 인터넷
relay = 중계
relay-hint = 내 중계 서버(https://…)
direct-explained = 집이나 동호회 네트워크에서 두 컴퓨터를 직접 연결해요. 서버는 거치지 않아요.
public-relay-explained = 따로 지정하지 않으면 iroh 개발사 number 0의 공용 중계 서버를 써요. 서버는 양쪽 주소를 알지만 대국 내용은 읽지 못해요.
named-relay-explained = { $relay }의 중계 서버를 써요. 서버는 양쪽 주소를 알지만 대국 내용은 읽지 못해요.
no-relay-in-code = 친구가 같은 네트워크를 골라서 코드에 중계 서버가 없어요.
invitation-code = 코드
paste-code = 코드를 붙여넣으세요
join-explained = 친구가 게임 메뉴의 ‘친구 초대’에서 코드를 받아 보내 주면 돼요.
code-error =
    { $error ->
       *[no-code] 초대 코드가 아니에요. 코드는 “gomoku”로 시작해요.
        [damaged] 코드가 잘렸거나 틀렸어요. 전체를 다시 복사하세요.
        [other-version] 다른 버전의 앱에서 만든 코드예요. 둘의 버전이 같아야 해요.
    }
invited-by = { $name } 님이 대국에 초대했어요: { $terms }.
you-open = 내가 첫 돌을 놓아요.
friend-opens = 친구가 첫 돌을 놓아요.
terms-hide-fouls = 금수는 표시되지 않고, 금수에 두면 져요.
link-preparing = 코드 생성 중…
link-inviting-title = 친구를 기다리는 중
link-inviting = 메신저로 친구에게 코드를 보내세요. 친구는 앱에 붙여넣으면 돼요. 한 명만 들어올 수 있으니 둘만 알고 있어야 해요.
copy-code = 코드 복사
code-copied = 코드를 복사했어요.
link-joining = 친구에게 연결하는 중…
link-reconnecting-title = 친구가 자리 비움
link-reconnecting = 대국은 저장됐고 시계도 멈췄어요. 둘 다 대국을 열면 바로 이어져요.
link-failed-title = 연결 안 됨
link-retry = 다시 시도
friend-connected = 친구와 연결됐어요.
friend-disconnected = 친구가 나갔거나 연결이 끊겼어요.
move-pending = 아직 전달 안 됨
friend-record = 이 친구와의 전적: { $tally }
no-help-yet = 친구와의 대국은 끝난 뒤에 복기할 수 있어요.
link-not-built = 네트워크 대국 기능 없이 빌드된 버전이에요.
link-cannot-listen = 이 컴퓨터에서 연결을 열 수 없어요: { $cause }
link-not-a-relay = 중계 서버 주소가 아니에요: { $text }. 주소는 https://로 시작해요.
link-relay-unreachable = 중계 서버가 응답하지 않아요. 인터넷 연결을 확인하거나 같은 네트워크로 초대하세요.
link-host-unreachable = 친구의 컴퓨터가 응답하지 않아요. 친구가 초대를 열어 두어야 해요. 같은 네트워크가 아니라면 둘 다 인터넷 연결을 골라야 해요.
link-wrong-code = 친구의 앱이 모르는 코드예요. 새 코드를 받으세요.
link-spent = 이미 누군가 쓴 코드예요. 새 코드를 받으세요.
link-other-version = 친구의 앱 버전이 달라요. 둘의 버전이 같아야 해요.
link-bad-message = 친구의 앱이 읽을 수 없는 내용을 보냈어요. 대국은 그대로 보관돼요.
link-illegal-deed = 친구의 앱이 규칙에 어긋난 동작을 시도했어요. 대국은 그대로 보관돼요.
link-other-record = 친구의 기보가 내 것과 달라요. 내 기보는 그대로 보관돼요.
link-objected = 내가 보낸 내용을 친구의 앱이 거부했어요. 대국은 그대로 보관돼요.
link-broken = 연결에 문제가 생겼어요. 대국은 그대로 보관돼요.
terminal-choose-or-offer = black, white 또는 offer와 좌표 10개 입력
terminal-count = count와 1~{ $most } 사이의 숫자 입력
terminal-offer = offer와 좌표 { $left }개 입력
terminal-pick = 후보 좌표 중 하나 입력
terminal-answer = accept나 decline을 입력하세요.
terminal-nothing-to-offer = 지금은 5수 후보를 낼 때가 아니에요.
terminal-nothing-to-answer = 수락하거나 거절할 요청이 없어요.
terminal-no-pass = 패스는 렌주에서 오프닝이 끝난 뒤에만 돼요.
terminal-no-draw = 무승부는 오프닝 뒤에 한 수에 한 번씩 제안할 수 있어요.
terminal-no-rematch = 재대국은 친구와의 원격 대국이 끝난 뒤에 요청할 수 있어요.
terminal-no-hint-between-friends = 친구와의 대국에는 힌트가 없어요.
terminal-passed = { colour }이 패스했어요.
terminal-clocks = 남은 시간: 흑 { $black }, 백 { $white }
terminal-inviting = 위 코드를 친구에게 보내세요. 참가 명령: gomoku play --join CODE
terminal-friend-help = 친구와 둘 때 undo는 무르기를, rematch는 재대국을 요청해요. 미리 입력한 수는 내 차례가 오면 놓여요.
terminal-after-the-duel = 대국 종료. rematch, save FILE 또는 quit 입력
terminal-game-kept = 대국을 저장했어요. 이어 두려면: gomoku play --resume
terminal-nothing-to-resume = 친구와 두다 만 대국이 없어요.
terminal-needs-friend = --listen, --internet, --relay, --name은 --opponent friend나 --join과 함께 써요.

## --help. usage-COMMAND says what a command does. usage-COMMAND-OPTION describes one of its options,
## and usage-any-OPTION one that several commands have. Commands, options and values stay in English.

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인수
heading-options = 옵션
with-default = { $text } [기본값: { $value }]
with-values = { $text } [가능한 값: { $values }]
usage-analyse = 국면의 최선수 탐색
usage-analyse-exclude = 제외할 첫 수(예: "h7 j9")
usage-analyse-lines = 보여 줄 최선수의 개수, 1~10
usage-analyse-only = 이 첫 수들만 탐색
usage-analyse-time-ms = 탐색 시간
usage-any-black = 배치한 국면의 흑돌
usage-any-data-dir = 사용자의 점수, 설정, 기보를 보관할 폴더 [env: GOMOKU_DATA_DIR]
usage-any-encoding = 파일의 텍스트 인코딩(예: gbk, big5, shift_jis, cp1251) [기본값: 추정]
usage-any-file = 기보 파일, 기보 링크, 또는 표준 입력을 뜻하는 -. --override가 없으면 파일의 판 크기와 규칙이 우선
usage-any-help = 도움말 출력
usage-any-json = JSON 객체 하나로 출력
usage-any-kind = 찾을 승리의 종류: vcf는 4만, vct는 4와 3 등의 위협, any는 조용한 수까지 사용
usage-any-lang = 이번 실행에 쓸 언어
usage-any-moves = 흑부터 번갈아 둔 수순(예: "h8 i9") 또는 기보 링크
usage-any-number = 기보가 여럿인 파일에서 고를 번호, 1부터
usage-any-overrides = --size와 --rule을 파일의 값보다 우선
usage-any-player = 이 사용자로 실행, 처음 쓰는 이름이면 새로 만듦 [기본값: 창의 현재 사용자]
usage-any-rule = freestyle, standard, renju 또는 caro [기본값: freestyle 또는 파일의 수순으로 추정]
usage-any-size = 판의 줄 수, 5~22 [기본값: 15 또는 파일의 수순에 필요한 크기]
usage-any-skip-i = 수순의 열 이름이 h 다음에 바로 j
usage-any-time-ms = 이 시간(밀리초)이 지나면 중단
usage-any-to-move = 배치한 국면에서 둘 차례 [기본값: 돌이 적은 쪽, 같으면 black]
usage-any-version = 버전 출력
usage-any-white = 배치한 국면의 백돌
usage-bench = 정해진 탐색을 실행해 노드 수와 속도 출력
usage-bench-depth = 국면마다 탐색할 깊이
usage-completions = 셸의 명령 자동 완성 스크립트 출력
usage-completions-shell = 셸 종류
usage-convert = 기보를 SGF, psq, RenLib, 수순 텍스트, 도면, 인쇄용 문서로 저장
usage-convert-force = 기보나 다른 내용이 사라지더라도 입력 파일에 덮어쓰기
usage-convert-moves-drawn = .svg나 .png에 이 수까지 둔 국면을 그림 [기본값: 마지막 수]
usage-convert-out = 저장할 파일(.sgf, .psq, .lib, .txt, .svg, .png, .html) 또는 표준 출력을 뜻하는 -
usage-convert-out-encoding = .lib의 텍스트 인코딩. RenLib은 gbk, cp1251 등 그 컴퓨터의 인코딩으로 읽음 [기본값: utf-8]
usage-convert-to = OUT의 이름과 상관없이 쓸 형식 [기본값: OUT의 확장자, -이면 sgf]
usage-defend = 상대의 노림수와 이를 막는 모든 수 표시
usage-explore = 보관함의 기보에서 이 국면 다음에 둔 수 표시
usage-games = 보관함의 기보를 최신순으로 나열
usage-games-event = 대회 이름에 이 말이 들어간 기보만
usage-games-from = 이 연도, 달, 날짜부터의 기보만(예: 2019, 2019-08)
usage-games-limit = 나열할 기보의 최대 개수
usage-games-name = 대국자 이름에 이 말이 들어간 기보만(대소문자 무시)
usage-games-opening = 이 렌주 주형(D1~D13, I1~I13 또는 이름)으로 시작하는 기보만
usage-games-result = 이 결과로 끝난 기보만
usage-games-rule = 이 규칙의 기보만
usage-games-to = 이 연도, 달, 날짜까지의 기보만
usage-gomoku = 오목. 명령 없이 실행하면 창이 열려요.
usage-gomoku-file = 창에서 열 기보 파일이나 링크
usage-help = 이 도움말이나 명령별 도움말 출력
usage-import = 파일이나 폴더의 기보를 중복 없이 보관함에 추가
usage-import-encoding = 파일의 텍스트 인코딩(예: gbk, shift_jis) [기본값: 추정]
usage-import-paths = 열 수 있는 형식의 기보 파일 또는 그 폴더
usage-import-rule = 규칙이 적히지 않은 기보의 규칙 [기본값: 수순으로 추정]
usage-manual = 매뉴얼 페이지를 폴더에 저장
usage-manual-folder = 폴더
usage-match = 두 단계나 엔진끼리 여러 판 대결
usage-match-first = 1~10의 단계 또는 Gomocup 엔진의 경로
usage-match-force = 그 파일에 내용이 있어도 덮어쓰기
usage-match-games = 대국 수. 오프닝마다 흑백을 바꿔 두 판씩 둠
usage-match-out = 기보를 이 파일에도 SGF로 저장
usage-match-rule = freestyle, standard, renju 또는 caro
usage-match-second = 상대도 같은 방식으로 지정
usage-match-seed = 오프닝과 각 단계의 선택을 고정
usage-match-size = 판의 줄 수, 5~22
usage-match-turn-ms = 한 수의 시간. 단계는 정해진 만큼 읽으면 더 일찍 둠
usage-mines = 창이나 터미널에서 지뢰 찾기
usage-mines-best-times = 게임 대신 최고 기록 출력
usage-mines-columns = 2~50 [기본값: 지뢰밭의 값]
usage-mines-field = 10x10에 지뢰 30개(기본값), 9x9에 10개, 16x16에 40개, 30x16에 99개
usage-mines-json = 터미널에서 하고, 마지막 줄에 JSON 객체 하나 출력
usage-mines-mines = 1부터 칸 수보다 하나 적은 수까지 [기본값: 지뢰밭의 지뢰 비율]
usage-mines-rows = 2~30 [기본값: 지뢰밭의 값]
usage-mines-seed = 지뢰 위치를 고정
usage-mines-show-mines = 연습용으로 지뢰 위치 표시. 최고 기록에는 남지 않음
usage-mines-terminal = 창 대신 터미널에서 하기
usage-play = 터미널에서 새 대국 시작
usage-play-against = 같은 키보드로 이 사용자와 대국하고 상대 전적에 기록
usage-play-clock = 전체 시간(분)과 한 수당 추가 시간(초)은 5+3, 한 수당 시간(초)은 30/move처럼 지정
usage-play-colour = 컴퓨터나 친구와 둘 때 내 돌의 색. 스왑 규칙에서는 black이 처음 돌들을 놓음
usage-play-handicap = 미리 놓고 시작할 돌의 개수, 0~4. 이 대국은 점수에만 반영
usage-play-hide-forbidden = 렌주의 금수를 표시하지 않고, 금수에 두면 패배
usage-play-internet = 공용 중계 서버나 초대에 적힌 서버를 거쳐 인터넷으로 친구와 대국
usage-play-join = 친구의 초대를 수락하거나 그 초대로 시작한 대국에 복귀
usage-play-listen = 친구와 둘 때 내 컴퓨터의 이 주소만 사용
usage-play-name = 친구에게 보일 이름 [기본값: 내 사용자 이름]
usage-play-opening = free, swap2, swap, pro, long-pro, balanced, taraguchi, soosyrv, yamaguchi 또는 rif
usage-play-opponent = 같은 키보드의 사람(human), 원격의 친구(friend), 내 레이팅에 맞는 단계(match), 또는 그 단계의 컴퓨터 [기본값: 2]
usage-play-relay = 이 중계 서버를 거쳐 인터넷으로 친구와 대국
usage-play-resume = 친구와 두다 만 최근 대국 이어 두기
usage-play-rule = freestyle, standard, renju 또는 caro [기본값: freestyle, 대회 오프닝이면 renju]
usage-play-seed = 컴퓨터의 선택을 고정
usage-play-size = 판의 줄 수, 5~22
usage-players = 사용자를 점수, 레이팅과 함께 나열
usage-puzzle = 오늘의 문제 출력
usage-puzzle-date = 다른 날의 문제(예: 2027-01-05) [기본값: 오늘]
usage-puzzle-solution = 정답도 출력
usage-review = 대국의 모든 수를 평가하고 패착 표시
usage-score = 점수 출력
usage-show = 기보나 국면의 판과 정보 출력
usage-show-list = 파일의 기보를 한 줄에 하나씩 나열
usage-solve = 둘 차례인 쪽의 필승 수순 찾기
