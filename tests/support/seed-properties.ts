import * as fc from 'fast-check';

// A fixed seed means that a property which passes here passes everywhere.
fc.configureGlobal({ seed: 20260101, numRuns: 100 });
