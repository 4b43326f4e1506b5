//! Stopping a template that loops, before it takes all the memory or never ends.

use crate::report::counted;
use messages::Problem;
use messages::tr;
use std::cell::Cell;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use tera::{Context, Error, ErrorKind, Kwargs, State, Tera, TeraResult};

/// The largest page, in bytes.
const MAX_PAGE_BYTES: usize = 256 << 20;
/// The most bytes in all pages together.
const MAX_SITE_BYTES: u64 = 2 << 30;
/// The most numbers that all calls of `range` may give for one page.
const MAX_STEPS: usize = 1_000_000;

/// The most memory that a template may work with for one page, beside the page itself.
const MAX_WORKING_BYTES: isize = 256 << 20;

thread_local! {
    /// While this thread renders a page, the memory that the template has taken.
    static TAKEN: Cell<Option<isize>> = const { Cell::new(None) };
    /// The template that it renders.
    static RENDERING: Cell<&'static str> = const { Cell::new("") };
    /// The numbers that `range` has given for the page that this thread renders.
    static STEPS: Cell<usize> = const { Cell::new(0) };
}

/// For a program's allocator to tell of each change in the memory that a thread holds. After an
/// error the program must end, since the template can't be stopped.
#[inline]
pub fn count_memory(change: isize) -> Option<Problem> {
    let taken = TAKEN.get()?.saturating_add(change);
    TAKEN.set(Some(taken).filter(|&taken| taken <= MAX_WORKING_BYTES));
    (taken > MAX_WORKING_BYTES).then(too_much_memory)
}

#[cold]
fn too_much_memory() -> Problem {
    let message =
        tr!("a template takes over {limit} MB of memory", limit = MAX_WORKING_BYTES >> 20);
    let fix =
        tr!("look for a text that is joined to itself again and again, as in `set a = a ~ a`");
    Problem::in_file(&format!("templates/{}", RENDERING.get()), message, fix)
}

/// Tera, with a `range` that counts.
pub(super) fn engine() -> Tera {
    let mut tera = Tera::new();
    tera.register_function("range", range);
    tera
}

fn range(arguments: Kwargs, _: &State) -> TeraResult<Vec<i128>> {
    let start = arguments.get::<i128>("start")?.unwrap_or(0);
    let end = arguments.must_get::<i128>("end")?;
    let step = arguments.get::<i128>("step_by")?.unwrap_or(1);
    if step == 0 || step > 0 && start > end {
        return Err(Error::message(tr!("this `range` never reaches its end")));
    }
    let numbers: Vec<_> = std::iter::successors(Some(start), |number| number.checked_add(step))
        .take_while(|&number| if step > 0 { number < end } else { number > end })
        .take(MAX_STEPS + 1)
        .collect();
    STEPS.set(STEPS.get() + numbers.len());
    if STEPS.get() > MAX_STEPS {
        let steps = counted(MAX_STEPS, "step");
        return Err(Error::message(tr!("the loops of one page take over {steps}", steps)));
    }
    Ok(numbers)
}

/// Why a page was not rendered.
pub(super) enum Stop {
    Template(Error),
    TooLarge(Problem),
}

/// The bytes of the pages that a build has rendered.
#[derive(Default)]
pub(super) struct Rendered(AtomicU64);

impl Rendered {
    /// Renders one more page.
    pub fn add(
        &self,
        tera: &Tera,
        template: &'static str,
        context: &Context,
    ) -> Result<String, Stop> {
        STEPS.set(0);
        let mut page = Page(Vec::new());
        RENDERING.set(template);
        TAKEN.set(Some(0));
        let result = tera.render_to(template, context, &mut page);
        TAKEN.set(None);
        result.map_err(|error| match error.kind() {
            ErrorKind::Io(io::ErrorKind::FileTooLarge) => Stop::TooLarge(Problem::new(
                tr!("this template makes a page of over {limit} MB", limit = MAX_PAGE_BYTES >> 20),
                tr!("shorten its loops"),
            )),
            _ => Stop::Template(error),
        })?;
        let Page(mut bytes) = page;
        let size = bytes.len() as u64;
        if self.0.fetch_add(size, Ordering::Relaxed) + size > MAX_SITE_BYTES {
            return Err(Stop::TooLarge(Problem::new(
                tr!("the pages together are over {limit} GB", limit = MAX_SITE_BYTES >> 30),
                tr!(
                    "shorten the template's loops, build without `--single-file`, or split the site"
                ),
            )));
        }
        bytes.shrink_to_fit();
        String::from_utf8(bytes).map_err(|error| Stop::Template(Error::message(error)))
    }
}

/// A page being written, which refuses to grow past the limit.
struct Page(Vec<u8>);

impl Write for Page {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_PAGE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let taken = TAKEN.take();
        self.0.extend_from_slice(bytes);
        TAKEN.set(taken);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn range_gives_what_teras_own_does() {
        for start in -3..4 {
            for (end, step) in (-3..4).flat_map(|end| (-2..3).map(move |step| (end, step))) {
                let text = format!("{{{{ range(start={start}, end={end}, step_by={step}) }}}}");
                let [ours, theirs] = [engine(), Tera::new()]
                    .map(|tera| tera.render_str(&text, &Context::new(), false).ok());
                assert_eq!(ours, theirs, "{text}");
            }
        }
    }

    #[test]
    fn pages_are_limited_together() {
        let mut tera = engine();
        tera.add_raw_template("a", "1234").unwrap();
        let rendered = Rendered(AtomicU64::new(MAX_SITE_BYTES - 4));
        assert!(rendered.add(&tera, "a", &Context::new()).is_ok());
        assert!(matches!(rendered.add(&tera, "a", &Context::new()), Err(Stop::TooLarge(_))));
    }
}
