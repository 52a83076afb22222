import type { DependencyList, ReactNode } from "react";
import { type Pages, usePages } from "@/kit";
import { type Column, Empty, Paged, Table } from "@/ui";
import { useText } from "../messages";

/** `usePages` for a response that holds its items in the field `key`. */
export function useListing<
  Key extends string,
  Reply extends Record<Key, unknown[]> & { nextPageToken: string },
>(
  key: Key,
  list: (pageToken: string) => Promise<Reply>,
  dependencies: DependencyList,
): Pages<Reply[Key][number]> {
  return usePages<Reply[Key][number]>(async (pageToken) => {
    const reply = await list(pageToken);
    return { items: reply[key], nextPageToken: reply.nextPageToken };
  }, dependencies);
}

interface ListingProps<Row> {
  label: string;
  pages: Pages<Row>;
  columns: Column<Row>[];
}

export function Listing<Row>({ label, pages, columns }: ListingProps<Row>): ReactNode {
  const text = useText();
  return (
    <Paged pages={pages} empty={<Empty title={text.nothing} />}>
      {(rows) => <Table {...{ label, columns, rows }} rowKey={(_, index) => index} />}
    </Paged>
  );
}
