import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { unzipSync } from 'fflate';
import { build, createServer } from 'vite';

import { expect, test } from './support/game.js';
import { pageWith, recipe } from './support/recipes.js';
import { dist } from './support/server.js';

/** As pages of a server that knows no type for wasm. */
function unzippedSite() {
  const files = unzipSync(readFileSync(`${dist}petalogic-site.zip`));
  const pages = Object.entries(files).filter(([name]) => /\.(html|js|wasm)$|^(teacher|classic|lab).*css$/.test(name)).map(([name, bytes]) => [`/${name}`, Buffer.from(bytes)]);
  return { ...Object.fromEntries(pages), '/': Buffer.from(files['index.html']) };
}

test('fault: the site plays under a subfolder, with wasm as octet-stream, under the documented policy', async ({ page, host, game }) => {
  const headers = () => ({ 'Content-Security-Policy': recipe('Content Security Policy') });
  const { origin } = await host({ under: '/year/3', pages: unzippedSite(), headers });
  await page.goto(`${origin}/year/3/`);
  await game.playOne();
  await page.goto(`${origin}/year/3/#/lab`);
  await expect(game.id('tableau')).toBeVisible();
});

test('fault: where wasm is forbidden or missing, the page and the element say why', async ({ page, host, game }) => {
  const { origin } = await host({ headers: () => ({ 'Content-Security-Policy': "default-src 'self'" }) });
  for (const address of ['index.html', 'demo.html']) {
    await page.goto(`${origin}/${address}`);
    await expect(game.id('error').first()).toContainText('wasm-unsafe-eval');
  }
  await page.addInitScript(() => { delete window.WebAssembly; });
  await page.goto(game.origin);
  await expect(game.id('error')).toContainText('no WebAssembly');
});

test('fault: a wasm file that is missing, or too new for the browser, is named as the cause', async ({ page, game }) => {
  const withUnknownSection = Buffer.from('0061736d010000006300', 'hex');
  for (const [body, cause] of [['Not found', 'could not be loaded'], [withUnknownSection, 'may be too old']]) {
    await page.route('**/*.wasm', (route) => route.fulfill({ body, contentType: 'application/wasm' }));
    await page.goto(game.origin);
    await expect(game.id('error')).toContainText(cause);
  }
});

test('the demo page lists the answers of its games', async ({ page, game }) => {
  await page.goto(`${game.origin}/demo.html`);
  await game.within(page.locator('petalogic-game').first()).playOne();
  await expect(page.getByRole('listitem')).toContainText('2x3.AB-oo: right');
});

test('the npm package installs elsewhere, type-checks, is imported on a server, and plays from Vite\'s build and dev server', async ({ page, host, game, guard }) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), 'petalogic-'));
  const run = (command, ...words) => execFileSync(command, words, { cwd: folder });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'index.html'), pageWith('<script type="module" src="main.ts"></script>'));
  writeFileSync(join(folder, 'main.ts'), `import { generate } from 'petalogic';
    generate({ level: 2 }).then(([{ puzzle }]) => {
      const game = document.body.appendChild(document.createElement('petalogic-game'));
      game.puzzle = [puzzle];
      game.hints = false;
      game.lang = 'de';
      game.addEventListener('petalogic-finish', ({ detail }) => { document.title = detail.right + '/' + game.results().answers; });
    });`);
  run('npm', 'install', '--offline', '--no-audit', dist + readdirSync(dist).find((name) => name.endsWith('.tgz')));
  run(fileURLToPath(new URL('node_modules/.bin/tsc', import.meta.url)), '--noEmit', '--strict', '--module', 'nodenext', 'main.ts');
  await build({ root: folder, logLevel: 'error' });
  expect(String(run(process.execPath, '--input-type=module', '-e', "console.log(typeof (await import('petalogic')).PetalogicGame)"))).toBe('function\n');
  const dev = await (await createServer({ root: folder, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } })).listen();
  guard.servers.push({ origin: new URL(dev.resolvedUrls.local[0]).origin, close: () => dev.close() });
  for (const origin of [guard.servers.at(-1).origin, (await host({ folder: join(folder, 'dist') })).origin]) {
    await page.goto(origin);
    await expect(game.id('start')).toHaveText('Spielen');
    await game.playOne();
    await expect(page).toHaveTitle('1/1');
  }
  await dev.close();
  rmSync(folder, { recursive: true });
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

  /** Chromium stops an idle worker, which a new one may wait for, but not while a debugger is attached. */
  async function workerStopper(page) {
    const session = await page.context().newCDPSession(page);
    const listed = new Promise((resolve) => { session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => versions.forEach(resolve)); });
    await session.send('ServiceWorker.enable');
    const { versionId } = await listed;
    return () => session.send('ServiceWorker.stopWorker', { versionId });
  }

  async function expectEveryPageOffline(page, origin) {
    await page.goto(`${origin}/#/classic`);
    for (const id of ['start', 'hint']) await page.getByTestId(id).click();
    await expect(page.getByTestId('coach')).toContainText('1680');
    await page.goto(`${origin}/lab?lang=fr`);
    await expect(page.getByTestId('tableau-size')).toContainText('11');
    await page.goto(`${origin}/teacher.html#/teacher/guide`);
    await expect(page.getByTestId('guide').getByRole('heading').first()).toHaveText('Your first lesson in five minutes');
    await expect.poll(() => page.getByTestId('guide').locator('img').evaluateAll((all) => all.length > 0 && all.every((picture) => picture.naturalWidth > 0))).toBe(true);
  }

  for (const [first, dropsEndings] of [['/', false], ['/teacher.html', true]]) {
    test(`after one visit to ${first} the whole site works offline${dropsEndings ? ', on a host that drops .html' : ''}`, async ({ page, host, game }) => {
      const site = await host({ dropsEndings });
      await page.goto(site.origin + first);
      await controlled(page);
      site.close();
      await expectEveryPageOffline(page, site.origin);
      await page.goto(`${site.origin}/?lang=ar`);
      await game.playOne();
    });
  }

  test('a first visit that cannot get the desk leaves the game offline, and the next gets the rest', async ({ page, host, game }) => {
    const pages = { '/teacher.html': '<script type="module" src="teacher-0123456789.js"></script>' };
    const site = await host({ pages });
    const isKept = (file) => page.evaluate(async (name) => Boolean(await caches.match(name)), file);
    await page.goto(site.origin);
    await controlled(page);
    expect([await isKept('./'), await isKept('teacher.html')]).toEqual([true, false]);
    delete pages['/teacher.html'];
    await page.reload();
    await expect.poll(() => isKept('petalogic.html')).toBe(true);
    site.close();
    await page.reload();
    await game.playOne();
    await expectEveryPageOffline(page, site.origin);
  });

  test('the site can be installed, and plays with no network after one visit', async ({ page, host, game }) => {
    const site = await host();
    await page.goto(`${site.origin}/?level=4`);
    await controlled(page);
    const { errors, manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, manifest.display, manifest.startUrl]).toEqual([[], 'kStandalone', `${site.origin}/?level=4`]);
    site.close();
    await page.goto(`${site.origin}/index.html?board=3x3`);
    await game.playOne();
  });

  /** Replaces the host's pages with a release of other names, and waits until `lookForIt` has brought that. */
  async function release(page, pages, lookForIt) {
    const stopOldWorker = await workerStopper(page);
    const renamed = (text) => text.replace(/(site|petalogic|release|teacher|classic|lab)-([0-9a-f]{10})/g, '$1-new$2');
    for (const [path, content] of Object.entries(pages)) {
      pages[path] = 'gone';
      pages[renamed(path)] = path.endsWith('.wasm') ? content : renamed(content.toString());
    }
    await page.evaluate(() => { navigator.serviceWorker.oncontrollerchange = () => { window.isTakenOver = true; }; });
    await lookForIt();
    await expect.poll(async () => {
      await stopOldWorker();
      return page.evaluate(() => window.isTakenOver);
    }).toBe(true);
    await controlled(page);
  }

  test('a new release takes over after the round, and then plays offline too', async ({ page, host, game }) => {
    const pages = unzippedSite();
    const site = await host({ pages });
    await page.goto(`${site.origin}/?count=2`);
    await controlled(page);
    await game.id('start').click();
    await release(page, pages, () => game.answer());
    await game.id('next').click();
    await game.answer();
    await game.id('next').click();
    const script = page.locator('script[type=module]');
    await expect(script).not.toHaveAttribute('src', /new/);
    site.close();
    await game.id('again').click();
    await expect(script).toHaveAttribute('src', /new/);
    await game.id('board').or(game.id('start')).waitFor();
    await expectEveryPageOffline(page, site.origin);
  });

  test('an open desk moves to a new release at its next tab, offline too', async ({ page, host }) => {
    const pages = unzippedSite();
    const site = await host({ pages });
    await page.goto(`${site.origin}/teacher.html`);
    await controlled(page);
    await page.locator('.preview').waitFor();
    await release(page, pages, () => page.evaluate(async () => { await (await navigator.serviceWorker.ready).update(); }));
    site.close();
    const script = page.locator('script[type=module]');
    await expect(script).not.toHaveAttribute('src', /new/);
    await page.getByRole('link', { name: 'Research' }).click();
    await expect(script).toHaveAttribute('src', /new/);
  });
});
