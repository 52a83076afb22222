//! News and patch notes.

use croupier_proto::v1::{self, Article, ArticleKind, Translated};
use sqlx::PgPool;
use uuid::Uuid;

use crate::failures::{self, Answer, not_found};
use crate::visit::{Change, Visit};
use crate::{audit, paging, translated};

const BODY_CHARS_MAX: usize = 8_000;
const PAGE_SIZE_MAX: u32 = 50;

#[derive(sqlx::FromRow)]
struct Row {
    id: Uuid,
    kind: i32,
    title_en: String,
    title_ru: String,
    body_en: String,
    body_ru: String,
    published_at_ms: i64,
}

pub async fn list(
    pool: &PgPool,
    request: v1::ListArticlesRequest,
) -> Answer<v1::ListArticlesResponse> {
    let size = paging::size(request.page_size).min(PAGE_SIZE_MAX);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(Uuid::max());
    let select = sqlx::query_as(include_str!("list_articles.sql")).bind(request.kind).bind(before);
    let mut rows: Vec<Row> = select.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.id);
    let articles = rows.into_iter().map(|row| Article {
        article_id: row.id.to_string(),
        kind: row.kind,
        title: Some(Translated { en: row.title_en, ru: row.title_ru }),
        body: Some(Translated { en: row.body_en, ru: row.body_ru }),
        published_at_ms: row.published_at_ms.unsigned_abs(),
    });
    Ok(v1::ListArticlesResponse { articles: articles.collect(), next_page_token })
}

pub async fn delete(pool: &PgPool, staff: Uuid, article_id: &str) -> Answer<()> {
    let id = failures::parse_id("article_id", article_id)?;
    let mut transaction = pool.begin().await?;
    let delete = sqlx::query_scalar("DELETE FROM articles WHERE id = $1 RETURNING title_en");
    let title: Option<String> = delete.bind(id).fetch_optional(&mut *transaction).await?;
    if let Some(title) = title {
        audit::record(&mut *transaction, Some(staff), "delete_article", &id.to_string(), &title)
            .await?;
    }
    Ok(transaction.commit().await?)
}

impl Change for v1::SaveArticleRequest {
    type Reply = v1::SaveArticleResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let article = self.article.unwrap_or_default();
        if article.kind() == ArticleKind::Unspecified {
            return Err(failures::bad_field("kind", "news or patch notes").into());
        }
        let title = translated::line("title", article.title)?;
        let body = translated::prose("body", article.body, BODY_CHARS_MAX)?;
        let (id, sql) = match failures::parse_optional_id("article_id", &article.article_id)? {
            Some(id) => (id, include_str!("update_article.sql")),
            None => (Uuid::now_v7(), include_str!("insert_article.sql")),
        };
        let save = sqlx::query_scalar::<_, i64>(sql).bind(id).bind(article.kind);
        let save = save.bind(&title.en).bind(&title.ru).bind(&body.en).bind(&body.ru);
        let missing = || not_found("ARTICLE_NOT_FOUND", "there is no such article");
        let published_at_ms = save.fetch_optional(&mut *visit.db).await?.ok_or_else(missing)?;
        let (staff, article_id) = (Some(visit.caller.user), id.to_string());
        audit::record(&mut *visit.db, staff, "save_article", &article_id, &title.en).await?;
        let article = Article {
            article_id,
            kind: article.kind,
            title: Some(title),
            body: Some(body),
            published_at_ms: published_at_ms.unsigned_abs(),
        };
        Ok(v1::SaveArticleResponse { article: Some(article) })
    }
}
