/** The character builder: the book's steps in one window. Nothing is created until the last. */
import { loadClasses, loadStock } from "../../actions/building/catalogue.ts";
import { createRandom, randomClass, usualLists } from "../../actions/building/create.ts";
import { deliver, type Destination } from "../../actions/building/deliver.ts";
import { Refusal } from "../../actions/refusal.ts";
import { t } from "../../i18n/text.ts";
import { levelsTo } from "../../rules/character/career/levels.ts";
import { openSheet } from "../sheets/form.ts";
import { Build } from "./build.ts";
import { showForm, type Control, type View } from "./live-form.ts";
import { attributesStep } from "./steps/attributes.ts";
import { backgroundStep } from "./steps/background.ts";
import { classStep } from "./steps/class.ts";
import { equipmentStep } from "./steps/equipment.ts";
import { natureStep } from "./steps/nature.ts";
import { raceStep } from "./steps/race.ts";
import type { Step } from "./steps/step.ts";
import { trainingStep } from "./steps/training.ts";
import { summaryOf } from "./summary.ts";

const STEPS = [attributesStep, raceStep, classStep, natureStep, backgroundStep, equipmentStep, trainingStep];

class Builder implements View {
  readonly template = "builder/builder";
  readonly partials = ["options", "choices", "picks", ...STEPS.map(({ id }) => id)].map((name) => `builder/${name}`);
  done = false;

  readonly #build: Build;
  readonly #destination: Destination;
  readonly #surprise = { classUuid: "", level: 1 };
  #index = 0;
  #furthest = 0;

  constructor(build: Build) {
    this.#build = build;
    this.#destination = build.blank ?? foundry.utils.randomID();
  }

  get #step(): Step {
    return STEPS[this.#index] ?? attributesStep;
  }

  get page(): string {
    return this.#step.id;
  }

  #isUnfinished = (step: Step): boolean => Boolean(step.dice?.due(this.#build) || step.problem?.(this.#build));

  /** Stops at any earlier step that a change has unsettled. */
  #goTo(wanted: number): void {
    const unfinished = STEPS.findIndex((step, index) => index < wanted && this.#isUnfinished(step));
    this.#index = unfinished < 0 ? wanted : unfinished;
    this.#furthest = Math.max(this.#furthest, this.#index);
  }

  #submitLabel(): string {
    if (this.#step.dice?.due(this.#build)) return t(`builder.roll.${this.page}`);
    return t(this.#index === STEPS.length - 1 ? "builder.finish" : "builder.next");
  }

  #surpriseContext() {
    const { classes } = this.#build;
    const { classUuid, level } = this.#surprise;
    const highest = Math.max(...classes.map(({ system }) => system.levels.length));
    return {
      classes: classes.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === classUuid })),
      levels: levelsTo(highest).map((value) => ({
        value,
        label: t("sheet.level", { level: value }),
        selected: value === level,
      })),
    };
  }

  async context() {
    const build = this.#build;
    const step = await this.#step.context(build);
    return {
      step,
      page: this.page,
      heading: t(`builder.heading.${this.page}`),
      steps: STEPS.map(({ id }, index) => ({
        index,
        number: index + 1,
        label: t(`builder.step.${id}`),
        current: index === this.#index,
        reached: index <= this.#furthest,
      })),
      summary: summaryOf(build, (id) => STEPS.findIndex((one) => one.id === id) <= this.#furthest),
      surprise: this.#index === 0 && this.#surpriseContext(),
      problem: this.#step.problem?.(build),
      previous: this.#index - 1,
      submit: this.#submitLabel(),
    };
  }

  input(control: Control): void {
    if (control.name === "surpriseClass") this.#surprise.classUuid = control.value;
    else if (control.name === "surpriseLevel") this.#surprise.level = Number(control.value);
    else this.#step.input(this.#build, control);
  }

  press(button: DOMStringMap): unknown {
    if (button.command === "goTo") return this.#goTo(Number(button.value));
    if (button.command === "surprise") return this.#surpriseMe();
    return this.#step.press?.(this.#build, button);
  }

  async submit(): Promise<void> {
    const build = this.#build;
    const { dice } = this.#step;
    if (dice?.due(build)) return dice.roll(build);
    if (this.#index < STEPS.length - 1) return this.#goTo(this.#index + 1);
    const { blueprint, classItem, stock } = build;
    if (blueprint && classItem) await this.#finish(deliver(blueprint, classItem, stock, this.#destination));
  }

  #surpriseMe(): Promise<void> {
    const { classes, blank } = this.#build;
    const wishes = { level: this.#surprise.level, name: blank?.name };
    const chosen = classes.find(({ uuid }) => uuid === this.#surprise.classUuid);
    const lists = chosen && { schools: usualLists(chosen) };
    return this.#finish(
      createRandom(chosen ?? randomClass(classes, wishes), { ...wishes, ...lists }, this.#destination),
    );
  }

  async #finish(delivery: Promise<Actor.Implementation>): Promise<void> {
    const actor = await delivery;
    this.done = true;
    await openSheet(actor);
  }
}

export async function openBuilder(blank: Actor.OfType<"character"> | null): Promise<void> {
  const [classes, stock] = await Promise.all([loadClasses(), loadStock()]);
  if (classes.length === 0) throw new Refusal("noClasses");
  const options = { id: `builder-${blank?.uuid ?? "new"}`, title: t("builder.open"), width: 860, height: 660 };
  await showForm(new Builder(new Build(classes, stock, blank)), options);
}
