// The part of pidusage that the benchmark uses. The package has no types.
declare module 'pidusage' {
  const pidusage: {
    (pids: number[]): Promise<Record<number, { ctime: number; memory: number }>>;
    clear(): void;
  };
  export default pidusage;
}
