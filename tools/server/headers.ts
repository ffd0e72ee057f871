import type { FastifyHelmetOptions } from '@fastify/helmet';

/** Helmet's defaults, with no referrer among them, and what the page needs instead. */
export const HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: {
    // The defaults would turn every request into https, which a table on a LAN does not speak.
    useDefaults: false,
    directives: {
      'default-src': "'none'",
      'script-src': "'self'",
      'connect-src': "'self'",
      // The views place counters with `style` attributes.
      'style-src': ["'self'", "'unsafe-inline'"],
      // A scenario's picture may be anywhere on the web.
      'img-src': ["'self'", 'data:', 'blob:', 'https:', 'http:'],
      'base-uri': "'none'",
      'form-action': "'none'",
      'frame-ancestors': "'none'",
    },
  },
  xFrameOptions: { action: 'deny' },
  // It would bind the host's whole domain, so it is for their proxy to send.
  strictTransportSecurity: false,
  // On plain http a browser ignores these two, and complains of them.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};
