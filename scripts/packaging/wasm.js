// A wasm-bindgen binary with its glue, made ready for release.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { IMPORTS, Module, Reader, leb, sized } from './sections.js';

/**
 * Gives the imports short names. Each has a hash in its name, in both files, which no compression
 * shrinks: 2% of the download.
 * @param {string} built Trunk's output.
 * @param {string} name
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function withShortImports(built, name) {
  const module = new Module(readFileSync(join(built, `${name}_bg.wasm`)));
  let glue = readFileSync(join(built, `${name}.js`), 'utf8');
  const section = module.section(IMPORTS);
  const imports = new Reader(section[1]).list((reader) => ({ from: String(reader.sized()), field: String(reader.sized()), sort: reader.number(), type: reader.number() }));
  const shortened = imports.flatMap(({ from, field, sort, type }, index) => {
    const short = from.endsWith('_bg.js') ? `i${index}` : field;
    if (sort !== 0 || (short !== field && !glue.includes(`${field}:`))) throw new Error(`${name}: the import ${field} is not a function of the glue`);
    glue = glue.replace(`${field}:`, `${short}:`);
    return [sized(from), sized(short), Buffer.from([sort, ...leb(type)])];
  });
  section[1] = Buffer.concat([Buffer.from(leb(imports.length)), ...shortened]);
  return { glue, wasm: module.bytes() };
}
