//! What has come before a byte, seen in several ways.

/// How many ways there are.
pub const CONTEXTS: usize = 8;
/// The kinds of byte that [`Past::kind`] tells apart.
pub const KINDS: usize = 6;

const GLOBAL_GET: u8 = 0x23;

/// Reads all bytes as instructions. Where they are none, the model only predicts less well.
pub struct Past {
    /// The last four bytes.
    bytes: u32,
    /// The last six bytes or so, overlapping.
    longer: u32,
    /// The last four opcodes.
    opcodes: u32,
    /// A hash of the present instruction so far.
    instruction: u32,
    /// How many numbers it still has to give.
    operands: u32,
    /// How many functions have begun by reading the stack pointer.
    functions: u32,
}

impl Past {
    pub const fn new() -> Past {
        Past { bytes: 0, longer: 0, opcodes: 0, instruction: 0, operands: 0, functions: 0 }
    }

    /// Whether the next byte is of an opcode, a local, a constant, a call, an address or else.
    pub fn kind(&self) -> usize {
        match self.opcodes & 0xFF {
            _ if self.operands == 0 => 0,
            0x20..=0x22 => 1,
            0x41 => 2,
            0x10 => 3,
            0x28..=0x3E => 4,
            _ => 5,
        }
    }

    /// A hash of each context.
    pub fn contexts(&self) -> [u32; CONTEXTS] {
        [
            mix(1, self.bytes & 0xFF),
            mix(2, self.bytes & 0xFFFF),
            mix(3, self.bytes),
            mix(4, self.longer),
            mix(mix(5, self.instruction), self.opcodes & 0xFF),
            mix(mix(6, self.instruction), self.opcodes & 0xFFFF),
            mix(mix(7, self.instruction), self.opcodes),
            mix(mix(8, self.functions), self.kind() as u32),
        ]
    }

    pub fn add(&mut self, byte: u8) {
        self.bytes = self.bytes << 8 | u32::from(byte);
        self.longer = self.longer << 5 ^ u32::from(byte);
        if self.operands == 0 {
            self.opcodes = self.opcodes << 8 | u32::from(byte);
            self.functions += u32::from(byte == GLOBAL_GET);
            self.operands = operands(byte);
        } else if byte < 128 {
            self.operands -= 1;
        }
        self.instruction = if self.operands == 0 { 0 } else { mix(self.instruction, byte.into()) };
    }
}

/// How many numbers follow one of the common opcodes. Each ends in a byte under 128.
fn operands(opcode: u8) -> u32 {
    match opcode {
        // Indirect calls, loads and stores.
        0x11 | 0x28..=0x3E => 2,
        // Blocks, branches, calls, variables and constants.
        0x02..=0x04 | 0x0C | 0x0D | 0x10 | 0x20..=0x24 | 0x41 | 0x42 => 1,
        _ => 0,
    }
}

fn mix(hash: u32, more: u32) -> u32 {
    (hash.rotate_left(13) ^ more).wrapping_add(1).wrapping_mul(0x2F0B_4C47)
}
