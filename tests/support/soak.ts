/** The soak test's moves. Each runs in a user's page, and takes its choices from `picks`, numbers from 0 to 1. */

/** Installed once in each page. */
export function installMoves() {
  // Cards and sheets are still drawn, but laying them out would take most of the time.
  document.body.style.display = "none";
  const creatures = () => game.scenes.active.tokens.map(({ actor }) => actor);
  const among = (list, pick) => list[Math.floor(pick * list.length)];
  const own = (pick) =>
    among(
      creatures().filter(({ isOwner }) => isOwner),
      pick,
    );
  const gear = (actor) => actor.items.filter(({ system }) => "quantity" in system);
  const isCargo = ({ system }) => ["torch", "chalk"].includes(system.slug);

  async function press(card, pick, times) {
    const buttons = [...(await card.renderHTML()).querySelectorAll("button[data-command]")];
    const button = among(
      buttons.filter(
        ({ dataset }) =>
          !["add", "redo", "restore"].includes(dataset.command) || card === game.messages.contents.at(-1),
      ),
      pick,
    );
    for (let time = 0; time < times; time++) button?.click();
    return `${card.system.title}: ${button?.dataset.command} ${button?.dataset.value}`;
  }

  /** Fills in and submits the dialog, if one has opened. */
  async function answer(fill) {
    await sandbox.idle();
    const submit = document.querySelector('.boreal-dialog button[type="submit"]');
    if (submit) fill(submit.form);
    submit?.click();
    await sandbox.idle();
  }

  async function drop(data, onto, pick) {
    const sheet = await onto.sheet.render({ force: true });
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(data));
    sheet.element
      .querySelector(".window-content")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    await answer((form) => {
      const count = form.querySelector("input[type=number]");
      count.value = String(1 + Math.floor(pick * Number(count.max)));
    });
    await sheet.close();
  }

  globalThis.moves = {
    async use([who, what, whom, also]) {
      const actor = own(who);
      const item = among(
        actor.items.filter(({ type }) => ["weapon", "attack", "spell"].includes(type)),
        what,
      );
      const targets = [whom, ...(also < 0.3 ? [also / 0.3] : [])].map((pick) => among(creatures(), pick));
      await item.use({ targets }).catch((error) => {
        if (error.constructor.name !== "Refusal") throw error;
      });
      return `${actor.name} uses ${item.name} on ${targets.map(({ name }) => name)}`;
    },
    async save([who, what]) {
      await game.boreal.roll(own(who).uuid, `save:${among(["death", "device", "sorcery"], what)}`);
    },
    press: ([which, button, twice]) => {
      const card = among(game.messages.contents.slice(-4), which);
      return card && press(card, button, twice < 0.3 ? 2 : 1);
    },
    async give([who, what, whom, count]) {
      const item = among(gear(own(who)).filter(isCargo), what);
      const receiver = among(
        creatures().filter(({ type, uuid }) => type === "character" && uuid !== item?.actor.uuid),
        whom,
      );
      if (item) await drop(item.toDragData(), receiver, count);
      return `${item?.actor.name} gives ${item?.name} to ${receiver.name}`;
    },
    async pay([who, whom, count]) {
      const sheet = await among(
        creatures().filter(({ isOwner, type }) => isOwner && type === "character"),
        who,
      ).sheet.render({ force: true });
      sheet.element.querySelector('[data-action="giveCoins"]').click();
      await answer(({ elements }) => {
        elements.gp.value = String(1 + Math.floor(count * 12));
        elements.to.selectedIndex = Math.floor(whom * elements.to.length);
      });
      await sheet.close();
      return `${sheet.actor.name} gives coins`;
    },
    async edit([who, what]) {
      await own(who).update({ "system.notes": `<p>${what}</p>` });
    },
    /** What must be the same once every card has been undone. */
    state: () =>
      creatures().map((actor) => {
        const held = {};
        for (const { name, system } of gear(actor)) held[name] = (held[name] ?? 0) + system.quantity;
        const { hp, coins, ac } = actor.system;
        const cast = actor.items.filter(({ type }) => type === "spell").map(({ system }) => system.cast.normal);
        return {
          name: actor.name,
          hp: { ...hp },
          coins,
          ac,
          held,
          cast,
          effects: actor.effects.map(({ name }) => name),
        };
      }),
    cargo: () => ({
      pieces: creatures()
        .flatMap(gear)
        .filter(isCargo)
        .reduce((all, { system }) => all + system.quantity, 0),
      gold: creatures().reduce((all, { system }) => all + (system.coins?.gp ?? 0), 0),
    }),
    async undoAll() {
      for (const card of game.messages.contents.toReversed()) await card.undo();
      await sandbox.idle();
      await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
    },
  };
}
