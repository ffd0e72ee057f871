/**
 * Answers the dialog that Play opens, in either host. `choices` are by the fields' names, such as
 * `{ side: 'us', 'player-germany': 'computer', 'real-dice': true }`. Without them, the computer
 * plays no side.
 */
export async function startBattle(page, choices) {
  const dialog = page.locator('.st-start[open]');
  await dialog.waitFor();
  const computers = await dialog
    .locator('[value="computer"]:checked')
    .evaluateAll((all) => all.map(({ name }) => [name, 'person']));
  for (const [name, value] of choices ? Object.entries(choices) : computers) {
    if (name.startsWith('rule-')) await dialog.locator('details').evaluate((d) => (d.open = true));
    if (typeof value === 'boolean') await dialog.locator(`[name="${name}"]`).setChecked(value);
    else await dialog.locator(`[name="${name}"][value="${value}"]`).check();
  }
  await dialog.locator('[type="submit"]').click();
}
