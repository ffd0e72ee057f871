// Every browser test of the table runs under its content security policy.
import { expect, it } from 'vitest';
import { openTable } from '../support/hosts.js';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="20"/>';

it('shows a picture from another site, and sends it no referrer', async () => {
  const { page } = await openTable();
  const referrers = [];
  await page.route('https://example.org/**', async (route) => {
    referrers.push(await route.request().headerValue('referer'));
    await route.fulfill({ contentType: 'image/svg+xml', body: PICTURE });
  });
  const width = await page.evaluate(async () => {
    const picture = Object.assign(new Image(), { src: 'https://example.org/map.svg' });
    await picture.decode();
    return picture.naturalWidth;
  });
  expect([width, referrers]).toEqual([50, [null]]);
});
