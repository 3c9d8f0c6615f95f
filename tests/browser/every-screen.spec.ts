import { catalog, hasModule } from '../support/project';
import { expect, openDemo, test, violations } from '../support/browser';

const words = (text) => text.trim().split(/\s+/);

const OF_MODULE = {
  billing: /^\/(billing|plans|subscriptions|invoices|payments)/,
  licensing: /license/,
  scans: /^\/(ml-scan|reports)/,
};

const addresses = (text) =>
  words(text).filter((path) =>
    Object.entries(OF_MODULE).every(([module, own]) => hasModule(module) || !own.test(path)),
  );

/** The demo has each of these ids. */
const SCREENS = addresses(`
  / /emotions /Feelings /Experience /perception /body-sensation /withwhomorwhat /whatINeed /whatICanDo /journal-entries
  /gallery /videos /comments /chat /groupChat /users /personal-setting /login-sessions
  /software /submodule /software/1/versions /software/1/submodules /software/1/submodule/1/versions /software/1/platforms
  /software/1/license-activations /client /client/1/users /client/1/whitelisted-ips /client/1/softwares /platform
  /platforms/1/users /system-event /syslog-setting /ml-scan /license-management/templates /license-management/licenses
  /license/1/instances /ip-firewall
  /permission-profiles /plans /subscriptions /invoices /payments /reports /connection-check /client/1/installed-software
  /backups /retention /undelivered-messages`);
const ALIASES = addresses(`
  /whatineed /softwares /submodules /software-submodule/1/versions /clients /platforms /system-events /syslog-settings
  /ml-scans /license-management /ip-firewalls /billing`);
const RECORDS = addresses(`
  /emotions?emotionId=1 /Feelings?secondEmotionId=1 /Experience?thirdEmotionId=1 /whatICanDo?whatICanDoId=1
  /journal-entries?journalEntriesId=1 /gallery?galleryId=1 /videos?videoId=1 /users/edit/2 /system-event/9 /ml-scan/1`);
const FORMS = addresses(`
  /users /journal-entries /videos /software /software/1/versions /client /platform /syslog-setting /ip-firewall /plans
  /license-management/templates /license-management/licenses /permission-profiles`).map((path) => `${path}/create`);
const PUBLIC = words(`
  /login /signup /otp /verify-sms /verify-securityKey /verify-recoveryCode /login-methods /forgot-password
  /reset-password?token=x /change-password?token=x /not-found /Journal/eA== /PrivacyPolicy /TermsAndCondition /FAQ
  /Icon-help /Primer`);

const RAW_KEY = /\b[A-Z]{2,}\.[A-Z\d][A-Z_\d]+\b|\bra\.[a-z]+\.|%\{\w+\}/g;

/** A field's name in the API, such as `emotionId`, where a person expects its label. */
const FIELD_NAMES = Object.values(catalog.entities).flatMap(({ fields }) =>
  fields.flatMap(({ name, reference }) => [name, reference?.as ?? '']).filter((name) => /[a-z][A-Z]/.test(name)),
);
const RAW_NAME = new RegExp(`(?<![\\w/{])(${[...new Set(FIELD_NAMES)].join('|')})\\b`, 'g');

/** Goes there as a link would, and waits until nothing is loading. */
async function visit(page, path, mark) {
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
    return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50)));
  }, path);
  await expect(page.locator(mark).first(), path).toBeAttached();
  await expect(page.locator('.loader, [aria-busy=true]'), path).toHaveCount(0);
}

async function faultsOn(page, path, withAxe) {
  const { text, overflow, heading, hidden } = await page.evaluate(() => ({
    text: [
      document.title,
      document.body.innerText,
      ...[...document.querySelectorAll('[aria-label]')].map((one) => one.ariaLabel),
    ].join('\n'),
    overflow: document.documentElement.scrollWidth - innerWidth,
    // On a phone, only a grid and a strip of tabs may scroll sideways.
    hidden: [
      ...document.querySelectorAll(
        innerWidth < 768 ? 'main :not(.grid-scroll, .tabs), [role=dialog] *' : '.grid-scroll',
      ),
    ]
      .filter((box) => !box.matches('textarea') && /auto|scroll/.test(getComputedStyle(box).overflowX))
      .map((box) => box.scrollWidth - box.clientWidth)
      .filter((excess) => excess > 1),
    heading: document.querySelector('h1')?.textContent,
  }));
  const faults = [
    ...(text.match(RAW_KEY) ?? []),
    ...(text.match(RAW_NAME) ?? []),
    ...hidden.map((excess) => `${excess} px of it must be scrolled to`),
    ...(/could not be loaded|went wrong|Не удалось загрузить$|пошло не так/m.test(text) ? ['it failed to load'] : []),
    ...(heading === '403' && path !== '/not-found' ? ['it is a dead end'] : []),
    ...(overflow > 0 ? [`it is ${overflow} px too wide`] : []),
    ...(withAxe ? await violations(page) : []),
  ];
  return faults.map((fault) => `${path}: ${fault}`);
}

for (const [locale, theme, width] of [
  ['en', 'light', 1280],
  ['ru', 'dark', 375],
]) {
  test(`every screen opens in ${locale}, ${theme}, at ${width} px, with no raw name, nothing cut off and no axe violation`, async ({
    page,
    demo,
  }) => {
    test.setTimeout(600_000);
    await page.setViewportSize({ width, height: 800 });
    await page.addInitScript((stored) => Object.assign(localStorage, stored), { locale, theme });
    const faults = [];
    async function sweep(paths, mark, withAxe = true) {
      for (const path of paths) {
        await visit(page, path, mark);
        faults.push(...(await faultsOn(page, path, withAxe)));
      }
    }
    await page.goto(`${demo.url}/login`);
    await sweep(PUBLIC, 'h1');
    await openDemo(page, demo, 'administrator', '/');
    await sweep(SCREENS, 'main h1');
    await sweep(ALIASES, 'main h1', false);
    await sweep([...RECORDS, ...FORMS], '[role=dialog]');
    if (width < 1280) {
      // Russian words are the longer ones, so its lists are measured on a laptop too.
      await page.setViewportSize({ width: 1280, height: 800 });
      await sweep(SCREENS, 'main h1', false);
    }
    expect(faults).toEqual([]);
  });
}
