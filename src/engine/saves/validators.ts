// The hosts get this module as ready-made code, without TypeBox: see rollup.config.mjs.
import type { TSchema } from '@sinclair/typebox';
import { TypeCompiler } from '@sinclair/typebox/compiler';
import { Command, Entry, EVENTS, GAME_EVENTS, Save, Table } from './schema.ts';

export const PARTS = {
  save: TypeCompiler.Compile(Save),
  table: TypeCompiler.Compile(Table),
  command: TypeCompiler.Compile(Command),
  entry: TypeCompiler.Compile(Entry),
};

export const BY_EVENT = Object.fromEntries(
  Object.entries<TSchema>({ ...EVENTS, ...GAME_EVENTS }).map(([type, schema]) => [
    type,
    TypeCompiler.Compile(schema),
  ]),
);
