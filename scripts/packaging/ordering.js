// ordering.js WASM names each function by a rank that puts alike ones side by side, for wasm-opt to
// sort them by. gzip looks back only 32 kB, so that shrinks the download by 2%.

import { readFileSync, writeFileSync } from 'node:fs';

import { CODE, CUSTOM, IMPORTS, Module, Reader, leb, sized } from './sections.js';

const RUN_BYTES = 5;
/** A run of bytes that more functions have is near wherever they stand. */
const MOST_HOLDERS = 40;
const RECENT_BYTES = 4000;
/** Added to each function's size, so that tiny ones do not always go first. */
const HANDICAP = 20;
const FUNCTION_NAMES = 1;

/**
 * The next is always the one that shares most of itself with those just placed.
 * @param {Buffer[]} bodies
 * @returns {number[]} Their indices.
 */
function order(bodies) {
  const runs = bodies.map((body) => new Set(Array.from({ length: body.length - RUN_BYTES }, (_, at) => body.readUIntLE(at, RUN_BYTES))));
  /** @type {Map<number, { holders: number[], recent: number }>} */
  const known = new Map();
  for (const [index, own] of runs.entries()) {
    for (const run of own) known.set(run, known.get(run) ?? { holders: [], recent: 0 }).get(run)?.holders.push(index);
  }
  const shared = bodies.map(() => 0);
  /** @type {(index: number, change: 1 | -1) => void} */
  const countAsRecent = (index, change) => {
    for (const run of [...runs[index]].flatMap((each) => known.get(each) ?? [])) {
      const wasRecent = run.recent > 0;
      run.recent += change;
      if (wasRecent !== run.recent > 0 && run.holders.length < MOST_HOLDERS) for (const holder of run.holders) shared[holder] += change;
    }
  };
  const share = (/** @type {number} */ index) => shared[index] / (runs[index].size + HANDICAP);
  const [left, placed] = [new Set(bodies.keys()), /** @type {number[]} */ ([])];
  for (let oldest = 0, bytes = 0; left.size > 0;) {
    const next = [...left].reduce((best, index) => (share(index) > share(best) ? index : best));
    left.delete(next);
    placed.push(next);
    countAsRecent(next, 1);
    for (bytes += bodies[next].length; bytes > RECENT_BYTES && oldest < placed.length - 1; oldest += 1) {
      bytes -= bodies[placed[oldest]].length;
      countAsRecent(placed[oldest], -1);
    }
  }
  return placed;
}

const module = new Module(readFileSync(process.argv[2]));
const imported = new Reader(module.section(IMPORTS)[1]).number();
const placed = order(new Reader(module.section(CODE)[1]).list((reader) => reader.sized()));
const names = placed.map((_, index) => Buffer.concat([Buffer.from(leb(imported + index)), sized(String(placed.indexOf(index)).padStart(6, '0'))]));
const table = sized(Buffer.concat([Buffer.from(leb(names.length)), ...names]));
module.sections.push([CUSTOM, Buffer.concat([sized('name'), Buffer.from([FUNCTION_NAMES]), table])]);
writeFileSync(process.argv[2], module.bytes());
