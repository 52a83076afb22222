import { economy } from "@/economy/service";
import type { OwnedPrinting, SetProgress } from "@/gen/croupier/v1/economy_pb";
import { type Load, useLoad } from "@/kit";

const PAGE_SIZE_MAX = 500;

export interface Holdings {
  byCode: Map<string, OwnedPrinting>;
  progress: SetProgress[];
}

async function loadHoldings(): Promise<Holdings> {
  const byCode = new Map<string, OwnedPrinting>();
  for (let pageToken = ""; ; ) {
    const page = await economy.getCollection({ pageToken, pageSize: PAGE_SIZE_MAX });
    for (const printing of page.printings) byCode.set(printing.code, printing);
    if (!page.nextPageToken) return { byCode, progress: page.progress };
    pageToken = page.nextPageToken;
  }
}

/** The user's whole collection. */
export function useHoldings(): Load<Holdings> {
  return useLoad(loadHoldings, []);
}

export function copiesOf(holdings: Holdings, code: string): number {
  return Number(holdings.byCode.get(code)?.copies ?? 0);
}
