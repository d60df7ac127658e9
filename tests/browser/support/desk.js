import { readFileSync } from 'node:fs';

/** The bytes of the file that pressing `button` saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path());
}

export const press = (root, name) => root.getByRole('button', { name, exact: true }).click();
export const group = (page, name) => page.getByRole('group', { name, exact: true });
export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export const tab = (page, name) => page.locator('nav').getByRole('link', { name, exact: true }).click();

/** Each pupil's name and number of answers. */
export const rows = (page) => page.getByTestId('pupil').evaluateAll((all) => all.map(({ dataset }) => `${dataset.name} ${dataset.answers}`));

export async function addNames(page, names) {
  await page.getByTestId('names').fill(names.join('\n'));
  await page.getByTestId('add-names').click();
  await page.getByTestId('pupil').nth(names.length - 1).waitFor();
}

/** The link of each pupil's card, in the list's order, and the class link. */
export async function freshLinks(page) {
  await tab(page, 'Cards');
  const classLink = await page.getByTestId('class-link').getAttribute('data-link');
  const cards = await page.getByTestId('card').evaluateAll((all) => all.map(({ dataset }) => dataset.link));
  await tab(page, 'Class');
  return { cards, classLink };
}

export async function addCodes(page, codes) {
  await page.getByTestId('collect').click();
  await page.getByTestId('codes').fill(codes.join('\n'));
  await page.getByTestId('add-codes').click();
  await page.getByTestId('add-codes').and(page.locator(':disabled')).waitFor();
}
