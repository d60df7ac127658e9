import { createRequire } from 'node:module';

import { expectAccessible } from './support/axe.js';
import { expect, test } from './support/game.js';
import { pageWith, recipe } from './support/recipes.js';

const validateStatement = createRequire(import.meta.url)('@learninglocker/xapi-validation').default;
const SCRIPT = '<script type="module" src="petalogic.js"></script>';
const TWO = 'puzzle="2x3.AB-oo,1x2.A-r" timer="off"';

async function show(page, host, body, options) {
  const { origin } = await host({ pages: { '/class.html': pageWith(body) }, ...options });
  await page.goto(`${origin}/class.html#lesson`);
  return page.locator('petalogic-game');
}

test('the plain-page recipe plays under the documented policy', async ({ game, page, host }) => {
  const headers = () => ({ 'Content-Security-Policy': recipe('Content Security Policy') });
  await page.addInitScript(() => addEventListener('securitypolicyviolation', (event) => { throw new Error(event.violatedDirective); }));
  await show(page, host, recipe('A plain page'), { headers });
  await game.playOne();
  await expect(game.id('board')).toHaveAttribute('data-level', '5');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expectAccessible(page);
});

test('it works from another origin', async ({ game, page, host }) => {
  const other = await host({ name: 'localhost', headers: () => ({ 'Access-Control-Allow-Origin': '*' }) });
  await show(page, host, `<script type="module" src="${other.origin}/petalogic.js"></script><petalogic-game></petalogic-game>`);
  await game.playOne();
});

test("the page's styles do not reach it, and it leaves the page's address, focus and keys alone", async ({ game, page, host }) => {
  const hostile = '<style>* { font-size: 60px; letter-spacing: 9px; text-transform: uppercase; direction: rtl } button, div, svg { display: none !important }</style>';
  const element = await show(page, host, `${hostile}${SCRIPT}<input autofocus><petalogic-game ${TWO} seconds="1" style="--petalogic-accent: rgb(1, 2, 3)"></petalogic-game>`);
  await expect(game.id('start')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(game.id('start')).toHaveCSS('letter-spacing', 'normal');
  await element.evaluate((node) => node.restart());
  await game.id('board').waitFor();
  await page.keyboard.type('12h');
  await expect(page.locator('input')).toHaveValue('12h');
  expect([await game.row(), new URL(page.url()).hash]).toEqual(['__', '#lesson']);
  expect(await page.evaluate(() => [document.adoptedStyleSheets.length, document.documentElement.lang])).toEqual([0, 'en']);
  await game.id('flower-B').click();
  await page.keyboard.press('1');
  await game.expectRow('BA');
});

test('two alike on one page each have a round, also after a reload', async ({ game, page, host }) => {
  const elements = await show(page, host, SCRIPT + `<petalogic-game ${TWO}></petalogic-game>`.repeat(2));
  const [one, other] = [0, 1].map((index) => game.within(elements.nth(index)));
  await one.playOne();
  await other.id('start').click();
  await other.press('C');
  await other.expectRow('C_');
  await page.reload();
  for (const each of [one, other]) await each.id('start').click();
  await one.expectValue('score', 10);
  await other.expectValue('score', 0);
  await other.expectRow('C_');
});

test('it follows its attributes and its width, and shows a bad attribute inside itself', async ({ game, page, host }) => {
  const element = await show(page, host, `${SCRIPT}<petalogic-game level="99" style="width: 900px"></petalogic-game>`);
  await expect(game.id('error')).toContainText('level=99');
  await element.evaluate((node) => {
    node.removeAttribute('level');
    node.setAttribute('board', '5x5');
    node.lang = 'nl';
    node.style.width = '360px';
  });
  await expect(game.id('start')).toHaveText('Spelen');
  await game.id('start').click();
  expect(await game.puzzle()).toMatch(/^5x5/);
  const [outer, ok] = [await element.boundingBox(), await game.id('ok').boundingBox()];
  expect([outer.height, ok.x + ok.width <= outer.x + 360, ok.y + ok.height <= outer.y + 640]).toEqual([640, true, true]);
});

test('events, valid xAPI statements, and the methods', async ({ game, page, host }) => {
  const element = await show(page, host, `${SCRIPT}<petalogic-game ${TWO}></petalogic-game>`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['petalogic-answer', 'petalogic-finish']) document.addEventListener(type, ({ detail }) => window.heard.push(detail));
  });
  await game.playOne();
  await game.id('next').click();
  await element.evaluate((node) => node.pause());
  await expect(page.locator('.clue')).toHaveCount(0);
  await element.evaluate((node) => node.resume());
  await game.id('skip').click();
  await game.id('result').waitFor();

  const [right, skipped, totals] = await page.evaluate(() => window.heard);
  expect(right).toMatchObject({ puzzle: '2x3.AB-oo', answer: 'BA', correct: true, coins: 10, timeMs: expect.any(Number) });
  expect([skipped.answer, totals]).toEqual([null, { answers: 2, right: 1, score: 10 }]);
  expect([right, skipped].flatMap(({ statement }) => validateStatement(statement))).toEqual([]);
  expect(validateStatement({ ...right.statement, id: 'no uuid' })).toHaveLength(1);
  expect(await element.evaluate((node) => node.results())).toEqual({ ...totals, log: [right, skipped] });
  await element.evaluate((node) => node.restart());
  await game.expectValue('score', 0);
});

test("the engine serves the host's own scripts", async ({ page, host }) => {
  await show(page, host, '');
  const [made, solved, explained, refusal] = await page.evaluate(async () => {
    const { generate, solve, explain } = await import('./petalogic.js');
    const puzzles = await generate({ board: '2x4', seed: 1, count: 3 });
    return [puzzles, await solve(puzzles[0].puzzle), await explain('2x3.AB-oo', 'es'), await explain('2x3.AB-gr').catch(String)];
  });
  expect([made.length, solved]).toEqual([3, { ...made[0], solutions: 1, complete: true }]);
  expect(explained.steps).toEqual([{ technique: 'all-orange', text: expect.stringContaining('naranjas'), left: ['B', 'A'], counts: [[1, 1], [1, 1], [0, 0]], clues: [1], reads: [1] }]);
  expect(refusal).toMatch(/^Error: .*several answers/);
});

test('once removed, it has left no timer or listener', async ({ game, page, host }) => {
  await page.addInitScript(() => {
    const live = (window.live = new Set());
    const { setTimeout: set, clearTimeout: clear } = window;
    let yields = 0;
    window.setTimeout = (call, ms) => {
      if (ms === 0) yields += 1;
      const id = set(() => {
        if (ms === 0) yields -= 1;
        live.delete(id);
        call();
      }, ms);
      return live.add(id) && id;
    };
    window.clearTimeout = (id) => { live.delete(id); clear(id); };
    // After 16 ms of work, Yew goes on in a timer of no delay. This clock makes it do so every time.
    let date = Date.now();
    Date.now = () => (date += 16);
    window.yewIsDone = async () => {
      do await new Promise((resolve) => { set(resolve); }); while (yields > 0);
    };
    for (const target of [window, document, speechSynthesis]) {
      const { addEventListener: add, removeEventListener: remove } = target;
      target.addEventListener = (type, call, ...rest) => { live.add(call); add.call(target, type, call, ...rest); };
      target.removeEventListener = (type, call, ...rest) => { live.delete(call); remove.call(target, type, call, ...rest); };
    }
  });
  await show(page, host, SCRIPT);
  await expect(page.getByRole('heading')).toBeVisible();
  await page.evaluate(() => { window.live.clear(); document.body.append(document.createElement('petalogic-game')); });
  await game.id('start').click();
  await game.id('board').waitFor();
  expect(await page.evaluate(() => window.live.size)).toBeGreaterThan(1);
  expect(await page.evaluate(async () => {
    document.querySelector('petalogic-game').remove();
    await window.yewIsDone();
    return window.live.size;
  })).toBe(0);
});

for (const width of [304, 660, 700]) {
  test(`in a flex box ${width} pixels wide, it fills the box and shows every dot`, async ({ game, page, host }) => {
    const element = await show(page, host, `${SCRIPT}<div style="display: flex; width: ${width}px"><petalogic-game board="6x10" seed="1"></petalogic-game></div>`);
    await game.id('start').click();
    const [clues, sign] = [await page.locator('.clues').boundingBox(), await page.locator('.sign').first().boundingBox()];
    expect((await element.boundingBox()).width).toBe(width);
    expect(sign.x + sign.width).toBeLessThanOrEqual(clues.x + clues.width);
  });
}

test('a command waits for the game to be ready, and hiding the element pauses it', async ({ game, page, host }) => {
  const element = await show(page, host, `${SCRIPT}<petalogic-game></petalogic-game>`);
  await game.id('start').waitFor();
  await element.evaluate((node) => { node.setAttribute('level', '5'); node.restart(); });
  await expect(game.id('board')).toHaveAttribute('data-level', '5');
  await element.evaluate((node) => { node.hidden = true; });
  await expect(game.id('resume')).toHaveCount(1);
});

test('elements that come and go leave nothing behind, and do not share a round', async ({ game, page, host }) => {
  await page.goto(`${(await host({ pages: { '/host': pageWith('<script type="module" src="petalogic.js"></script>') } })).origin}/host`);
  const [session, counts] = [await page.context().newCDPSession(page), []];
  for (const kind of 'BCDEFGHI') {
    await page.evaluate((puzzle) => {
      document.querySelector('petalogic-game')?.remove();
      document.body.appendChild(document.createElement('petalogic-game')).setAttribute('puzzle', puzzle);
    }, `2x9.A${kind}-oo`);
    await game.playOne();
    expect(await page.evaluate(() => document.querySelector('petalogic-game').results().log.map(({ answer }) => answer))).toEqual([`${kind}A`]);
    await session.send('HeapProfiler.collectGarbage');
    counts.push((await session.send('Memory.getDOMCounters')).jsEventListeners);
  }
  expect(Math.min(...counts.slice(-3))).toBeLessThanOrEqual(Math.max(...counts.slice(0, 2)));
});

test('settings are properties too, also those that were set before the script came', async ({ page, host, game }) => {
  const pages = { '/late.html': '<!doctype html><petalogic-game></petalogic-game><script>document.querySelector("petalogic-game").level = 5</script><script type="module" src="petalogic.js"></script>' };
  await page.goto(`${(await host({ pages })).origin}/late.html`);
  await game.id('start').click();
  await expect(game.id('board')).toHaveAttribute('data-level', '5');
  const element = page.locator('petalogic-game');
  expect(await element.evaluate((it) => [it.level, Object.assign(it, { level: null, lang: null, board: '3x3', hints: false }).outerHTML])).toEqual([5, '<petalogic-game board="3x3" hints="off"></petalogic-game>']);
});
