// The files of the site, the element and the single page.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { assetsModule, hashed, inlinedBytes, script, siteWordsSource, styles, wordsSource } from './bundle.js';
import { withShortImports } from './wasm.js';

/** @typedef {Record<string, string | Buffer>} Files */

/**
 * @typedef {object} ElementParts
 * @property {Buffer} wasm
 * @property {Record<string, string>} words The game's, by language.
 * @property {(wasmExpression: string, words: string) => Promise<Record<string, string>>} modules What replaces the sources.
 */

/**
 * Fails if the text is not there, so that a change to a page cannot silently break the release.
 * @param {string} page
 * @param {[string | RegExp, string][]} changes
 * @returns {string}
 */
function edited(page, changes) {
  return changes.reduce((text, [before, after]) => {
    const next = text.replace(before, () => after);
    if (next === text) throw new Error(`the page lacks ${before}`);
    return next;
  }, page.replace(/\n\s*/g, '\n'));
}

/**
 * @param {string} built Trunk's output.
 * @returns {Promise<{ files: Files, firstLoad: string[], element: ElementParts }>}
 */
export async function siteFiles(built) {
  /** @type {Files} */
  const files = {};
  /** @type {(name: string, content: string | Buffer) => string} */
  const addHashed = (name, content) => {
    files[hashed(name, content)] = content;
    return hashed(name, content);
  };
  const text = (/** @type {string} */ name) => readFileSync(join(built, name), 'utf8');
  const pictures = readdirSync(join(built, 'pictures')).map((name) => `pictures/${name}`);
  for (const name of [...pictures, 'favicon.svg', 'icon.png', 'manifest.webmanifest', 'demo.html', 'css/demo.css', 'js/demo.js']) {
    files[name] = readFileSync(join(built, name));
  }

  const tags = readdirSync(join(built, 'words')).filter((name) => name.endsWith('.game.json')).map((name) => name.split('.')[0]);
  /** @type {(value: (tag: string) => string) => Record<string, string>} */
  const byLanguage = (value) => Object.fromEntries(tags.map((tag) => [tag, value(tag)]));
  const addWords = (/** @type {string} */ part) => byLanguage((tag) => addHashed(`words/${tag}.${part}.json`, text(`words/${tag}.${part}.json`)));
  const [firstWords, gameWords, allWords] = ['first', 'game', 'all'].map(addWords);
  const gameTexts = byLanguage((tag) => text(`words/${tag}.game.json`));

  const { wasm, glue } = withShortImports(built, 'petalogic-web');
  const wasmName = addHashed('petalogic.wasm', wasm);
  const [artName, inlinedArt] = [addHashed('outdoors.svg', text('outdoors.svg')), JSON.stringify(text('outdoors.svg'))];
  /** @type {(ownGlue: string, wasmExpression: string, artExpression: string, words: string) => Promise<Record<string, string>>} */
  const modules = async (ownGlue, wasmExpression, artExpression, words) => ({
    // The glue's own default address would make a host's bundler look for a file that is not there.
    'petalogic-web.js': edited(ownGlue, [[/new URL\('petalogic-web_bg.wasm', import.meta.url\)/, 'undefined']]),
    'assets.js': await assetsModule(built, wasmExpression, words, artExpression),
  });
  const fetching = (/** @type {string} */ name) => `fetch(new URL('./${name}', import.meta.url))`;
  // With English and the art in it, the element runs where only the script and the wasm were copied.
  files['petalogic.js'] = await script(join(built, 'petalogic.js'), await modules(glue, fetching(wasmName), inlinedArt, wordsSource(gameWords, { en: gameTexts.en })));

  const firstPart = withShortImports(join(built, 'parts'), 'petalogic-web');
  const playName = addHashed('parts/play.wasm', firstPart.wasm);
  const laterName = addHashed('parts/later.wasm', readFileSync(join(built, 'parts/split_later.wasm')));
  const firstGlue = edited(firstPart.glue, [['from "./__wasm_split.js"', 'from "./parts/__wasm_split.js"']]);
  const fetched = {
    ...(await modules(firstGlue, fetching(playName), `(await ${fetching(artName)}).text()`, siteWordsSource({ first: firstWords, game: gameWords }))),
    '__wasm_split.js': edited(text('parts/__wasm_split.js'), [
      ['./petalogic-web.js', '../petalogic-web.js'],
      ['split_later.wasm', laterName],
      // Streaming fails where a server knows no type for wasm.
      ['instantiateStreaming(src,', 'instantiate(await (await src).arrayBuffer(),'],
    ]),
  };

  const pageCss = await styles(built, ['page']);
  const [siteScript, siteCss] = [addHashed('site.js', await script(join(built, 'js/site.js'), fetched)), addHashed('page.css', pageCss)];
  const page = text('index.html').replace(/<link data-trunk[^>]*>/g, '');
  files['index.html'] = edited(page, [
    ['css/page.css', siteCss],
    ['<script type="module" src="js/site.js">', `<link rel="preload" href="${playName}" as="fetch" crossorigin>\n<script type="module" src="${siteScript}">`],
  ]);

  const inlined = await modules(glue, inlinedBytes(wasm), inlinedArt, wordsSource(gameWords, gameTexts));
  // A classic script, since module scripts do not run from a file or in a sandbox.
  const oneScript = await script(join(built, 'js/one-file.js'), inlined, { format: 'iife' });
  /** @type {[string, string]} */
  const inlinedIcon = ['href="favicon.svg"', `href="data:image/svg+xml,${encodeURIComponent(text('favicon.svg'))}"`];
  files['petalogic.html'] = edited(page, [
    [/From a disk.*<\/a>\./, ''],
    inlinedIcon,
    [/<link rel="manifest".*>/, '<meta name="petalogic-settings" content="">'],
    ['<link rel="stylesheet" href="css/page.css">', `<style>${pageCss}</style>`],
    ['<script type="module" src="js/site.js"></script>', ''],
    ['</body>', `<script>${oneScript}</script>\n</body>`],
  ]);

  const stylesOf = (/** @type {string} */ name) => styles(built, [...text(`${name}.html`).matchAll(/css\/(\w+)\.css/g)].map(([, sheet]) => sheet));
  const deskScript = await script(join(built, 'js/teacher-file.js'), {
    'petalogic-teacher.js': edited(text('petalogic-teacher.js'), [[/new URL\('petalogic-teacher_bg.wasm', import.meta.url\)/, 'undefined']]),
    'assets.js': `export const RELEASE = false, wasm = () => ${inlinedBytes(readFileSync(join(built, 'petalogic-teacher_bg.wasm')))};
      ${wordsSource(allWords, byLanguage((tag) => text(`words/${tag}.all.json`)))}`,
  }, { format: 'iife' });
  const gameInDesk = JSON.stringify(files['petalogic.html']).replaceAll('<', '\\u003c');
  const carried = pictures.map((name) => `<script type="text/plain" id="${name}">data:image/png;base64,${files[name].toString('base64')}</script>\n`);
  files['petalogic-teacher.html'] = edited(text('teacher.html'), [
    inlinedIcon,
    [/(<link rel="stylesheet".*\n)+/, `<style>${await stylesOf('teacher')}</style>\n`],
    ['<script type="module" src="js/teacher.js"></script>', ''],
    ['</body>', `${carried.join('')}<script type="application/json" id="petalogic-game">${gameInDesk}</script>\n<script>${deskScript}</script>\n</body>`],
  ]);

  for (const name of ['teacher', 'classic', 'lab']) {
    const ownWasm = addHashed(`${name}.wasm`, readFileSync(join(built, `petalogic-${name}_bg.wasm`)));
    const ownGlue = edited(text(`petalogic-${name}.js`), [[`'petalogic-${name}_bg.wasm'`, `'${ownWasm}'`]]);
    const ownModules = { [`petalogic-${name}.js`]: ownGlue, 'assets.js': `export const RELEASE = true; ${wordsSource(allWords)}` };
    files[`${name}.html`] = edited(text(`${name}.html`), [
      [/(<link rel="stylesheet".*\n)+/, `<link rel="stylesheet" href="${addHashed(`${name}.css`, await stylesOf(name))}">\n`],
      [`js/${name}.js`, addHashed(`${name}.js`, await script(join(built, `js/${name}.js`), ownModules))],
    ]);
  }

  const kept = [siteScript, siteCss, playName, 'favicon.svg', 'manifest.webmanifest'];
  const named = (/** @type {RegExp} */ pattern) => Object.keys(files).filter((name) => pattern.test(name));
  const forGame = [...kept, laterName, artName, ...named(/^words\b/)];
  // The desk needs the one file, to put a lesson in it.
  const offline = [...forGame, ...named(/^(teacher|classic|lab|pictures)\b/), 'icon.png', 'petalogic.html'];
  const contents = Buffer.concat(['index.html', ...offline].map((name) => Buffer.from(files[name])));
  const release = { name: hashed('release.', contents), files: ['./', ...offline], gameFiles: 1 + forGame.length };
  files['sw.js'] = await script('static/sw.js', {}, { format: 'iife', define: { RELEASE_FILES: JSON.stringify(release) } });
  const [longestWords] = Object.values(firstWords).sort((one, other) => Buffer.byteLength(files[other]) - Buffer.byteLength(files[one]));
  /** @type {ElementParts} */
  const element = { wasm, words: gameTexts, modules: (wasmExpression, words) => modules(glue, wasmExpression, inlinedArt, words) };
  return { files, firstLoad: ['index.html', 'sw.js', ...kept, longestWords], element };
}
