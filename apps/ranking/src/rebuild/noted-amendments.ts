import type { Views } from '@duelog/event-log';
import { type Amendments, foldAmendments } from '../domain/amendments.js';
import { amendmentsView } from '../views/amendments.view.js';

/** The position of the last amendment that a generation has noted up to a position, or 0. */
export async function lastAmendment(views: Views, generation: number, upTo = Infinity): Promise<number> {
  const last = await views
    .collection(amendmentsView, generation)
    .findOne({ _id: { $lte: upTo } }, { sort: { _id: -1 }, projection: { _id: 1 } });
  return last?._id ?? 0;
}

export async function readAmendments(views: Views, generation: number, upTo: number): Promise<Amendments> {
  const rows = await views
    .collection(amendmentsView, generation)
    .find({ _id: { $lte: upTo } }, { sort: { _id: 1 } })
    .toArray();
  return foldAmendments(rows.flatMap(({ events }) => events));
}
