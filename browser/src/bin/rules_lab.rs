//! The lab, in which a game is drawn and tried.

fn main() {
    browser::serve(&[widgets::games::rules::ENTRY]);
}
