import type { FrameLocator, Page } from "playwright-core";

/** The grid's page as a user finds things on it: by role and name. */
export function gridOf(root: FrameLocator | Page) {
  const cell = (row: number, col: number) =>
    root
      .locator("[role=grid] [role=row]")
      .nth(row - 1)
      .locator("[role=gridcell]")
      .nth(col - 1);
  const labels = () =>
    root
      .locator("[role=grid] [role=row]")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((item) => item.getAttribute("aria-label"))));
  return {
    root,
    cell,
    board: root.locator("[role=grid]"),
    cells: root.locator("[role=gridcell]"),
    panel: root.locator(".panel"),
    status: root.locator(".status"),
    toolbar: root.getByRole("toolbar"),
    button: (name: string) => root.getByRole("button", { name, exact: true }).first(),
    async menu(name: string) {
      await root.getByRole("button", { name: "More", exact: true }).click();
      await root.getByRole("menuitem", { name, exact: true }).click();
    },
    /** One string a row, as a screen reader has them: # shaded, o circled. */
    marks: async () =>
      (await labels()).map((row) =>
        row.map((label) => ({ shaded: "#", circled: "o" })[label.split(", ")[1]] ?? ".").join(""),
      ),
    numbers: async () => (await labels()).map((row) => row.map((label) => /^\d+/.exec(label)?.[0] ?? ".").join(" ")),
  };
}
