/** The markers that are statuses too, with the kinds of unit that take each. The build draws their icons. */
export const STATUS_MARKERS = {
  fatigued: ['squad', 'vehicle'],
  'op-fire': ['squad', 'vehicle'],
  pinned: ['squad', 'stand'],
  disrupted: ['squad'],
  'lightly-damaged': ['vehicle'],
  'heavily-damaged': ['vehicle'],
  suppressed: ['stand'],
  stuck: ['stand'],
} as const;
