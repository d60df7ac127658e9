// How long a large class takes to open, what typing costs there, and how quickly the camera reads.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { launchOptions } from '../support/chromium.js';
import { addNames, freshLinks } from '../support/desk.js';
import { filming, frame, HOLDS, squaresOn } from '../support/film.js';
import { Game } from '../support/game.js';
import { serve } from '../support/server.js';

const TRIES = 7;
const CHILDREN = 28;
const SECONDS_HELD = 2;
const SECONDS_BETWEEN = 2;
const OPTIONS = { locale: 'en-GB', serviceWorkers: 'block' };

function instrument() {
  window.shownAt = {};
  new MutationObserver(() => {
    for (const id of ['pupil', 'needs']) if (document.querySelector(`[data-testid=${id}]`)) window.shownAt[id] ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(0);
const folder = mkdtempSync(join(tmpdir(), 'petalogic-'));
const site = await serve();
const address = `${site.origin}/teacher.html#/teacher/class`;

async function opening(answers) {
  const browser = await chromium.launchPersistentContext(join(folder, `profile-${answers}`), { ...launchOptions, ...OPTIONS });
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  await page.addInitScript(instrument);
  await page.goto(address);
  await page.getByLabel('Open hand-ins').setInputFiles(join(folder, `${answers}.txt`));
  await page.locator(`[data-answers="${answers}"]`).nth(29).waitFor();
  const shown = [];
  for (let tried = 0; tried < TRIES; tried += 1) {
    await page.reload();
    await page.waitForFunction(() => window.shownAt.needs, undefined, { polling: 200 });
    shown.push(await page.evaluate(() => window.shownAt));
  }
  await page.getByText('Rename, back up or delete').click();
  const keys = await page.getByLabel('Name of the class').evaluate(async (field) => {
    const times = [];
    for (const letter of 'typing a name') {
      const started = performance.now();
      field.value += letter;
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
      await new Promise((resolve) => { setTimeout(resolve); });
      times.push(performance.now() - started);
    }
    return times;
  });
  const megabytes = (readFileSync(join(folder, `${answers}.txt`)).length / 1e6).toFixed(0);
  console.log(`30 × ${answers} (${megabytes} MB): pupils after ${median(shown.map((at) => at.pupil))} ms,`,
    `needs after ${median(shown.map((at) => at.needs))} ms, a key ${median(keys)} ms`);
  await browser.close();
}

async function collecting() {
  const browser = await chromium.launch(launchOptions);
  const [desk, studio, tablet] = [await browser.newPage(OPTIONS), await browser.newPage(), new Game(await browser.newPage(OPTIONS), site.origin)];
  await desk.goto(address);
  await addNames(desk, Array.from({ length: CHILDREN }, (_, index) => `Pupil ${index + 1}`));
  const [scenes, room] = [[], await frame(studio)];
  for (const [index, card] of (await freshLinks(desk)).cards.entries()) {
    await tablet.page.goto(card);
    await tablet.id('start').click();
    await tablet.play(10);
    await tablet.id('hand-in').click();
    const squares = await squaresOn(tablet);
    const hold = Object.values(HOLDS)[index % 4];
    for (const square of squares) scenes.push([await frame(studio, square, hold), SECONDS_HELD / squares.length]);
    scenes.push([room, SECONDS_BETWEEN]);
  }
  const storageState = await desk.context().storageState({ indexedDB: true });
  await browser.close();

  const camera = await filming(scenes);
  const page = await camera.newPage({ ...OPTIONS, storageState });
  await page.goto(address);
  await page.getByTestId('scan').click();
  const [started, turn] = [Date.now(), SECONDS_HELD + SECONDS_BETWEEN];
  const missing = page.locator('.scanner').getByTestId('missing');
  await missing.and(page.locator('[data-value="0"]')).waitFor({ timeout: 1000 * turn * CHILDREN }).catch(() => {});
  console.log(`${CHILDREN} children, one every ${turn} s: after ${((Date.now() - started) / 1000).toFixed(0)} s, missing:`, await missing.getByRole('link').allTextContents());
  await camera.close();
}

if (process.argv[2] !== 'camera') {
  const root = new URL('../../..', import.meta.url);
  execFileSync('cargo', ['test', '--quiet', '--lib', 'write_large_classes', '--', '--ignored'], { cwd: root, env: { ...process.env, LARGE_CLASSES: folder } });
  for (const answers of [2000, 20_000]) await opening(answers);
}
if (process.argv[2] !== 'opening') await collecting();
site.close();
rmSync(folder, { recursive: true });
