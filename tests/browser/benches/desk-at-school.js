// At a desk on the school's server: how long a large class takes to open, and how soon its tile
// follows an answer. It needs `cargo build --release` too.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { launchOptions } from '../support/chromium.js';
import { freshLinks, tab } from '../support/desk.js';
import { Game } from '../support/game.js';
import { School, signIn } from '../support/school.js';

const ANSWERS = 2000;
const spread = (times) => `median ${times.sort((a, b) => a - b)[times.length >> 1]} ms, slowest ${times.at(-1)} ms of ${times.length}`;

const folder = process.env.LARGE_CLASSES ?? mkdtempSync(join(tmpdir(), 'petalogic-'));
if (!process.env.LARGE_CLASSES) {
  execFileSync('cargo', ['test', '--quiet', '--lib', 'write_large_classes', '--', '--ignored'], { env: { ...process.env, LARGE_CLASSES: folder } });
}
const [school, browser] = [await new School('release').start(), await chromium.launch(launchOptions)];
try {
  const page = await browser.newPage({ locale: 'en-GB' });
  page.setDefaultTimeout(120_000);
  await page.goto(school.setup);
  await signIn(page, 'Keeper');
  const whole = page.locator(`[data-testid=pupil][data-answers="${ANSWERS}"]`).nth(29);
  let begun = Date.now();
  await page.getByLabel('Open hand-ins').setInputFiles(join(folder, `${ANSWERS}.txt`));
  await whole.waitFor();
  const { cards } = await freshLinks(page);
  console.log(`30 × ${ANSWERS} moved in after ${Date.now() - begun} ms`);

  const reload = async (name) => {
    const opened = [];
    for (let tried = 0; tried < 7; tried += 1) {
      await page.reload();
      opened.push(Math.round(await (await page.waitForFunction(() => document.querySelector('[data-testid=needs]') && performance.now())).jsonValue()));
      await whole.waitFor();
    }
    console.log(`${name}, from a reload until it says who needs help: ${spread(opened)}`);
  };
  await reload('moved in');
  // Without its hand-ins it is as a class that has played on the server.
  await page.evaluate(async () => {
    const [{ id }] = await (await fetch('api/classes')).json();
    const { records } = await (await fetch(`api/classes/${id}/records`)).json();
    const edit = { language: 'en', put: [], removed: records.map(({ key }) => key).filter((key) => key.includes('/work/')) };
    await fetch('api/edits', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(edit) });
  });
  await reload('only on the server');

  await tab(page, 'Live');
  const [tablet, followed] = [new Game(await browser.newPage({ locale: 'en-GB' }), school.origin), []];
  await tablet.page.goto(cards[0]);
  await tablet.id('start').click();
  for (let answers = ANSWERS + 1; answers <= ANSWERS + 9; answers += 1) {
    await tablet.press(await tablet.solution());
    begun = Date.now();
    await tablet.id('ok').click();
    await page.waitForFunction((count) => document.querySelector(`[data-testid=tile][data-answers="${count}"]`), answers);
    followed.push(Date.now() - begun);
    await tablet.id('next').click();
  }
  console.log(`from OK until the tile shows it: ${spread(followed)}`);
} finally {
  await browser.close();
  await school.close();
  if (!process.env.LARGE_CLASSES) rmSync(folder, { recursive: true });
}
