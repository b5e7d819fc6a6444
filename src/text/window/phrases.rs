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
    View: "View", "视图";
    Help: "Help", "帮助";
    NewGame: "New game", "新对局";
    SetUp: "Set up…", "设置…";
    SetUpGame: "Set up a game…", "设置新对局…";
    OpenFile: "Open…", "打开…";
    SaveFile: "Save…", "保存…";
    Undo: "Undo", "悔棋";
    Redo: "Redo", "重做";
    UnlimitedUndo: "Unlimited undo", "不限悔棋次数";
    MoveNow: "Move now", "立即落子";
    Resign: "Resign", "认输";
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

    // Files
    OpenGame: "Open a game", "打开棋谱";
    SaveGame: "Save the game", "保存棋谱";
    Open: "Open", "打开";
    Save: "Save", "保存";
    Replace: "Replace", "替换";
    FileName: "File name or path", "文件名或路径";
    ParentFolder: "Parent folder", "上级文件夹";
    Browse: "Browse…", "浏览…";
    NoGamesHere: "No saved games in this folder", "此文件夹中没有棋谱";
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
