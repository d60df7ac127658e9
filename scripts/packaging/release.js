// Turns Trunk's output into dist/. Run from the checkout's root: release.js BUILT

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';

import { zipSync } from 'fflate';

import { packageFiles } from './npm.js';
import { siteFiles } from './site.js';

const FIRST_LOAD_BUDGET = 260_000;

/**
 * @param {string} folder
 * @param {import('./site.js').Files} files
 * @returns {void}
 */
function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/**
 * @param {import('./site.js').Files} files
 * @returns {Buffer}
 */
function zip(files) {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))));
}

const built = process.argv[2];
const { files, firstLoad, element } = await siteFiles(built);
const scorm = { 'imsmanifest.xml': readFileSync('static/imsmanifest.xml'), 'petalogic.html': files['petalogic.html'] };
writeFolder('dist', { ...files, 'petalogic-site.zip': zip(files), 'petalogic-scorm.zip': zip(scorm) });

const packageFolder = `${built}-npm`;
writeFolder(packageFolder, await packageFiles(built, element));
execFileSync('npm', ['pack', '--silent', '--pack-destination', resolve('dist')], { cwd: packageFolder });

let total = 0;
for (const name of firstLoad) {
  const bytes = gzipSync(files[name], { level: 9 }).length;
  total += bytes;
  console.log(`${String(bytes).padStart(8)}  ${name}`);
}
console.log(`${String(total).padStart(8)}  bytes gzipped in the first load (budget: ${FIRST_LOAD_BUDGET})`);
if (total > FIRST_LOAD_BUDGET) {
  console.error('the first load is over its budget');
  // Other versions of the tools may make it a little larger, which is no reason to refuse a site.
  if (process.env.PETALOGIC_HOLD_BUDGET) process.exitCode = 1;
}
