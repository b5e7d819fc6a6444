//! The search's margins and reductions, kept together so that `gomoku-dev spsa` can tune them.

/// One ply of depth. Reductions come in fractions of it.
pub const PLY: i32 = 64;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, step $step:expr;)*) => {
        #[derive(Clone, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "dev-tools")]
        impl Tuning {
            /// Each number's name and place, and a change to it that games can notice.
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// Half the width of the first window around the last iteration's score.
    aspiration = 20, step 10;
    /// The tables' estimate serves when it lies this far outside the window, and `rough` for each
    /// ply left.
    rough_base = 520, step 100;
    rough = 84, step 40;
    /// A node is cut when its estimate beats beta by this, and `futility` for each ply left.
    futility_base = 2, step 25;
    futility = 72, step 15;
    /// Added to that margin while the other side threatens an open four or a four-three.
    futility_threatened = 120, step 40;
    /// A node whose estimate is this far below alpha looks for a win by fours, and tries nothing else.
    razor_base = 66, step 30;
    razor = 112, step 25;
    /// How much each of those two margins follows the network's doubt about its estimate.
    futility_doubt = 60, step 14;
    razor_doubt = 60, step 14;
    /// Moves searched at a node, in sixteenths: a base, and more for each ply and its square.
    count_base = 34, step 16;
    count = 17, step 8;
    count_square = 3, step 2;
    /// The network scores only the moves that the tables put within this of their best.
    shortlist_base = 62, step 12;
    shortlist = 8, step 4;
    /// Moves whose score is further than this behind the best one's are skipped.
    gap_base = 33, step 10;
    gap = 10, step 4;
    /// The depth used up by the block of a four, by an answer to a three or a threatened
    /// four-three, and by making a four or a three.
    block_cost = 16, step 12;
    answer_cost = 38, step 12;
    four_cost = 26, step 14;
    three_cost = 50, step 12;
    /// Reductions of later moves: by the logarithms of depth and rank, and by the gap in score.
    late = 19, step 5;
    late_gap = 23, step 6;
    /// The same two at the root.
    root_late = 14, step 5;
    root_gap = 20, step 8;
    /// Further reductions: at a node expected to cut, when the estimate has fallen since the
    /// mover's last turn, and for a four that only delays a three.
    cut_reduction = 20, step 24;
    falling_reduction = 22, step 20;
    delay_reduction = 48, step 40;
    /// Less reduction on the principal variation.
    principal_relief = 65, step 24;
    /// The depth given up by a node with no entry in the transposition table.
    unknown_reduction = 36, step 20;
    /// A stored move is extended when all others fall short of it by this for each ply.
    singular_margin = 10, step 4;
    singular_extension = 47, step 20;
    singular_depth = 368, step 80;
    /// What a full history of cut-offs, and being the last refutation, add to a move's score.
    history = 21, step 10;
    refutation = 15, step 8;
}

impl Tuning {
    /// How far a move's score may lie behind the likeliest move's, with `depth` left.
    pub(super) fn widest_gap(&self, depth: i32) -> i32 {
        self.gap_base + self.gap * depth / PLY
    }
}
