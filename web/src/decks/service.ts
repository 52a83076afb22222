import { consult } from "@/cards";
import { DeckService, type ReadDeckListResponse } from "@/gen/croupier/v1/deck_pb";
import type { FormatFacts } from "@/gen/croupier/vanguard/v1/catalogue_pb";
import { client, type Load, useKept, useLang, useLoad } from "@/kit";

export const decks = client(DeckService);
export const USUAL_FORMAT = "classic";
/** Its decks come from a Draft Run, and are not saved. */
export const DRAFT_FORMAT = "draft";
/** Several quick clicks or keys cost one call. */
const SETTLE_MS = 200;

/** Empty until they are known. */
export function useFormats(): FormatFacts[] {
  const lang = useLang();
  return useLoad(() => consult({ case: "formats", value: {} }, lang), [lang]).data?.formats ?? [];
}

export function formatName(formats: FormatFacts[], id: string): string {
  return formats.find((format) => format.id === id)?.name ?? id;
}

/** What the server makes of a list as it changes. The last verdict stays while the next is `loading`. */
export function useVerdict(list: string | Uint8Array, format: string): Load<ReadDeckListResponse> {
  const lang = useLang();
  const verdict = useLoad(
    async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      signal.throwIfAborted();
      const given =
        typeof list === "string"
          ? ({ case: "text", value: list } as const)
          : ({ case: "file", value: list } as const);
      return decks.readDeckList({ list: given, format, lang }, { signal });
    },
    [list, format, lang],
  );
  return useKept(verdict);
}
