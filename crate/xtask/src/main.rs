//! `xtask WASM FOLDER` writes the JavaScript bindings for a compiled module.
//!
//! Calling wasm-bindgen as a library needs no separate install, and Cargo.lock keeps it at the
//! version the module was compiled with.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &args[..] else {
        bail!("usage: xtask WASM FOLDER");
    };
    Bindgen::new().input_path(wasm).web(true)?.typescript(true).generate(folder)
}
