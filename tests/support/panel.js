/** Runs in the page. Gives the state number on screen, once it is `least` or more and at rest. */
function restingAt(least) {
  const panel = document.querySelector('.st-decision[data-state]');
  // An attack outside any battle has a panel too, with no state number.
  if (!panel) return least === 0 && { stateNumber: 0 };
  const stateNumber = Number(panel.dataset.state);
  const isRolling = panel.querySelector('[data-rolling]') && !panel.querySelector('.st-real-dice');
  const isBusy = panel.closest('[aria-busy="true"]') || isRolling;
  return stateNumber >= least && !isBusy && { stateNumber };
}

/** The decision panel, which is the same in both hosts. */
export class Panel {
  constructor(page) {
    this.page = page;
    this.panel = page.locator('.st-decision');
  }

  /**
   * Waits until the state number is `least` or more, with no request unanswered and no dice rolling,
   * and gives that number. A click that sends a command marks the panel as busy at once, and it
   * stays so until the state number has risen or the command is refused.
   */
  async atRest(least = 0) {
    const found = await this.page.waitForFunction(restingAt, least, { polling: 10 });
    return (await found.jsonValue()).stateNumber;
  }

  /** For a drag, a tap or a timer that must give a command. */
  async command(give) {
    const before = await this.stateNumber();
    await give();
    await this.atRest(before + 1);
  }

  async click(locator, options) {
    await locator.click(options);
    await this.atRest();
  }

  choice(field, value) {
    return this.panel.locator(`[data-field="${field}"] [data-value="${value}"]`);
  }

  async choose(field, value) {
    const choice = this.choice(field, value);
    // Forced, since a barred choice takes clicks too, to say why.
    await this.click(choice, { force: (await choice.getAttribute('aria-disabled')) === 'true' });
  }

  /** A button anywhere in the page. */
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.click(this.panel.getByRole('button', { name, exact: true }));
  }

  confirm() {
    return this.click(this.panel.locator('.st-confirm'));
  }

  async stateNumber() {
    return Number(await this.panel.getAttribute('data-state'));
  }

  /** Gives a command by clicking. `form` is the command read against the same position, and `aside` a button's label. */
  async perform({ command: { answers }, form, aside }) {
    const before = await this.stateNumber();
    const handover = this.panel.getByRole('button', { name: 'Show our side' });
    if (await handover.isVisible()) await this.press('Show our side');
    if (aside) await this.press(aside);
    for (const { field, by, kind, choices } of form.groups) {
      if (kind === 'option' && choices().length === 1) continue;
      for (const value of [answers[field] ?? []].flat()) {
        await (by === 'hex' ? this.clickHex(value) : this.choose(field, value));
      }
    }
    if ((await this.stateNumber()) === before) await this.confirm();
    await this.atRest(before + 1);
  }

  /** Opens one of the tabs under the question: `unit`, `battle`, `log`, `view` or `more`. */
  async tab(name) {
    const tab = this.page.locator(`[data-tab="${name}"]`);
    const isRaised = await this.page.locator('.st-tabs[data-raised]').count();
    if (!isRaised || (await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
    return this.page.locator(`[data-page="${name}"]`);
  }

  /** Presses a button on the last tab, such as one of the GM's tools. */
  async tool(name) {
    await this.click((await this.tab('more')).getByRole('button', { name, exact: true }));
  }

  async seatComputer(side) {
    await this.tab('more');
    await this.page.click(`.st-computer [data-side="${side}"]`);
    await this.page.waitForSelector(`.st-computer [data-side="${side}"][aria-pressed="true"]`);
  }

  /** The sides that the computer plays, as a GM is shown them. */
  computerSides() {
    return this.page
      .locator('.st-computer [data-side][aria-pressed="true"]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.side));
  }

  text(selector = 'h3') {
    return this.panel.locator(selector).first().innerText();
  }
}
