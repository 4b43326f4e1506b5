//! Blocks, values and boards, used as a build and a page would use them.

mod author;
mod codes;
mod conformance;
mod hanoi;
mod homework;
mod kept;
mod learner;
mod names;
mod omok;
mod snapshots;
mod support;
mod takeaway;
mod tictactoe;
mod widget;
