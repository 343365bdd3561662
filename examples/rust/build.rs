//! Runs the `bindgen` program on the headers that pkg-config finds, and links that library.

use std::{env, path::Path, process::Command};

fn output(command: &mut Command) -> String {
    let done = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(done.status.success(), "{command:?}: {done:?}");
    String::from_utf8_lossy(&done.stdout).trim().to_owned()
}

fn folder(name: &str) -> String {
    output(Command::new("pkg-config").args(["--variable", name, "physim"]))
}

fn main() {
    let include = folder("includedir");
    output(
        Command::new("bindgen")
            .arg(format!("{include}/physim/physim.h"))
            .args([
                "--allowlist-function",
                "physim_.*",
                "--allowlist-type",
                "physim_.*",
            ])
            .args([
                "--no-prepend-enum-name",
                "--size_t-is-usize",
                "--no-rustfmt-bindings",
            ])
            .arg("--output")
            .arg(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("sys.rs"))
            .args(["--", "-I", &include]),
    );
    println!("cargo:rustc-link-search=native={}", folder("libdir"));
    println!("cargo:rustc-link-lib=physim");
    println!("cargo:rerun-if-changed={include}/physim");
    println!("cargo:rerun-if-env-changed=PKG_CONFIG_PATH");
}
