import type { BrowserContext } from "playwright-core";

/** Runs in the workbench's page. Notifications come and go, so each is reported as it appears. */
const WATCH_NOTIFICATIONS = `
  if (window === top)
    new MutationObserver(() => {
      for (const icon of document.querySelectorAll(".notification-list-item-icon.codicon-error:not([data-seen])")) {
        icon.dataset.seen = "";
        window.reportFault?.(icon.closest(".notification-list-item").innerText);
      }
    }).observe(document, { childList: true, subtree: true });`;

/** Collects the error notifications of every window, and the uncaught errors of the extension's own pages. */
export async function watchFaults(context: BrowserContext): Promise<string[]> {
  const faults = [];
  await context.exposeFunction("reportFault", (text) => faults.push(`Error notification: ${text}`));
  await context.addInitScript(WATCH_NOTIFICATIONS);
  for (const page of context.pages()) await page.evaluate(WATCH_NOTIFICATIONS);
  context.on("weberror", (thrown) => {
    const { stack = "" } = thrown.error();
    if (stack.includes("hitori.hitori")) faults.push(`Uncaught in a page: ${stack}`);
  });
  return faults;
}
