import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import physim
from physim import ScatterPlan, billiards, discgolf, launcher, plot
from physim.billiards import Strike
from physim.discgolf import Throw
from physim.launcher import Swing

TABLE, DISC, RIG = billiards.Table(), discgolf.Disc(), launcher.Rig()
TWO_BALLS = billiards.place([(0, 0), (0.6, 0.3)])


def sightings(states: physim.Rows, times: physim.Rows, trial: int = 0) -> physim.Rows:
    return physim.TrackPoint(trial=trial).array(time=times, position=states["pose"]["position"])


def test_batches_give_the_single_calls_bits() -> None:
    speeds, two_threads = [2.0, 3.0, 9.0], physim.Runner(threads=2)
    shots = billiards.batch(TABLE, TWO_BALLS, Strike().array(speed=speeds), runner=two_threads)
    flights = discgolf.batch(DISC, [Throw(speed=speed) for speed in speeds])
    launches = launcher.batch(RIG, Swing().array(max_speed=np.repeat(speeds, 2))[::2])
    for i, speed in enumerate(speeds):
        shot = billiards.simulate(TABLE, TWO_BALLS, Strike(speed=speed))
        assert billiards.Summary(shots[i]) == shot.summary
        assert discgolf.Summary(flights[i]) == discgolf.simulate(DISC, Throw(speed=speed)).summary
        assert (
            launcher.Summary(launches[i]) == launcher.simulate(RIG, Swing(max_speed=speed)).summary
        )
    toss = launcher.Toss()
    assert (
        launcher.Summary(launcher.batch_toss(RIG, [toss])[0])
        == launcher.simulate(RIG, toss).summary
    )
    assert launcher.batch(RIG, []).shape == (0,)


def test_a_sweep_of_definitions_broadcasts_against_swings() -> None:
    masses, speeds = [0.01, 0.02, 0.03], [10.0, 15.0]
    definitions = launcher.RigDef().array(ball_mass=np.array(masses)[:, None])
    grid = launcher.batch_defs(definitions, Swing().array(max_speed=speeds))
    for i, j in np.ndindex(3, 2):
        launch = launcher.simulate(launcher.Rig(ball_mass=masses[i]), Swing(max_speed=speeds[j]))
        assert launcher.Summary(grid[i, j]) == launch.summary


def test_each_row_may_have_its_own_equipment() -> None:
    putter, slow = discgolf.Disc(discgolf.DiscKind.PUTTER), billiards.Table(rolling_friction=0.02)
    flights = discgolf.batch([DISC, putter], Throw().array(2))
    assert flights["carry"][1] == discgolf.simulate(putter, Throw()).summary.carry
    layouts, ends = np.stack([TWO_BALLS, TWO_BALLS[::-1]]), billiards.BallSummary().array((2, 2))
    billiards.batch([TABLE, slow], layouts, Strike().array(2), ball_summaries=ends)
    assert (ends[1] == billiards.simulate(slow, layouts[1], Strike()).ball_summaries).all()


def test_a_bad_row_raises_with_the_good_ones() -> None:
    with pytest.raises(ValueError, match="row 1: throw.speed is -1") as caught:
        discgolf.batch(DISC, Throw().array(speed=[20, -1, 22]))
    assert isinstance(caught.value, physim.InvalidError) and caught.value.field.endswith("speed")
    assert list(caught.value.result["status"]) == [0, physim.StatusCode.INVALID, 0]


def test_samples_take_the_shape_of_their_times() -> None:
    shot = billiards.simulate(TABLE, billiards.rack(TABLE), Strike(speed=6))
    frames = shot.sample_many([[0.5, 1], [2, math.inf]])
    assert frames.shape == (2, 2, 16) and (frames[0, 1] == shot.sample(1)).all()
    assert billiards.simulate(TABLE, frames[1, 1], out=shot).summary.duration == 0
    launch = launcher.simulate(RIG, Swing())
    assert launcher.State(launch.sample_many([0.1])[0]) == launch.sample(0.1)
    assert launch.events[-1].kind is launcher.EventKind.LANDING


def test_aims_hit_and_scatter_around_their_targets() -> None:
    pot = billiards.Target(ball=1)
    strike, _ = billiards.aim(TABLE, TWO_BALLS, Strike(), pot)
    assert billiards.simulate(TABLE, TWO_BALLS, strike).ball_summaries["pocket"][1] >= 0
    report, _ = billiards.scatter(TABLE, TWO_BALLS, strike, Strike.noise(heading=0.01), pot)
    assert 0.05 < report.chance < 0.95
    misplaced = billiards.State.noise(pose=physim.Pose(position=(0.004, 0.004, 0)))
    blur = [billiards.State.noise(), misplaced]
    report, _ = billiards.scatter(TABLE, TWO_BALLS, strike, Strike.noise(), pot, ball_noise=blur)
    assert 0.05 < report.chance < 0.95

    spot = discgolf.Target(position=(55, 5, 0))
    throw, _ = discgolf.aim(DISC, Throw(), spot)
    assert discgolf.simulate(DISC, throw).summary.landing[:2] == pytest.approx((55, 5), abs=0.05)
    report, samples = discgolf.scatter(
        DISC, throw, Throw.noise(speed=1), spot, ScatterPlan(count=99)
    )
    assert physim.summarize_scatter(samples) == report and report.count == 99

    cup = launcher.Target(position=(1.2, 0, 0))
    swing, _ = launcher.aim(RIG, Swing(), cup)
    report, samples = launcher.scatter(RIG, swing, Swing.noise(), cup, keep_samples=False)
    assert report.chance == 1 and samples.size == 0


def test_an_unreachable_target_raises_with_the_nearest_miss() -> None:
    with pytest.raises(physim.UnreachableError) as caught:
        launcher.aim(RIG, Swing(), launcher.Target(position=(50, 0, 0)))
    swing, report = caught.value.result
    assert report.residual == pytest.approx(50 - launcher.simulate(RIG, swing).summary.range)


def test_launcher_fits_recover_their_inputs() -> None:
    launch, times = launcher.simulate(RIG, Swing(release_angle=-0.9)), np.linspace(0, 0.4, 20)
    points = sightings(launch.sample_many(launch.summary.swing_time + times), times)
    assert launcher.fit(RIG, Swing(), points)[0].release_angle == pytest.approx(-0.9, abs=1e-4)

    swings = Swing(max_speed=500).array(torque=[0.2, 0.5, 1, 2])
    ranges = launcher.batch(launcher.Rig(efficiency=0.8), swings)["range"]
    assert launcher.fit_rig(RIG, swings, ranges)[0].efficiency == pytest.approx(0.8, abs=1e-3)


def test_disc_fits_recover_their_inputs() -> None:
    times, throws = np.linspace(0, 2, 30), [Throw(speed=18), Throw(speed=27)]
    flippy = discgolf.Disc(turn=-2.5)
    flights = [discgolf.simulate(flippy, throw) for throw in throws]
    tracks = [sightings(flight.sample_many(times), times, i) for i, flight in enumerate(flights)]
    assert discgolf.fit(flippy, Throw(), tracks[0])[0].speed == pytest.approx(18, abs=0.05)
    only_turn = discgolf.FitOptions(vary=discgolf.Vary.SPEED, constants=discgolf.Constant.TURN)
    (definition, _), _ = discgolf.fit_disc(DISC, throws, np.concatenate(tracks), only_turn)
    assert definition.turn == pytest.approx(-2.5, abs=0.1)


def test_a_table_fit_recovers_its_cloth() -> None:
    times, strike = np.linspace(0, 3, 40), Strike(speed=1, heading=0.45)
    shot = billiards.simulate(billiards.Table(rolling_friction=0.013), TWO_BALLS, strike)
    seen = shot.sample_many(times)["pose"]["position"]
    points = physim.TrackPoint().array(time=times[:, None], ball=[0, 1], position=seen)
    cloth = billiards.FitOptions(constants=billiards.Constant.ROLLING_FRICTION)
    guess = billiards.Opening(TWO_BALLS, strike)
    (definition, (found,)), _ = billiards.fit_table(TABLE, [guess], points, cloth)
    assert definition.rolling_friction == pytest.approx(0.013, rel=0.05)
    assert found.time == pytest.approx(0, abs=0.01)


def test_progress_is_reported_and_its_exceptions_cancel() -> None:
    seen: list[float] = []
    swings = Swing().array(50_000)
    launcher.batch(RIG, swings, runner=physim.Runner(progress=seen.append))
    assert len(seen) > 1 and seen == sorted(seen)

    def interrupt(_: float) -> None:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        launcher.batch(RIG, swings, runner=physim.Runner(threads=2, progress=interrupt))


def test_threads_may_share_a_result() -> None:
    balls, shot = billiards.rack(TABLE), billiards.Shot()

    def play(speed: float) -> int:
        return billiards.simulate(TABLE, balls, Strike(speed=speed), out=shot).sample(1).size

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(play, np.linspace(1, 9, 200))) == {16}


def test_a_result_is_never_read_while_another_thread_fills_it() -> None:
    layouts, shot = [billiards.rack(TABLE), TWO_BALLS], billiards.Shot()
    alone = [billiards.simulate(TABLE, balls, Strike(speed=8)) for balls in layouts]

    def play(turn: int) -> tuple[set[bytes], int]:
        billiards.simulate(TABLE, layouts[turn % 2], Strike(speed=8), out=shot)
        return {shot.sample(1).tobytes() for _ in range(20)}, len(shot.events)

    with ThreadPoolExecutor(4) as threads:
        for samples, events in threads.map(play, range(400)):
            assert samples <= {each.sample(1).tobytes() for each in alone}
            assert events in {len(each.events) for each in alone}


def test_courses_take_grids_obstacles_and_wind() -> None:
    hill = discgolf.Course(heights=[[0, 1, 2], [0, 1, 2]], materials=np.full((2, 3), 2), spacing=50)
    assert hill.ground(75, 10).position.z == 1.5 and hill.definition.columns == 3
    assert hill.ground(75, 10).material is discgolf.Material.SAND
    wall = discgolf.Obstacle(discgolf.ObstacleKind.BOX, position=(10, 0, 0), extent=(1, 30, 30))
    flight = discgolf.simulate(DISC, Throw(), course=discgolf.Course(obstacles=[wall]))
    assert flight.events[0].kind is discgolf.EventKind.OBSTACLE

    blown = discgolf.simulate(DISC, Throw(), course=discgolf.Course(wind=lambda at, t: (0, 3, 0)))
    steady = discgolf.simulate(DISC, Throw(wind=(0, 3, 0), roughness=0))
    assert blown.summary.landing == pytest.approx(steady.summary.landing, abs=0.1)
    steady.deflect(DISC, discgolf.Contact(time=0.5, normal=(-1, 0, 0)))
    assert steady.summary.distance < 20


def test_equipment_reads_back() -> None:
    assert discgolf.Disc(table=[(-1, 0, 0.1, 0), (1, 2, 0.1, 0)]).coefficients(0).lift == 1
    curved = launcher.Rig(drive=launcher.Drive.SPEED_CURVE, curve=[(0, 2), (30, 0)])
    assert curved.curve.tolist() == [(0, 2), (30, 0)]
    motored = launcher.Rig(motor=launcher.Motor.CIM, ball=launcher.Ball.TENNIS, gear_ratio=9)
    assert motored.definition.drive is launcher.Drive.MOTOR and motored.definition.gear_ratio == 9
    copy = billiards.Table(edges=TABLE.edges, pockets=TABLE.pockets)
    assert copy.edges == TABLE.edges and len(copy.pockets) == 6


def test_cushion_solvers_agree() -> None:
    impact = billiards.Impact()
    impact.set_approach(speed=2, angle=0.8, topspin=40, sidespin=10)
    fast, (slow, points) = billiards.impact_solve(impact), billiards.impact_trace(impact)
    assert fast.velocity == pytest.approx(slow.velocity, abs=0.01) and len(points) > 5000
    assert billiards.Rebound(billiards.impact_batch([impact])[0]) == fast


def test_plots_end_where_the_results_do() -> None:
    shot = billiards.simulate(TABLE, TWO_BALLS, Strike())
    assert plot.shot(TABLE, shot).patches[-1].center == tuple(
        shot.ball_summaries["position"][1, :2]
    )
    launch = launcher.simulate(RIG, Swing())
    assert plot.launch(launch).lines[0].get_xdata()[-1] == launch.summary.position.x
    flight = discgolf.simulate(DISC, Throw())
    assert plot.flights([flight]).lines[0].get_xdata()[-1] == -flight.summary.position.y
