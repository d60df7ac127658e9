// The engine, for a host's own use.

import * as engine from '../petalogic-web.js';
import { loadEngine } from './engine.js';
import { ATTRIBUTES } from './generated.js';
import { knownLanguage, loadWords } from './words.js';

/**
 * @template Result
 * @param {() => Result | Promise<Result>} call
 * @param {string} [lang] Errors are in English, whatever it is.
 * @returns {Promise<Result>}
 */
async function ask(call, lang) {
  const [, ...languages] = await Promise.all([loadEngine(), loadWords('en'), loadWords(knownLanguage(lang) ?? 'en')]);
  for (const words of languages) engine.install(words);
  try {
    return await call();
  } catch (cause) {
    throw typeof cause === 'string' ? new Error(cause) : cause;
  }
}

/**
 * @param {object} options
 * @returns {engine.SettingsSource}
 */
function asSettings(options) {
  const values = new Map(Object.entries(options));
  return { given: ATTRIBUTES.flatMap((name) => [name, values.get(name)?.toString() ?? '']) };
}

/** @type {typeof import('./types.js').generate} */
export const generate = (options = {}) => ask(() => engine.generate(asSettings(options)));

/** @type {typeof import('./types.js').solve} */
export const solve = (puzzle) => ask(() => engine.solve(String(puzzle)));

/** @type {typeof import('./types.js').explain} */
export const explain = (puzzle, lang) => ask(() => engine.explain(String(puzzle), asSettings({ lang })), lang?.toString());
