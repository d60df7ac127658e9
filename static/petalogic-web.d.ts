// Written by wasm-bindgen at build time, from src/bin/petalogic-web.rs.

import type { Explained, Generated, RawAnswer, Solved } from './js/types.js';
import type { Words } from './js/words.js';

export interface SettingsSource {
  /** A name and a value in turn. */
  given: string[];
}

export interface Host extends SettingsSource {
  words: Words;
  scope: string;
  ownsTab: boolean;
  linksToPages: boolean;
  hadNoScope: boolean;
  isShared: boolean;
  resumes: boolean;
  isEmbedded: boolean;
  forgets: boolean;
  leavesRound: boolean;
  isInvited: boolean;
  takeInvitation(): string | undefined;
  bookmark?: string;
  notify(what: string, detail: any): void;
}

export class Game {
  constructor(frame: Element);
  command(name: string): void;
  answers(): RawAnswer[];
  switch(host?: Host): void;
}

export function install(words: Words): void;
export function generate(settings: SettingsSource): Generated[];
export function solve(puzzle: string): Solved;
export function explain(puzzle: string, settings: SettingsSource): Explained;

export default function start(source: { module_or_path: BufferSource | Response | Promise<Response> }): Promise<unknown>;
