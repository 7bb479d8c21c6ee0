import fc from 'fast-check';

// A fixed seed makes every property test repeat exactly.
fc.configureGlobal({ seed: 52 });
