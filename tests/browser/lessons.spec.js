import { strFromU8, unzipSync } from 'fflate';
import jsQR from 'jsqr';
import { expectAccessible } from './support/axe.js';
import { group, press, saved } from './support/desk.js';
import { expect, test } from './support/game.js';
import { pixelsOf } from './support/pixels.js';
import { pageWith } from './support/recipes.js';
import { answersOf } from './support/solver.js';

const TITLE = '<b>Zoë & "=1+1"';
const shared = (page, name) => group(page, name).getByRole('textbox');

test('a lesson is set, previewed, and plays alike from its link, QR code, snippets, file and package', async ({ game, page, host }) => {
  await page.goto(`${game.origin}/#/teacher`);
  await page.getByLabel('Puzzles', { exact: true }).selectOption('The same for all, by reasoning');
  await page.getByLabel('How many').fill('3');
  await page.getByLabel('Hints allowed').uncheck();
  await page.getByLabel('Name of the lesson').fill(TITLE);
  await expect(page.frameLocator('.preview').locator('.tagline')).toHaveText(TITLE);
  await page.getByText('In a class site').click();
  await expectAccessible(page, { iframes: false });

  const link = await shared(page, 'Link').inputValue();
  const puzzles = new URL(link).searchParams.get('puzzle').split(',');
  expect(puzzles.map((puzzle) => answersOf(puzzle).length)).toEqual([1, 1, 1]);
  expect(jsQR(...await pixelsOf(page.locator('.qr svg'))).data).toBe(link);
  const scorm = unzipSync(await saved(page, page.getByRole('button', { name: 'SCORM' })));
  expect(await page.evaluate((xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelector('item title').textContent,
    strFromU8(scorm['imsmanifest.xml']))).toBe(TITLE);
  const file = await saved(page, page.getByRole('button', { name: 'one file' }));
  expect(Buffer.from(scorm['petalogic.html']).equals(file)).toBe(true);
  const element = (await shared(page, 'As an element').inputValue()).replace(game.origin, '');
  const { origin } = await host({ pages: { '/file': file, '/element': pageWith(element), '/frame': pageWith(await shared(page, 'As an iframe').inputValue()) } });

  await page.reload();
  await expect(shared(page, 'Link')).toHaveValue(link);
  for (const address of [link, `${origin}/file`, `${origin}/element`, `${origin}/frame`]) {
    await page.goto(address);
    await page.evaluate(() => localStorage.clear());
    const played = address.endsWith('/frame') ? game.within(page.frameLocator('iframe')) : game;
    await played.root.locator('.screen').waitFor();
    if (await played.id('start').count()) {
      await expect(played.root.locator('.tagline')).toHaveText(TITLE);
      await expect(played.root.getByRole('link')).toHaveCount(0);
      await played.startInFrame();
    }
    expect([await played.puzzle(), await played.id('hint').count()]).toEqual([puzzles[0], 0]);
    await played.answer();
    await played.id('next').click();
    await played.id('pause').click();
    await played.id('home').click();
    await played.id('hand-in').click();
    await played.id('handed-in').waitFor();
    // What leaves the site names no desk that only this computer can reach.
    if (/(file|element)$/.test(address)) await expect(played.root.getByLabel('Link')).toHaveCount(0);
    else await expect(played.root.getByLabel('Link')).toHaveValue(new RegExp(`^${game.origin}/(index.html)?#/teacher/class`));
    await played.root.locator('body').evaluate(() => localStorage.clear());
    await played.root.locator('body').evaluate(() => { Storage.prototype.setItem = () => {}; });
  }
});

test('the editor tells what follows from the clues, and completes a puzzle', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher/puzzle`);
  const [text, findings] = [page.getByLabel('The puzzle as text'), game.id('findings')];
  await text.fill('2x3.AB-gr');
  await expect(findings).toContainText('There are 4 answers');
  await press(page, 'Add this clue');
  await expect(findings).toContainText('exactly one answer');
  await expect.poll(async () => answersOf(await text.inputValue())).toHaveLength(1);
  await text.fill('2x3.AB-oo.CC-rr.AA-rr');
  await expect(findings).toContainText('contradict each other: 1 and 3');
  await text.blur();
  await page.getByLabel('Green dots').nth(2).selectOption('1');
  await expect(text).toHaveValue('2x3.AB-oo.CC-rr.AA-gr');
  await expect(findings).toContainText('Any one of these clues can go: 2 and 3');
  await text.fill('7x3');
  await expect(game.id('error')).toContainText('1 to 6 places');
  await press(page, 'Example: the lock riddle');
  await expect(page.getByRole('img', { name: '0, 4, 2' })).toBeVisible();
  await expect(text).toHaveValue(/^3x10n/);
  await press(page, 'Add it to my list');
  await expect(page.getByLabel('one a line')).toHaveValue(/^3x10n/);
  await expectAccessible(page);
  await page.reload();
  const list = page.getByLabel('one a line');
  await expect(list).toHaveValue(/^3x10n/);
  await list.fill('2x3.AB-oo\n2x3.AB-gr');
  await expect(game.id('error')).toContainText('Line 2: it has several answers');
  await expect(list).toHaveValue('2x3.AB-oo\n2x3.AB-gr');
});

test('the projector turns the proof and the puzzles by key and shows the QR code, and the worksheet fits both papers', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher/projector`);
  await expect(page.locator('.viewer')).toBeFocused();
  await expect(page.locator('.slot .flower')).toHaveCount(0);
  await expect(async () => {
    await page.keyboard.press('PageDown');
    await expect(game.id('explanation')).toContainText('The answer is', { timeout: 500 });
  }).toPass();
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('heading', { name: 'Puzzle 2 of' })).toBeVisible();
  await game.id('show-qr').click();
  expect((await page.locator('.large-qr svg').boundingBox()).width).toBeGreaterThan(450);
  expect(jsQR(...await pixelsOf(page.locator('.large-qr svg'))).data).toContain('levels=1-15');

  await page.getByRole('link', { name: 'Worksheet' }).click();
  await expect(page.locator('.task')).toHaveCount(20);
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.masthead')).toBeHidden();
  for (const format of ['A4', 'Letter']) {
    const pages = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
    expect([2, 3]).toContain(pages);
  }
});

test("fault: a refused number leaves no link, and the projector speaks the lesson's language", async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher`);
  await page.getByLabel('Puzzles', { exact: true }).selectOption('The same for all, by level');
  await page.getByLabel('How many').pressSequentially('50');
  await game.id('error').waitFor();
  await expect(shared(page, 'Link')).toHaveCount(0);
  await page.getByLabel('How many').fill('15');
  await expect(shared(page, 'Link')).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Language of the lesson' }).selectOption({ label: 'Nederlands' });
  await page.getByRole('link', { name: 'Projector' }).click();
  await expect(page.getByRole('heading', { name: 'Puzzel 1 van 15' })).toBeVisible();
});
