//! A game written back as the lines of its definition, in Korean.

use super::vocabulary::ARROWS;
use crate::games::rules::geometry::step;
use crate::games::rules::invention::{Invention, NAME, letter, notation};
use crate::link::{field, unseal};
use games::rules::{Ban, Capture, Definition, Directions, Goal, Layout, Motion, Shape};

fn directed(word: &str, directions: Directions) -> String {
    let mut words = vec![word.to_string()];
    words.extend(directions.forward.then(|| "앞".into()));
    words.extend(directions.diagonally_forward.then(|| "대각선앞".into()));
    words.extend(
        (0..8).filter(|bit| directions.arrows >> bit & 1 == 1).map(|bit| ARROWS[bit].into()),
    );
    words.join(" ")
}

fn motion(motion: &Motion) -> String {
    match *motion {
        Motion::Place { rows: 1, columns: 1 } => "놓기".into(),
        Motion::Place { rows, columns } => format!("놓기 {rows}x{columns}"),
        Motion::PlaceRun(count) => format!("놓기 {count}"),
        Motion::Drop => "떨어뜨리기".into(),
        Motion::Step(directions) => directed("한 칸", directions),
        Motion::Slide(directions) => directed("여러 칸", directions),
        Motion::Jump(directions) => directed("넘기", directions),
        Motion::Bite => "베어 먹기".into(),
    }
}

fn capture(capture: &Capture) -> String {
    match *capture {
        Capture::Land(directions) => directed("밟기", directions),
        Capture::Jump(directions) => directed("넘기", directions),
        Capture::Sandwich(directions) => directed("끼우기", directions),
    }
}

fn goal(goal: &Goal) -> String {
    match *goal {
        Goal::Line(length) => format!("한 줄 {length}"),
        Goal::Reach => "끝줄".into(),
        Goal::Connect => "잇기".into(),
        Goal::Leave(count) => format!("{count}개 남기기"),
        Goal::Last => "마지막 수".into(),
        Goal::Swap => "자리 바꾸기".into(),
    }
}

fn ban(ban: &Ban) -> String {
    match *ban {
        Ban::WinWithin(moves) => format!("{moves}수 안에 이기기"),
        Ban::First(row, column) => format!("첫 수 {},{}", row + 1, column + 1),
    }
}

/// The picture of a board with lines, unless characters can't draw it, as where two lines cross.
fn with_lines(Definition { layout, start, .. }: &Definition) -> Option<Vec<String>> {
    let mut rows =
        vec![vec![' '; 2 * usize::from(layout.columns) - 1]; 2 * usize::from(layout.rows) - 1];
    for (&(row, column), &piece) in layout.points.iter().zip(start) {
        rows[2 * usize::from(row)][2 * usize::from(column)] = letter(piece);
    }
    for line in &layout.lines {
        let (down, across) = step(layout, line.from, line.to);
        let mark = match (down.signum(), across.signum(), line.is_one_way) {
            _ if down != 0 && across != 0 && (down.abs() != across.abs() || line.is_one_way) => {
                return None;
            }
            (0, _, false) => '-',
            (_, 0, false) => '|',
            (0, way, true) => {
                if way > 0 {
                    '>'
                } else {
                    '<'
                }
            }
            (way, 0, true) => {
                if way > 0 {
                    'v'
                } else {
                    '^'
                }
            }
            (down, across, _) => {
                if down == across {
                    '\\'
                } else {
                    '/'
                }
            }
        };
        let (row, column) = layout.points[usize::from(line.from)];
        for distance in 1..2 * down.abs().max(across.abs()) {
            let at =
                |start: u8, way: i32| (2 * i32::from(start) + distance * way.signum()) as usize;
            let place = &mut rows[at(row, down)][at(column, across)];
            *place = Some(mark).filter(|_| *place == ' ')?;
        }
    }
    // Only rows and columns that hold something count, so one that is all holes must show them.
    for (row, column) in
        (0..layout.rows).flat_map(|row| (0..layout.columns).map(move |it| (row, it)))
    {
        let is_bare = layout.points.iter().all(|it| it.0 != row)
            || layout.points.iter().all(|it| it.1 != column);
        let place = &mut rows[2 * usize::from(row)][2 * usize::from(column)];
        if is_bare && *place == ' ' {
            *place = '#';
        }
    }
    Some(rows.into_iter().map(|row| String::from_iter(row).trim_end().into()).collect())
}

/// The lines that define `invention`, unless its board can't be drawn in characters.
pub fn lines(invention: &Invention) -> Option<Vec<String>> {
    let definition = &invention.definition;
    let Layout { shape, rows, columns, ref points, .. } = definition.layout;
    let is_whole = points.len() == usize::from(rows) * usize::from(columns);
    let is_empty = is_whole && definition.start.iter().all(Option::is_none);
    let mut lines = match shape {
        Shape::Lines => with_lines(definition).filter(|_| !definition.layout.lines.is_empty())?,
        _ if is_empty => Vec::new(),
        _ => notation(&definition.layout, &definition.start).split('/').map(String::from).collect(),
    };
    let mut add = |key: &str, words: Vec<String>| {
        lines.extend((!words.is_empty()).then(|| format!("{key}: {}", words.join(", "))));
    };
    let board = match shape {
        Shape::Hex => Some(format!("육각 {rows}x{columns}")),
        Shape::Ring => Some(format!("고리 {columns}")),
        Shape::Cells if is_empty => Some(format!("{rows}x{columns}")),
        Shape::Cells | Shape::Lines => None,
    };
    add("판", Vec::from_iter(board));
    if invention.is_free {
        add("움직임", vec!["자유".into()]);
        return Some(lines);
    }
    add("인원", Vec::from_iter(definition.is_solo.then(|| "1".into())));
    let in_hand = (definition.in_hand > 0).then(|| definition.in_hand.to_string());
    add("말", in_hand.into_iter().chain(definition.is_shared.then(|| "공용".into())).collect());
    let [x, o] =
        definition.motions.each_ref().map(|motions| Vec::from_iter(motions.iter().map(motion)));
    if x == o {
        add("움직임", x);
    } else {
        add("X 움직임", x);
        add("O 움직임", o);
    }
    add("잡기", definition.captures.iter().map(capture).collect());
    add("승리", definition.wins.iter().map(goal).collect());
    add("패배", definition.losses.iter().map(goal).collect());
    add("금지", definition.bans.iter().map(ban).collect());
    Some(lines)
}

/// The name and the lines of the definition in a lab's or a board's link.
pub fn fence_of_link(fragment: &str) -> Option<(String, Vec<String>)> {
    let fields = unseal(fragment).filter(|fields| field(fields, "g") == Some(NAME))?;
    let (invention, _) = Invention::decode(field(fields, "p")?)?;
    Some((invention.name.clone(), lines(&invention)?))
}
