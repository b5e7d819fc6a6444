//! The window's fixed wording.

use crate::text::Language;

/// Declares `Phrase`. A line without both languages does not compile.
macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {
            $($name,)*
        }

        impl Phrase {
            pub const fn text(self, lang: Language) -> &'static str {
                match self {
                    $(Self::$name => lang.pick($english, $chinese),)*
                }
            }
        }
    };
}

phrases! {
    Gomoku: "Gomoku", "五子棋";

    // Menus
    Game: "Game", "对局";
    File: "File", "文件";
    View: "View", "视图";
    Help: "Help", "帮助";
    NewGame: "New game", "新对局";
    SetUp: "Set up…", "设置…";
    SetUpGame: "Set up a game…", "设置新对局…";
    OpenFile: "Open…", "打开…";
    SaveFile: "Save…", "保存…";
    SavePictureAs: "Save a picture…", "保存为图片…";
    CopyMoves: "Copy moves", "复制棋谱";
    PasteGame: "Paste a game", "粘贴棋谱";
    OtherGames: "Other games in the file…", "文件中的其他对局…";
    ShowAssumed: "What was assumed…", "读取时的推断…";
    Recent: "Recent files", "最近的文件";
    ShowEngines: "Other engines…", "其他引擎…";
    Undo: "Undo", "悔棋";
    Redo: "Redo", "重做";
    UnlimitedUndo: "Unlimited undo", "不限悔棋次数";
    MoveNow: "Move now", "立即落子";
    Resign: "Resign", "认输";
    Minesweeper: "Minesweeper", "扫雷";
    CustomField: "Custom field", "自定义雷区";
    ShowScore: "Score…", "积分…";
    Exit: "Exit", "退出";
    MoveNumbers: "Move numbers", "显示手数";
    Sound: "Sound", "音效";
    Coordinates: "Coordinates", "显示坐标";
    Dark: "Dark theme", "深色主题";
    Light: "Light theme", "浅色主题";
    FullScreen: "Full screen", "全屏";

    // The game
    Board: "Board", "棋盘";
    You: "You", "你";
    Computer: "Computer", "电脑";
    YourMove: "Your move", "轮到你了";
    ToMove: "To move", "请落子";
    Waiting: "Waiting", "等待中";
    Thinking: "Thinking", "思考中";
    Winner: "Winner", "获胜";
    Moves: "Moves", "棋谱";
    NoMoves: "Click a point to place a stone", "点击交叉点即可落子";
    FirstMove: "To the start", "回到开局";
    PreviousMove: "Previous move", "上一手";
    NextMove: "Next move", "下一手";
    LastMove: "To the latest move", "回到最新一手";
    EmptyPoint: "empty", "空位";
    ForbiddenPoint: "forbidden", "禁手";
    BlackStone: "black stone", "黑子";
    WhiteStone: "white stone", "白子";
    Dismiss: "Dismiss", "知道了";

    // The result
    PlayAgain: "Play again", "再来一局";
    ResignQuestion: "Resign this game?", "确定认输吗？";
    ResignCosts: "It counts as a loss and takes 100 points. Starting a new game instead costs nothing.",
        "认输记为负局，扣 100 分。直接开始新对局则不扣分。";

    // The score
    Score: "Score", "积分";
    ScoreDetails: "Score details", "积分详情";
    ScoreRule: "A win against the computer adds 100 points, and a loss takes 100.",
        "战胜电脑加 100 分，输给电脑扣 100 分。";
    Won: "Won", "胜";
    Lost: "Lost", "负";
    Drawn: "Drawn", "和";
    Streak: "Wins in a row", "当前连胜";
    BestStreak: "Best streak", "最长连胜";
    BetweenPeople: "Between people", "双人对局";
    AllLevels: "All levels", "合计";
    ResetScore: "Reset score…", "重置积分…";
    ResetQuestion: "Reset the score?", "确定重置积分吗？";
    ResetWarning: "The score goes back to 1000, and every win, loss and draw is forgotten. This cannot be undone.",
        "积分将恢复为 1000，所有胜负记录都会清空，且无法恢复。";
    Reset: "Reset", "重置";

    // The tabs
    Play: "Play", "下棋";
    Review: "Review", "复盘";
    Puzzles: "Puzzles", "习题";
    Progress: "Progress", "成长";

    // Help during a game
    Hint: "Hint", "提示";
    ThreatMarks: "Threat marks", "标出威胁";
    LearningMode: "Learning mode", "学习模式";
    TakeBack: "Take it back", "收回这手";
    PlayOn: "Play on", "继续下";
    FindingHint: "Looking for a hint…", "正在寻找提示…";
    CheckingMove: "Checking your move…", "正在验算这手棋…";
    GoodPoint: "good move", "好点";
    BadPoint: "bad move", "问题手";
    Unrated: "unrated game", "本局不计等级分";

    // Review
    ReviewGame: "Review game", "复盘本局";
    ReviewQuestion: "Review before the game is over?", "对局尚未结束，要复盘吗？";
    ReviewIsHelp: "That counts as help, so this game will not change your rating. It still counts for the score.",
        "这算作借助帮助，本局将不计等级分，但仍计积分。";
    Verdicts: "Verdicts", "点评";
    Explore: "Explore", "研究";
    SetUpPosition: "Set up", "摆棋";
    Chances: "Winning chances", "胜率";
    ChancesGraph: "Graph of winning chances", "胜率走势图";
    ReviewProgress: "Progress of the review", "复盘进度";
    Pause: "Pause", "暂停";
    Paused: "Paused", "已暂停";
    Resume: "Resume", "继续";
    TryAgain: "Try again", "再试一次";
    NextMistake: "Next mistake", "下一处失误";
    DecidingMove: "Deciding move", "看败着";
    Solution: "Show solution", "看答案";
    BackToReview: "Back to review", "返回复盘";
    BackToGame: "Back to game", "回到实战";
    NothingToReview: "No moves to review", "还没有可复盘的棋";
    HowToReview: "Choose one of your games, or open a file. Or click the board to explore.",
        "请选择一局下过的棋或打开棋谱，也可以直接在棋盘上落子研究。";
    StartOfGame: "The start of the game", "开局";
    StepThrough: "Step through the moves, or click the graph to jump to one.", "可以逐手查看，也可以点击走势图跳到某一手。";
    NoVerdictYet: "No verdict yet", "暂无点评";
    VerdictComing: "The review is on its way.", "正在复盘，请稍候。";
    ReviewStopped: "The review was stopped before it came here.", "复盘在分析到这里之前已停止。";
    Variation: "A variation", "变化";
    VariationHasNoVerdict: "Only the game's own moves have verdicts. Explore shows the best moves from here.",
        "只有实战的着法才有点评。在“研究”中可以查看这里的推荐着法。";
    GameIsOver: "The game is over here", "此局面已终局";
    Place: "Place", "落子";
    InTurn: "In turn", "轮流";
    Erase: "Erase", "擦除";
    NextMoves: "Next", "下一手";
    EndOfLine: "End of the line", "已到最后一手";
    FindWin: "Find a forced win", "寻找必胜走法";
    StopSearching: "Searching… Stop", "正在寻找… 停止";
    SideToMove: "Side to move", "轮到";
    EmptyBoardOfSize: "Start afresh on size", "换用空棋盘";
    HowToSetUp: "Click a point to add a stone, and again to take it off. You work on a copy, so your games stay as they are.",
        "点击交叉点放上棋子，再点一次即可拿掉。摆棋用的是副本，不会改动你的对局。";
    ClearBoard: "Clear the board", "清空棋盘";

    // Puzzles
    Practise: "Practise", "练习";
    Lesson: "Lesson", "入门课";
    FiveMinutes: "Five-minute lesson", "五分钟入门课";
    LessonDone: "Lesson completed", "入门课已完成";
    NextStep: "Next step", "下一步";
    NextPuzzle: "Next puzzle", "下一题";
    PlayAGame: "Play a game", "去下一局";
    Topic: "Topic", "题型";
    AllTopics: "All topics", "全部题型";
    OwnMistakes: "Your own mistakes", "我的错题";
    FromYourGame: "From a game of yours", "本题出自你的对局";
    NoPuzzlesYet: "No puzzles here yet", "这里还没有习题";
    HowToGetPuzzles: "Review a game that you played. Its missed wins and losing moves come back here as puzzles.",
        "复盘一局自己下过的棋，其中的漏杀和败着就会成为这里的习题。";
    PuzzleRating: "Puzzle rating", "解题等级分";
    Solved: "Solved", "已解";
    InARow: "In a row", "连对";

    // Progress
    Rating: "Rating", "等级分";
    History: "History", "走势";
    NoScoreHistory: "Finish a game against the computer to start the graph", "与电脑下完一局，这里就会出现走势图";
    NoRatingHistory: "The graph starts after two rated games", "下完两局计等级分的棋，这里就会出现走势图";
    YourEqual: "An opponent of your strength", "与你棋力相当的对手";
    RatingRule: "Your rating comes from games against the computer with no undo or help. A “~” means it is still settling.",
        "等级分来自不悔棋、不借助帮助的人机对局。尚未稳定时只是约数。";
    LevelFollows: "The level follows your rating.", "等级随你的等级分自动调整。";
    YourGames: "Your games", "我的对局";
    ReadingGames: "Reading your games", "正在读取对局";
    NoGamesYet: "Every game you finish is kept here", "下完的每一局都会保存在这里";

    // Setting up
    Opponent: "Opponent", "对手";
    Friend: "A friend", "朋友";
    Level: "Level", "等级";
    YourColour: "You play", "你执";
    Alternate: "Alternate", "轮流";
    BoardSize: "Board size", "棋盘大小";
    Smaller: "Smaller board", "缩小棋盘";
    Larger: "Larger board", "扩大棋盘";
    Rule: "Rule", "规则";
    Start: "Start game", "开始对局";
    Cancel: "Cancel", "取消";
    Close: "Close", "关闭";

    // Openings and clocks
    OpeningAndClock: "Opening and clock", "开局规则与计时";
    PlayersAndBoard: "Players and board", "对手与棋盘";
    Opening: "Opening", "开局规则";
    First: "First", "开局方";
    Second: "Second", "应对方";
    FirstPlayer: "First player", "开局方";
    SecondPlayer: "Second player", "应对方";
    BarredPoint: "barred by the opening rule", "开局规则不允许";
    Clock: "Clock", "计时";
    ForTheGame: "For the game", "每局限时";
    ForEachMove: "For each move", "每手限时";
    Time: "Time", "时间";
    Increment: "Increment", "每手加秒";
    NoClockExplained: "Think as long as you like.", "想多久都可以。";
    GameClockExplained: "Each player has this time for the whole game, and gains the increment after each move. Whoever runs out loses.",
        "双方各有这么多时间下完整局，每下一手另有加秒。超时判负。";
    MoveClockExplained: "Each move has this time, and what is left of it is not kept. Whoever runs out loses.",
        "每一手都须在此时间内下出，剩余时间不累计。超时判负。";
    PauseGame: "Pause the game", "暂停对局";
    NobodyMoves: "Nobody moves, and no clock runs.", "双方都不落子，计时也已停止。";

    // Other engines
    Engines: "Other engines", "其他引擎";
    Engine: "Engine", "引擎";
    Watch: "Watch", "观战";
    PlayIt: "Play", "对弈";
    Remove: "Remove", "移除";
    Players: "Players", "对弈双方";
    AboutEngines: "Add any program that speaks the Gomocup protocol; its name usually starts with pbrain. It runs on your computer, so add only one that you trust.",
        "可以添加任何支持 Gomocup 协议的程序，其文件名通常以 pbrain 开头。它会在你的电脑上运行，请只添加可信的程序。";
    NoEngines: "No engines yet", "还没有添加引擎";
    AddEngine: "Add an engine…", "添加引擎…";
    ChooseEngine: "Add an engine", "添加引擎";
    Add: "Add", "添加";
    TryingEngine: "Trying the engine out…", "正在测试引擎…";
    EngineTime: "Time for a move, in a game with no clock", "不计时对局中引擎的每手用时";
    NoPointsAtStake: "This game does not count for the score.", "本局不计积分。";
    EngineFailed: "The engine has stopped", "引擎已停止";
    RestartEngine: "Restart the engine", "重启引擎";

    // Files
    SavePicture: "Save a picture of the board", "把棋盘保存为图片";
    Format: "Format", "格式";
    Sgf: "SGF", "SGF";
    Psq: "Piskvork .psq", "Piskvork .psq";
    MoveText: "Move text", "着法文本";
    ChooseGame: "Choose a game", "选择对局";
    GamesOfFile: "Games in the file", "文件中的对局";
    Assumed: "What was assumed", "读取时的推断";
    OpeningFile: "Opening…", "正在打开…";
    Saving: "Saving…", "正在保存…";
    NoPicture: "The picture could not be drawn.", "无法生成图片。";
    MovesCopied: "The moves are copied.", "棋谱已复制。";
    DropToOpen: "Drop the file to open it", "松开即可打开棋谱";
    Notes: "Notes", "注解";
    NoComment: "No comment on this move.", "这手棋没有注解。";
    OpenGame: "Open a game", "打开棋谱";
    SaveGame: "Save the game", "保存棋谱";
    Open: "Open", "打开";
    Save: "Save", "保存";
    Replace: "Replace", "替换";
    FileName: "File name or path", "文件名或路径";
    ParentFolder: "Parent folder", "上级文件夹";
    Browse: "Browse…", "浏览…";
    NoGamesHere: "Nothing to choose in this folder", "此文件夹中没有可选的文件";
    FileExists: "A file of that name exists. Replace it?", "已有同名文件，要替换吗？";
    NoSystemDialog: "The system has no file dialog. Use the list, or type a path.",
        "系统没有文件对话框，请从列表中选择或输入路径。";

    // Help
    HowToPlay: "How to play", "怎么玩";
    Rules: "Rules", "规则";
    Keyboard: "Keyboard", "键盘";
    About: "About", "关于";
    HelpGoal: "Two players take turns to put a stone where two lines cross. Black goes first, and stones never move. The first to make an unbroken row of five wins: across, down or diagonally. If the board fills up first, the game is a draw.",
        "两人轮流把棋子下在棋盘的交叉点上，黑方先行，落子后不再移动。谁先在横、竖或斜线上连成五子，谁就获胜。棋盘下满仍未分胜负，则为和棋。";
    Five: "Five", "五连";
    HelpFive: "Five in a row wins the game.", "连成五子，赢得对局。";
    Four: "Four", "冲四";
    HelpFour: "One move from five. Block it at once.", "差一手成五，必须马上挡。";
    OpenThree: "Open three", "活三";
    HelpOpenThree: "Block it now, or it becomes a four with two open ends.", "要及时阻挡，否则会变成挡不住的活四。";
    HelpTip: "To win, look for a move that makes two threats at once: your opponent can block only one. Undo takes a move back, and clicking in the move list lets you look at any earlier position.",
        "取胜的诀窍是一手棋同时形成两个威胁，对手只能挡住一个。下错了可以悔棋；点击棋谱可以回看之前的任何局面。";
    KeyArrows: "Move around the board", "在棋盘上移动";
    KeyPlace: "Place a stone", "落子";
    KeyTab: "Go to the next control", "切换到下一个控件";
    KeyEscape: "Back to the board", "回到棋盘";
    KeyMenu: "Open the menus", "打开菜单";
    AboutGomoku: "Five in a row, against a friend or the computer.\nFree software, under the MIT or Apache 2.0 licence.",
        "与朋友或电脑对弈的五子棋。\n自由软件，采用 MIT 或 Apache 2.0 许可证。";
    AboutFonts: "The text is set in Inter and Noto Sans CJK, under the SIL Open Font License 1.1.",
        "界面字体为 Inter 和 Noto Sans CJK，采用 SIL 开放字体许可证 1.1。";
    AboutData: "Your score, settings and current game are kept in:", "积分、设置和当前对局保存在：";
}
