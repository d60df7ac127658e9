// The longest that the page is blocked by work on the largest boards, with the CPU slowed four times.

import { readFileSync } from 'node:fs';

import { chromium } from '@playwright/test';

import { launchOptions } from '../support/chromium.js';
import { Game } from '../support/game.js';
import { serve } from '../support/server.js';

const MANY_ROWS = readFileSync(new URL('../../golden/6x10e-64-clues.txt', import.meta.url), 'utf8').trim();
const [site, browser] = await Promise.all([serve({ folder: process.argv[2] }), chromium.launch(launchOptions)]);

async function open(address) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce', serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(() => {
    window.blocks = [];
    new PerformanceObserver((list) => window.blocks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });
  });
  await page.goto(`${site.origin}/${address}`, { waitUntil: 'networkidle' });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return new Game(page, site.origin);
}

/** Waits from inside the page, since Playwright's own waiting would block it too. */
async function time(name, { page }, act, selector) {
  await page.waitForTimeout(1500);
  await page.evaluate(() => { window.blocks = []; });
  const before = Date.now();
  await act();
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 100 });
  const ms = Date.now() - before;
  await page.waitForTimeout(300);
  const longest = await page.evaluate(() => Math.max(0, ...window.blocks));
  console.log(`${name}: done in ${ms} ms, blocked for at most ${longest ? Math.round(longest) : 'under 50'} ms`);
}

const press = ({ page }, id) => () => page.evaluate((name) => document.querySelector(`[data-testid=${name}]`).click(), id);

for (const file of ['index.html', 'petalogic.html']) {
  for (const [name, query] of [['3x4, to compare', 'board=3x4&seed=1'], ['6x10', 'board=6x10&seed=1'], ['64 rows of 6x10e', `puzzle=${MANY_ROWS}`]]) {
    const game = await open(`${file}?timer=off&${query}`);
    await time(`${file}, ${name}, Play`, game, press(game, 'start'), '[data-testid=board]');
    await time(`${file}, ${name}, a hint`, game, press(game, 'hint'), '[data-testid=explanation]');
    await time(`${file}, ${name}, skipping`, game, press(game, 'skip'), '[data-testid=why]');
    await time(`${file}, ${name}, Why`, game, press(game, 'why'), '.proof');
    await game.page.close();
  }
}

const desk = await open('teacher.html');
await desk.page.getByText('Earlier lessons').click();
const paste = () => desk.page.locator('details[open] input').first().fill('?board=6x10&count=100');
await time('the desk, drawing 100 of 6x10', desk, async () => { await paste(); await desk.page.locator('.working').waitFor(); }, 'body:not(:has(.working))');
await time('the desk, a reload with them', desk, () => desk.page.reload(), '.columns');
await browser.close();
site.close();
