import { workerData } from 'piscina';
import { register } from 'tsx/esm/api';

// Worker threads do not inherit the loader that reads TypeScript.
register();
export default (await import(workerData.module))[workerData.name];
