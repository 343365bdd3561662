"""A break, a drive and a lob. The last column is each figure's bits, the same in any language."""

import struct

import physim
from physim import billiards, discgolf, launcher


def show(label: str, value: float) -> None:
    print(f"{label:34} {value:9.3f}  {struct.pack('>d', value).hex()}")


table = billiards.Table()
balls = billiards.rack(table, billiards.RackDef(seed=7))
shot = billiards.simulate(table, balls, billiards.Strike(speed=7, tip_left=0.1))
show("break: duration", shot.summary.duration)
show("break: last event's x", shot.events[-1].position.x)
show("break: ball 1's orientation at 1 s", billiards.State(shot.sample(1)[1]).pose.orientation.w)

disc = discgolf.Disc(turn=-2)
flight = discgolf.simulate(disc, discgolf.Throw(style=discgolf.Style.FOREHAND, wind=(0, 2, 0)))
show("drive: distance", flight.summary.distance)
pose = physim.convert_pose(flight.sample(2).pose, to=physim.Axes.UNITY)
show("drive: Unity's z at 2 s", pose.position.z)
try:
    discgolf.simulate(disc, discgolf.Throw(speed=-27))
except physim.InvalidError as error:
    print(error)

rig = launcher.Rig()
swing, _ = launcher.aim(rig, launcher.Swing(), launcher.Target(position=(1.25, 0, 0)))
show("lob: release angle", swing.release_angle)
show("lob: range", launcher.simulate(rig, swing).summary.range)
