import { readFileSync } from 'node:fs';

const manual = readFileSync(new URL('../../../docs/web/embedding.md', import.meta.url), 'utf8');

/** The first code block under this heading of the manual, so that what is tested is what is printed. */
export const recipe = (heading) => manual.split(`## ${heading}\n`)[1].match(/```\w+\n(.*?)\n```/s)[1];

export const pageWith = (body) => `<!doctype html><html lang="en"><title>Class</title><main><h1>Class</h1>${body}</main>`;
