import type { Step } from "./step.ts";

export const trainingStep: Step = {
  id: "training",
  context: ({ chooser }) => chooser?.context() ?? {},
  input: ({ chooser }, control) => chooser?.input(control),
  press: ({ chooser, goods }, button) => chooser?.press(button, goods),
};
