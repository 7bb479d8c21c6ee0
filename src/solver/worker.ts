// What a worker thread loads. Piscina calls these by name.
export { findDeal, solve } from './jobs.ts';
