//! Databases that are set up once. Copying one is several times cheaper than setting up another.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use croupier::local::Postgres;
use croupier_services::database::{self, MIGRATOR};
use tokio::process::Command;

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Template {
    Empty,
    Migrated,
}

impl Template {
    pub async fn copy_to(self, to: &Path) {
        let made = Path::new(FOLDER).join(self.name());
        if !made.exists() {
            let draft = tempfile::tempdir_in(FOLDER).unwrap();
            self.set_up(draft.path()).await;
            // This fails if another test got there first, which is as good.
            let _ = fs::rename(draft.path(), &made);
        }
        assert!(Command::new("cp").arg("-pR").args([&made, to]).status().await.unwrap().success());
    }

    /// It changes with the migrations.
    fn name(self) -> String {
        if self == Self::Empty {
            return "postgres-empty".into();
        }
        let mut hasher = DefaultHasher::new();
        MIGRATOR.iter().for_each(|migration| migration.checksum.hash(&mut hasher));
        format!("postgres-{:x}", hasher.finish())
    }

    async fn set_up(self, dir: &Path) {
        let mut postgres = Postgres::start(dir).await.unwrap();
        if self == Self::Migrated {
            let pool = database::pool(postgres.url().parse().unwrap(), 1);
            MIGRATOR.run(&pool).await.unwrap();
            pool.close().await;
        }
        postgres.stop().await;
    }
}
