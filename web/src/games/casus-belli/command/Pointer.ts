import { batch, computed, signal } from "@preact/signals";
import { playSound, showError } from "../../../shell";
import { distance, landings, routesFrom, type Square } from "../rules";
import { carryOut } from "./carry";
import { stepThrough } from "./idle";
import { type Aim, aimedPlan, type Plan, plainPlan, targetsOf } from "./plans";
import type { Session } from "./Session";
import { PROMPTS, whyNoPlan } from "./wording";

export type Device = "mouse" | "touch" | "keys";

/** The cursor, what is selected, and what a press on a square means. */
export class Pointer {
  readonly cursor = signal<Square>(0);
  readonly selected = signal<Square | null>(null);
  readonly aim = signal<Aim | null>(null);
  /** What the player last used. A mouse or the keys preview by pointing; a finger needs a tap for that. */
  readonly device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  /** After a move by keypad, 4 and 6 step through the unmoved units. */
  readonly stepping = signal(false);

  readonly routes = computed(() => routesFrom(this.session.view.value, this.selected.value ?? 0));
  readonly plan = computed((): Plan | null => {
    const [source, aim, view] = [this.selected.value, this.aim.value, this.session.view.value];
    if (source === null) return null;
    if (aim) return aimedPlan(view, source, aim, this.cursor.value);
    return plainPlan(view, this.routes.value, source, this.cursor.value);
  });

  constructor(private readonly session: Session) {}

  hover(square: Square): void {
    this.device.value = "mouse";
    // With nothing selected the panel stays on what was clicked last, so that the mouse can reach its buttons.
    if (this.selected.value !== null) this.cursor.value = square;
  }

  press(square: Square, device: Device): void {
    const wasPreviewed = device !== "touch" || this.cursor.value === square;
    batch(() => {
      this.device.value = device;
      this.cursor.value = square;
      this.stepping.value = false;
    });
    const { canAct, playback, view } = this.session;
    const [selected, plan] = [this.selected.value, this.plan.value];
    if (playback.isPlaying.value) playback.skip();
    else if (!canAct.value) return;
    else if (plan) this.confirm(wasPreviewed ? plan : null);
    else if (this.aim.value) showError(`${PROMPTS[this.aim.value.kind]} It must be a marked square.`);
    else if (square !== selected && this.isSelectable(square)) this.select(square);
    else if (square in view.value.cities) this.session.open({ kind: "city", square });
    else if (selected === null || selected === square || device === "touch") this.clear();
    else showError(whyNoPlan(view.value, selected, square));
  }

  openMenuAt(square: Square): void {
    this.clear();
    this.cursor.value = square;
    this.session.open({ kind: "orders" });
  }

  confirm(plan = this.plan.value): void {
    if (!plan) return;
    this.clear();
    this.stepping.value = this.device.value === "keys";
    void this.session.command(async () => {
      const square = await carryOut(this.session, plan);
      if (square === null || this.selected.value !== null || !this.hasMoreToDo(square)) return;
      if (this.device.value === "keys") return;
      this.selected.value = square;
      // Otherwise one more tap on the same square would count as a confirmation.
      this.cursor.value = square;
    });
  }

  select(square: Square): void {
    playSound("select");
    batch(() => {
      this.clear();
      this.selected.value = square;
      this.cursor.value = square;
      this.session.showsReport.value = false;
    });
  }

  /** Asks for the order's square, or carries it out if it is harmless and there is only one. */
  takeAim(source: Square, aim: Aim): void {
    const view = this.session.view.value;
    const away = (square: Square) => distance(view.settings, source, square);
    const [nearest, ...others] = targetsOf(view, source, aim).sort((one, other) => away(one) - away(other));
    if (nearest === undefined) return;
    if (others.length === 0 && ["board", "merge", "load"].includes(aim.kind)) {
      this.confirm(aimedPlan(view, source, aim, nearest));
      return;
    }
    this.select(source);
    this.aim.value = aim;
    if (aim.kind !== "nuke" && this.device.value === "keys") this.lookAt(nearest);
  }

  clear(): void {
    batch(() => {
      this.selected.value = null;
      this.aim.value = null;
    });
  }

  lookAt(square: Square): void {
    this.cursor.value = square;
    this.session.camera.centreOn(square);
  }

  /** Selects the next idle unit. */
  next(direction: 1 | -1 = 1): void {
    const square = this.nextIdle(direction);
    if (square === undefined) return;
    this.select(square);
    if (this.device.value === "keys") this.lookAt(square);
    else this.session.camera.bringIntoView(square);
  }

  nextIdle(direction: 1 | -1): Square | undefined {
    return stepThrough(this.session.idleUnits.value, this.selected.value ?? this.cursor.value, direction);
  }

  /** A garrison that has finished its turn leaves the press to its city. */
  private isSelectable(square: Square): boolean {
    const { units, cities } = this.session.view.value;
    return square in units && (!(square in cities) || this.hasMoreToDo(square));
  }

  private hasMoreToDo(square: Square): boolean {
    const view = this.session.view.value;
    const unit = view.units[square];
    if (!unit) return false;
    return unit.moves > 0 || unit.cargo.some((_, berth) => landings(view, square, berth).length > 0);
  }
}
