// What a worker thread loads. Piscina calls each job by its name.
export * from './jobs.ts';
