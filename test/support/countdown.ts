/** Follows docs/authoring.md, up to the choice of ways to continue with Clash. */
export async function draftCountdown(code) {
  await code.command("Hitori: New Blank Puzzle…");
  await code.answer("10");
  const { button, cell, panel } = code.grid;
  const type = async (row, col, keys) => {
    await cell(row, col).click();
    await code.page.keyboard.type(keys);
  };
  await panel.getByLabel("Tier").selectOption("3");
  for (let place = 1; place <= 10; place++) await type(place, place, `${11 - place} `);
  await type(1, 2, "10\n10");
  await cell(2, 4).click();
  await button("10 forces 5 cells: Basics").click();
  await type(4, 2, "10");
  await type(5, 2, "6");
  await type(4, 4, "c");
  await code.pick("Clash");
  await button("Place").waitFor();
}
