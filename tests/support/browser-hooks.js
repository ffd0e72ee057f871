// Vitest runs this before each file of browser tests.
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';
import { enterScope, leaveScope } from './scope.js';

beforeAll(enterScope);
beforeEach(enterScope);
afterEach(leaveScope);
afterAll(leaveScope);
