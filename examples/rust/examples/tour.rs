//! A break, a drive and a lob. The last column is each figure's bits, the same in any language.

use physim::billiards::{RackDef, Shot, Strike, Table, TableDef};
use physim::discgolf::{Disc, DiscDef, Flight, Throw};
use physim::launcher::{Launch, Rig, RigDef, Swing, Target};
use physim::{convert_pose, sys, Result};

fn show(label: &str, value: f64) {
    println!("{label:34} {value:9.3}  {:016x}", value.to_bits());
}

fn break_off() -> Result<()> {
    let table = Table::new(&TableDef::default())?;
    let mut balls = table.rack(&RackDef {
        seed: 7,
        ..Default::default()
    })?;
    let strike = Strike {
        speed: 7.0,
        tip_left: 0.1,
        ..Default::default()
    };
    let mut shot = Shot::new()?;
    shot.simulate(&table, &balls, &strike)?;

    show("break: duration", shot.summary()?.duration);
    if let Some(event) = shot.events()?.last() {
        show("break: last event's x", event.position.x);
    }
    shot.sample(1.0, &mut balls)?;
    show(
        "break: ball 1's orientation at 1 s",
        balls[1].pose.orientation.w,
    );
    Ok(())
}

fn drive() -> Result<()> {
    let disc = Disc::new(&DiscDef {
        turn: -2.0,
        ..Default::default()
    })?;
    let mut throw = Throw {
        style: sys::PHYSIM_DISCGOLF_STYLE_FOREHAND,
        ..Default::default()
    };
    throw.wind.y = 2.0;
    let mut flight = Flight::new()?;
    flight.simulate(&disc, &throw)?;

    show("drive: distance", flight.summary()?.distance);
    let pose = flight.sample(2.0)?.pose;
    let pose = convert_pose(pose, sys::PHYSIM_AXES_PHYSIM, sys::PHYSIM_AXES_UNITY)?;
    show("drive: Unity's z at 2 s", pose.position.z);

    throw.speed = -27.0;
    if let Err(error) = flight.simulate(&disc, &throw) {
        println!("{error}");
    }
    Ok(())
}

fn lob() -> Result<()> {
    let rig = Rig::new(&RigDef::default())?;
    let (mut swing, mut target) = (Swing::default(), Target::default());
    target.position.x = 1.25;
    rig.aim(&mut swing, &target)?;
    show("lob: release angle", swing.release_angle);

    let mut launch = Launch::new()?;
    launch.simulate(&rig, &swing)?;
    show("lob: range", launch.summary()?.range);
    Ok(())
}

fn main() -> Result<()> {
    break_off()?;
    drive()?;
    lob()
}
