fn main() {
    // `sqlx::migrate!` cannot tell cargo that a new file belongs in the binary.
    println!("cargo:rerun-if-changed=../migrations");
}
