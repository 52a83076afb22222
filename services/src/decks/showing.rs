//! Decks as a caller sees them: judged by today's rules, and against the caller's collection.

use std::fmt;
use std::str::FromStr;

use croupier_proto::v1::read_deck_list_request::List;
use croupier_proto::v1::{
    Deck, DeckDraft, DeckOrder, DeckProblem, ListDecksRequest, ListDecksResponse,
    ListPublicDecksRequest, ListPublicDecksResponse, ProfilePart, ReadDeckListRequest,
    ReadDeckListResponse,
};
use croupier_vanguard::meta::{Cards, Problem};
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::{deck_not_found, lines, missing};
use crate::failures::Answer;
use crate::people::{self, People};
use crate::visit::Caller;
use crate::{ledger, paging};

/// The caller is `$1`.
macro_rules! shown {
    ($rest:literal) => {
        concat!(include_str!("shown.sql"), $rest)
    };
}

#[derive(sqlx::FromRow)]
struct Row {
    id: Uuid,
    name: String,
    format: String,
    for_tournaments: bool,
    cards: Json<Cards>,
    is_public: bool,
    guide: String,
    owner: Uuid,
    updated_at_ms: i64,
    wins: i32,
    losses: i32,
    draws: i32,
    views: i32,
    likes: i32,
    liked: bool,
}

/// Where a page of public decks ended.
struct Mark {
    likes: i32,
    id: Uuid,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.likes, self.id)
    }
}

impl FromStr for Mark {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (likes, id) = text.split_once('.').ok_or(())?;
        Ok(Self { likes: likes.parse().map_err(drop)?, id: id.parse().map_err(drop)? })
    }
}

fn on_the_wire(Problem { rule, line, subject, suggestion, message }: Problem) -> DeckProblem {
    DeckProblem { rule, line, subject, suggestion: suggestion.unwrap_or_default(), message }
}

/// The deck code and the share link.
fn share(caller: Caller<'_>, cards: &Cards) -> Answer<(String, String)> {
    let code = caller.game()?.deck_code(cards).filter(|_| !cards.is_empty());
    let link = code.as_ref().map(|code| format!("{}{code}", caller.settings.share_url));
    Ok((code.unwrap_or_default(), link.unwrap_or_default()))
}

fn describe(
    row: Row,
    caller: Caller<'_>,
    owned: &Cards,
    owners: &People,
    lang: &str,
) -> Answer<Deck> {
    let owner = owners.seen_by(row.owner, caller.user);
    let hides_results = owners.hides(row.owner, ProfilePart::Statistics, caller.user);
    let row = if hides_results { Row { wins: 0, losses: 0, draws: 0, ..row } } else { row };
    let Row { name, format, for_tournaments, cards: Json(cards), is_public: public, guide, .. } =
        row;
    // A format can be withdrawn, and its decks must still be shown.
    let problems =
        caller.game()?.check_deck(&format, &cards, lang, caller.now).unwrap_or_else(|why| {
            vec![Problem { rule: why.reason.into(), message: why.message, ..Problem::default() }]
        });
    let (code, share_link) = share(caller, &cards)?;
    let played = row.wins + row.losses + row.draws;
    Ok(Deck {
        deck_id: row.id.to_string(),
        draft: Some(DeckDraft {
            name,
            format,
            for_tournaments,
            cards: lines(&cards),
            public,
            guide,
        }),
        owner_login: owner.login,
        owner_team_tag: owner.team_tag,
        updated_at_ms: row.updated_at_ms.unsigned_abs(),
        problems: problems.into_iter().map(on_the_wire).collect(),
        missing: lines(&missing(&cards, owned)),
        code,
        share_link,
        wins: row.wins.unsigned_abs(),
        losses: row.losses.unsigned_abs(),
        draws: row.draws.unsigned_abs(),
        win_rate: (played > 0).then(|| f64::from(row.wins) / f64::from(played)),
        views: row.views.unsigned_abs(),
        likes: row.likes.unsigned_abs(),
        liked: row.liked,
    })
}

async fn describe_page(
    pool: &PgPool,
    caller: Caller<'_>,
    rows: Vec<Row>,
    lang: &str,
) -> Answer<Vec<Deck>> {
    let owned = ledger::collection(pool, caller.user).await?;
    let owners: Vec<Uuid> = rows.iter().map(|row| row.owner).collect();
    let owners = people::find(pool, &owners).await?;
    let briefly =
        |row| describe(Row { guide: String::new(), ..row }, caller, &owned, &owners, lang);
    rows.into_iter().map(briefly).collect()
}

pub async fn get(db: &mut PgConnection, caller: Caller<'_>, id: Uuid, lang: &str) -> Answer<Deck> {
    let select = sqlx::query_as(shown!("AND decks.id = $2")).bind(caller.user).bind(id);
    let row: Row = select.fetch_optional(&mut *db).await?.ok_or_else(deck_not_found)?;
    let owners = people::find(&mut *db, &[row.owner]).await?;
    let owned = ledger::collection(db, caller.user).await?;
    describe(row, caller, &owned, &owners, lang)
}

/// Newest first.
pub(crate) async fn public_of(
    pool: &PgPool,
    caller: Caller<'_>,
    owner: Uuid,
    limit: i64,
    lang: &str,
) -> Answer<Vec<Deck>> {
    let sql = shown!("AND decks.user_id = $2 AND is_public ORDER BY decks.id DESC LIMIT $3");
    let select = sqlx::query_as(sql).bind(caller.user).bind(owner).bind(limit);
    describe_page(pool, caller, select.fetch_all(pool).await?, lang).await
}

pub async fn list_own(
    pool: &PgPool,
    caller: Caller<'_>,
    request: ListDecksRequest,
) -> Answer<ListDecksResponse> {
    let size = paging::size(request.page_size);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(Uuid::max());
    let sql = shown!("AND decks.user_id = $1 AND decks.id < $2 ORDER BY decks.id DESC LIMIT $3");
    let select = sqlx::query_as(sql).bind(caller.user).bind(before).bind(i64::from(size) + 1);
    let mut rows: Vec<Row> = select.fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.id);
    let decks = describe_page(pool, caller, rows, &request.lang).await?;
    Ok(ListDecksResponse { decks, next_page_token })
}

pub async fn list_public(
    pool: &PgPool,
    caller: Caller<'_>,
    request: ListPublicDecksRequest,
) -> Answer<ListPublicDecksResponse> {
    let (size, format) =
        (paging::size(request.page_size), caller.game()?.format_id(&request.format)?);
    let start = Mark { likes: i32::MAX, id: Uuid::max() };
    let before = paging::parse_token(&request.page_token)?.unwrap_or(start);
    let sql = match request.order() {
        DeckOrder::Unspecified => shown!(
            "AND is_public AND format = $2 AND decks.id < $4 ORDER BY decks.id DESC LIMIT $5"
        ),
        DeckOrder::MostLiked => shown!(
            "AND is_public AND format = $2 AND (decks.likes, decks.id) < ($3, $4)
             ORDER BY decks.likes DESC, decks.id DESC LIMIT $5"
        ),
    };
    let select =
        sqlx::query_as(sql).bind(caller.user).bind(format).bind(before.likes).bind(before.id);
    let mut rows: Vec<Row> = select.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token =
        paging::cut(&mut rows, size, |last| Mark { likes: last.likes, id: last.id });
    let decks = describe_page(pool, caller, rows, &request.lang).await?;
    Ok(ListPublicDecksResponse { decks, next_page_token })
}

pub async fn read_list(
    pool: &PgPool,
    caller: Caller<'_>,
    request: ReadDeckListRequest,
) -> Answer<ReadDeckListResponse> {
    let (game, owned) = (caller.game()?, ledger::collection(pool, caller.user).await?);
    let file = match request.list {
        Some(List::Text(text)) => text.into_bytes(),
        Some(List::File(file)) => file,
        None => Vec::new(),
    };
    let mut list = game.read_list(&file, &request.lang, &owned);
    list.problems.extend(game.check_deck(
        &request.format,
        &list.cards,
        &request.lang,
        caller.now,
    )?);
    let (code, share_link) = share(caller, &list.cards)?;
    Ok(ReadDeckListResponse {
        cards: lines(&list.cards),
        legal: list.problems.is_empty(),
        problems: list.problems.into_iter().map(on_the_wire).collect(),
        missing: lines(&missing(&list.cards, &owned)),
        skipped_lines: list.skipped_lines,
        code,
        share_link,
    })
}
