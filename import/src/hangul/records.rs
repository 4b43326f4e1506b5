//! The records of a `.hwp` stream. Each lies under the last one of a lower level.

use crate::refusal::{MAX_DEPTH, MAX_NODES, Refusal};

pub struct Record<'a> {
    pub tag: u32,
    pub data: &'a [u8],
    pub children: Vec<Record<'a>>,
}

/// The records at the top of a stream.
pub fn parse(mut stream: &[u8]) -> Result<Vec<Record<'_>>, Refusal> {
    let mut top = Vec::new();
    // The records that may still get children, with their levels.
    let mut open: Vec<(u32, Record)> = Vec::new();
    for _ in 0..MAX_NODES {
        let next = if stream.is_empty() { None } else { Some(take_record(&mut stream)?) };
        let level = next.as_ref().map_or(0, |(level, _)| *level);
        while let Some((_, done)) = open.pop_if(|(above, _)| *above >= level) {
            open.last_mut().map_or(&mut top, |(_, parent)| &mut parent.children).push(done);
        }
        match next {
            None => return Ok(top),
            Some(_) if open.len() == MAX_DEPTH => break,
            Some(record) => open.push(record),
        }
    }
    Err(Refusal::TooLarge)
}

fn take_record<'a>(stream: &mut &'a [u8]) -> Result<(u32, Record<'a>), Refusal> {
    let mut word = || {
        let (bytes, rest) = stream.split_first_chunk().ok_or(Refusal::Damaged)?;
        *stream = rest;
        Ok(u32::from_le_bytes(*bytes))
    };
    let header = word()?;
    let size = if header >> 20 == 0xFFF { word()? } else { header >> 20 };
    let data = stream.split_off(..size as usize).ok_or(Refusal::Damaged)?;
    Ok(((header >> 10) & 0x3FF, Record { tag: header & 0x3FF, data, children: Vec::new() }))
}

/// Older files end their records early, so what lies past the end is 0.
impl<'a> Record<'a> {
    pub fn child(&self, tag: u32) -> Option<&Record<'a>> {
        self.children.iter().find(|child| child.tag == tag)
    }

    fn bytes<const N: usize>(&self, at: usize) -> [u8; N] {
        self.data.get(at..).and_then(<[u8]>::first_chunk).copied().unwrap_or([0; N])
    }

    pub fn byte(&self, at: usize) -> u32 {
        u8::from_le_bytes(self.bytes(at)).into()
    }

    pub fn short(&self, at: usize) -> u32 {
        u16::from_le_bytes(self.bytes(at)).into()
    }

    pub fn word(&self, at: usize) -> u32 {
        u32::from_le_bytes(self.bytes(at))
    }

    /// The four letters that say what kind of control or shape it is.
    pub fn kind(&self) -> [u8; 4] {
        self.word(0).to_be_bytes()
    }

    /// The text whose length stands at `at`, and where it ends.
    pub fn text(&self, at: usize) -> (String, usize) {
        let end = at + 2 + 2 * self.short(at) as usize;
        (String::from_utf16_lossy(&units(self.data.get(at + 2..end).unwrap_or(&[]))), end)
    }
}

pub fn units(bytes: &[u8]) -> Vec<u16> {
    bytes.as_chunks().0.iter().map(|pair| u16::from_le_bytes(*pair)).collect()
}
