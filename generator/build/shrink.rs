//! Takes out of a wasm module what no reader needs.

use std::path::Path;
use walrus::ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{
    ConstExpr, DataId, DataKind, ElementItems, FunctionBuilder, Module, ModuleConfig,
    RawCustomSection,
};

/// What the standard library's commonest panics would say. One that it rewords only costs its bytes.
const PANIC_MESSAGES: [&str; 17] = [
    "a Display implementation returned an error unexpectedly",
    "a formatting trait implementation returned an error when the underlying stream did not",
    "argument of integer logarithm must be positive",
    "attempt to calculate the remainder with a divisor of zero",
    "attempt to divide by zero",
    "failed to generate unique thread ID: bitspace exhausted",
    "index out of bounds: the len is",
    "Once instance has previously been poisoned",
    "one-time initialization may not be performed recursively",
    "out of range for slice of length",
    "range end index",
    "range start index",
    "RefCell already borrowed",
    "RefCell already mutably borrowed",
    "should be < len",
    "should be <= len",
    "Tried to shrink to a larger capacity",
];

/// Rewrites the module at `wasm`, and returns its script to match.
pub fn shrink(wasm: &Path, glue: String) -> Result<String, Box<dyn std::error::Error>> {
    let mut module = without_names().parse_file(wasm)?;
    trap_at_once(&mut module);
    blank_locations(&mut module);
    blank_messages(&mut module);
    // A script calls a closure through an export, but js-sys leaves all its own in the table too.
    empty_slots(&mut module, |name| name.starts_with("wasm_bindgen::convert::closures::"));
    let glue = number_imports(&mut module, glue)?;
    walrus::passes::gc::run(&mut module);
    module.emit_wasm_file(wasm)?;
    Ok(glue)
}

/// A file that unpacks to `wasm`: the module at `unpacker`, with a section named `packed`.
pub fn pack(wasm: &[u8], unpacker: &Path) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut module = without_names().parse_file(unpacker)?;
    trap_at_once(&mut module);
    // Only panics read its data or call through its table.
    module.memories.iter_mut().for_each(|memory| memory.data_segments.clear());
    for id in segments(&module) {
        module.data.delete(id);
    }
    empty_slots(&mut module, |_| true);
    module.customs.remove_raw("target_features");
    module.customs.add(RawCustomSection { name: "packed".into(), data: packing::pack(wasm) });
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}

/// Reads a module so that it is written without the names of its functions and tools.
pub fn without_names() -> ModuleConfig {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    config
}

/// A panic in wasm formats a message that nothing prints, and then traps. So this drops whatever
/// runs straight into a trap.
fn trap_at_once(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        let entry = function.entry_block();
        dfs_pre_order_mut(&mut Traps, function, entry);
    }
}

struct Traps;

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let mut kept = Vec::new();
        for step in sequence.instrs.drain(..) {
            if step.0.is_unreachable() {
                while kept.pop_if(|(last, _)| !may_branch(last)).is_some() {}
            }
            kept.push(step);
        }
        sequence.instrs = kept;
    }
}

fn may_branch(instruction: &Instr) -> bool {
    use Instr::{Block, Br, BrIf, BrTable, IfElse, Loop, Return, ReturnCall, ReturnCallIndirect};
    matches!(instruction, Block(_) | Loop(_) | IfElse(_) | Br(_) | BrIf(_) | BrTable(_))
        || matches!(instruction, Return(_) | ReturnCall(_) | ReturnCallIndirect(_))
}

/// Puts a trap in place of each function in the table whose name `is_unused`.
fn empty_slots(module: &mut Module, is_unused: fn(&str) -> bool) {
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);
    for element in module.elements.iter_mut() {
        let ElementItems::Functions(slots) = &mut element.items else { continue };
        for slot in slots {
            if is_unused(module.funcs.get(*slot).name.as_deref().unwrap_or_default()) {
                *slot = trap;
            }
        }
    }
}

/// Zeroes the files, lines and columns that only panics read. Each is four words: the address and
/// length of a name that ends in `.rs`, a line and a column.
fn blank_locations(module: &mut Module) {
    for id in segments(module) {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        let bytes = data.value.clone();
        for (index, words) in bytes.windows(16).step_by(4).enumerate() {
            let word = |at: usize| i32::from_le_bytes([0, 1, 2, 3].map(|byte| words[at + byte]));
            let start = word(0).wrapping_sub(base) as u32 as usize;
            let name = start..start + word(4) as u32 as usize;
            if bytes.get(name.clone()).is_some_and(is_source_file) {
                data.value[name].fill(0);
                data.value[index * 4..][..16].fill(0);
            }
        }
    }
}

/// Zeroes each of [`PANIC_MESSAGES`], which no code is left to read.
fn blank_messages(module: &mut Module) {
    for id in segments(module) {
        let bytes = &mut module.data.get_mut(id).value;
        for message in PANIC_MESSAGES.map(str::as_bytes) {
            while let Some(start) = bytes.windows(message.len()).position(|text| text == message) {
                bytes[start..][..message.len()].fill(0);
            }
        }
    }
}

fn segments(module: &Module) -> Vec<DataId> {
    module.data.iter().map(|data| data.id()).collect()
}

fn is_source_file(name: &[u8]) -> bool {
    name.ends_with(b".rs") && name.iter().all(u8::is_ascii_graphic)
}

/// Numbers the module's imports, whose names end in hashes that no compression can shrink.
/// Returns its script with the same names.
fn number_imports(module: &mut Module, mut glue: String) -> Result<String, String> {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!("{}:", import.name);
        if !glue.contains(&key) {
            return Err(format!("the script does not define `{}`", import.name));
        }
        import.name = format!("f{number}");
        glue = glue.replace(&key, &format!("{}:", import.name));
    }
    Ok(glue)
}
