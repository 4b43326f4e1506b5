//! An author's Markdown or plain text as parser events. No I/O.
