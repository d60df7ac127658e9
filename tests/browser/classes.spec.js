import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { expectAccessible } from './support/axe.js';
import { group, press, saved, textFile } from './support/desk.js';
import { expect, test } from './support/game.js';
import { pixelsOf } from './support/pixels.js';

const BACKUP = readFileSync(new URL('../golden/class-v1/backup.txt', import.meta.url), 'utf8');
const pupils = (page) => group(page, 'Pupils').locator('tbody th');

test("a pupil's QR code, code and file reach the teacher as one hand-in", async ({ game, page, anotherDevice }) => {
  const pupil = await anotherDevice({ locale: 'en' });
  await pupil.start('lesson=One&puzzle=2x3.AB-gr.AC-gr,2x3.AB-oo');
  for (const answer of ['CB', 'BA']) {
    await pupil.answer(answer);
    await pupil.id('next').click();
  }
  await pupil.id('hand-in').click();
  const unnamed = await pupil.page.getByLabel('Code', { exact: true }).inputValue();
  await pupil.page.getByLabel('Your name').fill('<b>Zoë');
  await expect(pupil.page.getByLabel('Code', { exact: true })).not.toHaveValue(unnamed);
  await expectAccessible(pupil.page);
  const file = await saved(pupil.page, pupil.page.getByRole('button', { name: 'Save as file' }));

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(jsQR(...await pixelsOf(pupil.page.locator('.qr svg'))).data);
  await expect(game.id('collected')).toContainText(/New hand-ins: 1.*From <b>Zoë/);
  expect(requests.filter((url) => url.includes('PETALOGIC'))).toEqual([]);
  await page.getByLabel('Open hand-ins').setInputFiles([textFile('good.txt', file), textFile('cut.txt', file.subarray(0, 60))]);
  await expect(game.id('error')).toContainText('cut.txt, line 1: The end of this code is missing');
  await expect(game.id('collected')).toContainText('Already there: 1');
  await page.getByLabel('Paste codes').fill(unnamed);
  await press(page, 'Add them');
  await expect(game.id('collected')).toContainText('New hand-ins: 1');
  await expect(page.getByLabel('Paste codes')).toHaveValue('');
  await page.reload();
  await expect(pupils(page)).toHaveText(['<b>Zoë']);
  await page.getByRole('link', { name: 'Figures and charts' }).click();
  await expect(group(page, 'Pupils').locator('tbody tr')).toContainText('50%');

  await page.getByRole('link', { name: '2x3.AB-gr.AC-gr' }).click();
  await expect(group(page, 'Most frequent wrong answers').locator('td')).toHaveText(['1', '2']);
  await expectAccessible(page);
});

test("the device's players join when the teacher puts them there, and a preview leaves none", async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher`);
  await game.within(page.frameLocator('.preview')).playOne();
  await page.getByRole('link', { name: 'Class', exact: true }).click();
  await expect(page.getByText('Nothing has been handed in')).toBeVisible();
  await game.open();
  await game.playOne();
  await game.id('next').click();
  await page.goto(`${game.origin}/#/teacher/class`);
  await page.getByText('Players on this device').click();
  await press(page, 'Show them');
  await expect(pupils(page)).toHaveCount(0);
  await press(page, 'Put in this class');
  await expect(pupils(page)).toHaveCount(1);
});

test('a class is restored, renamed, backed up and deleted', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher/class`);
  await page.getByLabel('Open hand-ins').setInputFiles(textFile('backup.txt', BACKUP));
  await expect(pupils(page)).toHaveText(['=1+1', 'Zoë']);
  await pupils(page).getByText('=1+1').click();
  await page.getByText('Rename, merge, move or delete').click();
  await page.getByLabel('Name', { exact: true }).fill('Al');
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name: 'Al', exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the class' }).click();
  await expect(pupils(page)).toContainText(['Al', 'Zoë']);
  await game.id('no-backup').waitFor();
  await page.getByText('Rename, back up or delete').click();
  const backup = await saved(page, group(page, 'Backup').getByRole('button', { name: 'Save' }));
  await expect(game.id('no-backup')).toHaveCount(0);
  await press(page, 'Delete this class');
  await expect(game.id('touched')).toContainText('2 pupils and 16 answers');
  await press(page, 'Yes, do it');
  await expect(pupils(page)).toHaveCount(0);
  await page.reload();
  await expect(page.getByText('Nothing has been handed in')).toBeVisible();
  await page.getByLabel('Open the school’s list').setInputFiles(textFile('backup.txt', backup));
  await expect(pupils(page)).toContainText(['Al', 'Zoë']);
  await press(page, 'New class');
  await page.getByRole('button', { name: 'Make the class' }).dblclick();
  await expect(page.getByLabel('Class', { exact: true }).locator('option')).toHaveCount(3);
  await expect(pupils(page)).toHaveCount(0);
});

test('with storage blocked a class is held in memory, and the page says so', async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } }));
  await page.goto(`${game.origin}/#/teacher/class`);
  await page.getByLabel('Open hand-ins').setInputFiles(textFile('backup.txt', BACKUP));
  await expect(pupils(page)).toHaveCount(2);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(game.id('error')).toContainText('Storage is blocked or full');
  await expect(pupils(page)).toHaveCount(2);
});

test('the sample class shows needs, sorts, exports and calibrates', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher/class`);
  await press(page, 'Sample class (simulated)');
  await expect(page.getByText('answers are simulated')).toBeVisible();
  await expect(game.id('need').first()).toContainText(/Frog, grey guesses.*Mouse, grey guesses.*Set easy puzzles with no timer/);
  await expect(game.id('need').nth(1)).toContainText(/idea of “What if\?”.*builds on an earlier chapter.*Set chapter \d:/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Figures and charts' }).click();
  await press(page, 'Level');
  const levels = () => group(page, 'Pupils').locator('td:nth-child(2)').allTextContents().then((cells) => cells.map((cell) => parseInt(cell)));
  await expect.poll(levels).toEqual((await levels()).sort((one, other) => one - other));
  await expectAccessible(page);
  await pupils(page).getByRole('link').first().click();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.locator('.view')).toBeFocused();

  await page.getByRole('link', { name: 'Research' }).click();
  const log = await saved(page, group(page, 'CSV, for Excel in any region').getByRole('button', { name: 'Save' }));
  await page.getByLabel("With this class’s answers").uncheck();
  await page.locator('[type=file]').setInputFiles([textFile('log.csv', log), textFile('bad.csv', 'pupil,puzzle,answer,time_ms,limit_ms\nA,1x2.A-r,B,soon,')]);
  await page.getByRole('button', { name: 'Remove bad.csv' }).waitFor();
  await press(page, 'Calibrate');
  await expect(game.id('error')).toContainText('bad.csv: row 2: time_ms');
  await press(page, 'Remove bad.csv');
  await press(page, 'Calibrate');
  await expect(game.id('calibration')).toContainText(/Pupils: 24. Answers: 576.*size alone explains \d+%/);
  await expectAccessible(page);
  await page.getByLabel('Anonymous').check();
  const anonymous = await saved(page, group(page, 'CSV, for R or Python').getByRole('button', { name: 'Save' }));
  await page.getByLabel('Anonymous').uncheck();
  await press(page, 'Remove log.csv');
  await page.getByLabel('With this class’s answers').check();
  await page.locator('[type=file]').setInputFiles(textFile('own.csv', anonymous));
  await press(page, 'Calibrate');
  await expect(game.id('calibration')).toContainText('Pupils: 24. Answers: 576.Rows read: 1152. Copies among them, left out: 576.');
  await page.getByLabel('Language').selectOption('Nederlands');
  await expect(game.id('calibration')).toContainText('Rijen gelezen: 1152');
  await page.getByLabel('Taal').selectOption('English');
  const weights = await saved(page, group(page, 'Refitted weights').getByRole('button', { name: 'Save' }));
  await page.getByRole('link', { name: 'Set a lesson' }).click();
  await page.getByText('Earlier lessons').click();
  await page.locator('[type=file]').setInputFiles(textFile('weights.csv', weights));
  await expect(group(page, 'Link').getByRole('textbox')).toHaveValue(/weights=(-?\d+,){16}/);
});

test("a log's fault is named in the teacher's language", async ({ game, page }) => {
  await page.goto(`${game.origin}/?lang=nl#/teacher/research`);
  await page.locator('[type=file]').setInputFiles(textFile('log.csv', 'pupil,puzzle,answer,time_ms,limit_ms\nA,1x2.A-r,B,snel,'));
  await page.getByRole('button', { name: 'log.csv weghalen' }).waitFor();
  await page.locator('nav a').first().click();
  await page.locator('iframe').waitFor();
  await page.goBack();
  await press(page, 'IJken');
  await expect(game.id('error')).toHaveText('log.csv: rij 2: time_ms is “snel”, en dat is geen aantal milliseconden');
});
