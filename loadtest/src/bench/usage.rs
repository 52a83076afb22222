//! The CPU time and memory of processes, as Linux counts them.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// User and system time of all the threads that a process has had.
#[cfg(target_os = "linux")]
pub(super) fn cpu(pid: u32) -> Result<Duration> {
    let clock = nix::time::clock_getcpuclockid(nix::unistd::Pid::from_raw(pid.cast_signed()));
    Ok(clock
        .and_then(|clock| clock.now())
        .with_context(|| format!("process {pid} is gone"))?
        .into())
}

#[cfg(not(target_os = "linux"))]
pub(super) fn cpu(_pid: u32) -> Result<Duration> {
    anyhow::bail!("only Linux tells the CPU time of another process")
}

/// With that of its children, living or exited, such as Postgres's backends and vacuum workers.
pub(super) fn family_cpu(pid: u32) -> Result<Duration> {
    loop {
        let exited = Stat::read(pid)?.exited_children;
        let living: Duration = children(pid)?.into_iter().filter_map(|child| cpu(child).ok()).sum();
        // A child that exited meanwhile would be counted twice, or not at all.
        if Stat::read(pid)?.exited_children == exited {
            return Ok(cpu(pid)? + living + exited);
        }
    }
}

pub(crate) fn resident_kb(pid: u32) -> Result<u64> {
    kilobytes(&format!("/proc/{pid}/status"), "VmRSS")
}

/// Reads a line such as `VmRSS:  1234 kB`.
pub(super) fn kilobytes(path: &str, key: &str) -> Result<u64> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().nth(1));
    Ok(value.with_context(|| format!("{path} has no {key}"))?.parse()?)
}

fn children(parent: u32) -> Result<Vec<u32>> {
    let pids =
        fs::read_dir("/proc")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    Ok(pids.filter(|&pid| Stat::read(pid).is_ok_and(|stat| stat.parent == parent)).collect())
}

struct Stat {
    parent: u32,
    exited_children: Duration,
}

impl Stat {
    fn read(pid: u32) -> Result<Self> {
        let text = fs::read_to_string(format!("/proc/{pid}/stat"));
        let text = text.with_context(|| format!("process {pid} is gone"))?;
        Self::parse(&text).with_context(|| format!("cannot understand /proc/{pid}/stat"))
    }

    /// Fields are numbered as in proc(5). The second is a name in brackets, which may hold anything.
    fn parse(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
        Some(Self { parent: field(4)?, exited_children: TICK * (field(16)? + field(17)?) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_of_exited_children_is_read_past_an_awkward_name() {
        let stat =
            Stat::parse("42 (a) b) S 7 42 42 0 -1 4194304 1 2 3 4 100 200 30 5 20 0 1").unwrap();
        assert_eq!((stat.parent, stat.exited_children), (7, Duration::from_millis(350)));
    }
}
