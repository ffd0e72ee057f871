import { isError } from '../../tools/compile/problems.ts';
import { resolveRules, type Setup } from '../engine/setup/rules-data.ts';
import type { Geometry } from '../hex/geometry.ts';
import type { Grid, Layout } from '../hex/grid.ts';
import type { PackStore } from '../library/pack-store.ts';
import type { Pack } from '../schema/pack.ts';
import type { RulesetId, Scenario } from '../schema/scenario.ts';
import { msg } from '../text/messages.ts';
import type { Text } from '../text/text.ts';
import type { Translate } from '../text/translator.ts';
import type { EditorHost } from './host.ts';
import { geometryOf, memo } from './model/basics.ts';
import type { Autosave } from './model/autosave.ts';
import { History } from './model/history.ts';
import type { Spot } from './model/locate.ts';
import {
  isWhole,
  read,
  shownText,
  type Finding,
  type Reading,
  type Work,
} from './model/markdown.ts';
import { Palette } from './model/palette.ts';
import { UnitValidator } from './model/unit-validator.ts';
import { homeOf, packsFor, type Stock } from './model/saving.ts';

/** Milliseconds without an edit, after which the work is checked. */
const PAUSE = 250;

export interface Surroundings {
  packStore: PackStore;
  host: EditorHost;
  drawer: Autosave;
  changed: () => void;
}

/** One scenario being edited: its history, its rules and its problems. */
export class OpenDocument {
  readonly history: History<Work>;
  /** The work as it is in the library, or as it was opened. Anything else is kept in the drawer. */
  clean: Work;
  findings: Finding[] = [];
  notice?: Text;
  /** The row or hex that a problem has led to. */
  spot?: Spot;
  /** The id of the unit whose form is open. */
  selected?: string;
  erasing = false;
  /** Counts the changes that a panel could show. */
  version = 0;
  /** Set during a drag, which is not to be held up by a check. */
  drawing = false;
  private refused = false;
  private timer?: ReturnType<typeof setTimeout>;

  /** `key` is its place in the drawer, and `own` the id of the library's scenario that it may replace. */
  constructor(
    readonly around: Surroundings,
    public stock: Stock,
    work: Work,
    public key: string,
    public own?: string,
  ) {
    this.history = new History(work);
    this.clean = work;
    this.checkSoon();
  }

  private readonly packsOf = memo((stock: Stock, own?: string) =>
    packsFor(stock, homeOf(stock, own)?.pack),
  );
  private readonly paletteOf = memo(
    (packs: Pack[], ruleset: RulesetId, options: Scenario['options']) =>
      new Palette(resolveRules(packs, ruleset, options)),
  );
  private readonly quartermasterOf = memo(
    (palette: Palette, grid: Layout, year?: number) => new UnitValidator(palette, grid, year),
  );
  private readonly translatorOf = memo(({ rules }: Palette) =>
    this.around.packStore.textFor({ scenario: this.scenario, rules }),
  );
  private readonly textOf = memo(shownText);
  /** The text leaves out an embedded picture, so that is a key as well. */
  private readonly readingOf = memo<[string, Pack[], picture?: string], Reading>((text, packs) =>
    read(text, packs, this.scenario),
  );

  get work(): Work {
    return this.history.now;
  }
  get scenario(): Scenario {
    return this.work.scenario;
  }
  get packs(): Pack[] {
    return this.packsOf(this.stock, this.own);
  }
  get palette(): Palette {
    return this.paletteOf(this.packs, this.scenario.ruleset, this.scenario.options);
  }
  get quartermaster(): UnitValidator {
    return this.quartermasterOf(this.palette, this.scenario.map.grid, this.scenario.year);
  }
  get setup(): Setup {
    return { scenario: this.scenario, rules: this.palette.rules };
  }
  get geometry(): Geometry {
    return geometryOf(this.scenario.map);
  }
  get grid(): Grid {
    return this.geometry.grid;
  }
  get t(): Translate {
    return this.translatorOf(this.palette);
  }
  get text(): string {
    return this.textOf(this.work, this.packs);
  }
  get errors(): Finding[] {
    return this.findings.filter(isError);
  }

  /** Any other edit would write over Markdown that has been typed but cannot be read. */
  get locked(): boolean {
    return this.work.typed === 'unread';
  }

  /** Locked, and not just until the next pause in the typing. */
  get stuck(): boolean {
    return this.locked && this.refused;
  }

  /** Does something that the panels will show. */
  readonly act = (change?: () => unknown): void => {
    change?.();
    this.version++;
    this.around.changed();
  };

  tell(notice?: Text): void {
    this.act(() => (this.notice = notice));
  }

  /** Edits in a row that name the same `gesture` are undone as one. */
  edit(scenario: Scenario, gesture?: unknown): void {
    if (this.locked || scenario === this.scenario) return;
    this.alter(() => this.history.push({ scenario, source: this.work.source }, gesture));
  }

  type(source: string): void {
    this.alter(() =>
      this.history.push({ scenario: this.scenario, source, typed: 'unread' }, 'typing'),
    );
  }

  /** Goes back to the last Markdown that could be read. */
  dropTyping(): void {
    this.alter(() =>
      this.history.push({
        scenario: this.scenario,
        source: this.history.latest(({ typed }) => typed !== 'unread')?.source,
      }),
    );
  }

  alter(change: () => void): void {
    change();
    this.notice = this.spot = undefined;
    if (!this.drawing) this.settle();
    this.act();
  }

  /** After an edit, or at the end of a drag. */
  settle(): void {
    const { drawer } = this.around;
    const { work, key, own } = this;
    if (work === this.clean) drawer.drop(key);
    else if (!drawer.put(key, { work, own, time: Date.now() }))
      this.notice = msg('editor.not-kept');
    this.checkSoon();
  }

  private checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drawing || this.check(), PAUSE);
  }

  /** Compiles the Markdown. If that was typed and can be read, the map and the forms follow it. */
  check(): Reading {
    clearTimeout(this.timer);
    const { work } = this;
    const reading = this.readingOf(this.text, this.packs, work.scenario.image?.src);
    if (this.locked && reading.scenario && isWhole(reading)) {
      this.history.now = { ...work, scenario: reading.scenario, typed: 'read' };
      if (this.clean === work) this.clean = this.work;
    }
    this.refused = this.locked;
    this.act(() => (this.findings = reading.findings));
    return reading;
  }
}
