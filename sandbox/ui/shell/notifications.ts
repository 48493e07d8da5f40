import DOMPurify from "dompurify";
import { escapeHTML } from "../../common/utils.ts";
import { h } from "../dom.ts";
import { game, localize } from "../host.ts";

interface NoticeOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  permanent?: boolean;
  progress?: boolean;
}

interface Notice {
  update(changes: { pct: number }): void;
}

const LIFETIME_MS = 6000;

export const notificationList = h("div", { id: "notifications" });

function notify(kind: string, message: unknown, options: NoticeOptions = {}): Notice {
  let text = message instanceof Error ? message.message : String(message);
  const values = Object.entries(options.format ?? {}).map(([key, value]) => [key, escapeHTML(String(value))] as const);
  if (options.format) text = game.i18n.format(text, Object.fromEntries(values));
  else if (options.localize) text = localize(text);
  const role = kind === "info" ? "status" : "alert";
  const toast = notificationList.appendChild(h("p", { class: `notification ${kind}`, role }));
  // Core takes a notification for HTML, and cleans it.
  toast.innerHTML = DOMPurify.sanitize(text);
  toast.addEventListener("click", () => toast.remove());
  const expire = () => options.permanent || setTimeout(() => toast.remove(), LIFETIME_MS);
  const bar = options.progress ? toast.appendChild(h("progress", { "aria-label": toast.textContent })) : null;
  if (!bar) expire();
  return {
    update({ pct }) {
      if (!bar) throw new Error("Only a notification made with `progress` can be updated");
      bar.value = pct;
      if (pct >= 1) expire();
    },
  };
}

export const notifications = {
  info: (message: unknown, options?: NoticeOptions): Notice => notify("info", message, options),
  warn: (message: unknown, options?: NoticeOptions): Notice => notify("warning", message, options),
  error: (message: unknown, options?: NoticeOptions): Notice => notify("error", message, options),
};
