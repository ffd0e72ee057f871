import type { Library } from '../../src/games/library.ts';
import type { Pack } from '../../src/schema/pack.ts';
import { isLanguagePack } from '../../src/text/shipped.ts';
import { isError, type Problem } from '../compile/compile.ts';
import { scenarioSources } from '../compile/scenario-sources.ts';
import type { Served } from '../server/page-routes.ts';
import { builtInFolder, compilePath, messageFiles, readSources } from './load.ts';
import { formatProblem } from './report.ts';
import { watchPath } from './watch.ts';

/** The last packs that compiled, and the problems of the last try. */
export class ServedPacks implements Served {
  library: Library = { builtIn: [], own: [] };
  languages: Pack[] = [];
  problems: Problem[] = [];
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly path?: string) {
    this.compile();
  }

  private compile(): void {
    const { packs, builtIn, problems } = compilePath(this.path ?? builtInFolder());
    this.problems = problems;
    if (problems.some(isError)) return;
    const [shipped, own] = builtIn.length > 0 ? [builtIn, packs] : [packs, []];
    this.library = { builtIn: shipped.filter((pack) => !isLanguagePack(pack)), own };
    this.languages = shipped.filter(isLanguagePack);
  }

  get sources(): Record<string, string> {
    try {
      const paths = [builtInFolder(), ...(this.path === undefined ? [] : [this.path])];
      return scenarioSources(paths.flatMap(readSources));
    } catch {
      return {};
    }
  }

  get report(): string {
    return this.problems.map(formatProblem).join('\n\n');
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Compiles again whenever a source or a shipped language's messages change. */
  watch(): void {
    const messages = this.languages.flatMap(({ language }) =>
      Object.values(messageFiles(language)),
    );
    for (const each of [this.path ?? builtInFolder(), ...messages]) {
      watchPath(each, () => {
        this.compile();
        for (const listener of this.listeners) listener();
      });
    }
  }
}
