import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import loadWabt from 'wabt';
import { expect, Game, test } from './support/game.js';
import { dist } from './support/server.js';

/** What Safari 15.4, Chrome 105 and Firefox 121 all run. */
const OLDEST = {
  mutable_globals: true, sat_float_to_int: true, sign_extension: true, multi_value: true, bulk_memory: true, reference_types: true,
  simd: false, relaxed_simd: false, threads: false, exceptions: false, tail_call: false, function_references: false, gc: false,
  memory64: false, multi_memory: false, extended_const: false,
};

test('every wasm file uses only what the oldest browsers in the README have', async () => {
  const wabt = await loadWabt();
  const check = (bytes) => wabt.readWasm(new Uint8Array(bytes), OLDEST).validate(OLDEST);
  const names = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith('.wasm'));
  expect(names).toHaveLength(6);
  for (const name of names) expect(() => check(readFileSync(dist + name)), name).not.toThrow();
  const withVectors = wabt.parseWat('', '(module (func (drop (v128.const i64x2 0 0))))', { simd: true }).toBinary({}).buffer;
  expect(() => check(withVectors)).toThrow();
});

test("the site's zip plays from a plain static server, and leads to the other pages", async ({ page, host }) => {
  const files = Object.entries(unzipSync(readFileSync(`${dist}petalogic-site.zip`)));
  const pages = Object.fromEntries(files.map(([name, bytes]) => [name === 'index.html' ? '/' : `/${name}`, Buffer.from(bytes)]));
  const game = new Game(page, (await host({ folder: import.meta.dirname, pages })).origin);
  await game.open();
  await game.playOne();
  await game.id('pause').click();
  await game.id('home').click();
  await page.getByRole('link', { name: 'For teachers' }).click();
  await expect(page.getByRole('heading', { name: 'Teacher’s desk' })).toBeVisible();
});

test('a panic shows a message and a way back, with progress kept', async ({ anotherDevice }) => {
  // The wasm's trap is an uncaught error.
  const broken = await anotherDevice({ locale: 'nl', mayThrow: true });
  await broken.start('timer=off&puzzle=2x3.AB-oo,2x3.AC-oo');
  await broken.answer('BA');
  await broken.page.evaluate(() => { document.createElementNS = () => { throw new Error('no more drawings'); }; });
  await broken.id('next').click();
  await expect(broken.id('error')).toContainText('Er ging iets mis');
  await broken.id('reload').click();
  await broken.expectValue('score', 10);
  await broken.answer('CA');
  await broken.expectValue('score', 20);
});

test('a round that panics again after the reload can be left', async ({ anotherDevice }) => {
  const broken = await anotherDevice({ mayThrow: true });
  await broken.page.addInitScript(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function refusingOnePuzzle(name, value) {
      if (value === '2x3.AC-oo') throw new Error('not this one');
      setAttribute.call(this, name, value);
    };
  });
  await broken.start('timer=off&puzzle=2x3.AB-oo,2x3.AC-oo');
  await broken.answer('BA');
  await broken.id('next').click();
  await broken.id('reload').waitFor();
  await expect(broken.id('new-round')).toHaveCount(0);
  await broken.id('reload').click();
  await broken.id('new-round').click();
  await broken.id('progress').click();
  await expect(broken.root.locator('.past')).toHaveCount(1);
  await broken.id('home').click();
  await broken.id('start').click();
  expect(await broken.puzzle()).toBe('2x3.AB-oo');
});

test('the screens around a round come after the first puzzle, and are asked for again if they fail', async ({ page, game }) => {
  const asked = [];
  await page.route('**/later-*.wasm', (route) => (asked.push(route) === 1 ? route.abort() : route.continue()));
  await game.open();
  await game.id('start').waitFor();
  expect(asked).toHaveLength(0);
  await game.id('garden').click();
  await expect(page.getByText('Part of the game could not be loaded')).toBeVisible();
  await game.id('garden').click();
  await expect(page.getByRole('heading', { name: 'Garden' })).toBeVisible();
});

test('a hint that cannot be fetched costs nothing, and one that is on its way is waited for', async ({ game, page }) => {
  let [isOffline, arrive] = [true];
  const arrival = new Promise((resolve) => { arrive = resolve; });
  await page.route('**/later-*.wasm', (route) => (isOffline ? route.abort() : arrival.then(() => route.continue())));
  await game.start('timer=off');
  await game.id('hint').click();
  await expect(page.getByText('Part of the game could not be loaded')).toBeVisible();
  await game.expectValue('coins', 10);
  isOffline = false;
  await game.id('hint').click();
  await expect(game.id('working')).toBeVisible();
  arrive();
  await expect(game.id('explanation')).toContainText('Look at');
  await game.expectValue('coins', 5);
});
