// The pages that are seldom seen. In a page this is a file of its own, fetched at the first move.
export { demos } from './demos.ts';
export { endingPage, levelsPage } from './levels.ts';
