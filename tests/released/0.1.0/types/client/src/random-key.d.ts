/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export declare function randomKey(): string;
