import { problemMessage, type Excerpt, type Problem } from '../../../tools/compile/index.ts';
import type { Text } from '../../text/text.ts';

/** Something wrong with what was dropped: at a `spot`, in a whole `file`, or in all of it. */
export interface Finding {
  severity: Problem['severity'];
  text: Text;
  file?: string;
  spot?: Excerpt;
  related?: Excerpt;
}

export const errorIn = (file: string | undefined, text: Text): Finding => ({
  severity: 'error',
  text,
  file,
});

export function findingOf(problem: Problem): Finding {
  const { severity, file, excerpt, line, related } = problem;
  const spot = excerpt || line > 1 ? problem : undefined;
  return { severity, text: problemMessage(problem), file, spot, related };
}

export const hasErrors = (findings: readonly Finding[]): boolean =>
  findings.some(({ severity }) => severity === 'error');

/** Reading stops here, with nothing else worth reporting. */
export class ImportRefused extends Error {
  readonly finding: Finding;

  constructor(file: string | undefined, text: Text) {
    super(file);
    this.finding = errorIn(file, text);
  }
}
