// The files of the npm package.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { inlinedBytes, script } from './bundle.js';

/**
 * A page of the docs without its links to the others, which the package does not hold.
 * @param {string} path
 */
const standingAlone = (path) => readFileSync(path, 'utf8').replace(/\[([^\]]+)\]\([^:)]+\.md[^)]*\)/g, '$1');

/**
 * Its wasm and words are modules, imported when they are needed. Every bundler and dev server can
 * follow an import, and not all can follow the address of a file.
 * @param {string} built Trunk's output.
 * @param {import('./site.js').ElementParts} element
 * @returns {Promise<import('./site.js').Files>}
 */
export async function packageFiles(built, { wasm, words, modules }) {
  const getters = Object.keys(words).map((tag) => `'${tag}': () => import('./words/${tag}.js')`);
  const replaced = await modules(
    "import('./wasm.js').then((module) => module.default)",
    `export const FIRST_PART = 'game', fetchWords = async (tag) => (await ({ ${getters.join()} })[tag]()).default;`,
  );
  const manifest = {
    name: 'petalogic',
    version: /^version = "(.*)"/m.exec(readFileSync('Cargo.toml', 'utf8'))?.[1],
    description: 'A logic game for children, as a custom element',
    license: 'MIT',
    type: 'module',
    main: 'petalogic.js',
    types: 'petalogic.d.ts',
  };
  return {
    'package.json': JSON.stringify(manifest, null, 2),
    'petalogic.js': await script(join(built, 'petalogic.js'), replaced, { external: ['./wasm.js', './words/*'] }),
    'wasm.js': `export default ${inlinedBytes(wasm)};\n`,
    ...Object.fromEntries(Object.entries(words).map(([tag, text]) => [`words/${tag}.js`, `export default ${text};\n`])),
    'petalogic.d.ts': readFileSync('static/js/types.d.ts'),
    'settings.d.ts': readFileSync(join(built, 'js/settings.d.ts')),
    'README.md': ['docs/web/embedding.md', 'docs/links.md'].map(standingAlone).join('\n'),
    LICENSE: readFileSync('LICENSE'),
  };
}
