// Creates, lists, reads and stops a session with a provider's own SDK, and prints what the SDK made of the replies.
// Usage: node session.js PROVIDER BASE_URL KEY

const [provider, url, apiKey] = process.argv.slice(2);

const sessions = {
  async 'browser-use'() {
    const { BrowserUse } = await import('browser-use-sdk/v3');
    const { browsers } = new BrowserUse({ apiKey, baseUrl: url });
    const { id, cdpUrl } = await browsers.create({ timeout: 5, proxyCountryCode: 'de', profileId: 'work' });
    const listed = (await browsers.list()).items.map((session) => session.id);
    const { files } = await browsers.downloads(id, { includeUrls: true });
    await browsers.stop(id);
    return { id, cdpUrl, listed, hasFile: (await (await fetch(files[0].url)).text()) === 'a,b' };
  },
  async browserbase() {
    const { Browserbase } = await import('@browserbasehq/sdk');
    const { sessions } = new Browserbase({ apiKey, baseURL: url });
    const { id, connectUrl } = await sessions.create({
      api_timeout: 300,
      proxies: [{ type: 'browserbase', geolocation: { country: 'DE' } }],
      browserSettings: { context: { id: 'work', persist: true } },
    });
    const listed = (await sessions.list()).map((session) => session.id);
    const archive = await (await sessions.downloads.list(id)).text();
    await sessions.update(id, { status: 'REQUEST_RELEASE' });
    return { id, cdpUrl: connectUrl, listed, hasFile: archive.startsWith('PK') };
  },
  async firecrawl() {
    const { Firecrawl } = await import('@mendable/firecrawl-js');
    const client = new Firecrawl({ apiKey, apiUrl: url });
    const options = { ttl: 300, activityTtl: 300, location: { country: 'DE' }, profile: { name: 'work' } };
    const { id, cdpUrl } = await client.browser(options);
    const listed = (await client.listBrowsers({ status: 'active' })).sessions.map((session) => session.id);
    await client.deleteBrowser(id);
    return { id, cdpUrl, listed, hasFile: false };
  },
};

console.log(JSON.stringify(await sessions[provider]()));
