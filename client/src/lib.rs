//! A Croupier client that resumes and retries by itself.
