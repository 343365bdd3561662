//! Prints the seconds that one call takes, for each of many rounds.

use physim::launcher::{Launch, Rig, RigDef, Swing};
use physim::{sys, Result};
use std::time::Instant;

fn measure<T>(operation: &str, mut call: impl FnMut() -> Result<T>) -> Result<()> {
    for _ in 0..50 {
        let start = Instant::now();
        for _ in 0..2000 {
            call()?;
        }
        println!(
            "Rust,{operation},{:e}",
            start.elapsed().as_secs_f64() / 2000.0
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    let (rig, swing) = (Rig::new(&RigDef::default())?, Swing::default());
    let mut launch = Launch::new()?;
    measure("empty call", || {
        Ok(unsafe { sys::physim_launcher_model_version() })
    })?;
    measure("launcher simulate", || launch.simulate(&rig, &swing))?;
    measure("launcher sample", || launch.sample(0.3))
}
