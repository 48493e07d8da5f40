import { dataAt } from "../../dom.ts";
import { actorAction, type Panel } from "../commands.ts";

const tools = () => import("./effect-tools.ts");

/** For a control inside a row that has `data-effect`. */
const effectAction = (name: "endEffect" | "toggleEffect" | "askForTime" | "openEffect") =>
  actorAction(async (actor, target) => {
    const uuid = dataAt(target, "effect");
    const effect = [...actor.allApplicableEffects()].find((one) => one.uuid === uuid);
    if (effect) await (await tools())[name](effect, actor);
  });

export const effectsPanel: Panel = {
  context: async (actor, unlocked) => (await tools()).effectsContext(actor, unlocked),
  actions: {
    endEffect: effectAction("endEffect"),
    toggleEffect: effectAction("toggleEffect"),
    extendEffect: effectAction("askForTime"),
    openEffect: effectAction("openEffect"),
    toggleCondition: actorAction(async (actor, { dataset }) =>
      (await tools()).toggleCondition(actor, dataset.condition),
    ),
  },
};
