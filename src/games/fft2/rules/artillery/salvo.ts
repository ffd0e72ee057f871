import type { Form } from '../../../../engine/forms/form.ts';
import { wordQuestion } from '../../../../engine/forms/questions.ts';
import { templates as templatesNotation } from '../../schema/notation/artillery.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { driftsWithWind, gunsOf, shellsOf, templatesOf } from './artillery.ts';
import { facingMarkers } from '../movement/facing.ts';
import type { Fft2Position } from '../position.ts';
import type { Salvo, Shell } from '../tasks.ts';

/** Asks the ammunition, the sheaf and the lie of the templates. */
export function fillSalvo(position: Fft2Position, form: Form, batteries: string[][]): Salvo {
  const salvo: Salvo = { batteries, shell: 'he', sheaf: 'converged', template: 0, inLine: false };
  const [gun] = gunsOf(position, salvo);
  if (!gun) return salvo;
  const shellName = (shell: Shell) => rowText(shell === 'he' ? 'ammunition' : 'features', shell);
  salvo.shell = form.option(
    wordQuestion('shell', msg('fft2.ask.shell'), shellsOf(position, gun), shellName),
    'he',
  );
  if (!driftsWithWind(position, salvo)) {
    const sheafs = (['converged', 'dispersed'] as const).flatMap((sheaf) =>
      templatesOf(position, gun, { ...salvo, sheaf }).map((size, template) => ({
        sheaf,
        template,
        size,
      })),
    );
    const [first] = sheafs;
    const { sheaf = 'converged', template = 0 } =
      (first &&
        form.option(
          {
            field: 'sheaf',
            ask: msg('fft2.ask.sheaf'),
            among: () => sheafs,
            value: (each) =>
              each.template === 0 ? each.sheaf : `${each.sheaf}/${each.template + 1}`,
            look: (each) => ({
              label: msg(`fft2.sheaf.${each.sheaf}`),
              detail: templatesNotation.print([each.size]),
            }),
          },
          first,
        )) ??
      {};
    Object.assign(salvo, { sheaf, template });
  }
  if (batteries.length > 1) {
    const lies = wordQuestion(
      'templates',
      msg('fft2.ask.templates'),
      ['one', 'line', 'abreast'] as const,
      (lie) => msg(`fft2.templates.${lie}`),
    );
    const lie = form.option(lies, 'one');
    salvo.inLine = lie !== 'one';
    if (lie === 'abreast') salvo.abreast = true;
  }
  return salvo;
}

/** Asks for a direction of the grid. `usual` is a word that stands for none. */
export function fillDirection(
  position: Fft2Position,
  form: Form,
  field: 'axis' | 'facing',
  usual?: 'travel',
): number | undefined {
  const points = facingMarkers(position.grid).map((marker) => marker.replace('facing-', ''));
  const label = (point: string) => msg('fft2.compass', { point });
  const question = wordQuestion(
    field,
    msg(`fft2.ask.${field}`),
    usual ? [usual, ...points] : points,
    label,
  );
  const point =
    field === 'axis' || usual
      ? form.option(question, usual ?? points[0] ?? '')
      : form.one(question);
  const direction = points.indexOf(point ?? '');
  return direction < 0 ? undefined : direction;
}

/** A one-inch template lies the same whichever way it is turned, and smoke goes with the wind. */
export function fillAxis(position: Fft2Position, form: Form, salvo: Salvo): number {
  const [gun] = gunsOf(position, salvo);
  const { length = 1 } = (gun && templatesOf(position, gun, salvo)[salvo.template]) ?? {};
  const turns = (length > 1 || salvo.inLine) && !driftsWithWind(position, salvo);
  return (turns ? fillDirection(position, form, 'axis') : undefined) ?? 0;
}
