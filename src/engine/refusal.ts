import { msg, type Catalogue, type Message, type Text } from '../text/text.ts';

/** Why something may not be done. `code` is stable, for programs; `text` names the rule. */
export interface Refusal {
  code: string;
  text: Text;
}

export function refusal(code: keyof Catalogue['refusal'], args?: Message['args']): Refusal {
  return { code, text: msg(`refusal.${code}`, args) };
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value && 'text' in value;
}
