import type { nothing, TemplateResult } from 'lit-html';

export type View = TemplateResult | typeof nothing;
