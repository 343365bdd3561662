import { PhysimError, type Physim } from "physim";
import { billiardsModule } from "./billiards";
import { cushionModule } from "./cushion";
import { discgolfModule } from "./discgolf";
import type { Changes, Request } from "./form/form";
import { Panel } from "./form/panel";
import type { Host } from "./form/widgets";
import { launcherModule } from "./launcher";
import type { Prediction } from "./module";
import { fragment, readAddress } from "./page/address";
import { find, html, setText } from "./page/dom";
import { showFigures } from "./page/figures";
import { showReadings } from "./page/readings";
import { Transport } from "./page/transport";
import { Session } from "./session";
import { listenToPointer } from "./stage/pointer";
import { Stage } from "./stage/stage";

const MODULES = [
  { name: "billiards", title: "Billiards", start: billiardsModule },
  { name: "cushion", title: "Cushion", start: cushionModule },
  { name: "discgolf", title: "Disc golf", start: discgolfModule },
  { name: "launcher", title: "Launcher", start: launcherModule },
] as const;

const STUDY_SLICE_MS = 8;
const STUDY_REDRAW_MS = 150;
/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 200;

interface Tab {
  name: string;
  title: string;
  link: HTMLAnchorElement;
  session: Session;
  panel: Panel;
}

/** Joins the controls, the library, the picture and the address. */
export class App implements Host {
  private readonly stage = new Stage(() => this.saveAddressSoon());
  private readonly transport = new Transport(this.stage);
  private readonly tabs: Tab[];
  private tab: Tab;
  private prediction?: Prediction;
  private studyTimer?: number;
  private addressTimer?: number;

  constructor(private readonly physim: Physim) {
    this.tabs = MODULES.map(({ name, title, start }) => ({
      name,
      title,
      link: html("a", { href: `#${name}` }, title),
      session: new Session(start(physim)),
      panel: new Panel(this),
    }));
    this.tab = this.tabs[0] as Tab;
    find("#tabs", HTMLElement).append(...this.tabs.map((tab) => tab.link));

    addEventListener("hashchange", () => this.followAddress());
    find("#tabs", HTMLElement).addEventListener("click", () => this.saveAddress());
    find("#share", HTMLElement).addEventListener("click", () => void this.share());
    find("#defaults", HTMLElement).addEventListener("click", () => {
      this.stage.forgetCamera();
      this.change({}, [""]);
    });
    this.stage.canvas.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      this.transport.toggle();
    });
    listenToPointer(this.stage, {
      grab: (ray) => this.prediction?.replay?.grab?.(ray),
      drag: (changes) => this.change(changes),
      drop: (keys) => {
        this.tab.session.withdraw(keys);
        this.change({});
      },
      click: (ray) => this.act(() => this.prediction?.replay?.click(ray)),
    });
  }

  followAddress(): void {
    clearTimeout(this.addressTimer);
    const { module, view, settings } = readAddress();
    this.tab = this.tabs.find((tab) => tab.name === module) ?? this.tab;
    for (const tab of this.tabs) tab.link.ariaCurrent = tab === this.tab ? "page" : null;
    document.title = `${this.tab.title} · physim playground`;
    this.tab.session.replace(settings);
    this.stage.setView(view);
    this.refresh();
  }

  change(changes: Changes, resets?: string[]): void {
    this.tab.session.change(changes, resets);
    this.refresh();
    this.saveAddressSoon();
  }

  /** A search can outlast a frame, so the page says so before it starts. */
  act(action: () => Request | undefined): void {
    const { prediction } = this;
    this.say("Working…");
    document.body.ariaBusy = "true";
    requestAnimationFrame(() =>
      setTimeout(() => {
        document.body.ariaBusy = null;
        if (this.prediction === prediction) this.carryOut(action);
      }),
    );
  }

  refusal(key: string) {
    const { refusals, wanted } = this.tab.session;
    const message = refusals.get(key);
    return message === undefined ? undefined : { text: wanted[key] ?? "", message };
  }

  private carryOut(action: () => Request | undefined): void {
    try {
      const request = action();
      if (request) this.change(request.changes);
      if (this.tab.session.refusals.size === 0) this.say(request?.message ?? "");
    } catch (error) {
      if (!(error instanceof PhysimError)) throw error;
      this.say(error.message);
    }
  }

  private refresh(): void {
    const began = performance.now();
    const { form, prediction } = this.tab.session.compute();
    const { replay } = prediction;
    this.prediction = prediction;

    find("#theatre", HTMLElement).hidden = !replay;
    showFigures(prediction.figures);
    this.tab.panel.show(form);
    if (replay) {
      this.stage.show(replay.draw());
      setText(find("#hint", HTMLElement), replay.hint);
    }
    this.transport.load(replay);
    replay?.study?.advance(began + STUDY_SLICE_MS - performance.now());
    this.showStudy(prediction);
    this.sayHiddenRefusals();

    const milliseconds = performance.now() - began;
    find("#colophon", HTMLElement).replaceChildren(
      `physim ${this.physim.version()} in WebAssembly. Recomputed in `,
      html("data", { value: milliseconds }, milliseconds.toFixed(1)),
      " ms.",
    );
  }

  /** Shows the results so far, and goes on with an unfinished scatter study between frames. */
  private showStudy(prediction: Prediction): void {
    const study = prediction.replay?.study;
    showReadings([...prediction.readings, ...(study?.readings() ?? [])]);
    this.stage.showCloud(study?.samples ?? []);
    find("#readings", HTMLElement).ariaBusy = study && !study.isFinished ? "true" : null;
    clearTimeout(this.studyTimer);
    if (!study || study.isFinished) return;

    const redrawAt = performance.now() + STUDY_REDRAW_MS;
    const advance = () => {
      study.advance(STUDY_SLICE_MS);
      if (study.isFinished || performance.now() > redrawAt) this.showStudy(prediction);
      else this.studyTimer = window.setTimeout(advance);
    };
    this.studyTimer = window.setTimeout(advance);
  }

  private sayHiddenRefusals(): void {
    const hidden = [...this.tab.session.refusals].filter(
      ([key]) => !document.getElementById(`${key}-error`),
    );
    this.say(hidden.map(([, message]) => message).join(". "));
  }

  private say(message: string): void {
    setText(find("#notice", HTMLElement), message);
  }

  private saveAddressSoon(): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = window.setTimeout(() => this.saveAddress(), ADDRESS_DELAY_MS);
  }

  private saveAddress(): void {
    const { name, session, link } = this.tab;
    clearTimeout(this.addressTimer);
    link.href = fragment({ module: name, view: this.stage.view, settings: session.wanted });
    history.replaceState(null, "", link.href);
  }

  private async share(): Promise<void> {
    this.saveAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      this.say("Link copied. It gives the same result on any machine.");
    } catch {
      this.say("Copy the link from the address bar.");
    }
  }
}
