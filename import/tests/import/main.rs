//! Documents that the tests make themselves, and the lessons that they must give.

mod hwp;
mod hwpx;
mod refusals;
mod support;
mod text;
mod word;
