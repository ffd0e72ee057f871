import { html, nothing } from 'lit-html';
import type { Passage } from '../../schema/scenario.ts';
import { msg, rowText } from '../../text/text.ts';
import { patched } from '../model/basics.ts';
import { briefingText, readBriefing } from '../model/briefing.ts';
import type { OpenDocument } from '../open-document.ts';
import { rowsView } from '../views/rows.ts';
import { Tool } from './tool.ts';

export function roundsView(doc: OpenDocument): unknown {
  const set = (rounds?: number) => doc.change({ rounds });
  return doc.fields.number(msg('editor.story.rounds'), doc.scenario.rounds, [1, 999], set);
}

export class StoryTool extends Tool {
  readonly id = 'story';
  /** A briefing as it was typed, with its blank lines and its last space. */
  private readonly typed = new WeakMap<Passage[], string>();

  panel(): unknown {
    const { f, doc } = this;
    const { briefing, year } = doc.scenario;
    const write = (text: string): void => {
      const passages = readBriefing(text);
      this.typed.set(passages, text);
      doc.change({ briefing: passages }, 'briefing');
    };
    const yearView = f.number(msg('editor.story.year'), year, [1900, 2100], (value) =>
      doc.change({ year: value }),
    );
    return [
      f.line(roundsView(doc), doc.palette.hasYears || year ? yearView : nothing),
      f.prose(msg('ui.briefing'), this.typed.get(briefing) ?? briefingText(briefing), 22, write),
    ];
  }
}

export class OptionsTool extends Tool {
  readonly id = 'options';

  panel(): unknown {
    const { f, doc } = this;
    const { tables, options } = doc.palette.rules;
    const cards = tables.options.map((option) => {
      const { id } = option;
      const readings = [
        { id: option.default, name: rowText('options', id, 'text') },
        { id: option.other, name: rowText('options', id, 'otherText') },
      ];
      const choose = (reading: string) => {
        const chosen = reading === option.default ? undefined : reading;
        doc.change({ options: patched(doc.scenario.options, { [id]: chosen }) });
      };
      return html`<li class="st-ed-card st-ed-readings">
        ${f.palette(rowText('options', id), options[id], readings, choose)}
      </li>`;
    });
    return html`<ul class="st-ed-rows">
      ${cards}
    </ul>`;
  }
}

export class HintsTool extends Tool {
  readonly id = 'hints';
  override readonly parts = ['hints'] as const;

  panel(): unknown {
    const { f, doc } = this;
    const { rounds = 1, sides } = doc.scenario;
    const moments = [
      ...Array.from({ length: Math.min(rounds, 20) }, (_, round) => `round-${round + 1}`),
      ...sides.map(({ id }) => id),
      ...doc.palette.rows('sequence').flatMap((step) => ('phase' in step ? [] : step.id)),
      ...doc.scenario.forces.map(({ id }) => id),
      ...(doc.palette.ruleset?.moments.toSorted() ?? []),
    ];
    const choices = [...new Set(moments)].map((id) => ({ id, name: id }));
    return rowsView(doc, {
      part: 'hints',
      fields: ({ when, text }, set, index) => [
        f.prose(msg('editor.hints.text'), text, 3, (typed) =>
          set({ text: typed }, `hint ${index}`),
        ),
        f.line(
          f.text(msg('editor.hints.when'), when, (typed) => typed && set({ when: typed })),
          f.adder(choices, (id) => set({ when: `${when} ${id}`.trim() })),
        ),
      ],
      add: { label: msg('editor.hints.add'), row: { when: 'round-1', text: '' } },
    });
  }
}
