//! The games that come defined, in the words that an author would use.

/// Each game's names, of which readers see the first, and its lines.
pub const BUILT_IN: &[(&[&str], &str)] = &[
    (
        &["우물고누", "well-gonu"],
        r"
O---O
|\ /
| .
|/ \
X---X
move: step
ban: win within 1",
    ),
    (
        &["호박고누", "pumpkin-gonu"],
        r"
O>O<O
  v
  .
 /|\
.-.-.
 \|/
  .
  ^
X>X<X
move: step",
    ),
    (
        &["네줄고누", "line-gonu"],
        r"
O-O-O-O
| | | |
.-.-.-.
| | | |
.-.-.-.
| | | |
X-X-X-X
move: step
capture: sandwich
win: leave 1",
    ),
    (
        &["초콜릿 게임", "chomp", "촘프"],
        r"
board: 4x7
move: bite
lose: last",
    ),
    (
        &["크램", "cram"],
        r"
board: 4x4
pieces: shared
move: place 2",
    ),
    (
        &["꽃잎 따기", "petals", "꽃잎"],
        r"
board: ring 13
pieces: shared
move: place 1, place 2",
    ),
    (
        &["헥스", "hex"],
        r"
board: hex 4x4
move: place
win: connect",
    ),
    (
        &["사목", "connect-four", "connect4", "커넥트 포"],
        r"
board: 6x7
move: drop
win: line 4",
    ),
    (
        &["헥사폰", "hexapawn"],
        r"
OOO
...
XXX
move: step forward
capture: land diagonally-forward
win: reach",
    ),
    (
        &["개구리 뛰기", "frogs", "개구리", "개구리 퍼즐"],
        r"
XXX.OOO
players: 1
move: step forward, jump forward
win: swap",
    ),
    (
        &["삼각 페그", "pegs", "페그"],
        r"
        .
       / \
      *---*
     / \ / \
    *---*---*
   / \ / \ / \
  *---*---*---*
 / \ / \ / \ / \
*---*---*---*---*
players: 1
capture: jump
win: leave 1",
    ),
];
