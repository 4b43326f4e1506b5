//! Lists the templates and the boards' scripts, so that the library carries them and none is listed
//! by hand.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // Each list, the folder that it is made from, and the folder that its names start in.
    let lists =
        [("templates.rs", "templates", "templates"), ("scripts.rs", "browser/js", "browser")];
    for (list, folder, base) in lists {
        println!("cargo::rerun-if-changed=../{folder}");
        let mut entries = String::new();
        for entry in walkdir::WalkDir::new(root.join(folder)).sort_by_file_name() {
            let path = entry?.into_path();
            let name = path.strip_prefix(root.join(base))?.to_string_lossy().replace('\\', "/");
            if [".html", ".css", ".js", ".svg"].iter().any(|suffix| name.ends_with(suffix)) {
                entries += &format!("({name:?}, include_str!({path:?})),\n");
            }
        }
        fs::write(out.join(list), format!("&[\n{entries}]"))?;
    }
    Ok(())
}
