// Which language the table speaks, and the controls for it.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Library } from '../games/library.ts';
import { msg } from '../text/text.ts';
import { languagesOf, Phrasebook, wordingsOf } from '../text/phrasebook.ts';
import { SHIPPED, shippedWordings } from '../text/shipped.ts';
import { languageName, languageTag, tagsOf } from '../text/tags.ts';
import { viewer } from '../text/viewer.ts';
import { remember, remembered } from '../ui/storage.ts';
import { button, valueOf, type View } from '../ui/views/parts.ts';
import { query, setQuery } from './address.ts';
import type { TablePackStore } from './pack-store.ts';

const KEPT = 'sandtable.language';
const t = viewer.textFor();

/** Brackets show in a tooltip and a menu too, where no colour can. */
const mark = (english: string): string => english && `⟦${english}⟧`;

function colourMarks(): void {
  const ranges: Range[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const { index, 0: marked } of node.textContent?.matchAll(/⟦.*⟧/gs) ?? []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + marked.length);
      ranges.push(range);
    }
  }
  CSS.highlights.set('untranslated', new Highlight(...ranges));
}

/** A folder that holds a translation and no scenario is served to be read in that language. */
function servedLanguage({ own }: Library): string | undefined {
  if (own.some(({ scenarios }) => scenarios.length > 0)) return undefined;
  return own.find(({ language }) => language !== 'en')?.language;
}

export class TableLanguage {
  private offered = [...SHIPPED];
  private turn = 0;
  private readonly watcher = new MutationObserver(colourMarks);

  constructor(
    private readonly packStore: TablePackStore,
    private readonly changed: () => void,
  ) {}

  private get isMarking(): boolean {
    return query().has('untranslated');
  }

  private wanted(): string {
    const asked = languageTag(query().get('lang') ?? '');
    const isOffered = (tag: string) => this.offered.includes(tag);
    const kept = languageTag(remembered(KEPT) ?? '');
    const usual = [...(kept ? [kept] : []), ...navigator.languages]
      .flatMap((tag) => tagsOf(tag).reverse())
      .find(isOffered);
    return asked ?? servedLanguage(this.packStore.served) ?? usual ?? 'en';
  }

  /** Reads the translations again. Of two calls under way, the later counts. */
  async refresh(): Promise<void> {
    const turn = ++this.turn;
    const { builtIn, own } = await this.packStore.library();
    const written = own.flatMap(({ language }) => languageTag(language) ?? []);
    this.offered = [...new Set([...SHIPPED, ...languagesOf(own), ...written])];
    const language = this.wanted();
    const shipped = await shippedWordings(language, String);
    if (turn !== this.turn) return;
    const [below, above] = [builtIn.flatMap(wordingsOf), own.toReversed().flatMap(wordingsOf)];
    const isMarked = this.isMarking && language !== 'en';
    const book = new Phrasebook(language, [...below, ...shipped, ...above]);
    // Drawing everything anew would cost an English reader their place for nothing.
    if (language !== 'en' || viewer.language !== 'en' || above.length > 0) {
      viewer.reading = { book, ...(isMarked && { mark }) };
    }
    document.documentElement.lang = language;
    const watched = { subtree: true, childList: true, characterData: true };
    if (isMarked && 'highlights' in CSS) this.watcher.observe(document.body, watched);
    else this.watcher.disconnect();
  }

  private set(name: string, value: string | undefined): void {
    setQuery(name, value);
    this.changed();
  }

  private readonly choose = (event: Event): void => {
    const value = valueOf(event);
    remember(KEPT, value);
    this.set('lang', value);
  };

  view(): TemplateResult {
    const { language } = viewer;
    const options = [...new Set([...this.offered, language])].map(
      (tag) =>
        html`<option value=${tag} lang=${tag} .selected=${tag === language}>
          ${languageName(tag)}
        </option>`,
    );
    return html`<select
      data-language="choose"
      aria-label=${t(msg('language.choose'))}
      @change=${this.choose}
    >
      ${options}
    </select>`;
  }

  markerView(): View {
    const toggle = () => this.set('untranslated', this.isMarking ? undefined : '');
    // It is a translator's tool, and a translator has a folder or an import.
    const isShown =
      viewer.language !== 'en' &&
      (this.isMarking ||
        this.offered.length > SHIPPED.length ||
        this.packStore.served.own.length > 0);
    const marker = button(t(msg('language.mark')), toggle, {
      pressed: this.isMarking,
      data: ['language', 'mark'],
    });
    return isShown ? marker : nothing;
  }
}
