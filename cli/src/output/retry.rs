//! Trying again while another program, such as a virus scanner, holds a file that was just written.

use std::io::{self, ErrorKind};
use std::{thread, time::Duration};

/// The pause before each new try, in milliseconds.
const PAUSES: [u64; 8] = [1, 5, 20, 50, 100, 300, 500, 1000];

/// Windows's sharing and lock violations.
const HELD_ON_WINDOWS: [i32; 2] = [32, 33];

/// Does `action`, and does it again for some two seconds while its file seems to be held.
pub fn patiently(mut action: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause in PAUSES {
        match action() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    action()
}

/// Windows also calls a held file denied, and so does Linux on a Windows disk.
fn may_pass(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome and the number of tries, of an action that fails three times in this way.
    fn tried(kind: ErrorKind) -> (bool, usize) {
        let mut tries = 0;
        let result = patiently(|| {
            tries += 1;
            if tries > 3 { Ok(()) } else { Err(kind.into()) }
        });
        (result.is_ok(), tries)
    }

    #[test]
    fn only_a_held_file_is_waited_for() {
        assert_eq!(tried(ErrorKind::PermissionDenied), (true, 4));
        assert_eq!(tried(ErrorKind::StorageFull), (false, 1));
    }
}
