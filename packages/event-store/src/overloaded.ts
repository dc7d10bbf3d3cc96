/** A bound on waiting work was reached. Nothing was written, and a later try may succeed. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';
}
