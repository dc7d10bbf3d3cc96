// Preloaded, so that Node can run the parts of the benchmark that are TypeScript.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
