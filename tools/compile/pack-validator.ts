// Ajv builds its validator with `new Function`, which a page may forbid. So rollup.config.mjs
// gives the browsers this module with the validator ready-made.
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { PublishedPack } from './schemas.ts';

let validator: ValidateFunction | undefined;

/** What the published schema refuses in `pack`. */
export function packErrors(pack: unknown): ErrorObject[] {
  validator ??= new Ajv({
    allErrors: true,
    validateSchema: false,
    code: { optimize: false },
  }).compile(PublishedPack);
  return validator(pack) ? [] : (validator.errors ?? []);
}
