// Takes the pictures of the teacher's guide and the README from the release build. `scripts/pictures` runs it.

import { writeFileSync } from 'node:fs';

import { chromium } from '@playwright/test';
import { launchOptions } from './support/chromium.js';
import { addNames, press, tab } from './support/desk.js';
import { Game } from './support/game.js';
import { serve } from './support/server.js';

/** @import { Locator, Page } from '@playwright/test' */

const DOCS = new URL('../../docs/', import.meta.url);
const TODAY = new Date('2027-01-15T10:00:00Z');
const DESK = { width: 760, height: 1000 };
const MARGIN = 8;
const NAMES = ['Ana', 'Bo', 'Cem', 'Dara'];
/** The guide works through this puzzle in words. */
const FIRST_PUZZLE = '2x3.AA-rr.BA-or';

/** Runs in the page, so that ids, QR codes and the sample class are the same each time. */
function seedChance() {
  let state = 1;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => Math.random() * 256));
    return array;
  };
}

/**
 * The smallest rectangle of the page that holds these parts, with a margin.
 * @param {Locator[]} parts
 */
async function around(parts) {
  const boxes = await Promise.all(parts.map((part) => part.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left: left + scrollX, top: top + scrollY, right: right + scrollX, bottom: bottom + scrollY };
  })));
  const x = Math.max(0, Math.min(...boxes.map((box) => box.left)) - MARGIN);
  const y = Math.max(0, Math.min(...boxes.map((box) => box.top)) - MARGIN);
  const width = Math.max(...boxes.map((box) => box.right)) + MARGIN - x;
  const height = Math.max(...boxes.map((box) => box.bottom)) + MARGIN - y;
  return { x, y, width, height };
}

/**
 * Saves these parts of the page, or else all of it.
 * @param {Page} page
 * @param {string} path within docs/
 * @param {Locator[]} parts
 */
async function save(page, path, ...parts) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement?.blur());
  const clip = parts.length > 0 ? await around(parts) : undefined;
  const picture = await page.screenshot({ clip, fullPage: true, animations: 'disabled' });
  writeFileSync(new URL(path, DOCS), picture);
  console.log(`${String(Math.round(picture.length / 1000)).padStart(4)} kB  docs/${path}`);
}

/**
 * Opens the desk as if the game were at a school's address.
 * @param {Game} game
 */
async function openDesk(game) {
  await game.page.goto(`${game.origin}/#/teacher`);
  await game.id('site').getByRole('textbox').fill('school.example/petalogic/');
  await game.id('use-site').click();
}

/** @type {{ viewport?: { width: number, height: number }, take: (game: Game, page: Page) => Promise<void> }[]} */
const SCENES = [
  {
    viewport: { width: 880, height: 500 },
    async take(game, page) {
      await game.start('board=3x5&seed=4');
      await game.play(1);
      await game.press((await game.solution())[0]);
      await save(page, 'screenshot.png');
    },
  },
  {
    viewport: { width: 700, height: 400 },
    async take(game, page) {
      await game.start(`puzzle=2x3.AB-oo,${FIRST_PUZZLE}&timer=off`);
      await game.play(1);
      await game.id('ok').waitFor();
      await save(page, 'teachers/pictures/puzzle.png', game.id('board'), game.id('ok'));
    },
  },
  {
    async take(game, page) {
      await openDesk(game);
      const heading = page.getByRole('heading', { name: 'Give it to your pupils' });
      await save(page, 'teachers/pictures/lesson.png', heading, page.getByRole('button', { name: 'Save the QR code' }));

      await tab(page, 'Class');
      await addNames(page, NAMES);
      await tab(page, 'Cards');
      await save(page, 'teachers/pictures/cards.png', game.id('card').first(), game.id('card').nth(NAMES.length - 1));

      await tab(page, 'Course');
      await game.id('lesson').first().getByRole('button', { name: 'Set for the whole class' }).click();
      await page.getByText('Now set for the whole class').waitFor();
      await save(page, 'teachers/pictures/course.png', game.id('lesson').first(), game.id('lesson').nth(1));
    },
  },
  {
    async take(game, page) {
      await page.goto(`${game.origin}/#/teacher/class`);
      await press(page, 'Sample class (simulated)');
      await save(page, 'teachers/pictures/needs.png', page.getByText('answers are simulated'), game.id('need').nth(1));
    },
  },
  {
    async take(game, page) {
      await page.goto(`${game.origin}/#/teacher`);
      await tab(page, 'Write a puzzle');
      await press(page, 'Example: the lock riddle');
      await page.getByText('Predicted level').waitFor();
      const parts = [page.getByText('Places', { exact: true }), page.getByText('Digits may repeat'), page.getByRole('button', { name: 'Add a clue' })];
      await save(page, 'teachers/pictures/editor.png', ...parts);
    },
  },
  {
    viewport: { width: 800, height: 560 },
    async take(game, page) {
      await page.goto(`${game.origin}/#/teacher`);
      await page.getByLabel('Puzzles', { exact: true }).selectOption('My own list');
      await page.getByLabel('The puzzles as text').fill(FIRST_PUZZLE);
      await tab(page, 'Projector');
      await press(page, 'Next step');
      await save(page, 'teachers/pictures/projector.png', page.locator('.projector > .controls'), page.locator('.projector .board'));
    },
  },
];

// Text without coloured fringes makes smaller files.
const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, '--disable-lcd-text'] });
const server = await serve();
try {
  for (const { viewport = DESK, take } of SCENES) {
    const page = await browser.newPage({ viewport, locale: 'en-GB', timezoneId: 'UTC', reducedMotion: 'reduce', serviceWorkers: 'block' });
    await page.addInitScript(seedChance);
    await page.clock.setFixedTime(TODAY);
    await take(new Game(page, server.origin), page);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
