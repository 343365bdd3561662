import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, test } from "node:test";
import { DiscgolfMaterial } from "physim";
import { buildHole, GRID } from "../src/discgolf/hole";
import { path, Playground } from "./browser";

const app = await Playground.start({ width: 900, height: 560 });
const { page } = app;
after(app.close);
afterEach(() => assert.deepEqual(app.complaints.splice(0), []));

/** Scrubs to the end, where the page must show the native library's very bits. */
async function assertNative(scene: string, input = ""): Promise<void> {
  if (await page.isVisible("#scrub")) await page.press("#scrub", "End");
  const shown = await app.readings();
  const lines = execFileSync(path("../../../build/web/native"), [scene], {
    input,
    encoding: "utf8",
  })
    .trim()
    .split("\n");
  for (const [label = "", value] of lines.map((line) => line.split("\t"))) {
    const reading = shown[label];
    assert(
      reading?.exact === Number(value),
      `${scene}: ${label} is ${reading?.exact ?? "missing"}, not ${value ?? ""}`,
    );
    const decimals = reading.text.split(".")[1]?.length ?? 0;
    assert.equal(
      reading.text,
      (reading.exact * (label.startsWith("Chance") ? 100 : 1)).toFixed(decimals),
    );
  }
}

async function number(key: string): Promise<number> {
  return Number(await app.control(key).inputValue());
}

/** How far the end of the playback is from the target. */
async function miss(): Promise<number> {
  await page.press("#scrub", "End");
  const [x, y] = [await app.reading("x"), await app.reading("y")];
  return Math.hypot(
    x.exact - (await number("target.position.x")),
    y.exact - (await number("target.position.y")),
  );
}

test("pool, snooker and carom match the native library", async () => {
  await app.open("billiards");
  for (const game of ["eight-ball", "snooker", "three-cushion-carom"]) {
    await app.set({
      game,
      "ball0.y": "-0.1",
      "strike.speed": "5",
      "strike.heading": "4",
      "strike.elevation": "6",
      "strike.tip_left": "0.2",
      "strike.tip_up": "-0.3",
    });
    await assertNative(game);
  }
});

test("a ball can be dragged, and the shot found", async () => {
  await app.open(
    "billiards?layout=mid-game&out=2-3-4-5-6-7-8-9&ball0.x=-0.7&ball0.y=0.1&ball1.x=0&ball1.y=0&view=2d",
  );
  await page.mouse.move(...(await app.spot(0.5, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await app.spot(0.7, 0.42)));
  await page.mouse.up();
  assert((await number("ball1.x")) > 0.3 && (await number("ball1.y")) > 0.05);

  await app.press("Find the shot");
  assert.equal((await app.reading("Result")).text, "1 potted");
  await app.set({ scatter: "on" });
  assert((await app.reading("Chance to score")).exact > 0.1);
});

test("the cue can be swung round, and the tip placed on the ball", async () => {
  await app.open("billiards?ball0.x=0&ball0.y=0&strike.heading=0&view=2d");
  await page.mouse.move(...(await app.spot(0.3, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await app.spot(0.5, 0.7)));
  await page.mouse.up();
  assert(Math.abs((await number("strike.heading")) - 90) < 3);

  const pad = await page.locator(".pad svg").boundingBox();
  assert(pad);
  await page.mouse.click(pad.x + 0.35 * pad.width, pad.y + 0.7 * pad.height);
  assert(Math.abs((await number("strike.tip_left")) - 0.3) < 0.03);
  assert(Math.abs((await number("strike.tip_up")) + 0.4) < 0.03);
});

test("the cushion's figures follow its constants", async () => {
  await app.open("cushion");
  const curves = () =>
    page
      .locator("figure")
      .evaluateAll((all) => all.map((one) => one.querySelector("path")?.getAttribute("d")));
  const before = await curves();
  await app.set({ "impact.cushion_friction": "0.2" });
  assert.equal((await curves()).filter((curve, index) => curve !== before[index]).length, 6);
  await app.set({ "approach.angle": "30", "approach.topspin": "1", "approach.sidespin": "-1" });
  await assertNative("cushion");
});

test("disc golf matches the native library, and aims at a click", async () => {
  await app.open("discgolf?view=2d");
  await app.set({
    disc: "midrange",
    "midrange.turn": "-2",
    throw: "forehand",
    "throw.speed": "22",
    "throw.hyzer": "12",
    "wind.speed": "3",
    "throw.gust": "1",
    "course.rise": "3",
  });
  const { heights, materials, obstacles } = buildHole({
    isWooded: true,
    material: DiscgolfMaterial.FAIRWAY,
    rise: 3,
    tilt: 0,
  });
  const hole = [
    GRID.columns,
    GRID.rows,
    GRID.spacing,
    ...Object.values(GRID.origin),
    ...[...heights].flatMap((height, index) => [height, materials[index]]),
    obstacles.length,
    ...obstacles.flatMap(({ kind, position, extent = { x: 1, y: 1, z: 1 } }) => [
      kind,
      ...Object.values<number>({ ...position }),
      ...Object.values(extent),
    ]),
  ];
  await assertNative("discgolf", `${hole.join("\n")}\n`);

  await app.open("discgolf?view=2d");
  await page.mouse.click(...(await app.spot(0.45, 0.55)));
  await app.settle();
  assert((await number("target.position.x")) < 70);
  assert((await miss()) < 0.5);
});

test("the launcher and its scatter match the native library", async () => {
  await app.open("launcher");
  await app.set({
    rig: "robot-arm",
    "rig.material": "titanium",
    "rig.motor": "falcon-500",
    "rig.gear_ratio": "15",
    "swing.release_angle": "-30",
    "target.radius": "0.25",
    scatter: "on",
  });
  await assertNative("launcher");
});

test("the launcher aims at a click, and its link gives the same throw", async () => {
  await app.open("launcher");
  await page.mouse.click(...(await app.spot(0.6, 0.72)));
  await app.settle();
  assert((await miss()) < 0.002);

  const distance = await app.reading("Distance");
  await page.waitForURL(/target\.position/);
  await page.reload();
  await app.settle();
  assert.deepEqual(await app.reading("Distance"), distance);
});

test("playback, by keyboard, pauses, resets and ends on the prediction", async () => {
  await app.open("launcher?view=follow");
  const start = await app.reading("x");
  await page.press("#pace input", "Home");
  assert.equal(await page.textContent("#pace :last-child"), "10%");
  await page.press("#play", "Enter");
  await page.waitForSelector('#clock data:not([value="0"])');
  await page.press("#play", "Enter");
  assert.equal(await page.textContent("#play"), "Play");
  assert.notDeepEqual(await app.reading("x"), start);
  await app.press("Reset");
  assert.deepEqual(await app.reading("x"), start);

  await page.press("#pace input", "End");
  await page.press("canvas", "Space");
  await page.waitForSelector("#play:text-is('Play')");
  assert.equal((await app.reading("x")).exact, (await app.reading("Distance")).exact);
});

test("a bad value shows the library's message and keeps the last good result", async () => {
  await app.open("launcher?swing.release_angle=-60");
  const good = await app.readings();
  await app.control("swing.torque").fill("-3");
  assert.match(
    await app.control("swing.torque-error").innerText(),
    /^swing\.torque is -3 .*; it must be from 0/,
  );
  assert.deepEqual(await app.readings(), good);
  await app.control("swing.torque").fill("2");
  assert.equal(await app.control("swing.torque-error").innerText(), "");

  await app.open(
    "launcher?swing.release_angle=-60&rig.rod_length=long&rig.material=cheese&rig.air_density=-1",
  );
  assert.match(await app.control("rig.rod_length-error").innerText(), /^rig\.rod_length is NaN/);
  assert.match(await app.control("rig.material-error").innerText(), /must be one of aluminium/);
  assert.match(await app.control("rig.air_density-error").innerText(), /^rig\.air_density is -1/);
  assert.deepEqual(await app.readings(), good);
});

test("every module fits a phone, and every control has a name", async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const module of ["billiards", "cushion", "discgolf", "launcher"]) {
    await app.open(`${module}?scatter=on&plan.count=50`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, module);
    const nameless = await page
      .locator("input, select")
      .evaluateAll(
        (all: HTMLInputElement[]) =>
          all.filter((input) => !input.ariaLabel && !input.labels?.length).length,
      );
    assert.equal(nameless, 0, module);
  }
});
