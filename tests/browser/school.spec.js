import { expectAccessible } from './support/axe.js';
import { addNames, freshLinks, group, press, rows, saved, tab, textFile } from './support/desk.js';
import { expect, test as base } from './support/game.js';
import { School, signIn } from './support/school.js';

const test = base.extend({
  school: async ({ page, guard }, use) => {
    const school = await new School().start();
    guard.servers.push({ origin: school.origin, close() {} });
    await page.goto(school.setup);
    await signIn(page, 'Keeper');
    await page.getByTestId('signed-in').waitFor();
    await use(school);
    await school.close();
  },
  deviceWith: ({ anotherDevice }, use) => use(async (link) => {
    const device = await anotherDevice();
    await device.page.goto(link);
    return device;
  }),
});

const tile = (page, name) => page.locator(`[data-testid=tile][data-name="${name}"]`);

test('a child plays through an outage, and goes on at another device', async ({ page, school, deviceWith }) => {
  await addNames(page, ['Ann', 'Bob']);
  const { cards } = await freshLinks(page);
  const first = await deviceWith(cards[0]);
  expect(await first.page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([false, false]);
  await first.id('start').click();
  await first.play(2);
  await first.expectValue('unsent', 0);
  await expect.poll(() => rows(page)).toEqual(['Ann 2', 'Bob 0']);

  await school.kill();
  await first.play(2);
  await first.expectValue('unsent', 2);
  await page.locator('summary', { hasText: 'Add pupils' }).click();
  await addNames(page, ['Cas']);
  await expect(page.getByTestId('error')).toContainText('have not reached the server');
  await school.start();
  await first.expectValue('unsent', 0);
  await expect(page.getByTestId('error')).toHaveCount(0);
  await page.reload();
  await expect.poll(() => rows(page)).toEqual(['Ann 4', 'Bob 0', 'Cas 0']);

  const puzzle = await first.puzzle();
  await first.page.reload();
  await expect(first.id('board')).toHaveAttribute('data-puzzle', puzzle);
  const second = await deviceWith(cards[0]);
  await second.expectValue('total', await first.id('score').getAttribute('data-value'));
  await second.id('start').click();
  expect(Number(await second.id('board').getAttribute('data-level'))).toBeGreaterThan(2);
  expect(second.page.url()).not.toContain('key');

  await page.getByRole('link', { name: 'Ann', exact: true }).click();
  await page.getByText('Card and data').click();
  await press(page, 'Withdraw this card');
  await press(page, 'Yes, do it');
  await expect(second.id('error')).toContainText('no longer works');
  await expect(page.getByTestId('card')).not.toHaveAttribute('data-link', cards[0]);
  await second.page.goto(await page.getByTestId('card').getAttribute('data-link'));
  await second.expectValue('unsent', 0);
});

test('the live view follows the class, sends it a lesson, pauses it and projects a miss', async ({ page, school, deviceWith }) => {
  await addNames(page, ['Ann', 'Bob']);
  const { cards, classLink } = await freshLinks(page);
  const [ann, bob] = [await deviceWith(cards[0]), await deviceWith(classLink)];
  await bob.page.getByRole('link', { name: 'Bob' }).click();
  await tab(page, 'Live');
  await expect(tile(page, 'Bob')).toHaveAttribute('data-state', 'working');

  await page.getByTestId('pause-class').click();
  await ann.id('class-paused').waitFor();
  await ann.page.keyboard.press('Enter');
  await expectAccessible(ann.page);
  await page.getByTestId('pause-class').click();
  await expect(ann.id('class-paused')).toHaveCount(0);
  await expect(ann.id('start')).toBeVisible();

  for (const child of [ann, bob]) {
    await child.page.goto(`${school.origin}/?puzzle=2x3.AB-oo,2x3.AB-oo,2x3.AB-oo`);
    await child.visit('start');
    await child.answer('AB');
  }
  await expect(page.getByTestId('missed')).toContainText('Missed by 2 children');
  for (let more = 0; more < 2; more += 1) {
    await ann.visit('next');
    await ann.answer('AB');
  }
  await expect(tile(page, 'Ann')).toHaveAttribute('data-state', /guessing|stuck/);
  await expectAccessible(page);

  await tile(page, 'Bob').getByRole('checkbox').check();
  await page.getByLabel('Lesson', { exact: true }).selectOption({ index: 1 });
  const isLesson = async (response) => response.url().endsWith('api/sync') && (await response.json()).lesson !== null;
  await Promise.all([bob.page.waitForResponse(isLesson), page.getByTestId('send-lesson').click()]);
  // His device has taken it in by the time that it asks again.
  await bob.page.waitForRequest('**/api/sync');
  await expect(bob.id('result')).toBeVisible();
  await expect(tile(page, 'Bob')).toContainText('Red · Green');
  await bob.visit('next');
  await expect(bob.page.getByText('Red · Green')).toBeVisible();
  await expect(tile(page, 'Ann')).toContainText('Free play');

  await page.getByRole('link', { name: 'Put it on the projector' }).click();
  await page.locator('.projector .viewer').waitFor();
  await expect(page.locator('.view')).not.toContainText(/Ann|Bob/);
});

test('teachers are added, share a class that moved in, and see the bank', async ({ page, school, game, anotherDevice }) => {
  const { page: other } = await anotherDevice();
  const requests = [];
  other.on('request', (request) => requests.push(request.url()));
  await other.goto(`${game.origin}/teacher.html#/teacher/class`);
  await addNames(other, ['Dee', 'Eli']);
  const backup = await saved(other, group(other, 'Make a backup').getByRole('button', { name: 'Save as file' }));
  expect(requests.filter((url) => url.includes('api/'))).toEqual([]);
  await page.locator('input[type=file]').first().setInputFiles(textFile('class.txt', backup));
  await expect.poll(() => rows(page)).toEqual(['Dee 0', 'Eli 0']);

  await page.getByTestId('signed-in').click();
  await page.getByTestId('new-account').fill('Colleague');
  await page.getByTestId('add-account').click();
  const [password] = (await page.getByText('signs in with').textContent()).match(/(\w{4}-){3}\w{4}/);
  await expectAccessible(page);
  await other.goto(school.setup);
  await signIn(other, 'Intruder');
  await expect(other.getByTestId('error')).toContainText('has been used');
  await signIn(other, 'colleague', 'a wrong password');
  await expect(other.getByTestId('error')).toContainText('is wrong');
  await expectAccessible(other);
  await signIn(other, 'colleague', password);
  await other.getByTestId('names').waitFor();

  await tab(page, 'Class');
  await page.getByText('Teachers of this class').click();
  await page.getByTestId('share').click();
  await expect.poll(() => rows(other)).toEqual(['Dee 0', 'Eli 0']);
  await other.getByTestId('signed-in').click();
  await other.getByTestId('sign-out').click();
  await other.getByTestId('sign-in').waitFor();
  await other.getByRole('link', { name: 'Guide' }).click();
  await expect(other.getByTestId('guide')).toContainText('Your first lesson in five minutes');
  await expectAccessible(other);

  await tab(page, 'Research');
  const size = Number(await page.getByTestId('bank').getAttribute('data-value'));
  await page.getByTestId('bank-puzzles').fill('2x3.AB-gr.AC-gr.AB-gr.BB-rr');
  await page.getByTestId('add-to-bank').click();
  await expect(page.getByTestId('bank')).toHaveAttribute('data-value', String(size + 1));
  expect(String(await saved(page, page.getByRole('link', { name: 'anonymous log' })))).toMatch(/^pupil,puzzle,answer/);
});
