// Astro's dev server, with everything that is not a page passed on to the product's own server.
import { dev } from 'astro';
import { firebaseConfig } from '../hosting-config.ts';
import { HOST, portsFrom, urlOf } from '../stack/ports.ts';
import { DYNAMIC_PATHS } from './dynamic-paths.ts';

const ports = portsFrom(Number(process.argv[2]));
const target = { target: urlOf(ports.behindDevServer), changeOrigin: false };

await dev({
  logLevel: 'warn',
  server: { host: HOST, port: ports.site },
  redirects: Object.fromEntries(
    firebaseConfig().hosting.redirects.flatMap((rule) =>
      'source' in rule ? [[rule.source, rule.destination]] : [],
    ),
  ),
  vite: { server: { strictPort: true, proxy: { [DYNAMIC_PATHS.source]: target } } },
});
