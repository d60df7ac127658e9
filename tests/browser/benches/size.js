// What each part of the game's wasm adds to the download. Run it after scripts/build.
// It compresses the wasm before wasm-opt, which still has its names, with and without each part,
// and scales the differences to the size of the release's.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CODE, CUSTOM, IMPORTS, Reader } from '../../../scripts/packaging/sections.js';
import { dist } from '../support/server.js';

/** A function belongs to the first part that its name matches. */
const PARTS = {
  'hand-ins and QR codes': /hand_in|qrcodegen|drawing::qr/,
  speech: /speech|Speech/,
  'hints and proofs': /explain|wording::(proof|reasons|help)|game::(hint|scene|spotlight|review)/,
  'the rest of the engine': /petalogic::engine|rand/,
  saving: /game::save|petalogic::store|postcard|serde|base64|crc|browser::(storage|database)/,
  "the game's rules and wording": /petalogic::(game|text|drawing)/,
  'screens and widgets': /petalogic::web|Stateful>::view/,
  "Yew's code for each component": /COMP/,
  'the rest of Yew': /yew|indexmap|hashbrown/,
  'the standard library and bindings': /./,
};
const [DATA, FUNCTION_NAMES] = [11, 1];

const target = process.env.CARGO_TARGET_DIR ?? join(dist, '../target');
const sections = new Reader(readFileSync(join(target, 'wasm-bindgen/release/petalogic-web_bg.wasm')).subarray(8)).sections().map(([id, content]) => [id, new Reader(content)]);
const section = (wanted, among = sections) => among.find(([id]) => id === wanted)[1];
const [, named] = sections.find(([id, reader]) => id === CUSTOM && String(reader.sized()) === 'name');
const names = new Map(new Reader(section(FUNCTION_NAMES, named.sections())).list((reader) => [reader.number(), String(reader.sized())]));
const first = section(IMPORTS).number();
const functions = section(CODE).list((reader) => reader.sized()).map((body, index) => ({ body, name: names.get(first + index) ?? '?' }));
functions.sort((one, other) => one.name.localeCompare(other.name));

const zipped = (bytes) => gzipSync(bytes, { level: 9 }).length;
const partOf = ({ name }) => Object.keys(PARTS).find((part) => PARTS[part].test(name));
const without = (part) => zipped(Buffer.concat(functions.filter((each) => partOf(each) !== part).map(({ body }) => body)));
const costs = Object.keys(PARTS).map((part) => [part, without() - without(part)]);
const art = (name) => zipped(readFileSync(join(dist, `../static/art/${name}.svg`)));
const data = [["the players' animals", art('animals')], ['flowers and icons', art('flowers') + art('icons')]];
data.push(['other data', zipped(section(DATA).bytes) - data[0][1] - data[1][1]]);

const sum = (parts) => parts.reduce((total, [, cost]) => total + cost, 0);
const release = zipped(readFileSync(dist + readdirSync(dist).find((name) => /^petalogic-.*\.wasm$/.test(name))));
const scale = (release - sum(data)) / sum(costs);
for (const [part, cost] of [...costs.map(([name, bytes]) => [name, bytes * scale]), ...data]) console.log(`${(cost / 1000).toFixed(1).padStart(6)} kB  ${part}`);
