// Form controls show the state, and keep the focus, while their neighbours come and go.

import { group, press } from './support/desk.js';
import { expect, test } from './support/game.js';

const choice = (root, name) => root.getByRole('combobox', { name, exact: true });
const expectShown = (select, text) => expect(select.locator('option:checked')).toHaveText(text);

async function handIn(device, query) {
  await device.start(`puzzle=2x3.AB-oo&${query}`);
  await device.answer();
  await device.id('next').click();
  await device.id('hand-in').click();
  return device.page.getByLabel('Code', { exact: true }).inputValue();
}

test('the class that is named is the one that is open, and gets the hand-in', async ({ game, page, anotherDevice }) => {
  const [titled, untitled] = [await handIn(await anotherDevice(), 'lesson=One'), await handIn(await anotherDevice(), '')];
  const [classes, pupils] = [choice(page, 'Class'), group(page, 'Pupils').locator('tbody th')];
  const add = async (code) => {
    await page.getByLabel('Paste codes').fill(code);
    await press(page, 'Add them');
    await expect(page.getByLabel('Paste codes')).toHaveValue('');
  };
  await page.goto(`${game.origin}/#/teacher/class`);
  await add(titled);
  await press(page, 'New class');
  await press(page, 'Make the class');
  await expectShown(classes, 'Class 2');
  await classes.selectOption({ label: 'My class' });
  await page.getByRole('link', { name: 'Figures and charts' }).click();
  for (const [label, lessonChoices] of [['My class', 1], ['Class 2', 0], ['My class', 1], ['Class 2', 0]]) {
    await classes.selectOption({ label });
    await expect(choice(page, 'Lesson')).toHaveCount(lessonChoices);
    await expectShown(classes, label);
  }
  await page.getByRole('link', { name: 'Class', exact: true }).click();
  await add(untitled);
  await expectShown(classes, 'Class 2');
  await classes.selectOption({ label: 'My class' });
  await expect(pupils).toHaveCount(1);
});

test("each of the editor's drop-downs agrees with the puzzle's text", async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher/puzzle`);
  const [text, clues] = [page.getByLabel('The puzzle as text'), page.locator('.edited-clue')];
  const expectAgreement = async () => {
    const written = (await text.inputValue()).split('.').slice(1).map((clue) => {
      const [flowers, dots] = clue.split('-');
      return [...flowers, ...['g', 'o'].map((dot) => String(dots.split(dot).length - 1))];
    });
    expect(await clues.evaluateAll((rows) => rows.map((row) =>
      [...row.querySelectorAll('option:checked')].map((option) => option.text.match(/\((.)\)/)?.[1] ?? option.text)))).toEqual(written);
  };
  await text.fill('3x10n.291-grr.245-orr.463-oor.578-rrr.569-rrr');
  await choice(clues.nth(4), 'Orange dots').focus();
  await choice(clues.nth(4), 'Orange dots').selectOption('1');
  await expect(text).toHaveValue(/EFI-orr$/);
  await expectAgreement();
  await choice(clues.nth(0), 'Place 1').selectOption({ index: 8 });
  await expectAgreement();
  await press(page, 'Remove clue 2');
  await expectAgreement();
});

test('arrow keys go through a drop-down without losing the focus', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher`);
  const source = choice(page, 'Puzzles');
  await source.focus();
  for (const [key, index] of [...[1, 2, 3, 4].map((to) => ['ArrowDown', to]), ['ArrowUp', 3]]) {
    await page.keyboard.press(key);
    await expect(source).toBeFocused();
    await expect(source).toHaveJSProperty('selectedIndex', index);
  }
});

test('a nickname field shows what was kept of what was typed', async ({ game, page }) => {
  await game.open();
  await game.id('players').click();
  await game.id('profile').click();
  const field = page.getByLabel('Nickname');
  await field.pressSequentially('a'.repeat(26));
  await expect(field).toHaveValue('a'.repeat(24));
});
