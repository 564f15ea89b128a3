import { execFileSync } from 'node:child_process';
import { launchBrowser } from '../../../scripts/setup/browser.js';
import { installPackages } from '../../../scripts/setup/debian.ts';
import { startWordPress } from '../../../scripts/wordpress/server.ts';

const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'php-cli',
  'php-mbstring',
  'php-xml',
  'php-zip',
  'mariadb-server-core',
];

const ZIP = 'out/maze-dig-game-wordpress.zip';

async function logIn(browser, url, user) {
  const context = await browser.newContext();
  await context.request.post(`${url}/wp-login.php`, { form: { log: user, pwd: user }, maxRedirects: 0 });
  return context;
}

/** Uploads and activates the zip, as a site's owner would. */
async function installPlugin(admin, url) {
  const page = await admin.newPage();
  await page.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
  await page.setInputFiles('#pluginzip', ZIP);
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
}

export async function setup({ provide }) {
  installPackages(PACKAGES);
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/wordpress/zip.ts', ZIP]);
  const { url, log, stop } = await startWordPress();
  let browser;
  try {
    browser = await launchBrowser();
    await installPlugin(await logIn(browser, url, 'admin'), url);
    const author = await (await logIn(browser, url, 'author')).storageState();
    provide('wordpress', { url, log, author });
    return stop;
  } catch (error) {
    await stop();
    throw error;
  } finally {
    await browser?.close();
  }
}
