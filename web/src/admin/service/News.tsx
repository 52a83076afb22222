import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PublishingService } from "@/gen/croupier/v1/publishing_pb";
import {
  type Article,
  ArticleKind,
  type GetServiceStatusResponse,
  ReleaseService,
  ServiceState,
} from "@/gen/croupier/v1/release_pb";
import { client, useLoad } from "@/kit";
import { ServiceStatus, useSupportText, useTranslated } from "@/support";
import { type Column, Loaded, Panel } from "@/ui";
import { useText } from "../messages";
import {
  Choice,
  Listing,
  Moment,
  NO_WORDS,
  Task,
  TranslatedFields,
  useListing,
  type Words,
} from "../parts";
import { useServiceText } from "./messages";

const [publishing, releases] = [client(PublishingService), client(ReleaseService)];
const KINDS = [ArticleKind.NEWS, ArticleKind.PATCH_NOTES];
const STATES = [
  ServiceState.OPERATIONAL,
  ServiceState.DEGRADED,
  ServiceState.MAINTENANCE,
  ServiceState.OUTAGE,
];

function Status({
  status,
  onDone,
}: {
  status: GetServiceStatusResponse;
  onDone(): void;
}): ReactNode {
  const [text, support] = [useServiceText(), useSupportText()];
  const [state, setState] = useState(status.state);
  const [notice, setNotice] = useState<Words>(status.notice ?? NO_WORDS);
  const announce = (): Promise<unknown> =>
    publishing.setServiceNotice({ state, notice: notice.en ? notice : undefined });
  const change = (
    <Task
      verb={text.change}
      title={text.status}
      wide
      look={{ small: true }}
      onSubmit={announce}
      onDone={onDone}
    >
      <Choice
        label={text.state}
        options={STATES}
        nameOf={(option) => support.states[option]}
        value={state}
        onChange={setState}
      />
      <TranslatedFields label={text.notice} optional value={notice} onChange={setNotice} />
    </Task>
  );
  return (
    <Panel title={text.status} actions={change}>
      <ServiceStatus status={status} />
    </Panel>
  );
}

/** Without an article, it writes a new one. */
function ArticleEditor({ article, onDone }: { article?: Article; onDone(): void }): ReactNode {
  const [text, support] = [useServiceText(), useSupportText()];
  const [kind, setKind] = useState(article?.kind ?? ArticleKind.NEWS);
  const [title, setTitle] = useState<Words>(article?.title ?? NO_WORDS);
  const [body, setBody] = useState<Words>(article?.body ?? NO_WORDS);
  async function save(): Promise<void> {
    await publishing.saveArticle({ article: { articleId: article?.articleId, kind, title, body } });
    if (article) return;
    setTitle(NO_WORDS);
    setBody(NO_WORDS);
  }
  const [verb, look] = article ? [text.edit, { small: true }] : [text.write, { icon: Plus }];
  return (
    <Task
      {...{ verb, look, onDone }}
      confirm={text.publish}
      title={text.articles}
      wide
      onSubmit={save}
    >
      <Choice
        label={support.kind}
        options={KINDS}
        nameOf={(option) => support.articleKinds[option]}
        value={kind}
        onChange={setKind}
      />
      <TranslatedFields label={text.title} value={title} onChange={setTitle} />
      <TranslatedFields label={text.body} rows={10} value={body} onChange={setBody} />
    </Task>
  );
}

export function News(): ReactNode {
  const [text, support, shared, translated] = [
    useServiceText(),
    useSupportText(),
    useText(),
    useTranslated(),
  ];
  const status = useLoad(() => releases.getServiceStatus({}), []);
  const articles = useListing("articles", (pageToken) => releases.listArticles({ pageToken }), []);
  const onDone = articles.reload;
  const columns: Column<Article>[] = [
    { header: text.title, cell: ({ title }) => translated(title) },
    { header: support.kind, cell: ({ kind }) => support.articleKinds[kind] },
    { header: shared.when, cell: ({ publishedAtMs }) => <Moment ms={publishedAtMs} /> },
    {
      header: "",
      cell: (article) => (
        <div key={article.articleId} className="row end">
          <ArticleEditor {...{ article, onDone }} />
          <Task
            verb={shared.remove}
            title={translated(article.title)}
            look={{ small: true, variant: "danger" }}
            onSubmit={() => publishing.deleteArticle({ articleId: article.articleId })}
            onDone={onDone}
          />
        </div>
      ),
    },
  ];
  return (
    <>
      <Loaded load={status}>{(known) => <Status status={known} onDone={status.reload} />}</Loaded>
      <Panel title={text.articles} actions={<ArticleEditor onDone={onDone} />}>
        <Listing label={text.articles} pages={articles} columns={columns} />
      </Panel>
    </>
  );
}
