use anyhow::Result;

use crate::config::Config;
use crate::database;
use crate::output::print_text;

pub(crate) async fn run(config: &Config) -> Result<()> {
    for migration in database::migrate(&config.database_options()?).await? {
        print_text(&format!("Applied migration {migration}."))?;
    }
    print_text("The schema is up to date.")
}
