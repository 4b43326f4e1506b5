//! What reading a document gives.

use std::ops::Range;

use messages::Problem;
use pulldown_cmark::Event;

/// Something read, and where it was written.
///
/// ```
/// let text = "합은 {{nim.sum 1 2}}";
/// let value = &prose::markdown(text, false).items[2];
/// assert_eq!(&text[value.span.clone()], "{{nim.sum 1 2}}");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Spanned<T> {
    /// What was read.
    pub value: T,
    /// Its bytes in the text passed in, on character boundaries.
    pub span: Range<usize>,
}

/// One step through a document.
///
/// ```
/// let parsed = prose::markdown("```nim play\nheaps: 3 4 5\n```", false);
/// let prose::Item::Fence { info, lines } = &parsed.items[0].value else { panic!() };
/// assert_eq!((&*info.value, &*lines[0].value), ("nim play", "heaps: 3 4 5"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Item<'a> {
    /// Ordinary content. Starts and ends balance, and no text follows another text.
    Markup(Event<'a>),
    /// What stands between `{{` and `}}`, less the margin of a wrapped line.
    /// The span covers the braces.
    Value(String),
    /// A whole fenced code block.
    Fence {
        /// What follows the opening fence.
        info: Spanned<String>,
        /// The lines, without their ends or the margin of a list or quote.
        lines: Vec<Spanned<String>>,
    },
}

/// A document as read.
///
/// ```
/// let parsed = prose::plain("님\n\n규칙\n");
/// assert_eq!((parsed.items.len(), parsed.warnings.len(), parsed.errors.len()), (6, 1, 0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parsed<'a> {
    /// The content, in order. Empty where the text is past a limit.
    pub items: Vec<Spanned<Item<'a>>>,
    /// What may be a slip, in the order of the text.
    pub warnings: Vec<Problem>,
    /// What must be mended, in the order of the text.
    pub errors: Vec<Problem>,
}

impl Parsed<'_> {
    /// The same, borrowing nothing from the text.
    #[must_use]
    pub fn into_owned(self) -> Parsed<'static> {
        let items = self.items.into_iter().map(|Spanned { value, span }| {
            let value = match value {
                Item::Markup(event) => Item::Markup(event.into_static()),
                Item::Value(source) => Item::Value(source),
                Item::Fence { info, lines } => Item::Fence { info, lines },
            };
            Spanned { value, span }
        });
        Parsed { items: items.collect(), warnings: self.warnings, errors: self.errors }
    }

    pub(crate) fn refused(error: Problem) -> Self {
        Parsed { errors: vec![error], ..Parsed::default() }
    }
}
