// A class over weeks: its list, its cards, its course and its report.

import { pathToFileURL } from 'node:url';

import jsQR from 'jsqr';
import { expectAccessible } from './support/axe.js';
import { addCodes, addNames, freshLinks, group, press, rows, saved, tab, textFile } from './support/desk.js';
import { expect, test } from './support/game.js';
import { pixelsOf } from './support/pixels.js';
import { dist } from './support/server.js';

const pagesOf = async (page, format) => (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
const code = (tablet) => tablet.page.getByLabel('Code', { exact: true }).inputValue();

async function scan(tablet, link, name) {
  await tablet.page.goto(link);
  await expect(tablet.id('player')).toHaveAttribute('data-name', name);
}

/** Plays on from the first screen, and leaves the round unfinished. */
async function work(tablet, count) {
  await tablet.id('start').click();
  await tablet.play(count);
  await tablet.visit('pause', 'home');
}

async function handIn(tablet) {
  await tablet.id('hand-in').click();
  return code(tablet);
}

test('three weeks on two tablets, with swaps, an absence and a late hand-in, end with one right row for each child', async ({ game, page, anotherDevice }) => {
  test.slow();
  const [tablets, names] = [[await anotherDevice(), await anotherDevice()], ['<b>Ana', 'Bo', 'Sam', 'Sam']];
  const requests = [];
  for (const tablet of tablets) tablet.page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${game.origin}/#/teacher/class`);
  await addNames(page, names);

  // Free play, from printed cards. The second Sam does not hand in.
  const { cards } = await freshLinks(page);
  const first = [];
  for (const [child, name] of names.entries()) {
    await scan(tablets[child % 2], cards[child], name);
    await work(tablets[child % 2], child + 1);
    if (child < 3) first.push(await handIn(tablets[child % 2]));
  }
  await addCodes(page, first);
  await expect(game.id('collected')).toContainText('From <b>Ana, Bo and Sam.');
  await expect(game.id('missing').getByRole('link')).toHaveText(['Sam (2)']);

  // The course's first lesson, from the class link, each on the other tablet. Bo is ill.
  await game.id('set-next').click();
  await game.expectValue('missing', 4);
  const { classLink } = await freshLinks(page);
  for (const child of [0, 2, 3]) {
    const tablet = tablets[(child + 1) % 2];
    await tablet.page.goto(classLink);
    await expect(tablet.id('pupil')).toHaveCount(4);
    if (child === 0) await expectAccessible(tablet.page);
    await tablet.id('pupil').nth(child).click();
    await tablet.visit('start', 'know-it');
    await tablet.play(3);
    if (child === 0) {
      await tablet.visit('next-chapter', 'know-it');
      await tablet.play(3);
    }
    await addCodes(page, [await handIn(tablet)]);
  }
  await expect(game.id('missing').getByRole('link')).toHaveText(['Bo']);

  // Old cards and a fresh one. The second Sam is back on his first tablet, so his first week comes late.
  await page.reload();
  const fresh = (await freshLinks(page)).cards[3];
  await scan(tablets[1], fresh, 'Sam');
  await tablets[1].visit('start', 'know-it');
  await tablets[1].play(2);
  await tablets[1].visit('pause', 'home');
  await addCodes(page, [await handIn(tablets[1])]);
  for (const [child, on] of [[1, 0], [0, 0], [2, 1]]) {
    await scan(tablets[on], cards[child], names[child]);
    await work(tablets[on], 2);
    await addCodes(page, [await handIn(tablets[on]), ...first]);
  }
  await page.reload();
  await expect.poll(() => rows(page)).toEqual(['<b>Ana 9', 'Bo 4', 'Sam 8', 'Sam 9']);
  expect(requests.filter((url) => /PETALOGIC|Ana|Sam/.test(url))).toEqual([]);
  await game.id('needs').waitFor();
  await expectAccessible(page);

  await tab(page, 'Course');
  await expect(group(page, 'Pupils by lessons').locator('td')).toHaveText(['done', 'nothing yet', 'begun', 'begun']);
  await expectAccessible(page);
  const gradebook = await saved(page, group(page, 'Gradebook (CSV)').getByRole('button', { name: 'Save' }));
  expect(String(gradebook).split('\r\n')[1]).toBe('<b>Ana,,,9,done,6,6');

  await game.id('lesson').nth(1).getByRole('link', { name: 'Projector' }).click();
  await game.id('show-qr').click();
  await tablets[0].page.goto(jsQR(...await pixelsOf(page.locator('.large-qr svg'))).data);
  await expect(tablets[0].id('home')).toBeDisabled();
  await tablets[0].id('pupil').nth(1).click();
  await expect(tablets[0].page.locator('.tagline')).toHaveText('The hidden flower · Orange');
});

test("a school's list sorts as the language does, and prints as cards and as pages for parents", async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher/class`);
  await game.id('names').waitFor();
  await expectAccessible(page);
  const drop = (text) => page.getByLabel('Open the school’s list').setInputFiles(textFile('list.csv', text));
  await drop('First name;Last name\r\nAna;Li\r\n"Bo;Wit\r\n');
  await expect(game.id('error')).toContainText('list.csv: Row 3: a quotation mark is not closed');
  const numbered = Array.from({ length: 16 }, (_, index) => `Pupil ${index + 1}`);
  await drop(Buffer.from(`\ufeffName\r\n${['Zoe', ...numbered.toReversed(), 'Ana', 'Álvaro', 'Édith'].join('\r\n')}`, 'utf16le'));
  await expect.poll(() => rows(page)).toEqual(['Álvaro', 'Ana', 'Édith', ...numbered, 'Zoe'].map((name) => `${name} 0`));

  await tab(page, 'Cards');
  const card = game.id('card').first();
  await expect(game.id('site')).toContainText('on this computer only');
  expect(jsQR(...await pixelsOf(card.locator('.qr svg'))).data).toBe(await card.getAttribute('data-link'));
  await expectAccessible(page);
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([2, 2]);
  await tab(page, 'Class');
  await page.getByRole('link', { name: 'Pages for parents' }).click();
  await expect(game.id('for-parents')).toHaveCount(20);
  await expectAccessible(page);
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([20, 20]);
});

test('a child who skips is noticed, gets a lesson in one press, and can be merged and brought back', async ({ game, page, anotherDevice }) => {
  const tablet = await anotherDevice();
  await page.goto(`${game.origin}/#/teacher/class`);
  await addNames(page, ['Ana', 'Bo']);
  await scan(tablet, (await freshLinks(page)).cards[1], 'Bo');
  await tablet.id('start').click();
  for (let puzzle = 0; puzzle < 5; puzzle += 1) await tablet.visit('skip', 'next');
  await tablet.visit('pause', 'home');
  await addCodes(page, [await handIn(tablet)]);
  await expect(game.id('need')).toContainText('Bo missed all 5 puzzles with one place.');
  await game.id('need').getByRole('button', { name: 'Set chapter 1' }).click();
  await expect(game.id('need')).toContainText('It is set');
  expect((await freshLinks(page)).cards.map((link) => new URL(link).searchParams.get('chapter'))).toEqual([null, 'red']);

  await game.id('pupil').getByRole('link', { name: 'Bo' }).click();
  await page.getByText('Rename, merge, move or delete').click();
  await press(page, 'Merge');
  await expect(game.id('touched')).toContainText('Bo (5 answers) is merged into Ana (0 answers)');
  await expectAccessible(page);
  await press(page, 'Yes, do it');
  await expect.poll(() => rows(page)).toEqual(['Ana 5']);
  await page.reload();
  await game.id('undo').click();
  await expect.poll(() => rows(page)).toEqual(['Ana 0', 'Bo 5']);
});

test('the desk works from a disk, and asks once for the site that its links name', async ({ game, page }) => {
  const desk = String(pathToFileURL(`${dist}petalogic-teacher.html`));
  await page.goto(desk);
  await game.within(page.frameLocator('.preview')).playOne();
  await expect(group(page, 'Link')).toHaveCount(0);
  await page.getByText('In a class site').click();
  expect(String(await saved(page, page.getByRole('button', { name: 'one file' })))).not.toMatch(/name="petalogic-settings" content="[^"]*desk=/);
  await tab(page, 'Class');
  await addNames(page, ['Ana']);
  await tab(page, 'Cards');
  await game.id('site').getByRole('textbox').fill('our school');
  await game.id('use-site').click();
  await game.id('error').waitFor();
  await expect(game.id('card')).toHaveCount(0);
  await game.id('site').getByRole('textbox').fill('school.example/game/index.html');
  await game.id('use-site').click();
  await page.reload();
  await expect(game.id('card')).toHaveAttribute('data-link', /^https:\/\/school.example\/game\/#card=/);
  await expect(game.id('site')).toHaveCount(0);

  await page.getByLabel('Class', { exact: true }).selectOption('Sample class (simulated)');
  await tab(page, 'Research');
  await press(page, 'Calibrate');
  await expect(game.id('calibration')).toContainText('Pupils: 24');
  await tab(page, 'Guide');
  await expect(game.id('guide').locator('img').first()).not.toHaveJSProperty('naturalWidth', 0);
});
