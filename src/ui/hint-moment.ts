// Which words of a hint's When hold now. All come from the viewer's own feed and decision, so that
// not even a hint's appearing says anything of the enemy's hidden units.
import { unitOf } from '../engine/battle/state.ts';
import { getOrCreate } from '../engine/memo.ts';
import type { LessonWord } from '../engine/rules/lesson.ts';
import { inForce, type Feed, type Update } from '../session/feed/feed.ts';
import type { Controller } from './controller.ts';

export const ENEMY_TURN: LessonWord = 'enemy-turn';

const progress = new WeakMap<Feed, LessonWord[]>();

/** What the side has yet to do, or has just done. It is read from the feed, so a reload keeps a learner's place. */
function progressOf(feed: Feed, side: string): LessonWord[] {
  const updates = inForce(feed.updates);
  const fires = ({ happenings }: Update): boolean =>
    happenings.some((each) => each.type === 'fired' && each.side === side);
  const moves = ({ happenings, view }: Update): boolean =>
    happenings.some((each) => each.type === 'moved' && unitOf(view, each.unit)?.side === side);
  const lastOrder = updates.findLastIndex(({ own, cause }) => own && cause === 'order');
  const latest = updates
    .slice(Math.max(0, lastOrder))
    .findLast(({ happenings }) =>
      happenings.some(({ type }) => type === 'fired' || type === 'moved'),
    );
  const words: [LessonWord, boolean][] = [
    ['first-order', lastOrder < 0],
    ['first-move', !updates.some(moves)],
    ['first-shot', !updates.some(fires)],
    ['after-fire', !!latest && fires(latest)],
  ];
  return words.flatMap(([word, holds]) => (holds ? word : []));
}

export function momentOf({ viewer, view, menu, aside, feed }: Controller): string[] {
  const { prompt } = view;
  if (viewer === undefined || aside !== undefined || !prompt) return [];
  const lessons = getOrCreate(progress, feed, () => progressOf(feed, viewer));
  const always = [`round-${view.round}`, viewer, view.phase];
  if (prompt.side !== viewer) return [ENEMY_TURN, ...always, ...lessons];
  if (!menu) return [];
  const { groups, draft, forecast } = menu.form;
  const last = groups.at(-1);
  const answers = Object.values(draft).flat();
  return [
    ...always,
    // One who begins the next order has read the result.
    ...lessons.filter((word) => word !== 'after-fire' || answers.length === 0),
    prompt.task.type,
    ...(last && !last.answered ? [last.field] : []),
    // A hint's words are in lower case, its hexes too.
    ...answers.map((id) => id.toLowerCase()),
    ...(forecast && menu.order ? ['odds'] : []),
  ];
}
