export interface Page {
  readonly file: string;
  /** The text of its link in the navigation. */
  readonly label: string;
  readonly title: string;
  /** The HTML inside `main`. */
  readonly body: string;
  /** The class of the `body` element. */
  readonly theme?: string;
  /** The built script that it loads, if that is not the loader. */
  readonly script?: string;
}

type Link = Pick<Page, 'file' | 'label'>;

/** A phone has room above the game for the `games` alone, and shows `more` at the foot of the page. */
export type Navigation = Readonly<Record<'games' | 'more', readonly Link[]>>;

/** The build cuts each picture that a page or a style names out of the games' sheets. */
export function sprite(name: string): string {
  return `<img class="sprite" src="art/${name}.png" alt="" width="32" height="32" />`;
}

/** A page whose game fills the first screen, with a panel beside it or, on a phone, below. */
export function arcade(attributes: string, panel: string, above = ''): string {
  return `<div class="arcade">
    <div class="cabinet">${above}<maze-dig-game ${attributes}></maze-dig-game></div>
    <div class="panel">${panel}</div>
  </div>`;
}

export function renderPage(page: Page, { games, more }: Navigation): string {
  const link = ({ file, label }: Link) =>
    `<a href="${file}"${file === page.file ? ' aria-current="page"' : ''}>${label}</a>`;
  const links = (all: readonly Link[]) => all.map(link).join('');
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="description" content="A retro puzzle game for any web page, from one script tag." />
  <meta name="theme-color" content="#120c1c" />
  <title>${page.title} - Maze Dig</title>
  <link rel="icon" href="art/diamond.png" />
  <link rel="stylesheet" href="site.css" />
  <script src="${page.script ?? 'maze-dig-game-loader.js'}"></script>
  <script src="site.js" defer></script>
</head>
<body class="${page.theme ?? 'mine'}">
  <header class="masthead">
    <a class="logo" href="index.html">${sprite('player')}Maze Dig${sprite('diamond')}</a>
    <nav aria-label="Games">${links(games)}</nav>
    <nav class="more" aria-label="More">${links(more)}</nav>
  </header>
  <main>
    <noscript><p class="panel">The game needs JavaScript.</p></noscript>
    ${page.body}
  </main>
  <footer class="bedrock">
    <nav class="more" aria-label="More">${links(more)}</nav>
    <p>No server, no account, no tracking. <a href="LICENSE.txt">MIT licence</a></p>
  </footer>
</body>
</html>
`;
}
