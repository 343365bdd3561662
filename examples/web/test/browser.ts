/* The built site in Chromium, served on localhost. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "playwright-core";
import { preview } from "vite";

const FLAGS = [
  "--enable-unsafe-swiftshader", // WebGL with no graphics card
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
];

/** Drawing without a graphics card, on a busy machine, can be very slow. */
const PATIENCE_MS = 120_000;

export const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export class Playground {
  /** Console errors, exceptions, and requests that fail or leave the site. */
  readonly complaints: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly origin: string,
    readonly close: () => Promise<void>,
  ) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => {
      if (message.type() === "error") this.complaints.push(message.text());
    });
    page.on("pageerror", (error) => this.complaints.push(error.stack ?? error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(origin)) this.complaints.push(`Asked for ${request.url()}`);
    });
  }

  static async start(viewport: { width: number; height: number }): Promise<Playground> {
    const server = await preview({
      root: path(".."),
      preview: { host: "localhost", port: 0 },
      logLevel: "error",
    });
    const executablePath =
      process.env.CHROMIUM ??
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: FLAGS });
    return new Playground(
      await browser.newPage({ viewport, deviceScaleFactor: 0.5 }),
      server.resolvedUrls?.local[0] ?? "",
      async () => {
        await browser.close();
        await server.close();
      },
    );
  }

  async open(fragment: string): Promise<void> {
    await this.page.goto(`${this.origin}#${fragment}`);
    await this.settle();
  }

  /** Waits until the page has loaded, has no work in hand and has drawn its picture. */
  async settle(): Promise<void> {
    await this.page.evaluate("new Promise(requestAnimationFrame)");
    await this.page.waitForSelector("body:not([aria-busy]):not(:has([aria-busy])) #colophon data", {
      state: "attached",
    });
  }

  control(key: string) {
    return this.page.locator(`[id="${key}"]`);
  }

  /** Types or chooses each value in turn, in one go so that only the last picture is drawn. */
  async set(values: Record<string, string>): Promise<void> {
    await this.page.evaluate((entries) => {
      for (const [key, value] of entries) {
        const input = document.getElementById(key) as HTMLInputElement;
        if (input.type === "checkbox") input.checked = value === "on";
        else input.value = value;
        input.dispatchEvent(new Event(input.type === "text" ? "input" : "change"));
      }
    }, Object.entries(values));
    await this.settle();
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).press("Enter");
    await this.settle();
  }

  /** A place on the canvas, from shares of its width and height. */
  async spot(across: number, down: number): Promise<[number, number]> {
    const box = await this.page.locator("canvas").boundingBox();
    assert(box);
    return [box.x + across * box.width, box.y + down * box.height];
  }

  /** Each result's unrounded value and its text, by label. `x`, `y` and `z` are the playback's. */
  async readings(): Promise<Record<string, { exact: number; text: string } | undefined>> {
    const entries = await this.page
      .locator("#readings data, #whereabouts data")
      .evaluateAll((all: HTMLDataElement[]) =>
        all.map((data, index) => {
          const label =
            data.closest("div")?.querySelector("dt")?.textContent ??
            "xyz".charAt(index + 3 - all.length);
          return [label, { exact: Number(data.value), text: data.textContent }] as const;
        }),
      );
    return Object.fromEntries(entries);
  }

  async reading(label: string): Promise<{ exact: number; text: string }> {
    const reading = (await this.readings())[label];
    assert(reading, `The page shows no ${label}`);
    return reading;
  }
}
