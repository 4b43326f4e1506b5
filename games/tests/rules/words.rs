//! A terse way for tests to state a definition. It checks nothing.
//!
//! Semicolons part the clauses. The first is the board: `3x4`, `hex 3x3`, `ring 13`, or rows parted
//! by spaces. `lines 0-1 1>2` joins points by their index.

use games::rules::*;

pub fn define(text: &str) -> Definition {
    let mut clauses = text.split(';').map(str::trim);
    let mut definition = board(clauses.next().unwrap());
    for clause in clauses {
        let (key, rest) = clause.split_once(' ').unwrap_or((clause, ""));
        let items = rest.split(',').map(|item| item.split_whitespace().collect::<Vec<_>>());
        match key {
            "lines" => {
                definition.layout.shape = Shape::Lines;
                definition.layout.lines = rest.split_whitespace().map(line).collect();
            }
            "shared" => definition.is_shared = true,
            "solo" => definition.is_solo = true,
            "hand" => definition.in_hand = number(rest),
            "X" => definition.motions[0] = items.map(|words| motion(&words)).collect(),
            "O" => definition.motions[1] = items.map(|words| motion(&words)).collect(),
            "move" => {
                let motions: Vec<_> = items.map(|words| motion(&words)).collect();
                definition.motions = [motions.clone(), motions];
            }
            "capture" => definition.captures = items.map(|words| capture(&words)).collect(),
            "win" => definition.wins = items.map(|words| goal(&words)).collect(),
            "lose" => definition.losses = items.map(|words| goal(&words)).collect(),
            "within" => definition.bans.push(Ban::WinWithin(number(rest))),
            "first" => {
                let (row, column) = pair(rest, ',');
                definition.bans.push(Ban::First(row - 1, column - 1));
            }
            _ => panic!("{clause}"),
        }
    }
    definition
}

pub fn piece(mark: char) -> Option<Piece> {
    "XO*".find(mark).map(|index| [Piece::X, Piece::O, Piece::Shared][index])
}

fn number(text: &str) -> u8 {
    text.parse().unwrap()
}

fn pair(text: &str, between: char) -> (u8, u8) {
    let (first, second) = text.split_once(between).unwrap();
    (number(first), number(second))
}

fn board(text: &str) -> Definition {
    let (shape, text) = match text.split_once(' ') {
        Some(("hex", rest)) => (Shape::Hex, rest),
        Some(("ring", rest)) => (Shape::Ring, rest),
        _ => (Shape::Cells, text),
    };
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        let (rows, columns) =
            if shape == Shape::Ring { (1, number(text)) } else { pair(text, 'x') };
        return Definition::new(Layout::full(shape, rows, columns));
    }
    let rows: Vec<&str> = text.split_whitespace().collect();
    let mut layout = Layout::full(shape, rows.len() as u8, rows[0].len() as u8);
    let mark = |&(row, column): &(u8, u8)| rows[row as usize].as_bytes()[column as usize] as char;
    layout.points.retain(|point| mark(point) != '#');
    let start = layout.points.iter().map(|point| piece(mark(point))).collect();
    Definition { start, ..Definition::new(layout) }
}

fn line(text: &str) -> Line {
    let is_one_way = text.contains('>');
    let (from, to) = pair(text, if is_one_way { '>' } else { '-' });
    Line { from, to, is_one_way }
}

fn directions(words: &[&str]) -> Directions {
    let arrows = "↑↗→↘↓↙←↖".chars().enumerate();
    let stated = arrows.filter(|&(_, arrow)| words.iter().any(|word| word.contains(arrow)));
    Directions {
        forward: words.contains(&"forward"),
        diagonally_forward: words.contains(&"diagonally"),
        arrows: stated.map(|(index, _)| 1 << index).sum(),
    }
}

fn motion(words: &[&str]) -> Motion {
    match words {
        ["place"] => Motion::Place { rows: 1, columns: 1 },
        ["place", size] => {
            let (rows, columns) = pair(size, 'x');
            Motion::Place { rows, columns }
        }
        ["run", length] => Motion::PlaceRun(number(length)),
        ["drop"] => Motion::Drop,
        ["bite"] => Motion::Bite,
        ["step", ..] => Motion::Step(directions(words)),
        ["slide", ..] => Motion::Slide(directions(words)),
        ["jump", ..] => Motion::Jump(directions(words)),
        _ => panic!("{words:?}"),
    }
}

fn capture(words: &[&str]) -> Capture {
    match words[0] {
        "land" => Capture::Land(directions(words)),
        "jump" => Capture::Jump(directions(words)),
        "sandwich" => Capture::Sandwich(directions(words)),
        _ => panic!("{words:?}"),
    }
}

fn goal(words: &[&str]) -> Goal {
    match words {
        ["line", length] => Goal::Line(number(length)),
        ["leave", most] => Goal::Leave(number(most)),
        ["reach"] => Goal::Reach,
        ["connect"] => Goal::Connect,
        ["last"] => Goal::Last,
        ["swap"] => Goal::Swap,
        _ => panic!("{words:?}"),
    }
}

pub const TICTACTOE: &str = "3x3; move place; win line 3";
pub const WELL_GONU: &str = "O#O #.# X#X; lines 0-1 0-2 1-2 0-3 2-3 2-4 3-4; move step";
pub const PUMPKIN_GONU: &str = "OOO #.# ... #.# XXX; move step;
    lines 0>1 2>1 1>3 3-4 3-5 3-6 4-5 5-6 4-7 5-7 6-7 9>7 8>9 10>9";
pub const LINE_GONU: &str = "OOOO .... .... XXXX; move step; capture sandwich; win leave 1;
    lines 0-1 1-2 2-3 4-5 5-6 6-7 8-9 9-10 10-11 12-13 13-14 14-15
          0-4 1-5 2-6 3-7 4-8 5-9 6-10 7-11 8-12 9-13 10-14 11-15";
pub const MORRIS: &str = "3x3; hand 3; move step; win line 3;
    lines 0-1 1-2 3-4 4-5 6-7 7-8 0-3 1-4 2-5 3-6 4-7 5-8 0-4 2-4 4-6 4-8";
pub const HEXAPAWN: &str = "OOO ... XXX; move step forward; capture land diagonally; win reach";
pub const CHOMP: &str = "4x7; move bite; lose last";
pub const DOMINEERING: &str = "4x4; shared; X place 2x1; O place 1x2";
pub const FROGS: &str = "XXX.OOO; solo; move step forward, jump forward; win swap";
pub const PEGS: &str = "####.#### ###*#*### ##*#*#*## #*#*#*#*# *#*#*#*#*;
    solo; capture jump; win leave 1;
    lines 1-2 3-4 4-5 6-7 7-8 8-9 10-11 11-12 12-13 13-14
          0-1 1-3 2-4 3-6 4-7 5-8 6-10 7-11 8-12 9-13
          0-2 1-4 2-5 3-7 4-8 5-9 6-11 7-12 8-13 9-14";
pub const FOUR_IN_A_ROW: &str = "4x4; move place; win line 4";
pub const CONNECT_FOUR_4X5: &str = "4x5; move drop; win line 4";
pub const CONNECT_FOUR_6X7: &str = "6x7; move drop; win line 4";
