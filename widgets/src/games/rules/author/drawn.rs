//! A board as an author draws it: points, and the lines between them.

use crate::author::{Problem, tidy};
use games::rules::{Layout, Line, MAX_POINTS, MAX_SIDE, Piece, Point, Shape};
use messages::tr;

/// What people type for each mark, besides the mark itself.
const SPELLINGS: [(char, &str); 13] = [
    ('X', "x●×⚫"),
    ('O', "o○◯ㅇ⚪"),
    ('.', "·•ㆍ∙・□"),
    ('*', "★☆※"),
    ('#', "■"),
    ('-', "ㅡ─━"),
    ('|', "ㅣ│┃"),
    ('/', "╱"),
    ('\\', "₩￦╲"),
    ('>', "→"),
    ('<', "←"),
    ('^', "↑"),
    ('v', "V↓"),
];

const POINTS: &str = "XO.*#";

/// A way that lines run from a point: its step, its plain mark, and those that go only along it and
/// only against it.
type Way = ((isize, isize), char, [Option<char>; 2]);

const WAYS: [Way; 4] = [
    ((0, 1), '-', [Some('>'), Some('<')]),
    ((1, 0), '|', [Some('v'), Some('^')]),
    ((1, 1), '\\', [None; 2]),
    ((1, -1), '/', [None; 2]),
];

/// A board and what stands on it.
pub struct Drawn {
    pub layout: Layout,
    pub pieces: Vec<Option<Piece>>,
}

/// One row of a picture in plain marks, and its line in the block.
struct Row {
    line: usize,
    marks: Vec<char>,
}

fn plain(typed: char) -> Option<char> {
    let known = SPELLINGS.iter().find(|(mark, others)| *mark == typed || others.contains(typed));
    known.map(|known| known.0).or((typed == ' ').then_some(' '))
}

/// Whether `text` is made of a picture's marks alone, with a point among them.
pub fn is_row(text: &str) -> bool {
    let marks: Option<String> = tidy(text).chars().map(plain).collect();
    marks.is_some_and(|marks| marks.contains(|mark| POINTS.contains(mark)))
}

fn read_row(line: usize, text: &str) -> Result<Row, Problem> {
    // Tidying trims, and the spaces before a row say where its points are.
    let marks =
        tidy(&format!("|{text}")).chars().skip(1).map(|typed| plain(typed).ok_or(typed)).collect();
    let unknown = |typed| {
        let fix = match typed {
            '0' => tr!("write the letter `O`, or `.` for an empty point"),
            _ => tr!(
                "draw with `X`, `O`, `.`, `*` and `#`, and lines with `-`, `|`, `/` and `\\`; a rule is `key: value`"
            ),
        };
        Problem::new(tr!("`{typed}` is no mark of a board", typed), fix).on_line(line)
    };
    Result::map(marks, |marks| Row { line, marks }).map_err(unknown)
}

/// Reads the `rows` of a picture, each with its line. With no lines it has this `shape`.
pub fn read(rows: &[(usize, &str)], shape: Shape) -> Result<Drawn, Problem> {
    let mut rows: Vec<_> =
        rows.iter().map(|&(line, text)| read_row(line, text)).collect::<Result<_, _>>()?;
    let has_lines =
        rows.iter().flat_map(|row| &row.marks).any(|&it| it != ' ' && !POINTS.contains(it));
    if !has_lines {
        rows.iter_mut().for_each(|row| row.marks.retain(|&mark| mark != ' '));
        require_even(&rows)?;
    }
    let at = |row: &Row, index| {
        let places = row.marks.iter().enumerate().filter(|(_, mark)| POINTS.contains(**mark));
        Vec::from_iter(places.map(|(column, &mark)| (index, column, mark)))
    };
    let places: Vec<(usize, usize, char)> =
        rows.iter().zip(0..).flat_map(|(row, index)| at(row, index)).collect();
    let held = |along: fn(&(usize, usize, char)) -> usize| {
        Vec::from_iter(std::collections::BTreeSet::from_iter(places.iter().map(along)))
    };
    let (row_indices, column_indices) = (held(|place| place.0), held(|place| place.1));
    let points: Vec<_> = places.iter().copied().filter(|place| place.2 != '#').collect();
    if points.len() > MAX_POINTS || row_indices.len().max(column_indices.len()) > MAX_SIDE.into() {
        return Err(too_large().on_line(rows[0].line));
    }
    let rank = |indices: &[usize], index| indices.partition_point(|&other| other < index) as u8;
    let layout = Layout {
        shape: if has_lines { Shape::Lines } else { shape },
        rows: row_indices.len() as u8,
        columns: column_indices.len() as u8,
        points: points
            .iter()
            .map(|it| (rank(&row_indices, it.0), rank(&column_indices, it.1)))
            .collect(),
        lines: if has_lines { trace(&rows, &points)? } else { Vec::new() },
    };
    let piece = |mark| {
        [('X', Piece::X), ('O', Piece::O), ('*', Piece::Shared)].into_iter().find(|it| it.0 == mark)
    };
    Ok(Drawn { layout, pieces: points.iter().map(|point| piece(point.2).map(|it| it.1)).collect() })
}

pub fn too_large() -> Problem {
    Problem::new(
        tr!("this board is too large"),
        tr!(
            "use at most {most} points, in at most {side} rows and columns",
            most = MAX_POINTS,
            side = MAX_SIDE
        ),
    )
}

fn require_even(rows: &[Row]) -> Result<(), Problem> {
    let usual = rows.first().map_or(0, |row| row.marks.len());
    let Some(odd) = rows.iter().find(|row| row.marks.len() != usual) else { return Ok(()) };
    let message = tr!(
        "this row has {count} cells, but the first has {usual}",
        count = odd.marks.len(),
        usual
    );
    let fix = tr!("make the rows equally long, with `#` where there is no cell");
    Err(Problem::new(message, fix).on_line(odd.line))
}

/// Follows each line from the point at its top or its left. A mark that none of them passes is loose.
fn trace(rows: &[Row], points: &[(usize, usize, char)]) -> Result<Vec<Line>, Problem> {
    let mark = |(row, column): (usize, usize)| rows.get(row)?.marks.get(column).copied();
    let (mut lines, mut passed) = (Vec::new(), std::collections::HashSet::new());
    for (from, start) in points.iter().enumerate() {
        for (step, plain, arrows) in WAYS {
            let next = |&(row, column): &(usize, usize)| {
                Some((row.checked_add_signed(step.0)?, column.checked_add_signed(step.1)?))
            };
            // Only a row has spaces between its marks.
            let is_on_line =
                |it| it == plain || arrows.contains(&Some(it)) || it == ' ' && step.0 == 0;
            let ahead = std::iter::successors(next(&(start.0, start.1)), next);
            let way: Vec<_> =
                ahead.take_while(|&place| mark(place).is_some_and(is_on_line)).collect();
            let end =
                way.last().and_then(next).filter(|_| way.iter().any(|&it| mark(it) != Some(' ')));
            let Some(to) = points.iter().position(|point| Some((point.0, point.1)) == end) else {
                continue;
            };
            let [along, against] =
                arrows.map(|arrow| arrow.is_some() && way.iter().any(|&it| mark(it) == arrow));
            let (from, to) = if against && !along { (to, from) } else { (from, to) };
            lines.push(Line { from: from as Point, to: to as Point, is_one_way: along != against });
            passed.extend(way);
        }
    }
    for (row, index) in rows.iter().zip(0..) {
        let is_loose = |&(column, mark): &(usize, &char)| {
            *mark != ' ' && !POINTS.contains(*mark) && !passed.contains(&(index, column))
        };
        if let Some((column, mark)) = row.marks.iter().enumerate().find(is_loose) {
            let message = tr!(
                "the `{mark}` at character {column} does not join two points",
                mark,
                column = column + 1
            );
            let fix = tr!(
                "line it up with a point at each end, counting one space for each character, or remove it"
            );
            return Err(Problem::new(message, fix).on_line(row.line));
        }
    }
    Ok(lines)
}
