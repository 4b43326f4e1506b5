//! What a defined game's board says.

use super::game::Defined;
use super::invention::{place_noun, point_name, point_of, points, spot_of};
use super::picture::Look;
use super::sentences;
use super::solving::shared;
use crate::game::{Advice, Analysis, Hint, Outcome, Rules, Spot, Value, Words};
use games::rules::{Motion, Move};
use korean::Particle;

impl Defined {
    /// What `played` is worth to its mover and how long the game then lasts, in a small game.
    fn worth_of(&self, played: Move) -> Option<(Value, u32)> {
        let after = self.ready.small_table()?.worth(&self.ready.game.play(&self.now, played))?;
        let value = match shared(after.value) {
            Value::Win if self.is_for_two() => Value::Loss,
            Value::Loss if self.is_for_two() => Value::Win,
            value => value,
        };
        Some((value, after.plies + 1))
    }

    /// How the game ends with best play, once `found` proves that.
    pub(super) fn verdict(&self, found: &Analysis<Move>) -> Option<String> {
        let plies = |played| found.plies(played);
        let value = found.value(self.moves().len())?;
        let length = match value {
            Value::Win => found.best(value).map(plies),
            Value::Draw | Value::Loss => found.moves(value).map(plies).max(),
        }?;
        Some(match value {
            Value::Win if !self.is_for_two() => format!("여기서부터 {length}수면 풀립니다."),
            _ if !self.is_for_two() => "여기서는 어떻게 해도 풀리지 않습니다.".into(),
            Value::Draw => "서로 끝까지 잘 두면 비깁니다.".into(),
            Value::Win => format!("끝까지 잘 두면 지금 둘 차례인 쪽이 {length}수 만에 이깁니다."),
            Value::Loss => format!("끝까지 잘 두면 지금 둘 차례인 쪽이 {length}수 만에 집니다."),
        })
    }

    fn puts_down(&self) -> bool {
        self.moves().first().is_some_and(|&played| !self.moves_piece(played))
    }
}

impl Words for Defined {
    fn title(&self) -> &str {
        &self.ready.invention.name
    }

    fn sides(&self) -> [&str; 2] {
        let definition = self.definition();
        let are_alike = definition.motions[0] == definition.motions[1];
        if sentences::shares_pieces(definition) && are_alike { ["", ""] } else { ["X", "O"] }
    }

    fn goal(&self) -> String {
        sentences::ending(self.definition())
    }

    fn how(&self) -> &str {
        let takes_two = self.moves().iter().any(|played| played.from.is_some());
        match Look::of(self.definition()) {
            Look::Chocolate => "먹을 조각을 누르세요.",
            Look::Frame => "떨어뜨릴 줄을 누르세요.",
            Look::Flower if takes_two => "딸 꽃잎의 처음과 끝을 차례로 누르세요.",
            Look::Flower => "딸 꽃잎을 누르세요.",
            Look::Plain if !self.puts_down() => "말을 누르고, 옮겨 갈 곳을 누르세요.",
            Look::Plain if takes_two => "놓을 곳의 양 끝을 차례로 누르세요.",
            Look::Plain => "놓을 곳을 누르세요.",
        }
    }

    /// A problem stands by itself on a sheet, so it tells how pieces move too.
    fn task(&self) -> String {
        let rules = sentences::all(self.definition()).join(" ");
        match self.is_for_two() {
            true => format!("{rules} {}입니다. {}를 찾아보세요.", self.turn(), self.aim().label()),
            false => format!("{rules} 가장 적은 수로 푸는 첫 수를 찾아보세요."),
        }
    }

    fn name(&self, played: Move) -> String {
        let name = |point| point_name(self.layout(), point);
        match played.from {
            Some(from) if self.moves_piece(played) => {
                format!("{} → {}", name(from), name(played.to))
            }
            Some(from) => format!("{}~{}", name(from), name(played.to)),
            None if Look::of(self.definition()) == Look::Frame => {
                format!("{}열", spot_of(self.layout(), played.to).1)
            }
            None => name(played.to),
        }
    }

    fn tell(&self, played: Move) -> String {
        let (name, effect) = (self.name(played), self.effect(played));
        let (words, verb) = match (Look::of(self.definition()), played.from) {
            (Look::Chocolate, _) => {
                (format!("{name}부터 {}조각을", effect.filled.count_ones()), ["먹어", "먹었습니다"])
            }
            (Look::Flower, _) => (format!("{name} 꽃잎을"), ["따서", "땄습니다"]),
            (Look::Frame, _) => (name + "에", ["떨어뜨려", "떨어뜨렸습니다"]),
            (_, Some(from)) if self.moves_piece(played) => {
                let to = Particle::TOWARD.attach(&point_name(self.layout(), played.to));
                (format!("{}의 말을 {to}", point_name(self.layout(), from)), ["옮겨", "옮겼습니다"])
            }
            _ => (name + "에", ["놓아", "놓았습니다"]),
        };
        match effect.captured.count_ones() {
            0 => format!("{words} {}.", verb[1]),
            count => format!("{words} {} 말 {count}개를 잡았습니다.", verb[0]),
        }
    }

    fn refuse(&self, pressed: Spot) -> String {
        let (definition, layout) = (self.definition(), self.layout());
        let Some(point) = point_of(layout, pressed) else {
            return "둘 수 없는 곳입니다.".into();
        };
        let from_here = points(layout).map(|to| Move { from: Some(point), to });
        let mut meant = from_here.chain([Move { from: None, to: point }]);
        if meant.any(|played| self.ready.game.is_banned(&self.now, played)) {
            return sentences::bans(definition).join(" ");
        }
        let piece = self.pieces()[usize::from(point)];
        let is_others =
            self.is_for_two() && piece.is_some_and(|it| it as usize == 1 - self.mover());
        let drops = definition.motions[self.mover()].contains(&Motion::Drop);
        match (Look::of(definition), piece) {
            (Look::Chocolate, _) => "이미 먹은 조각입니다.".into(),
            (Look::Flower, Some(_)) => "이미 딴 꽃잎입니다.".into(),
            _ if drops => "그 줄은 가득 찼습니다.".into(),
            (_, Some(_)) if self.puts_down() => {
                format!("이미 말이 있는 {}입니다.", place_noun(layout))
            }
            (_, None) if self.puts_down() => "그곳에는 놓을 수 없습니다.".into(),
            (_, None) => "먼저 옮길 말을 누르세요.".into(),
            _ if is_others => "상대의 말입니다. 자기 말을 누르세요.".into(),
            _ => "그 말은 지금 갈 곳이 없습니다.".into(),
        }
    }

    fn how_to_confirm(&self) -> &str {
        "같은 곳을 한 번 더 누르면 둡니다."
    }

    fn remark(&self) -> String {
        match self.ready.game.in_hand(&self.now, self.mover()) {
            0 => String::new(),
            left => format!("놓을 말이 {left}개 남았습니다."),
        }
    }

    fn hint(&self, advice: Advice<Move>) -> Hint<Move> {
        let name = advice.suggestion().map(|played| self.name(played)).unwrap_or_default();
        let plies = advice.suggestion().and_then(|played| self.worth_of(played)).map(|it| it.1);
        let text = match (advice, plies) {
            (Advice::Win(played), _) if self.play(played).is_over() && self.is_for_two() => {
                format!("‘{name}’{} 바로 이깁니다.", Particle::TOWARD.after(&name))
            }
            (Advice::Win(_), Some(plies)) if !self.is_for_two() => {
                format!("다음 수는 ‘{name}’입니다. 여기서부터 {plies}수면 풀립니다.")
            }
            (Advice::Win(_), None) if !self.is_for_two() => format!("다음 수는 ‘{name}’입니다."),
            (Advice::Win(_), Some(plies)) => format!(
                "가장 빨리 이기는 수는 ‘{name}’입니다. 상대가 아무리 버텨도 양쪽 합쳐 {plies}수 안에 이깁니다."
            ),
            (Advice::Win(_), None) => {
                format!("이기는 수는 ‘{name}’입니다. 끝까지 읽어서 확인했습니다.")
            }
            (Advice::Draw(_), _) => {
                format!("이기는 수는 없습니다. 비기는 수를 하나 들면 ‘{name}’입니다.")
            }
            (Advice::Loss, _) if !self.is_for_two() => {
                "여기서는 어떻게 해도 풀리지 않습니다. 앞으로 돌아가 보세요.".into()
            }
            (Advice::Loss, _) => "상대가 잘 두면 어디에 두어도 집니다.".into(),
            (Advice::Guess(_), _) => {
                format!("끝까지 읽지 못했습니다. 어림으로 고른 수는 ‘{name}’입니다.")
            }
        };
        Hint::new(advice.suggestion(), text)
    }

    fn nudges(&self, answer: Move) -> [String; 2] {
        let idea = match self.worth_of(answer) {
            _ if !self.is_for_two() => "그 수를 둔 뒤에도 움직일 말이 남는지 따져 보세요.".into(),
            Some((Value::Win, 1)) => "한 수로 바로 이길 수 있습니다.".into(),
            Some((Value::Win, plies)) => {
                format!("상대의 수까지 세어 {plies}수 안에 이기는 길이 있습니다.")
            }
            _ => "한 수씩 두었다고 치고, 상대의 가장 좋은 응수를 따져 보세요.".into(),
        };
        let Spot(row, column) = spot_of(self.layout(), answer.from.unwrap_or(answer.to));
        let place = match self.layout().rows {
            1 if 2 * column <= self.layout().columns => "번호가 앞쪽인 곳에서 시작합니다.".into(),
            1 => "번호가 뒤쪽인 곳에서 시작합니다.".into(),
            _ => format!("{row}행에서 시작하는 수입니다."),
        };
        [idea, place]
    }

    fn fault(&self, played: Move) -> String {
        let after = self.play(played);
        match self.worth_of(played) {
            Some((Value::Win, _)) if !self.is_for_two() => "풀 수는 있지만 수가 더 듭니다.".into(),
            Some(_) if !self.is_for_two() => "이 수 뒤에는 어떻게 해도 풀리지 않습니다.".into(),
            Some((Value::Draw, _)) => "상대가 잘 두면 비깁니다.".into(),
            Some((Value::Loss, _)) => {
                let wins = |reply| {
                    after.worth_of(reply).filter(|it| it.0 == Value::Win).map(|it| (it.1, reply))
                };
                let reply = after.moves().into_iter().filter_map(wins).min_by_key(|it| it.0);
                let name = reply.map_or(String::new(), |it| after.name(it.1));
                format!("상대가 ‘{name}’{} 이길 수 있습니다.", Particle::TOWARD.after(&name))
            }
            _ => String::new(),
        }
    }

    fn drawn(&self) -> &str {
        if self.is_repeated {
            "같은 판이 세 번 나와 비겼습니다."
        } else {
            "비겼습니다."
        }
    }

    fn result(&self, start: &Defined, moves: usize) -> String {
        let fewest = self.ready.small_table().and_then(|table| table.worth(&start.now));
        match fewest.map(|worth| moves.saturating_sub(worth.plies as usize)) {
            _ if self.outcome() != Outcome::Win(0) => {
                "더 둘 수 없습니다. 수를 무르고 다른 길을 찾아보세요.".into()
            }
            Some(0) => format!("성공입니다! {moves}수는 가장 적은 수입니다."),
            Some(extra) => format!("{moves}수 만에 풀었습니다. {extra}수 더 줄일 수 있습니다."),
            None => format!("{moves}수 만에 풀었습니다!"),
        }
    }
}
