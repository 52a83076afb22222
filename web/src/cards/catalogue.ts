import type { MessageInitShape } from "@bufbuild/protobuf";
import { CatalogueService } from "@/gen/croupier/v1/catalogue_pb";
import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";
import type { GlossaryAnswer } from "@/gen/croupier/vanguard/v1/catalogue_pb";
import { type Answer, AnswerSchema, QuerySchema } from "@/gen/croupier/vanguard/v1/query_pb";
import { client, type Lang, type Load, pack, unpack, useLang, useLoad } from "@/kit";

export const VANGUARD = "vanguard";
const PAGE_SIZE = 200;

export interface Catalogue {
  /** Every printing, in order of number. */
  cards: CardFacts[];
  byPrinting: Map<number, CardFacts>;
  byCode: Map<string, CardFacts>;
  glossary: GlossaryAnswer;
}

type Question = MessageInitShape<typeof QuerySchema>["question"];
type Reply<Case> = Extract<Answer["reply"], { case: Case }>["value"];
type CatalogueCase = "cards" | "search" | "glossary" | "formats" | "deck" | "reasons";

/** Such as `consult({ case: "formats", value: {} }, lang)`, which gives a `FormatsAnswer`. */
export async function consult<Case extends CatalogueCase>(
  question: Question & { case: Case },
  lang: Lang,
  contentVersion = "",
): Promise<Reply<Case>> {
  const query = pack(QuerySchema, { question, lang });
  const response = await client(CatalogueService).consult({
    game: VANGUARD,
    query,
    contentVersion,
  });
  return unpack(AnswerSchema, response.answer).reply.value as Reply<Case>;
}

async function fetchCatalogue(lang: Lang, version: string): Promise<Catalogue> {
  const cards: CardFacts[] = [];
  let pageToken = "";
  do {
    const search = { pageSize: PAGE_SIZE, pageToken };
    const page = await consult({ case: "search", value: search }, lang, version);
    cards.push(...page.cards);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return {
    cards,
    byPrinting: new Map(cards.map((card) => [card.printing, card])),
    byCode: new Map(cards.map((card) => [card.code, card])),
    glossary: await consult({ case: "glossary", value: {} }, lang, version),
  };
}

const cache = new Map<string, Catalogue>();

async function loadCatalogue(lang: Lang, wanted: string): Promise<Catalogue> {
  const version =
    wanted || (await client(CatalogueService).consult({ game: VANGUARD })).contentVersion;
  const key = `${lang} ${version}`;
  const catalogue = cache.get(key) ?? (await fetchCatalogue(lang, version));
  cache.set(key, catalogue);
  return catalogue;
}

/** Every card in the user's language, of the published content or of an older version. */
export function useCatalogue(contentVersion = ""): Load<Catalogue> {
  const lang = useLang();
  return useLoad(() => loadCatalogue(lang, contentVersion), [lang, contentVersion]);
}
