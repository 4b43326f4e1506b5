//! The editor's solver, which knows the games that the unit defines.

use generator::part;
use generator::source::{CONFIG, Entry, Memory, Source, lossy};
use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Read;
use widgets::author::{Oracle, SiteGame};

/// What is kept from one call to the next.
#[derive(Default)]
pub struct State {
    oracle: Oracle,
    /// The games that each file defined when it was last read.
    defined: RefCell<HashMap<String, (Entry, Vec<SiteGame>)>>,
}

impl State {
    /// The solver for this unit, which may search `limit` positions, or as many as a build.
    pub fn solver(&self, unit: &Memory, limit: Option<u64>) -> &Oracle {
        let (raw_html, mut defined) = (allows_raw_html(unit), self.defined.borrow_mut());
        let mut entries = unit.list();
        entries.retain(|entry| entry.name.starts_with("content/"));
        entries.sort_by(|one, other| one.name.cmp(&other.name));
        let mut games = Vec::new();
        for entry in entries {
            let kept = defined.remove(&entry.name).filter(|kept| kept.0.stamp == entry.stamp);
            let read = || part::definitions_in(&entry.name, &bytes(unit, &entry.name), raw_html);
            let own = kept.map_or_else(read, |kept| kept.1);
            games.extend(own.iter().cloned());
            defined.insert(entry.name.clone(), (entry, own));
        }
        self.oracle.define(games);
        self.oracle.renew(limit);
        &self.oracle
    }
}

pub fn allows_raw_html(unit: &Memory) -> bool {
    part::allows_raw_html(&lossy(&bytes(unit, CONFIG)))
}

/// The file `name`, or nothing if the unit has none.
fn bytes(unit: &Memory, name: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let read = unit.open(name).and_then(|mut file| file.read_to_end(&mut bytes));
    read.map_or(Vec::new(), |_| bytes)
}
