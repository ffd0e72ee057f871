/** The words of a hint's When that follow a learner's progress, in any game. */
export const LESSON_WORDS = [
  'first-order',
  'first-move',
  'first-shot',
  'after-fire',
  'enemy-turn',
] as const;

export type LessonWord = (typeof LESSON_WORDS)[number];
