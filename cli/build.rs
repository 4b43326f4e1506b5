//! Compiles the wasm modules, so that the binary can carry them.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Fallible<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = package.parent().ok_or("the command must be inside its workspace")?;
    watch_inputs(root)?;
    require_target()?;
    let is_quick =
        env::var("PROFILE")? == "debug" && env::var("MYOSU_WASM").as_deref() != Ok("release");
    let compiled = compile(&out, is_quick)?;
    let mut entries = String::new();
    for name in module_names(root)? {
        bind(&compiled.join(format!("{name}.wasm")), &name, &out)?;
        let (wasm, glue) = (out.join(format!("{name}_bg.wasm")), out.join(format!("{name}.js")));
        entries += &format!("({name:?}, include_bytes!({wasm:?}), include_str!({glue:?})),\n");
    }
    Ok(fs::write(out.join("modules.rs"), format!("&[\n{entries}]"))?)
}

fn watch_inputs(root: &Path) -> Fallible<()> {
    println!("cargo::rerun-if-env-changed=MYOSU_WASM");
    let crates = ["games", "inbox", "korean", "messages", "unzip", "widgets", "browser"];
    let mut inputs = Vec::from(crates.map(|folder| root.join(folder).join("src")));
    inputs.extend(["Cargo.toml", "Cargo.lock"].map(|name| root.join(name)));
    for folder in fs::read_dir(root)? {
        inputs.push(folder?.path().join("Cargo.toml"));
    }
    for input in inputs.iter().filter(|input| input.exists()) {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    Ok(())
}

fn require_target() -> Fallible<()> {
    let mut rustc = Command::new(env::var("RUSTC")?);
    let libraries = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    if Path::new(String::from_utf8(libraries)?.trim()).is_dir() {
        return Ok(());
    }
    Err(format!("Myosu's boards need Rust's wasm target. Run `rustup target add {TARGET}`.").into())
}

/// Each file in `browser/src/bin` is a module.
fn module_names(root: &Path) -> Fallible<Vec<String>> {
    let mut names = Vec::new();
    for file in fs::read_dir(root.join("browser/src/bin"))? {
        let name = file?.file_name().to_string_lossy().into_owned();
        names.extend(name.strip_suffix(".rs").map(String::from));
    }
    names.sort();
    Ok(names)
}

/// Runs the one nested build, and returns the folder of its modules.
fn compile(out: &Path, is_quick: bool) -> Fallible<PathBuf> {
    // One folder serves every profile; the outer build holds the lock on its own.
    let profiles = out.ancestors().nth(4).filter(|folder| folder.join("CACHEDIR.TAG").exists());
    let folder = profiles.unwrap_or(out).join("boards");
    // Paths of the building machine would end up in panic locations on every reader's page.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let profile = if is_quick { "wasm-quick" } else { "wasm" };
    let flags = [
        format!("--remap-path-prefix={}=", home.display()),
        // A table of references crashes Safari 15 to 16.3.
        "-Ctarget-feature=-reference-types".into(),
    ];
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "--package", "myosu-browser", "--target", TARGET])
        .args(["--profile", profile, "--bins"])
        .arg("--target-dir")
        .arg(&folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        return Err("the wasm modules did not compile".into());
    }
    Ok(folder.join(TARGET).join(profile))
}

/// Writes a module as the browser loads it, with its script and that script's types.
fn bind(compiled: &Path, name: &str, out: &Path) -> Fallible<()> {
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified());
    let newest_input = modified(compiled)?.max(modified(&env::current_exe()?)?);
    // The stamp says which profile's module the output was made from.
    let (stamp, source) = (out.join(format!("{name}.stamp")), compiled.to_string_lossy());
    if fs::read_to_string(&stamp).is_ok_and(|text| text == source)
        && modified(&stamp)? > newest_input
    {
        return Ok(());
    }
    let mut module = walrus::Module::from_file(compiled)?;
    // The standard library declares reference types that it doesn't use, and wasm-bindgen would
    // take that as leave to.
    module.customs.remove_raw("target_features");
    wasm_bindgen_cli_support::Bindgen::new()
        .input_module(name, module)
        .no_modules(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(fs::write(stamp, source.as_bytes())?)
}
