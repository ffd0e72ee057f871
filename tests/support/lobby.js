import { startBattle } from './start.js';

/** The host's part of the lobby, in a page of the table. */
export class HostLobby {
  constructor(page) {
    this.page = page;
    this.hosted = page.locator('[data-hosted]');
  }

  /** Opens the host link that `table` printed. */
  static async open({ page }, table) {
    await page.goto(`${table.url}#host=${table.host.token}`);
    await page.waitForSelector('.table-hosted');
    return new HostLobby(page);
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Says yes to the question that a button has asked. */
  agree() {
    return this.page.click('[data-dialog="question"] .st-confirm');
  }

  /** The links on screen, by side, and `watch`. */
  async links() {
    await this.page.waitForSelector('.st-links input');
    const pairs = await this.page.$$eval('.st-links input', (all) =>
      all.map((field) => [field.closest('[data-seat]').dataset.seat, field.value]),
    );
    return Object.fromEntries(pairs);
  }

  /** Answers the dialog of Play online, with `choices` as for `startBattle`. */
  async makeLinks(choices = {}) {
    await startBattle(this.page, choices);
    return this.links();
  }

  async putFile(name, text) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.press('Put a file online'),
    ]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  }

  async takeUmpiresSeat() {
    await this.press('Umpire');
    await this.agree();
    await this.page.waitForSelector('.st-decision');
  }
}

export const tokenOf = (link) => new URL(link).hash.replace('#seat=', '');
