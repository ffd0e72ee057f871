// The hosts get this module as ready-made code, without TypeBox: see rollup.config.mjs.
import { TypeCompiler } from '@sinclair/typebox/compiler';
import { RULESETS } from './rulesets.ts';

/** Each game's tables. A pack may hold some of them, and a battle holds them all. */
export const TABLES = Object.fromEntries(
  RULESETS.map(({ id, schema }) => [id, TypeCompiler.Compile(schema)]),
);
