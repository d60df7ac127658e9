// The types of the npm package, which ships this file as petalogic.d.ts.

import type { Language, Settings } from './settings.js';
export type { Language, Settings };

export interface RawAnswer {
  /** Unique to this answer. */
  id: string;
  /** A random id of the player on this device. */
  player: string;
  dateMs: number;
  puzzle: string;
  level: number;
  /** Null for a skip or a time-out. */
  answer: string | null;
  correct: boolean;
  outcome: 'right' | 'wrong' | 'timeout' | 'skipped';
  /** What the score changed by. */
  coins: number;
  hints: number;
  timeMs: number;
  hiddenMs: number;
  pausedMs: number;
}

export interface Answer extends RawAnswer {
  /** The same answer as an xAPI 1.0.3 statement. */
  statement: Record<string, unknown>;
}

export interface Totals {
  answers: number;
  right: number;
  score: number;
}

export interface Results extends Totals {
  log: Answer[];
}

/** `level` and `count` are 1 unless they are given. */
export interface GenerateOptions extends Pick<Settings, 'board' | 'level' | 'seed' | 'count'> {}

export interface Generated {
  puzzle: string;
  answer: string;
}

export interface Solved {
  puzzle: string;
  solutions: number;
  complete: boolean;
  /** Null unless there is exactly one. */
  answer: string | null;
  /** The answer again, for a puzzle that was given in digits. */
  digits?: string;
}

export interface Explained extends Generated, Pick<Solved, 'digits'> {
  flowers: string[];
  steps: { technique: string; text: string; left: string[]; counts: [number, number][]; clues: number[]; reads: number[] }[];
}

/** These reject with an error that names the cause. */
export function generate(options?: GenerateOptions): Promise<Generated[]>;
export function solve(puzzle: string): Promise<Solved>;
export function explain(puzzle: string, lang?: Language): Promise<Explained>;

/** Each setting is also a property, which stands for its attribute. Null takes it away. */
export type Properties = {
  [Name in Exclude<keyof Settings, 'lang'>]-?: Settings[Name] | null
    | (Name extends 'hints' | 'saving' ? boolean : Name extends 'puzzle' | 'chapter' ? string[] : never);
};

export interface PetalogicGame extends Properties {}

export class PetalogicGame extends HTMLElement {
  /** Stops the clock and covers the board. */
  pause(): void;
  resume(): void;
  /** Drops the round and begins another. */
  restart(): void;
  /** The present round so far. */
  results(): Results;
  generate: typeof generate;
  solve: typeof solve;
  explain: typeof explain;
}

declare global {
  interface HTMLElementTagNameMap {
    'petalogic-game': PetalogicGame;
  }

  interface GlobalEventHandlersEventMap {
    'petalogic-answer': CustomEvent<Answer>;
    'petalogic-finish': CustomEvent<Totals>;
  }
}
