// Walks past the screens without reading a word of them, and calls `look` with each one's name.

import { addNames } from './desk.js';

export async function tourOfTheGame(game, lang, look) {
  const at = async (name, ...buttons) => {
    await game.visit(...buttons);
    await game.root.locator('.screen').waitFor();
    await look(name);
  };
  await game.open(`lang=${lang}`);
  await at('home');
  await at('options', 'options');
  await at('players', 'home', 'players');
  await at('profile', 'profile');
  await game.open(`lang=${lang}`);
  await at('garden', 'garden');
  await at('path', 'home', 'path');
  await game.id('chapter').first().click();
  await at('chapter');
  await game.open(`lang=${lang}`);
  await at('idea', 'start');

  await game.open(`lang=${lang}&timer=off&cout=2&puzzle=3x4.DDD-rrr.ABC-oor.BCC-ggr,2x3.AB-oo`);
  await game.id('error').waitFor();
  await at('refusal');
  await at('play', 'start');
  await at('pause', 'pause');
  await game.visit('resume', 'hint');
  await game.id('explanation').waitFor();
  await at('hint');
  await game.id('close-guide').click();
  await game.answer('DAB');
  await at('wrong');
  await game.id('why').click();
  await game.id('why-on').click();
  await at('why');
  await game.id('next').click();
  await game.answer();
  await at('summary', 'next');
  await at('hand-in', 'hand-in');
  await at('progress', 'home', 'progress');

  await game.start(`lang=${lang}&timer=off&puzzle=3x10.682-g.614-o.206-oo.738-.780-o`);
  await at('lock');
}

export async function tourOfThePages({ page, origin }, lang, look) {
  const at = async (address, ready) => {
    await page.goto(`${origin}/${address.split('/')[0]}.html?lang=${lang}#/${address}`);
    await page.locator(ready).first().waitFor();
    await page.locator('.working').waitFor({ state: 'detached' });
    await page.evaluate(() => document.querySelectorAll('details').forEach((fold) => { fold.open = true; }));
    await look(address.replaceAll('/', '-'));
  };
  await at('teacher', '.preview');
  await at('teacher/puzzle', '.edited-clue');
  await at('teacher/projector', '.viewer');
  await at('teacher/worksheet', '.task');
  await page.goto(`${origin}/teacher.html?lang=${lang}#/teacher/class`);
  await addNames(page, ['Ån', 'Bø']);
  await at('teacher/cards', '.pupil-card');
  await at('teacher/course', '.planned');
  await page.locator('.chooser select').first().selectOption({ index: 1 });
  await at('teacher/class', '.need');
  await page.getByTestId('pupil').first().getByRole('link').first().click();
  await page.locator('.plot').first().waitFor();
  await look('teacher-class-pupil');
  await at('teacher/class/figures', '.plot');
  await at('teacher/class/parents', '.for-parents');
  await at('teacher/research', '.drop');
  await at('teacher/guide', '.teachers-guide');

  await at('classic', '.choices');
  await page.getByTestId('start').click();
  for (const id of ['flower-A', 'flower-B', 'flower-C', 'flower-D', 'ok', 'hint']) await page.getByTestId(id).click();
  await page.locator('.coach .speech p').waitFor();
  await look('classic-play');

  const views = { tableau: '.tree svg', distributions: '.plot', map: '.map', dice: '.plot', static: '.edited-clue', satisfiability: '.edited-clue' };
  for (const [view, ready] of Object.entries(views)) await at(`lab/${view}`, ready);
  await at('lab/strategies?board=3x3', '.plot');
}
