import "./support.css";
import { Newspaper } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ArticleKind, ReleaseService } from "@/gen/croupier/v1/release_pb";
import { client, useFormat, useLoad, usePages } from "@/kit";
import { Badge, Empty, Loaded, Page, Paged, Panel, Tabs } from "@/ui";
import { useText } from "./messages";
import { ServiceStatus } from "./ServiceStatus";
import { useTranslated } from "./words";

const releases = client(ReleaseService);
const KINDS = [ArticleKind.UNSPECIFIED, ArticleKind.NEWS, ArticleKind.PATCH_NOTES];

export default function News(): ReactNode {
  const [text, format, translated] = [useText(), useFormat(), useTranslated()];
  const [kind, setKind] = useState(ArticleKind.UNSPECIFIED);
  const status = useLoad(() => releases.getServiceStatus({}), []);
  const articles = usePages(
    async (pageToken) => {
      const page = await releases.listArticles({ kind, pageSize: 10, pageToken });
      return { items: page.articles, nextPageToken: page.nextPageToken };
    },
    [kind],
  );
  const tabs = KINDS.map((id) => ({
    id: String(id),
    label: text.articleKinds[id] || text.everything,
  }));
  return (
    <Page title={text.news}>
      <div className="stack support-narrow">
        <Loaded load={status}>{(known) => <ServiceStatus status={known} />}</Loaded>
        <Tabs
          label={text.kind}
          tabs={tabs}
          value={String(kind)}
          onChange={(id) => setKind(Number(id))}
        />
        <Paged pages={articles} empty={<Empty title={text.noNews} icon={Newspaper} />}>
          {(items) =>
            items.map((article) => (
              <Panel key={article.articleId} title={translated(article.title)}>
                <p className="support-prose">{translated(article.body)}</p>
                <div className="row muted">
                  <Badge>{text.articleKinds[article.kind]}</Badge>
                  {format.date(article.publishedAtMs)}
                </div>
              </Panel>
            ))
          }
        </Paged>
      </div>
    </Page>
  );
}
