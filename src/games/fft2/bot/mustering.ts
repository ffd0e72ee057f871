import type { Roller } from '../../../dice/roller.ts';
import { Form, type Draft } from '../../../engine/forms/form.ts';
import { fillMuster } from '../rules/forces/muster.ts';
import type { Fft2Tables } from '../schema/tables.ts';
import { msg } from '../../../text/text.ts';
import { choicesFor, isLegal } from '../../../bot/forms.ts';
import { sum } from '../../../bot/lists.ts';
import type { Thinking } from '../../../bot/player.ts';
import type { Situation } from './situation.ts';

/** The lists have no point values, so the opponent limits itself, for a fair game. */
const SUPPORT_UNITS = 2;
/** A formation is worth fielding at this share of the strongest. */
const FIT = 0.7;

/** What a draft would field, counted in tanks. Only what can fight armor counts for much. */
function strengthOf({ position, given }: Situation, nation: string, draft: Draft): number {
  const tables: object = given.setup.rules.tables;
  const terms = { nations: [nation], year: position.year, zone: '', stem: '' };
  const force = fillMuster(new Form(draft), tables as Fft2Tables, terms);
  return sum(force?.reserves ?? [], ({ pieces: [piece = ''] }) => {
    const { type, vehicle, weapons } = position.board.profile(piece, force?.year);
    if (type.kind === 'tank') return 1;
    return weapons.some(({ guided }) => guided) ? (vehicle ? 0.5 : 0.25) : 0.1;
  });
}

/** One of an army's strongest formations, of line troops. Its dice vary the choice from game to game. */
export function* muster(situation: Situation, roller: Roller): Thinking {
  const { given } = situation;
  const shuffled = (draft: Draft, field: string): string[] => {
    const values = choicesFor(given, draft, field).map(({ value }) => value);
    return [...values].flatMap(() => values.splice(roller(values.length) - 1, 1));
  };
  for (const nation of shuffled({}, 'nation')) {
    const forces = shuffled({ nation }, 'formation').map((formation) => ({ nation, formation }));
    const strengths: number[] = [];
    for (const force of forces) {
      strengths.push(strengthOf(situation, nation, force));
      yield;
    }
    const force = forces.find(
      (_, index) => (strengths[index] ?? 0) >= FIT * Math.max(...strengths),
    );
    if (!force) continue;
    const support: string[] = [];
    for (const unit of shuffled(force, 'support')) {
      const room = support.length < SUPPORT_UNITS;
      if (room && isLegal(given, { ...force, support: [...support, unit] })) support.push(unit);
    }
    const answers = support.length > 0 ? { ...force, support } : force;
    return { answers, reason: msg('tactics.muster') };
  }
  return { answers: {} };
}
