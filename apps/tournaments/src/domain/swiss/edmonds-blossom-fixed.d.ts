declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate in a matching of the greatest weight, or -1. It ends at the last vertex with an edge. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality: boolean,
  ): number[];
}
