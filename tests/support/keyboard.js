import { parseHexName } from '../../src/hex/names.ts';

/** Plays at a `Panel` of either host with keys alone. */
export class Keys {
  constructor(host) {
    this.host = host;
    this.page = host.page;
    this.cursor = host.page.locator('.st-cursor');
    this.field = host.page.getByRole('combobox', { name: 'Type a hex' });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.host.atRest();
  }

  /** Presses Tab or Shift+Tab until it is there. The focus must be in the panel to begin with. */
  async tabTo(locator) {
    const element = await locator.elementHandle();
    for (let presses = 0; presses < 60; presses++) {
      const key = await element.evaluate((wanted) => {
        const focused = wanted.ownerDocument.activeElement;
        if (!focused.closest('.st-decision, .st-keys')) throw new Error('The focus is lost.');
        if (focused === wanted) return undefined;
        const ahead = focused.compareDocumentPosition(wanted) & wanted.DOCUMENT_POSITION_FOLLOWING;
        return ahead ? 'Tab' : 'Shift+Tab';
      });
      if (!key) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`Tab does not reach ${locator}`);
  }

  async activate(locator) {
    await this.tabTo(locator);
    await this.press('Enter');
  }

  async typeHex(name) {
    await this.tabTo(this.field);
    await this.page.keyboard.type(name.toLowerCase());
    await this.press('Enter');
  }

  /** From here on, the host's `perform` presses keys where it would click. */
  replaceMouse(clickHex) {
    const { host } = this;
    host.clickHex = clickHex;
    host.choose = (field, value) => this.activate(host.choice(field, value));
    host.press = (name) => this.activate(host.panel.getByRole('button', { name, exact: true }));
    host.confirm = () => this.activate(host.panel.locator('.st-confirm'));
  }

  /** Walks the map cursor to a hex with the arrows. */
  async walkTo(name) {
    await this.tabTo(this.cursor);
    await this.host.atRest();
    const from = parseHexName(await this.cursor.locator('b').innerText());
    const to = parseHexName(name);
    const steps = (by, less, more) => Array(Math.abs(by)).fill(by < 0 ? less : more);
    await this.press(
      ...steps(to.column - from.column, 'ArrowLeft', 'ArrowRight'),
      ...steps(to.row - from.row, 'ArrowUp', 'ArrowDown'),
    );
  }

  /** Each line that a screen reader has been given. */
  heard() {
    return this.page.locator('.st-live p').allTextContents();
  }
}
