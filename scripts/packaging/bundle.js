// Bundles and minifies what Trunk has built.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { build, transform } from 'esbuild';

import { SHEETS } from '../../static/js/assets.js';

const TARGET = ['safari15.4', 'chrome105', 'firefox121'];

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 * @returns {string} The name with the content's hash before its ending.
 */
export function hashed(name, content) {
  return name.replace('.', `-${createHash('sha256').update(content).digest('hex').slice(0, 10)}.`);
}

/**
 * @param {Buffer} bytes
 * @returns {string} An expression that gives them.
 */
export function inlinedBytes(bytes) {
  return `Uint8Array.from(atob('${bytes.toString('base64')}'), (byte) => byte.charCodeAt(0))`;
}

/**
 * @param {string} built Trunk's output.
 * @param {string[]} names
 * @returns {Promise<string>}
 */
export async function styles(built, names) {
  const text = names.map((name) => readFileSync(join(built, 'css', `${name}.css`), 'utf8')).join('\n');
  return (await transform(text, { loader: 'css', minify: true, target: TARGET })).code.trim();
}

/**
 * The release's `fetchWords` of static/js/assets.js, for one part of the words.
 * @param {Record<string, string>} files Their names, by language. A host's bundler finds each by its `new URL`.
 * @param {Record<string, string>} [inlined] The texts of those that stand in the script instead.
 * @returns {string}
 */
export function wordsSource(files, inlined = {}) {
  const getter = (/** @type {string} */ tag) => inlined[tag] ?? `(await fetch(new URL('./${files[tag]}', import.meta.url))).json()`;
  const getters = Object.keys(files).map((tag) => `'${tag}': async () => (${getter(tag)})`);
  return `export const FIRST_PART = 'game', fetchWords = (tag) => ({ ${getters.join()} })[tag]();`;
}

/**
 * The same for the site, which starts with fewer words.
 * @param {{ first: Record<string, string>, game: Record<string, string> }} files Their names, by part and language.
 * @returns {string}
 */
export function siteWordsSource(files) {
  return `export const FIRST_PART = 'first';
    export const fetchWords = async (tag, part) => (await fetch(new URL(${JSON.stringify(files)}[part][tag], import.meta.url))).json();`;
}

/**
 * The release's version of static/js/assets.js.
 * @param {string} built
 * @param {string} wasmExpression
 * @param {string} words From `wordsSource`.
 * @param {string} artExpression
 * @returns {Promise<string>}
 */
export async function assetsModule(built, wasmExpression, words, artExpression) {
  return `export const RELEASE = true;
    export const wasm = () => ${wasmExpression};
    export const css = async () => ${JSON.stringify(await styles(built, SHEETS))};
    export const outdoors = async () => ${artExpression};
    ${words}`;
}

/**
 * @param {string} entry
 * @param {Record<string, string>} replaced Modules' new contents, by the ends of their paths.
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function script(entry, replaced, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    charset: 'utf8',
    target: TARGET,
    // wasm-bindgen names a module once for each function that it takes from there.
    logOverride: { 'duplicate-object-key': 'silent' },
    plugins: [{
      name: 'release',
      setup: (builder) => builder.onLoad({ filter: /\.js$/ }, ({ path }) => {
        const name = Object.keys(replaced).find((ending) => path.endsWith(ending));
        return name ? { contents: replaced[name] } : undefined;
      }),
    }],
    ...options,
  });
  return (outputFiles ?? [])[0].text;
}
