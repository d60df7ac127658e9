// A wasm-bindgen binary with its glue, made ready for release.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @param {number} value
 * @returns {number[]} Its LEB128 bytes.
 */
const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)]);

/**
 * Gives the imports short names. Each has a hash in its name, in both files, which no compression
 * shrinks: 2% of the download.
 * @param {string} built Trunk's output.
 * @param {string} name
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function withShortImports(built, name) {
  const wasm = readFileSync(join(built, `${name}_bg.wasm`));
  let glue = readFileSync(join(built, `${name}.js`), 'utf8');
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7, at += 1) {
      value += (wasm[at] & 127) * 2 ** shift;
      more = wasm[at] > 127;
    }
    return value;
  };
  const text = () => {
    const length = number();
    return wasm.toString('utf8', at, (at += length));
  };
  const written = (/** @type {string} */ value) => [...leb(value.length), ...Buffer.from(value)];

  const IMPORT_SECTION = 2;
  while (wasm[at] !== IMPORT_SECTION) {
    at += 1;
    const size = number();
    at += size;
  }
  const start = (at += 1);
  number();
  const count = number();
  const section = leb(count);
  for (let index = 0; index < count; index += 1) {
    const [module, field] = [text(), text()];
    const short = module.endsWith('_bg.js') ? `i${index}` : field;
    if (number() !== 0 || (short !== field && !glue.includes(`${field}:`))) throw new Error(`${name}: the import ${field} is not a function of the glue`);
    section.push(...written(module), ...written(short), 0, ...leb(number()));
    glue = glue.replace(`${field}:`, `${short}:`);
  }
  return { glue, wasm: Buffer.concat([wasm.subarray(0, start), Buffer.from([...leb(section.length), ...section]), wasm.subarray(at)]) };
}
